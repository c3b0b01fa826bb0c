#include "attrs/method.hpp"

// Rolls each attribute, and then the highest or the lowest again until they add up.

namespace rpgtool {
namespace {

Scores roll_reroll_extreme(const AttributeSystem& system, Rng& rng) {
    Scores scores = roll_chaotic(system, rng);
    std::vector<std::size_t> tied;
    for (std::int64_t sum = sum_of(scores); sum != system.total; sum = sum_of(scores)) {
        const bool high = sum > system.total;
        const std::int64_t extreme = high ? std::ranges::max(scores) : std::ranges::min(scores);
        tied.clear();
        for (std::size_t i = 0; i < scores.size(); ++i) {
            if (scores[i] == extreme) tied.push_back(i);
        }
        rng.note(say(high ? phrase("the sum, {}, is too high: reroll the highest")
                          : phrase("the sum, {}, is too low: reroll the lowest"),
                     sum));
        const auto names = names_of(system, tied);
        const int face = rng.roll(static_cast<int>(tied.size()), say("a tie: {}", names));
        const std::size_t chosen = tied[static_cast<std::size_t>(face - 1)];
        if (tied.size() > 1) {
            rng.note(say("a tie ({}): {}", names, AttributeLabel{system.names[chosen]}));
        }
        scores[chosen] = roll_attribute(system, chosen, rng);
    }
    return scores;
}

// The method treats all attributes alike, so it is a Markov chain over sorted scores. A state is the scores
// that stay while one is rerolled.

/// Every ascending list of `size` scores.
std::vector<Scores> sorted_lists(const AttributeSystem& system, std::size_t size) {
    std::vector<Scores> lists(1);
    for (std::size_t length = 0; length < size; ++length) {
        std::vector<Scores> longer;
        for (const Scores& list : lists) {
            for (std::int64_t score = list.empty() ? system.min : list.back(); score <= system.max; ++score) {
                longer.emplace_back(list).push_back(score);
            }
        }
        lists = std::move(longer);
    }
    return lists;
}

template <class Number>
Number orderings(const Scores& sorted) {
    Number ways = 1;
    std::int64_t run = 0;
    for (std::size_t i = 0; i < sorted.size(); ++i) {
        run = i > 0 && sorted[i] == sorted[i - 1] ? run + 1 : 1;
        ways *= number<Number>(static_cast<std::int64_t>(i) + 1);
        ways /= number<Number>(run);
    }
    return ways;
}

/// The cost of one multiplication and subtraction, on numbers about as long as this one.
Steps to_combine(double /*sample*/) {
    return 0.8;
}

Steps to_combine(const Fraction& sample) {
    return to_reduce(length_of(sample.get_den()));
}

/// Subtracts the multiple of `pivot_row` that makes `row[pivot]` zero.
template <class Number>
void eliminate(std::vector<Number>& row, const std::vector<Number>& pivot_row, std::size_t pivot,
               Budget& budget) {
    budget.spend(static_cast<double>(row.size() - pivot) * to_combine(pivot_row[pivot]));
    const Number factor = row[pivot] / pivot_row[pivot];
    for (std::size_t column = pivot; column < row.size(); ++column) row[column] -= factor * pivot_row[column];
}

/// Gaussian elimination on rows that end with their right-hand side. The equations of a Markov chain need no
/// pivoting.
template <class Number>
std::vector<Number> solve(std::vector<std::vector<Number>> rows, Budget& budget) {
    const std::size_t size = rows.size();
    for (std::size_t pivot = 0; pivot < size; ++pivot) {
        // Fractions lengthen as the rows shorten, so the work is greatest in the middle.
        const Budget::Share share(budget, static_cast<double>(size - pivot) / 8);
        for (std::size_t row = pivot + 1; row < size; ++row) {
            if (rows[row][pivot] != 0) eliminate(rows[row], rows[pivot], pivot, budget);
        }
    }
    std::vector<Number> unknowns(size);
    for (std::size_t row = size; row-- > 0;) {
        budget.spend(static_cast<double>(size - row) * to_combine(rows[row][row]));
        Number rest = rows[row][size];
        for (std::size_t column = row + 1; column < size; ++column) {
            rest -= rows[row][column] * unknowns[column];
        }
        unknowns[row] = rest / rows[row][row];
    }
    return unknowns;
}

template <class Number>
ScoreChances<Number> reroll_extreme_chances(const AttributeSystem& system, Budget& budget) {
    const std::int64_t staying = std::ssize(system.names) - 1;
    const double state_count = approximate(binomial(system.max - system.min + staying, staying), 1);
    constexpr Steps to_land = 200;
    pay_to_store(budget, state_count * state_count, short_chance<Number>, is_exact<Number> ? 2 : 0.5);
    budget.spend(state_count * static_cast<double>(attribute_die_sides(system)) * 2 *
                 (to_land + to_reduce(short_chance<Number>)));
    const double characters = approximate(valid_count(system), 1);
    pay_for_characters(system, characters, short_chance<Number>, budget);

    const std::vector<Scores> states = sorted_lists(system, system.names.size() - 1);
    const auto for_each_landing = [&](const auto& visit) {
        for (std::size_t from = 0; from < states.size(); ++from) {
            for (std::int64_t score = system.min; score <= system.max; ++score) {
                Scores scores = states[from];
                scores.insert(std::ranges::upper_bound(scores, score), score);
                visit(from, scores, chaotic_chance<Number>(system, {score}));
            }
        }
    };

    // A state's visits are those at the start plus those from every other state.
    std::vector equations(states.size(), std::vector<Number>(states.size() + 1));
    for (std::size_t i = 0; i < states.size(); ++i) {
        equations[i][i] = 1;
        equations[i].back() = chaotic_chance<Number>(system, states[i]) * orderings<Number>(states[i]);
    }
    for_each_landing([&](std::size_t from, Scores& scores, const Number& chance) {
        if (sum_of(scores) == system.total) return;
        scores.erase(sum_of(scores) > system.total ? scores.end() - 1 : scores.begin());
        const auto to = static_cast<std::size_t>(std::ranges::lower_bound(states, scores) - states.begin());
        equations[to][from] -= chance;
    });
    const std::vector<Number> visits = solve(std::move(equations), budget);
    budget.spend(characters * static_cast<double>(staying + 4) * to_combine(visits.back()));

    ScoreChances<Number> result;
    for_each_landing([&](std::size_t from, Scores& scores, const Number& chance) {
        if (sum_of(scores) != system.total) return;
        const Number share = visits[from] * chance / orderings<Number>(scores);
        do {
            result[scores] += share;
        } while (std::next_permutation(scores.begin(), scores.end()));
    });
    return normalized(std::move(result));
}

}  // namespace

extern const MethodRules reroll_extreme_method{Method::reroll_extreme,
                                               "reroll-extreme",
                                               attribute_die_fault,
                                               roll_reroll_extreme,
                                               reroll_extreme_chances<double>,
                                               reroll_extreme_chances<Fraction>};

}  // namespace rpgtool
