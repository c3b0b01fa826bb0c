#pragma once

#include <optional>
#include <string>

#include "odds/range.hpp"

namespace rpgtool {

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

    [[nodiscard]] std::int64_t base() const;

    Die first_;
    Die second_;
};

}  // namespace rpgtool
