#include "run/roll_request.hpp"

#include "run/mode.hpp"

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

/// The name and what follows its =.
std::pair<std::string, std::string_view> assignment(std::string_view typed, const Option& option) {
    const std::size_t equals = typed.find('=');
    std::string_view name = trimmed(typed.substr(0, equals));
    consume(name, "@");
    if (equals == std::string_view::npos || !is_a_name(name)) {
        fail("--{} takes {}, with a name of letters, digits and _, not '{}'", option.name, option.placeholder,
             shortened(typed));
    }
    return {std::string(name), typed.substr(equals + 1)};
}

std::int64_t whole_number(std::string_view typed, const Option& option) {
    const std::optional<std::int64_t> number = parse_signed(typed);
    if (!number)
        fail(
            "--{} gives whole numbers, and '{}' is not one; name dice or words within the roll, as in 'n = "
            "d4; (n)d6'",
            option.name, shortened(typed));
    return *number;
}

Program with_pools(Program program, const LineOptions& options, const OuterNames& names) {
    options.pools.find_pools(program, names.owner());
    return program;
}

/// Parses a roll that carries options of its own, as in "5 -d 8".
Program program_with_options(std::string_view line, LineOptions options, const OuterNames& names) {
    const std::vector<std::string> words = words_in(line);
    Arguments arguments(roll_command(), words);
    options.read(arguments);
    arguments.reject_unused(phrase("on a line, which takes only pool options and --set"));
    const std::string_view label = line.substr(std::min(line.size(), find_label(line)));
    Program program = parse_as_written(joined(arguments.operands(), " ").append(label), options, names);
    const auto check_name = [&](const std::string& name) {
        if (std::ranges::count(words, "-" + name) == 0) return;
        fail("-{0} could be an option, or take {0} away; write - {0} with a space, or spell the option out",
             name);
    };
    for (const syntax::Statement& statement : program.statements()) {
        if (statement.slot) check_name(statement.name);
    }
    for (const GivenName& given : options.given) check_name(given.name);
    return with_pools(std::move(program), options, names);
}

/// A shell makes "d6kh1 d8kh1" of {d6,d8}kh1: values side by side, with nothing between them.
bool may_be_from_braces(const std::vector<std::string>& words) {
    const auto has_digit = [](const std::string& word) { return std::ranges::any_of(word, is_digit); };
    const auto are_values = [&](const std::string& a, const std::string& b) {
        return has_digit(a) && has_digit(b) && (is_word_part(a.back()) || a.back() == '!') &&
               is_word_part(b.front()) && !b.starts_with('t');
    };
    return std::ranges::adjacent_find(words, are_values) != words.end();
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

std::vector<GivenName> read_varied(Arguments& arguments, const std::vector<GivenName>& given) {
    constexpr std::size_t max_varied = 1000;
    const std::optional<std::string> typed = arguments.text(vary_option);
    if (!typed) return {};
    const auto [name, list] = assignment(*typed, vary_option);
    for (const GivenName& other : given) {
        if (folded(other.name) == folded(name))
            fail("--set and --vary both give {} a value; leave one out", name);
    }
    std::vector<GivenName> values;
    for (const std::string_view item : split(list, ",")) {
        const std::size_t dots = item.find("..");
        if (dots == std::string_view::npos && item.find('-', 1) != std::string_view::npos)
            fail("--vary takes a range with two dots, as in {}=1..12", name);
        const std::int64_t low = whole_number(item.substr(0, dots), vary_option);
        const std::int64_t high =
            dots == std::string_view::npos ? low : whole_number(item.substr(dots + 2), vary_option);
        if (low > high) fail("--vary counts upward; write {}={}..{}", name, high, low);
        for (std::int64_t value = low;; ++value) {
            if (values.size() == max_varied)
                fail_with(ErrorCode::over_limit, "--vary is over the limit of {} values; give fewer",
                          grouped(max_varied));
            values.push_back({name, value});
            if (value == high) break;
        }
    }
    return values;
}

void LineOptions::read(Arguments& arguments) {
    pools.read(arguments);
    std::set<std::string> seen;
    for (const std::string& typed : arguments.all(give_option)) {
        const auto [name, value] = assignment(typed, give_option);
        const std::string key = folded(name);
        if (!seen.insert(key).second) fail("--set gives {} a value twice; give it once", name);
        std::erase_if(given, [&](const GivenName& earlier) { return folded(earlier.name) == key; });
        given.push_back({name, whole_number(value, give_option)});
    }
}

LineOptions LineOptions::as_defaults() const {
    LineOptions defaults{PoolOptions{.rules = pools.rules, .where_they_apply = pools.pool}, given, rollers};
    for (GivenName& name : defaults.given) name.may_go_unread = true;
    return defaults;
}

LineOptions standing_options(const Context& context) {
    LineOptions options = context.prompt_state != nullptr ? context.prompt_state->standing : LineOptions{};
    options.pools.default_rules = context.default_rules;
    return options;
}

LineOptions line_options_of(Arguments& arguments, const Context& context, const Option& who) {
    LineOptions options = standing_options(context);
    options.read(arguments);
    const std::optional<std::string> cast = arguments.text(who);
    if (cast && trimmed(*cast).empty()) fail("--as is empty; give it someone's name");
    options.rollers = cast.value_or(options.rollers);
    return options;
}

Program parse_as_written(std::string_view text, const LineOptions& options, const OuterNames& names) {
    check_pasted_line(text);
    ParseContext context = options.parse_context();
    context.outer_names = &names;
    return parse_line(text, context);
}

Program program_of_words(const std::vector<std::string>& words, const LineOptions& options,
                         const OuterNames& names) {
    const std::string text = joined(words, " ");
    Program program;
    try {
        program = parse_as_written(text, options, names);
    } catch (const Error& error) {
        // '5 -d8' takes a die away, but '5 -d 8' can only be a pool that was quoted with its options.
        const auto is_option = [](const std::string& word) {
            return looks_like_option(word) && (word.size() == 2 || word[1] == '-');
        };
        if (std::ranges::any_of(words_in(text), is_option)) return program_with_options(text, options, names);
        if (!may_be_from_braces(words) || names.find_roll(words.front()) != nullptr) throw;
        fail("{}\nIf you typed braces, the shell took them; put the roll in quotes, as in '{{d6, d8}}kh1'",
             error.message());
    }
    return with_pools(std::move(program), options, names);
}

Program program_of_line(std::string_view line, LineOptions options, const OuterNames& names,
                        const Console& console) {
    const auto is_option = [](const std::string& word) {
        return looks_like_option(word) || word.starts_with("--");
    };
    if (std::ranges::any_of(words_in(line), is_option)) return program_with_options(line, options, names);
    Program program = parse_as_written(line, options, names);
    // At a prompt, the options that it was started with are for its pools, and other dice are welcome too.
    const std::optional<PlainDice> dice = program.plain_dice();
    if (console.is_interactive() && (!dice || dice->sides != 10)) options.pools.given = nullptr;
    return with_pools(std::move(program), options, names);
}

Program amount_of(std::string_view text, const LineOptions& options, const OuterNames& names) {
    Program program = parse_as_written(text, options, names);
    check_is_one_number(program);
    return program;
}

std::vector<std::string> words_in(std::string_view line) {
    std::string mask = masked(line);
    mask.resize(std::min(mask.size(), mask.find('#')));
    constexpr std::string_view spaces = " \t\r\n";
    std::vector<std::string> words;
    for (std::size_t end = 0, begin = 0;
         (begin = mask.find_first_not_of(spaces, end)) != std::string::npos;) {
        end = std::min(mask.size(), mask.find_first_of(spaces, begin));
        words.emplace_back(line.substr(begin, end - begin));
    }
    return words;
}

}  // namespace rpgtool::commands
