#include "notation/program.hpp"

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

std::int64_t rounded_down(std::int64_t dividend, std::int64_t divisor) {
    const bool rounded_up = dividend % divisor != 0 && (dividend < 0) != (divisor < 0);
    return dividend / divisor - (rounded_up ? 1 : 0);
}

}  // namespace

std::optional<PlainDice> Program::plain_dice() const {
    const auto* const dice = std::get_if<syntax::Dice>(&root->form);
    if (dice == nullptr || dice->term.kind != DieKind::plain || dice->term.modified) return std::nullopt;
    const std::optional<std::int64_t> count = dice->count->constant();
    const std::optional<std::int64_t> sides = dice->sides->constant();
    if (!count || !sides) return std::nullopt;
    return PlainDice{*count, *sides};
}

void Program::check(const DiceTerm& term, std::int64_t count, std::int64_t sides) const {
    if (const auto fault = term.fault(count, sides)) fail_at(term.begin, *fault);
}

void Program::fail_at(std::size_t position, std::string_view message) const {
    constexpr std::size_t context = 60;
    std::string_view before = std::string_view(text).substr(0, position);
    const std::string_view rest = std::string_view(text).substr(before.size());
    const bool cut = before.size() > context;
    while (before.size() > context) take_character(before);
    const std::string lead = (cut ? "…" : "") + printable(before);
    fail("{}\n  {}{}\n  {}^", message, lead, shortened(printable(rest), context),
         padded("", display_width(lead)));
}

std::int64_t Program::calculate(syntax::Operator sign, std::int64_t left, std::int64_t right,
                                std::size_t position) const {
    using enum syntax::Operator;
    std::int64_t result = 0;
    bool overflow = false;
    switch (sign) {
        case add: overflow = __builtin_add_overflow(left, right, &result); break;
        case subtract: overflow = __builtin_sub_overflow(left, right, &result); break;
        case multiply: overflow = __builtin_mul_overflow(left, right, &result); break;
        case divide:
            if (right == 0) fail_at(position, "division by zero; divide by something that cannot be 0");
            overflow = right == -1 && left == std::numeric_limits<std::int64_t>::min();
            if (!overflow) result = rounded_down(left, right);
    }
    if (overflow) fail_at(position, "overflow: the result does not fit in 64 bits; use smaller numbers");
    return result;
}

}  // namespace rpgtool
