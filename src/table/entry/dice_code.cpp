#include "table/entry/dice_code.hpp"

#include "messages/names.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

/// A flag only tells the plugin how to show a roll.
bool is_flag(std::string_view word) {
    constexpr auto flags = spelled("nodice", "noform", "form", "noparens", "parens", "noparen", "paren",
                                   "avg", "none", "render", "norender", "signed");
    return std::ranges::count(flags, folded(word)) > 0 || consume(word, "text(");
}

std::string percent_decoded(std::string_view text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = 0;
        const char* const digits = text.data() + at + 1;
        const bool is_code = text[at] == '%' && at + 2 < text.size() &&
                             std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        bytes += is_code ? static_cast<char>(byte) : text[at];
        if (is_code) at += 2;
    }
    return is_utf8(bytes) ? bytes : std::string(text);
}

/// Takes "[[Note#^id]]" or "[](Note.md#^id)" from the end of the text, and gives where it leads.
std::optional<std::string> take_wiki_link(std::string_view& text) {
    const bool is_wiki = text.ends_with("]]");
    const std::size_t target = text.find(is_wiki ? "[[" : "](");
    const std::size_t start = text.find('[');
    if (target == std::string_view::npos || start > target || (!is_wiki && !text.ends_with(')')))
        return std::nullopt;
    std::string_view inside = text.substr(target + 2);
    inside.remove_suffix(is_wiki ? 2 : 1);
    text = trimmed(text.substr(0, start));
    if (is_wiki) return std::string(inside.substr(0, inside.find('|')));
    return percent_decoded(inside);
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
    if (const std::optional<std::string> link = take_wiki_link(dice)) {
        const std::size_t mark = std::min(link->find_first_of("#^"), link->size());
        std::string_view table = std::string_view(*link).substr(mark);
        consume(table, "#");
        std::string_view note = trimmed(std::string_view(*link).substr(0, mark));
        while (note.starts_with("../")) note.remove_prefix(3);  // It is found by the rest of its path.
        parsed.note = note;
        parsed.table = trimmed(table);
        if (dice.ends_with('d')) dice.remove_suffix(1);
    }
    parsed.dice = dice;
    return parsed;
}

}  // namespace rpgtool
