#pragma once

#include "notation/program.hpp"
#include "options/arguments.hpp"
#include "pool/edition.hpp"

namespace rpgtool::commands {

inline constexpr Option rules_option{"rules", phrase("RULES"),
                                     phrase("The edition; a campaign or RPGTOOL_RULES sets the default"),
                                     Takes::value, all_names<RuleSet>};

OptionGroup pool_group();

/// What the options say about a pool, before its size is known.
struct PoolOptions {
    Pool pool;
    std::optional<RuleSet> rules;
    std::string default_rules = {};
    const Option* given = nullptr;  ///< One of the pool options that were given, or null.
    Pool where_they_apply = {};     ///< A prompt's options, which are ignored by editions that lack them.

    /// Adds what `arguments` give.
    void read(Arguments& arguments);
    /// Under the chosen rules, or the default ones, or the classic ones.
    [[nodiscard]] Pool defaults(std::optional<RuleSet> own_rules = {}) const;
    [[nodiscard]] CheckedPool of_size(std::int64_t dice) const;
    /// Makes pools of what stands for them: the numbers of a line with no dice, or 5d10 with a pool option.
    void find_pools(Program& program, const std::optional<syntax::Owner>& roller) const;
};

}  // namespace rpgtool::commands
