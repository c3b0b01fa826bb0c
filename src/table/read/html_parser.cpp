#include "table/read/html_parser.hpp"

#include <algorithm>
#include <cstring>

#include "messages/error.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

constexpr std::size_t max_tags = 1'000'000;
constexpr std::size_t max_html_mebibytes = 512;
constexpr std::size_t max_attribute_comparisons = 100'000'000;

/// Gumbo may search all the open tags for each tag and each character, so a large page may have fewer of
/// them.
std::size_t max_depth_for(std::size_t bytes, std::size_t tags) {
    constexpr std::size_t deepest = 2000;
    constexpr std::size_t nanoseconds = 1'000'000'000;
    const std::size_t nanoseconds_a_level = 1 + bytes / 2 + 6 * tags;
    return std::min(deepest, nanoseconds / nanoseconds_a_level);
}

/// How deep the element in this block is, or 0 if the block holds something else of a node's size. No text or
/// pointer starts with the bytes of an element's type.
std::size_t depth_of(const void* block) {
    std::underlying_type_t<GumboNodeType> type = 0;
    if (block != nullptr) std::memcpy(&type, block, sizeof type);
    if (type != GUMBO_NODE_ELEMENT && type != GUMBO_NODE_TEMPLATE) return 0;
    std::size_t depth = 0;
    for (const auto* node = static_cast<const GumboNode*>(block); node != nullptr; node = node->parent)
        ++depth;
    return depth;
}

}  // namespace

const GumboNode& HtmlParser::parse(std::string_view html) {
    const auto tags = static_cast<std::size_t>(std::ranges::count(html, '<'));
    if (tags > max_tags) {
        fail_with(ErrorCode::over_limit, "the HTML is over the limit of {} tags; split it into smaller files",
                  grouped(max_tags));
    }
    max_depth_ = max_depth_for(html.size(), tags);
    if (const GumboOutput* const output = run(html)) return *output->root;
    if (passed_ == Limit::depth) {
        fail_with(ErrorCode::over_limit,
                  "the HTML is over the limit of {} tags that are open at once; close them",
                  grouped(max_depth_));
    }
    if (passed_ == Limit::attributes)
        fail_with(ErrorCode::over_limit, "the HTML's tags are over the limit on attributes; remove some");
    fail_with(
        ErrorCode::over_limit,
        "the HTML is over the limit of {} MiB of memory; close its tags, or split it into smaller files",
        max_html_mebibytes);
}

const GumboOutput* HtmlParser::run(std::string_view html) {
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    options.userdata = this;
    options.allocator = [](void* self, std::size_t size) {
        return static_cast<HtmlParser*>(self)->allocate(size);
    };
    options.deallocator = [](void* /*self*/, void* /*block*/) {};
    if (setjmp(way_out_) != 0) return nullptr;
    return gumbo_parse_with_options(&options, html.data(), html.size());
}

void* HtmlParser::allocate(std::size_t size) {
    passed_ = limit_passed(size);
    if (passed_ != Limit::none) std::longjmp(way_out_, 1);
    void* const block = take_memory(size);
    if (size == sizeof(GumboNode)) last_node_ = block;
    return block;
}

/// The size that Gumbo asks for tells what it is making.
HtmlParser::Limit HtmlParser::limit_passed(std::size_t size) {
    if (size == sizeof(GumboNode)) {
        attributes_of_tag_ = 0;
        if (depth_of(last_node_) > max_depth_) return Limit::depth;
    }
    // It compares each attribute with all the earlier ones of its tag.
    if (size == sizeof(GumboAttribute)) attribute_comparisons_ += attributes_of_tag_++;
    if (attribute_comparisons_ > max_attribute_comparisons) return Limit::attributes;
    return bytes_ + size > max_html_mebibytes << 20 ? Limit::memory : Limit::none;
}

/// It is filled with zeros.
void* HtmlParser::take_memory(std::size_t size) {
    constexpr std::size_t chunk_size = 1 << 16;
    if (chunks_.empty() || used_of_chunk_ + size >= chunks_.back().size()) {
        bytes_ += chunks_.emplace_back(std::max(size, chunk_size)).size();
        used_of_chunk_ = 0;
    }
    void* const block = &chunks_.back()[used_of_chunk_];
    used_of_chunk_ += (size + alignof(GumboNode) - 1) / alignof(GumboNode) * alignof(GumboNode);
    return block;
}

}  // namespace rpgtool
