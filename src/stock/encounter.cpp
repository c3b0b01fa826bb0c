#include "stock/encounter.hpp"

#include "campaign/history/fight.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

/// With a letter for each byte of the name.
std::string masked(std::string_view text, std::string_view name) {
    return name.empty() ? std::string(text) : replaced(text, name, std::string(name.size(), 'x'));
}

std::size_t first_number_in(std::string_view text, std::string_view villain) {
    return masked(text, villain).find_first_of("0123456789");
}

std::string_view digits_from(std::string_view text, std::size_t at) {
    return at < text.size() ? text.substr(at, digits_at(text, at)) : "";
}

/// Where the number is that the row's dice gave, or its only number if it has no dice. Else npos.
std::size_t place_of_count(const RowText& text) {
    const auto numbers_in = [](std::string_view words) {
        std::vector<std::size_t> places;
        for (std::size_t at = 0; (at = words.find_first_of("0123456789", at)) != npos;
             at += digits_at(words, at))
            places.push_back(at);
        return places;
    };
    std::size_t dice = text.written.find('{');
    while (dice != npos && text.written.substr(dice + 1, 2).find_first_of("0123456789") == npos)
        dice = text.written.find('{', dice + 1);
    const std::vector<std::size_t> places = numbers_in(masked(text.rolled, text.villain));
    if (dice == npos) return places.size() == 1 ? places.front() : npos;
    const std::size_t before = numbers_in(text.written.substr(0, dice)).size();
    return before < places.size() ? places[before] : npos;
}

Foe foe_in(std::string_view entry, const RowText& text) {
    const std::string_view villain = text.villain;
    Foe foe;
    const std::string whole(entry);
    std::string_view count = digits_from(masked(entry, villain), 0).empty() ? "" : digits_from(entry, 0);
    entry.remove_prefix(count.size());
    if (count.empty() && consume(entry, "#")) {
        foe.count_at = place_of_count(text);
        count = digits_from(text.rolled, *foe.count_at);
        if (count.empty())
            fail(
                "the # in '{}' stands for dice in the row's text, and it has none; write some, as in "
                "{{1d4+1}} rats, or give the count",
                shortened(whole));
    }
    foe.count = count.empty() ? 1 : parse_number<int>(count).value_or(0);
    if (foe.count < 1 || foe.count > static_cast<int>(max_fighters))
        fail("'{}' comes to {} foes; give from 1 to {}", shortened(whole), shortened(count), max_fighters);

    entry = trimmed(entry);
    if (!count.empty() && !consume(entry, "x ")) consume(entry, "× ");
    const std::size_t colon = masked(entry, villain).find(':');
    if (colon != npos) foe.given = trimmed(entry.substr(colon + 1));
    const std::string_view name = trimmed(entry.substr(0, colon));
    if (first_number_in(name, villain) != npos)
        fail(
            "'{}' has a number within a name; put commas between foes, and dice in braces, as in: {{1d4}} "
            "goblin, 1 ogre",
            shortened(whole));
    foe.name = capitalized(name.empty() && !parse_signed(foe.given) ? foe.given : name);
    if (key_for(foe.name).empty()) fail("'{}' names no foe; write it as in: 3 giant rat", shortened(whole));
    return foe;
}

}  // namespace

std::vector<Foe> foes_in(std::string_view cell, const RowText& text) {
    std::vector<Foe> foes;
    const std::string plain = masked(cell, text.villain);
    for (const std::string_view part : split(plain, ",;")) {
        if (part.empty() || part == "-") continue;
        foes.push_back(
            foe_in(cell.substr(static_cast<std::size_t>(part.data() - plain.data()), part.size()), text));
    }
    if (std::ranges::count_if(foes, [](const Foe& foe) { return foe.count_at.has_value(); }) > 1)
        fail("'{}' has # twice; write one of the counts as a number", shortened(cell));
    return foes;
}

std::string with_number_from(std::string_view text, std::string_view villain, std::string_view words) {
    const std::string_view number = digits_from(text, first_number_in(text, villain));
    return replaced(words, "#", number.empty() ? "#" : number);
}

bool has_count_of(const Foe& foe, std::string_view text) {
    return digits_from(text, foe.count_at.value_or(npos)) == std::to_string(foe.count);
}

void change_count(Foe& foe, int count, std::string& text) {
    if (foe.count_at && has_count_of(foe, text))
        text.replace(*foe.count_at, digits_at(text, *foe.count_at), std::to_string(count));
    foe.count = count;
}

}  // namespace rpgtool
