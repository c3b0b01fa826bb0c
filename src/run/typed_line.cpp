#include "run/mode.hpp"

namespace rpgtool::commands {
namespace {

bool is_quote(char c) {
    return c == '"' || c == '\'';
}

bool goes_on_like_a_roll(std::string_view rest) {
    if (rest.empty()) return false;
    if (rest.front() == '-') return !looks_like_option(rest) && !rest.starts_with("--") && rest != "-";
    return std::string_view("+*=<>;#").find(rest.front()) != std::string_view::npos ||
           rest.starts_with("/ ") || rest.starts_with("vs ");
}

/// A quote opens only at the start of a word or after an =, so that O'Brien needs none.
std::vector<std::string> shell_words(std::string_view text) {
    std::vector<std::string> words;
    while (!(text = trimmed(text)).empty()) {
        std::string& word = words.emplace_back();
        while (!text.empty() && !is_space(text.front())) {
            const bool opens = is_quote(text.front()) && (word.empty() || word.ends_with('='));
            const std::size_t close = opens ? text.find(text.front(), 1) : 0;
            if (close == std::string_view::npos)
                fail("a quote is not closed; add a {} after the words", text.front());
            word += opens ? text.substr(1, close - 1) : text.substr(0, 1);
            text.remove_prefix(close + 1);
        }
    }
    return words;
}

std::vector<std::string> roll_words(const Command& command, std::string_view text) {
    std::vector<std::string> words = words_in(text);
    std::vector<std::string*> operands;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const bool is_option = looks_like_option(words[i]);
        if (is_option || (i > 0 && command.takes_a_value(words[i - 1]))) {
            words[i] = joined(shell_words(words[i]), " ");
        } else {
            operands.push_back(&words[i]);
        }
    }
    // Quotes that a shell would have needed do no harm.
    for (bool follows_a_sign = false; std::string * operand : operands) {
        if (operands.size() == 1 || (command.operands == Operands::changes && !follows_a_sign))
            *operand = std::string(unquoted(*operand));
        follows_a_sign = operand->ends_with('=');
    }
    if (const std::size_t hash = find_label(text); hash != std::string::npos) {
        if (std::ranges::count(words, "--") == 0) words.emplace_back("--");
        words.emplace_back(text.substr(hash));
    }
    return words;
}

}  // namespace

TypedLine::TypedLine(std::string_view typed) {
    typed = trimmed(typed);
    consume(typed, "rpgtool ");
    text = trimmed(typed);
    const std::size_t space = std::min(text.find_first_of(" \t"), text.size());
    word = folded(text.substr(0, space));
    rest = trimmed(std::string_view(text).substr(space));
    if (!goes_on_like_a_roll(rest)) verb = word;
}

void TypedLine::expect_no_more() const {
    if (!rest.empty()) fail("'{}' takes nothing after it", word);
}

int TypedLine::number(const Message& what) const {
    const std::optional<int> number = parse_number<int>(rest);
    if (!number) fail("after '{0}' comes {1}, as in: {0} 2", word, what);
    return *number;
}

std::vector<std::string> words_for(const Command& command, std::string_view text) {
    if (command.operands == Operands::text && text != "--help") return {"--", std::string(text)};
    const bool has_rolls = command.operands == Operands::expression ||
                           command.operands == Operands::changes || command.operands == Operands::action;
    return has_rolls ? roll_words(command, text) : shell_words(text);
}

std::string_view unquoted(std::string_view text) {
    const bool is_quoted =
        text.size() > 1 && is_quote(text.front()) && text.find(text.front(), 1) == text.size() - 1;
    return is_quoted ? text.substr(1, text.size() - 2) : text;
}

}  // namespace rpgtool::commands
