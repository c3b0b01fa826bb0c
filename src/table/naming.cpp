#include "table/naming.hpp"

#include "table/named_die.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

/// A table, and the headings that its names come from.
struct TableNames {
    Table* table = nullptr;
    std::string title;
    std::string heading;  ///< Its name, before any number.
    std::string results_header;
    bool is_prose = false;
    bool has_die = false;
};

TableNames claim_of(TableFile& file, TableLayout layout) {
    const bool is_list = layout.form == Form::bullets || layout.form == Form::ordered_list;
    const std::size_t results = layout.first_entry_column();
    TableNames names{.title = layout.title,
                     .results_header = results < layout.width() ? layout.header[results] : ""};
    Table& table = file.tables.emplace_back(std::move(layout));
    table.file = &file;
    names.table = &table;
    if (table.name.empty()) names.title.clear();
    names.heading = table.name.empty() ? file.path.stem().string() : table.name;
    names.is_prose = is_list && !(table.names_die && table.problems.empty());
    names.has_die = !is_list && (table.names_die || table.numbering == Numbering::ranges);
    return names;
}

/// "Omens", "Omens 2" and so on. If a list of prose comes first, it is "Omens 1", and the first table with a
/// die is "Omens" as well as "Omens 2".
void number_repeats(TableFile& file, const std::vector<TableNames>& all_names) {
    std::map<std::string, const TableNames*> first_with_die;
    for (const TableNames& names : all_names) {
        if (names.has_die) first_with_die.try_emplace(folded(names.heading), &names);
    }
    std::map<std::string, int> repeats;
    for (const TableNames& names : all_names) {
        int& count = repeats[folded(names.heading)];
        const auto rival = first_with_die.find(folded(names.heading));
        const bool gives_way = count == 0 && names.is_prose && rival != first_with_die.end() &&
                               file.index.add(names.heading, rival->second->table);
        std::string& name = names.table->name;
        do {
            ++count;
            name = count == 1 && !gives_way ? names.heading : formatted("{} {}", names.heading, count);
        } while (!file.index.add(name, names.table));
        if (file.index.find_exactly(names.heading) == names.table) name = names.heading;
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

void add_results_headers(TableFile& file, const std::vector<TableNames>& all_names) {
    std::map<std::string, int> by_heading;
    for (const TableNames& names : all_names) ++by_heading[folded(names.heading)];
    const auto wants_one = [&](const TableNames& names) {
        return by_heading[folded(names.heading)] > 1 && !names.results_header.empty();
    };
    std::map<std::string, int> by_header;
    for (const TableNames& names : all_names) {
        if (wants_one(names)) ++by_header[folded(names.results_header)];
    }
    for (const TableNames& names : all_names) {
        const std::string& header = names.results_header;
        if (!wants_one(names) || file.index.find_exactly(header)) continue;
        file.other_names.add(header, names.table);
        if (by_header[folded(header)] > 1) continue;
        names.table->other_name = header;
        file.other_names.add(names.table->listed_name(), names.table);
    }
}

}  // namespace

void add_named_tables(TableFile& file, std::vector<TableLayout> layouts) {
    std::vector<TableNames> all_names;
    all_names.reserve(layouts.size());
    const bool is_plain_text = layouts.front().form == Form::text_lines;
    for (TableLayout& layout : layouts) all_names.push_back(claim_of(file, std::move(layout)));
    number_repeats(file, all_names);
    for (const TableNames& names : all_names) {
        // The whole heading, die and all, finds a table too.
        if (!names.title.empty()) file.index.add(names.title, names.table);
    }
    for (const TableNames& names : all_names) {
        const std::optional<std::string> shorter = without_roll(names.title);
        if (shorter && names.table->name == names.heading && file.index.add(*shorter, names.table))
            names.table->name = *shorter;
    }
    for (Table& table : file.tables) {
        for (const std::string& id : table.ids) {
            file.ids.add(id, &table);
            file.other_names.add(id, &table);
        }
    }
    add_results_headers(file, all_names);
    // A title that is added to a list must not break what refers to that list.
    if (is_plain_text) file.other_names.add(file.path.stem().string(), &file.tables.front());
}

}  // namespace rpgtool
