#include <cmath>

#include "attrs/method.hpp"
#include "rng/limits.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

std::int64_t all_boxes(const AttributeSystem& system) {
    return std::ssize(system.names) * (system.max - system.min);
}
std::int64_t points(const AttributeSystem& system) {
    return system.total - std::ssize(system.names) * system.min;
}

void check(const AttributeSystem& system) {
    check_dice_limit(points(system), "lower the total, or use the method 'adjust'");
    if (points(system) > 0) check_sides_limit(all_boxes(system), "lower the maximum");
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

Scores roll(const AttributeSystem& system, Rng& rng) {
    Scores scores(system.names.size(), system.min);
    static constexpr Phrase purpose = phrase("which empty box to fill");
    const std::int64_t left_empty = all_boxes(system) - points(system);
    for (std::int64_t empty = all_boxes(system); empty > left_empty; --empty) {
        std::int64_t box = rng.roll(static_cast<int>(empty), purpose);
        std::size_t attribute = 0;
        for (const std::int64_t score : scores) {
            box -= system.max - score;
            attribute += box > 0 ? 1 : 0;  // The rows that the count passes.
        }
        ++scores[attribute];
        rng.note([&](Language language) { return sheet_line(system, scores, attribute, language); });
    }
    return scores;
}

void estimate(const AttributeSystem& system, Cost& cost) {
    const double count = approximate(valid_count(system), 1);
    const auto filled = static_cast<double>(std::min(points(system), all_boxes(system) - points(system)));
    const double bits = filled * std::log2(3 * static_cast<double>(all_boxes(system)) / (filled + 1) + 1);
    Cost whole_numbers(Precision::exact);
    whole_numbers.arithmetic(count * static_cast<double>(system.names.size()), bits);
    whole_numbers.entries(std::min(count, filled + 1), bits);
    cost.add(whole_numbers, 1);
    cost.listing({count, bits});
    estimate_valid(system, cost);
}

/// Every set of boxes is as likely to be filled as any other.
template <class Number>
ScoreChances<Number> chances(const AttributeSystem& system) {
    const Whole all_ways = binomial(all_boxes(system), points(system));
    std::map<std::int64_t, Whole> row_ways;
    ScoreChances<Number> result;
    for_each_valid(system, [&](const Scores& scores) {
        Whole ways = 1;
        for (const std::int64_t score : scores) {
            Whole& row = row_ways[score];
            if (row == 0) row = binomial(system.max - system.min, score - system.min);
            ways *= row;
        }
        if constexpr (is_exact<Number>) {
            result[scores] = ratio(ways, all_ways);
        } else {
            result[scores] = approximate(ways, all_ways);
        }
    });
    return result;
}

}  // namespace

const MethodRules remaining_rules{check, roll, estimate, chances<double>, chances<Fraction>};

}  // namespace rpgtool
