#include "run/pool_options.hpp"

#include "notation/parse.hpp"

namespace rpgtool::commands {
namespace {

std::vector<std::string_view> again_faces() {
    return {"10", "9", "8", "none"};
}

std::vector<std::string_view> double_faces() {
    return {"7", "8", "9", "10", "none"};
}

constexpr Option difficulty_option{
    "difficulty", phrase("N"), phrase("The face to reach (6); in v5 and exalted, the successes needed (1)"),
    Takes::value, {},          'd'};
constexpr Option explode_option = flag("explode", phrase("classic: each 10 earns another die"), 'x');
constexpr Option specialty_option = flag("specialty", phrase("revised: tens explode; v20: tens count twice"));
constexpr Option willpower_option =
    flag("willpower", phrase("revised, v20: a success; chronicles: 3 more dice; v5: reroll 3 failed"), 'w');
constexpr Option no_cancel_option =
    flag("no-cancel", phrase("revised, v20: ones do nothing, as on damage rolls"));
constexpr Option again_option{"again", phrase("FACE"),
                              phrase("chronicles: the lowest face that earns another die"), Takes::value,
                              again_faces};
constexpr Option rote_option = flag("rote", phrase("chronicles: roll each failed die once more"));
constexpr Option hunger_option{"hunger", phrase("N"), phrase("v5: the last N dice are hunger dice")};
constexpr Option double_option{"double", phrase("FACE"), phrase("exalted: the lowest face that counts twice"),
                               Takes::value, double_faces};

std::optional<int> face_of(Arguments& arguments, const Option& option) {
    const std::optional<std::string> typed = arguments.text(option);
    if (!typed) return std::nullopt;
    if (std::ranges::count(option.listed(), folded(*typed)) == 0) {
        fail("--{} takes one of {}, not '{}'", option.name, joined(option.listed()), shortened(*typed));
    }
    return parse_number<int>(*typed).value_or(Pool::none);
}

/// Whether any pool in the roll does not set this option itself.
bool has_use_for(const syntax::Node& node, PoolOption option) {
    const auto* const call = node.as<syntax::PoolCall>();
    if (call != nullptr && std::ranges::count(call->options, option, &syntax::PoolCall::Option::option) == 0)
        return true;
    return std::ranges::any_of(operands_of(node),
                               [&](const syntax::Node* each) { return has_use_for(*each, option); });
}

void warn_of_overridden_options(const Pool& typed, Program& program) {
    for (const PoolOptionRow& option : rows_for(PoolOption{})) {
        if (option.is_used(typed) && !has_use_for(*program.root, option.id))
            program.warnings.push_back(
                message("--{0} changes nothing, as this roll sets its own {0}", option.name));
    }
}

}  // namespace

OptionGroup pool_group() {
    return {phrase("Pools"),
            {&rules_option, &difficulty_option, &explode_option, &specialty_option, &willpower_option,
             &no_cancel_option, &again_option, &rote_option, &hunger_option, &double_option},
            Telling::by_name};
}

void PoolOptions::read(Arguments& arguments) {
    for (const Option* option : pool_group().options) {
        if (arguments.given(*option)) given = option;
    }
    const auto update = [](auto& field, const auto& value) {
        if (value) field = value;
    };
    update(rules, arguments.choice<RuleSet>(rules_option));
    update(pool.difficulty, arguments.number(difficulty_option, std::numeric_limits<int>::min()));
    update(pool.explode, arguments.flag(explode_option));
    update(pool.specialty, arguments.flag(specialty_option));
    update(pool.willpower, arguments.flag(willpower_option));
    update(pool.no_cancel, arguments.flag(no_cancel_option));
    update(pool.rote, arguments.flag(rote_option));
    update(pool.again, face_of(arguments, again_option));
    update(pool.doubles, face_of(arguments, double_option));
    update(pool.hunger, arguments.number<int>(hunger_option));
}

Pool PoolOptions::defaults(std::optional<RuleSet> own_rules) const {
    Pool chosen = pool;
    if (own_rules) {
        chosen.rules = *own_rules;
    } else if (rules) {
        chosen.rules = *rules;
    } else if (!default_rules.empty()) {
        chosen.rules = value_named<RuleSet>(default_rules, phrase("rule set in RPGTOOL_RULES"));
    }
    for (const PoolOptionRow& option : rows_for(PoolOption{})) {
        if (!option.is_used(pool) && row_of(chosen.rules).has(option.id))
            option.copy(where_they_apply, chosen);
    }
    return chosen;
}

CheckedPool PoolOptions::of_size(std::int64_t dice) const {
    Pool sized = defaults();
    sized.dice = dice;
    return CheckedPool(sized);
}

void PoolOptions::find_pools(Program& program, const std::optional<syntax::Owner>& roller) const {
    if (!program.rolls()) make_numbers_pools(program, std::bind_front(&PoolOptions::defaults, this), roller);
    if (given == nullptr) return;
    if (program.has_pools) return warn_of_overridden_options(pool, program);
    const auto dice = program.plain_dice();
    if (!dice || dice->sides != 10) {
        fail(
            "--{} is for pools of d10, and '{}' is not one; write 5, 5d10 or pool(5), or use the notation's "
            "! and >= (and -1d4 to take a die away)",
            given->name, shortened(program.text));
    }
    make_dice_a_pool(program, defaults(), roller);
}

}  // namespace rpgtool::commands
