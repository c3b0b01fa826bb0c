#pragma once

#include "notation/program.hpp"
#include "odds/joint.hpp"
#include "odds/summary.hpp"

// The odds of a line, as they are shown.

namespace rpgtool {

enum class Winner { first, tie, second };

inline std::span<const Named<Winner>> rows_for(Winner) {
    static constexpr auto rows = std::to_array<Named<Winner>>({
        {Winner::first, "first", phrase("the first wins")},
        {Winner::tie, "tie", phrase("a tie")},
        {Winner::second, "second", phrase("the second wins")},
    });
    return rows;
}

inline Winner winner_by(std::int64_t margin) {
    if (margin == 0) return Winner::tie;
    return margin > 0 ? Winner::first : Winner::second;
}

struct WordsChance {
    std::string words;
    Chance chance;
};

/// Has either `totals` or `words`. Only a pool has outcomes and details.
struct ResultOdds : PoolOdds {
    std::vector<WordsChance> words;    ///< In the order first written.
    std::map<Winner, Chance> winners;  ///< Only for a contest.
};

ResultOdds result_odds(const Program& program, const syntax::Node& result, Precision precision,
                       Budget& budget);

/// The chances of the amounts of an action's changes, a column each; or of any other line's results. Words
/// have their numbers in `words`.
template <class Weight>
Joint<Weight> joint_odds(const Program& program, StringTable& words, Budget& budget);

// These two are for a line whose one result is a number.

template <class Weight>
Distribution<Weight> distribution_of(const Program& program, DepthFactor depth_factor, Budget& budget);
Odds notation_odds(const Program& program, Precision precision, Budget& budget);

}  // namespace rpgtool
