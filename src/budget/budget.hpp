#pragma once

#include <algorithm>
#include <atomic>
#include <utility>

#include "messages/error.hpp"

// The limit on what one question may take. It counts work and never looks at the clock, so a question gets
// the same verdict on every machine. Code pays before each large step, where the step's size is known.

namespace rpgtool {

/// A step is about a nanosecond on the machine of docs/speed.md.
using Steps = double;
using Bytes = double;

inline constexpr Steps steps_a_second = 1e9;

class OverBudget : public Error {
public:
    using Error::Error;
};

/// Its checks throw OverBudget.
class Budget {
public:
    explicit Budget(Steps limit = 10 * steps_a_second) : limit_(limit), ceiling_(limit) {}

    /// From now on, its checks throw Cancelled while this is set.
    void watch(const std::atomic<bool>& cancelled) { cancelled_ = &cancelled; }

    /// A separate budget for an attempt that may fail. The caller must charge this one with what the attempt
    /// spent.
    [[nodiscard]] Budget part(Steps limit) const {
        Budget lesser(limit);
        lesser.held_ = held_;
        lesser.cancelled_ = cancelled_;
        return lesser;
    }

    void check_not_cancelled() const {
        if (cancelled_ != nullptr && cancelled_->load(std::memory_order_relaxed)) throw Cancelled();
    }

    void spend(Steps steps) {
        foresee(steps);
        spent_ += steps;
    }

    /// Checks that work which is sure to come can be paid for, and pays nothing yet.
    void foresee(Steps steps) const {
        check_not_cancelled();
        if (spent_ + steps > std::max(ceiling_, limit_ * unshared_part)) refuse();
    }

    /// Checks that `bytes` more fit in memory, beside all that is held.
    void make_room(Bytes bytes) const {
        if (held_ + bytes > most_bytes) refuse();
    }

    [[noreturn]] static void refuse() {
        throw OverBudget(message_with(ErrorCode::over_limit, "this is over the limit on work; ask for less"));
    }

    [[nodiscard]] Steps spent() const { return spent_; }
    [[nodiscard]] Steps left() const { return std::max(ceiling_, limit_ * unshared_part) - spent_; }

    /// Within its scope, limits work to 1/`parts` of what is left. A loop whose rounds get no cheaper gives
    /// each round a share, and so fails early if it cannot finish.
    class Share {
    public:
        Share(Budget& budget, double parts) : budget_(budget), outer_ceiling_(budget.ceiling_) {
            const Steps share = (outer_ceiling_ - budget.spent_) / std::max(parts, 1.0);
            budget.ceiling_ = std::min(outer_ceiling_, budget.spent_ + share);
        }
        Share(const Share&) = delete;
        Share& operator=(const Share&) = delete;
        ~Share() { budget_.ceiling_ = outer_ceiling_; }

    private:
        Budget& budget_;
        Steps outer_ceiling_;
    };

    /// The same purpose, for many uneven rounds. It estimates the rest from the last two, and fails early if
    /// they cannot be paid for.
    class Pace {
    public:
        Pace(const Budget& budget, double rounds)
            : budget_(budget), rounds_left_(rounds), round_start_(budget.spent_) {}

        void end_round() {
            const Steps round = budget_.spent_ - std::exchange(round_start_, budget_.spent_);
            --rounds_left_;
            const Steps typical = std::min(round, std::exchange(last_round_, round));
            if (budget_.spent_ > budget_.limit_ * unshared_part) budget_.foresee(typical * rounds_left_ / 2);
        }

    private:
        const Budget& budget_;
        double rounds_left_;
        Steps round_start_;
        Steps last_round_ = 0;
    };

    /// Within its scope, counts some memory as in use.
    class Hold {
    public:
        Hold(Budget& budget, Bytes bytes) : budget_(budget) { grow(bytes); }
        Hold(const Hold&) = delete;
        Hold& operator=(const Hold&) = delete;
        ~Hold() { budget_.held_ -= bytes_; }

        void grow(Bytes more) {
            budget_.make_room(more);
            budget_.held_ += more;
            bytes_ += more;
        }
        void resize(Bytes bytes) { grow(bytes - bytes_); }

    private:
        Budget& budget_;
        Bytes bytes_ = 0;
    };

private:
    /// Shares do not limit this first part of the budget, as early rounds are too small to predict the later
    /// ones.
    static constexpr double unshared_part = 0.05;
    static constexpr Bytes most_bytes = 0.9 * (1 << 30);

    Steps limit_;
    Steps ceiling_;
    Steps spent_ = 0;
    Bytes held_ = 0;
    const std::atomic<bool>* cancelled_ = nullptr;
};

}  // namespace rpgtool
