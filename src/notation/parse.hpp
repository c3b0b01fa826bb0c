#pragma once

#include <functional>

#include "notation/outer_names.hpp"
#include "notation/pools.hpp"

// From text to a Program. All of these throw Error, with a caret under the mistake.

namespace rpgtool {

inline constexpr std::size_t max_expression_bytes = 4096;
inline constexpr std::size_t max_expression_depth = 64;
inline constexpr std::int64_t max_results = 1000;

struct GivenName {
    std::string name;
    std::int64_t value = 0;
    bool may_go_unread = false;  ///< Otherwise a line that does not read it gets a warning.
};

/// What a line may refer to beyond itself.
struct ParseContext {
    /// Names whose values are given with each roll. They hide dice and reserved words that are spelled the
    /// same.
    std::span<const std::string> variables = {};
    std::vector<GivenName> given = {};
    /// Called only if the line has a pool.
    PoolDefaults pool_defaults = [](std::optional<RuleSet> rules) {
        return Pool{.rules = rules.value_or(RuleSet::classic)};
    };
    const OuterNames* outer_names = nullptr;
};

/// Parses any line of the language.
Program parse_line(std::string_view text, const ParseContext& context = {});
/// Parses a line whose one result is a number.
Program parse_notation(std::string_view text, std::span<const std::string> variables = {});
void check_is_one_number(const Program& program);

/// How many bytes at the start of some prose are dice, or 0: those of "2d6+1" in "2d6+1 rats".
std::size_t leading_dice(std::string_view prose);
/// Whether the text has only what dice terms and arithmetic are made of. Among prose, "d6 or d8" is no roll.
bool is_terms_and_arithmetic(std::string_view text);

/// The text with everything inside quotes and tags replaced by _, so that positions stay the same.
std::string masked(std::string_view text);

}  // namespace rpgtool
