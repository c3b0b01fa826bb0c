#include "notation/parse.hpp"
#include "table/die.hpp"
#include "table/ranges.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

/// The length of "2d6" or "k20" at the start of the text, or 0. It keeps words such as "T3" from the parser.
std::size_t bare_die_length(std::string_view text) {
    constexpr auto usual_sides = spelled("4", "6", "8", "10", "12", "20", "66", "100", "%");
    const std::size_t count_length = digits_at(text);
    if (count_length + 1 >= text.size()) return 0;
    const char letter = lower(text[count_length]);
    const std::string_view sides =
        text.substr(count_length + 1, std::max<std::size_t>(1, digits_at(text, count_length + 1)));

    const bool usual =
        std::string_view("dkwt").find(letter) != npos && std::ranges::count(usual_sides, sides) > 0;
    const bool needs_count = sides == "1" || sides == "F";
    const bool unusual = letter == 'd' && (needs_count ? count_length > 0 : parse_number<int>(sides) > 1);
    return usual || unusual ? count_length + 1 + sides.size() : 0;
}

/// True for "4d6 kh3" and "d6*10". "d6/d8" offers a choice, and "d6 > 3" is a remark.
bool is_all_one_roll(std::string_view text) {
    const bool has_other_meaning = std::ranges::any_of(
        spelled("/", "#", " <", " >", " ="), [&](std::string_view sign) { return text.find(sign) != npos; });
    if (has_other_meaning || !is_terms_and_arithmetic(text)) return false;
    try {
        return parse_notation(text).has_dice;
    } catch (const Error&) {
        return false;
    }
}

/// The length of the dice that start at `at`, or 0.
std::size_t die_length(std::string_view text, std::size_t at) {
    if (bare_die_length(text.substr(at)) == 0) return 0;
    text = text.substr(0, text.find("!!!", at));  // Three are punctuation, not exploding dice.
    const std::size_t length = leading_dice(text.substr(at));
    const bool may_go_on = at == 0 && length < text.size();
    return may_go_on && is_all_one_roll(text) ? text.size() : length;
}

/// The text without its die, and without the brackets and punctuation that set that apart.
std::string words_around(std::string_view text, std::size_t at, std::size_t length) {
    // "(1d6 an hour)" goes whole.
    const std::size_t close = text.find(')', at);
    const bool bracketed = at > 0 && text[at - 1] == '(' && close != npos;
    std::string rest = formatted("{}{}", text.substr(0, at), text.substr(bracketed ? close : at + length));
    for (const std::string_view leftover : {"()", "[]"}) rest = replaced(rest, leftover, "");
    for (const std::string_view dash : {"–", "—"}) rest = replaced(rest, dash, "-");
    rest = joined(words_of(rest), " ");
    rest.erase(0, rest.find_first_not_of(" -:,."));
    rest.erase(rest.find_last_not_of(" -:,") + 1);
    return rest;
}

bool starts_a_word(std::string_view text, std::size_t at) {
    return at == 0 || !is_word_part(text[at - 1]);
}

bool reads_as_d6_digits(std::int64_t number) {
    return std::to_string(number).find_first_not_of("123456") == npos;
}

}  // namespace

std::optional<NamedDie> find_die(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t length = starts_a_word(text, at) ? die_length(text, at) : 0;
        if (length > 0) return NamedDie{std::string(text.substr(at, length)), words_around(text, at, length)};
    }
    return std::nullopt;
}

std::optional<std::string_view> find_unreadable_die(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!starts_a_word(text, at) || bare_die_length(text.substr(at)) == 0) continue;
        if (die_length(text, at) > 0) break;
        return text.substr(at, text.find(' ', at) - at);
    }
    return std::nullopt;
}

std::optional<NamedDie> find_die_in_title(std::string_view title) {
    std::optional<NamedDie> named = find_die(title);
    const bool label =
        named && named->rest.empty() && is_letter(named->die[0]) && lower(named->die[0]) != 'd';
    return label ? std::nullopt : named;
}

std::optional<std::string> die_for(const Ranges& ranges) {
    std::vector<std::int64_t> ends;
    for (const Range range : ranges) {
        if (range.low != -Range::open) ends.push_back(range.low);
        if (range.high != Range::open) ends.push_back(range.high);
    }
    if (ends.empty()) return std::nullopt;
    auto [low, high] = std::ranges::minmax(ends);
    // "2 or less" starts a table of 2d6 if it ends on 12, and otherwise stands for the low end of one die.
    const bool open_below =
        std::ranges::any_of(ranges, [](Range range) { return range.low == -Range::open; });
    if (open_below && (low > 3 || high != 6 * low)) low = std::min<std::int64_t>(low, 1);
    if (std::ranges::all_of(ends, reads_as_d6_digits) && high == 6 * low && (low == 11 || low == 111)) {
        return formatted("d{}", high);
    }
    if (low == 0 && (high == 9 || high == 99)) ++high;
    const std::int64_t count = std::max<std::int64_t>(low, 1);
    if (std::ranges::any_of(ranges, [](Range range) { return range.high == Range::open; })) {
        for (const int sides : {4, 6, 8, 10, 12, 20, 100}) {
            if (count * sides < high) continue;
            high = count * sides;
            break;
        }
    }
    constexpr std::int64_t most_dice = 100;
    if (high < 1 || high % count != 0 || (count > 1 && high == count) || count > most_dice)
        return std::nullopt;
    return plain_die(count, high / count);
}

std::string plain_die(std::int64_t count, std::int64_t sides) {
    const std::string die = sides == 66 || sides == 666 ? formatted("d({})", sides) : formatted("d{}", sides);
    return count == 1 ? die : std::to_string(count) + die;
}

std::optional<TwoDice> TwoDice::of(const std::string& first, const std::string& second) {
    const auto die_of = [](const std::string& notation) -> std::optional<Die> {
        const std::optional<Ranges> results = results_if_any(notation);
        if (!results || results->front().low < 1 || results->back().high > 100) return std::nullopt;
        const bool is_plain = parse_notation(notation).plain_dice().has_value();
        return Die{is_plain ? notation : "(" + notation + ")", {results->front().low, results->back().high}};
    };
    const std::optional<Die> first_die = die_of(first);
    const std::optional<Die> second_die = die_of(second);
    if (!first_die || !second_die) return std::nullopt;
    return TwoDice(*first_die, *second_die);
}

std::int64_t TwoDice::base() const {
    std::int64_t power = 10;
    while (power <= second_.faces.high) power *= 10;
    return power;
}

std::string TwoDice::notation() const {
    const auto is_d6 = [](const Die& die) {
        return folded(die.notation) == "d6" || folded(die.notation) == "1d6";
    };
    if (is_d6(first_) && is_d6(second_)) return "d66";
    return formatted("{}*{}+{}", first_.notation, base(), second_.notation);
}

Ranges TwoDice::Die::faces_in(const std::string& cell) const {
    Ranges ranges = parse_ranges(cell).value_or(Ranges{});
    for (Range& range : ranges) {
        if (range.high == 0 && faces.high % 10 == 0) range = {faces.high, faces.high};
        if (range.low == -Range::open) range.low = faces.low;
        if (range.high == Range::open) range.high = faces.high;
        if (!faces.holds(range.low) || !faces.holds(range.high)) return {};
    }
    return ranges;
}

std::string TwoDice::numbers(const std::string& first_cell, const std::string& second_cell) const {
    const Ranges seconds = second_.faces_in(second_cell);
    std::vector<std::string> all;
    for (const Range firsts : first_.faces_in(first_cell)) {
        for (std::int64_t start = firsts.low * base(); start <= firsts.high * base(); start += base()) {
            for (const Range second : seconds)
                all.push_back(range_text({start + second.low, start + second.high}));
        }
    }
    if (!all.empty()) return joined(all);
    return formatted("{} on {}, then {} on {}", first_cell, first_.notation, second_cell, second_.notation);
}

}  // namespace rpgtool
