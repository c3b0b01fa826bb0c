#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "table/read/html_parser.hpp"

namespace rpgtool {

/// A page or a fragment, parsed as a browser would.
class HtmlDocument {
public:
    /// Throws InputError if it is too large or too deep.
    explicit HtmlDocument(std::string_view html);
    HtmlDocument(const HtmlDocument&) = delete;
    HtmlDocument& operator=(const HtmlDocument&) = delete;
    ~HtmlDocument() = default;

    [[nodiscard]] const GumboNode& root() const { return root_; }

private:
    std::string html_;  ///< The parsed tree points into it.
    HtmlParser parser_;
    const GumboNode& root_;
};

/// GUMBO_TAG_LAST for what is no element.
GumboTag tag_of(const GumboNode& node);
void for_each_child(const GumboNode& node, const std::function<void(const GumboNode&)>& visit);
/// Empty if the element lacks it.
std::string_view attribute_of(const GumboNode& element, const char* name);
/// Whether a reader of the page sees nothing of it, or only how to get around the site.
bool is_page_furniture(const GumboNode& node);

/// What a reader sees, with a line break for each <br>.
std::string words_in(const GumboNode& node);
std::string html_to_text(std::string_view html);

}  // namespace rpgtool
