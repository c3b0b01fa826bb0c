#include <utility>

#include "notation/odds.hpp"
#include "odds/explode.hpp"
#include "odds/keep.hpp"
#include "rng/limits.hpp"

namespace rpgtool {
namespace {

template <class Weight>
class TermOdds {
public:
    using Odds = Distribution<Weight>;

    TermOdds(const DiceTerm& term, std::int64_t sides, std::int64_t most_dice, Thoroughness thoroughness)
        : term_(term),
          sides_(sides),
          faces_(term, sides),
          depth_(static_cast<std::int64_t>(faces_.depth(static_cast<double>(most_dice), thoroughness))) {}

    /// With nothing kept or dropped, each die adds to the total on its own.
    [[nodiscard]] Odds summed(const Odds& counts) const {
        const auto score = [this](std::int64_t value) { return term_.score(term_.clamped(value)); };
        const Odds die =
            term_.explosion == Explosion::compound
                ? whole_die().map(score,
                                  [this](Span values) { return scored(term_, clamped(term_, values)); })
                : exploded(split(0, score), split(extra_loss(), score), depth_);
        Odds sum = Odds::constant(0);
        std::int64_t summed = 0;
        Odds totals = counts.then([&](std::int64_t count) {
            return sum = sum.plus(die.times(count - std::exchange(summed, count)));
        });
        if (counts.unsure) totals.doubt(*counts.unsure * die.span());
        return totals;
    }

    [[nodiscard]] Odds kept(std::int64_t count) const {
        if (depth_ > 0 && term_.explosion != Explosion::compound) return kept_among_extra_dice(count);
        const Odds die = whole_die().map(clamp(), [this](Span values) { return clamped(term_, values); });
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
    [[nodiscard]] auto clamp() const {
        return [this](std::int64_t value) { return term_.clamped(value); };
    }

    template <class Worth>
    [[nodiscard]] SplitDie<Weight> split(std::int64_t loss, Worth worth) const {
        std::vector<typename Odds::Entry> stops;
        std::vector<typename Odds::Entry> explodes;
        for (const Range run : faces_.runs()) {
            auto& entries = term_.explodes(run.low, sides_) ? explodes : stops;
            const auto weight = number<Weight>(faces_.weight(run.low));
            for (std::int64_t face = run.low; face <= run.high; ++face) {
                entries.push_back({worth(face - loss), weight});
            }
        }
        return {Odds::tally(std::move(stops)), Odds::tally(std::move(explodes))};
    }

    /// One die's value before clamping, with any explosions added in.
    [[nodiscard]] Odds whole_die() const {
        const SplitDie<Weight> die = split(0, std::identity());
        return exploded(die, die, depth_);
    }

    [[nodiscard]] Odds keep(const std::vector<Handful<Weight>>& handfuls) const {
        std::int64_t dice = 0;
        for (const Handful<Weight>& handful : handfuls) dice += handful.count;
        return kept_sum<Weight>(handfuls, term_.kept(dice),
                                [this](std::int64_t value) { return term_.score(value); });
    }

    /// Each run of explosions ends in one die that stops. So once the number of explosions is known, the dice
    /// on the table are a handful that stopped and a handful that exploded, each with chances of its own.
    [[nodiscard]] Odds kept_among_extra_dice(std::int64_t count) const {
        const SplitDie<Weight> first = split(0, clamp());
        const SplitDie<Weight> extra = split(extra_loss(), clamp());
        const SplitDie<Weight> counter{Odds::tally({{0, first.stops.total}}),
                                       Odds::tally({{1, first.explodes.total}})};
        const Odds explosions = exploded(counter, counter, depth_);
        Odds totals;
        if (term_.explosion == Explosion::standard) {
            totals = explosions.times(count).then([&](std::int64_t more) {
                return keep({{count, &first.stops}, {more, &first.explodes}});
            });
        } else {
            // Penetrating dice are worth less after the first wave, which makes four handfuls.
            totals = first.explosion().times(count).then([&](std::int64_t runs) {
                return explosions.times(runs).then([&](std::int64_t more) {
                    return keep({{count - runs, &first.stops},
                                 {runs, &first.explodes},
                                 {runs, &extra.stops},
                                 {more, &extra.explodes}});
                });
            });
        }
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
    std::int64_t sides_;
    SettledFaces faces_;
    std::int64_t depth_;
};

}  // namespace

template <class Weight>
Distribution<Weight> term_distribution(const DiceTerm& term, const Distribution<Weight>& counts,
                                       std::int64_t sides, Thoroughness thoroughness) {
    const TermOdds<Weight> odds(term, sides, counts.entries.back().value, thoroughness);
    if (term.selections.empty()) return odds.summed(counts);
    Distribution<Weight> totals = counts.then([&](std::int64_t count) { return odds.kept(count); });
    if (counts.unsure) totals.doubt({});
    return totals;
}

template Distribution<double> term_distribution(const DiceTerm&, const Distribution<double>&, std::int64_t,
                                                Thoroughness);
template Distribution<Whole> term_distribution(const DiceTerm&, const Distribution<Whole>&, std::int64_t,
                                               Thoroughness);

}  // namespace rpgtool
