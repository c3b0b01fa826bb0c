#include "dungeon/stock.hpp"

#include <algorithm>

#include "rng/keys.hpp"
#include "table/check.hpp"
#include "table/draw.hpp"
#include "text/memory.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

constexpr auto topic_names =
    spelled("Titles", "Places", "Impressions", "Creatures", "Traps", "Oddities", "Treasure");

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
                                 own.path.string(), shortened(joined(unused)), joined(topic_names)));
}

/// Enough of a row to know it by, whatever its dice and references came to.
std::string_view fingerprint(const Row& row) {
    const Entry& entry = row.cells.front();
    std::string_view longest = entry.pieces.empty() ? entry.text : std::string_view();
    for (const Piece& piece : entry.pieces) {
        const auto* const words = std::get_if<std::string>(&piece);
        if (words != nullptr && words->size() > longest.size()) longest = *words;
    }
    return longest;
}

/// Draws an entry, and rolls again a few times rather than repeat one of `recent`.
std::string fresh_entry(Drawer& drawer, const TableUse& use, const std::vector<std::string_view>& recent) {
    int retries = recent.size() < use.table->rows.size() ? 5 : 0;
    const auto is_repeat = [&](std::size_t row) {
        const std::string_view mark = fingerprint(use.table->rows[row]);
        const auto has_mark = [&](std::string_view text) {
            return text.find(mark) != std::string_view::npos;
        };
        return retries > 0 && !mark.empty() && std::ranges::any_of(recent, has_mark) && retries-- > 0;
    };
    return drawer.draw(use, is_repeat).text;
}

}  // namespace

Stocker::Stocker(Files& files, Language language, const std::optional<std::filesystem::path>& own_tables) {
    TableFile& shipped =
        library_.add(shipped_data("dungeon", language).read("stock.md", std::string::npos), "stock.md");
    TableFile* const own = own_tables ? &library_.load(files, *own_tables) : nullptr;
    library_.share(shipped);
    if (own != nullptr) library_.share(*own);

    bool replaces = own == nullptr || std::ranges::any_of(own->tables, [&](const Table& table) {
                        return shipped.find(table.name) != nullptr;
                    });
    std::vector<TableUse> uses;
    for (std::size_t topic = 0; topic < tables_.size(); ++topic) {
        auto& tables = tables_.at(topic) =
            own != nullptr ? tables_on(topic_names.at(topic), *own) : std::map<int, Table*>{};
        replaces = replaces || !tables.empty();
        // A user's "Creatures" stands in for ours at every depth, and a "Creatures 2" for that one alone.
        if (!tables.contains(1)) tables.merge(tables_on(topic_names.at(topic), shipped));
        for (const auto& [depth, table] : tables) uses.push_back({table});
    }
    if (!replaces) {
        fail("{} replaces no table; head a table in it with one of these names: {}", own->path.string(),
             joined(topic_names));
    }
    Resolver resolver(library_, files);
    warnings_ = prepare_tables(resolver, uses);
    if (own != nullptr) warn_of_unused(*own, warnings_);
}

TableUse Stocker::table_for(Topic topic, int depth) const {
    return {std::prev(tables_.at(static_cast<std::size_t>(topic)).upper_bound(depth))->second};
}

Contents Stocker::roll_contents(const KeyedLevel& level, int chamber, Rng& rng) const {
    using enum ContentsKind;
    Contents contents;
    const int face = rng.roll(6, say("what is in chamber {}", chamber));
    contents.kind =
        std::array{creature, creature, trap, oddity, empty, empty}.at(static_cast<std::size_t>(face - 1));
    rng.note(say("chamber {}: {}", chamber, phrase_for(contents.kind)));
    const bool treasure = rng.roll(6, phrase("treasure on 5-6")) >= 5;
    rng.note(treasure ? phrase("with treasure") : phrase("no treasure"));

    Drawer drawer(rng);
    const auto draw = [&](Topic topic, const auto& text_of) {
        constexpr std::size_t remembered = 30;
        std::vector<std::string_view> recent;
        auto earlier = level.contents.rbegin();
        for (std::size_t i = 0; i < remembered && earlier != level.contents.rend(); ++i, ++earlier) {
            if (const std::string* const text = text_of(earlier->second)) recent.push_back(*text);
        }
        return fresh_entry(drawer, table_for(topic, level.number), recent);
    };
    contents.place = draw(Topic::places, [](const Contents& other) { return &other.place; });
    contents.impression = draw(Topic::impressions, [](const Contents& other) { return &other.impression; });
    if (contents.kind != empty) {
        const Topic topic = std::array{Topic::creatures, Topic::traps, Topic::oddities}.at(
            static_cast<std::size_t>(contents.kind));
        contents.detail = draw(topic, [&](const Contents& other) {
            return other.kind == contents.kind && other.detail ? &*other.detail : nullptr;
        });
    }
    if (treasure) {
        contents.treasure = draw(Topic::treasure, [](const Contents& other) {
            return other.treasure ? &*other.treasure : nullptr;
        });
    }
    return contents;
}

void Stocker::stock(KeyedLevel& level, std::size_t first_door, Rng& rng) const {
    for (const Chamber& chamber : level.chambers) {
        if (level.contents.contains(chamber.id)) continue;
        rng.select(stream_of(key_of("stock"), level.number, chamber.id));
        level.contents.emplace(chamber.id, roll_contents(level, chamber.id, rng));
    }
    fasten_doors(level, first_door, rng);
}

std::string Stocker::title(Rng& rng) const {
    rng.select({key_of("title")});
    Drawer drawer(rng);
    return fresh_entry(drawer, table_for(Topic::titles, 1), {});
}

void Stocker::stock(Dungeon& dungeon, Rng& rng) const {
    for (KeyedLevel& level : dungeon.levels) stock(level, 0, rng);
    dungeon.title = title(rng);
}

}  // namespace rpgtool
