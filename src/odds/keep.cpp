#include <map>
#include <numeric>

#include "odds/sweep.hpp"

// A sweep over the faces, from the end nearer to the kept dice. A state is how many dice of each handful are
// still waiting, with the weights of the total so far. It finishes once the last kept die is placed. In
// 3d6kh2, after the step for 6, three dice wait at a total of 0, or two wait at 6, or it has finished at 12.

namespace rpgtool {
namespace {

using Waiting = std::vector<std::int64_t>;
using Score = std::function<std::int64_t(std::int64_t)>;

/// The weights of the totals from `lowest` up, with no gaps.
template <class Weight>
struct DenseWeights {
    std::int64_t lowest = 0;
    std::vector<Weight> weights;

    /// Adds the weights of `other` times `factor`, to totals that are `shift` higher.
    void add(const DenseWeights& other, std::int64_t shift, const Weight& factor, Budget& budget) {
        if (factor == 0 || other.weights.empty()) return;
        const auto [count, length] = size_of(other.weights);
        const double cache_misses = is_exact<Weight> ? 1.7 : 1;  // Big integers lie scattered in memory.
        budget.spend(15 + count * to_multiply(length, length_of(factor)) * cache_misses);

        const std::int64_t start = other.lowest + shift;
        cover(start, other.weights.size(), length + length_of(factor), budget);
        add_products(weights.data() + (start - lowest), other.weights, factor);
    }

    [[nodiscard]] Bytes bytes() const { return size_of(weights).bytes(); }

    [[nodiscard]] Distribution<Weight> distribution() && {
        std::vector<typename Distribution<Weight>::Entry> entries;
        entries.reserve(weights.size());
        for (std::size_t i = 0; i < weights.size(); ++i)
            entries.push_back({lowest + static_cast<std::int64_t>(i), std::move(weights[i])});
        return Distribution<Weight>::tally(std::move(entries));
    }

private:
    /// A double is passed by value, so the compiler knows that no sum changes it, and vectorizes the loop.
    static void add_products(Weight* sums, std::span<const Weight> terms,
                             std::conditional_t<is_exact<Weight>, const Weight&, Weight> factor) {
        for (std::size_t i = 0; i < terms.size(); ++i) add_product(sums[i], terms[i], factor);
    }

    /// Grows at either end to hold `count` totals from `start`.
    void cover(std::int64_t start, std::size_t count, Length length, Budget& budget) {
        if (weights.empty()) lowest = start;
        // These are doubles until they are paid for, as a gap may be too wide for a size_t.
        const auto had = static_cast<double>(weights.size());
        const auto before = static_cast<double>(std::max<std::int64_t>(0, lowest - start));
        lowest = std::min(lowest, start);
        const double size =
            std::max(before + had, static_cast<double>(start - lowest) + static_cast<double>(count));
        if (size == had) return;

        pay_to_grow(budget, {size, length}, size - had, before > 0 ? had : 0);
        weights.insert(weights.begin(), static_cast<std::size_t>(before), Weight{});
        weights.resize(static_cast<std::size_t>(size));
    }
};

std::int64_t count_of(const Waiting& dice) {
    return std::accumulate(dice.begin(), dice.end(), std::int64_t{});
}

/// The lowest total of `kept` dice. Throws Error if any total could overflow.
template <class Weight>
std::int64_t lowest_total(const std::vector<FaceStep<Weight>>& steps, std::int64_t kept, const Score& score) {
    std::int64_t lowest = checked_product(score(steps.front().value), kept);
    for (const FaceStep<Weight>& step : steps)
        lowest = std::min(lowest, checked_product(score(step.value), kept));
    return lowest;
}

/// How many steps it usually takes to place `enough` dice. Until then, no step is cheaper than the one
/// before.
template <class Weight>
double busy_steps(const std::vector<FaceStep<Weight>>& steps, const std::vector<Handful<Weight>>& handfuls,
                  std::int64_t enough) {
    double busy = 0;
    double shown = 0;
    std::vector<double> waiting;
    waiting.reserve(handfuls.size());
    for (const Handful<Weight>& handful : handfuls) waiting.push_back(static_cast<double>(handful.count));
    for (const FaceStep<Weight>& step : steps) {
        for (const std::size_t other : step.joined_by) waiting[step.handful] += waiting[other];
        const double showing_now =
            waiting[step.handful] * approximate(step.here, Weight(step.here + step.later));
        waiting[step.handful] -= showing_now;
        shown += showing_now;
        if (shown >= static_cast<double>(enough)) break;
        ++busy;
    }
    return busy;
}

template <class Weight>
class KeepSweep {
public:
    /// `kept` counts in the order of the sweep. Starting the totals at `lowest` saves moving their weights
    /// later.
    KeepSweep(const std::vector<Handful<Weight>>& handfuls, Ranks kept, std::int64_t lowest, Budget& budget)
        : kept_(kept), budget_(budget), finished_{lowest, {Weight{}}} {
        Waiting everyone;
        for (const Handful<Weight>& handful : handfuls) {
            everyone.push_back(handful.count);
            unswept_.push_back(handful.die->total);
        }
        dice_ = count_of(everyone);
        states_[everyone] = {0, {Weight{1}}};
    }

    /// Each kept die that shows the step's value adds `points`.
    void advance(const FaceStep<Weight>& step, std::int64_t points) {
        if (!step.joined_by.empty()) join(step);
        for (const auto& [waiting, totals] : take_states()) {
            const std::int64_t placed = dice_ - count_of(waiting);
            const std::int64_t first_kept = std::max(placed, kept_.first);
            const auto weights =
                count_weights(waiting[step.handful], step.here, step.later, kept_.last - placed, budget_);
            Waiting after = waiting;
            for (std::int64_t shown = 0; shown + 1 < std::ssize(weights); ++shown) {
                const Weight& weight = weights[static_cast<std::size_t>(shown)];
                if (weight == 0) continue;
                after[step.handful] = waiting[step.handful] - shown;
                add_state(after, totals, points * std::max<std::int64_t>(0, placed + shown - first_kept),
                          weight);
            }
            finished_.add(totals, points * (kept_.last - first_kept),
                          weights.back() * ways_to_finish(waiting, unswept_, step.handful, budget_), budget_);
        }
        unswept_[step.handful] = step.later;
    }

    [[nodiscard]] DenseWeights<Weight> finished() && { return std::move(finished_); }

private:
    using States = std::map<Waiting, DenseWeights<Weight>>;

    void join(const FaceStep<Weight>& step) {
        for (const auto& [before, totals] : take_states()) {
            Waiting waiting = before;
            join_handfuls(step, waiting);
            add_state(waiting, totals, 0, 1);
        }
    }

    /// Starts a new generation of states, and returns the old one.
    States take_states() {
        Bytes bytes = finished_.bytes();
        for (const auto& [waiting, totals] : states_) bytes += totals.bytes();
        held_.resize(bytes);
        budget_.spend(150 * static_cast<double>(states_.size()));
        return std::exchange(states_, {});
    }

    void add_state(const Waiting& waiting, const DenseWeights<Weight>& totals, std::int64_t shift,
                   const Weight& factor) {
        budget_.spend(30);
        DenseWeights<Weight>& state = states_[waiting];
        const Bytes before = state.bytes();
        state.add(totals, shift, factor, budget_);
        held_.grow(state.bytes() - before);
    }

    Ranks kept_;
    Budget& budget_;
    Budget::Hold held_{budget_, 0};
    std::int64_t dice_ = 0;
    std::vector<Weight> unswept_;  ///< For each handful, the weight of the values still to come.
    States states_;
    DenseWeights<Weight> finished_;
};

// When only a few dice are dropped, the sweep starts from the dropped end, and stops once the last dropped
// die is placed. Each die still waiting then adds its lead over that value. In 4d6dl1, if the lowest die
// shows 2 and two dice are still waiting, the total is 3 × 2, plus two leads of 1 to 4 each.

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

/// The sum of the kept dice, when `dropped` are dropped and the sweep starts from their end.
template <class Weight>
DenseWeights<Weight> after_dropping(const std::vector<FaceStep<Weight>>& steps, std::int64_t dice,
                                    std::int64_t dropped, const Score& score, Budget& budget) {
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

/// A sweep from the dropped end costs more with more faces, and one from the kept end with more kept dice.
template <class Weight>
bool prefers_dropping(const std::vector<Handful<Weight>>& handfuls, Ranks kept) {
    if (handfuls.size() != 1) return false;
    const std::int64_t dice = handfuls[0].count;
    const bool drops_from_one_end = (kept.first == 0) != (kept.last == dice);
    if (!drops_from_one_end || 2 * (dice - kept.size()) > kept.size()) return false;
    return !is_exact<Weight> || std::ssize(handfuls[0].die->entries) <= 2 * kept.size();
}

}  // namespace

template <class Weight>
Distribution<Weight> kept_sum(const std::vector<Handful<Weight>>& handfuls, Ranks kept, const Score& score,
                              Budget& budget) {
    if (kept.size() <= 0) return Distribution<Weight>::constant(0);
    const std::int64_t dice = dice_in(handfuls);

    const bool dropping = prefers_dropping(handfuls, kept);
    const bool from_highest = dropping ? kept.first > 0 : kept.last <= dice - kept.first;
    const auto steps =
        sweep_in(from_highest ? FaceOrder::highest_first : FaceOrder::lowest_first, handfuls, budget);
    const std::int64_t lowest = lowest_total(steps, kept.size(), score);
    if (dropping) return after_dropping(steps, dice, dice - kept.size(), score, budget).distribution();

    if (!from_highest) kept = {dice - kept.last, dice - kept.first};
    KeepSweep<Weight> sweep(handfuls, kept, lowest, budget);
    for (double busy = busy_steps(steps, handfuls, kept.last); const FaceStep<Weight>& step : steps) {
        const Budget::Share share(budget, busy--);
        sweep.advance(step, score(step.value));
    }
    return std::move(sweep).finished().distribution();
}

template Distribution<double> kept_sum(const std::vector<Handful<double>>&, Ranks, const Score&, Budget&);
template Distribution<BigInt> kept_sum(const std::vector<Handful<BigInt>>&, Ranks, const Score&, Budget&);

}  // namespace rpgtool
