#include "attrs/method.hpp"

#include "rng/limits.hpp"

namespace rpgtool {
namespace {

template <class RangeOf>
void visit_from(std::size_t attribute, std::int64_t so_far, Scores& scores, const RangeOf& range_of,
                const VisitCharacter& visit) {
    if (attribute == scores.size()) return visit(scores);
    const Range range = range_of(attribute, so_far);
    for (scores[attribute] = range.low; scores[attribute] <= range.high; ++scores[attribute]) {
        visit_from(attribute + 1, so_far + scores[attribute], scores, range_of, visit);
    }
}

}  // namespace

std::int64_t common_value(const AttributeSystem& system) {
    // Counted from the minimum, so that halves round up for negative totals too.
    const std::int64_t count = std::ssize(system.names);
    return system.min + (2 * (system.total - count * system.min) + count) / (2 * count);
}

std::optional<Message> attribute_die_fault(const AttributeSystem& system) {
    return sides_fault(attribute_die_sides(system), phrase("narrow the range"));
}

std::int64_t roll_attribute(const AttributeSystem& system, std::size_t attribute, Rng& rng) {
    const AttributeLabel label{system.names[attribute]};
    const int face = rng.roll(static_cast<int>(attribute_die_sides(system)), label);
    const std::int64_t score = face == 1 ? common_value(system) : system.min + face - 2;
    rng.note(say(face == 1 ? phrase("{} {}, the common value") : phrase("{} {}"), label, score));
    return score;
}

Scores roll_chaotic(const AttributeSystem& system, Rng& rng) {
    Scores scores(system.names.size());
    for (std::size_t i = 0; i < scores.size(); ++i) scores[i] = roll_attribute(system, i, rng);
    return scores;
}

Range reachable(const AttributeSystem& system, std::size_t attribute, std::int64_t so_far) {
    const auto after = static_cast<std::int64_t>(system.names.size() - attribute - 1);
    const std::int64_t missing = system.total - so_far;
    return {std::max(system.min, missing - after * system.max),
            std::min(system.max, missing - after * system.min)};
}

BigInt ways_up_to(const AttributeSystem& system, std::int64_t count, std::int64_t sum) {
    // Stars and bars, with inclusion and exclusion of the attributes that pass the maximum.
    BigInt ways;
    std::int64_t points = sum - count * system.min;
    for (std::int64_t over = 0; over <= count && points >= 0; ++over, points -= system.max - system.min + 1) {
        ways += (over % 2 == 0 ? 1 : -1) * binomial(count, over) * binomial(points + count, count);
    }
    return ways;
}

BigInt valid_count(const AttributeSystem& system) {
    const std::int64_t count = std::ssize(system.names);
    return ways_up_to(system, count, system.total) - ways_up_to(system, count, system.total - 1);
}

double chaotic_count(const AttributeSystem& system) {
    double count = 1;
    for (std::size_t i = 0; i < system.names.size() && count < 1e100; ++i)
        count *= static_cast<double>(system.max - system.min + 1);
    return count;
}

void for_each_valid(const AttributeSystem& system, Length chance, Budget& budget,
                    const VisitCharacter& visit) {
    pay_for_characters(system, approximate(valid_count(system), 1), chance, budget);
    Scores scores(system.names.size());
    visit_from(0, 0, scores, std::bind_front(reachable, std::cref(system)), visit);
}

void for_each_chaotic(const AttributeSystem& system, const VisitCharacter& visit) {
    Scores scores(system.names.size());
    const auto any_score = [&](std::size_t, std::int64_t) { return Range{system.min, system.max}; };
    visit_from(0, 0, scores, any_score, visit);
}

void pay_for_characters(const AttributeSystem& system, double count, Length chance, Budget& budget) {
    constexpr Steps to_file = 500;  // To put a character into a map.
    constexpr Steps to_write_a_score = 35;
    constexpr Bytes to_keep = 140;
    const auto attributes = static_cast<double>(system.names.size());
    budget.make_room(count * (to_keep + 16 * attributes) + 2 * ListSize{count, chance}.bytes());
    budget.spend(count * (to_file + to_list(chance) + attributes * to_write_a_score));
    budget.spend(count * attributes * to_reduce({std::min(chance.words, 0.25)}));
}

}  // namespace rpgtool
