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
    bool may_go_unread = false;  ///< If not, that earns a warning.
};

/// What a line may refer to beyond itself.
struct ParseContext {
    /// Their values come with each roll. They win over dice and reserved words that are spelled the same.
    std::span<const std::string> variables = {};
    std::vector<GivenName> given = {};
    /// Asked for only if the line has a pool.
    PoolDefaults pool_defaults = [](std::optional<RuleSet> rules) {
        return Pool{.rules = rules.value_or(RuleSet::classic)};
    };
    const OuterNames* outer_names = nullptr;
};

/// Any line of the language.
Program parse_line(std::string_view text, const ParseContext& context = {});
/// One that comes to a single number.
Program parse_notation(std::string_view text, std::span<const std::string> variables = {});
void check_is_one_number(const Program& program);

/// How many bytes at the start of some prose are dice: "2d6+1" of "2d6+1 rats". They may be none.
std::size_t leading_dice(std::string_view prose);
/// Whether the text has only what dice terms and arithmetic are made of. Among prose, "d6 or d8" is no roll.
bool is_terms_and_arithmetic(std::string_view text);

/// The same length of text, with all that is in quotes and tags blotted out.
std::string masked(std::string_view text);

}  // namespace rpgtool
