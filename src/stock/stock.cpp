#include "stock/stock.hpp"

#include <algorithm>

#include "rng/keys.hpp"
#include "table/check.hpp"
#include "table/draw.hpp"
#include "text/memory.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

// What is in each chamber: two d6 for its kind and its treasure, and then the tables.

namespace rpgtool {
namespace {

/// "Creatures" serves from level 1, and "Creatures 3" from level 3.
std::map<int, Table*> tables_on(std::string_view topic, TableFile& file) {
    std::map<int, Table*> tables;
    for (Table& table : file.tables) {
        std::string_view name = table.name;
        if (!consume(name, topic)) continue;
        if (const auto depth = name.empty() ? 1 : parse_number<int>(trimmed(name))) tables[*depth] = &table;
    }
    return tables;
}

/// Only the tables that a roll can reach have been resolved.
void warn_of_unused(const TableFile& own, std::vector<std::string>& warnings) {
    std::vector<std::string_view> unused;
    for (const Table& table : own.tables) {
        if (!table.resolved) unused.push_back(table.name);
    }
    if (unused.empty()) return;
    warnings.push_back(formatted("{}: nothing rolls on {}; the stocking uses {}, and what they refer to",
                                 own.path.string(), shortened(joined(unused)), joined(all_names<Topic>())));
}

/// The places in DrawnRows.
enum class Part : std::size_t { place, impression, detail, treasure };

/// A row that only refers to other tables gives something new each time.
bool has_words_of_its_own(const Entry& entry) {
    if (entry.pieces.empty()) return !entry.text.empty();
    return std::ranges::any_of(entry.pieces,
                               [](const Piece& piece) { return piece.as<std::string>() != nullptr; });
}

/// The rows that the last few chambers drew for this part. A detail comes from the table for its kind.
std::vector<std::size_t> recent_rows(const std::map<int, Contents>& earlier, Part part, ContentsKind kind) {
    constexpr std::size_t chambers_remembered = 30;
    std::vector<std::size_t> rows;
    auto chamber = earlier.rbegin();
    for (std::size_t i = 0; i < chambers_remembered && chamber != earlier.rend(); ++i, ++chamber) {
        const Contents& other = chamber->second;
        const std::size_t row = other.rows.at(static_cast<std::size_t>(part));
        if (row != 0 && (part != Part::detail || other.kind == kind)) rows.push_back(row - 1);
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

Topic topic_for(ContentsKind kind) {
    if (kind == ContentsKind::creature) return Topic::creatures;
    return kind == ContentsKind::trap ? Topic::traps : Topic::oddities;
}

}  // namespace

Stocker::Stocker(Files& files, Language language, const std::optional<std::filesystem::path>& own_tables)
    : language_(language) {
    TableFile& shipped =
        library_.add(shipped_data("stock", language).read("stock.md", std::string::npos), "stock.md");
    TableFile* const own = own_tables ? &library_.load(files, *own_tables) : nullptr;
    library_.share(shipped);
    if (own != nullptr) library_.share(*own);

    bool replaces = own == nullptr || std::ranges::any_of(own->tables, [&](const Table& table) {
                        return shipped.find(table.name) != nullptr;
                    });
    std::vector<Reference> uses;
    for (const Topic topic : all_values<Topic>()) {
        std::map<int, Table*>& tables = tables_[topic];
        if (own != nullptr) tables = tables_on(name_of(topic), *own);
        replaces = replaces || !tables.empty();
        // A user's "Creatures" stands in for ours at every depth, and a "Creatures 2" for that one alone.
        if (!tables.contains(1)) tables.merge(tables_on(name_of(topic), shipped));
        for (const auto& [depth, table] : tables) uses.push_back({{table}});
    }
    if (!replaces) {
        fail("{} replaces no table; head a table in it with one of these names: {}", own->path.string(),
             joined(all_names<Topic>()));
    }
    Resolver resolver(library_, files);
    warnings_ = prepare_tables(resolver, uses);
    if (own != nullptr) warn_of_unused(*own, warnings_);
}

TableUse Stocker::table_for(Topic topic, int depth) const {
    return {std::prev(tables_.at(topic).upper_bound(depth))->second};
}

Contents Stocker::roll_contents(int depth, int chamber, const std::map<int, Contents>& earlier,
                                Rng& rng) const {
    using enum ContentsKind;
    Contents contents;
    const int face = rng.roll(6, say("what is in chamber {}", chamber));
    contents.kind =
        std::array{creature, creature, trap, oddity, empty, empty}.at(static_cast<std::size_t>(face - 1));
    rng.note(say("chamber {}: {}", chamber, phrase_for(contents.kind)));
    const bool treasure = rng.roll(6, phrase("treasure on 5-6")) >= 5;
    rng.note(treasure ? phrase("with treasure") : phrase("no treasure"));

    Drawer drawer(rng, {language_});
    const auto draw = [&](Part part, Topic topic) {
        Drawn drawn = fresh_entry(drawer, table_for(topic, depth), recent_rows(earlier, part, contents.kind));
        contents.rows.at(static_cast<std::size_t>(part)) = drawn.rows.front() + 1;
        return std::move(drawn.text);
    };
    contents.place = draw(Part::place, Topic::places);
    contents.impression = draw(Part::impression, Topic::impressions);
    if (contents.kind != empty) contents.detail = draw(Part::detail, topic_for(contents.kind));
    if (treasure) contents.treasure = draw(Part::treasure, Topic::treasure);
    return contents;
}

void Stocker::stock(Level& level, std::map<int, Contents>& contents, std::size_t first_door, Rng& rng) const {
    const int newest = contents.empty() ? 0 : contents.rbegin()->first;
    for (int chamber = newest + 1; chamber <= std::ssize(level.chambers); ++chamber) {
        rng.select(stream_of(key_of("stock"), level.number, chamber));
        contents.emplace(chamber, roll_contents(level.number, chamber, contents, rng));
    }
    fasten_doors(level, first_door, rng);
}

std::string Stocker::title(Rng& rng) const {
    rng.select({key_of("title")});
    Drawer drawer(rng, {language_});
    return drawer.draw(table_for(Topic::titles, 1)).text;
}

void Stocker::stock(Dungeon& dungeon, Rng& rng) const {
    for (KeyedLevel& level : dungeon.levels) stock(level, level.contents, 0, rng);
    dungeon.title = title(rng);
}

}  // namespace rpgtool
