#pragma once

#include <csetjmp>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <gumbo.h>

#include "table/read/cells.hpp"

namespace rpgtool {

/// Parses a page or a fragment as a browser would, within limits. Gumbo has none of its own, and sloppy tags
/// can cost it time and memory by the square of their number. Its allocator is the only call that it makes
/// back to us, so the limits are checked there.
class HtmlParser {
public:
    /// The tree lasts as long as this parser. Throws InputError past a limit.
    const GumboNode& parse(std::string_view html);

private:
    enum class Limit { none, depth, attributes, memory };

    /// Null if a limit was passed.
    const GumboOutput* run();
    void* allocate(std::size_t size);
    [[nodiscard]] Limit limit_passed(std::size_t size);
    void* take_memory(std::size_t size);

    std::string html_;  ///< The tree points into it.
    std::size_t max_depth_ = 0;
    const void* last_node_ = nullptr;
    std::size_t attributes_of_tag_ = 0;
    std::size_t attribute_comparisons_ = 0;
    Limit passed_ = Limit::none;
    std::jmp_buf way_out_{};  ///< An exception cannot safely pass through C.

    std::vector<std::vector<char>> chunks_;  ///< Nothing is freed until the end.
    std::size_t used_of_chunk_ = 0;
    std::size_t bytes_ = 0;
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

/// The tables, lists and paragraphs of some HTML, which starts on `first_line` of its file, under `title`.
/// Throws InputError, with no place in it, past a limit.
std::vector<RawTable> cells_in_html(std::string_view html, int first_line = 1, std::string title = "");

}  // namespace rpgtool
