#include "stock/stock.hpp"

#include <algorithm>

#include "rng/keys.hpp"

// What is in each chamber. Plain stocking has dice of its own, which stored seeds depend on.

namespace rpgtool {
namespace {

using Part = DrawnRows::Part;

/// A row that only refers to other tables gives something new each time.
bool has_words_of_its_own(const Entry& entry) {
    if (entry.pieces.empty()) return !entry.text.empty();
    return std::ranges::any_of(entry.pieces,
                               [](const Piece& piece) { return piece.as<std::string>() != nullptr; });
}

/// Those that a chamber tries not to repeat.
std::vector<const Contents*> last_few(const LevelContents& contents) {
    constexpr std::size_t chambers_remembered = 30;
    std::vector<const Contents*> few;
    for (auto each = contents.rbegin(); each != contents.rend() && few.size() < chambers_remembered; ++each)
        few.push_back(&each->second);
    return few;
}

/// The rows that the last few chambers drew for this part. A detail comes from the table for its kind.
std::vector<std::size_t> recent_rows(const LevelContents& earlier, Part part, ContentsKind kind) {
    std::vector<std::size_t> rows;
    for (const Contents* const other : last_few(earlier)) {
        const std::size_t row = other->rows.by_part.at(part);
        if (row != 0 && (part != Part::detail || other->kind == kind)) rows.push_back(row - 1);
    }
    return rows;
}

/// Draws an entry, and rolls again a few times rather than repeat one of `recent`.
Drawn fresh_entry(Drawer& drawer, const TableUse& use, const std::vector<std::size_t>& recent) {
    constexpr int most_retries = 5;
    const std::vector<Row>& rows = use.table->rows;
    int retries = recent.size() < rows.size() ? most_retries : 0;
    return drawer.draw(use, [&](std::size_t row) {
        const Entry& entry = rows[row].cells.front();
        // A table may list one entry twice, or have been shortened since a game was saved.
        const auto is_the_same = [&](std::size_t other) {
            return other < rows.size() && rows[other].cells.front().text == entry.text;
        };
        if (retries == 0 || !has_words_of_its_own(entry) || std::ranges::none_of(recent, is_the_same))
            return false;
        --retries;
        return true;
    });
}

Contents plain_contents(const Theme& theme, int depth, ChamberSort sort, const LevelContents& earlier,
                        Rng& rng) {
    Contents contents{sort.kind};
    Drawer drawer(rng, {theme.language()});
    const auto draw = [&](Part part, Topic topic) {
        Drawn drawn =
            fresh_entry(drawer, {&theme.table(topic, depth)}, recent_rows(earlier, part, sort.kind));
        contents.rows.by_part.at(part) = drawn.rows.front() + 1;
        return std::move(drawn.text);
    };
    contents.place = draw(Part::place, Topic::places);
    contents.impression = draw(Part::impression, Topic::impressions);
    if (sort.kind != ContentsKind::empty) contents.detail = draw(Part::detail, topic_for(sort.kind));
    if (sort.has_treasure) contents.treasure = draw(Part::treasure, Topic::treasure);
    return contents;
}

void set_aside_last_few(const LevelContents& contents, int depth, Dealer& dealer) {
    for (const Contents* const other : last_few(contents))
        set_aside(order_for({other->kind, other->treasure.has_value()}, depth, {}), other->rows, dealer);
}

}  // namespace

Contents Stocker::roll_contents(const Level& level, int chamber, const LevelContents& others,
                                const LevelContents* above, Rng& rng) const {
    const ChamberSort sort = roll_sort(chamber, rng);
    if (theme_.is_plain()) return plain_contents(theme_, level.number, sort, others, rng);

    Dealer dealer(theme_, rng);
    set_aside_last_few(others, level.number, dealer);
    if (above != nullptr) set_aside_last_few(*above, level.number - 1, dealer);
    const ChamberSize size = size_of(chamber_of(level, chamber));
    Contents contents{sort.kind};
    describe(order_for(sort, level.number, size), dealer, contents);
    return contents;
}

void Stocker::stock(Level& level, LevelContents& contents, std::size_t first_door, Rng& rng,
                    const LevelContents* above) const {
    const int newest = contents.empty() ? 0 : contents.rbegin()->first;
    for (int chamber = newest + 1; chamber <= std::ssize(level.chambers); ++chamber) {
        rng.select(stream_of(key_of("stock"), level.number, chamber));
        contents.emplace(chamber, roll_contents(level, chamber, contents, above, rng));
    }
    fasten_doors(level, first_door, rng);
}

void Stocker::stock(std::vector<KeyedLevel>& levels, Rng& rng) const {
    const LevelContents* above = nullptr;
    for (KeyedLevel& level : levels) {
        stock(level, level.contents, 0, rng, above);
        above = &level.contents;
    }
}

void Stocker::reroll(KeyedLevel& level, int chamber, Rng& rng) const {
    const int rerolls = level.contents[chamber].rerolls + 1;
    rng.select(stream_of(key_of("reroll"), level.number, chamber, rerolls));
    level.contents[chamber] = roll_contents(level, chamber, level.contents, nullptr, rng);
    level.contents[chamber].rerolls = rerolls;
}

std::string Stocker::title(Rng& rng) const {
    rng.select({key_of("title")});
    if (!theme_.is_plain()) return Dealer(theme_, rng).deal({Topic::titles}).text();
    return Drawer(rng, {theme_.language()}).draw({&theme_.table(Topic::titles, 1)}).text;
}

}  // namespace rpgtool
