#include "attrs/method.hpp"
#include "rng/limits.hpp"

// One die picks among all the valid characters.

namespace rpgtool {
namespace {

std::optional<Message> uniform_fault(const AttributeSystem& system) {
    const BigInt rows = std::min(valid_count(system), to_big_int(max_sides + 1));
    return sides_fault(to_int64(rows), phrase("narrow the range"));
}

/// Finds the row by counting those before it, since the table can be far too long to list.
Scores row_of_table(const AttributeSystem& system, BigInt row) {
    Scores scores;
    std::int64_t so_far = 0;
    for (std::int64_t after = std::ssize(system.names) - 1; after >= 0; --after) {
        const BigInt all = ways_up_to(system, after, system.total - so_far - system.min);
        const auto rows_up_to = [&](std::int64_t score) -> BigInt {
            return all - ways_up_to(system, after, system.total - so_far - score - 1);
        };
        Range range = reachable(system, scores.size(), so_far);
        while (range.low < range.high) {
            const std::int64_t middle = std::midpoint(range.low, range.high);
            range = rows_up_to(middle) >= row ? Range{range.low, middle} : Range{middle + 1, range.high};
        }
        row -= rows_up_to(range.low - 1);
        scores.push_back(range.low);
        so_far += range.low;
    }
    return scores;
}

Scores roll_uniform(const AttributeSystem& system, Rng& rng) {
    const int row =
        rng.roll(static_cast<int>(to_int64(valid_count(system))), phrase("which row of the full table"));
    Scores scores = row_of_table(system, row);
    rng.note(say("row {} of the full table: {}", row, [&](Language) { return joined(scores); }));
    return scores;
}

template <class Number>
ScoreChances<Number> uniform_chances(const AttributeSystem& system, Budget& budget) {
    ScoreChances<Number> weights;
    for_each_valid(system, short_chance<Number>, budget, [&](const Scores& scores) { weights[scores] = 1; });
    return normalized(std::move(weights));
}

}  // namespace

extern const MethodRules uniform_method{Method::uniform,         "uniform",
                                        uniform_fault,           roll_uniform,
                                        uniform_chances<double>, uniform_chances<Fraction>};

}  // namespace rpgtool
