#include "table/request.hpp"

#include "table/library.hpp"

namespace rpgtool {

std::vector<bool> TableRequest::open_rows(std::optional<std::size_t> column) const {
    std::vector<bool> open = die.reached(use.table->rows.size());
    for (std::size_t row = 0; column && row < open.size(); ++row) {
        if (use.table->rows[row].cells[*column].text.empty()) open[row] = false;
    }
    return open;
}

void TableRequest::refuse_as_empty() const {
    fail("{}:{}: '{}' has nothing in the columns asked for; add entries", use.table->file->path.string(),
         use.table->line, use.table->name);
}

}  // namespace rpgtool
