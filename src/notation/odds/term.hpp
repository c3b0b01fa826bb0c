#pragma once

#include <numeric>

#include "notation/odds/answers.hpp"
#include "odds/explode.hpp"
#include "odds/summary.hpp"
#include "rng/limits.hpp"

// The odds of one dice term, with its rerolls, explosions, bounds, keeping and counting.

namespace rpgtool {

template <class Weight>
class TermOdds {
public:
    using Odds = Distribution<Weight>;
    using Handfuls = std::vector<Handful<Weight>>;

    TermOdds(const DiceTerm& term, std::int64_t sides, std::int64_t most_dice, DepthFactor depth_factor,
             Budget& budget)
        : term_(term),
          budget_(budget),
          sides_(sides),
          faces_(term, sides),
          depth_(static_cast<std::int64_t>(
              explosion_depth(faces_.explosion_chance(), static_cast<double>(most_dice)) * depth_factor)) {}

    /// With nothing kept or dropped, each die adds to the total on its own.
    [[nodiscard]] Odds summed(const Odds& counts) const {
        const Odds die = scoring_die();
        std::int64_t summed = counts.entries.front().value;
        Odds sum = Odds::constant(0).plus(die.times(summed, budget_), budget_);
        if (counts.entries.size() == 1 && !counts.inexact) return sum;

        const auto with_count = [&](std::int64_t count) {
            if (count > summed) sum = sum.plus(die.times(count - summed, budget_), budget_);
            summed = count;
            pay_to_store(budget_, sum.count(), sum.length(), 2);
            return sum;
        };
        Odds totals = counts.then(with_count, budget_);
        if (counts.inexact) totals.mark_inexact(*counts.inexact * die.bounds());
        return totals;
    }

    [[nodiscard]] Odds kept(std::int64_t count) const {
        const auto keep = [this](const Handfuls& handfuls) {
            return kept_sum<Weight>(
                handfuls, kept_among(handfuls), [this](std::int64_t value) { return term_.score(value); },
                budget_);
        };
        if (has_extra_dice()) {
            Odds totals = among_extra_dice<Odds>(count, keep);
            if (count > 0) totals.mark_inexact(after_long_run(count));
            return totals;
        }
        const Odds die = clamped_die();
        Odds totals = keep({{count, &die}});
        const std::int64_t size = term_.kept(count).size();
        // A total is inexact only if a kept die is.
        if (die.inexact && size > 0 && scored(term_, *die.inexact).width() > 0) {
            totals.mark_inexact(scored(term_, *die.inexact) +
                                exactly(size - 1) * scored(term_, die.bounds()));
        }
        return totals;
    }

    /// The caller must mark which answers are inexact.
    [[nodiscard]] Joint<Weight> answers(std::int64_t count, Queries queries, MemberLists& lists) const {
        const auto query = [&](const Handfuls& handfuls) {
            return answers_among(handfuls, kept_among(handfuls), queries, lists, budget_);
        };
        if (has_extra_dice()) return among_extra_dice<Joint<Weight>>(count, query);
        const Odds die = clamped_die();
        return query({{count, &die}});
    }

    [[nodiscard]] bool may_explode() const { return depth_ > 0; }

private:
    [[nodiscard]] bool has_extra_dice() const { return may_explode() && term_.earns_dice(); }

    [[nodiscard]] std::int64_t extra_loss() const {
        return term_.explosion == Explosion::penetrating ? 1 : 0;
    }

    /// A function from a face to what it is worth, and the same function on bounds.
    struct Worth {
        std::function<std::int64_t(std::int64_t)> value;
        std::function<Bounds(Bounds)> bound;
    };

    [[nodiscard]] Worth clamping() const {
        return {[this](std::int64_t value) { return term_.clamped(value); },
                [this](Bounds values) { return clamped(term_, values); }};
    }

    [[nodiscard]] Worth scoring() const {
        return {[this](std::int64_t value) { return term_.score(term_.clamped(value)); },
                [this](Bounds values) { return scored(term_, clamped(term_, values)); }};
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
        const double values = std::min(worth.bound(faces_.bounds()).width() + 1, faces_.count());
        pay_to_store(budget_, 3 * values + 8 * static_cast<double>(faces_.runs().size()),
                     length_of(Weight{1}));
        for (const Range run : faces_.runs()) {
            auto& entries = term_.explodes(run.low, sides_) ? explodes : stops;
            add_faces({run.low - loss, run.high - loss}, faces_.weight(run.low), worth, entries);
        }
        return {Odds::tally(std::move(stops)), Odds::tally(std::move(explodes))};
    }

    [[nodiscard]] Odds clamped_die() const {
        return whole_die().map(clamping().value, clamping().bound, budget_);
    }

    /// One die's value before clamping, with any explosions added in.
    [[nodiscard]] Odds whole_die() const {
        const SplitDie<Weight> die = split(0, {std::identity(), std::identity()});
        return exploded(die, die, depth_, budget_);
    }

    [[nodiscard]] Ranks kept_among(const Handfuls& handfuls) const { return term_.kept(dice_in(handfuls)); }

    [[nodiscard]] Odds mixed(const Odds& cases, const std::function<Odds(std::int64_t)>& next) const {
        return cases.then(next, budget_);
    }

    [[nodiscard]] Joint<Weight> mixed(const Odds& cases,
                                      const std::function<Joint<Weight>(std::int64_t)>& next) const {
        const Joint<Weight> first = next(cases.entries.front().value);
        Mixture<Weight> mixture(first.rows.width(), cases.count(), budget_);
        mixture.add(cases.entries.front().weight, first);
        for (const auto& [value, weight] : std::span(cases.entries).subspan(1))
            mixture.add(weight, next(value));
        return std::move(mixture).template result<Joint<Weight>>();
    }

    /// Each run of explosions ends in one die that stops. So once the number of explosions is known, the dice
    /// on the table are a handful that stopped and a handful that exploded, each with chances of its own.
    template <class Result>
    [[nodiscard]] Result among_extra_dice(std::int64_t count,
                                          const std::function<Result(const Handfuls&)>& read) const {
        const SplitDie<Weight> first = split(0, clamping());
        const SplitDie<Weight> extra = split(extra_loss(), clamping());
        const SplitDie<Weight> counter{Odds::tally({{0, first.stops.total}}),
                                       Odds::tally({{1, first.explodes.total}})};
        const Odds explosions = exploded(counter, counter, depth_, budget_);
        const auto with_explosions = [&](std::int64_t more) {
            return read({{count, &first.stops}, {more, &first.explodes}});
        };
        // Penetrating dice are worth less after the first wave, which makes four handfuls.
        const auto with_runs = [&](std::int64_t runs) {
            const auto with_more = [&](std::int64_t more) {
                return read({{count - runs, &first.stops},
                             {runs, &first.explodes},
                             {runs, &extra.stops},
                             {more, &extra.explodes}});
            };
            return mixed(explosions.times(runs, budget_), with_more);
        };
        return term_.explosion == Explosion::standard
                   ? mixed(explosions.times(count, budget_), with_explosions)
                   : mixed(first.explosion().times(count, budget_), with_runs);
    }

    /// Bounds on the total when at least `depth_` dice have exploded.
    [[nodiscard]] Bounds after_long_run(std::int64_t count) const {
        const SplitDie<Weight> first = split(0, clamping());
        const SplitDie<Weight> extra = split(extra_loss(), clamping());
        const Bounds exploding = hull(first.explodes.bounds(), extra.explodes.bounds());
        const Bounds any = hull(exploding, hull(first.stops.bounds(), extra.stops.bounds()));

        constexpr std::int64_t very_many = max_dice * max_dice;
        const Ranks fewest = term_.kept(count + depth_);
        const Ranks most = term_.kept(very_many);
        const double most_kept = most.size() > max_dice ? infinity : static_cast<double>(most.size());
        const std::int64_t high_dice =
            fewest.first == 0 && most.first == 0 ? std::min(fewest.last, depth_) : 0;
        const Bounds others = Bounds{static_cast<double>(fewest.size()), most_kept} + -exactly(high_dice);
        return exactly(high_dice) * scored(term_, {exploding.low, any.high}) + others * scored(term_, any);
    }

    const DiceTerm& term_;
    Budget& budget_;
    std::int64_t sides_;
    SettledFaces faces_;
    std::int64_t depth_;
};

/// The distribution of the term's total, where `counts` is that of its number of dice.
template <class Weight>
Distribution<Weight> term_distribution(const DiceTerm& term, const Distribution<Weight>& counts,
                                       std::int64_t sides, DepthFactor depth_factor, Budget& budget) {
    const TermOdds<Weight> odds(term, sides, counts.entries.back().value, depth_factor, budget);
    if (term.selections.empty()) return odds.summed(counts);
    Distribution<Weight> totals = counts.then([&](std::int64_t count) { return odds.kept(count); }, budget);
    if (counts.inexact) totals.mark_inexact({});
    return totals;
}

/// The term whose total answers the query, if there is one: highest(4d6, 2) is 4d6kh2.
inline std::optional<DiceTerm> term_that_answers(const Query& query, DiceTerm term) {
    if (query.sets > 0 || query.kind == QueryKind::members) return std::nullopt;
    const std::int64_t how_many = std::max<std::int64_t>(query.condition.number, 0);
    if (query.kind == QueryKind::count) term.success = query.condition;
    if (query.kind == QueryKind::highest) term.selections.push_back({Selecting::keep_highest, how_many});
    if (query.kind == QueryKind::lowest) term.selections.push_back({Selecting::keep_lowest, how_many});
    return term;
}

/// The joint odds of several queries on the term's kept dice.
template <class Weight>
Joint<Weight> term_answers(const DiceTerm& term, std::int64_t count, std::int64_t sides, Queries queries,
                           DepthFactor depth_factor, MemberLists& lists, Budget& budget) {
    const TermOdds<Weight> odds(term, sides, count, depth_factor, budget);
    Joint<Weight> answers = odds.answers(count, queries, lists);
    if (count == 0 || !odds.may_explode()) return answers;

    // Each answer is as inexact as it would be if it were the only query.
    std::vector<std::optional<Bounds>> bounds;
    for (const Query& query : queries) {
        const std::optional<DiceTerm> alone = term_that_answers(query, term);
        bounds.push_back(alone ? term_distribution(*alone, Distribution<Weight>::constant(count), sides,
                                                   depth_factor, budget)
                                     .inexact
                               : Bounds{0, infinity});
    }
    mark_inexact_answers(answers, bounds);
    return answers;
}

}  // namespace rpgtool
