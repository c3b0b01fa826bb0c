#include "table/read/cells.hpp"

#include "files/files.hpp"
#include "messages/names.hpp"
#include "table/read/other_tools.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

// A file within the limit on bytes could still hold more tiny cells than memory does.
constexpr std::size_t max_lines = 1'000'000;
constexpr std::size_t max_separators = 2'000'000;
constexpr std::size_t max_cells = 4'000'000;

const TableReader& reader_for(std::string_view text, const std::filesystem::path& file) {
    for (const TableReader& reader : rows_for(TableFormat{})) {
        if (reader.id != TableFormat::text && has_extension(file, reader.extensions)) return reader;
    }
    refuse_other_tools(text, file);
    for (const TableReader& reader : rows_for(TableFormat{})) {
        if (reader.recognises != nullptr && reader.recognises(text)) return reader;
    }
    return row_of(TableFormat::text);
}

}  // namespace

std::vector<RawTable> read_cells(std::string_view text, const std::filesystem::path& file) {
    const auto count = [&](char c) { return static_cast<std::size_t>(std::ranges::count(text, c)); };
    if (count('\n') > max_lines ||
        std::max({count('|'), count(','), count(';'), count('\t')}) > max_separators) {
        fail_with(ErrorCode::over_limit,
                  "{} is over the limit of {} lines or {} cells; split it into smaller files", file.string(),
                  grouped(max_lines), grouped(max_separators));
    }

    std::vector<RawTable> found = reader_for(text, file).read(without_typography(text), file.string());
    for (const RawTable& cells : found) {
        std::size_t width = 0;
        for (const CellRow& row : cells.rows) width = std::max(width, row.cells.size());
        if (width * cells.rows.size() > max_cells) {
            fail_with(ErrorCode::over_limit, "{}: this table is over the limit of {} cells; split it",
                      Place{file.string(), cells.line}, grouped(max_cells));
        }
    }
    return found;
}

}  // namespace rpgtool
