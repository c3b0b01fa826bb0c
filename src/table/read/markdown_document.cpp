#include "table/read/markdown_document.hpp"

#include <cmark-gfm-core-extensions.h>

#include "text/strings.hpp"

namespace rpgtool {
namespace {

constexpr std::size_t rows_a_batch = 2000;

/// Whether the line, under a table, is sure to be its next row.
bool is_plain_row(std::string_view line) {
    if (line.starts_with('|')) return line.find_first_not_of("| \t") != std::string_view::npos;
    if (line.find('|') == std::string_view::npos || !is_word_part(line[0]) || line[0] == '_') return false;
    const char after_number = line[digits_at(line)];
    return after_number != '.' && after_number != ')';  // Those would start a list.
}

/// The lines that say where links lead, as a row in any batch may use them.
std::vector<int> link_definitions(const std::vector<std::string>& lines) {
    std::vector<int> numbers;
    for (std::size_t i = 0; i < lines.size() && numbers.size() < rows_a_batch; ++i) {
        if (lines[i].starts_with('[') && lines[i].find("]:") != std::string::npos)
            numbers.push_back(static_cast<int>(i) + 1);
    }
    return numbers;
}

}  // namespace

bool is_table_rule(std::string_view line) {
    return line.find_first_not_of("|-: ") == std::string_view::npos &&
           line.find('|') != std::string_view::npos && line.find('-') != std::string_view::npos;
}

MarkdownDocument::MarkdownDocument(const std::vector<std::string>& lines, std::vector<int> chosen)
    : chosen_(std::move(chosen)) {
    cmark_gfm_core_extensions_ensure_registered();
    const std::unique_ptr<cmark_parser, void (*)(cmark_parser*)> parser(cmark_parser_new(CMARK_OPT_DEFAULT),
                                                                        cmark_parser_free);
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
    for (const int number : chosen_) {
        const std::string_view line =
            number == 0 ? "" : std::string_view(lines[static_cast<std::size_t>(number - 1)]);
        cmark_parser_feed(parser.get(), line.data(), line.size());
        cmark_parser_feed(parser.get(), "\n", 1);
    }
    root_.reset(cmark_parser_finish(parser.get()));
}

int MarkdownDocument::line_of(cmark_node* node) const {
    const auto line = static_cast<std::size_t>(cmark_node_get_start_line(node));
    return line >= 1 && line <= chosen_.size() ? chosen_[line - 1] : 0;
}

MarkdownBatches::MarkdownBatches(const std::vector<std::string>& lines) {
    int rule = 0;  // The line of the rule that these rows are under, if any.
    std::size_t rows = 0;
    for (int number = 1; const std::string& line : lines) {
        if (rule != 0 && is_plain_row(line)) {
            ++rows;
        } else {
            rule = number > 1 && is_table_rule(line) && line[0] != ' ' ? number : 0;
            rows = 0;
        }
        if (rows <= rows_a_batch) {
            main.push_back(number);
        } else {
            std::vector<std::vector<int>>& batches = after_row[main.back()];
            if (rows % rows_a_batch == 1) batches.push_back({rule - 1, rule});
            batches.back().push_back(number);
        }
        ++number;
    }

    const std::vector<int> definitions = link_definitions(lines);
    for (auto& [row, batches] : after_row) {
        for (std::vector<int>& batch : batches) {
            batch.push_back(0);
            batch.insert(batch.end(), definitions.begin(), definitions.end());
        }
    }
}

}  // namespace rpgtool
