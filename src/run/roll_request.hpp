#pragma once

#include "notation/parse.hpp"
#include "notation/program.hpp"
#include "pool/edition.hpp"
#include "run/context.hpp"

// What `roll` is asked to roll: by its operands, or a line at a time. A program's warnings are the caller's
// to give.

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

inline constexpr Option give_option{
    "set", phrase("NAME=N"), phrase("Give a name a value, as in 'd20+dex' --set dex=3"), Takes::values};
inline constexpr Option vary_option{
    "vary", phrase("NAME=A..B"),
    phrase("With --odds: ask for each value of a name, as in n=1..12 or n=2,4,8")};

/// The options that bear on what a line means.
struct LineOptions {
    PoolOptions pools;
    std::vector<GivenName> given = {};
    std::string rollers = {};  ///< For whom it is rolled, as --as has it.

    /// Adds what `arguments` give. A --set replaces an earlier one of the same name.
    void read(Arguments& arguments);
    /// The same, for use only where they apply.
    [[nodiscard]] LineOptions as_defaults() const;
    /// It refers to this.
    [[nodiscard]] ParseContext parse_context() const {
        return {.given = given, .pool_defaults = std::bind_front(&PoolOptions::defaults, &pools)};
    }
};

/// Those of the prompt and the campaign.
LineOptions standing_options(const Context& context);
/// The arguments' options, which override the standing ones.
LineOptions line_options_of(Arguments& arguments, const Context& context, const Option& who = as_option);
/// The name of --vary with each of its values, or nothing.
std::vector<GivenName> read_varied(Arguments& arguments, const std::vector<GivenName>& given);

/// Parses the text as it is written: a bare number is not made a pool.
Program parse_as_written(std::string_view text, const LineOptions& options, const OuterNames& names);
/// Parses the command's operands.
Program program_of_words(const std::vector<std::string>& words, const LineOptions& options,
                         const OuterNames& names);
/// Parses a line at `roll`'s own prompt, which may carry pool options and --set.
Program program_of_line(std::string_view line, LineOptions options, const OuterNames& names,
                        const Console& console);
/// Parses a roll that must come to one number. Here a number with no dice is not a pool.
Program amount_of(std::string_view text, const LineOptions& options, const OuterNames& names);

/// The words of a roll before its label. What is in quotes or in a tag stays whole.
std::vector<std::string> words_in(std::string_view line);

}  // namespace rpgtool::commands
