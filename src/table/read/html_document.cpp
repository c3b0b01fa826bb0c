#include "table/read/html_document.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "messages/names.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

template <std::size_t Size>
bool is_among(GumboTag tag, const std::array<GumboTag, Size>& tags) {
    return std::ranges::count(tags, tag) > 0;
}

/// Gumbo 0.10 aborts on some table tags within <svg> and <math>, so a drawing is blanked out and a formula
/// becomes plain words. Some other tags cost it work all through the page if they are left unclosed, and mean
/// nothing to us, so they become a tag that needs no end. Every line stays where it was.
std::string without_troublesome_tags(std::string_view written) {
    std::string html(written);
    std::string lower_case(written);
    std::ranges::transform(lower_case, lower_case.begin(), lower);
    const auto rename = [&](std::string_view tag, std::string_view as) {
        for (std::size_t at = lower_case.find(tag); at != npos; at = lower_case.find(tag, at + 1))
            html.replace(at, tag.size(), formatted("{:{}}", as, tag.size()));
    };
    rename("<math", "<span");
    for (const std::string_view tag : spelled("<font", "<object", "<applet", "<marquee"))
        rename(tag, "<area");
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

bool stands_apart(GumboTag tag) {
    constexpr std::array tags{GUMBO_TAG_P,  GUMBO_TAG_DIV, GUMBO_TAG_LI, GUMBO_TAG_TR, GUMBO_TAG_TD,
                              GUMBO_TAG_TH, GUMBO_TAG_HR,  GUMBO_TAG_DD, GUMBO_TAG_DT, GUMBO_TAG_BLOCKQUOTE};
    return is_among(tag, tags) || (tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6);
}

void add_words(const GumboNode& node, std::string& text) {
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) text += node.v.text.text;
    if (is_page_furniture(node)) return;
    if (tag_of(node) == GUMBO_TAG_BR) text += line_break;
    const std::string_view gap = stands_apart(tag_of(node)) ? " " : "";
    text += gap;
    for_each_child(node, [&](const GumboNode& child) { add_words(child, text); });
    text += gap;
}

}  // namespace

HtmlDocument::HtmlDocument(std::string_view html)
    : html_(without_troublesome_tags(html)), root_(parser_.parse(html_)) {}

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
    add_words(node, text);
    return tidied(without_typography(text));
}

std::string html_to_text(std::string_view html) {
    if (html.find_first_of("<&") == std::string_view::npos) return tidied(html);
    return words_in(HtmlDocument(html).root());
}

}  // namespace rpgtool
