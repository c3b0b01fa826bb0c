#include "table/ranges.hpp"

#include <algorithm>
#include <array>

#include "text/format.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

/// Takes one of `words`, with any spaces before it.
bool take_any(std::string_view& text, std::initializer_list<std::string_view> words) {
    std::string_view rest = text.substr(std::min(text.find_first_not_of(' '), text.size()));
    if (std::ranges::none_of(words, [&](std::string_view word) { return consume(rest, word); })) return false;
    text = rest;
    return true;
}

bool take_dash(std::string_view& text) {
    std::string_view rest = text;
    take_any(rest, {""});
    if (rest.empty() || !is_dash(take_character(rest))) return false;
    text = rest;
    return true;
}

std::optional<std::int64_t> take_number(std::string_view& text) {
    constexpr std::size_t most_digits = 15;
    std::string_view rest = text;
    take_any(rest, {""});
    const bool negative = consume(rest, "-") || consume(rest, "−");
    const std::size_t digits = digits_at(rest);
    if (digits == 0 || digits > most_digits) return std::nullopt;
    const std::int64_t number = parse_number<std::int64_t>(rest.substr(0, digits)).value_or(0);
    text = rest.substr(digits);
    consume(text, "%");
    return negative ? -number : number;
}

/// The zeros of a die stand for its top: 9-0, 97-00.
std::int64_t top_for_zeros(std::int64_t low, bool several_zeros) {
    if (low < 10 && !several_zeros) return 10;
    return low < 100 ? 100 : 1000;
}

std::optional<Range> take_range(std::string_view& text) {
    const bool at_most = take_any(text, {"<=", "≤"});
    const bool at_least = !at_most && take_any(text, {">=", "≥"});
    const bool under = take_any(text, {"<"});
    const bool over = take_any(text, {">"});
    const auto low = take_number(text);
    if (!low) return std::nullopt;
    if (under || over) return under ? Range{-Range::open, *low - 1} : Range{*low + 1, Range::open};
    if (text == "-") {
        text.remove_prefix(1);
        return Range{-Range::open, *low};
    }
    if (at_least || consume(text, "+") || take_any(text, {"or more", "or higher", "ou mais"})) {
        return Range{*low, Range::open};
    }
    if (at_most || take_any(text, {"or less", "or lower", "ou menos"})) return Range{-Range::open, *low};
    std::string_view rest = text;
    if (!take_any(rest, {"--", "..", "to ", "a ", "até "}) && !take_dash(rest)) return Range{*low, *low};
    const bool has_several_zeros = trimmed(rest).starts_with("00");
    auto high = take_number(rest);
    if (high == 0 && *low > 0) high = top_for_zeros(*low, has_several_zeros);
    if (!high || *high < *low || (!rest.empty() && is_letter(rest.front()))) return Range{*low, *low};
    text = rest;
    return Range{*low, *high};
}

}  // namespace

std::optional<Ranges> take_ranges(std::string_view& text) {
    Ranges ranges;
    for (std::string_view rest = text; const auto range = take_range(rest);) {
        if (!ranges.empty() && range->low <= ranges.back().high && range->low != 0) break;
        ranges.push_back(*range);
        text = rest;
        if (!take_any(rest, {",", "ou ", "or ", "&"})) break;
    }
    return ranges.empty() ? std::nullopt : std::optional(ranges);
}

std::optional<Ranges> parse_ranges(std::string_view cell) {
    consume(cell, "'");  // The apostrophe stops a spreadsheet from making a date.
    if (cell.ends_with(",0") || cell.ends_with(",00")) cell = cell.substr(0, cell.rfind(','));
    std::optional<Ranges> ranges = take_ranges(cell);
    take_any(cell, {".00", ".0", ".", ")", ":"});
    return trimmed(cell).empty() ? ranges : std::nullopt;
}

bool looks_like_date(std::string_view cell) {
    constexpr std::array<std::string_view, 23> months{"jan", "feb", "fev", "mar", "apr", "abr", "may", "mai",
                                                      "jun", "jul", "aug", "ago", "sep", "set", "oct", "out",
                                                      "okt", "nov", "dec", "dez", "dic", "ene", "mrz"};
    if (std::ranges::none_of(cell.substr(0, 32), is_digit)) return false;
    const std::vector<std::string> parts = words_of(folded(cell.substr(0, 32)), "-/.:, ");
    const auto numbers =
        std::ranges::count_if(parts, [](const std::string& part) { return digits_at(part) == part.size(); });
    const auto named = std::ranges::count_if(
        parts, [&](const std::string& part) { return std::ranges::count(months, part) > 0; });
    if (numbers + named != std::ssize(parts) || numbers == 0 || is_range(cell)) return false;
    return named == 1 || numbers >= 3 || (numbers == 2 && cell.find('/') != npos);
}

std::string range_text(Range range) {
    const bool is_span = range.low > -Range::open && range.high < Range::open && range.size() > 1;
    return is_span && range.low >= 0 ? formatted("{}-{}", range.low, range.high) : range_in_words(range);
}

std::string range_in_words(Range range) {
    if (range.high == Range::open) return formatted("{}+", range.low);
    if (range.low == -Range::open) return formatted("≤{}", range.high);
    return range.size() == 1 ? std::to_string(range.low) : formatted("{} to {}", range.low, range.high);
}

std::optional<std::int64_t> single_number_in(std::string_view cell) {
    const Ranges ranges = parse_ranges(cell).value_or(Ranges{});
    if (ranges.size() != 1 || ranges[0].low != ranges[0].high) return std::nullopt;
    return ranges[0].low;
}

}  // namespace rpgtool
