
#include "commands/batch.hpp"
#include "commands/campaign_options.hpp"
#include "commands/prompt/interpreter.hpp"
#include "commands/prompt/log.hpp"
#include "commands/prompt/reply.hpp"

// The command `play`: for a person, and with --json for a bot.

namespace rpgtool::commands {
namespace {

constexpr Phrase play_description = phrase(R"(
One prompt for the whole evening. A line is a roll, or any command without the word rpgtool; 'help' has the
rest. The options that it is started with are defaults, used where they apply. With --json, each line gets one
line in answer, and may come from a stranger: it cannot touch a file or choose its dice.
)");

constexpr Phrase rolls_help =
    phrase(R"(3d6+2   5 -d 8   pbta +1   dexterity+sports   ana.luck vs piers.luck    a roll
... --odds   ... --explain   ... --as party      with any option of 'roll'
set piers.vitality -= 1d6   set --undo   who     wounds, and who has them
)");

constexpr Option init_campaign_option = flag("init", phrase("Write a campaign file to start from"));
constexpr Option log_option{"log", phrase("FILE"),
                            phrase("Add each line and its result to this file, as Markdown"),
                            Takes::output_file};

void write_campaign_file(Arguments& arguments, Context& context) {
    const std::filesystem::path path = arguments.path(campaign_option).value_or(default_campaign_file);
    const std::string name(default_campaign_file);
    Memory shipped = shipped_data("campaign", language_of(arguments, context));
    arguments.reject_unused(phrase("with --init"));
    if (!context.files.create(path, shipped.read(name, std::string::npos)))
        fail("{} exists, and is left as it is; edit it, or start in another folder", path.string());
    context.console.report(message("wrote {}; edit it, and run 'rpgtool play'", path.string()));
}

/// Obeys lines, and keeps the log of them.
class Host {
public:
    Host(Context& context, Console& console, PromptState& prompt_state, Trust trust,
         std::optional<std::filesystem::path> log)
        : prompt_state_(prompt_state),
          log_(console, context.files, std::move(log)),
          interpreter_(context, log_, prompt_state, trust) {
        interpreter_.add_verbs({"help", "quit"});
    }

    [[nodiscard]] Context& lines() { return interpreter_.context(); }

    /// Gives the error, if there is one.
    std::optional<Message> obey(const std::string& typed) {
        if (typed.empty()) return std::nullopt;
        const std::uint64_t index = prompt_state_.dice.next_index;
        log_.begin(typed);
        std::optional<Message> error = error_from([&] { dispatch(interpreter_.take(typed)); });
        if (error) log_.add(printable_lines((*error)(log_.language())) + "\n");
        const std::string seed = seed_line(lines().language, prompt_state_.dice.provenance(index));
        if (prompt_state_.dice.next_index != index && !seed.empty() && !log_.has(seed + "\n"))
            log_.add("(" + seed + ")\n");
        log_.end();
        return error;
    }

private:
    void dispatch(const TypedLine& line) {
        if (!asks_for_help(line.verb, lines().language)) return interpreter_.obey(line);
        if (interpreter_.help_with(line.rest)) return;
        log_.write((Message(rolls_help) + interpreter_help)(log_.language()));
        if (log_.is_interactive())
            log_.write(
                phrase("quit               or Ctrl-D; Tab completes, and Ctrl-C stops a long question\n")(
                    log_.language()));
    }

    /// Only a reader that has gone ends the evening.
    static std::optional<Message> error_from(const std::function<void()>& work) {
        try {
            work();
            return std::nullopt;
        } catch (const std::exception&) {
            if (current_error().code() == ErrorCode::closed_pipe) throw;
            return current_error();
        }
    }

    PromptState& prompt_state_;
    Log log_;
    Interpreter interpreter_;
};

void greet(Context& context, PromptState& prompt_state) {
    const std::size_t people = context.people().all().size();
    const std::string seed =
        seed_line(context.language, prompt_state.dice.provenance(prompt_state.dice.next_index));
    std::string facts = seed.empty() ? "" : "(" + seed + ")";
    if (people > 0) {
        const auto count = static_cast<std::int64_t>(people);
        facts = say(plural("{} person.", "{} people.", count), count)(context.language) + " " + facts;
    }
    if (!facts.empty()) context.console.write_aside(std::string(trimmed(facts)) + "\n");
    context.console.write_aside(
        std::string(phrase("Type a roll, a command or 'help'; Ctrl-D ends.")(context.language)) + "\n");
    prompt_state.dice.seed_is_told = true;
}

void play_with_a_person(Context& context, PromptState& prompt_state,
                        std::optional<std::filesystem::path> log) {
    const std::unique_ptr<InterruptGuard> sitting = context.console.begin_sitting();
    if (sitting) context.budget.watch(sitting->cancelled());
    Host host(context, context.console, prompt_state, Trust::user, std::move(log));
    if (context.console.is_interactive()) greet(context, prompt_state);
    while (true) {
        try {
            const std::optional<std::string> line =
                context.read_line(shortened(printable(prompt_state.standing.cast), 24) + "> ");
            if (!line || asks_to_quit(*line, context.language)) return;
            if (const std::optional<Message> error = host.obey(*line)) context.console.report(*error);
        } catch (const Error& error) {
            context.console.report(error.message());
        }
    }
}

void play_for_a_bot(Context& context, PromptState& prompt_state, std::optional<std::filesystem::path> log) {
    Reply reply(context.console, for_strangers);
    Host host(context, reply, prompt_state, Trust::stranger, std::move(log));
    host.lines().records = &reply.records();
    while (true) {
        std::string answer;
        try {
            const std::optional<std::string> line = context.read_line("");
            if (!line) return;
            if (asks_to_quit(*line, context.language)) fail("this ends only when its input does");
            const std::optional<Message> error = host.obey(*line);
            answer = error ? reply.take_error(*error) : reply.take();
        } catch (const Error& error) {
            answer = reply.take_error(error.message());
        }
        context.console.write(answer);
    }
}

void run_play(Arguments& arguments, Context& context) {
    if (context.prompt_state != nullptr) fail("this is a prompt already; type a roll or a command");
    if (arguments.flag(init_campaign_option)) return write_campaign_file(arguments, context);
    open_campaign(arguments, context);
    context.language = language_of(arguments, context);
    const bool is_for_a_bot = arguments.flag(json_option);

    BatchOptions options = BatchOptions::from(arguments, context);
    if (is_for_a_bot && options.dice.asks())
        fail("with --json, each line gets one answer, and so no die can be asked for; leave --dice ask out");
    // Each record shows its seed, from which a stranger could work out the next.
    if (is_for_a_bot && options.dice.seed_is_fresh) options.dice = {};
    Dice dice(context, options.dice, context.language, Explain::no);
    dice.next_index = options.skip;
    dice.seed_is_told = !options.dice.seed_is_fresh;
    PromptState prompt_state{dice, options.explain, line_options_of(arguments, context).as_defaults()};

    // A fault in the files is to show before the game, and not in the middle of it.
    const Roster& people = context.people();
    if (!prompt_state.standing.cast.empty()) static_cast<void>(people.choose(prompt_state.standing.cast));
    (is_for_a_bot ? play_for_a_bot : play_with_a_person)(context, prompt_state, arguments.path(log_option));
    dice.warn_of_unused();
}

}  // namespace

Command play_command() {
    Command command{"play",
                    Operands::none,
                    phrase("One prompt for the whole evening, or for a bot"),
                    play_description,
                    {{"--people party.csv", phrase("Roll for the party")},
                     {"--log tonight.md", phrase("Keep a record of the evening")},
                     {"--init", phrase("Start a campaign file")},
                     {"--rules v5 --dice ask", phrase("Vampire, with real dice")},
                     {"--json", phrase("Answer a bot, a line for a line")}},
                    {{phrase("Campaign"),
                      {&campaign_option, &people_option, &as_option, &give_option, &init_campaign_option}},
                     pool_group(),
                     dice_group_without_count(),
                     {phrase("Output"), {&log_option, &json_option, &lang_option}, Telling::by_name}},
                    run_play};
    command.opens_its_own_campaign = true;
    return command;
}

}  // namespace rpgtool::commands
