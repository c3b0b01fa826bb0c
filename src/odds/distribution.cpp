#include "odds/distribution.hpp"

#include <numeric>

// Sums, products and mixtures of distributions.

namespace rpgtool {
namespace {

constexpr double smallest_chance = 1e-300;  // Near the end of a double's range.
constexpr double negligible_chance = 1e-18;

constexpr Phrase total_overflow = phrase("the total can overflow 64 bits; use smaller numbers");

constexpr auto by_value = [](const auto& a, const auto& b) { return a.value < b.value; };

/// Whether values lie so far apart, as in d6*1000000+d6, that adding them pair by pair beats a convolution.
bool prefers_pairs(double a_values, double a_slots, double b_values, double b_slots) {
    return a_slots + b_slots > 4 * a_values * b_values || a_slots * b_slots > 200 * a_values * b_values;
}

/// Whether adding plain dice one at a time, each in linear time, beats doubling.
bool prefers_one_by_one(double faces, double count) {
    return faces >= 64 && count < faces * faces / 4;
}

/// Keeps the weights small.
void reduce(Distribution<double>& odds, Budget& /*budget*/) {
    const double scale = scale_for(odds.total);
    odds.total *= scale;
    for (auto& entry : odds.entries) entry.weight *= scale;
}

void reduce(Distribution<BigInt>& odds, Budget& budget) {
    BigInt factor = odds.total;
    for (const auto& entry : odds.entries) {
        if (factor == 1) return;
        budget.spend(to_reduce(length_of(factor)) / 4 + 2 * to_multiply(length_of(factor), odds.length()));
        factor = gcd(factor, entry.weight);
    }
    budget.spend(odds.count() * 2 * to_multiply(length_of(factor), odds.length()));
    odds.total /= factor;
    for (auto& entry : odds.entries) entry.weight /= factor;
}

/// Folds the rarest inexact values into their neighbour, or sums of exploding dice would grow very wide.
template <class Weight>
void fold_inexact_end(Distribution<Weight>& odds) {
    auto& entries = odds.entries;
    while (odds.inexact && odds.inexact->high == infinity && entries.size() > 1) {
        auto& neighbour = entries[entries.size() - 2];
        if (!odds.inexact->holds(static_cast<double>(neighbour.value))) return;
        if (approximate(entries.back().weight, odds.total) > negligible_chance) return;
        neighbour.weight += entries.back().weight;
        entries.pop_back();
    }
}

/// The largest step that all gaps between values are multiples of.
template <class Weight>
std::uint64_t stride(const Distribution<Weight>& odds, std::uint64_t step = 0) {
    const auto first = static_cast<std::uint64_t>(odds.entries.front().value);
    for (const auto& entry : odds.entries) {
        if (step == 1) break;
        step = std::gcd(step, static_cast<std::uint64_t>(entry.value) - first);
    }
    return step;
}

template <class Weight>
std::uint64_t slot(const Distribution<Weight>& odds, std::int64_t value, std::uint64_t step) {
    return (static_cast<std::uint64_t>(value) - static_cast<std::uint64_t>(odds.entries.front().value)) /
           step;
}

template <class Weight>
std::vector<Weight> spread_out(const Distribution<Weight>& odds, std::uint64_t step) {
    const auto place_of = [&](std::int64_t value) {
        return static_cast<std::size_t>(slot(odds, value, step));
    };
    std::vector<Weight> weights(place_of(odds.entries.back().value) + 1);
    for (const auto& entry : odds.entries) weights[place_of(entry.value)] = entry.weight;
    return weights;
}

double common_total(double a, double b, Budget& /*budget*/) {
    return a * b < 0x1p53 && std::fmod(a, b) != 0 ? a * b : std::max(a, b);
}

BigInt common_total(const BigInt& a, const BigInt& b, Budget& budget) {
    budget.spend(to_reduce(length_of(b)));
    return lcm(a, b);
}

template <class Weight>
void scale_weights(Distribution<Weight>& odds, const Weight& factor, Budget& budget) {
    if (factor == 1) return;
    budget.spend(odds.count() * to_multiply(odds.length(), length_of(factor)));
    odds.total *= factor;
    for (auto& entry : odds.entries) entry.weight *= factor;
}

/// Adds the weights of `part` to those of `sum`.
template <class Weight>
void add_weights(Distribution<Weight>& sum, Distribution<Weight> part, Budget& budget) {
    pay_to_merge(budget, sum.size(), part.size());
    auto& entries = sum.entries;
    const auto middle = entries.insert(entries.end(), std::make_move_iterator(part.entries.begin()),
                                       std::make_move_iterator(part.entries.end()));
    std::inplace_merge(entries.begin(), middle, entries.end(), by_value);
    entries = Distribution<Weight>::tally(std::move(entries)).entries;
    sum.total += part.total;
    if (part.inexact) sum.mark_inexact(*part.inexact);
}

/// The sum of plain dice. It works on bare weights, as making entries of them would take most of the time.
Distribution<double> one_by_one(const Distribution<double>& die, std::int64_t dice, Budget& budget) {
    checked_product(die.entries.back().value, dice);
    std::int64_t lowest = checked_product(die.entries.front().value, dice);
    const std::vector<double> faces = spread_out(die, 1);
    std::vector<double> weights = faces;
    double total = die.total;
    for (std::int64_t added = 1; added < dice; ++added) {
        const Budget::Share share(budget, static_cast<double>(dice - added));
        pay_to_store(budget, static_cast<double>(weights.size() + faces.size()), {}, 2);
        weights = convolve(weights, faces, budget);
        total *= die.total;

        const auto matters = [&](double weight) { return weight >= total * smallest_chance; };
        weights.erase(std::find_if(weights.rbegin(), weights.rend(), matters).base(), weights.end());
        const auto first = std::ranges::find_if(weights, matters);
        lowest += first - weights.begin();
        weights.erase(weights.begin(), first);

        const double scale = scale_for(total);
        total *= scale;
        if (scale != 1) std::ranges::for_each(weights, [&](double& weight) { weight *= scale; });
    }

    pay_to_store(budget, static_cast<double>(weights.size()), {}, 2);
    Distribution<double> sum{{}, total, std::nullopt};
    sum.entries.reserve(weights.size());
    for (std::size_t i = 0; i < weights.size(); ++i)
        sum.entries.push_back({lowest + static_cast<std::int64_t>(i), weights[i]});
    return sum;
}

template <class Weight>
Distribution<Weight> shifted(const Distribution<Weight>& odds, std::int64_t added, Budget& budget) {
    pay_to_store(budget, odds.count(), odds.length(), 2);
    Distribution<Weight> sum = odds;
    for (auto& entry : sum.entries) entry.value = checked_sum(entry.value, added);
    if (sum.inexact) sum.inexact = *sum.inexact + exactly(added);
    return sum;
}

}  // namespace

template <class Weight>
Distribution<Weight> simplified(Distribution<Weight> odds, Budget& budget) {
    if constexpr (!is_exact<Weight>) {
        std::erase_if(odds.entries,
                      [&](const auto& entry) { return entry.weight < odds.total * smallest_chance; });
    }
    fold_inexact_end(odds);
    reduce(odds, budget);
    return odds;
}

std::int64_t checked_sum(std::int64_t a, std::int64_t b) {
    std::int64_t sum = 0;
    if (__builtin_add_overflow(a, b, &sum)) fail("{}", total_overflow);
    return sum;
}

std::int64_t checked_product(std::int64_t a, std::int64_t b) {
    std::int64_t product = 0;
    if (__builtin_mul_overflow(a, b, &product)) fail("{}", total_overflow);
    return product;
}

template <class Weight>
Distribution<Weight> Distribution<Weight>::tally(std::vector<Entry> entries) {
    // A stable sort adds doubles in the same order under every standard library.
    if (!std::is_sorted(entries.begin(), entries.end(), by_value)) {
        std::stable_sort(entries.begin(), entries.end(), by_value);
    }
    // Gathered in place, as there may be millions.
    Distribution odds;
    std::size_t kept = 0;
    for (Entry& entry : entries) {
        if (entry.weight == 0) continue;
        odds.total += entry.weight;
        if (kept > 0 && entries[kept - 1].value == entry.value) {
            entries[kept - 1].weight += entry.weight;
        } else {
            std::swap(entries[kept++], entry);
        }
    }
    entries.resize(kept);
    if (kept < entries.capacity() / 4) entries.shrink_to_fit();
    odds.entries = std::move(entries);
    return odds;
}

template <class Weight>
Bounds Distribution<Weight>::bounds() const {
    const Bounds listed{static_cast<double>(entries.front().value),
                        static_cast<double>(entries.back().value)};
    return hull(listed, inexact.value_or(listed));
}

template <class Weight>
Distribution<Weight> Distribution<Weight>::map(const std::function<std::int64_t(std::int64_t)>& change,
                                               const std::function<Bounds(Bounds)>& bound,
                                               Budget& budget) const {
    pay_to_map(budget, size());
    std::vector<Entry> changed = entries;
    for (Entry& entry : changed) entry.value = change(entry.value);
    Distribution result = tally(std::move(changed));
    if (inexact) result.mark_inexact(bound(*inexact));
    return result;
}

template <class Weight>
Distribution<Weight> Distribution<Weight>::combine(
    const Distribution& other, const std::function<std::int64_t(std::int64_t, std::int64_t)>& change,
    const std::function<Bounds(Bounds, Bounds)>& bound, Budget& budget) const {
    pay_for_pairs(budget, size(), other.size());
    std::vector<Entry> pairs;
    pairs.reserve(entries.size() * other.entries.size());
    for (const Entry& a : entries) {
        for (const Entry& b : other.entries) pairs.push_back({change(a.value, b.value), a.weight * b.weight});
    }
    Distribution result = tally(std::move(pairs));
    if (inexact) result.mark_inexact(bound(*inexact, other.bounds()));
    if (other.inexact) result.mark_inexact(bound(bounds(), *other.inexact));
    return simplified(std::move(result), budget);
}

template <class Weight>
Distribution<Weight> Distribution<Weight>::then(const std::function<Distribution(std::int64_t)>& next,
                                                Budget& budget) const {
    if (entries.size() == 1) return next(entries.front().value);
    Distribution mixed;
    Weight common = 1;  // The total that each part is scaled to.
    for (double cases_left = count(); const Entry& entry : entries) {
        const Budget::Share share(budget, cases_left-- / 2);  // Twice its share, as cases are uneven.
        const Budget::Hold hold(budget, 2 * mixed.bytes());

        Distribution part = next(entry.value);
        const Weight wider = common_total(common, part.total, budget);
        scale_weights<Weight>(mixed, wider / common, budget);
        scale_weights<Weight>(part, entry.weight * (wider / part.total), budget);
        add_weights(mixed, std::move(part), budget);
        common = wider;
    }
    mixed.total = common * total;
    return simplified(std::move(mixed), budget);
}

template <class Weight>
Distribution<Weight> Distribution<Weight>::larger(const Distribution& other, Budget& budget) const {
    pay_for_maximum(budget, size(), other.size());
    // Going up from the lowest, each value beats all of the other side's values so far.
    std::vector<Entry> winners;
    Weight ours_so_far{};
    Weight theirs_so_far{};
    auto ours = entries.begin();
    auto theirs = other.entries.begin();
    while (ours != entries.end() || theirs != other.entries.end()) {
        if (theirs == other.entries.end() || (ours != entries.end() && ours->value <= theirs->value)) {
            winners.push_back({ours->value, ours->weight * theirs_so_far});
            ours_so_far += (ours++)->weight;
        } else {
            winners.push_back({theirs->value, theirs->weight * ours_so_far});
            theirs_so_far += (theirs++)->weight;
        }
    }
    Distribution result = tally(std::move(winners));
    if (inexact) result.mark_inexact(at_least(*inexact, other.bounds().low));
    if (other.inexact) result.mark_inexact(at_least(*other.inexact, bounds().low));
    return simplified(std::move(result), budget);
}

template <class Weight>
Distribution<Weight> Distribution<Weight>::plus(const Distribution& other, Budget& budget) const {
    if (certain() && !other.certain()) return other.plus(*this, budget);
    if (const std::optional<std::int64_t> added = other.certain())
        return simplified(shifted(*this, *added, budget), budget);

    const std::uint64_t step = std::max<std::uint64_t>(1, stride(*this, stride(other)));
    const auto slots = [&](const Distribution& odds) {
        return static_cast<double>(slot(odds, odds.entries.back().value, step)) + 1;
    };
    if (prefers_pairs(count(), slots(*this), other.count(), slots(other))) {
        return combine(other, checked_sum, std::plus<>(), budget);
    }
    const ListSize spread{slots(*this) + slots(other), length()};
    const Budget::Hold hold(budget, bytes() + other.bytes() + spread.bytes());
    pay_to_store(budget, spread.count, length() + other.length(), 1.5);

    const auto lowest =
        static_cast<std::uint64_t>(checked_sum(entries.front().value, other.entries.front().value));
    checked_sum(entries.back().value, other.entries.back().value);
    std::vector<Weight> weights = convolve(spread_out(*this, step), spread_out(other, step), budget);
    Distribution sum{{}, total * other.total, std::nullopt};
    sum.entries.reserve(weights.size());
    for (std::size_t i = 0; i < weights.size(); ++i) {
        if (weights[i] != 0) {
            sum.entries.push_back({static_cast<std::int64_t>(lowest + i * step), std::move(weights[i])});
        }
    }
    if (inexact) sum.mark_inexact(*inexact + other.bounds());
    if (other.inexact) sum.mark_inexact(bounds() + *other.inexact);
    return simplified(std::move(sum), budget);
}

template <class Weight>
Distribution<Weight> Distribution<Weight>::times(std::int64_t dice, Budget& budget) const {
    if (dice == 0) return constant(0);
    if (dice == 1) {
        pay_to_store(budget, count(), length());
        return *this;
    }
    const auto is_as_likely = [&](const Entry& entry) { return entry.weight == entries.front().weight; };
    const bool flat = bounds().width() + 1 == count() && std::ranges::all_of(entries, is_as_likely);
    if constexpr (!is_exact<Weight>) {
        if (flat && prefers_one_by_one(count(), static_cast<double>(dice)))
            return one_by_one(*this, dice, budget);
    }

    const Distribution half = [&] {
        const Budget::Share share(budget, 2);  // Doubling costs at least as much again.
        return times(dice / 2, budget);
    }();
    if (dice % 2 == 0) return half.plus(half, budget);
    return half.plus(half.plus(*this, budget), budget);
}

template struct Distribution<double>;
template struct Distribution<BigInt>;
template Distribution<double> simplified(Distribution<double>, Budget&);
template Distribution<BigInt> simplified(Distribution<BigInt>, Budget&);

}  // namespace rpgtool
