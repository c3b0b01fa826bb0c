#include <numeric>
#include <utility>

#include "notation/odds.hpp"
#include "odds/explode.hpp"
#include "odds/keep.hpp"
#include "rng/limits.hpp"

// The odds of one dice term, with its rerolls, explosions, bounds, keeping and counting.

namespace rpgtool {
namespace {

template <class Weight>
class TermOdds {
public:
    using Odds = Distribution<Weight>;

    TermOdds(const DiceTerm& term, std::int64_t sides, std::int64_t most_dice, Thoroughness thoroughness,
             Budget& budget)
        : term_(term),
          budget_(budget),
          sides_(sides),
          faces_(term, sides),
          depth_(static_cast<std::int64_t>(faces_.depth(static_cast<double>(most_dice), thoroughness))) {}

    /// With nothing kept or dropped, each die adds to the total on its own.
    [[nodiscard]] Odds summed(const Odds& counts) const {
        const Odds die = scoring_die();
        std::int64_t summed = counts.entries.front().value;
        Odds sum = Odds::constant(0).plus(die.times(summed, budget_), budget_);
        if (counts.entries.size() == 1 && !counts.unsure) return sum;

        const auto with_count = [&](std::int64_t count) {
            if (count > summed) sum = sum.plus(die.times(count - summed, budget_), budget_);
            summed = count;
            pay_to_store(budget_, sum.count(), sum.length(), 2);
            return sum;
        };
        Odds totals = counts.then(with_count, budget_);
        if (counts.unsure) totals.doubt(*counts.unsure * die.span());
        return totals;
    }

    [[nodiscard]] Odds kept(std::int64_t count) const {
        if (depth_ > 0 && term_.explosion != Explosion::compound) return kept_among_extra_dice(count);
        const Odds die = whole_die().map(clamping().value, clamping().bound, budget_);
        Odds totals = keep({{count, &die}});
        const std::int64_t size = term_.kept(count).size();
        // A total is in doubt only if a kept die is.
        if (die.unsure && size > 0 && scored(term_, *die.unsure).width() > 0) {
            totals.doubt(scored(term_, *die.unsure) + exactly(size - 1) * scored(term_, die.span()));
        }
        return totals;
    }

private:
    [[nodiscard]] std::int64_t extra_loss() const {
        return term_.explosion == Explosion::penetrating ? 1 : 0;
    }
    /// What a face comes to, and the same for bounds on it.
    struct Worth {
        std::function<std::int64_t(std::int64_t)> value;
        std::function<Span(Span)> bound;
    };

    [[nodiscard]] Worth clamping() const {
        return {[this](std::int64_t value) { return term_.clamped(value); },
                [this](Span values) { return clamped(term_, values); }};
    }

    [[nodiscard]] Worth scoring() const {
        return {[this](std::int64_t value) { return term_.score(term_.clamped(value)); },
                [this](Span values) { return scored(term_, clamped(term_, values)); }};
    }

    /// What one die adds to the total, with the extra dice that it earns.
    [[nodiscard]] Odds scoring_die() const {
        const Worth worth = scoring();
        if (term_.explosion == Explosion::compound) return whole_die().map(worth.value, worth.bound, budget_);
        if (depth_ == 0) return split(0, worth).stops;
        return exploded(split(0, worth), split(extra_loss(), worth), depth_, budget_);
    }

    /// Faces that are all worth the same make one entry, so that d1000000000>=5 has two.
    void add_faces(Range faces, std::int64_t weight, const Worth& worth,
                   std::vector<typename Odds::Entry>& entries) const {
        constexpr std::int64_t too_few_to_halve = 256;
        if (faces.size() <= too_few_to_halve) {
            for (std::int64_t face = faces.low; face <= faces.high; ++face)
                entries.push_back({worth.value(face), number<Weight>(weight)});
        } else if (worth.bound(hull(exactly(faces.low), exactly(faces.high))).width() == 0) {
            entries.push_back({worth.value(faces.low), number<Weight>(weight * faces.size())});
        } else {
            const std::int64_t middle = std::midpoint(faces.low, faces.high);
            add_faces({faces.low, middle}, weight, worth, entries);
            add_faces({middle + 1, faces.high}, weight, worth, entries);
        }
    }

    /// Each face counts `loss` less than it shows.
    [[nodiscard]] SplitDie<Weight> split(std::int64_t loss, const Worth& worth) const {
        std::vector<typename Odds::Entry> stops;
        std::vector<typename Odds::Entry> explodes;
        const double values =
            worth.bound(hull(exactly(faces_.runs().front().low), exactly(sides_))).width() + 1;
        pay_to_store(budget_, 3 * values + 8 * static_cast<double>(faces_.runs().size()),
                     length_of(Weight{1}));
        for (const Range run : faces_.runs()) {
            auto& entries = term_.explodes(run.low, sides_) ? explodes : stops;
            add_faces({run.low - loss, run.high - loss}, faces_.weight(run.low), worth, entries);
        }
        return {Odds::tally(std::move(stops)), Odds::tally(std::move(explodes))};
    }

    /// One die's value before clamping, with any explosions added in.
    [[nodiscard]] Odds whole_die() const {
        const SplitDie<Weight> die = split(0, {std::identity(), std::identity()});
        return exploded(die, die, depth_, budget_);
    }

    [[nodiscard]] Odds keep(const std::vector<Handful<Weight>>& handfuls) const {
        std::int64_t dice = 0;
        for (const Handful<Weight>& handful : handfuls) dice += handful.count;
        return kept_sum<Weight>(
            handfuls, term_.kept(dice), [this](std::int64_t value) { return term_.score(value); }, budget_);
    }

    /// Each run of explosions ends in one die that stops. So once the number of explosions is known, the dice
    /// on the table are a handful that stopped and a handful that exploded, each with chances of its own.
    [[nodiscard]] Odds kept_among_extra_dice(std::int64_t count) const {
        const SplitDie<Weight> first = split(0, clamping());
        const SplitDie<Weight> extra = split(extra_loss(), clamping());
        const SplitDie<Weight> counter{Odds::tally({{0, first.stops.total}}),
                                       Odds::tally({{1, first.explodes.total}})};
        const Odds explosions = exploded(counter, counter, depth_, budget_);
        const auto with_explosions = [&](std::int64_t more) {
            return keep({{count, &first.stops}, {more, &first.explodes}});
        };
        // Penetrating dice are worth less after the first wave, which makes four handfuls.
        const auto with_runs = [&](std::int64_t runs) {
            const auto with_more = [&](std::int64_t more) {
                return keep({{count - runs, &first.stops},
                             {runs, &first.explodes},
                             {runs, &extra.stops},
                             {more, &extra.explodes}});
            };
            return explosions.times(runs, budget_).then(with_more, budget_);
        };
        Odds totals = term_.explosion == Explosion::standard
                          ? explosions.times(count, budget_).then(with_explosions, budget_)
                          : first.explosion().times(count, budget_).then(with_runs, budget_);

        const Span exploding = hull(first.explodes.span(), extra.explodes.span());
        if (count > 0) {
            totals.doubt(after_long_run(count, exploding,
                                        hull(exploding, hull(first.stops.span(), extra.stops.span()))));
        }
        return totals;
    }

    /// Bounds on the total when at least `depth_` dice have exploded.
    [[nodiscard]] Span after_long_run(std::int64_t count, Span exploding, Span any) const {
        constexpr std::int64_t very_many = max_dice * max_dice;
        const Ranks fewest = term_.kept(count + depth_);
        const Ranks most = term_.kept(very_many);
        const double most_kept = most.size() > max_dice ? endless : static_cast<double>(most.size());
        const std::int64_t high_dice =
            fewest.first == 0 && most.first == 0 ? std::min(fewest.last, depth_) : 0;
        const Span others = Span{static_cast<double>(fewest.size()), most_kept} + -exactly(high_dice);
        return exactly(high_dice) * scored(term_, {exploding.low, any.high}) + others * scored(term_, any);
    }

    const DiceTerm& term_;
    Budget& budget_;
    std::int64_t sides_;
    SettledFaces faces_;
    std::int64_t depth_;
};

}  // namespace

template <class Weight>
Distribution<Weight> term_distribution(const DiceTerm& term, const Distribution<Weight>& counts,
                                       std::int64_t sides, Thoroughness thoroughness, Budget& budget) {
    const TermOdds<Weight> odds(term, sides, counts.entries.back().value, thoroughness, budget);
    if (term.selections.empty()) return odds.summed(counts);
    Distribution<Weight> totals = counts.then([&](std::int64_t count) { return odds.kept(count); }, budget);
    if (counts.unsure) totals.doubt({});
    return totals;
}

template Distribution<double> term_distribution(const DiceTerm&, const Distribution<double>&, std::int64_t,
                                                Thoroughness, Budget&);
template Distribution<Whole> term_distribution(const DiceTerm&, const Distribution<Whole>&, std::int64_t,
                                               Thoroughness, Budget&);

}  // namespace rpgtool
