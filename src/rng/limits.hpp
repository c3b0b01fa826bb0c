#pragma once

#include <cstdint>
#include <optional>

#include "messages/error.hpp"
#include "messages/phrase.hpp"
#include "rpgtool/rng/rng.hpp"

namespace rpgtool {

inline constexpr std::int64_t max_dice = 1'000'000;
inline constexpr std::int64_t max_sides = 1'000'000'000;

inline std::optional<Message> dice_fault(std::int64_t dice, Phrase advice) {
    if (dice <= max_dice) return std::nullopt;
    return message_with(ErrorCode::over_limit, "this takes more than the limit of {} dice in a record; {}",
                        grouped(max_dice), advice);
}

inline std::optional<Message> sides_fault(std::int64_t sides, Phrase advice) {
    if (sides <= max_sides) return std::nullopt;
    return message_with(ErrorCode::over_limit, "this takes a die over the limit of {} sides; {}",
                        grouped(max_sides), advice);
}

[[noreturn]] inline void refuse_dice(std::int64_t dice, Phrase advice) {
    throw Error(dice_fault(dice, advice).value_or(""));
}

inline void check_dice_limit(std::int64_t dice, const Phrase& advice) {
    if (dice > max_dice) refuse_dice(dice, advice);
}

/// Stops a procedure that rolls until it is lucky from running for ever.
class LimitedRng final : public Rng {
public:
    LimitedRng(Rng& source, Phrase advice) : source_(source), advice_(advice) {}

    void note(Words what_followed) override { source_.note(what_followed); }
    void select(Stream stream) override { source_.select(stream); }

    [[nodiscard]] std::int64_t rolled() const { return rolled_; }

private:
    int face(int sides, Words purpose) override {
        check_dice_limit(++rolled_, advice_);
        return source_.roll(sides, purpose);
    }

    Rng& source_;
    Phrase advice_;
    std::int64_t rolled_ = 0;
};

}  // namespace rpgtool
