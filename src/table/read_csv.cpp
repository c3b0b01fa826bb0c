#include <algorithm>
#include <map>
#include <utility>

#include <csv.h>

#include "table/grid.hpp"
#include "text/encoding.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

constexpr char no_separator = '\x1F';

class CsvParser {
public:
    CsvParser(char separator, unsigned char options) {
        csv_init(&parser_, options);
        csv_set_delim(&parser_, static_cast<unsigned char>(separator));
        csv_set_space_func(&parser_, [](unsigned char c) { return c == ' ' ? 1 : 0; });
    }
    CsvParser(const CsvParser&) = delete;
    CsvParser& operator=(const CsvParser&) = delete;
    ~CsvParser() { csv_free(&parser_); }

    /// Feeds one line or more, and says whether they were well formed.
    bool feed(std::string_view text) {
        return csv_parse(&parser_, text.data(), text.size(), add_cell, end_row, this) == text.size() &&
               csv_parse(&parser_, "\n", 1, add_cell, end_row, this) == 1;
    }
    /// The cells of the row, once it has ended.
    std::optional<std::vector<std::string>> take_row() {
        return std::exchange(ended_, false) ? std::optional(std::exchange(cells_, {})) : std::nullopt;
    }

private:
    static void add_cell(void* bytes, std::size_t size, void* self) {
        static_cast<CsvParser*>(self)->cells_.push_back(
            size == 0 ? "" : std::string(static_cast<const char*>(bytes), size));
    }
    static void end_row(int /*terminator*/, void* self) { static_cast<CsvParser*>(self)->ended_ = true; }

    csv_parser parser_{};
    std::vector<std::string> cells_;
    bool ended_ = false;
};

/// A stray quote within a line is let be. One that swallows later lines is an error.
SourceTable parse(std::string_view text, char separator) {
    SourceTable table;
    CsvParser parser(separator, CSV_REPALL_NL);
    int line = 0;
    int row_line = 1;
    std::size_t row_start = 0;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find('\n', start), text.size());
        ++line;
        parser.feed(text.substr(start, end - start));
        std::optional<std::vector<std::string>> cells = parser.take_row();
        if (!cells) continue;
        if (line > row_line &&
            !CsvParser(separator, CSV_STRICT).feed(text.substr(row_start, end - row_start))) {
            break;
        }
        table.rows.push_back({row_line, std::move(*cells)});
        row_line = line + 1;
        row_start = end + 1;
    }
    if (row_line <= line) {
        table.problems.push_back({Severity::error, row_line,
                                  "a quote opens here and is not closed at the cell's end; "
                                  "put the whole cell in quotes, and double each quote inside it"});
    }
    return table;
}

std::ptrdiff_t filled(const SourceRow& row) {
    return std::ranges::count_if(row.cells, [](const std::string& cell) { return !trimmed(cell).empty(); });
}

/// The one that cuts the most rows into the same number of cells. Commas come last, as prose is full of them.
char separator_of(std::string_view text) {
    char best = no_separator;
    std::size_t best_rows = 0;
    for (const char separator : {'\t', ';', '|', ','}) {
        std::map<std::size_t, std::size_t> rows_by_width;
        std::size_t rows = 0;
        std::size_t cut = 0;
        for (const SourceRow& row : parse(text.substr(0, 1 << 16), separator).rows) {
            if (filled(row) == 0) continue;
            ++rows;
            if (row.cells.size() < 2) continue;
            ++cut;
            ++rows_by_width[row.cells.size()];
        }
        for (const auto& [width, alike] : rows_by_width) {
            if (2 * cut <= rows || alike + cut <= best_rows) continue;
            best = separator;
            best_rows = alike + cut;
        }
    }
    return best;
}

/// How many rows stand above the header: those that fill only their first cell.
std::size_t title_rows(const std::vector<SourceRow>& rows) {
    constexpr std::size_t most = 5;
    const auto is_title = [](const SourceRow& row) {
        return filled(row) == 1 && !row.cells[0].empty() && !is_range(row.cells[0]);
    };
    const auto count =
        static_cast<std::size_t>(std::find_if_not(rows.begin(), rows.end() - 1, is_title) - rows.begin());
    // A list with a note beside one of its entries has no title.
    const auto full = std::count_if(rows.begin() + static_cast<std::ptrdiff_t>(count) + 1, rows.end(),
                                    [](const SourceRow& row) { return filled(row) > 1; });
    if (count == 0 || count > most || 2 * static_cast<std::size_t>(full) < rows.size() - count - 1 ||
        full == 0) {
        return 0;
    }
    const bool last_is_header = heads_rolls(rows[count - 1].cells[0]) && is_range(rows[count].cells[0]);
    return last_is_header ? count - 1 : count;
}

/// With one column, only a # or a gap sets a title apart, and a gap only if there is no other.
std::size_t title_rows_of_list(SourceTable& table) {
    const std::vector<SourceRow>& rows = table.rows;
    const auto comments = std::find_if_not(
        rows.begin(), rows.end() - 1, [](const SourceRow& row) { return row.cells[0].starts_with("# "); });
    if (comments != rows.begin() || rows.size() < 3) return static_cast<std::size_t>(comments - rows.begin());
    const auto gap = [](const SourceRow& a, const SourceRow& b) {
        return b.line > a.line + line_at(a.cells[0], a.cells[0].size());
    };
    if (!gap(rows[0], rows[1]) || std::adjacent_find(rows.begin() + 1, rows.end(), gap) != rows.end()) {
        return 0;
    }
    table.problems.push_back({Severity::warning, rows[1].line,
                              "this row is taken for the header, and the first for a title; "
                              "if it is an entry, remove the empty row above it"});
    return 1;
}

/// A gap in the header, above a full row, is what merged cells over a second header leave.
void warn_of_second_header(SourceTable& table) {
    if (table.rows.size() < 3 || filled(table.rows[1]) < std::ssize(table.rows[1].cells)) return;
    const std::vector<std::string>& top = table.rows[0].cells;
    const auto gap = std::find(top.begin() + 1, top.end(), "");
    if (std::all_of(gap, top.end(), is_blank) || std::ranges::any_of(top, is_range) ||
        std::ranges::any_of(table.rows[1].cells, is_range)) {
        return;
    }
    table.problems.push_back({Severity::warning, table.rows[1].line,
                              "this row is taken for an entry, under a header with a gap; if it is the "
                              "header, remove the row above it, and if not, fill the gap"});
}

void lift_title(SourceTable& table) {
    const std::size_t titles =
        table.rows[0].cells.size() == 1 ? title_rows_of_list(table) : title_rows(table.rows);
    if (titles > 0 && !table.rows[0].cells[0].starts_with('#')) table.title = table.rows[0].cells[0];
    table.rows.erase(table.rows.begin(), table.rows.begin() + static_cast<std::ptrdiff_t>(titles));
}

}  // namespace

std::vector<SourceTable> read_csv(std::string_view text, ReadOptions options) {
    const bool declared = text.starts_with("sep=") && text.find('\n') == 5;  // As Excel has it.
    SourceTable table = declared ? parse(text.substr(5), text[4]) : parse(text, separator_of(text));
    table.header = Header::unless_any_number;
    std::erase_if(table.rows, [](const SourceRow& row) { return filled(row) == 0; });
    std::size_t width = 0;
    for (const SourceRow& row : table.rows) width = std::max(width, row.cells.size());
    if (options.header && !table.rows.empty() && width * table.rows.size() <= max_cells) {
        square_up(table.rows);
        lift_title(table);
        warn_of_second_header(table);
    }
    return {std::move(table)};
}

}  // namespace rpgtool
