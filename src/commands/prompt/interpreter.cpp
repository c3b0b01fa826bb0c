#include "commands/prompt/interpreter.hpp"

#include "commands/output.hpp"
#include "commands/prompt/completion.hpp"
#include "commands/prompt/willpower.hpp"
#include "commands/rollers.hpp"
#include "commands/run.hpp"

namespace rpgtool::commands {
namespace {

constexpr std::size_t max_own_rolls = 1000;

/// What is no record, and so has no place in a stream of them.
void tell(Context& context, const std::string& remark) {
    if (context.format != Format::text) return context.console.report(remark);
    context.console.write(printable(remark) + "\n");
}

void run(const Command& command, std::string_view text, Context& context) {
    run_command(command, words_for(command, text), context);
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

bool names_a_table(std::string_view text, const Campaign& campaign) {
    try {
        TableLibrary library;
        campaign.load_tables(library);
        return library.find_offered(text) != nullptr;
    } catch (const Error&) {
        return false;  // A fault in the tables is not this line's.
    }
}

}  // namespace

Interpreter::Interpreter(const Context& prompt, Console& console, PromptState& prompt_state, Trust trust)
    : lines_(prompt, console, trust == Trust::user ? prompt.files.storage() : sealed_),
      prompt_state_(prompt_state),
      trust_(trust),
      commands_(all_commands()) {
    commands_.push_back(willpower_command());
    for (const Command& command : commands_) {
        if (command.name != "play") verbs_.push_back(command.name);
    }
    lines_.prompt_state = &prompt_state;
    if (trust == Trust::stranger) {
        lines_.may = for_strangers;
        lines_.budget = Budget(steps_a_second);
    }
    outer_completer_ = console.complete_with(
        [this](std::string_view typed) { return completions_of(typed, verbs_, commands_, lines_); });
}

Interpreter::~Interpreter() {
    lines_.console.complete_with(std::move(outer_completer_));
}

void Interpreter::add_verbs(const std::vector<std::string_view>& verbs) {
    verbs_.insert(verbs_.begin(), verbs.begin(), verbs.end());
}

TypedLine Interpreter::take(std::string_view typed) {
    lines_.console.set_language(lines_.language);  // The last line may have had a --lang of its own.
    lines_.campaign->look_again();
    TypedLine line(typed);
    if (line.verb != "again") {
        if (!line.text.empty()) last_line_ = line.text;
        return line;
    }
    if (!line.rest.empty())
        fail("'again' takes nothing after it; for a value of that name, write: roll again");
    if (last_line_.empty()) fail("there is no line to repeat yet; type a roll first");
    return TypedLine(last_line_);
}

const Command* Interpreter::command_for(std::string_view verb) const {
    const auto found = std::ranges::find(commands_, verb, &Command::name);
    return found == commands_.end() ? nullptr : &*found;
}

bool Interpreter::knows(const TypedLine& line) const {
    return line.verb == "as" || line.verb == "let" || command_for(line.verb) != nullptr;
}

bool Interpreter::help_with(std::string_view topic) {
    if (command_for(folded(topic)) == nullptr) return false;
    obey(TypedLine(formatted("{} --help", topic)));
    return true;
}

void Interpreter::obey(const TypedLine& line) {
    Context context(lines_, lines_.console, lines_.files.storage());
    context.records = lines_.records;
    try {
        if (line.verb == "as") return choose_roller(line, context);
        if (line.verb == "let") return name_roll(line, context);
        if (const Command* const command = command_for(line.verb)) return run(*command, line.rest, context);
        roll(line, context);
    } catch (const OverBudget&) {
        if (trust_ == Trust::user) throw;
        fail_with(ErrorCode::over_limit,
                  "this is over the limit of about a second of work for one line; ask for less");
    }
}

void Interpreter::roll(const TypedLine& line, Context& context) const {
    try {
        run(*command_for("roll"), line.text, context);
    } catch (const Error& error) {
        if (line.text.find("-=") != npos || line.text.find("+=") != npos)
            fail("to change a value, type: set {}", shortened(line.text));
        // A line that opens with a word may have been meant as a command.
        const Message advice = suggestion(line.verb, verbs_);
        const bool is_unknown =
            dynamic_cast<const UnknownName*>(&error) != nullptr && !error.message().guess();
        if (is_unknown && (line.verb == "undo" || line.verb == "reset"))
            fail("'{0}' is no command; to take changes back, type: set --{0}", line.verb);
        if (is_unknown && names_a_table(line.text, *context.campaign))
            fail("'{0}' is a table; to roll on it, type: table {0}", shortened(line.text));
        if (!is_unknown || !advice.guess() || !std::ranges::all_of(line.verb, is_letter)) throw;
        fail("'{}' is no command, roll or value; {}", shortened(line.verb), advice);
    }
}

void Interpreter::choose_roller(const TypedLine& line, Context& context) {
    if (line.rest.empty()) {
        prompt_state_.standing.cast.clear();
        return tell(context, std::string(phrase("Rolling for nobody.")(context.language)));
    }
    const std::vector<Chosen> cast = context.people().choose(unquoted(line.rest));
    const std::size_t count = cast.size();
    // A newcomer may share a word of the name, but not all of it.
    const bool is_one = count == 1 && !cast.front().is_of_a_group;
    prompt_state_.standing.cast = is_one ? cast.front().person->name : std::string(unquoted(line.rest));
    const auto name_of_member = [](const Chosen& member) { return member.person->name; };
    constexpr std::size_t most_named = 6;
    tell(context, count <= most_named
                      ? say("Rolling for {}.", joined(cast, ", ", name_of_member))(context.language)
                      : say("Rolling for {} people.", count)(context.language));
}

void Interpreter::name_roll(const TypedLine& line, Context& context) {
    const std::string_view text = line.rest;
    const bool has_parameters = text.find('(') < text.find('=');
    const std::size_t equals = text.find('=', has_parameters ? std::min(text.find(')'), text.size()) : 0);
    if (equals == std::string_view::npos) fail("'let' takes a name and a roll, as in: let bless = 1d4");
    NamedRoll roll = named_roll(text.substr(0, equals), unquoted(trimmed(text.substr(equals + 1))));
    roll.title = message("in the roll '{}'", roll.name);
    const std::string key = key_for(roll.name);
    if (trust_ == Trust::stranger && context.campaign->find_roll(key) != nullptr)
        fail("'{}' is a roll already, which a line here cannot change; choose another name", roll.name);
    if (prompt_state_.rolls.size() == max_own_rolls && !prompt_state_.rolls.contains(key))
        fail_with(ErrorCode::over_limit,
                  "this is over the limit of {} rolls named at a prompt; use a name again",
                  grouped(max_own_rolls));

    check_now(roll, prompt_state_.standing, context);
    if (!prompt_state_.standing.cast.empty()) warn_if_hidden(key, prompt_state_.standing.cast, context);
    tell(context, formatted("{} = {}", roll.heading(), roll.body));
    prompt_state_.rolls.insert_or_assign(key, std::move(roll));
}

}  // namespace rpgtool::commands
