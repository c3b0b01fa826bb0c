#include "table/read/markdown_document.hpp"

#include <algorithm>
#include <utility>

#include <cmark-gfm-core-extensions.h>

#include "messages/names.hpp"
#include "table/entry/parse.hpp"
#include "text/format.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

constexpr std::size_t rows_a_batch = 2000;

/// Whether the line, under a table, is sure to be its next row.
bool is_plain_row(std::string_view line) {
    if (line.starts_with('|')) return line.find_first_not_of("| \t") != npos;
    if (line.find('|') == npos || !is_word_part(line[0]) || line[0] == '_') return false;
    const char after_number = line[digits_at(line)];
    return after_number != '.' && after_number != ')';  // Those would start a list.
}

/// The lines that say where links lead, as a row in any batch may use them.
std::vector<int> link_definitions(const std::vector<std::string>& lines) {
    std::vector<int> numbers;
    for (std::size_t i = 0; i < lines.size() && numbers.size() < rows_a_batch; ++i) {
        if (lines[i].starts_with('[') && lines[i].find("]:") != npos)
            numbers.push_back(static_cast<int>(i) + 1);
    }
    return numbers;
}

// In {2d6*10} or [[Note|alias]] these are not markup, so they pass through the parser as noncharacters.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> masks{
    {{"*", "\uFDD0"}, {"_", "\uFDD1"}, {"|", "\uFDD2"}}};
constexpr std::size_t longest_masked = 200;

/// Obsidian's %%comments%% go, and their line breaks stay.
std::string without_comments(std::string_view text) {
    std::string result;
    while (true) {
        const std::size_t open = text.find("%%");
        const std::size_t close = open == npos ? open : text.find("%%", open + 2);
        if (close == npos) return result.append(text);
        result.append(text.substr(0, open))
            .append(static_cast<std::size_t>(std::ranges::count(text.substr(open, close - open), '\n')),
                    '\n');
        text.remove_prefix(close + 2);
    }
}

/// Obsidian's ==highlights==, which stand apart from other words as a comparison does not.
std::string without_highlights(std::string_view text) {
    std::string result;
    for (std::size_t open = 0; (open = text.find("==")) != npos;) {
        const std::size_t close = text.find("==", open + 2);
        if (close == npos) break;
        const std::string_view inside = text.substr(open + 2, close - open - 2);
        result += text.substr(0, open);
        const bool is_highlight = (result.empty() || is_space(result.back())) && !inside.empty() &&
                                  trimmed(inside) == inside && inside.front() != '=';
        result += is_highlight ? inside : "==";
        text.remove_prefix((is_highlight ? close : open) + 2);
    }
    return result.append(text);
}

/// A tag that only styles its text is markup. Any other, such as <name>, is the user's own words.
std::string_view text_of_tag(std::string_view tag) {
    std::string_view name = tag.substr(tag.starts_with("</") ? 2 : 1);
    name = name.substr(0, name.find_first_of(" />"));
    const auto is = [&](std::string_view known) { return std::ranges::equal(name, known, {}, lower); };
    if (is("br")) return {&line_break, 1};
    constexpr auto styles = spelled("a", "b", "i", "s", "u", "em", "del", "font", "strong", "span", "sup",
                                    "sub", "small", "mark");
    return tag.starts_with("<!--") || std::ranges::any_of(styles, is) ? "" : tag;
}

bool arranges_the_page(std::string_view line) {
    constexpr auto tags = spelled("div", "center", "details", "summary", "section", "figure", "p", "hr");
    if (!consume(line, "</") && !consume(line, "<")) return false;
    return std::ranges::count(tags, folded(leading_name(line))) > 0;
}

bool holds(std::string_view line, std::string_view tag) {
    const auto same = [](char a, char b) { return lower(a) == b; };
    return std::search(line.begin(), line.end(), tag.begin(), tag.end(), same) != line.end();
}

}  // namespace

bool is_table_rule(std::string_view line) {
    return line.find_first_not_of("|-: ") == npos && line.find('|') != npos && line.find('-') != npos;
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

std::string with_marks_masked(std::string_view line) {
    std::string result;
    while (!line.empty()) {
        const bool link = line.starts_with("[[");
        const std::size_t end =
            link || line.starts_with('{') ? line.substr(0, longest_masked).find(link ? "]]" : "}") : npos;
        if (end != npos && (link || line.substr(0, end).find('|') == npos)) {
            std::string inside = replaced(replaced(line.substr(0, end), "\\|", "|"), "\\*", "*");
            for (const auto& [character, mask] : masks) inside = replaced(inside, character, mask);
            result += inside;
            line.remove_prefix(end);
        } else if (line.starts_with("\\{") || line.starts_with("\\}")) {
            result.append(2, line[1]);
            line.remove_prefix(2);
        } else {
            const bool times =
                line.size() > 1 && line[0] == '*' &&
                (is_digit(line[1]) || (line[1] == 'd' && line.size() > 2 && is_digit(line[2]))) &&
                !result.empty() && is_digit(result.back());
            const auto plain = static_cast<std::size_t>(
                std::find_if(line.begin() + 1, line.end(),
                             [](char c) { return c == '[' || c == '{' || c == '\\' || c == '*'; }) -
                line.begin());
            result += times ? masks[0].second : line.substr(0, 1);
            result += line.substr(1, plain - 1);
            line.remove_prefix(plain);
        }
    }
    return result;
}

std::string without_markup(std::string_view line) {
    if (line.find_first_of("*_[<`&\\=^") == npos) return tidied(line);
    // In a heading, nothing can start a list or a quote.
    const MarkdownDocument heading({formatted("# {} #", with_marks_masked(line))}, {1});
    return cleaned(words_in(heading.root()));
}

std::vector<std::string> lines_to_parse(std::string_view source) {
    const std::string text = without_comments(source);
    const std::vector<std::string_view> written = untrimmed_lines(text);
    std::vector<std::string> lines(written.begin(), written.end());
    if (!lines.empty() && trimmed(lines.front()) == "---") {
        const auto end = std::find_if(lines.begin() + 1, lines.end(), ends_front_matter);
        if (end != lines.end()) std::fill(lines.begin(), end + 1, "");
    }
    return lines;
}

bool is_a(cmark_node* node, std::string_view type) {
    return node != nullptr && cmark_node_get_type_string(node) == type;
}

std::string words_in(cmark_node* node) {
    std::string text;
    const std::unique_ptr<cmark_iter, void (*)(cmark_iter*)> walk(cmark_iter_new(node), cmark_iter_free);
    for (cmark_event_type event{}; (event = cmark_iter_next(walk.get())) != CMARK_EVENT_DONE;) {
        cmark_node* const each = cmark_iter_get_node(walk.get());
        const char* const literal = cmark_node_get_literal(each);
        if (event != CMARK_EVENT_ENTER) continue;
        if (is_a(each, "softbreak") || is_a(each, "linebreak")) {
            text += '\n';
        } else if (is_a(each, "item") && each != node && !text.empty()) {
            text += text.ends_with(':') || text.ends_with('.')
                        ? ""
                        : (cmark_node_previous(each) == nullptr ? ":" : ";");
        } else if (is_a(each, "paragraph")) {
            text += ' ';
        } else if (is_a(each, "code") && is_dice_code(literal)) {
            text += formatted("`{}`", literal);
        } else if (literal != nullptr) {
            text += is_a(each, "html_inline") ? text_of_tag(literal) : literal;
        }
    }
    return without_typography(unmasked(without_highlights(text)));
}

std::string unmasked(std::string text) {
    for (const auto& [character, mask] : masks) text = replaced(text, mask, character);
    return text;
}

std::string_view block_id_in(std::string_view text) {
    text = trimmed(text);
    const std::string_view word(std::find_if(text.rbegin(), text.rend(), is_space).base(), text.end());
    const bool is_id = word.size() > 1 && word[0] == '^' && std::ranges::all_of(word.substr(1), [](char c) {
                           return is_word_part(c) || c == '-';
                       });
    return is_id ? word.substr(1) : "";
}

std::string cleaned(std::string_view text) {
    text = trimmed(text);
    const std::string_view id = block_id_in(text);
    if (!id.empty()) text.remove_suffix(id.size() + 1);
    return tidied(text);
}

std::string title_in(cmark_node* node) {
    return replaced(replaced(on_one_line(cleaned(words_in(node))), "`dice: ", ""), "`", "");
}

std::map<int, std::string> lift_html(std::vector<std::string>& lines) {
    std::map<int, std::string> tables;
    std::string* open = nullptr;
    int depth = 0;
    bool in_code = false;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::string_view line = trimmed(lines[i]);
        if (depth == 0 && (line.starts_with("```") || line.starts_with("~~~"))) in_code = !in_code;
        if (in_code) continue;
        const bool starts_a_table = (depth > 0 || line.starts_with('<')) && holds(line, "<table");
        if (depth == 0 && !starts_a_table) {
            if (arranges_the_page(lines[i])) lines[i].clear();
            continue;
        }
        const bool is_first = depth == 0;
        if (is_first) open = &tables[static_cast<int>(i) + 1];
        depth += (starts_a_table ? 1 : 0) - (holds(line, "</table") ? 1 : 0);
        open->append(std::exchange(lines[i], is_first ? "<!---->" : "")).append("\n");
    }
    return tables;
}

}  // namespace rpgtool
