#pragma once

#include "notation/dialect/amount.hpp"
#include "notation/dialect/rules.hpp"

// Another tool's dice and their modifiers, and how we write them.

namespace rpgtool::dialect {

struct Modifier {
    Effect effect = Effect::none;
    /// For one that keeps, drops or clamps, just its number. None for an explosion on the top face.
    std::optional<Condition> condition;
    std::int64_t times = without_end;      ///< For each die.
    std::int64_t most_dice = without_end;  ///< In all.
};

inline bool rolls_more(const Modifier& modifier) {
    return modifier.effect <= Effect::penetrate;
}

using Modifiers = std::vector<Modifier>;

struct Term {
    std::string count;  ///< Empty if none is written.
    std::string die;    ///< Such as "d6".
    std::int64_t lowest_face = 1;
    std::optional<std::int64_t> highest_face;  ///< None if that is rolled.
    Modifiers modifiers = {};
};

[[noreturn]] void refuse_combination();

/// Throws Error if we cannot say it.
Spelling spelling_of(Term term, const Rules& rules);
Spelling spelling_of_group(const std::vector<std::string>& items, const Modifiers& modifiers);

}  // namespace rpgtool::dialect
