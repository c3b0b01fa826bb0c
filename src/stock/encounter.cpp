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

Foe foe_in(std::string_view entry, std::string_view text, std::string_view villain) {
    Foe foe;
    const std::string whole(entry);
    std::string_view count = digits_from(masked(entry, villain), 0).empty() ? "" : digits_from(entry, 0);
    entry.remove_prefix(count.size());
    if (count.empty() && consume(entry, "#")) {
        foe.count_at = first_number_in(text, villain);
        count = digits_from(text, *foe.count_at);
        if (count.empty())
            fail(
                "the # in '{}' stands for the first number in the row's text, which has none; write the "
                "count",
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
    foe.name = capitalized(name.empty() && !parse_signed(foe.given) ? foe.given : name);
    if (key_for(foe.name).empty()) fail("'{}' names no foe; write it as in: 3 giant rat", shortened(whole));
    return foe;
}

}  // namespace

std::vector<Foe> foes_in(std::string_view cell, std::string_view text, std::string_view villain) {
    std::vector<Foe> foes;
    const std::string plain = masked(cell, villain);
    for (const std::string_view part : split(plain, ",;")) {
        if (part.empty() || part == "-") continue;
        foes.push_back(foe_in(cell.substr(static_cast<std::size_t>(part.data() - plain.data()), part.size()),
                              text, villain));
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
