#include "table/read/html.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include <cmark-gfm.h>

#include "text/format.hpp"
#include "text/strings.hpp"

// The words in the HTML of Foundry's entries.

namespace rpgtool {
namespace {

/// Markdown has HTML's entities, so its parser knows all two thousand of them.
std::string entity_text(std::string_view entity) {
    const std::unique_ptr<cmark_node, void (*)(cmark_node*)> document(
        cmark_parse_document(entity.data(), entity.size(), 0), cmark_node_free);
    const char* const text =
        cmark_node_get_literal(cmark_node_first_child(cmark_node_first_child(document.get())));
    return text != nullptr ? text : " ";
}

bool breaks_line(std::string_view tag) {
    consume(tag, "/");
    const std::string_view name(tag.begin(), std::ranges::find_if_not(tag, is_letter));
    constexpr std::array<std::string_view, 9> blocks{"p", "br", "div", "li", "tr", "td", "th", "h", "hr"};
    return std::ranges::any_of(
        blocks, [&](std::string_view block) { return std::ranges::equal(name, block, {}, lower); });
}

}  // namespace

std::string html_to_text(std::string_view html) {
    constexpr std::size_t longest_tag = 2000;
    std::string text;
    while (!html.empty()) {
        const bool tag =
            html.size() > 1 && html[0] == '<' && (is_letter(html[1]) || html[1] == '/' || html[1] == '!');
        const std::size_t tag_end =
            tag ? html.substr(0, longest_tag).find_first_of("<>", 1) : std::string_view::npos;
        const auto* const name_end =
            html[0] == '&' ? std::find_if_not(html.begin() + 1, html.end(),
                                              [](char c) { return is_letter(c) || is_digit(c) || c == '#'; })
                           : html.end();
        std::size_t taken = 1;
        if (tag_end != std::string_view::npos && html[tag_end] == '>') {
            if (breaks_line(html.substr(1))) text += ' ';
            taken = tag_end + 1;
        } else if (name_end != html.end() && *name_end == ';') {
            taken = static_cast<std::size_t>(name_end - html.begin()) + 1;
            text += entity_text(html.substr(0, taken));
        } else {
            text += html[0];
        }
        html.remove_prefix(taken);
    }
    return joined(words_of(replaced(text, "\u00A0", " ")), " ", std::identity());
}

}  // namespace rpgtool
