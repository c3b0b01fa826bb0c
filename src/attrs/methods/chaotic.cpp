#include "attrs/method.hpp"

// One die for each attribute, whatever they add up to.

namespace rpgtool {
namespace {

template <class Number>
ScoreChances<Number> chaotic_chances(const AttributeSystem& system, Budget& budget) {
    pay_for_characters(system, chaotic_count(system), short_chance<Number>, budget);
    ScoreChances<Number> result;
    for_each_chaotic(system,
                     [&](const Scores& scores) { result[scores] = chaotic_chance<Number>(system, scores); });
    return result;
}

}  // namespace

extern const MethodRules chaotic_method{Method::chaotic,         "chaotic",
                                        attribute_die_fault,     roll_chaotic,
                                        chaotic_chances<double>, chaotic_chances<Fraction>};

}  // namespace rpgtool
