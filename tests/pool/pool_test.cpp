#include "pool/edition.hpp"
#include "testing.hpp"
#include "walker.hpp"

namespace rpgtool {
namespace {

TEST_CASE("pools have their published chances", "[pool]") {
    using enum PoolOutcome;
    using enum PoolDetail;
    for (const Precision precision : {Precision::floating, Precision::exact}) {
        const auto check_outcomes = [&](const Pool& pool, std::array<double, 3> chances) {
            for (const auto& [outcome, chance] : pool_odds(pool, precision).outcomes) {
                CHECK(near(chance.probability, chances.at(static_cast<std::size_t>(outcome))));
                CHECK(chance.fraction.has_value() == (precision == Precision::exact));
            }
        };
        check_outcomes({.dice = 5, .difficulty = 8}, {0.64908, 0.22356, 0.12736});
        check_outcomes({.dice = 5, .difficulty = 8, .explode = true},
                       {0.6520809674, 0.2184916126, 0.12942742});
        check_outcomes({.dice = 3, .difficulty = 1}, {0.999, 0.001, 0});

        CHECK(near(pool_odds({5, RuleSet::v20}, precision).details[botch].probability, 0.02101));
        PoolOdds exalted = pool_odds({5, RuleSet::exalted, 3}, precision);
        CHECK(near(exalted.outcomes[success].probability, 0.46864));
        CHECK(near(exalted.details[botch].probability, 0.04651));
        PoolOdds v5 = pool_odds({.dice = 5, .rules = RuleSet::v5, .difficulty = 3, .hunger = 2}, precision);
        CHECK(near(v5.details[critical].probability, 0.02268));
        CHECK(near(v5.details[messy_critical].probability, 0.05878));
        CHECK(near(v5.details[bestial_failure].probability, 0.12590));
        CHECK(near(v5.details[total_failure].probability, 0.02));
    }
}

TEST_CASE("seeded pools follow the published chances", "[pool]") {
    constexpr int tries = 50'000;
    SeededRng rng("pool");
    std::map<PoolOutcome, int> counts;
    for (int i = 0; i < tries; ++i) {
        ++counts[roll_pool({.dice = 5, .difficulty = 8, .explode = true}, rng).outcome];
    }
    CHECK(plausible(counts[PoolOutcome::success], tries, 0.6520809674));
    CHECK(plausible(counts[PoolOutcome::critical_failure], tries, 0.12942742));
}

Pool random_pool(Picker& pick) {
    Pool pool{pick.between(1, 3), static_cast<RuleSet>(pick.between(0, 5))};
    for (const PoolOption option : row_of(pool.rules).options) {
        if (pick.one_in(2)) continue;
        switch (option) {
            case PoolOption::difficulty:
                pool.difficulty = pick.between(1, pool.rules >= RuleSet::v5 ? 4 : 10);
                break;
            case PoolOption::explode: pool.explode = true; break;
            case PoolOption::specialty: pool.specialty = true; break;
            case PoolOption::willpower: pool.willpower = true; break;
            case PoolOption::no_cancel: pool.no_cancel = true; break;
            case PoolOption::rote: pool.rote = true; break;
            case PoolOption::again: pool.again = pick.between(8, 11); break;
            case PoolOption::doubles: pool.doubles = pick.between(7, 11); break;
            case PoolOption::hunger: pool.hunger = pick.between(0, 4); break;
        }
    }
    if (pool.rules == RuleSet::chronicles) pool.dice -= pool.willpower ? 4 : 1;
    if (pool.rules == RuleSet::v5 && !pool.willpower) ++pool.dice;
    return pool;
}

TEST_CASE("a pool's odds equal those from walking every way its dice can fall", "[pool]") {
    Picker pick("pools");
    for (int round = 0; round < 150; ++round) {
        const Pool pool = random_pool(pick);
        INFO("round " << round << ", " << name_of(pool.rules) << ' ' << pool.dice);
        Walker walker;
        std::map<std::int64_t, double> totals;
        std::map<PoolOutcome, double> outcomes;
        std::map<std::optional<PoolDetail>, double> details;
        const auto verdict = [&](Rng& rng) {
            const PoolRoll roll = roll_pool(pool, rng);
            return std::tuple(roll.total, roll.outcome, roll.detail);
        };
        for (const auto& [result, chance] : walker.walk(verdict, 5e-7)) {
            totals[std::get<0>(result)] += chance;
            outcomes[std::get<1>(result)] += chance;
            details[std::get<2>(result)] += chance;
        }
        REQUIRE(walker.lost < 0.1);
        const auto agrees = [&](double walked, const Chance& chance) {
            return chance.probability > walked - 1e-11 && chance.probability < walked + walker.lost + 1e-11;
        };
        for (const Precision precision : {Precision::floating, Precision::exact}) {
            const PoolOdds odds = pool_odds(pool, precision);
            double listed = odds.totals.tail;
            for (const auto& [total, chance] : odds.totals.outcomes) {
                CHECK(agrees(totals[total], chance));
                listed += chance.probability;
            }
            CHECK(near(listed, 1));
            for (const auto& [outcome, chance] : odds.outcomes) CHECK(agrees(outcomes[outcome], chance));
            for (const auto& [detail, chance] : odds.details) CHECK(agrees(details[detail], chance));
        }
    }
}

TEST_CASE("Willpower in V5 rolls three failed dice again, and no hunger die", "[pool]") {
    const Pool pool{.dice = 6, .rules = RuleSet::v5, .willpower = true, .hunger = 1};
    TypedRng four_fail("2 10 3 4 5 1  6 10 1");
    const PoolRoll roll = roll_pool(pool, four_fail);
    CHECK(roll.waves == std::vector<std::vector<int>>{{2, 10, 3, 4, 5, 1}, {6, 10, 1}});
    CHECK(roll.total == 5);
    CHECK(roll.detail == PoolDetail::critical);

    TypedRng only_hunger_fails("6 7 8 9 6 2");
    CHECK(roll_pool(pool, only_hunger_fails).waves.size() == 1);

    // No success takes five failed dice, and three that fail again: 1 in 2 to the 8th.
    const PoolOdds odds = pool_odds({.dice = 5, .rules = RuleSet::v5, .willpower = true}, Precision::exact);
    CHECK(odds.totals.outcomes.front().chance.fraction == "1/256");
}

TEST_CASE("each edition's finer points", "[pool]") {
    const auto roll = [](const Pool& pool, const char* faces) {
        TypedRng rng(faces);
        PoolRoll result = roll_pool(pool, rng);
        CHECK(rng.unused().empty());
        return result;
    };
    CHECK(roll({.dice = 1, .rules = RuleSet::revised, .specialty = true}, "10 1").total == 1);
    CHECK(roll({.dice = 3, .rules = RuleSet::revised, .willpower = true}, "1 1 7").total == 1);
    CHECK(roll({.dice = 1, .rules = RuleSet::v20, .no_cancel = true}, "1").outcome == PoolOutcome::failure);
    CHECK(roll({.dice = 0, .rules = RuleSet::chronicles}, "10").total == 1);
    CHECK(roll({.dice = 0, .rules = RuleSet::chronicles, .rote = true}, "1").detail ==
          PoolDetail::dramatic_failure);
    CHECK(roll({.dice = 0, .rules = RuleSet::chronicles, .rote = true}, "9 10").total == 1);
    CHECK(roll({.dice = 2, .rules = RuleSet::chronicles, .willpower = true}, "8 8 8 9 9").detail ==
          PoolDetail::exceptional);
    CHECK(roll({.dice = -1, .rules = RuleSet::v5}, "7").total == 1);
    CHECK(roll({.dice = 5, .rules = RuleSet::v5}, "10 10 10 10 10").total == 9);
    CHECK(roll({.dice = 1, .rules = RuleSet::v5, .hunger = 3}, "1").detail == PoolDetail::bestial_failure);
    CHECK(roll({.dice = 3, .rules = RuleSet::exalted, .doubles = 8}, "7 8 10").total == 5);
}

}  // namespace
}  // namespace rpgtool
