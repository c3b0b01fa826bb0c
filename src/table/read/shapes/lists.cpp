#include "table/die.hpp"
#include "table/layout/chances.hpp"
#include "table/ranges.hpp"
#include "table/read/shapes.hpp"
#include "text/strings.hpp"

// Lists under keys, at any depth. Their entries are in our own syntax.

namespace rpgtool {
namespace from_lists {

constexpr auto text_keys = spelled("text", "name", "result", "entry", "item", "value", "title", "label",
                                   "description", "texto", "nome", "resultado");

std::string entry_of(std::string_view text) {
    return tidied(with_line_breaks(replaced(text, "\n", {&line_break, 1})));
}

bool is_text_key(const Tree& member) {
    return std::ranges::count(text_keys, folded(member.key)) > 0;
}

bool is_a_number(const std::string& text) {
    const CellRow row{0, {text}};
    return chances_in({&row, 1}, 0).has_value();
}

Problem left_out(const Tree& member) {
    return {
        Severity::warning, member.line,
        message("'{}' is left out, as it is no plain text; flatten it, or delete it", shortened(member.key))};
}

/// An item as a row, by the headings of its cells. The one text of any item has the heading "".
using Fields = std::vector<std::pair<std::string, std::string>>;

/// YAML takes "- Beware: a trap" for a key and its value, and "- pike: 3" is a weight.
Fields fields_of_pair(const std::string& text, const std::string& value) {
    if (is_a_number(value)) return {{"", entry_of(text)}, {"weight", value}};
    return {{"", entry_of(value.empty() ? text : text + ": " + value)}};
}

/// None for an item with no text.
std::optional<Fields> fields_of(const Tree& item, RawTable& table) {
    if (is_alias(item)) table.problems.push_back(alias_problem(item));
    if (is_scalar(item)) return Fields{{"", entry_of(item.text)}};
    const bool is_flat = std::ranges::all_of(item.items, is_scalar);
    if (item.kind == Tree::Kind::list) {
        if (!is_flat || item.items.size() != 2) return std::nullopt;
        const std::string& first = item.items[0].text;
        const std::string& second = item.items[1].text;
        if (is_a_number(second)) return fields_of_pair(first, second);
        if (is_range(first)) return Fields{{"#", first}, {"", entry_of(second)}};
        return std::nullopt;
    }
    const auto text = std::ranges::find_if(item.items, [](const Tree& member) {
        return is_text_key(member) &&
               (member.kind == Tree::Kind::text || member.kind == Tree::Kind::whole_number);
    });
    if (is_flat && item.items.size() == 1 && text == item.items.end()) {
        const Tree& only = item.items[0];
        // To YAML, our {reference} is a map with no value.
        if (item.text == "{" && only.kind == Tree::Kind::nothing) return Fields{{"", "{" + only.key + "}"}};
        return is_range(only.key) ? Fields{{"roll", only.key}, {"", entry_of(only.text)}}
                                  : fields_of_pair(only.key, only.text);
    }
    if (text == item.items.end() &&
        (!is_flat || std::ranges::count(item.items, Tree::Kind::text, &Tree::kind) == 0))
        return std::nullopt;

    Fields fields;
    for (const Tree& member : item.items) {
        const bool is_a_range = member.items.size() == 2 && (member.key == "range" || member.key == "roll");
        if (is_alias(member)) table.problems.push_back(alias_problem(member));
        if (is_a_range) {
            fields.emplace_back("roll", range_between(member.items[0], member.items[1]));
        } else if (!is_scalar(member)) {
            if (!member.items.empty() && table.problems.empty()) table.problems.push_back(left_out(member));
        } else if (member.key != "id" && member.key != "_id") {
            fields.emplace_back(text != item.items.end() && &member == &*text ? "" : member.key,
                                entry_of(member.text));
        }
    }
    if (fields.empty()) return std::nullopt;
    return fields;
}

/// An item with no weight has 1, and decimals are made whole.
void settle_weights(RawTable& table) {
    const std::vector<std::string>& header = table.rows[0].cells;
    const auto column =
        static_cast<std::size_t>(std::ranges::find_if(header, heads_weights) - header.begin());
    if (column == header.size()) return;
    const std::span<CellRow> rows = std::span(table.rows).subspan(1);
    for (CellRow& row : rows) {
        row.cells.resize(std::max(row.cells.size(), column + 1));
        if (row.cells[column].empty()) row.cells[column] = "1";
    }
    if (const std::optional<Chances> chances = chances_in(rows, column)) chances->write_to(rows, column);
    // In the first column, texts such as 1, 2, 3 would be taken for the rows' numbers.
    if (header.size() != 2 || column == 0) return;
    for (CellRow& row : table.rows) std::swap(row.cells[0], row.cells[1]);
}

/// Items with more than a text make columns, for the layout rules to read as they would a spreadsheet's.
void add_rows(const Tree& list, RawTable& table) {
    constexpr std::size_t most_columns = 100;
    std::map<std::string, std::size_t> columns;
    std::vector<std::string> header;
    for (const Tree& item : list.items) {
        if (item.kind == Tree::Kind::nothing) continue;
        const std::optional<Fields> fields = fields_of(item, table);
        if (!fields || header.size() > most_columns) {
            table.problems = {{Severity::error, item.line,
                               message("an item of a list in JSON or YAML is text, or has a text and a "
                                       "weight; write this one so")}};
            table.rows.clear();
            return;
        }
        CellRow& row = table.rows.emplace_back(CellRow{item.line, {}});
        for (const auto& [heading, text] : *fields) {
            const auto [column, is_new] = columns.try_emplace(folded(heading), header.size());
            if (is_new) header.push_back(heading.empty() ? "Result" : heading);
            row.cells.resize(std::max(row.cells.size(), column->second + 1));
            row.cells[column->second] = text;
        }
    }
    const auto starts_with_a_factor = [](const CellRow& row) {
        return !row.cells.empty() && digits_at(row.cells[0]) > 0 &&
               row.cells[0].substr(digits_at(row.cells[0])).starts_with("* ");
    };
    if (const auto row = std::ranges::find_if(table.rows, starts_with_a_factor); row != table.rows.end())
        table.problems.push_back({Severity::warning, row->line,
                                  message("this number is read as part of the text; if it is a weight, give "
                                          "the item a text and a weight")});

    if (header.size() <= 1) {
        table.header.resize(header.size());
        return;
    }
    table.form = Form::headed_table;
    table.rows.insert(table.rows.begin(), {table.line, header});
    settle_weights(table);
}

/// Some text may stand beside them, such as a name.
bool has_ranges_for_keys(const Tree& map) {
    const auto is_a_row = [](const Tree& member) { return is_range(member.key); };
    const auto is_a_row_or_text = [&](const Tree& member) { return is_a_row(member) || is_scalar(member); };
    return 2 * std::ranges::count_if(map.items, is_a_row) > std::ssize(map.items) &&
           std::ranges::all_of(map.items, is_a_row_or_text);
}

/// A die that a map states beside its rows.
std::optional<std::string> die_in(const Tree& map) {
    const std::string die = text_at(map, "dice") + text_at(map, "die");
    return die.empty() ? std::nullopt : std::optional(die);
}

class ListFinder {
public:
    void look_in(const Tree& value, const std::string& name) {
        if (value.kind == Tree::Kind::list) return add_list(value, name);
        if (has_ranges_for_keys(value)) return add_ranges(value, name);

        // In {name: Fish, entries: [...]} and in fish: {dice: 2d6, entries: [...]}, the list is called Fish.
        const std::string own_name = text_at(value, value.find("name") != nullptr ? "name" : "title");
        const auto is_about_it = [&](const Tree& member) {
            const bool is_a_label = !own_name.empty() && (member.key == "tags" || member.key == "keywords");
            return is_a_label || member.key == "metadata" || member.key.starts_with('_') ||
                   member.key.starts_with('$');
        };
        const auto is_a_list = [&](const Tree& member) {
            return member.kind == Tree::Kind::list && !is_about_it(member);
        };
        const std::optional<std::string> die = die_in(value);
        const bool is_one_table =
            (!own_name.empty() || die) && std::ranges::count_if(value.items, is_a_list) == 1;
        sections_.push_back(shortened(name));
        for (const Tree& member : value.items) {
            if (is_alias(member)) start(member, member.key).problems.push_back(alias_problem(member));
            if (is_scalar(member) || is_about_it(member)) continue;
            const bool takes_the_name = is_one_table && is_a_list(member);
            const std::size_t next = tables.size();
            look_in(member, takes_the_name ? (own_name.empty() ? name : own_name) : member.key);
            if (takes_the_name && next < tables.size()) {
                tables[next].ids.push_back(member.key);
                tables[next].die = die;
            }
        }
        sections_.pop_back();
    }

    std::vector<RawTable> tables;

private:
    RawTable& start(const Tree& value, const std::string& name) {
        return tables.emplace_back(RawTable{.form = Form::stated_list,
                                            .title = name,
                                            .line = value.line,
                                            .subject = find_die_in_title(name) ? "" : name,
                                            .sections = sections_});
    }

    void add_list(const Tree& list, const std::string& name) {
        if (!list.items.empty()) add_rows(list, start(list, name));
    }

    void add_ranges(const Tree& map, const std::string& name) {
        const std::size_t own = tables.size();
        start(map, name).form = Form::stated_ranges;
        tables[own].header = {"", ""};
        tables[own].die = die_in(map);
        for (const Tree& member : map.items) {
            if (!is_range(member.key)) continue;
            if (is_alias(member)) tables[own].problems.push_back(alias_problem(member));
            const std::string entry =
                entry_under_a_range(member, formatted("{} {}", shortened(name), member.key), own);
            tables[own].rows.push_back({member.line, {member.key, entry}});
        }
    }

    /// Its texts, and then a roll on each table in it.
    std::string entry_under_a_range(const Tree& value, const std::string& name, std::size_t own) {
        if (is_scalar(value)) return entry_of(value.text);
        std::vector<std::string> parts;
        const bool is_a_table = value.kind == Tree::Kind::list || has_ranges_for_keys(value);
        for (const Tree& member : value.items) {
            if (value.kind == Tree::Kind::list || (is_a_table && is_range(member.key))) continue;
            if (!is_scalar(member) && tables[own].problems.empty())
                tables[own].problems.push_back(left_out(member));
            if (is_scalar(member) && !member.text.empty() && member.key != "dice" && member.key != "die")
                parts.push_back(entry_of(member.text));
        }
        const std::size_t next = tables.size();
        if (is_a_table) look_in(value, std::string(trimmed(name)));
        if (tables.size() > next) {
            // Its name alone may be another's too.
            tables[next].ids.push_back(formatted("table {} under {}", next + 1, value.key));
            parts.push_back("{" + tables[next].ids.back() + "}");
        }
        return joined(parts);
    }

    std::vector<std::string> sections_;
};

}  // namespace from_lists

std::vector<RawTable> plain_lists(const Tree& root, std::string_view /*file*/) {
    from_lists::ListFinder finder;
    finder.look_in(root, "");
    return std::move(finder.tables);
}

}  // namespace rpgtool
