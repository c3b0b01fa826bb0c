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

inline OptionGroup dice_group() {
    return {phrase("Dice"),
            {&seed_option, &count_option, &skip_option, &dice_option, &rng_option, &explain_option},
            Telling::by_name};
}

/// For a command that cannot be repeated.
inline OptionGroup dice_group_without_count() {
    OptionGroup group = dice_group();
    std::erase(group.options, &count_option);
    return group;
}

inline OptionGroup output_group(const Option& format) {
    OptionGroup group{phrase("Output"), {&format, &json_option, &quiet_option}, Telling::by_name};
    if (std::ranges::count(format.listed(), "csv") > 0) group.options.push_back(&excel_option);
    group.options.push_back(&output_option);
    group.options.push_back(&lang_option);
    return group;
}

/// For a command that writes only text or JSON, and no file.
inline OptionGroup plain_output_group(const Option& format) {
    return {phrase("Output"), {&format, &json_option, &lang_option}, Telling::by_name};
}

/// The precision, if the user asked for odds.
inline std::optional<Precision> odds_request(Arguments& arguments) {
    arguments.require(exact_option, odds_option);
    if (!arguments.flag(odds_option)) return std::nullopt;
    return arguments.flag(exact_option) ? Precision::exact : Precision::floating;
}

}  // namespace rpgtool::commands
