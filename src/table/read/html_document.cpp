#include "table/read/html_document.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "messages/error.hpp"
#include "messages/names.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

constexpr std::size_t max_tags = 1'000'000;
constexpr int max_open_elements = 500;

template <std::size_t Size>
bool is_among(GumboTag tag, const std::array<GumboTag, Size>& tags) {
    return std::ranges::count(tags, tag) > 0;
}

bool needs_no_end_tag(GumboTag tag) {
    constexpr std::array tags{
        GUMBO_TAG_AREA,   GUMBO_TAG_BR,     GUMBO_TAG_COL, GUMBO_TAG_DD,   GUMBO_TAG_DT,   GUMBO_TAG_HR,
        GUMBO_TAG_IMG,    GUMBO_TAG_INPUT,  GUMBO_TAG_LI,  GUMBO_TAG_LINK, GUMBO_TAG_META, GUMBO_TAG_P,
        GUMBO_TAG_OPTION, GUMBO_TAG_SOURCE, GUMBO_TAG_TD,  GUMBO_TAG_TH,   GUMBO_TAG_TR,   GUMBO_TAG_WBR};
    return is_among(tag, tags);
}

/// The parser has no limits of its own, and takes time by the square of the depth.
void check_size(std::string_view html) {
    if (static_cast<std::size_t>(std::ranges::count(html, '<')) > max_tags)
        fail_with(ErrorCode::over_limit, "the HTML is over the limit of {} tags; split it into smaller files",
                  grouped(max_tags));
    std::map<GumboTag, int> open;
    int all_open = 0;
    for (std::size_t at = html.find('<'); at != std::string_view::npos; at = html.find('<', at + 1)) {
        std::string_view rest = html.substr(at + 1);
        const bool closes = consume(rest, "/");
        const std::string_view name = leading_name(rest);
        if (name.empty() || !is_letter(name.front())) continue;
        const GumboTag tag = gumbo_tagn_enum(name.data(), static_cast<unsigned>(name.size()));
        if (needs_no_end_tag(tag) || (closes && open[tag] == 0)) continue;
        open[tag] += closes ? -1 : 1;
        all_open += closes ? -1 : 1;
        if (all_open > max_open_elements)
            fail_with(ErrorCode::over_limit,
                      "the HTML is over the limit of {} tags that are open at once; close them",
                      max_open_elements);
    }
}

/// Gumbo 0.10 aborts on some table tags within <svg> and <math>. So a drawing is blanked out, and a formula
/// becomes plain words. Every line stays where it was.
std::string without_foreign_markup(std::string_view written) {
    std::string html(written);
    std::string lower_case(written);
    std::ranges::transform(lower_case, lower_case.begin(), lower);
    for (std::size_t at = lower_case.find("<math"); at != npos; at = lower_case.find("<math", at + 1))
        html.replace(at + 1, 4, "span");
    for (std::size_t at = lower_case.find("<svg"); at != npos; at = lower_case.find("<svg", at + 1)) {
        const std::string_view drawing =
            std::string_view(lower_case).substr(at, lower_case.find("<svg", at + 1) - at);
        const std::size_t end = drawing.substr(0, drawing.find("</script")).find("</svg");
        html.replace(at + 1, 3, "img");
        if (end == npos) continue;
        const std::span inside = std::span(html).subspan(at, end);
        std::ranges::replace_if(
            inside, [](char c) { return c != '\n'; }, ' ');
    }
    return html;
}

GumboOutput* parse(std::string_view html) {
    check_size(html);
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    return gumbo_parse_with_options(&options, html.data(), html.size());
}

bool stands_apart(GumboTag tag) {
    constexpr std::array tags{GUMBO_TAG_P,  GUMBO_TAG_DIV, GUMBO_TAG_LI, GUMBO_TAG_TR, GUMBO_TAG_TD,
                              GUMBO_TAG_TH, GUMBO_TAG_HR,  GUMBO_TAG_DD, GUMBO_TAG_DT, GUMBO_TAG_BLOCKQUOTE};
    return is_among(tag, tags) || (tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6);
}

void add_words(const GumboNode& node, int depth, std::string& text) {
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) text += node.v.text.text;
    if (is_page_furniture(node) || depth > max_open_elements) return;
    if (tag_of(node) == GUMBO_TAG_BR) text += line_break;
    const std::string_view gap = stands_apart(tag_of(node)) ? " " : "";
    text += gap;
    for_each_child(node, [&](const GumboNode& child) { add_words(child, depth + 1, text); });
    text += gap;
}

}  // namespace

HtmlDocument::HtmlDocument(std::string_view html)
    : html_(without_foreign_markup(html)), output_(parse(html_), [](GumboOutput* output) {
          gumbo_destroy_output(&kGumboDefaultOptions, output);
      }) {}

GumboTag tag_of(const GumboNode& node) {
    return node.type == GUMBO_NODE_ELEMENT ? node.v.element.tag : GUMBO_TAG_LAST;
}

void for_each_child(const GumboNode& node, const std::function<void(const GumboNode&)>& visit) {
    if (node.type != GUMBO_NODE_ELEMENT) return;
    const GumboVector& children = node.v.element.children;
    for (unsigned i = 0; i < children.length; ++i) visit(*static_cast<const GumboNode*>(children.data[i]));
}

std::string_view attribute_of(const GumboNode& element, const char* name) {
    const GumboAttribute* const attribute = gumbo_get_attribute(&element.v.element.attributes, name);
    return attribute != nullptr ? attribute->value : "";
}

bool is_page_furniture(const GumboNode& node) {
    constexpr std::array tags{GUMBO_TAG_HEAD, GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE,
                              GUMBO_TAG_NAV,  GUMBO_TAG_FOOTER, GUMBO_TAG_NOSCRIPT};
    if (node.type != GUMBO_NODE_ELEMENT) return false;
    // Sites and wikis put a ¶ or [edit] in a heading, and the mark of a footnote in a cell.
    constexpr auto classes = spelled("headerlink", "mw-editsection", "reference");
    return is_among(tag_of(node), tags) || attribute_of(node, "role") == "navigation" ||
           std::ranges::count(classes, attribute_of(node, "class")) > 0;
}

std::string words_in(const GumboNode& node) {
    std::string text;
    add_words(node, 0, text);
    return tidied(without_typography(text));
}

std::string html_to_text(std::string_view html) {
    if (html.find_first_of("<&") == std::string_view::npos) return tidied(html);
    return words_in(HtmlDocument(html).root());
}

}  // namespace rpgtool
