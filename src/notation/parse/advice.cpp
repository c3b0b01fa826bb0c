#include "notation/parse/advice.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "messages/phrase.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool::syntax {
namespace {

struct Advice {
    /// Separated by spaces. One that ends in a letter must be the whole word, and # stands for a digit.
    std::string_view prefixes;
    Phrase text;
    Phrase without_flags = {};  ///< For the library, if the text names flags.
};

constexpr auto for_values = std::to_array<Advice>({
    {"?{ @{ %{ $",
     phrase(
         "we cannot look this up or ask for it; write a name, and give its value with --set, as in d20+bonus "
         "--set bonus=3"),
     phrase("we cannot look this up or ask for it; write the number in its place")},
    {"[[", phrase("leave out the [[ ]] here, or write ( ) in their place")},
    {"[", phrase("a tag goes after its dice, as in 2d6[fire]; AnyDice's [highest 3 of 4d6] is 4d6kh3")},
    {"&{ /", phrase("give only the roll itself, such as d20+5, without the other tool's command")},
    {"!", phrase("leave out a bot's command; to turn a condition round, write not")},
    {"if", phrase("an if needs parentheses here, as in 1 + (if r > 3 then 1 else 2)")},
    {"not", phrase("put this in parentheses, as in 1 + (not r)")},
    {"output loop function",
     phrase("leave out AnyDice's output, loop and function; write the roll, and add --odds or --vary"),
     phrase("leave out AnyDice's output, loop and function; write only the roll")},
    {"“ ‘", phrase(R"(put words in straight quotes, as in "miss")")},
    {".#", phrase("numbers are whole; write d6/2 for half, and d6*3/2 for one and a half")},
});

constexpr auto after_values = std::to_array<Advice>({
    {".#", phrase("numbers are whole; write d6/2 for half, and d6*3/2 for one and a half")},
    {"!=", phrase("write <> for 'is not'")},
    {"&", phrase("write and")},
    {"|", phrase("write or")},
    {"?", phrase("for a choice, write if r = 20 then 2d6 else d6")},
    {":", phrase("to name a roll write r = d20; and to label one, write d20 # attack")},
    {", ;", phrase("put ; between the results of a line, and gather rolls in parentheses into a group, as in "
                   "{d6, d8}")},
    {"[[", phrase("leave out the [[ ]] here, or write ( ) in their place")},
    {"(", phrase("to multiply, write *")},
    {"t# tn#", phrase("count successes with >=, as in 6d10>=7")},
    {"e e# ie ie# xo", phrase("explode dice with !, as in 3d6!")},
    {"mi# ma#", phrase("clamp each die with min or max, as in 3d6min2")},
    {"adv advantage dis disadvantage", phrase("write 2d20kh for advantage, and 2d20kl for disadvantage")},
    {"x x#", phrase("to multiply, write *; x repeats, and only at the start of a result or in a group, as in "
                    "6 x 4d6kh3")},
    {"vs",
     phrase("a contest is a whole result, with one vs; within a roll, subtract one side from the other")},
    {"elif elseif", phrase("write else if")},
    {"then else", phrase("this has no if before it; write if r = 20 then 2d6 else d6")},
});

bool has_prefix(std::string_view rest, std::string_view prefix) {
    if (prefix.ends_with('#'))
        return consume(rest, prefix.substr(0, prefix.size() - 1)) && digits_at(rest) > 0;
    return consume(rest, prefix) && (!is_letter(prefix.back()) || leading_name(rest).empty());
}

std::optional<Message> find(std::span<const Advice> table, std::string_view rest) {
    for (const Advice& advice : table) {
        if (std::ranges::any_of(split(advice.prefixes, " "),
                                [&](std::string_view prefix) { return has_prefix(rest, prefix); }))
            return advice.without_flags(Language::english).empty()
                       ? advice.text
                       : Message::with_flags(advice.text, advice.without_flags);
    }
    return std::nullopt;
}

}  // namespace

std::optional<Message> advice_for_value(std::string_view rest) {
    return find(for_values, rest);
}

std::optional<Message> advice_after_value(std::string_view rest) {
    return find(after_values, rest);
}

}  // namespace rpgtool::syntax
