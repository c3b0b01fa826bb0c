#include "notation/check.hpp"

#include "text/strings.hpp"

namespace rpgtool {

void check_dice(const Program& program, const syntax::Dice& dice) {
    const std::int64_t count = dice.count->constant().value_or(0);
    const std::optional<std::int64_t> sides = dice.sides->constant();
    const auto fault = sides ? dice.term.fault(count, *sides) : DiceTerm{}.fault(count, 1);
    if (fault) program.fail_at(dice.term.begin, *fault);
}

std::optional<std::string> idle_count(const Program& program, const syntax::Dice& dice) {
    const DiceTerm& term = dice.term;
    const std::optional<std::int64_t> sides = dice.sides->constant();
    if (!sides || !term.success || term.explosion == Explosion::compound) return std::nullopt;

    const Ranges runs = term.face_runs(*sides);
    const auto matching =
        std::ranges::count_if(runs, [&](Range run) { return term.success->holds(term.clamped(run.low)); });
    if (matching > 0 && matching < std::ssize(runs)) return std::nullopt;

    constexpr std::string_view comparison_starts = "<>=\xE2";  // The last starts ≤ and ≥.
    const std::string_view written = program.text_of(term);
    const std::string_view uncounted = trimmed(written.substr(0, written.find_first_of(comparison_starts)));
    return formatted("{} counts dice, and {} face matches; to test the total, write ({}){}{}", written,
                     matching == 0 ? "no" : "every", uncounted, name_of(term.success->comparison),
                     term.success->number);
}

}  // namespace rpgtool
