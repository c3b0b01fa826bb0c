#include "stock/stock.hpp"

#include "rng/keys.hpp"

namespace rpgtool {
namespace {

/// A chamber does not repeat the rows of the last few.
void mark_recent_rows_used(const LevelContents& contents, int depth, RowPicker& picker) {
    constexpr int chambers_remembered = 30;
    auto each = contents.rbegin();
    for (int count = 0; count < chambers_remembered && each != contents.rend(); ++count, ++each) {
        const Contents& other = each->second;
        mark_used(request_for({other.kind, other.treasure.has_value()}, depth, {}), other.rows, picker);
    }
}

}  // namespace

Contents Stocker::roll_contents(const Level& level, int chamber, const LevelContents& others,
                                const LevelContents* above, Rng& rng) const {
    const ChamberRoll rolled = roll_chamber_kind(chamber, rng);
    RowPicker picker(theme_, rng);
    mark_recent_rows_used(others, level.number, picker);
    if (above != nullptr) mark_recent_rows_used(*above, level.number - 1, picker);
    const ChamberSize size = size_of(chamber_of(level, chamber));
    Contents contents{rolled.kind};
    describe(request_for(rolled, level.number, size), picker, contents);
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
    return RowPicker(theme_, rng).pick({TableKind::titles}).text();
}

}  // namespace rpgtool
