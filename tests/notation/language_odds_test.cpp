#include "notation/line_maker.hpp"
#include "notation/odds.hpp"
#include "notation/parse.hpp"
#include "notation/roll.hpp"
#include "walker.hpp"

namespace rpgtool {
namespace {

using Chances = std::map<std::string, Chance>;

std::string key_for(std::string_view kind, std::string_view value) {
    return formatted("{} {}", kind, value);
}

/// Each total or words, and each verdict, that can come up.
Chances chances_in(const ResultOdds& odds) {
    Chances chances;
    for (const auto& [total, chance] : odds.totals.outcomes)
        chances[key_for("total", std::to_string(total))] = chance;
    for (const auto& [words, chance] : odds.words) chances[key_for("words", words)] = chance;
    for (const auto& [winner, chance] : odds.winners) chances[key_for("winner", name_of(winner))] = chance;
    for (const auto& [outcome, chance] : odds.outcomes)
        chances[key_for("outcome", name_of(outcome))] = chance;
    std::erase_if(chances, [](const auto& each) { return each.second.probability == 0; });
    return chances;
}

std::vector<std::string> keys_of(const RolledLine& line, const RolledNode& result) {
    if (result.node->type == syntax::Type::words) return {key_for("words", line.words[result.total])};
    std::vector keys{key_for("total", std::to_string(result.total))};
    if (result.node->as<syntax::Contest>() != nullptr)
        keys.push_back(key_for("winner", name_of(winner_by(result.total))));
    if (result.node->as<syntax::PoolCall>() != nullptr)
        keys.push_back(key_for("outcome", name_of(line.pools[result.pool].roll.outcome)));
    return keys;
}

/// What the roller gives for a line's last result, over every way that the dice can fall.
struct Walked {
    explicit Walked(const Program& program) {
        constexpr double rarest = 1e-3;
        RolledLine line;
        const auto roll = [&](Rng& rng) {
            roll_notation(program, rng, line);
            return keys_of(line, line.root.parts.back());
        };
        Walker walker;
        try {
            for (const auto& [keys, chance] : walker.walk<Fraction>(roll, rarest)) {
                for (const std::string& key : keys) chances[key] += chance;
            }
        } catch (const InputError&) {
            fails = true;
        }
        lost = walker.lost;
    }

    std::map<std::string, Fraction> chances;
    double lost = 0;
    bool fails = false;
};

/// Those of the last result. Nothing if any result has a fault.
std::optional<Chances> odds_of(const Program& program, Precision precision) {
    Budget budget(steps_a_second / 50);
    Chances chances;
    try {
        for (const syntax::Statement& statement : program.statements()) {
            if (!statement.slot)
                chances = chances_in(result_odds(program, *statement.value, precision, budget));
        }
    } catch (const OverBudget&) {
        throw;
    } catch (const InputError&) {
        return std::nullopt;
    }
    return chances;
}

/// Whether the walk was whole, and so the fractions were compared.
bool check_against_walk(const Program& program) {
    Walked walked(program);
    if (!walked.fails && walked.lost > 0.2) return false;
    std::optional<Chances> floating = odds_of(program, Precision::floating);
    std::optional<Chances> exact = odds_of(program, Precision::exact);
    CHECK(floating.has_value() == exact.has_value());
    if (walked.fails || walked.lost == 0) CHECK(walked.fails == !exact);
    if (walked.fails || !floating || !exact) return false;

    for (const auto& [key, chance] : walked.chances) {
        INFO(key);
        CHECK((*floating)[key].probability > approximate(chance) - 1e-11);
        CHECK(near((*floating)[key].probability, (*exact)[key].probability, 1e-11));
        if (walked.lost == 0) CHECK((*exact)[key].fraction == chance_of(chance).fraction);
    }
    for (const auto& [key, chance] : *floating) {
        INFO(key);
        CHECK(chance.probability < approximate(walked.chances[key]) + walked.lost + 1e-11);
    }
    return walked.lost == 0;
}

/// A fraction that is given must not change when explosions are followed further.
void check_doubt(const Program& program) {
    const auto odds_at = [&](DepthFactor depth_factor) {
        Budget budget(steps_a_second / 50);
        return chances_in({{summarize(distribution_of<BigInt>(program, depth_factor, budget), budget)}});
    };
    const Chances usual = odds_at(1);
    Chances deeper = odds_at(2);
    for (const auto& [key, chance] : usual) {
        INFO(key);
        if (chance.fraction && deeper[key].fraction) CHECK(chance.fraction == deeper[key].fraction);
    }
}

TEST_CASE("a line's odds equal what rolling every way gives, as fractions", "[notation]") {
    Picker pick("lines");
    LineMaker maker(pick);
    int compared_exactly = 0;
    constexpr int rounds = 2000;
    for (int round = 0; round < rounds; ++round) {
        const std::string text = maker.line();
        INFO(text);
        try {
            const Program program = parse_line(text);
            compared_exactly += check_against_walk(program) ? 1 : 0;
            const bool is_number = program.statements().back().value->type != syntax::Type::words;
            if (is_number && mentions(text, "!") && odds_of(program, Precision::floating))
                check_doubt(program);
        } catch (const OverBudget&) {
            continue;
        } catch (const InputError& error) {
            // Numbers that are known beforehand can be at fault, but the grammar is never.
            INFO(error.what());
            const auto is_told = [&](std::string_view fault) { return mentions(error.what(), fault); };
            CHECK(std::ranges::any_of(spelled("negative", "by zero", "never end", "there is no d",
                                              "divide last", "counts the dice"),
                                      is_told));
        }
    }
    CHECK(compared_exactly > rounds / 2);
}

}  // namespace

}  // namespace rpgtool
