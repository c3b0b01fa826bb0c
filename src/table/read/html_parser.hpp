#pragma once

#include <csetjmp>
#include <string_view>
#include <vector>

#include <gumbo.h>

namespace rpgtool {

/// Runs Gumbo within limits. It has none of its own, and sloppy tags can cost it time and memory by the
/// square of their number. Its allocator is the only call that it makes back to us, so the limits are checked
/// there.
class HtmlParser {
public:
    /// The tree points into `html`, and lasts as long as this parser. Throws InputError past a limit.
    const GumboNode& parse(std::string_view html);

private:
    enum class Limit { none, depth, attributes, memory };

    /// Null if a limit was passed.
    const GumboOutput* run(std::string_view html);
    void* allocate(std::size_t size);
    [[nodiscard]] Limit limit_passed(std::size_t size);
    void* take_memory(std::size_t size);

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

}  // namespace rpgtool
