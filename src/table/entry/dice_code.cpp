#include "table/entry/dice_code.hpp"

#include "text/names.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

/// They say how the plugin is to show a roll.
bool is_flag(std::string_view word) {
    constexpr auto flags = spelled("nodice", "noform", "form", "noparens", "parens", "noparen", "paren",
                                   "avg", "none", "render", "norender", "signed");
    return std::ranges::count(flags, folded(word)) > 0 || consume(word, "text(");
}

/// Takes "[[Note#^id]]" or "[](Note.md#^id)" from the end of the text, and gives where it leads.
std::optional<std::string> take_link(std::string_view& text) {
    const bool is_wiki = text.ends_with("]]");
    const std::size_t target = text.find(is_wiki ? "[[" : "](");
    const std::size_t start = text.find('[');
    if (target == std::string_view::npos || start > target || (!is_wiki && !text.ends_with(')')))
        return std::nullopt;
    std::string_view inside = text.substr(target + 2);
    inside.remove_suffix(is_wiki ? 2 : 1);
    text = trimmed(text.substr(0, start));
    if (is_wiki) return std::string(inside.substr(0, inside.find('|')));
    return replaced(replaced(inside, "%20", " "), "%5E", "^");
}

}  // namespace

bool is_dice_code(std::string_view code) {
    return std::ranges::any_of(spelled("dice:", "dice+:", "dice-:", "dice-mod:"),
                               [&](std::string_view opening) { return consume(code, opening); });
}

DiceCode parse_dice_code(std::string_view code) {
    const std::string plain = replaced(code.substr(code.find(':') + 1), "\\|", "|");
    const std::vector<std::string_view> parts = options_of(plain);
    DiceCode parsed{code};
    for (const std::string_view part : std::span(parts).subspan(1)) {
        if (!is_flag(trimmed(part))) parsed.column = trimmed(part);
    }

    std::string_view dice = trimmed(parts.front());
    if (const std::optional<std::string> link = take_link(dice)) {
        const std::size_t mark = std::min(link->find_first_of("#^"), link->size());
        std::string_view table = std::string_view(*link).substr(mark);
        consume(table, "#");
        parsed.note = trimmed(std::string_view(*link).substr(0, mark));
        parsed.table = trimmed(table);
        if (dice.ends_with('d')) dice.remove_suffix(1);
    }
    parsed.dice = dice;
    return parsed;
}

}  // namespace rpgtool
