#pragma once

#include "run/campaign_options.hpp"
#include "run/context.hpp"
#include "run/given_names.hpp"
#include "run/pool_options.hpp"

// What `roll` is asked to roll: by its operands, or a line at a time. A program's warnings are the caller's
// to give.

namespace rpgtool::commands {

/// The options that bear on what a line means.
struct LineOptions {
    PoolOptions pools;
    std::vector<GivenName> given = {};
    std::string cast = {};  ///< For whom it is rolled, as --as has it.

    /// Adds what `arguments` give.
    void read(Arguments& arguments);
    /// The same, for use only where they apply.
    [[nodiscard]] LineOptions as_defaults() const;
};

/// Those of the arguments, over those of the prompt and the campaign.
LineOptions line_options_of(Arguments& arguments, const Context& context, const Option& who = as_option);

/// Just as it is written, with no pool made of a number.
Program parse_as_written(std::string_view text, const LineOptions& options, const OuterNames& names);
/// Of the command's operands.
Program program_of_words(const std::vector<std::string>& words, const LineOptions& options,
                         const OuterNames& names);
/// Of a line at `roll`'s own prompt, which may carry pool options and --set.
Program program_of_line(std::string_view line, LineOptions options, const OuterNames& names,
                        const Console& console);
/// Of a roll that must come to one number. Here a number with no dice is not a pool.
Program amount_of(std::string_view text, const LineOptions& options, const OuterNames& names);

/// The words of a roll before its label. What is in quotes or in a tag stays whole.
std::vector<std::string> words_in(std::string_view line);

}  // namespace rpgtool::commands
