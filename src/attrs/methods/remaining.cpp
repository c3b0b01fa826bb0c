#include "attrs/method.hpp"
#include "rng/limits.hpp"
#include "text/strings.hpp"

// Starts each attribute at the minimum, and rolls for which empty box gets each point.

namespace rpgtool {
namespace {

std::int64_t all_boxes(const AttributeSystem& system) {
    return std::ssize(system.names) * (system.max - system.min);
}
std::int64_t points(const AttributeSystem& system) {
    return system.total - std::ssize(system.names) * system.min;
}

std::optional<Message> remaining_fault(const AttributeSystem& system) {
    if (points(system) == 0) return std::nullopt;
    if (auto too_many = dice_fault(points(system), phrase("narrow the range, or lower the total")))
        return too_many;
    return sides_fault(all_boxes(system), phrase("lower the maximum"));
}

/// "Mind      ■■□□□ ■■□□□ ■□□□□", or numbers where the boxes would not fit on a line.
std::string sheet_line(const AttributeSystem& system, const Scores& scores, std::size_t raised,
                       Language language) {
    const auto label = [&](const std::string& name) { return AttributeLabel{name}(language); };
    std::size_t widest = 0;
    for (const std::string& name : system.names) widest = std::max(widest, display_width(label(name)));
    const bool drawable = system.min >= 0 && system.max * std::ssize(scores) <= 120;
    return padded(label(system.names[raised]), widest + 2) + joined(scores, " ", [&](std::int64_t score) {
               if (!drawable) return std::to_string(score);
               return repeated("■", static_cast<std::size_t>(score)) +
                      repeated("□", static_cast<std::size_t>(system.max - score));
           });
}

Scores roll_remaining(const AttributeSystem& system, Rng& rng) {
    Scores scores(system.names.size(), system.min);
    static constexpr Phrase purpose = phrase("which empty box to fill");
    const std::int64_t left_empty = all_boxes(system) - points(system);
    for (std::int64_t empty = all_boxes(system); empty > left_empty; --empty) {
        std::int64_t box = rng.roll(static_cast<int>(empty), purpose);
        std::size_t attribute = 0;
        for (const std::int64_t score : scores) {
            box -= system.max - score;
            attribute += box > 0 ? 1 : 0;  // Count the rows before the box.
        }
        ++scores[attribute];
        rng.note(
            [&, attribute](Language language) { return sheet_line(system, scores, attribute, language); });
    }
    return scores;
}

/// Every set of boxes is as likely to be filled as any other.
template <class Number>
ScoreChances<Number> remaining_chances(const AttributeSystem& system, Budget& budget) {
    const BigInt all_ways = binomial(all_boxes(system), points(system));
    const Length length = length_of(all_ways);
    const double count = approximate(valid_count(system), 1);
    const auto attributes = static_cast<double>(system.names.size());
    const double rows =
        std::min(count, static_cast<double>(std::min(points(system), system.max - system.min) + 1));
    pay_to_store(budget, rows, length);
    budget.spend(rows * to_reduce(length) +
                 count * (attributes * to_store(length) + to_multiply(length, length)));

    if constexpr (is_exact<Number>) budget.spend(count * to_reduce(length));

    std::map<std::int64_t, BigInt> row_ways;
    ScoreChances<Number> result;
    for_each_valid(system, is_exact<Number> ? length : Length{}, budget, [&](const Scores& scores) {
        BigInt ways = 1;
        for (const std::int64_t score : scores) {
            BigInt& row = row_ways[score];
            if (row == 0) row = binomial(system.max - system.min, score - system.min);
            ways *= row;
        }
        result[scores] = quotient_as<Number>(ways, all_ways);
    });
    return result;
}

}  // namespace

extern const MethodRules remaining_method{Method::remaining,         "remaining",
                                          remaining_fault,           roll_remaining,
                                          remaining_chances<double>, remaining_chances<Fraction>};

}  // namespace rpgtool
