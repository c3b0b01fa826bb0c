#include "table/naming.hpp"

#include "table/named_die.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

/// A table, and the headings that its names come from.
struct Claim {
    Table* table = nullptr;
    std::string title;
    std::string heading;  ///< Its name, before any number.
    std::string results_header;
    bool is_prose = false;
    bool has_die = false;
};

Claim claim_of(TableFile& file, Layout layout) {
    const bool is_list = layout.form == Form::bullets || layout.form == Form::ordered_list;
    const std::size_t results = layout.first_entry_column();
    Claim claim{.title = layout.title,
                .results_header = results < layout.width() ? layout.header[results] : ""};
    Table& table = file.tables.emplace_back(std::move(layout));
    table.file = &file;
    claim.table = &table;
    if (table.name.empty()) claim.title.clear();
    claim.heading = table.name.empty() ? file.path.stem().string() : table.name;
    claim.is_prose = is_list && !(table.names_die && table.problems.empty());
    claim.has_die = !is_list && (table.names_die || table.numbering == Numbering::ranges);
    return claim;
}

/// "Omens", "Omens 2" and so on. If a list of prose comes first, it is "Omens 1", and the first table with a
/// die is "Omens" as well as "Omens 2".
void number_repeats(TableFile& file, const std::vector<Claim>& claims) {
    std::map<std::string, const Claim*> first_with_die;
    for (const Claim& claim : claims) {
        if (claim.has_die) first_with_die.try_emplace(folded(claim.heading), &claim);
    }
    std::map<std::string, int> repeats;
    for (const Claim& claim : claims) {
        int& count = repeats[folded(claim.heading)];
        const auto rival = first_with_die.find(folded(claim.heading));
        const bool gives_way = count == 0 && claim.is_prose && rival != first_with_die.end() &&
                               file.index.add(claim.heading, rival->second->table);
        std::string& name = claim.table->name;
        do {
            ++count;
            name = count == 1 && !gives_way ? claim.heading : formatted("{} {}", claim.heading, count);
        } while (!file.index.add(name, claim.table));
        if (file.index.find_exactly(claim.heading) == claim.table) name = claim.heading;
    }
}

/// "Who is there? Roll 1d4:" is "Who is there?".
std::optional<std::string> without_roll(const std::string& title) {
    const std::optional<NamedDie> named = find_die_in_title(title);
    if (!named) return std::nullopt;
    const std::size_t die = title.find(named->die);
    for (const std::string_view words : spelled("roll ", "roll a ", "role ", "role um ")) {
        const std::size_t start = die - std::min(die, words.size());
        const bool is_a_word = start == 0 || !is_word_part(title[start - 1]);
        if (!is_a_word || folded(title.substr(start, die - start)) != words) continue;
        const std::string rest =
            find_die(title.substr(0, start) + title.substr(die)).value_or(NamedDie{}).rest;
        // "Roll 1d6 for omens" needs its first word.
        if (!rest.empty() && (start > 0 || lower(rest.front()) != rest.front())) return rest;
    }
    return std::nullopt;
}

void add_results_headers(TableFile& file, const std::vector<Claim>& claims) {
    std::map<std::string, int> by_heading;
    for (const Claim& claim : claims) ++by_heading[folded(claim.heading)];
    const auto wants_one = [&](const Claim& claim) {
        return by_heading[folded(claim.heading)] > 1 && !claim.results_header.empty();
    };
    std::map<std::string, int> by_header;
    for (const Claim& claim : claims) {
        if (wants_one(claim)) ++by_header[folded(claim.results_header)];
    }
    for (const Claim& claim : claims) {
        const std::string& header = claim.results_header;
        if (!wants_one(claim) || file.index.find_exactly(header)) continue;
        file.other_names.add(header, claim.table);
        if (by_header[folded(header)] > 1) continue;
        claim.table->other_name = header;
        file.other_names.add(claim.table->listed_name(), claim.table);
    }
}

}  // namespace

void add_named_tables(TableFile& file, std::vector<Layout> layouts) {
    std::vector<Claim> claims;
    claims.reserve(layouts.size());
    const bool is_plain_text = layouts.front().form == Form::text_lines;
    for (Layout& layout : layouts) claims.push_back(claim_of(file, std::move(layout)));
    number_repeats(file, claims);
    for (const Claim& claim : claims) {
        // The whole heading, die and all, finds a table too.
        if (!claim.title.empty()) file.index.add(claim.title, claim.table);
    }
    for (const Claim& claim : claims) {
        const std::optional<std::string> shorter = without_roll(claim.title);
        if (shorter && claim.table->name == claim.heading && file.index.add(*shorter, claim.table))
            claim.table->name = *shorter;
    }
    for (Table& table : file.tables) {
        for (const std::string& id : table.ids) {
            file.ids.add(id, &table);
            file.other_names.add(id, &table);
        }
    }
    add_results_headers(file, claims);
    // A title that is added to a list must not break what refers to that list.
    if (is_plain_text) file.other_names.add(file.path.stem().string(), &file.tables.front());
}

}  // namespace rpgtool
