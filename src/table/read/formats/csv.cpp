#include <algorithm>
#include <utility>

#include <csv.h>

#include "messages/names.hpp"
#include "table/read/cells.hpp"
#include "text/strings.hpp"

// A spreadsheet, with whichever of the usual separators it has.

namespace rpgtool {
namespace from_csv {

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

/// A stray quote within a line is kept. One that swallows later lines is an error.
RawTable parse(std::string_view text, char separator) {
    RawTable table{Form::spreadsheet};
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
                                  message("a quote opens here and is not closed at the cell's end; "
                                          "put the whole cell in quotes, and double each quote inside it")});
    }
    return table;
}

bool is_empty(const CellRow& row) {
    return std::ranges::all_of(row.cells, [](const std::string& cell) { return trimmed(cell).empty(); });
}

/// The bars of a choice, as in {red|blue}, do not separate cells. This stands in for them, as no UTF-8 has
/// it.
constexpr char bar_of_a_choice = '\xFF';

std::string with_choices_hidden(std::string_view text) {
    std::string plain(text);
    int depth = 0;
    for (char& c : plain) {
        if (c == '{') ++depth;
        if (c == '}' && depth > 0) --depth;
        if (c == '\n') depth = 0;
        if (c == '|' && depth > 0) c = bar_of_a_choice;
    }
    return plain;
}

/// The separator that cuts the most rows into the same number of cells. Commas come last, as prose is full of
/// them.
char separator_of(std::string_view text) {
    constexpr std::size_t sample_bytes = 1 << 16;
    const std::string_view sample = text.substr(0, sample_bytes);
    char best = no_separator;
    std::size_t best_rows = 0;
    for (const char separator : {'\t', ';', '|', ','}) {
        std::map<std::size_t, std::size_t> rows_by_width;
        std::size_t rows = 0;
        std::size_t cut = 0;
        for (const CellRow& row : parse(sample, separator).rows) {
            if (is_empty(row)) continue;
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

std::vector<RawTable> read(std::string_view written, std::string_view /*file*/) {
    const std::string text = with_choices_hidden(written);
    // Excel may name the separator on a first line, as in "sep=;".
    constexpr std::string_view declaration = "sep=";
    const bool declared = text.starts_with(declaration) && text.find('\n') == declaration.size() + 1;
    std::vector<RawTable> found;
    found.push_back(declared ? parse(text.substr(declaration.size() + 1), written[declaration.size()])
                             : parse(text, separator_of(text)));
    std::erase_if(found[0].rows, is_empty);
    for (CellRow& row : found[0].rows) {
        for (std::string& cell : row.cells) std::ranges::replace(cell, bar_of_a_choice, '|');
    }
    return found;
}

constexpr auto extensions = spelled(".csv", ".tsv");

}  // namespace from_csv

extern const TableReader csv_reader{TableFormat::csv, from_csv::extensions, from_csv::read};

}  // namespace rpgtool
