#include <system_error>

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
    arguments.reject_unused(translated("with --init"));
    if (!context.files.create(path, shipped.read(name, std::string::npos)))
        fail("{} exists, and is left as it is; edit it, or start in another folder", path.string());
    context.console.report(message("wrote {}; edit it, and run 'rpgtool play'", path.string()));
}

/// Obeys lines, and keeps the log of them.
class Host {
public:
    Host(Context& context, Console& console, Evening& evening, Trust trust,
         std::optional<std::filesystem::path> log)
        : evening_(evening),
          log_(console, context.files, std::move(log)),
          interpreter_(context, log_, evening, trust) {
        interpreter_.add_verbs({"help", "quit"});
    }

    [[nodiscard]] Context& lines() { return interpreter_.context(); }

    /// Gives the error, if there is one.
    std::optional<std::string> obey(const std::string& typed) {
        if (typed.empty()) return std::nullopt;
        const std::uint64_t index = evening_.dice.next_index;
        log_.begin(typed);
        std::optional<std::string> error = error_from([&] { dispatch(interpreter_.take(typed)); });
        if (error) log_.add(printable_lines(*error) + "\n");
        const std::string seed = seed_line(lines().language, evening_.dice.stamp(index));
        if (evening_.dice.next_index != index && !seed.empty() && !log_.has(seed + "\n"))
            log_.add("(" + seed + ")\n");
        log_.end();
        return error;
    }

private:
    void dispatch(const TypedLine& line) {
        if (!asks_for_help(line.verb)) return interpreter_.obey(line);
        if (interpreter_.help_with(line.rest)) return;
        log_.write(formatted("{}{}", translated(rolls_help), translated(interpreter_help)));
        if (log_.is_interactive())
            log_.write(translated(
                "quit               or Ctrl-D; Tab completes, and Ctrl-C stops a long question\n"));
    }

    /// Only a reader that has gone ends the evening.
    static std::optional<std::string> error_from(const std::function<void()>& work) {
        try {
            work();
            return std::nullopt;
        } catch (const Cancelled&) {
            return std::string(translated("stopped"));
        } catch (const std::system_error& error) {
            if (error.code() == std::errc::broken_pipe) throw;
            return error.what();
        } catch (const std::runtime_error& error) {
            return error.what();
        } catch (const std::bad_alloc&) {
            return std::string(translated(out_of_memory));
        }
    }

    Evening& evening_;
    Log log_;
    Interpreter interpreter_;
};

void greet(Context& context, Evening& evening) {
    const std::size_t people = context.campaign->people().kept().size();
    const std::string seed = seed_line(context.language, evening.dice.stamp(evening.dice.next_index));
    std::string facts = seed.empty() ? "" : "(" + seed + ")";
    if (people > 0) {
        const auto count = static_cast<std::int64_t>(people);
        facts = say(plural("{} person.", "{} people.", count), count)(context.language) + " " + facts;
    }
    if (!facts.empty()) context.console.write_aside(std::string(trimmed(facts)) + "\n");
    context.console.write_aside(
        std::string(phrase("Type a roll, a command or 'help'; Ctrl-D ends.")(context.language)) + "\n");
    evening.dice.seed_is_told = true;
}

void play_with_a_person(Context& context, Evening& evening, std::optional<std::filesystem::path> log) {
    const std::unique_ptr<Sitting> sitting = context.console.begin_sitting();
    if (sitting) context.budget.watch(sitting->cancelled());
    Host host(context, context.console, evening, Trust::user, std::move(log));
    if (context.console.is_interactive()) greet(context, evening);
    while (true) {
        try {
            const std::optional<std::string> line =
                context.read_line(shortened(printable(evening.standing.cast), 24) + "> ");
            if (!line || asks_to_quit(*line)) return;
            if (const std::optional<std::string> error = host.obey(*line)) context.console.report(*error);
        } catch (const InputError& error) {
            context.console.report(error.what());
        }
    }
}

void play_for_a_bot(Context& context, Evening& evening, std::optional<std::filesystem::path> log) {
    Reply reply(context.console, for_strangers);
    Host host(context, reply, evening, Trust::stranger, std::move(log));
    host.lines().records = &reply.records();
    while (true) {
        std::string answer;
        try {
            const std::optional<std::string> line = context.read_line("");
            if (!line) return;
            if (asks_to_quit(*line)) fail("this ends only when its input does");
            const std::optional<std::string> error = host.obey(*line);
            answer = error ? reply.take_error(*error) : reply.take();
        } catch (const InputError& error) {
            answer = reply.take_error(error.what());
        }
        context.console.write(answer);
    }
}

void run_play(Arguments& arguments, Context& context) {
    if (context.evening != nullptr) fail("this is a prompt already; type a roll or a command");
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
    Evening evening{dice, options.explain, line_options_of(arguments, context).as_defaults()};

    // A fault in the files is to show before the game, and not in the middle of it.
    const People& people = context.campaign->people();
    if (!evening.standing.cast.empty()) static_cast<void>(people.cast(evening.standing.cast));
    (is_for_a_bot ? play_for_a_bot : play_with_a_person)(context, evening, arguments.path(log_option));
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
