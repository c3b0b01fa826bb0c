#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "messages/error.hpp"
#include "messages/message.hpp"
#include "odds/range.hpp"

// A reader for each format, in formats/, gives cells and lines of text. It knows its format's syntax and no
// more: what the rows mean is for the rules in layout/.

namespace rpgtool {

enum class Severity { warning, error };

struct Problem {
    Severity severity = Severity::error;
    int line = 0;
    Message message;
};

struct CellRow {
    int line = 0;
    std::vector<std::string> cells;
};

struct TextLine {
    int line = 0;
    std::string text;
};

/// How the text stood in its file.
enum class Form {
    text_lines,     ///< Gives `lines`.
    paragraph,      ///< Gives `lines`, which are no table unless they are numbered.
    bullets,        ///< Gives `lines`, and `rows` with an item each.
    ordered_list,   ///< The same, with each item's number in its first line.
    headed_table,   ///< Gives `rows`, as do those below. The format has a place for a header.
    spreadsheet,    ///< Any row may be a title, a header or an entry.
    stated_ranges,  ///< Each row is a range and an entry.
};

/// What becomes of rows that have the same number.
enum class Overlap { first_wins, all_drawn };

/// Whose rules the braces in an entry follow.
enum class Dialect { ours, foundry };

/// A row that stands for another document.
struct Link {
    enum class Target { table, any_document };

    std::string id;
    std::string name;
    Target target = Target::table;
};

/// A table, list or paragraph as a reader found it, before the layout rules decide what it means.
struct RawTable {
    Form form = Form::text_lines;
    std::string title;
    int line = 1;
    std::vector<TextLine> lines;
    std::vector<CellRow> rows;
    std::optional<std::string> die;  ///< Where the format states it outright.
    Overlap overlap = Overlap::first_wins;
    std::vector<Problem> problems;

    std::string lead;              ///< The prose just above it.
    std::vector<std::string> ids;  ///< By which other tables link to it.
    Dialect dialect = Dialect::ours;
    std::map<std::size_t, Link> links;  ///< By row.
    Ranges drawn;                       ///< Numbers whose rows are used up, and left out.
};

enum class TableFormat { foundry, html, markdown, csv, text };

struct TableReader {
    TableFormat id;
    std::span<const std::string_view> extensions;
    /// `file` is for errors.
    std::vector<RawTable> (*read)(std::string_view text, std::string_view file);
    /// Whether a text file or a pipe is in this format.
    bool (*recognises)(std::string_view text) = nullptr;
};

/// A file has no table that we can read. That is not an error for a file found in a folder.
class NoTables : public Error {
public:
    using Error::Error;
};

/// It is in another tool's format.
class OtherFormat : public NoTables {
public:
    using NoTables::NoTables;
};

std::span<const TableReader> rows_for(TableFormat);

/// The extension picks the reader; with an unknown one or .txt, the text does.
std::vector<RawTable> read_cells(std::string_view text, const std::filesystem::path& file);

}  // namespace rpgtool
