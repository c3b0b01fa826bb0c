#include "table/templates.hpp"

#include <algorithm>
#include <utility>

#include "attrs/system.hpp"
#include "table/grid.hpp"
#include "text/encoding.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

std::optional<std::size_t> column_of(const std::string& name, const std::vector<std::string>& header) {
    const auto found = std::ranges::find_if(header, [&](const std::string& cell) {
        return folded(cell) == folded(name) ||
               folded(cell) == folded(AttributeLabel{name}(Language::portuguese));
    });
    return found == header.end() ? std::nullopt
                                 : std::optional(static_cast<std::size_t>(found - header.begin()));
}

std::optional<std::int64_t> score_in(std::string_view cell) {
    consume(cell, "+");
    const Ranges ranges = parse_ranges(cell).value_or(Ranges{});
    return ranges.size() == 1 && ranges[0].low == ranges[0].high ? std::optional(ranges[0].low)
                                                                 : std::nullopt;
}

/// The column of ranges or weights, if there is one besides the attributes.
std::optional<std::size_t> chance_column(const Grid& grid) {
    for (std::size_t column = 0; column < grid.width(); ++column) {
        const Survey survey = grid.survey(column);
        if (heads_rolls(grid.header[column]) || heads_weights(grid.header[column]) ||
            (survey.has_span && survey.shares_out_a_die())) {
            return column;
        }
    }
    return std::nullopt;
}

/// How many faces of the table's one die each row has.
std::vector<std::int64_t> faces_of(const Grid& grid, std::optional<std::size_t> column,
                                   std::string_view file) {
    constexpr std::int64_t most_extra_faces = 1000;
    std::vector<std::int64_t> faces(grid.body.size(), 1);
    if (!column) return faces;
    const std::string& header = grid.header[*column];
    std::int64_t total = 0;
    for (std::size_t i = 0; i < faces.size(); total += faces[i++]) {
        const std::string& cell = grid.body[i].cells[*column];
        const Ranges ranges = parse_ranges(cell == "0" && total == 9 ? "10" : cell).value_or(Ranges{});
        const bool follows = ranges.size() == 1 && ranges[0].low == total + 1;
        faces[i] =
            heads_weights(header) ? score_in(cell).value_or(-1) : (follows ? ranges[0].high - total : -1);
        if (faces[i] < 0 || total + faces[i] > most_extra_faces + std::ssize(faces)) {
            fail(
                "{}:{}: '{}' does not fit; templates take one die, so give ranges that run on from 1, or "
                "small whole weights",
                file, grid.body[i].line, shortened(cell));
        }
    }
    if (const auto named = find_die(header);
        named && folded(named->die).substr(named->die.starts_with('1') ? 2 : 1) != std::to_string(total)) {
        fail("{}:{}: the rows make a d{}, and not {}; templates take one die, with a row for each face", file,
             grid.body.back().line, total, named->die);
    }
    return faces;
}

}  // namespace

void read_templates(Files& files, const std::filesystem::path& path, AttributeSystem& system, Naming naming) {
    const std::string file = path.string();
    std::vector<SourceTable> sources = read_sources(files.read_text(path), path);
    const auto source = std::ranges::find_if(sources, [](const SourceTable& table) {
        return table.header != Header::absent &&
               (table.rows.empty() || std::ranges::any_of(table.rows.back().cells, is_range));
    });
    if (source != sources.end() && !source->problems.empty() &&
        source->problems[0].severity == Severity::error) {
        fail("{}:{}: {}", file, source->problems[0].line, source->problems[0].message);
    }
    if (source == sources.end() || source->rows.size() < 2 ||
        std::ranges::all_of(source->rows[0].cells, is_range)) {
        fail(
            "{}:1: expected a CSV or Markdown table with the attributes' names as its header, and a row for "
            "each template",
            file);
    }
    const Grid grid{source->rows[0].cells, {source->rows.begin() + 1, source->rows.end()}};
    std::optional<std::size_t> chances = chance_column(grid);
    if (chances && std::ranges::count(system.names, folded(grid.header[*chances]), folded) > 0) {
        chances.reset();
    }
    const auto is_missing = [&](const std::string& name) { return !column_of(name, grid.header); };
    if (naming == Naming::from_file && std::ranges::all_of(system.names, is_missing)) {
        system.names.clear();
        for (std::size_t column = 0; column < grid.width(); ++column) {
            if (column != chances && grid.survey(column).numeric > 0) {
                system.names.push_back(grid.header[column]);
            }
        }
    }
    if (const auto missing = std::ranges::find_if(system.names, is_missing); missing != system.names.end()) {
        fail("{}:{}: the header has no column '{}'; add one, or name the attributes that it has: {}", file,
             source->rows[0].line, *missing, shortened(joined(grid.header)));
    }
    const std::vector<std::int64_t> faces = faces_of(grid, chances, file);
    for (std::size_t i = 0; i < faces.size(); ++i) {
        Scores scores;
        for (const std::string& name : system.names) {
            const std::string& cell = grid.body[i].cells[column_of(name, grid.header).value_or(0)];
            const std::optional<std::int64_t> score = score_in(cell);
            if (!score) {
                fail("{}:{}: {} is '{}'; write a whole number", file, grid.body[i].line, name,
                     shortened(cell));
            }
            scores.push_back(*score);
        }
        system.templates.insert(system.templates.end(), static_cast<std::size_t>(faces[i]), scores);
    }
}

}  // namespace rpgtool
