#include "table/read/html_document.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "messages/names.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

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
    return std::ranges::count(tags, tag) > 0 || (tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6);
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

const GumboNode& HtmlParser::parse(std::string_view html) {
    html_ = without_troublesome_tags(html);
    const auto tags = static_cast<std::size_t>(std::ranges::count(html_, '<'));
    if (tags > max_tags) {
        fail_with(ErrorCode::over_limit, "the HTML is over the limit of {} tags; split it into smaller files",
                  grouped(max_tags));
    }
    max_depth_ = max_depth_for(html_.size(), tags);
    if (const GumboOutput* const output = run()) return *output->root;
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

const GumboOutput* HtmlParser::run() {
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    options.userdata = this;
    options.allocator = [](void* self, std::size_t size) {
        return static_cast<HtmlParser*>(self)->allocate(size);
    };
    options.deallocator = [](void* /*self*/, void* /*block*/) {};
    if (setjmp(way_out_) != 0) return nullptr;
    return gumbo_parse_with_options(&options, html_.data(), html_.size());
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
    return std::ranges::count(tags, tag_of(node)) > 0 || attribute_of(node, "role") == "navigation" ||
           std::ranges::count(classes, attribute_of(node, "class")) > 0;
}

std::string words_in(const GumboNode& node) {
    std::string text;
    add_words(node, text);
    return tidied(without_typography(text));
}

std::string html_to_text(std::string_view html) {
    if (html.find_first_of("<&") == npos) return tidied(html);
    return words_in(HtmlParser().parse(html));
}

}  // namespace rpgtool
