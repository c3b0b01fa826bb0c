#include <cmath>

#include "odds/explode.hpp"
#include "odds/summary.hpp"
#include "pool/rules.hpp"

namespace rpgtool {
namespace {

/// Chances by verdict, gathered from weights out of `total`.
template <class Weight>
struct Verdicts {
    Weight total{};
    std::map<PoolOutcome, Weight> outcomes;
    std::map<PoolDetail, Weight> details;

    void add(const Verdict& verdict, const Weight& weight) {
        total += weight;
        outcomes[verdict.outcome] += weight;
        if (verdict.detail) details[*verdict.detail] += weight;
    }
};

template <class Weight>
PoolOdds odds_of(const Pool& pool, const Distribution<Weight>& totals, Verdicts<Weight> verdicts, bool sure,
                 Budget& budget) {
    const auto chance = [&](const Weight& weight) {
        return sure ? chance_of(ratio(weight, verdicts.total))
                    : chance_of(approximate(weight, verdicts.total));
    };
    PoolOdds odds{summarize(totals, budget), {}, {}};
    for (const PoolOutcome outcome : all_values<PoolOutcome>()) {
        odds.outcomes[outcome] = chance(verdicts.outcomes[outcome]);
    }
    for (const PoolDetail detail : rules_of(pool.rules).details) {
        odds.details[detail] = chance(verdicts.details[detail]);
    }
    return odds;
}

// In most rule sets each die adds to a sum on its own.

/// The ways in a hundred that a die ends on `face`, a rote reroll included.
int ways_to_show(const Reading& reading, int face, std::size_t wave) {
    int ways = reading.rerolls(face, wave) ? 0 : 10;
    for (int first = 1; first <= 10; ++first) ways += reading.rerolls(first, wave) ? 1 : 0;
    return ways;
}

template <class Weight>
SplitDie<Weight> die_of(const Reading& reading, std::size_t wave) {
    std::vector<typename Distribution<Weight>::Entry> stops;
    std::vector<typename Distribution<Weight>::Entry> explodes;
    for (int face = 1; face <= 10; ++face) {
        const int net = reading.successes(face) - (reading.cancels(face, wave) ? 1 : 0);
        (face >= reading.again ? explodes : stops)
            .push_back({net, number<Weight>(ways_to_show(reading, face, wave))});
    }
    return {Distribution<Weight>::tally(stops), Distribution<Weight>::tally(explodes)};
}

template <class Weight>
Distribution<Weight> net_successes(const Reading& reading, Thoroughness thoroughness, Budget& budget) {
    const double chance = (Pool::none - reading.again) / 10.0;
    const auto depth =
        static_cast<std::int64_t>(explosion_depth(chance, static_cast<double>(reading.dice))) * thoroughness;
    return exploded(die_of<Weight>(reading, 0), die_of<Weight>(reading, 1), depth, budget)
        .times(reading.dice, budget);
}

/// The chance that no die succeeds and a 1 shows.
template <class Weight>
Ratio<Weight> only_ones_chance(const Reading& reading) {
    int failing = 0;
    for (int face = 1; face < reading.target; ++face) failing += ways_to_show(reading, face, 0);
    const int blank = std::max(0, failing - ways_to_show(reading, 1, 0));
    const Whole ways = raised(failing, reading.dice) - raised(blank, reading.dice);
    if constexpr (is_exact<Weight>) {
        return ratio(ways, raised(100, reading.dice));
    } else {
        return approximate(ways, raised(100, reading.dice));
    }
}

template <class Weight>
PoolOdds summed_odds(const Pool& pool, const Reading& reading, const Distribution<Weight>& nets,
                     Budget& budget) {
    const auto judge = [&](Tally tally) { return rules_of(pool.rules).judge(pool, reading, tally); };
    const auto total_of = [&](std::int64_t net) { return judge({.net = net}).total; };
    Verdicts<Weight> verdicts;
    for (const auto& [net, weight] : nets.entries) verdicts.add(judge({.net = net}), weight);

    // A botch is a plain failure in all but name, so its weight moves over from that.
    const Verdict botch = judge({.only_ones = true});
    if (botch.outcome == PoolOutcome::critical_failure) {
        const Ratio<Weight> chance = only_ones_chance<Weight>(reading);
        Weight weight{};
        if constexpr (is_exact<Weight>) {
            const Whole scale = chance.get_den() / gcd(chance.get_den(), verdicts.total);
            for (auto& [outcome, each] : verdicts.outcomes) each *= scale;
            for (auto& [detail, each] : verdicts.details) each *= scale;
            verdicts.total *= scale;
            weight = chance.get_num() * verdicts.total / chance.get_den();
        } else {
            weight = std::min(chance * verdicts.total, verdicts.outcomes[PoolOutcome::failure]);
        }
        verdicts.add(judge({}), -weight);
        verdicts.add(botch, weight);
    }

    // Verdicts only improve with more successes, so doubt that starts at the best one touches none.
    const auto lowest_unsure = nets.unsure ? static_cast<std::int64_t>(nets.unsure->low) : 0;
    const Verdict best = judge({.net = std::numeric_limits<int>::max()});
    const Verdict doubted = judge({.net = lowest_unsure});
    const bool sure = !nets.unsure || (doubted.outcome == best.outcome && doubted.detail == best.detail);
    const auto totals = nets.map(
        total_of,
        [&](Span) {
            return Span{static_cast<double>(doubted.total), endless};
        },
        budget);
    return odds_of(pool, totals, std::move(verdicts), sure, budget);
}

// In V5 tens count by the pair and hunger dice matter apart, so the dice are added one at a time to a whole
// Tally.

/// A tally with all but the last pair of tens already turned into successes, which keeps the states few.
struct PairedState {
    std::int64_t net = 0;
    int tens = 0;
    bool hunger_ten = false;
    bool hunger_one = false;

    [[nodiscard]] std::size_t index() const {
        return static_cast<std::size_t>(net * 16 + tens * 4L + (hunger_ten ? 2 : 0) + (hunger_one ? 1 : 0));
    }
    static PairedState at(std::size_t index) {
        return {static_cast<std::int64_t>(index / 16), static_cast<int>(index / 4 % 4), (index & 2) != 0,
                (index & 1) != 0};
    }
    [[nodiscard]] PairedState with(int face, const Reading& reading, bool hunger) const {
        PairedState next{net + reading.successes(face), tens + (face == 10 ? 1 : 0),
                         hunger_ten || (hunger && face == 10), hunger_one || (hunger && face == 1)};
        if (next.tens == 4) next = {next.net + 2, 2, next.hunger_ten, next.hunger_one};
        return next;
    }
};

template <class Weight>
PoolOdds paired_odds(const Pool& pool, const Reading& reading, Budget& budget) {
    constexpr std::array<std::pair<int, int>, 4> faces_alike{{{1, 1}, {2, 4}, {6, 4}, {10, 1}}};
    const Weight unit = is_exact<Weight> ? Weight{1} : Weight{1} / 10;
    std::vector<Weight> states{Weight{1}};
    for (std::size_t die = 0; die < static_cast<std::size_t>(reading.dice); ++die) {
        const Budget::Share share(budget, static_cast<double>(reading.dice) - static_cast<double>(die));
        pay_to_store(budget, static_cast<double>(states.size()), length_of(states[states.size() / 2]));
        std::vector<Weight> next(16 * (2 * die + 3));
        for (std::size_t i = 0; i < states.size(); ++i) {
            if (states[i] == 0) continue;
            for (const auto& [face, ways] : faces_alike) {
                next[PairedState::at(i).with(face, reading, reading.is_hunger(die)).index()] +=
                    states[i] * ways * unit;
            }
        }
        states = std::move(next);
    }
    Verdicts<Weight> verdicts;
    std::vector<typename Distribution<Weight>::Entry> totals;
    for (std::size_t i = 0; i < states.size(); ++i) {
        const PairedState state = PairedState::at(i);
        const Tally tally{state.net, false, state.tens, state.hunger_ten, state.hunger_one};
        const Verdict verdict = rules_of(pool.rules).judge(pool, reading, tally);
        verdicts.add(verdict, states[i]);
        totals.push_back({verdict.total, states[i]});
    }
    return odds_of(pool, Distribution<Weight>::tally(std::move(totals)), std::move(verdicts), true, budget);
}

}  // namespace

PoolOdds pool_odds(const Pool& pool, Precision precision) {
    const Reading reading = reading_of(pool);
    const bool paired = pool.rules == RuleSet::v5;
    Budget budget;
    return or_too_large("ask about a smaller pool", precision, [&] {
        if (precision == Precision::floating)
            return paired ? paired_odds<double>(pool, reading, budget)
                          : summed_odds(pool, reading, net_successes<double>(reading, 1, budget), budget);
        if (paired) return paired_odds<Whole>(pool, reading, budget);
        return summed_odds(pool, reading, deep_enough(std::bind_front(net_successes<Whole>, reading), budget),
                           budget);
    });
}

}  // namespace rpgtool
