#include "messages/names.hpp"
#include "table/die.hpp"
#include "table/layout/layout.hpp"
#include "text/strings.hpp"

// The rules that heed the words just above a table.

namespace rpgtool {
namespace {

using Sentence = std::vector<std::string>;

constexpr auto verbs =
    spelled("roll", "rolls", "rolled", "rolling", "throw", "role", "rola", "rolar", "jogue", "lance");

/// The last few sentences above the table, in lower case.
std::vector<Sentence> sentences_above(const TableLayout& layout) {
    constexpr std::size_t enough = 600;
    const std::string_view lead = layout.lead;
    std::string text = replaced(lead.substr(lead.size() - std::min(lead.size(), enough)), "`dice:", "");
    std::ranges::transform(text, text.begin(), lower);
    std::vector<Sentence> sentences;
    for (const std::string& sentence : words_of(text, ".;"))
        sentences.push_back(words_of(sentence, " ,:()`"));
    return sentences;
}

bool is_among(const std::string& word, std::span<const std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

bool has_any(const Sentence& sentence, std::span<const std::string_view> words) {
    return std::ranges::any_of(sentence, [&](const std::string& word) { return is_among(word, words); });
}

/// "Roll once and read each column" says the opposite.
bool says_each_column(const Sentence& sentence) {
    constexpr auto phrases = spelled("each column", "every column", "per column", "both columns",
                                     "cada coluna", "por coluna", "cada uma das colunas");
    constexpr auto against =
        spelled("not", "don't", "don’t", "never", "read", "use", "same", "não", "leia", "mesmo");
    const std::string text = joined(sentence, " ");
    const auto is_said = [&](std::string_view phrase) { return text.find(phrase) != npos; };
    return std::ranges::any_of(phrases, is_said) && has_any(sentence, verbs) && !has_any(sentence, against);
}

bool roll_for_each_column(TableLayout& layout) {
    if (layout.number_columns.size() > 1 || layout.width() < layout.number_columns.size() + 2) return false;
    layout.rolls_each_column = std::ranges::any_of(sentences_above(layout), says_each_column);
    return layout.rolls_each_column;
}

std::optional<std::string> die_of(const TableLayout& layout) {
    if (layout.numbering == Numbering::weights || layout.number_columns.size() > 1 || layout.die)
        return std::nullopt;
    if (layout.numbering == Numbering::none) {
        // A named die either fits the rows or already has a warning.
        return layout.named_die(0) ? std::nullopt : std::optional(plain_die(1, std::ssize(layout.rows)));
    }
    const std::optional<std::string> named = layout.named_die(layout.number_columns[0]);
    return named ? named : die_for(layout.numbers_in(layout.number_columns[0]).ranges);
}

/// "Roll a d8 on this table" is about its die. "A goad (d8 damage)" and "roll 1d4 times" are not.
std::optional<std::string> die_to_roll(const Sentence& words) {
    constexpr auto tables = spelled("table", "list", "below", "tabela", "lista", "abaixo");
    constexpr auto other_ends =
        spelled("times", "number", "many", "add", "damage", "vezes", "número", "dano");
    if (has_any(words, other_ends) ||
        (!has_any(words, verbs) && !(has_any(words, spelled("use")) && has_any(words, tables))))
        return std::nullopt;
    for (std::size_t i = 1; i < words.size(); ++i) {
        const std::optional<NamedDie> named = find_die(words[i]);
        if (!named) continue;
        const bool is_told =
            is_among(words[i - 1], verbs) || is_among(words[i - 1], spelled("a", "one", "the", "um"));
        const bool ends_there = i + 1 == words.size() || is_among(words[i + 1], spelled("for", "to", "para"));
        if (is_told && (ends_there || has_any(words, tables))) return named->die;
    }
    return std::nullopt;
}

/// After "Roll a d20", "On 18 or more" shows that it is a check.
std::vector<std::string> dice_to_roll(const std::vector<Sentence>& sentences) {
    std::vector<std::string> dice;
    for (const Sentence& sentence : sentences) {
        if (!sentence.empty() && is_among(sentence[0], spelled("on", "if", "se", "com"))) dice.clear();
        if (const std::optional<std::string> die = die_to_roll(sentence)) dice.push_back(*die);
    }
    return dice;
}

Remarks another_die_in_the_prose(TableLayout& layout) {
    if (layout.lead.empty() || layout.refused || layout.rows.empty()) return {};
    const std::vector<std::string> said = dice_to_roll(sentences_above(layout));
    const std::optional<std::string> own = said.empty() ? std::nullopt : die_of(layout);
    const std::optional<Ranges> results = own ? results_if_any(*own) : std::nullopt;
    if (!results) return {};
    const auto agrees = [&](const std::string& die) { return results_if_any(die) == results; };
    if (std::ranges::any_of(said, agrees)) return {};
    return {
        {layout.line, message("the words above say to roll {}, but the table is rolled with {}; if they are "
                              "right, name that die in the header or heading",
                              said.back(), *own)}};
}

}  // namespace

LayoutRules prose_rules() {
    static constexpr auto rules = std::to_array<LayoutRule>({
        {phrase("roll for each column"), Sure{roll_for_each_column}},
        {phrase("another die in the prose"), Doubtful{another_die_in_the_prose}},
    });
    return rules;
}

}  // namespace rpgtool
