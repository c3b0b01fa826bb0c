#pragma once

#include <variant>

#include "budget/budget.hpp"
#include "messages/names.hpp"
#include "rpgtool/pool/pool.hpp"

// What an edition of the d10 pool is made of. Each has a file in editions/.

namespace rpgtool {

enum class PoolOption { difficulty, explode, specialty, willpower, no_cancel, rote, again, doubles, hunger };

struct PoolOptionRow {
    PoolOption id;
    std::string_view name;
    bool (*is_used)(const Pool&);
    void (*set)(Pool&, int value);
    void (*copy)(const Pool& from, Pool& to);
    bool is_flag;  ///< If so, any value but 0 turns it on.
};

std::span<const PoolOptionRow> rows_for(PoolOption);

inline std::span<const Named<PoolOutcome>> rows_for(PoolOutcome) {
    static constexpr auto rows = std::to_array<Named<PoolOutcome>>({
        {PoolOutcome::success, "success", phrase("success")},
        {PoolOutcome::failure, "failure", phrase("failure")},
        {PoolOutcome::critical_failure, "critical_failure", phrase("critical failure")},
    });
    return rows;
}

inline std::span<const Named<PoolDetail>> rows_for(PoolDetail) {
    static constexpr auto rows = std::to_array<Named<PoolDetail>>({
        {PoolDetail::botch, "botch", phrase("botch")},
        {PoolDetail::exceptional, "exceptional", phrase("exceptional success")},
        {PoolDetail::dramatic_failure, "dramatic_failure", phrase("dramatic failure")},
        {PoolDetail::critical, "critical", phrase("critical win")},
        {PoolDetail::messy_critical, "messy_critical", phrase("messy critical")},
        {PoolDetail::bestial_failure, "bestial_failure", phrase("bestial failure")},
        {PoolDetail::total_failure, "total_failure", phrase("total failure")},
    });
    return rows;
}

enum class Cancelling { never, first_wave, always };

/// The last dice of the first wave, which an edition may set apart, as V5 does its hunger dice.
struct SpecialDice {
    std::int64_t count = 0;
    Phrase die = {};      ///< Such as "hunger die".
    Phrase heading = {};  ///< Such as "hunger".
};

/// How one pool is rolled and counted, as its edition works that out from the options.
struct PoolSetup {
    std::int64_t dice = 0;
    std::optional<int> difficulty;
    int target = 6;
    int doubles = Pool::none;
    int again = Pool::none;
    Cancelling cancelling = Cancelling::never;
    int rote_from = Pool::none;     ///< Failed dice of the first wave from this face up are rolled again.
    std::int64_t second_tries = 0;  ///< How many other failed dice, not special ones, are rolled again.
    SpecialDice special = {};
    bool chance_die = false;

    [[nodiscard]] int successes(int face) const {
        return (face >= target ? 1 : 0) + (face >= doubles ? 1 : 0);
    }
    [[nodiscard]] bool cancels(int face, std::size_t wave) const {
        return face == 1 &&
               (cancelling == Cancelling::always || (cancelling == Cancelling::first_wave && wave == 0));
    }
    [[nodiscard]] bool rerolls(int face, std::size_t wave) const {
        return wave == 0 && face >= rote_from && face < target;
    }
    [[nodiscard]] bool is_special(std::size_t die, std::size_t wave) const {
        return wave == 0 && static_cast<std::int64_t>(die) >= dice - special.count;
    }
};

/// What comes of a pool that has no dice, where its edition has no rule for that.
enum class EmptyPool { is_an_error, fails };

/// A pool that its edition allows.
struct CheckedPool : Pool {
    /// Throws Error if the edition does not allow it.
    explicit CheckedPool(const Pool& pool, EmptyPool if_empty = EmptyPool::is_an_error);

    PoolSetup setup;
};

struct Verdict {
    std::int64_t total = 0;
    PoolOutcome outcome = PoolOutcome::failure;
    std::optional<PoolDetail> detail;
    std::int64_t extra_successes = 0;  ///< Successes that dice earn together, such as V5's pairs of tens.
};

/// All that most editions need to know of the rolled dice.
struct Tally {
    std::int64_t net = 0;    ///< Successes, less the ones that cancel.
    bool only_ones = false;  ///< No die succeeded, and a 1 shows.
};

/// Each die adds to a sum on its own. Rolls and odds both go through `judge`.
struct BySum {
    Verdict (*judge)(const CheckedPool&, const Tally&);
};

struct OwnOdds;

/// The dice depend on each other, so the edition works out its own odds.
struct ByFaces {
    Verdict (*judge)(const CheckedPool&, const std::vector<std::vector<int>>& waves);
    const OwnOdds* odds;
};

struct Edition {
    RuleSet id;
    std::string_view name;
    std::span<const PoolOption> options;
    std::span<const PoolDetail> details;
    PoolSetup (*set_up)(const Pool&);
    std::variant<BySum, ByFaces> scoring;

    [[nodiscard]] bool has(PoolOption option) const { return std::ranges::count(options, option) > 0; }
};

std::span<const Edition> rows_for(RuleSet);

/// For editions whose difficulty is the face to reach.
PoolSetup setup_with_target(const Pool& pool);
/// For those whose difficulty is a number of successes.
PoolSetup setup_with_successes(const Pool& pool, int target);

}  // namespace rpgtool
