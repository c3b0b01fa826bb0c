#pragma once

#include "rpgtool/pool/pool.hpp"
#include "text/names.hpp"

namespace rpgtool {

enum class PoolOption { difficulty, explode, specialty, willpower, no_cancel, rote, again, doubles, hunger };

inline std::span<const Named<RuleSet>> rows_for(RuleSet) {
    static constexpr auto rows = std::to_array<Named<RuleSet>>({
        {RuleSet::classic, "classic"},
        {RuleSet::revised, "revised"},
        {RuleSet::v20, "v20"},
        {RuleSet::chronicles, "chronicles"},
        {RuleSet::v5, "v5"},
        {RuleSet::exalted, "exalted"},
    });
    return rows;
}

inline std::span<const Named<PoolOption>> rows_for(PoolOption) {
    static constexpr auto rows = std::to_array<Named<PoolOption>>({
        {PoolOption::difficulty, "difficulty"},
        {PoolOption::explode, "explode"},
        {PoolOption::specialty, "specialty"},
        {PoolOption::willpower, "willpower"},
        {PoolOption::no_cancel, "no-cancel"},
        {PoolOption::rote, "rote"},
        {PoolOption::again, "again"},
        {PoolOption::doubles, "double"},
        {PoolOption::hunger, "hunger"},
    });
    return rows;
}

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

/// How a rule set reads the dice of one pool.
struct Reading {
    std::int64_t dice = 0;
    std::optional<int> difficulty;
    int target = 6;
    int doubles = Pool::none;
    int again = Pool::none;
    Cancelling cancelling = Cancelling::never;
    int rote_from = Pool::none;  ///< Failed dice of the first wave from this face up are rolled again.
    std::int64_t hunger = 0;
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
    [[nodiscard]] bool is_hunger(std::size_t die) const {
        return static_cast<std::int64_t>(die) >= dice - hunger;
    }
};

/// All that any rule set needs to know of the fallen dice.
struct Tally {
    std::int64_t net = 0;    ///< Successes, less the ones that cancel.
    bool only_ones = false;  ///< No die succeeded, and a 1 shows.
    std::int64_t tens = 0;
    bool hunger_ten = false;
    bool hunger_one = false;
};

struct Verdict {
    std::int64_t total = 0;
    PoolOutcome outcome = PoolOutcome::failure;
    std::optional<PoolDetail> detail;
};

/// One rule set. Each has a file; rolls and odds both go through its `read` and `judge`.
struct PoolRules {
    std::vector<PoolOption> options;
    std::vector<PoolDetail> details;
    Reading (*read)(const Pool&);
    Verdict (*judge)(const Pool&, const Reading&, const Tally&);
};

PoolRules classic_rules();
PoolRules revised_rules();
PoolRules chronicles_rules();
PoolRules v5_rules();
PoolRules exalted_rules();
const PoolRules& rules_of(RuleSet rules);

/// Checks the pool against its rule set, and reads it.
Reading reading_of(const Pool& pool);

/// For rule sets whose difficulty is the face to reach.
Reading reading_to_target(const Pool& pool);
/// For those whose difficulty is a number of successes.
Reading reading_for_successes(const Pool& pool, int target);

}  // namespace rpgtool
