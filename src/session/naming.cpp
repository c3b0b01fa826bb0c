#include "run/rollers.hpp"
#include "session/verbs.hpp"

namespace rpgtool::commands {
namespace {

constexpr std::size_t max_own_rolls = 1000;

/// What is no record, and so has no place in a stream of them.
void tell(Context& context, const std::string& remark) {
    if (context.format != Format::text) return context.console.report(remark);
    context.write(printable(remark) + "\n");
}

/// A slip is best told at once, as far as it shows with no arguments and nobody rolling.
void check_now(const NamedRoll& roll, LineOptions options, Context& context) {
    options.pools.default_rules = context.default_rules;
    for (const auto& [name, fallback] : roll.parameters) {
        if (!fallback) return;
        options.given.push_back({name, *fallback, true});
    }
    try {
        context.warn(parse_as_written(roll.body, options, names_for(context, nullptr)).warnings);
    } catch (const UnknownName&) {
        // Whoever rolls it may have the name.
    }
}

void warn_if_hidden(const std::string& key, std::string_view cast, Context& context) {
    for (const Chosen& member : context.people().choose(cast)) {
        if (member.person->find(key) == nullptr) continue;
        return context.console.warn(
            message("{}'s own {} comes before this roll; give it another name", member.person->name, key));
    }
}

}  // namespace

void choose_roller(std::string_view who, Context& context) {
    PromptState& state = *context.prompt_state;
    if (who.empty()) {
        state.standing.rollers.clear();
        return tell(context, std::string(phrase("Rolling for nobody.")(context.language)));
    }
    const std::vector<Chosen> cast = context.people().choose(unquoted(who));
    const std::size_t count = cast.size();
    // A newcomer may share a word of the name, but not all of it.
    const bool is_one = count == 1 && !cast.front().is_of_a_group;
    state.standing.rollers = is_one ? cast.front().person->name : std::string(unquoted(who));
    const auto name_of_member = [](const Chosen& member) { return member.person->name; };
    constexpr std::size_t most_named = 6;
    tell(context, count <= most_named
                      ? say("Rolling for {}.", joined(cast, ", ", name_of_member))(context.language)
                      : say("Rolling for {} people.", count)(context.language));
}

void name_roll(std::string_view text, Context& context) {
    PromptState& state = *context.prompt_state;
    const bool has_parameters = text.find('(') < text.find('=');
    const std::size_t equals = text.find('=', has_parameters ? std::min(text.find(')'), text.size()) : 0);
    if (equals == std::string_view::npos) fail("'let' takes a name and a roll, as in: let bless = 1d4");
    NamedRoll roll = named_roll(text.substr(0, equals), unquoted(trimmed(text.substr(equals + 1))));
    roll.title = message("in the roll '{}'", roll.name);
    const std::string key = key_for(roll.name);
    if (context.role == Role::stranger && context.game().find_roll(key) != nullptr)
        fail_with(ErrorCode::not_allowed,
                  "'{}' is a roll already, which a line here cannot change; choose another name", roll.name);
    if (state.rolls.size() == max_own_rolls && !state.rolls.contains(key))
        fail_with(ErrorCode::over_limit,
                  "this is over the limit of {} rolls named at a prompt; use a name again",
                  grouped(max_own_rolls));

    check_now(roll, state.standing, context);
    if (!state.standing.rollers.empty()) warn_if_hidden(key, state.standing.rollers, context);
    tell(context, formatted("{} = {}", roll.heading(), roll.body));
    state.rolls.insert_or_assign(key, std::move(roll));
}

}  // namespace rpgtool::commands
