#include "commands/town_options.hpp"

#include "run/given_names.hpp"

namespace rpgtool::commands {
namespace {

constexpr std::size_t max_singled_out = 1000;

std::vector<Setting> fixed_values(Arguments& arguments) {
    return read_settings(arguments, town_options::set, "occupation=miller");
}

std::vector<Setting> cast_lists(Arguments& arguments) {
    return read_settings(arguments, town_options::cast, "occupation=innkeeper,priest,smith");
}

NpcChoices& choices_at(TownChoices& town, std::uint64_t index) {
    NpcChoices& own = town.by_index.try_emplace(index, town.everyone).first->second;
    if (town.by_index.size() > max_singled_out) {
        fail_with(ErrorCode::over_limit,
                  "--cast and --reroll are over the limit of {} people; single out fewer",
                  grouped(max_singled_out));
    }
    return own;
}

/// "3.secret" is for one record, and "secret" for all.
void add_rerolls(Arguments& arguments, Context& context, const BatchOptions& options, TownChoices& town) {
    std::vector<std::pair<std::uint64_t, std::string>> single;
    for (const std::string& typed : arguments.all(town_options::reroll)) {
        const std::size_t dot = typed.find('.');
        const auto index =
            dot == std::string::npos ? std::nullopt : parse_number<std::uint64_t>(typed.substr(0, dot));
        if (index) {
            single.emplace_back(*index, typed.substr(dot + 1));
        } else {
            town.everyone.rerolled.push_back(typed);
        }
    }
    for (const auto& [index, field] : single) {
        choices_at(town, options.first_own_index() + index).rerolled.push_back(field);
        if (index < options.count || arguments.given(skip_option)) continue;
        context.console.warn(
            message("nobody here has the index {}, as those start at 0; add -n {}", index, index + 1));
    }
    const bool is_repeatable = arguments.given(seed_option) || arguments.given(dice_option);
    if (arguments.given(town_options::reroll) && !is_repeatable)
        context.console.warn(
            phrase("without the --seed of the character that you mean, --reroll changes a new one"));
}

}  // namespace

SheetNeeds sheet_needs_of(Arguments& arguments, Language language) {
    SheetNeeds needs{language, {}, arguments.flag(town_options::ties)};
    for (const auto& [name, value] : fixed_values(arguments)) needs.set_names.push_back(name);
    for (const auto& [name, values] : cast_lists(arguments)) needs.set_names.push_back(name);
    return needs;
}

TownChoices town_choices_of(Arguments& arguments, Context& context, BatchOptions& options) {
    const std::vector<Setting> lists = cast_lists(arguments);
    std::uint64_t cast_size = 0;
    std::set<std::string> seen;
    for (const auto& [field, values] : lists) {
        if (!seen.insert(folded(field)).second)
            fail("--cast has '{}' twice; put its values in one list", field);
        cast_size = std::max<std::uint64_t>(cast_size, split(values, ",").size());
    }
    if (cast_size > options.count && !arguments.given(skip_option)) {
        if (arguments.given(count_option)) {
            context.console.warn(
                message("--cast has {} people, and only the first {} are rolled", cast_size, options.count));
        } else {
            options.count = cast_size;
            context.expect_records(static_cast<double>(cast_size));
        }
    }

    TownChoices town{{arguments.choice<Method>(town_options::method), fixed_values(arguments), {}}};
    add_rerolls(arguments, context, options, town);
    for (const auto& [field, values] : lists) {
        for (std::uint64_t index = options.first_own_index();
             const std::string_view value : split(values, ",")) {
            if (!value.empty()) choices_at(town, index).cast.emplace_back(field, value);
            ++index;
        }
    }
    return town;
}

}  // namespace rpgtool::commands
