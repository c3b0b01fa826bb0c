#include "table/layout/numbers.hpp"

#include <algorithm>

#include "table/die.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

// In "1. Rain 3. Fog" above "2. Sun 4. Hail", 3 starts no line, so it is looked for inside the first.

struct Item {
    int line = 0;
    LineNumber text;
};

/// Cuts the entry short where `wanted` starts another, and gives that one.
std::optional<Item> cut_at(Item& item, std::int64_t wanted) {
    constexpr std::size_t longest_number = 32;
    std::string_view& entry = item.text.entry;
    for (std::size_t at = 1; at < entry.size(); ++at) {
        if (!is_digit(entry[at]) || !is_space(entry[at - 1])) continue;
        std::optional<LineNumber> inner = number_of(entry.substr(at), longest_number);
        if (!inner || inner->entry.empty()) continue;
        if (inner->range.high == 0 && (wanted == 10 || wanted == 100)) inner->range = {wanted, wanted};
        if (inner->range.low != wanted) continue;
        entry = entry.substr(0, entry.substr(0, at).find_last_not_of(" \t,;|") + 1);
        return Item{item.line, *inner};
    }
    return std::nullopt;
}

/// A number that no line starts with is looked for in the next column, and then further along the line.
std::vector<Item> all_items(const std::vector<Item>& lines) {
    std::vector<Item> items{lines.front()};
    auto line = lines.begin() + 1;
    std::size_t beside = 0;
    bool in_columns = lines.size() > 1;
    while (true) {
        const std::int64_t last = items.back().text.range.high;
        const bool d66_row_ends = lines.front().text.range.low == 11 && last % 10 == 6;
        const std::int64_t wanted = last + (d66_row_ends ? 5 : 1);
        std::optional<Item> next;
        if (line == lines.end() && in_columns) {
            next = cut_at(items[beside++], wanted);
            in_columns = next.has_value();
        }
        if (!next && (line == lines.end() || line->text.range.low > wanted)) {
            next = cut_at(items.back(), wanted);
        }
        if (!next && line == lines.end()) return items;
        items.push_back(next ? *next : *line++);
    }
}

bool fit_the_die(const std::vector<Item>& items, const std::optional<NamedDie>& named) {
    Ranges ranges;
    for (const Item& item : items) ranges.push_back(item.text.range);
    const std::optional<std::string> die = die_for(ranges);
    const std::string spelling = named ? replaced(folded(named->die), "%", "100") : "";
    return die && (spelling == *die || spelling == "1" + *die);
}

Crowding crowding_of(const std::vector<Item>& lines, const std::vector<Item>& items,
                     const std::optional<NamedDie>& die) {
    const auto found = std::ssize(items) - std::ssize(lines);
    const bool punctuated =
        found == std::ranges::count_if(items, [](const Item& item) { return item.text.punctuated; });
    const bool only_fill_gaps = items.back().text.range.low == lines.back().text.range.low;
    if (found > 0 && punctuated && only_fill_gaps) return Crowding::sure;
    // In a folded list, every line but the last has another entry.
    if (found < 2 || found < std::ssize(lines) - 1 || fit_the_die(lines, die)) return Crowding::none;
    const auto is_span = [](const Item& item) { return item.text.range.low < item.text.range.high; };
    // A range at the start of a line says nothing of the numbers inside it, unless that line is the whole
    // list.
    const bool spanned = std::ranges::count_if(items, is_span) >
                         (lines.size() > 1 ? std::ranges::count_if(lines, is_span) : 0);
    return punctuated || spanned || fit_the_die(items, die) ? Crowding::sure : Crowding::doubtful;
}

/// Looks for entries that share a line, as in "1. Rain 2. Sun" or in columns pasted from a page. The result
/// is `doubtful` if those numbers could be part of the entries.
void find_crowding(NumberedList& list, std::string_view title) {
    std::vector<Item> lines;
    for (const CellRow& row : list.rows) {
        const Ranges ranges = parse_ranges(row.cells[0]).value_or(Ranges(1));
        lines.push_back({row.line, {row.cells[0], row.cells[1], {ranges.front().low, ranges.back().high}}});
    }
    const std::vector<Item> items = all_items(lines);
    list.crowding = crowding_of(lines, items, find_die(title));
    if (list.crowding != Crowding::sure) return;
    for (const auto& [line, text] : items)
        list.uncrowded.push_back({line, {std::string(text.number), std::string(text.entry)}});
}

using LineNumbers = std::vector<std::optional<LineNumber>>;

/// In "4 - 20 gold coins" and "4 a 10 foot pole", the second number may be the entry's. It ends a range only
/// if the next line goes on from it, or on the last line, if the title's die or another line's spelling bears
/// that out.
void return_swallowed_numbers(std::span<const TextLine> lines, std::string_view title, LineNumbers& numbers) {
    const auto is_spaced = [](const std::optional<LineNumber>& number) {
        return number && (number->number.find(" - ") != npos || number->number.find(" a ") != npos);
    };
    const auto die = find_die(title);
    bool spelled_so = false;
    for (auto number = numbers.begin(); number != numbers.end(); ++number) {
        if (!is_spaced(*number) || (*number)->punctuated) continue;
        const Range range = (*number)->range;
        const auto next = std::find_if(number + 1, numbers.end(), std::identity());
        const bool is_range = next != numbers.end()
                                  ? (*next)->range.low != range.low + 1
                                  : spelled_so || (die && die->die.ends_with(std::to_string(range.high)));
        spelled_so = spelled_so || is_range;
        if (!is_range) {
            *number = number_of(lines[static_cast<std::size_t>(number - numbers.begin())].text,
                                (*number)->number.find(' '));
        }
    }
}

bool is_zero_for_top(Range range) {
    return range.low == 0 && range.high == 0;
}

/// A bare number may be the "50 coins" of a wrapped line. The row before it and the number after it decide.
bool starts_a_row(LineNumbers::const_iterator number, LineNumbers::const_iterator end, Range before,
                  bool list_is_punctuated) {
    if ((*number)->punctuated) return true;
    const Range range = (*number)->range;
    const auto next = std::find_if(number + 1, end, std::identity());
    if (range.low == before.high + 1) {
        return next == end || !(*next)->punctuated || (*next)->range.low != range.low;
    }
    const bool rises = range.low > before.low || (is_zero_for_top(range) && next == end);
    return !list_is_punctuated && rises &&
           (next == end || (*next)->range.low > range.low || is_zero_for_top((*next)->range));
}

/// Fills the rows, and gives each one's range. `strays` counts bare numbers that start no row.
Ranges gather_rows(std::span<const TextLine> lines, const LineNumbers& numbers, NumberedList& list,
                   std::size_t& strays) {
    const bool punctuated = numbers.front()->punctuated;
    Ranges ranges;
    for (auto number = numbers.begin(); number != numbers.end(); ++number) {
        const TextLine& line = lines[static_cast<std::size_t>(number - numbers.begin())];
        if (*number && (ranges.empty() || starts_a_row(number, numbers.end(), ranges.back(), punctuated))) {
            ranges.push_back((*number)->range);
            list.rows.push_back({line.line, {std::string((*number)->number), std::string((*number)->entry)}});
            continue;
        }
        list.rows.back().cells.back().append(" ").append(line.text);
        if (!*number || punctuated) continue;
        ++strays;
        if ((*number)->range.low == ranges.back().low) list.repeats_at.push_back(line.line);
    }
    if (ranges.size() > 1 && is_zero_for_top(ranges.back())) ranges.pop_back();
    return ranges;
}

/// Whether the lines look like the rest of the one above.
bool go_on_from(const TextLine& above, std::span<const TextLine> lines) {
    constexpr std::size_t shortest_wrapped = 50;
    if (lines[0].is_indented && !above.is_indented) return true;
    if (lines[0].line > above.line + 1) return false;
    if (above.text.ends_with(',') || above.text.ends_with(':')) return true;
    if (above.text.size() >= shortest_wrapped)
        return !above.text.ends_with('.') || lines.back().text.ends_with('.');
    const std::string_view entry = number_of(above.text).value_or(LineNumber{.entry = above.text}).entry;
    const auto starts_small = [](std::string_view text) { return capitalized(text) != text; };
    return (lines.size() == 1 || lines.back().text.ends_with('.')) && starts_small(lines[0].text) &&
           !starts_small(entry);
}

/// Lines after the last number are entries if the title's die has just so many faces left. Otherwise they
/// stay with the last row, which is in doubt unless they look as if they go on from it.
void settle_last_lines(std::span<const TextLine> lines, const LineNumbers& numbers, std::string_view title,
                       NumberedList& list) {
    const auto last = std::find_if(numbers.rbegin(), numbers.rend(), std::identity());
    const std::span<const TextLine> after = lines.last(static_cast<std::size_t>(last - numbers.rbegin()));
    if (after.empty() || list.order == NumberOrder::broken) return;
    const TextLine& numbered = lines[lines.size() - after.size() - 1];
    const bool others_go_on = list.rows.size() + after.size() < lines.size();
    const std::optional<Ranges> faces = results_if_any(find_die(title).value_or(NamedDie{}).die);
    const std::int64_t high = (*last)->range.high;
    if (faces && list.order == NumberOrder::rising && !others_go_on &&
        faces->back().high == high + std::ssize(after)) {
        list.rows.back().cells.back() = (*last)->entry;
        for (std::int64_t number = high; const TextLine& line : after)
            list.rows.push_back(
                {line.line, {std::to_string(++number), std::string(without_bullet(line.text))}});
        return;
    }
    const bool is_set_apart = after[0].line > numbered.line + 1;
    const bool fills_its_die = faces && faces->back().high <= high;
    if (!others_go_on && !go_on_from(numbered, after) && (is_set_apart || !fills_its_die))
        list.unnumbered_at = after[0].line;
}

void find_order(const Ranges& ranges, NumberedList& list) {
    const auto unrisen = std::ranges::adjacent_find(
        ranges, [](Range a, Range b) { return b.low <= a.low && b.high <= a.high; });
    if (unrisen == ranges.end()) return;
    const bool all_ones =
        std::ranges::all_of(ranges, [](Range range) { return range.low == 1 && range.high == 1; });
    list.order = all_ones ? NumberOrder::all_ones : NumberOrder::broken;
    list.breaks_at = list.rows[static_cast<std::size_t>(unrisen - ranges.begin()) + 1].line;
}

}  // namespace

bool is_blank(std::string_view cell) {
    return cell.empty() || cell == "-" || cell == "--" || cell == "–" || cell == "—";
}

std::string as_heading(std::string_view cell) {
    return on_one_line(cell.starts_with("`dice") ? replaced(cell, "`", "") : std::string(cell));
}

bool heads_rolls(std::string_view header) {
    constexpr std::array<std::string_view, 11> words{"roll", "rolls",   "die",  "dice",  "range", "#",
                                                     "no.",  "rolagem", "dado", "dados", "rzut"};
    const std::string plain = as_heading(header);
    const auto die = find_die(plain);
    return std::ranges::count(words, folded(die ? die->rest : plain)) > 0 || (die && die->rest.empty());
}

void CellNumbers::add(std::string_view cell) {
    if (is_blank(cell)) return;
    ++filled;
    const std::optional<Ranges> found = parse_ranges(cell);
    if (!found && !looks_like_date(cell)) return;
    ++numeric;
    has_span = has_span || !found || found->front().low != found->front().high;
    if (found) ranges.insert(ranges.end(), found->begin(), found->end());
}

bool CellNumbers::rises() const {
    const auto falls = [](Range a, Range b) { return b.low <= a.low && b.high != 0; };
    return std::ranges::adjacent_find(ranges, falls) == ranges.end();
}

bool CellNumbers::shares_out_a_die() const {
    if (!mostly_ranges() || !die_for(ranges)) return false;
    Ranges sorted = ranges;
    std::ranges::sort(sorted, {}, &Range::low);
    std::size_t slips = 0;
    for (std::size_t i = 1; i < sorted.size(); ++i) slips += sorted[i].low == sorted[i - 1].high + 1 ? 0 : 1;
    // Rising ranges count as a die's even if a few have typos.
    constexpr std::size_t rows_a_slip = 3;
    return slips <= (has_span && rises() ? sorted.size() / rows_a_slip : 0);
}

bool CellNumbers::covers(Range whole) const {
    std::int64_t next = whole.low;
    for (const Range range : ranges) {
        if (range.low != next) return false;
        next = range.high + 1;
    }
    return all_ranges() && next == whole.high + 1;
}

CellNumbers numbers_across(const CellRow& row, std::size_t first_column) {
    CellNumbers numbers;
    for (std::size_t i = first_column; i < row.cells.size(); ++i) numbers.add(row.cells[i]);
    return numbers;
}

CellNumbers numbers_down(const std::vector<CellRow>& rows, std::size_t column, std::size_t first_row) {
    CellNumbers numbers;
    for (std::size_t i = first_row; i < rows.size(); ++i) numbers.add(rows[i].cells[column]);
    return numbers;
}

std::string_view without_bullet(std::string_view line) {
    if (!consume(line, "- ") && !consume(line, "* ")) consume(line, "• ");
    return trimmed(line);
}

std::optional<LineNumber> number_of(std::string_view line, std::size_t reach) {
    line = without_bullet(line);
    std::string_view rest = line.substr(0, reach);
    const std::optional<Ranges> ranges = line.starts_with('-') ? std::nullopt : take_ranges(rest);
    rest = line.substr(std::min(reach, line.size()) - rest.size());
    if (!ranges) return std::nullopt;
    LineNumber numbering{
        line.substr(0, line.size() - rest.size()), {}, {ranges->front().low, ranges->back().high}};
    for (const std::string_view mark : {".", ")", ":", "\t", " - ", " – ", " — ", " | "}) {
        numbering.punctuated = numbering.punctuated || consume(rest, mark);
    }
    // "1.5 miles" and "10:30" are no more numbered than "3rd" is.
    const bool spaced =
        is_space(line[line.size() - rest.size() - 1]) || (!rest.empty() && is_space(rest.front()));
    if (!spaced && !(numbering.punctuated && (rest.empty() || !is_digit(rest.front())))) return std::nullopt;
    numbering.entry = trimmed(rest);
    return numbering;
}

bool starts_at_lowest(const Ranges& ranges, std::string_view title) {
    const std::int64_t first = ranges.front().low;
    if (first <= 1) return true;
    if (const auto named = find_die(title)) {
        const bool d66 = named->die.ends_with("66") && first % 100 == 11;
        if (d66 || named->die.starts_with(std::to_string(first))) return true;
    }
    const bool unbroken = std::ranges::adjacent_find(
                              ranges, [](Range a, Range b) { return b.low != a.high + 1; }) == ranges.end();
    constexpr std::int64_t fewest_sides = 4;
    const auto die = die_for(ranges);
    return die && (die->starts_with("d66") || (unbroken && ranges.back().high >= fewest_sides * first));
}

std::optional<NumberedList> numbered_list(std::span<const TextLine> lines, std::string_view title) {
    if (lines.empty() || !number_of(lines.front().text)) return std::nullopt;
    LineNumbers numbers;
    numbers.reserve(lines.size());
    for (const TextLine& line : lines) numbers.push_back(number_of(line.text));
    return_swallowed_numbers(lines, title, numbers);
    if (!numbers.front()) return std::nullopt;

    NumberedList list;
    std::size_t strays = 0;
    const Ranges ranges = gather_rows(lines, numbers, list, strays);
    find_order(ranges, list);

    // Bare numbers may be counts, as in "2 goblins", and rising numbers from this one up may be years.
    constexpr std::size_t rows_a_stray = 3;
    constexpr std::int64_t first_year = 1000;
    const bool punctuated = numbers.front()->punctuated;
    const bool are_years = list.order == NumberOrder::rising && ranges[0].low >= first_year;
    if (!punctuated && rows_a_stray * strays > list.rows.size()) return std::nullopt;
    if ((!punctuated || are_years) && !starts_at_lowest(ranges, title)) return std::nullopt;

    if (list.order == NumberOrder::rising) find_crowding(list, title);
    if (list.crowding != Crowding::sure) settle_last_lines(lines, numbers, title, list);
    if (!punctuated && list.entries() <= 1) return std::nullopt;
    return list;
}

}  // namespace rpgtool
