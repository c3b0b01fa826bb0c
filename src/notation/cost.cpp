#include "notation/odds.hpp"
#include "odds/convolve.hpp"
#include "rng/limits.hpp"

// Walks an expression as its odds will, but with only the size of each distribution.
namespace rpgtool {
namespace {

struct Estimate {
    Span span;
    Size size;
    bool gapless = true;  ///< Its values are neighbours, though doubles may have lost the ends of the span.

    [[nodiscard]] double slots() const { return gapless ? size.values : span.width() + 1; }
};

/// One term's die, as far as the cost goes.
struct DieEstimate {
    DieSketch raw;   ///< By the faces shown.
    DieSketch adds;  ///< By what it adds to a sum.
    Span value;      ///< When it is kept or dropped.
    Span score;
};

DieEstimate estimate_die(const DiceTerm& term, const SettledFaces& faces, double depth) {
    const bool compound = term.explosion == Explosion::compound;
    const std::int64_t loss = term.explosion == Explosion::penetrating ? 1 : 0;
    const Span shown = hull(exactly(faces.runs().front().low - loss), exactly(faces.runs().back().high));
    DieEstimate die;
    die.raw = {shown.width(), std::log2(faces.total()), faces.explosion_chance(), shown.high, depth,
               !term.modified};
    die.value = clamped(term, compound ? shown * Span{1, depth + 1} : shown);
    die.score = scored(term, die.value);
    die.adds = die.raw;
    if (!compound) {
        die.adds.width = die.score.width();
        die.adds.explosion_worth = std::max(-die.score.low, die.score.high);
    } else if (term.success || term.max) {
        die.adds = {.width = die.score.width(), .bits = die.raw.run().bits};
    }
    return die;
}

/// Keeping some of `dice` dice, each with `die.values` values whose scores lie within `width`.
Size keep_cost(Cost& cost, const DiceTerm& term, double dice, Size die, double width) {
    const Ranks ranks = term.kept(static_cast<std::int64_t>(dice));
    const auto kept = static_cast<double>(ranks.size());
    const double reach =
        kept == 0 ? 0 : std::min(static_cast<double>(ranks.last), dice - static_cast<double>(ranks.first));
    const Size size{kept * width + 1, dice * die.bits};
    const bool one_handful = term.explosion == Explosion::none || term.explosion == Explosion::compound;
    if (one_handful && ranks.drops_few_of(static_cast<std::int64_t>(dice))) {
        const bool flat = !cost.exact() && term.explosion == Explosion::none && !term.success && !term.min &&
                          !term.max && term.rerolls.empty() && term.rerolls_once.empty() && die.values > 30;
        cost.arithmetic(die.values * kept * (size.values / 4 + 150) *
                            (flat ? 30 : die.values * (cost.exact() ? 0.7 : 1.5)),
                        cost.exact() ? size.bits / 20 : 0);
        cost.arithmetic(die.values * dice * (dice - kept) * (cost.exact() ? 4 : 30), size.bits);
        cost.entries(size.values, size.bits);
        return size;
    }
    const double scores = std::max(0.0, kept - 1) * width / 4 + 1;
    const double states = die.values * reach;
    const double moves = std::max(1.0, die.values - 2) * reach * reach / 2;
    const double binomials = cost.exact() ? 40 : 600 + 20 * std::min(dice, 40 * std::sqrt(dice));
    cost.arithmetic(moves * (scores + (cost.exact() ? 20 : 200)), reach * die.bits / 2);
    cost.arithmetic(states * (scores + binomials), size.bits);
    cost.entries(size.values * (1 + reach / 8), size.bits);
    return size;
}

/// The same, for each likely number of explosions.
Size keep_among_extra_cost(Cost& cost, const DiceTerm& term, double count, const DieEstimate& die) {
    const double chance = die.raw.explosion_chance;
    const double explosions = die.raw.depth + (count * chance + 8 * std::sqrt(count * chance)) / (1 - chance);
    const double dice = std::min(count + explosions * 0.7, 1e12);
    Cost once = cost.part();
    const Size size = keep_cost(once, term, dice, {die.value.width() + 1, die.raw.bits}, die.score.width());
    once.entries(size.values * 3, size.bits);
    // Handfuls whose values interleave multiply the states.
    const auto kept = static_cast<double>(term.kept(static_cast<std::int64_t>(dice)).size());
    double repeats = explosions;
    if (term.explodes_on || term.max) repeats *= 1 + std::min(explosions, kept) / 8;
    if (term.explosion == Explosion::penetrating) repeats *= (count + 1) * (1 + std::min(count, kept) / 8);
    cost.add(once, repeats);
    return size;
}

/// One term with a known count and die.
Size term_cost(Cost& cost, const DiceTerm& term, double count, const DieEstimate& die) {
    const bool compound = term.explosion == Explosion::compound;
    cost.entries(die.raw.width, die.raw.bits);
    if (compound || term.selections.empty()) cost.run_of(compound ? die.raw : die.adds);
    if (term.selections.empty()) return cost.sum_of(die.adds, count);
    if (die.raw.depth > 0 && !compound) return keep_among_extra_cost(cost, term, count, die);
    return keep_cost(cost, term, count, {die.value.width() + 1, die.raw.run().bits}, die.score.width());
}

Estimate dice_cost(Cost& cost, const DiceTerm& term, const Estimate& counts, const Estimate& sides,
                   Thoroughness thoroughness) {
    const double count = std::clamp<double>(counts.span.high, 0, max_dice);
    const SettledFaces faces(term,
                             static_cast<std::int64_t>(std::clamp<double>(sides.span.high, 1, max_sides)));
    if (faces.runs().empty()) return {{0, 0}, {}};  // An error, which the odds themselves will report.
    const DieEstimate die = estimate_die(term, faces, faces.depth(count, thoroughness));

    // A rolled count reuses its running sum, unless dice are kept; rolled sides start afresh each time.
    Cost once = cost.part();
    Size size = term_cost(once, term, count, die);
    cost.add(once,
             (sides.size.values + 1) / 2 * (term.selections.empty() ? 1 : (counts.size.values + 1) / 2));
    size.bits =
        size.bits * std::min(sides.size.values, sides.span.high / 3 + 1) + counts.size.bits + sides.size.bits;
    const double typical = std::max(-die.score.low, die.score.high) / (1 - die.raw.explosion_chance);
    const double reach = count * typical + (die.raw.depth > 0 ? size.values : 0);
    if (const double mixed = counts.size.values * sides.size.values; mixed > 1) {
        size.values = std::min(size.values * mixed, std::max(size.values, reach + 1));
        const double gap = std::max(1.0, counts.span.width() / counts.size.values);
        const double added =
            die.adds.flat && gap == 1 ? 8 : std::min(size.values, gap * die.adds.run().values);
        Cost step = cost.part();
        if (term.selections.empty()) {
            step.convolution({size.values / 2, size.bits / 2}, {added, die.adds.bits});
        }
        step.entries(size.values, size.bits);
        cost.add(step, mixed);
    }
    return {{die.score.low < 0 ? -reach : 0, reach}, size};
}

Estimate arithmetic_cost(Cost& cost, Operation operation, const Estimate& a, const Estimate& b) {
    const double pairs = a.size.values * b.size.values;
    const double bits = a.size.bits + b.size.bits;
    const auto by_pairs = [&](Span span, bool gapless) {
        const bool needs_sorting = a.size.values > 1 && b.size.values > 1;
        cost.entries(pairs, bits);
        if (needs_sorting) cost.arithmetic(pairs * (cost.exact() ? 40 : 300), bits);
        return Estimate{span, {std::min(pairs, span.width() + 1), bits}, gapless};
    };
    if (operation == Operation::multiply) return by_pairs(a.span * b.span, false);
    if (operation == Operation::divide) return by_pairs(a.span / b.span, a.gapless && b.size.values == 1);

    Estimate sum{a.span + (operation == Operation::add ? b.span : -b.span),
                 {a.slots() + b.slots() - 1, bits}};
    if (pairs == std::max(a.size.values, b.size.values) ||
        prefers_pairs(a.size.values, a.slots(), b.size.values, b.slots())) {
        sum = by_pairs(sum.span, a.gapless && b.gapless);
    } else {
        cost.convolution({a.slots(), a.size.bits}, {b.slots(), b.size.bits});
    }
    return operation == Operation::compare ? Estimate{{0, 1}, {2, bits}} : sum;
}

}  // namespace

Cost cost_of(const Program& program, Precision precision, Thoroughness thoroughness) {
    Cost cost(precision);
    std::vector<Estimate> stack;
    for (const Step& step : program.steps) {
        if (step.operation == Operation::number) {
            stack.push_back({exactly(step.argument), {1, 0}});
            continue;
        }
        const Estimate right = stack.back();
        stack.pop_back();
        Estimate& left = stack.back();
        left = step.operation == Operation::dice
                   ? dice_cost(cost, program.terms[static_cast<std::size_t>(step.argument)], left, right,
                               thoroughness)
                   : arithmetic_cost(cost, step.operation, left, right);
        // Beyond these bounds lies an overflow error, and not more work.
        left.span = {std::max(left.span.low, -0x1p63), std::min(left.span.high, 0x1p63)};
        if (left.span.width() < 0) return cost;
        if (!cost.affordable()) return cost;
    }
    cost.listing(stack.back().size);
    return cost;
}

}  // namespace rpgtool
