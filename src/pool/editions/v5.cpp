#include "pool/odds.hpp"

// V5: 6 or more succeeds, each pair of tens is worth two more, and hunger dice colour the result.

namespace rpgtool {
namespace {

PoolSetup set_up_v5(const Pool& pool) {
    if (pool.hunger.value_or(0) < 0) fail("hunger counts dice; give 0 or more");
    PoolSetup setup = setup_with_successes(pool, 6);
    setup.dice = std::max<std::int64_t>(pool.dice, 1);
    if (pool.willpower) setup.second_tries = 3;
    setup.special = {std::min<std::int64_t>(pool.hunger.value_or(0), setup.dice), phrase("hunger die"),
                     phrase("hunger")};
    return setup;
}

/// All that the verdict needs to know of the dice so far.
struct Hand {
    /// How many hands there are with the same successes.
    static constexpr std::size_t kinds = 16;

    /// Includes the bonus for every pair of tens but the last, which keeps the hands few.
    std::int64_t successes = 0;
    std::int64_t tens = 0;  ///< The tens of that last pair, and an odd one: 0 to 3.
    bool hunger_ten = false;
    bool hunger_one = false;

    [[nodiscard]] Hand with(int face, const PoolSetup& setup, bool hunger) const {
        Hand next{successes + setup.successes(face), tens + (face == 10 ? 1 : 0),
                  hunger_ten || (hunger && face == 10), hunger_one || (hunger && face == 1)};
        if (next.tens == 4) {
            next.successes += 2;
            next.tens = 2;
        }
        return next;
    }

    [[nodiscard]] Verdict verdict(const PoolSetup& setup) const {
        const bool paired = tens >= 2;
        const std::int64_t total = successes + (paired ? 2 : 0);
        if (total >= setup.difficulty) {
            if (!paired) return {total, PoolOutcome::success};
            return {total, PoolOutcome::success,
                    hunger_ten ? PoolDetail::messy_critical : PoolDetail::critical};
        }
        if (hunger_one) return {total, PoolOutcome::critical_failure, PoolDetail::bestial_failure};
        if (total == 0) return {total, PoolOutcome::failure, PoolDetail::total_failure};
        return {total, PoolOutcome::failure};
    }

    [[nodiscard]] std::size_t index() const {
        return static_cast<std::size_t>(successes) * kinds +
               static_cast<std::size_t>(tens * 4 + (hunger_ten ? 2 : 0) + (hunger_one ? 1 : 0));
    }

    static Hand at(std::size_t index) {
        return {static_cast<std::int64_t>(index / kinds), static_cast<std::int64_t>(index / 4 % 4),
                (index & 2) != 0, (index & 1) != 0};
    }
};

/// A failed die adds nothing to a hand, so those that were rolled again need no taking out.
Verdict judge_v5(const CheckedPool& pool, const std::vector<std::vector<int>>& waves) {
    Hand hand;
    std::int64_t tens = 0;
    for (std::size_t wave = 0; wave < waves.size(); ++wave) {
        for (std::size_t die = 0; die < waves[wave].size(); ++die) {
            hand = hand.with(waves[wave][die], pool.setup, pool.setup.is_special(die, wave));
        }
        tens += std::ranges::count(waves[wave], 10);
    }
    Verdict verdict = hand.verdict(pool.setup);
    verdict.extra_successes = tens / 2 * 2;
    return verdict;
}

/// The weight of each hand, by its index.
template <class Weight>
using Hands = std::vector<Weight>;

/// A face that stands for all those that count the same, and their weight.
struct FacesAlike {
    int face;
    int ways;
};

constexpr std::array<FacesAlike, 4> any_face{{{1, 1}, {2, 4}, {6, 4}, {10, 1}}};
constexpr std::array<FacesAlike, 2> succeeding{{{6, 4}, {10, 1}}};
/// The five failing faces, each with every face of the second try.
constexpr std::array<FacesAlike, 3> after_failing{{{2, 25}, {6, 20}, {10, 5}}};

/// Adds the dice one at a time. A die that fails is rolled again at once, while there are tries left.
template <class Weight>
class HandOdds {
public:
    HandOdds(const PoolSetup& setup, Budget& budget) : setup_(setup), budget_(budget) {}

    Hands<Weight> weights() {
        std::vector<Hands<Weight>> by_tries(static_cast<std::size_t>(setup_.second_tries) + 1);
        by_tries.front() = {Weight{1}};
        for (die_ = 0; die_ < static_cast<std::size_t>(setup_.dice); ++die_) {
            const Budget::Share share(budget_, static_cast<double>(setup_.dice) - static_cast<double>(die_));
            by_tries = with_die(by_tries);
        }

        Hands<Weight> all = std::move(by_tries.back());
        Weight unthrown = 1;  // The ways that the dice of unused tries could have fallen.
        for (auto hands = by_tries.rbegin() + 1; hands != by_tries.rend(); ++hands) {
            if constexpr (is_exact<Weight>) unthrown *= 10;
            for (std::size_t i = 0; i < hands->size(); ++i) add_product(all[i], (*hands)[i], unthrown);
        }
        return all;
    }

private:
    std::vector<Hands<Weight>> with_die(const std::vector<Hands<Weight>>& by_tries) {
        const Weight tenth = is_exact<Weight> ? Weight{1} : Weight{1} / 10;
        std::vector<Hands<Weight>> next(by_tries.size(), Hands<Weight>(Hand::kinds * (2 * die_ + 3)));
        for (std::size_t tries = 0; tries < by_tries.size(); ++tries) {
            budget_.spend(static_cast<double>(next[tries].size()) * (is_exact<Weight> ? 5 : 1));
            if (tries + 1 == by_tries.size() || setup_.is_special(die_, 0)) {
                add(by_tries[tries], any_face, tenth, next[tries]);
            } else {
                add(by_tries[tries], succeeding, tenth, next[tries]);
                add(by_tries[tries], after_failing, tenth * tenth, next[tries + 1]);
            }
        }
        return next;
    }

    void add(const Hands<Weight>& hands, std::span<const FacesAlike> faces, const Weight& unit,
             Hands<Weight>& next) {
        pay_to_add(hands, unit);
        const bool hunger = setup_.is_special(die_, 0);
        for (std::size_t i = 0; i < hands.size(); ++i) {
            if (hands[i] == 0) continue;
            for (const auto& [face, ways] : faces) {
                add_product(next[Hand::at(i).with(face, setup_, hunger).index()], hands[i] * ways, unit);
            }
        }
    }

    void pay_to_add(const Hands<Weight>& hands, const Weight& unit) {
        constexpr double words_a_die = 0.052;  // Each die multiplies the total by 10.
        const Length length{is_exact<Weight> ? words_a_die * static_cast<double>(die_ + 1) : 0};
        const auto possible = std::ssize(hands) - std::ranges::count(hands, Weight{});
        budget_.spend(static_cast<double>(possible) *
                      (50 + 3 * to_store(length) + 4 * to_multiply(length, length_of(unit))));
    }

    const PoolSetup& setup_;
    Budget& budget_;
    std::size_t die_ = 0;
};

template <class Weight>
PoolWeights<Weight> weigh_v5(const CheckedPool& pool, Budget& budget) {
    const Hands<Weight> hands = HandOdds<Weight>(pool.setup, budget).weights();
    Verdicts<Weight> verdicts;
    std::vector<typename Distribution<Weight>::Entry> totals;
    for (std::size_t i = 0; i < hands.size(); ++i) {
        const Verdict verdict = Hand::at(i).verdict(pool.setup);
        verdicts.add(verdict, hands[i]);
        totals.push_back({verdict.total, hands[i]});
    }
    return {Distribution<Weight>::tally(std::move(totals)), std::move(verdicts)};
}

constexpr OwnOdds v5_odds{weigh_v5<double>, weigh_v5<BigInt>};
constexpr std::array v5_options{PoolOption::difficulty, PoolOption::hunger, PoolOption::willpower};
constexpr std::array v5_details{PoolDetail::critical, PoolDetail::messy_critical, PoolDetail::bestial_failure,
                                PoolDetail::total_failure};

}  // namespace

extern const Edition v5_edition{RuleSet::v5, "v5",      v5_options,
                                v5_details,  set_up_v5, ByFaces{judge_v5, &v5_odds}};

}  // namespace rpgtool
