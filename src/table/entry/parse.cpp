#include "table/entry/parse.hpp"

#include "text/names.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

constexpr std::size_t longest_reference = 256;

/// What stands between `open` at the start of the text and the next `close`.
std::optional<std::string_view> enclosed(std::string_view text, std::string_view open,
                                         std::string_view close) {
    const std::size_t end = text.starts_with(open)
                                ? text.substr(0, longest_reference).find(close, open.size())
                                : std::string_view::npos;
    return end == std::string_view::npos ? std::nullopt
                                         : std::optional(text.substr(open.size(), end - open.size()));
}

void add_text(std::vector<Token>& tokens, std::string_view text) {
    if (tokens.empty() || !std::holds_alternative<PlainText>(tokens.back().form))
        tokens.push_back({PlainText{}});
    std::get<PlainText>(tokens.back().form).text += text;
}

Brackets take_brackets(std::string_view& text, std::string_view inside) {
    constexpr auto rolling_commands = spelled("/r ", "/roll ", "/gmroll ", "/gmr ", "/br ", "/sr ", "/pr ");
    Brackets brackets{formatted("[[{}]]", inside)};
    text.remove_prefix(brackets.written.size());
    if (inside.starts_with('/')) {
        brackets.may_roll = std::ranges::any_of(
            rolling_commands, [&](std::string_view command) { return consume(inside, command); });
        if (const auto label = enclosed(text, "{", "}")) {
            brackets.label = *label;
            text.remove_prefix(label->size() + 2);
        }
    }
    brackets.notation = inside;
    return brackets;
}

Braces take_braces(std::string_view& text, std::string_view inside) {
    Braces braces{std::string(inside), {{PlainText{"{"}}}};
    std::ranges::move(parse_entry(text.substr(1, inside.size() + 1)), std::back_inserter(braces.as_text));
    text.remove_prefix(inside.size() + 2);
    return braces;
}

}  // namespace

std::vector<Token> parse_entry(std::string_view text) {
    std::vector<Token> tokens;
    while (!text.empty()) {
        if (text.starts_with("{{") || text.starts_with("}}")) {
            add_text(tokens, text.substr(0, 1));
            text.remove_prefix(2);
        } else if (const auto in_brackets = enclosed(text, "[[", "]]")) {
            tokens.push_back({take_brackets(text, *in_brackets)});
        } else if (const auto in_braces = enclosed(text, "{", "}")) {
            tokens.push_back({take_braces(text, *in_braces)});
        } else {
            const std::string_view words = text.substr(0, text.find_first_of("{}[", 1));
            add_text(tokens, words);
            text.remove_prefix(words.size());
        }
    }
    return tokens;
}

}  // namespace rpgtool
