#include "pool/odds.hpp"

// V5: 6 or more succeeds, each pair of tens is worth two more, and hunger dice colour the result.

namespace rpgtool {
namespace {

Reading read(const Pool& pool) {
    if (pool.hunger.value_or(0) < 0) fail("hunger counts dice; give 0 or more");
    Reading reading = reading_for_successes(pool, 6);
    reading.special = {std::min<std::int64_t>(pool.hunger.value_or(0), pool.dice), phrase("hunger die"),
                       phrase("hunger")};
    return reading;
}

/// All that matters of the dice so far.
struct Hand {
    /// How many hands there are with the same successes.
    static constexpr std::size_t kinds = 16;

    /// With those of every pair of tens but the last, which keeps the hands few.
    std::int64_t successes = 0;
    std::int64_t tens = 0;  ///< That last pair, and an odd one: 0 to 3.
    bool hunger_ten = false;
    bool hunger_one = false;

    [[nodiscard]] Hand with(int face, const Reading& reading, std::size_t die) const {
        const bool hunger = reading.is_special(die, 0);
        Hand next{successes + reading.successes(face), tens + (face == 10 ? 1 : 0),
                  hunger_ten || (hunger && face == 10), hunger_one || (hunger && face == 1)};
        if (next.tens == 4) {
            next.successes += 2;
            next.tens = 2;
        }
        return next;
    }

    [[nodiscard]] Verdict verdict(const Reading& reading) const {
        const bool paired = tens >= 2;
        const std::int64_t total = successes + (paired ? 2 : 0);
        if (total >= reading.difficulty) {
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

Verdict judge(const CheckedPool& pool, const std::vector<std::vector<int>>& waves) {
    const std::vector<int>& faces = waves.front();
    Hand hand;
    for (std::size_t die = 0; die < faces.size(); ++die) hand = hand.with(faces[die], pool.reading, die);
    Verdict verdict = hand.verdict(pool.reading);
    verdict.extra_successes = std::ranges::count(faces, 10) / 2 * 2;
    return verdict;
}

/// The weight of each hand, by its index, with the dice added one at a time.
template <class Weight>
std::vector<Weight> weights_of_hands(const Reading& reading, Budget& budget) {
    constexpr std::array<std::pair<int, int>, 4> faces_alike{{{1, 1}, {2, 4}, {6, 4}, {10, 1}}};
    constexpr Steps to_follow_a_hand = 50;
    constexpr double words_a_die = 0.052;  // Each multiplies the total by 10.
    const Weight unit = is_exact<Weight> ? Weight{1} : Weight{1} / 10;
    std::vector<Weight> hands{Weight{1}};
    for (std::size_t die = 0; die < static_cast<std::size_t>(reading.dice); ++die) {
        const Budget::Share share(budget, static_cast<double>(reading.dice) - static_cast<double>(die));
        const Length length{is_exact<Weight> ? words_a_die * static_cast<double>(die + 1) : 0};
        std::vector<Weight> next(Hand::kinds * (2 * die + 3));
        budget.spend(static_cast<double>(next.size()) * (is_exact<Weight> ? 5 : 1));
        for (std::size_t i = 0; i < hands.size(); ++i) {
            if (hands[i] == 0) continue;
            budget.spend(to_follow_a_hand + 3 * to_store(length) + 4 * to_multiply(length, length_of(unit)));
            for (const auto& [face, ways] : faces_alike) {
                add_product(next[Hand::at(i).with(face, reading, die).index()], hands[i] * ways, unit);
            }
        }
        hands = std::move(next);
    }
    return hands;
}

template <class Weight>
PoolOdds odds(const CheckedPool& pool, Budget& budget) {
    const std::vector<Weight> hands = weights_of_hands<Weight>(pool.reading, budget);
    Verdicts<Weight> verdicts;
    std::vector<typename Distribution<Weight>::Entry> totals;
    for (std::size_t i = 0; i < hands.size(); ++i) {
        const Verdict verdict = Hand::at(i).verdict(pool.reading);
        verdicts.add(verdict, hands[i]);
        totals.push_back({verdict.total, hands[i]});
    }
    return verdicts.odds(pool, Distribution<Weight>::tally(std::move(totals)), budget);
}

constexpr std::array options{PoolOption::difficulty, PoolOption::hunger};
constexpr std::array details{PoolDetail::critical, PoolDetail::messy_critical, PoolDetail::bestial_failure,
                             PoolDetail::total_failure};

}  // namespace

extern const Edition v5_edition{RuleSet::v5, "v5", options,
                                details,     read, ByFaces{judge, odds<double>, odds<Whole>}};

}  // namespace rpgtool
