#include "table/die.hpp"
#include "table/layout/layout.hpp"
#include "table/named_die.hpp"
#include "text/names.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

// The rules that heed the words just above a table.

namespace rpgtool {
namespace {

constexpr auto verbs = spelled("roll", "rolls", "rolling", "role", "rolar", "jogue");

/// In lower case, from the end of a long paragraph.
std::vector<std::string> words_above(const Layout& layout) {
    constexpr std::size_t enough = 600;
    const std::string_view lead = layout.lead;
    std::string text(lead.substr(lead.size() - std::min(lead.size(), enough)));
    std::ranges::transform(text, text.begin(), lower);
    return words_of(text, " ,.;:()`");
}

bool is_among(const std::string& word, std::span<const std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

bool roll_for_each_column(Layout& layout) {
    constexpr auto phrases =
        spelled("each column", "every column", "per column", "cada coluna", "por coluna");
    if (layout.number_columns.size() > 1 || layout.width() < layout.number_columns.size() + 2) return false;
    for (const std::string_view sentence : split(layout.lead, ".")) {
        const std::string text = folded(sentence);
        const auto is_said = [&](std::string_view phrase) { return text.find(phrase) != std::string::npos; };
        const auto is_verb = [](const std::string& word) { return is_among(word, verbs); };
        if (std::ranges::any_of(phrases, is_said) && std::ranges::any_of(words_of(text, " ,"), is_verb))
            layout.rolls_each_column = true;
    }
    return layout.rolls_each_column;
}

std::optional<std::string> die_of(const Layout& layout) {
    if (layout.numbering == Numbering::weights || layout.number_columns.size() > 1 || layout.die)
        return std::nullopt;
    if (layout.numbering == Numbering::none) {
        // One that is named either fits the rows or has been warned of.
        return layout.named_die(0) ? std::nullopt : std::optional(plain_die(1, std::ssize(layout.rows)));
    }
    const std::optional<std::string> named = layout.named_die(layout.number_columns[0]);
    return named ? named : die_for(layout.numbers_in(layout.number_columns[0]).ranges);
}

/// "Roll a d8 on this table" is about its die. "A goad (d8 damage)" and "roll 1d4 times" are not.
std::vector<std::string> dice_to_roll(const std::vector<std::string>& words) {
    constexpr auto articles = spelled("a", "an", "one", "the", "um");
    constexpr auto goes_on = spelled("on", "for", "to", "and", "or", "below", "once", "twice", "each", "na",
                                     "no", "para", "e", "ou");
    std::vector<std::string> dice;
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
        if (!is_among(words[i], verbs)) continue;
        const std::size_t at = is_among(words[i + 1], articles) && i + 2 < words.size() ? i + 2 : i + 1;
        const std::optional<NamedDie> named = find_die(words[at]);
        const bool is_of_harm = at + 2 < words.size() && is_among(words[at + 2], spelled("damage", "dano"));
        if (named && !is_of_harm && (at + 1 == words.size() || is_among(words[at + 1], goes_on)))
            dice.push_back(named->die);
    }
    return dice;
}

Remarks another_die_in_the_prose(Layout& layout) {
    if (layout.lead.empty() || layout.refused || layout.rows.empty()) return {};
    const std::vector<std::string> said = dice_to_roll(words_above(layout));
    const std::optional<std::string> own = said.empty() ? std::nullopt : die_of(layout);
    const std::optional<Ranges> results = own ? results_if_any(*own) : std::nullopt;
    if (!results) return {};
    const auto agrees = [&](const std::string& die) { return results_if_any(die) == results; };
    if (std::ranges::any_of(said, agrees)) return {};
    return {{layout.line,
             formatted("the words above say to roll {}, but the table is rolled with {}; if they are "
                       "right, name that die in the header or heading",
                       said.back(), *own)}};
}

}  // namespace

LayoutRules prose_rules() {
    static constexpr auto rules = std::to_array<LayoutRule>({
        {"roll for each column", Sure{roll_for_each_column}, "t.md",
         "Roll for each column.\n\n|Sky|Wind|\n|-|-|\n|Rain|calm|\n|Sun|gale|", "1 Rain, calm; 2 Sun, gale"},
        {"another die in the prose", Doubtful{another_die_in_the_prose}, "t.md",
         "Roll a d8 on this list.\n\n- Rain\n- Sun", "1 Rain; 2 Sun"},
    });
    return rules;
}

}  // namespace rpgtool
