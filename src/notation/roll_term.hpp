#pragma once

#include "notation/program.hpp"

namespace rpgtool {

/// The dice of one term, as they are thrown.
struct TermThrow {
    const Program& program;
    const DiceTerm& term;
    std::int64_t sides;
    Rng& rng;

    /// `dice` has a place for each die of the first wave. `rolled` counts the record's dice, for the limit.
    std::int64_t roll(std::vector<RolledDie>& dice, std::int64_t& rolled) const {
        if (term.modified) return roll_modified(dice, rolled);
        std::int64_t total = 0;
        std::size_t place = 0;
        const auto purpose = [&](Language language) { return purpose_of(place, language); };
        for (RolledDie& each : dice) {
            const std::int64_t shown = face(purpose);
            each = {shown, shown};
            total += shown;
            ++place;
        }
        return total;
    }

    /// `place` is the die's among those of its term.
    [[nodiscard]] RolledDie die(std::size_t place) const {
        const std::int64_t shown = face([&](Language language) { return purpose_of(place, language); });
        return {shown, shown};
    }

    [[nodiscard]] std::int64_t face(Words purpose) const {
        return term.kind == DieKind::plain ? rng.roll(static_cast<int>(sides), purpose) : odd_face(purpose);
    }

    [[nodiscard]] std::string purpose_of(std::size_t place, Language language) const;
    [[nodiscard]] std::int64_t odd_face(Words purpose) const;
    std::int64_t roll_modified(std::vector<RolledDie>& dice, std::int64_t& rolled) const;
};

/// Clamps, keeps and counts the dice of a term or the members of a group, and gives their total.
std::int64_t settle(const Program& program, const DiceTerm& term, std::vector<RolledDie>& dice);

}  // namespace rpgtool
