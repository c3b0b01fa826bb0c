#pragma once

#include "notation/program.hpp"

namespace rpgtool {

/// The dice of one term, as they are thrown.
struct Throw {
    const Program& program;
    const DiceTerm& term;
    std::int64_t sides;
    Rng& rng;

    /// `dice` has a place for each die of the first wave. `rolled` counts the record's dice, for the limit.
    std::int64_t roll(std::vector<RolledDie>& dice, std::int64_t& rolled) const {
        if (term.modified) return roll_modified(dice, rolled);
        std::int64_t total = 0;
        std::size_t place = 0;
        for (RolledDie& each : dice) {
            each = die(place++);
            total += each.value;
        }
        return total;
    }

    /// `place` is the die's among those of its term.
    [[nodiscard]] RolledDie die(std::size_t place) const {
        const auto purpose = [this, place](Language language) {
            const Phrase words = term.kind == DieKind::listed ? phrase("{}, die {}, by its place in the list")
                                                              : phrase("{}, die {}");
            return say(words, program.text_of(term), place + 1)(language);
        };
        const std::int64_t face =
            term.kind == DieKind::plain ? rng.roll(static_cast<int>(sides), purpose) : odd_face(purpose);
        return {face, face};
    }

    [[nodiscard]] std::int64_t odd_face(Words purpose) const;
    std::int64_t roll_modified(std::vector<RolledDie>& dice, std::int64_t& rolled) const;
};

/// Clamps, keeps and counts the dice of a term or the members of a group, and gives their total.
std::int64_t settle(const Program& program, const DiceTerm& term, std::vector<RolledDie>& dice);

}  // namespace rpgtool
