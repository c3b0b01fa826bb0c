#include "table/layout/cell_numbers.hpp"

#include <algorithm>

#include "messages/names.hpp"
#include "table/named_die.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {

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

bool heads_weights(std::string_view header) {
    return folded(header) == "weight" || folded(header) == "peso";
}

bool heads_chances(std::string_view header) {
    return std::ranges::count(spelled("chance", "chance (%)", "chance %", "% chance", "%"), folded(header)) >
           0;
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

}  // namespace rpgtool
