#include "table/read/cells.hpp"

#include <set>

#include "files/encoding.hpp"
#include "files/files.hpp"
#include "messages/names.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

/// The lines that are not empty, with their indents.
using Lines = std::vector<std::string_view>;

Lines first_lines(std::string_view text) {
    constexpr std::size_t enough = 5000;
    Lines lines;
    while (!text.empty() && lines.size() < enough) {
        const std::string_view line = text.substr(0, text.find('\n'));
        if (!trimmed(line).empty()) lines.push_back(line);
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return lines;
}

bool any_starts_with(const Lines& lines, std::string_view start) {
    return std::ranges::any_of(lines, [&](std::string_view line) { return consume(line, start); });
}

bool any_holds(const Lines& lines, std::string_view part) {
    return std::ranges::any_of(lines, [&](std::string_view line) { return line.find(part) != npos; });
}

bool is_inspiration_pad(const Lines& lines) {
    return any_starts_with(lines, "table:") && any_holds(lines, "[@");
}

bool is_roll20(const Lines& lines) {
    return any_starts_with(lines, "!import-table");
}

/// Names over indented entries, one of which calls a [name].
bool is_perchance(const Lines& lines) {
    std::set<std::string_view> names;
    for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
        if (!is_space(lines[i][0]) && is_space(lines[i + 1][0])) names.insert(trimmed(lines[i]));
    }
    return std::ranges::any_of(lines, [&](std::string_view line) {
        for (std::size_t at = line.find('['); at != npos; at = line.find('[', at + 1)) {
            if (names.contains(leading_name(line.substr(at + 1)))) return true;
        }
        return false;
    });
}

struct OtherTool {
    std::string_view name;
    std::span<const std::string_view> extensions;
    bool (*recognises)(const Lines&);
    Phrase advice;
};

constexpr auto pad_extensions = spelled(".ipt");

constexpr auto other_tools = std::to_array<OtherTool>({
    {"Inspiration Pad", pad_extensions, is_inspiration_pad,
     phrase("make each 'Table: Name' a Markdown heading over a list, and write [@Name] as {Name}")},
    {"Roll20",
     {},
     is_roll20,
     phrase("put the items in a spreadsheet with a column headed 'weight', and save it as .csv")},
    {"Perchance",
     {},
     is_perchance,
     phrase("make each name a Markdown heading over a list, and write [name] as {name}")},
});

/// Throws UnreadableFile for what another tool wrote, whose lines would roll as nonsense.
void refuse_other_tools(std::string_view text, const std::filesystem::path& file) {
    const Lines lines = first_lines(text);
    for (const OtherTool& tool : other_tools) {
        if (!has_extension(file, tool.extensions) && !tool.recognises(lines)) continue;
        throw UnreadableFile(message("{} is in the format of {}, which rpgtool does not read; {}",
                                     file.string(), tool.name, tool.advice));
    }
}

void refuse_conflict_markers(std::string_view text, const std::filesystem::path& file) {
    const std::size_t end = text.find("\n>>>>>>> ");
    const std::size_t start = text.starts_with("<<<<<<< ") ? 0 : text.substr(0, end).find("\n<<<<<<< ");
    if (start == npos || end == npos) return;
    throw UnreadableFile(
        message("{}: a merge left its conflict markers here; keep the lines that you want, and "
                "delete the <<<<<<<, ======= and >>>>>>>",
                Place{file.string(), line_at(text, start + 1)}));
}

// A file within the limit on bytes could still hold more tiny cells than memory does.
constexpr std::size_t max_lines = 1'000'000;
constexpr std::size_t max_separators = 2'000'000;
constexpr std::size_t max_cells = 4'000'000;

const TableReader& reader_for(std::string_view text, const std::filesystem::path& file) {
    for (const TableReader& reader : rows_for(TableFormat{})) {
        if (reader.id != TableFormat::text && has_extension(file, reader.extensions)) return reader;
    }
    if (!row_of(TableFormat::hex_describe).recognises(text)) refuse_other_tools(text, file);
    for (const TableReader& reader : rows_for(TableFormat{})) {
        if (reader.recognises != nullptr && reader.recognises(text)) return reader;
    }
    return row_of(TableFormat::text);
}

}  // namespace

void Outline::enter(int level, const std::string& heading) {
    headings_.erase(headings_.lower_bound(level), headings_.end());
    headings_[level] = heading;
}

std::vector<std::string> Outline::above(const std::string& title) const {
    std::vector<std::string> sections;
    for (const auto& [level, heading] : headings_) sections.push_back(shortened(heading));
    if (!headings_.empty() && title.starts_with(headings_.rbegin()->second)) sections.pop_back();
    return sections;
}

std::vector<RawTable> read_cells(std::string_view text, const std::filesystem::path& file) {
    const auto count = [&](char c) { return static_cast<std::size_t>(std::ranges::count(text, c)); };
    if (count('\n') > max_lines ||
        std::max({count('|'), count(','), count(';'), count('\t')}) > max_separators) {
        fail_with(ErrorCode::over_limit,
                  "{} is over the limit of {} lines or {} cells; split it into smaller files", file.string(),
                  grouped(max_lines), grouped(max_separators));
    }

    refuse_conflict_markers(text, file);

    std::vector<RawTable> found = reader_for(text, file).read(without_typography(text), file.string());
    for (const RawTable& cells : found) {
        std::size_t width = 0;
        for (const CellRow& row : cells.rows) width = std::max(width, row.cells.size());
        if (std::uint64_t{width} * cells.rows.size() > max_cells) {
            fail_with(ErrorCode::over_limit, "{}: this table is over the limit of {} cells; split it",
                      Place{file.string(), cells.line}, grouped(max_cells));
        }
    }
    return found;
}

}  // namespace rpgtool
