#include <algorithm>
#include <iterator>
#include <utility>

#include "table/layout/layout.hpp"
#include "table/named_die.hpp"
#include "text/strings.hpp"

// The rules that tell titles from entries, in plain text that has no numbers.

namespace rpgtool {
namespace {

bool may_start_with_title(const TableLayout& layout) {
    return layout.is_unread_text() && layout.options.header && layout.title.empty() &&
           layout.lines.size() > 1;
}

/// How many of the first lines are a title that is underlined, ends in a colon or starts with #.
std::size_t marked_title_in(std::span<const TextLine> lines) {
    constexpr std::size_t shortest_underline = 3;
    if (lines.size() < 2) return 0;
    const std::string& second = lines[1].text;
    if (second.size() >= shortest_underline && second.find_first_not_of("=-") == npos)
        return lines.size() > 2 ? 2 : 0;
    const auto is_marked = [](const std::string& text) {
        return text.ends_with(':') || text.starts_with("# ");
    };
    return is_marked(lines[0].text) && !is_marked(second) ? 1 : 0;
}

TableLayout under_its_title(std::span<const TextLine> lines, ReadOptions options) {
    std::string_view title = lines.front().text;
    consume(title, "# ");
    if (title.ends_with(':')) title.remove_suffix(1);
    const std::span<const TextLine> entries = lines.subspan(marked_title_in(lines));
    return {RawTable{.title = std::string(trimmed(title)),
                     .line = lines.front().line,
                     .lines = {entries.begin(), entries.end()}},
            options};
}

/// If the first line is a marked title, so is each line like it after a gap.
bool marked_titles(TableLayout& layout) {
    if (!may_start_with_title(layout) || marked_title_in(layout.lines) == 0) return false;
    std::vector<TableLayout> tables;
    for (std::span<const TextLine> rest = layout.lines; !rest.empty();) {
        std::size_t end = marked_title_in(rest) + 1;
        while (end < rest.size() &&
               !(has_gap_between(rest[end - 1], rest[end]) && marked_title_in(rest.subspan(end)) > 0))
            ++end;
        tables.push_back(under_its_title(rest.first(end), layout.options));
        rest = rest.subspan(end);
    }
    layout.title = std::move(tables.front().title);
    layout.line = tables.front().line;
    layout.lines = std::move(tables.front().lines);
    std::move(tables.begin() + 1, tables.end(), std::back_inserter(layout.split_off));
    return true;
}

bool title_names_a_die(TableLayout& layout) {
    if (!may_start_with_title(layout)) return false;
    const TextLine& first = layout.lines.front();
    if (!find_die(first.text) || number_of(first.text)) return false;
    // "1d4 goblins" above "2d6 rats" is an entry, and not a title.
    const auto counts_with_die = [](const TextLine& line) {
        return is_digit(line.text.front()) && find_die(line.text);
    };
    if (counts_with_die(first) && std::any_of(layout.lines.begin() + 1, layout.lines.end(), counts_with_die))
        return false;
    layout.title = first.text;
    layout.line = first.line;
    layout.lines.erase(layout.lines.begin());
    return true;
}

/// True for "A pedlar with 1d4 mules", and false for "1d6 Omens" and "Roll 1d6 for omens".
bool reads_like_entry(std::string_view line) {
    const std::string die = find_die(line).value_or(NamedDie{}).die;
    const std::size_t next = line.find(die) + die.size() + 1;
    return is_digit(die[0]) && next < line.size() && line[next] >= 'a' && line[next] <= 'z' &&
           !consume(line, "rol");
}

Remarks title_or_entry(TableLayout& layout) {
    if (!layout.is_unread_text() || layout.title.empty() || !reads_like_entry(layout.title)) return {};
    return {
        {layout.line,
         message(
             "this line names a die, so it is taken for the title; if it is an entry, move it down or use "
             "--no-header")}};
}

Remarks first_line_set_apart(TableLayout& layout) {
    if (!may_start_with_title(layout)) return {};
    const std::vector<TextLine>& lines = layout.lines;
    if (lines.size() < 3 || !has_gap_between(lines[0], lines[1]) ||
        std::adjacent_find(lines.begin() + 1, lines.end(), has_gap_between) != lines.end())
        return {};
    return {
        {lines[0].line, message("this line is taken for an entry, though it is set apart; if it is a title, "
                                "end it with a colon, and if not, remove the empty line")}};
}

bool an_entry_a_line(TableLayout& layout) {
    const bool applies = layout.is_unread_text();
    const std::vector<TextLine> lines = std::exchange(layout.lines, {});
    if (!applies) return false;
    if (layout.title.empty()) layout.line = lines.front().line;
    for (const TextLine& line : lines)
        layout.rows.push_back({line.line, {std::string(without_bullet(line.text))}});
    return true;
}

}  // namespace

LayoutRules line_rules() {
    static constexpr auto rules = std::to_array<LayoutRule>({
        {phrase("marked titles"), Sure{marked_titles}},
        {phrase("title names a die"), Sure{title_names_a_die}},
        {phrase("title or entry"), Doubtful{title_or_entry}},
        {phrase("first line set apart"), Doubtful{first_line_set_apart}},
        {phrase("an entry a line"), Sure{an_entry_a_line}},
    });
    return rules;
}

}  // namespace rpgtool
