#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "odds/range.hpp"

// Which die a table is rolled with, from its words or from its numbers.

namespace rpgtool {

/// A die named in a heading or header, and the words around it.
struct NamedDie {
    std::string die;
    std::string rest;
};
std::optional<NamedDie> find_die(std::string_view text);
/// The same, but a heading such as "T4" or "K6" is a label, and not a Swedish or Polish die.
std::optional<NamedDie> find_die_in_title(std::string_view title);

/// The die whose results run as these ranges do: 2 to 12 is 2d6.
std::optional<std::string> die_for(const Ranges& ranges);
/// The notation for some ordinary dice, which for 66 sides is not "d66".
std::string plain_die(std::int64_t count, std::int64_t sides);

/// A word that starts as dice do and is not notation, such as "1d6x".
std::optional<std::string_view> find_unreadable_die(std::string_view text);

/// Two dice that are read one after the other, as a d66 is: 3 on a d4 and then 5 on a d6 is 35.
class TwoDice {
public:
    static constexpr std::size_t most_rows = 10'000;

    /// None unless the results of each lie within 1 to 100.
    static std::optional<TwoDice> of(const std::string& first, const std::string& second);

    [[nodiscard]] std::string notation() const;
    /// The ranges for a cell under each die. If either cell does not fit its die, it returns text that is not
    /// a range.
    [[nodiscard]] std::string numbers(const std::string& first_cell, const std::string& second_cell) const;

private:
    struct Die {
        std::string notation;
        Range faces;

        [[nodiscard]] Ranges faces_in(const std::string& cell) const;
    };

    TwoDice(Die first, Die second) : first_(std::move(first)), second_(std::move(second)) {}
    [[nodiscard]] std::int64_t base() const;

    Die first_;
    Die second_;
};

}  // namespace rpgtool
