#include "notation/odds.hpp"
#include "notation/parse.hpp"
#include "notation/roll.hpp"

// Expression, the library's interface to the dice language.

namespace rpgtool {

Expression::Expression(std::string_view text) : program_(std::make_shared<Program>(parse_notation(text))) {}

Roll Expression::roll(Rng& rng) const {
    RolledLine rolled;
    roll_notation(*program_, rng, rolled);
    Roll result{rolled.total(), {}};
    for_each_rolled<syntax::DiceNode>(rolled.root, [&](const RolledNode& term) {
        result.terms.push_back({term.total, term.dice});
    });
    return result;
}

Odds Expression::odds(Precision precision) const {
    Budget budget;
    return notation_odds(*program_, precision, budget);
}

}  // namespace rpgtool
