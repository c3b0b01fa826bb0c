#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "rpgtool/odds/odds.hpp"
#include "rpgtool/rng/rng.hpp"

namespace rpgtool {

struct RolledDie {
    std::int64_t face = 0;   ///< As read: -1 to 1 on a Fate die, 11 to 66 on a d66.
    std::int64_t value = 0;  ///< After compounding, penetrating and clamping.
    bool rerolled = false;
    bool exploded = false;
    bool added = false;  ///< Into the die whose compounding explosion earned it.
    bool dropped = false;
    bool success = false;
    bool failure = false;
};

struct RolledTerm {
    std::int64_t total = 0;
    std::vector<RolledDie> dice;  ///< In the order rolled.
};

struct Roll {
    std::int64_t total = 0;
    std::vector<RolledTerm> terms;  ///< One for each dice term, in the order rolled.
};

struct Program;

/// Dice notation that comes to one number, such as "4d6kh3+1" or "r = d20; if r = 20 then 2d6 else d6"; see
/// docs/dice.md. Every member throws InputError on bad input.
class Expression {
public:
    explicit Expression(std::string_view text);

    [[nodiscard]] Roll roll(Rng& rng) const;
    [[nodiscard]] Odds odds(Precision precision = Precision::floating) const;

private:
    std::shared_ptr<const Program> program_;
};

}  // namespace rpgtool
