#include "table/entry/parse.hpp"

#include <utility>

#include "messages/names.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

/// A flag only tells Obsidian's Dice Roller how to show or round a roll.
bool is_flag(std::string_view word) {
    constexpr auto flags = spelled("nodice", "noform", "form", "noparens", "parens", "noparen", "paren",
                                   "avg", "none", "render", "norender", "signed");
    // A column may well be headed Floor or Round.
    const bool rounds = std::ranges::count(spelled("ceil", "floor", "round", "noround"), word) > 0;
    return rounds || std::ranges::count(flags, folded(word)) > 0 || consume(word, "text(");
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
    if (target == npos || start > target || (!is_wiki && !text.ends_with(')'))) return std::nullopt;
    std::string_view inside = text.substr(target + 2);
    inside.remove_suffix(is_wiki ? 2 : 1);
    text = trimmed(text.substr(0, start));
    if (is_wiki) return std::string(inside.substr(0, inside.find('|')));
    return percent_decoded(inside);
}

constexpr std::size_t longest_reference = 256;

/// What stands between `open` at the start of the text and the next `close`.
std::optional<std::string_view> enclosed(std::string_view text, std::string_view open,
                                         std::string_view close) {
    if (!text.starts_with(open)) return std::nullopt;
    const std::size_t end = text.substr(0, longest_reference).find(close, open.size());
    if (end == npos) return std::nullopt;
    return text.substr(open.size(), end - open.size());
}

/// What stands between the brace at the start of the text and its partner.
std::optional<std::string_view> paired(std::string_view text) {
    constexpr int deepest_search = 2 * max_brace_depth;  // So that stray braces cost little.
    if (!text.starts_with('{')) return std::nullopt;
    int depth = 0;
    for (std::size_t at = 0; at != npos && depth <= deepest_search; at = text.find_first_of("{}", at + 1)) {
        depth += text[at] == '{' ? 1 : -1;
        if (depth == 0) return text.substr(1, at - 1);
    }
    return std::nullopt;
}

/// {{ stands for a brace, but for the start of a choice such as {{Colours}|grey}.
std::optional<std::string_view> in_braces(std::string_view text) {
    const std::optional<std::string_view> inside = paired(text);
    if (inside && text.starts_with("{{") && options_of(*inside).size() == 1) return std::nullopt;
    return inside;
}

Brackets take_brackets(std::string_view& text, std::string_view inside) {
    Brackets brackets{text.substr(0, inside.size() + 4)};
    text.remove_prefix(brackets.written.size());
    if (inside.starts_with('/')) {
        brackets.may_roll = consume_rolling_command(inside);
        brackets.label = enclosed(text, "{", "}");
        if (brackets.label) text.remove_prefix(brackets.label->size() + 2);
    }
    brackets.notation = inside;
    return brackets;
}

Token take_token(std::string_view& text) {
    const auto take = [&](std::size_t length) {
        return std::exchange(text, text.substr(length)).substr(0, length);
    };
    if (const auto inside = in_braces(text)) {
        take(inside->size() + 2);
        return Braces{*inside};
    }
    if (text.starts_with("{{") || text.starts_with("}}")) return take(2).substr(1);
    if (const auto inside = enclosed(text, "[[", "]]")) return take_brackets(text, *inside);
    if (const auto inside = enclosed(text, "`", "`"); inside && is_dice_code(*inside)) {
        take(inside->size() + 2);
        return parse_dice_code(*inside);
    }
    return take(std::min(text.find_first_of("{}[`", 1), text.size()));
}

}  // namespace

void check_bracket_depth(int depth) {
    if (depth > max_brace_depth)
        fail_with(ErrorCode::over_limit,
                  "brackets are nested past the limit of {} deep; move some into a table", max_brace_depth);
}

bool is_dice_code(std::string_view code) {
    return std::ranges::any_of(spelled("dice:", "dice+:", "dice-:", "dice-mod:"),
                               [&](std::string_view opening) { return consume(code, opening); });
}

DiceCode parse_dice_code(std::string_view code) {
    const std::string plain = replaced(code.substr(code.find(':') + 1), "\\|", "|");
    const std::vector<std::string_view> parts = options_of(plain);
    DiceCode parsed{code};
    for (const std::string_view part : std::span(parts).subspan(1)) {
        const std::string_view word = trimmed(part);
        if (word == "ceil") parsed.rounding = Rounding::up;
        if (word == "round") parsed.rounding = Rounding::nearest;
        if (!is_flag(word)) parsed.column = word;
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

bool Braces::is_simple() const {
    return inside.size() + 2 <= longest_reference && inside.find('{') == npos;
}

std::vector<Token> parse_entry(std::string_view text) {
    std::vector<Token> tokens;
    while (!text.empty()) tokens.push_back(take_token(text));
    return tokens;
}

std::vector<std::string_view> options_of(std::string_view inside) {
    std::vector<std::string_view> options;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; at < inside.size(); ++at) {
        if (inside[at] == '{') ++depth;
        if (inside[at] == '}') --depth;
        if (const auto link = enclosed(inside.substr(at), "[[", "]]")) at += link->size() + 3;
        if (inside[at] != '|' || depth > 0) continue;
        options.push_back(inside.substr(start, at - start));
        start = at + 1;
    }
    options.push_back(inside.substr(start));
    return options;
}

bool consume_rolling_command(std::string_view& text) {
    constexpr auto commands = spelled("/r ", "/roll ", "/gmroll ", "/gmr ", "/br ", "/broll ", "/blindroll ",
                                      "/sr ", "/selfroll ", "/pr ", "/publicroll ");
    return std::ranges::any_of(commands, [&](std::string_view command) { return consume(text, command); });
}

std::vector<std::string> variables_in(std::string_view text) {
    std::vector<std::string> names;
    for (std::size_t mark = text.find('$'); mark != npos; mark = text.find('$', mark + 1))
        names.push_back(folded(leading_name(text.substr(mark + 1))));
    return names;
}

std::optional<AssignSyntax> assignment_in(std::string_view inside) {
    const std::string_view name = leading_name(inside);
    std::string_view rest = trimmed(inside.substr(name.size()));
    const Showing showing = consume(rest, ":") ? Showing::hidden : Showing::shown;
    if (!is_a_name(name) || !consume(rest, "=") || rest.starts_with('=')) return std::nullopt;
    return AssignSyntax{name, showing, trimmed(rest)};
}

}  // namespace rpgtool
