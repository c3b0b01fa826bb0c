#include "table/read/foundry_text.hpp"

#include <optional>

#include "messages/names.hpp"
#include "table/entry/parse.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

constexpr std::size_t longest_markup = 400;

/// Takes "[…]", to its partner, from the front of the text.
std::optional<std::string_view> take_bracketed(std::string_view& text) {
    if (!text.starts_with('[')) return std::nullopt;
    int depth = 0;
    for (std::size_t at = 0; at < std::min(text.size(), longest_markup); ++at) {
        if (text[at] == '[') ++depth;
        if (text[at] != ']' || --depth > 0) continue;
        const std::string_view inside = text.substr(1, at - 1);
        text.remove_prefix(at + 1);
        return inside;
    }
    return std::nullopt;
}

std::optional<std::string_view> take_label(std::string_view& text) {
    const std::size_t end = text.starts_with('{') ? text.substr(0, longest_markup).find('}') : npos;
    if (end == npos) return std::nullopt;
    const std::string_view label = text.substr(1, end - 1);
    text.remove_prefix(end + 1);
    return label;
}

/// "2d6 cold" of "/damage 2d6 type=cold".
std::string words_inside(std::string_view inside) {
    std::vector<std::string> words = words_of(inside);
    if (inside.starts_with('/')) words.erase(words.begin());
    for (std::string& word : words) {
        const std::size_t equals = word.find('=');
        if (equals != npos && is_letter(word.front())) word.erase(0, equals + 1);
    }
    return joined(words, " ");
}

/// "[[1d4]]{wolves}" or "[[/damage 2d6]]".
std::optional<std::string> take_inline_roll(std::string_view& text) {
    std::string_view rest = text;
    std::string_view outer = take_bracketed(rest).value_or("");
    const std::optional<std::string_view> bracketed = take_bracketed(outer);
    if (!bracketed || !outer.empty()) return std::nullopt;
    const std::string_view written = text.substr(0, text.size() - rest.size());
    std::string_view inside = *bracketed;
    const bool is_command = inside.starts_with('/');
    const bool rolls = consume_rolling_command(inside);
    text = rest;
    if (!is_command && std::ranges::none_of(inside, is_digit)) return std::string(written);

    const std::optional<std::string_view> label = take_label(text);
    if (is_command && !rolls) return label ? std::string(*label) : words_inside(inside);
    if (!is_command && !label) return formatted("[[{}]]", from_foundry_dice(inside));
    return formatted("[[/r {}]]{}", from_foundry_dice(inside), label ? formatted("{{{}}}", *label) : "");
}

/// "@UUID[Item.abc]{Rope}" or "&Reference[Prone]".
std::optional<std::string> take_link(std::string_view& text) {
    std::string_view rest(std::find_if_not(text.begin() + 1, text.end(), is_letter), text.end());
    const bool has_kind = rest.size() + 1 < text.size();
    const std::optional<std::string_view> inside = has_kind ? take_bracketed(rest) : std::nullopt;
    if (!inside) return std::nullopt;
    const std::optional<std::string_view> label = take_label(rest);
    text = rest;
    return label ? std::string(*label) : words_inside(*inside);
}

/// Takes the letters after a die's sides, and gives them as we write them.
std::string_view take_modifier(std::string_view& text) {
    const std::string_view letters(text.begin(), std::ranges::find_if_not(text, is_letter));
    text.remove_prefix(letters.size());
    if (letters == "x" || letters == "X") return "!";
    if (letters == "r" || letters == "R") return "ro";
    return letters == "rr" ? "r" : letters;
}

}  // namespace

std::string from_foundry_dice(std::string_view formula) {
    std::string dice;
    while (!formula.empty()) {
        if (take_bracketed(formula)) continue;  // A tag.
        if (formula.front() == '#') return dice.append(formula);
        if (!is_letter(formula.front())) {
            dice += formula.front();
            formula.remove_prefix(1);
            continue;
        }
        const std::string_view sides = formula.substr(1, digits_at(formula, 1));
        if (lower(formula.front()) == 'd' && (sides == "66" || sides == "666")) {
            dice += formatted("d({})", sides);
            formula.remove_prefix(1 + sides.size());
        } else {
            dice += take_modifier(formula);
        }
    }
    return dice;
}

std::string from_foundry_text(std::string_view text) {
    std::string ours;
    for (std::size_t at = text.find_first_of("@&["); at != npos; at = text.find_first_of("@&[")) {
        ours += text.substr(0, at);
        text.remove_prefix(at);
        if (const auto words = text.front() == '[' ? take_inline_roll(text) : take_link(text)) {
            ours += *words;
        } else {
            ours += text.front();
            text.remove_prefix(1);
        }
    }
    return ours.append(text);
}

}  // namespace rpgtool
