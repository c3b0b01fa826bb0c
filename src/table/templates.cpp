#include "table/templates.hpp"

#include <algorithm>
#include <utility>

#include "attrs/system.hpp"
#include "messages/language.hpp"
#include "table/die.hpp"
#include "table/layout/chances.hpp"
#include "table/layout/layout.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

// Attribute templates, which are a table with a column for each attribute.

namespace rpgtool {
namespace {

std::optional<std::size_t> column_of(const std::string& name, const std::vector<std::string>& header) {
    if (const auto found = find_name(name, header)) return found;
    for (const Language language : all_values<Language>()) {
        if (const auto found = find_name(AttributeLabel{name}(language), header)) return found;
    }
    return std::nullopt;
}

std::optional<std::int64_t> score_in(std::string_view cell) {
    consume(cell, "+");
    return single_number_in(cell);
}

/// The column of ranges or weights, if there is one besides the attributes.
std::optional<std::size_t> chance_column(const TableLayout& table) {
    for (std::size_t column = 0; column < table.width(); ++column) {
        const CellNumbers numbers = table.numbers_in(column);
        if (heads_rolls(table.header[column]) || heads_weights(table.header[column]) ||
            (numbers.has_span && numbers.shares_out_a_die())) {
            return column;
        }
    }
    return std::nullopt;
}

/// How many faces of the table's one die each row has.
std::vector<std::int64_t> faces_of(const TableLayout& table, std::optional<std::size_t> column,
                                   const std::string& file) {
    constexpr std::int64_t most_extra_faces = 1000;
    std::vector<std::int64_t> faces(table.rows.size(), 1);
    if (!column) return faces;
    const std::string& header = table.header[*column];
    std::int64_t total = 0;
    for (std::size_t i = 0; i < faces.size(); ++i) {
        const std::string& cell = table.rows[i].cells[*column];
        const bool is_top_face = (cell == "0" && total == 9) || (cell == "00" && total == 99);
        const Ranges ranges = parse_ranges(is_top_face ? "1" + cell : cell).value_or(Ranges{});
        const bool follows = ranges.size() == 1 && ranges[0].low == total + 1;
        if (heads_weights(header)) {
            faces[i] = score_in(cell).value_or(-1);
        } else {
            faces[i] = follows ? ranges[0].high - total : -1;
        }
        if (faces[i] < 0 || total + faces[i] > most_extra_faces + std::ssize(faces)) {
            fail(
                "{}: '{}' does not fit; "
                "templates take one die, so give ranges that run on from 1, or small whole weights",
                Place{file, table.rows[i].line}, shortened(cell));
        }
        total += faces[i];
    }
    const auto sides_of = [](const std::string& die) {
        return replaced(die.substr(die.starts_with('1') ? 2 : 1), "%", "100");
    };
    if (const auto named = find_die(header); named && sides_of(named->die) != std::to_string(total)) {
        fail("{}: the rows make a d{}, and not {}; templates take one die, with a row for each face",
             Place{file, table.rows.back().line}, total, named->die);
    }
    return faces;
}

/// The first table that ends in numbers. Its header is sure to be its first row, whatever that looks like.
TableLayout table_of_numbers(std::string_view text, const std::string& file) {
    std::vector<TableLayout> layouts = lay_out(read_cells(text, file), {}, {title_rules()});
    const auto found = std::ranges::find_if(layouts, [](const TableLayout& each) {
        return each.awaits_header &&
               (each.rows.empty() || std::ranges::any_of(each.rows.back().cells, is_range));
    });
    if (found != layouts.end() && !found->problems.empty() &&
        found->problems[0].severity == Severity::error) {
        fail("{}: {}", Place{file, found->problems[0].line}, found->problems[0].message);
    }
    if (found == layouts.end() || found->rows.size() < 2 ||
        std::ranges::all_of(found->rows[0].cells, is_range)) {
        fail(
            "{}:1: expected a CSV or Markdown table with the attributes' names as its header, "
            "and a row for each template",
            file);
    }
    TableLayout table = std::move(*found);
    table.line = table.rows[0].line;
    table.header = table.rows[0].cells;
    table.rows.erase(table.rows.begin());
    return table;
}

}  // namespace

void read_templates(Files& files, const std::filesystem::path& path, AttributeSystem& system, Naming naming) {
    const std::string file = path.string();
    const TableLayout table = table_of_numbers(files.read_text(path), file);
    std::optional<std::size_t> chances = chance_column(table);
    if (chances && std::ranges::count(system.names, folded(table.header[*chances]), folded) > 0) {
        chances.reset();
    }
    const auto is_missing = [&](const std::string& name) { return !column_of(name, table.header); };
    if (naming == Naming::from_file && std::ranges::all_of(system.names, is_missing)) {
        system.names.clear();
        for (std::size_t column = 0; column < table.width(); ++column) {
            if (column != chances && table.numbers_in(column).numeric > 0) {
                system.names.push_back(table.header[column]);
            }
        }
    }
    if (const auto missing = std::ranges::find_if(system.names, is_missing); missing != system.names.end()) {
        fail("{}: the header has no column '{}'; add one, or name the attributes that it has: {}",
             Place{file, table.line}, *missing, shortened(joined(table.header)));
    }
    std::vector<std::size_t> columns;
    columns.reserve(system.names.size());
    for (const std::string& name : system.names) columns.push_back(column_of(name, table.header).value_or(0));

    const std::vector<std::int64_t> faces = faces_of(table, chances, file);
    for (std::size_t i = 0; i < faces.size(); ++i) {
        Scores scores;
        for (const std::size_t column : columns) {
            const std::string& name = system.names[scores.size()];
            const std::string& cell = table.rows[i].cells[column];
            const std::optional<std::int64_t> score = score_in(cell);
            if (!score) {
                fail("{}: {} is '{}'; write a whole number", Place{file, table.rows[i].line}, name,
                     shortened(cell));
            }
            scores.push_back(*score);
        }
        system.templates.insert(system.templates.end(), static_cast<std::size_t>(faces[i]), scores);
    }
}

}  // namespace rpgtool
