#include "table/request.hpp"

namespace rpgtool {

std::vector<bool> TableRequest::open_rows(std::optional<std::size_t> column) const {
    return rpgtool::open_rows({use.table, column, use.die}, die);
}

void TableRequest::refuse_as_empty() const {
    fail("{}: '{}' has nothing in the columns asked for; add entries", use.table->place(use.table->line),
         use.table->name);
}

}  // namespace rpgtool
