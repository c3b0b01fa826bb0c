#pragma once

#include "messages/language.hpp"
#include "options/arguments.hpp"
#include "rpgtool/odds/odds.hpp"

// The options that commands share.
namespace rpgtool::commands {

enum class Source { seeded, system };

inline std::span<const Named<Source>> rows_for(Source) {
    static constexpr auto rows = std::to_array<Named<Source>>({
        {Source::seeded, "seeded"},
        {Source::system, "system"},
    });
    return rows;
}

inline constexpr Option seed_option{"seed", phrase("TEXT"),
                                    phrase("Any text; the same seed gives the same result")};
inline constexpr Option count_option{"count",      phrase("N"), phrase("How many records to roll"),
                                     Takes::value, {},          'n'};
inline constexpr Option skip_option{"skip", phrase("K"),
                                    phrase("Start at record K, to grow or split a batch")};
inline constexpr Option dice_option{"dice", phrase("FACES"),
                                    phrase("Faces of real dice, such as 1,7,3,8; 'ask' prompts for each")};
inline constexpr Option rng_option{"rng", phrase("SOURCE"),
                                   phrase("'system' takes every die from the operating system"), Takes::value,
                                   all_names<Source>};
inline constexpr Option explain_option =
    flag("explain", phrase("Show each die, what it was for and what followed"));
inline constexpr Option odds_option = flag("odds", phrase("Compute the chances, in place of a roll"));
inline constexpr Option exact_option = flag("exact", phrase("With --odds, add exact fractions"));
inline constexpr Option json_option = flag("json", phrase("One JSON object a line"));
inline constexpr Option quiet_option = flag("quiet", phrase("Bare values"), 'q');
inline constexpr Option excel_option =
    flag("excel", phrase("CSV that Excel opens right, in the language of --lang"));
inline constexpr Option output_option{
    "output",
    phrase("FILE"),
    phrase("Write here, whole or not at all; the extension picks the format"),
    Takes::output_file,
    {},
    'o'};
inline constexpr Option lang_option{"lang", phrase("LANG"), phrase("Language of the results"), Takes::value,
                                    all_names<Language>};

/// Each command has its own, to list the formats that it writes.
constexpr Option format_option(Choices formats) {
    return {"format", phrase("FORMAT"), phrase("What to write"), Takes::value, formats};
}

OptionGroup dice_group();
/// For a command that cannot be repeated.
OptionGroup dice_group_without_count();
OptionGroup output_group(const Option& format);

/// The precision, if the user asked for odds.
std::optional<Precision> odds_request(Arguments& arguments);

}  // namespace rpgtool::commands
