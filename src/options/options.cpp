#include "options/options.hpp"

namespace rpgtool::commands {

OptionGroup dice_group() {
    return {phrase("Dice"),
            {&seed_option, &count_option, &skip_option, &dice_option, &rng_option, &explain_option},
            Telling::by_name};
}

OptionGroup dice_group_without_count() {
    OptionGroup group = dice_group();
    std::erase(group.options, &count_option);
    return group;
}

OptionGroup output_group(const Option& format) {
    OptionGroup group{phrase("Output"), {&format, &json_option, &quiet_option}, Telling::by_name};
    if (std::ranges::count(format.listed(), "csv") > 0) group.options.push_back(&excel_option);
    group.options.push_back(&output_option);
    group.options.push_back(&lang_option);
    return group;
}

std::optional<Precision> odds_request(Arguments& arguments) {
    arguments.require(exact_option, odds_option);
    if (!arguments.flag(odds_option)) return std::nullopt;
    return arguments.flag(exact_option) ? Precision::exact : Precision::floating;
}

}  // namespace rpgtool::commands
