#pragma once

#include "cli/arguments.hpp"
#include "notation/program.hpp"
#include "pool/edition.hpp"

namespace rpgtool::cli {

OptionGroup pool_group();

/// What the options say about a pool, before its size is known.
struct PoolOptions {
    Pool pool;
    std::optional<RuleSet> rules;
    const Option* given = nullptr;  ///< Any one of them, if there was one.

    /// Adds what `arguments` give.
    void read(Arguments& arguments);
    /// Under the chosen rules, or RPGTOOL_RULES, or the classic ones.
    [[nodiscard]] CheckedPool of_size(std::int64_t dice) const;
    /// The pool that the expression stands for, unless it is dice notation.
    [[nodiscard]] std::optional<CheckedPool> pool_for(const Program& program) const;
};

}  // namespace rpgtool::cli
