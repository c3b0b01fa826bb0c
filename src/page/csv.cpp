#include "page/csv.hpp"

#include "page/escape.hpp"
#include "text/cell_guard.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {

std::string CsvRow::escaped(std::string_view text) const {
    const std::string cell = guarded_cell(
        printable_lines(text), page_.for_excel ? GuardAgainst::formulas_and_dates : GuardAgainst::formulas);
    return cell.find_first_of(",;\"\n") == npos ? cell : '"' + replaced(cell, "\"", "\"\"") + '"';
}

void CsvRow::write_header() const {
    // A user's column has one name in every command's CSV, so all of our columns count.
    std::vector<std::string_view> ours{"method", "total", "valid", "seed",        "index",   "rolls",
                                       "table",  "roll",  "text",  "probability", "fraction"};
    std::vector<std::string> users;
    for (const Column& column : columns_) {
        if (column.is_users) {
            users.push_back(column.name);
        } else {
            ours.push_back(column.name);
        }
    }
    users = without_clashes(ours, std::move(users));

    if (page_.for_excel)
        page_.out << "\xEF\xBB\xBF";  // Without the mark, it takes UTF-8 for a local encoding.
    auto next_users = users.begin();
    page_.out << joined(columns_, separator_, [&](const Column& column) {
        return escaped(column.is_users ? *next_users++ : column.name);
    }) << '\n';
}

void CsvRow::write() const {
    if (first_) write_header();
    page_.out << std::string_view(cells_).substr(separator_.size()) << '\n';
    page_.out.spill();
}

}  // namespace rpgtool
