#include "odds/convolve.hpp"
#include "odds/sweep.hpp"

// When only a few dice are dropped, the sweep starts from the dropped end, and stops once the last dropped
// die is placed. Each die still waiting then adds its lead over that value. In 4d6dl1, if the lowest die
// shows 2 and two dice are still waiting, the total is 3 × 2, plus two leads of 1 to 4 each.

namespace rpgtool {
namespace {

/// Adds one more die to the totals.
template <class Weight>
DenseWeights<Weight> with_die(const DenseWeights<Weight>& totals, const DenseWeights<Weight>& die,
                              Budget& budget) {
    if (totals.weights.empty() || die.weights.empty()) return {};
    if constexpr (is_exact<Weight>) {
        DenseWeights<Weight> sum;
        for (std::int64_t points = die.lowest; const Weight& weight : die.weights) {
            sum.add(totals, points++, weight, budget);
        }
        return sum;
    } else {
        budget.make_room(totals.bytes() + die.bytes());
        return {totals.lowest + die.lowest, convolve(totals.weights, die.weights, budget)};
    }
}

/// The ways that the dice have fallen so far, while a dropped die is still waiting.
template <class Weight>
struct Undecided {
    std::int64_t dice;
    std::int64_t dropped;
    std::vector<Weight> by_placed{Weight{1}};

    /// Returns the ways in which this step places the last dropped die, by how many dice are then waiting.
    std::vector<Weight> advance(const FaceStep<Weight>& step, Budget& budget) {
        std::vector<Weight> next(static_cast<std::size_t>(dropped));
        std::vector<Weight> by_waiting(static_cast<std::size_t>(dice - dropped) + 1);
        for (std::size_t placed = 0; placed < by_placed.size(); ++placed) {
            const std::int64_t waiting = dice - static_cast<std::int64_t>(placed);
            const auto weights = count_weights(waiting, step.here, step.later, waiting + 1, budget);
            const auto [count, length] = size_of(weights);
            budget.spend(count * (1 + to_multiply(length_of(by_placed[placed]), length)));
            for (std::size_t shown = 0; shown + 1 < weights.size(); ++shown) {
                const bool decided = placed + shown >= next.size();
                Weight& ways =
                    decided ? by_waiting[static_cast<std::size_t>(waiting) - shown] : next[placed + shown];
                add_product(ways, by_placed[placed], weights[shown]);
            }
        }
        by_placed = std::move(next);
        return by_waiting;
    }
};

}  // namespace

template <class Weight>
DenseWeights<Weight> after_dropping(const std::vector<FaceStep<Weight>>& steps, std::int64_t dice,
                                    std::int64_t dropped,
                                    const std::function<std::int64_t(std::int64_t)>& score, Budget& budget) {
    const DenseWeights<Weight> certain{0, {Weight{1}}};
    DenseWeights<Weight> finished;
    Undecided<Weight> undecided{dice, dropped};
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        // At best, a step's work falls with the square of the number of steps left.
        const Budget::Share share(budget, static_cast<double>(steps.end() - step) / 4);
        const std::vector<Weight> by_waiting = undecided.advance(*step, budget);

        const std::int64_t points = score(step->value);
        DenseWeights<Weight> lead;
        for (auto later = step + 1; later != steps.end(); ++later) {
            const Weight weight = is_exact<Weight> ? later->here : Weight(later->here / step->later);
            lead.add(certain, score(later->value) - points, weight, budget);
        }
        // Horner's rule sums over how many dice are waiting.
        DenseWeights<Weight> leads;
        for (auto weight = by_waiting.rbegin(); weight != by_waiting.rend(); ++weight) {
            leads = with_die(leads, lead, budget);
            leads.add(certain, 0, *weight, budget);
        }
        finished.add(leads, points * (dice - dropped), 1, budget);
    }
    return finished;
}

template DenseWeights<double> after_dropping(const std::vector<FaceStep<double>>&, std::int64_t, std::int64_t,
                                             const std::function<std::int64_t(std::int64_t)>&, Budget&);
template DenseWeights<BigInt> after_dropping(const std::vector<FaceStep<BigInt>>&, std::int64_t, std::int64_t,
                                             const std::function<std::int64_t(std::int64_t)>&, Budget&);

}  // namespace rpgtool
