
#include "crawl/save.hpp"
#include "modes/play_mode.hpp"
#include "tree/json_writer.hpp"

// The command `play`: for a person, and with --json for a bot.

namespace rpgtool::commands {
namespace {

constexpr Phrase play_description = phrase(R"(
One prompt for the whole evening. A line is a roll, or any command without the word rpgtool; 'help' has the
rest. The options that it is started with are defaults, used where they apply. With --json, each line gets one
line in answer, and may come from a stranger: it cannot touch a file or choose its dice.
)");

constexpr Option init_campaign_option =
    flag("init", phrase("Write a campaign file to start from; with --game, a sample party too"));
constexpr Option log_option{"log", phrase("FILE"),
                            phrase("Add each line and its result to this file, as Markdown"),
                            Takes::output_file};

constexpr Option screen_option{
    "show", phrase("FILE"),
    phrase("Keep a page up to date for the players: the map, the fight and open clocks"), Takes::output_file};
constexpr Option gm_option =
    flag("gm", phrase("With --json: its lines are the game master's, and may change the history"));

void write_campaign_file(Arguments& arguments, Context& context) {
    const std::filesystem::path path = arguments.path(campaign_option).value_or(default_campaign_file);
    const Language language = language_of(arguments, context);
    const std::optional<std::string> game = arguments.text(game_option);
    arguments.reject_unused(phrase("with --init"));
    const auto create = [&](const std::filesystem::path& file, std::string_view text) {
        if (!context.files.create(file, text))
            fail("{} exists, and is left as it is; edit it, or start in another folder", file);
    };
    Memory shipped = shipped_data("campaign", language);
    if (!game) {
        create(path, shipped.read(default_campaign_file, npos));
        return context.console.report(message("wrote {}; edit it, and run 'rpgtool play'", path));
    }

    const std::filesystem::path folder = path.parent_path();
    const std::optional<std::filesystem::path> own_file = load_game(context.files, *game, "").path;
    const Storage& storage = context.files.storage();
    const std::string name =
        own_file
            ? storage.resolved(*own_file).lexically_relative(storage.resolved(folder / ".")).generic_string()
            : folded(*game);
    const std::string quoted = text_written_by([&](Buffer& out) { Json(out).value(name); });
    create(path, replaced(shipped.read("game.toml", npos), "@game@", quoted));
    // A party that is there already is theirs to keep.
    const std::filesystem::path party = folder / "party.csv";
    if (context.files.create(party, own_file ? "name\n" : sample_party(*game, language)))
        context.console.report(message("wrote {}", party));
    context.console.report(message("wrote {}; edit it, and run 'rpgtool play'", path));
}

/// Markdown at the end of any other kind of file would ruin it.
void start_log(Files& files, const std::filesystem::path& path) {
    const auto is_its_format = [&](const OutputFormat& format) {
        return format.id != Format::text && format.id != Format::markdown &&
               has_extension(path, format.extensions);
    };
    constexpr std::size_t enough = 2000;
    const std::string start = files.peek(path, enough);
    files.check_output(path);
    if (std::ranges::any_of(rows_for(Format{}), is_its_format) ||
        has_extension(path, spelled(".toml", ".ledger", ".yaml", ".yml", ".db")) ||
        start.find('\0') != npos || start.starts_with("%PDF") || start.starts_with("{\"") ||
        is_save(files, path))
        fail("{} is not text or Markdown, so a log cannot be added to it; give --log a name like tonight.md",
             path);
    files.protect(path);
    files.append(path, "");
}

void run_play(Arguments& arguments, Context& context) {
    if (arguments.flag(init_campaign_option)) return write_campaign_file(arguments, context);
    open_campaign(arguments, context);
    context.language = language_of(arguments, context);
    const bool is_for_a_bot = arguments.flag(json_option);
    arguments.require(gm_option, json_option);
    const bool trusts_the_bot = arguments.flag(gm_option);

    BatchOptions options = BatchOptions::from(arguments, context);
    if (is_for_a_bot && options.dice.asks())
        fail("with --json, each line gets one answer, and so no die can be asked for; leave --dice ask out");
    // Each record shows its seed, from which a stranger could work out the next.
    if (is_for_a_bot && !trusts_the_bot && options.dice.seed_is_fresh) options.dice = {};
    const LineOptions defaults = line_options_of(arguments, context).as_defaults();

    // A fault in the files is to show before the game, and not in the middle of it.
    const Roster& people = context.people();
    context.campaign->creatures();
    if (!defaults.rollers.empty()) static_cast<void>(people.choose(defaults.rollers));
    auto mode =
        std::make_unique<PlayMode>(is_for_a_bot ? ModeKind::bot : ModeKind::play, context, options, defaults);
    mode->log = arguments.path(log_option);
    if (mode->log) start_log(context.files, *mode->log);
    if (const std::optional<std::filesystem::path> path = arguments.path(screen_option))
        mode->screen.emplace(context, *path);
    if (trusts_the_bot) {
        mode->role = Role::trusted_bot;
        mode->reader = Role::game_master;
    } else if (is_for_a_bot && context.campaign->file().exists) {
        // With no campaign file, it has only the people that it was given.
        mode->reader = Role::bot_user;
    }
    context.opened = std::move(mode);
}

}  // namespace

Command play_command() {
    Command command{"play",
                    Operands::none,
                    phrase("One prompt for the whole evening, or for a bot"),
                    play_description,
                    {{"--people party.csv", phrase("Roll for the party")},
                     {"--log tonight.md", phrase("Keep a record of the evening")},
                     {"--show table.html", phrase("A screen for the players")},
                     {"--init --game 5e", phrase("Start a campaign file")},
                     {"--rules v5 --dice ask", phrase("Vampire, with real dice")},
                     {"--json", phrase("Answer a bot, a line for a line")}},
                    {{phrase("Campaign"),
                      {&campaign_option, &people_option, &bestiary_option, &game_option, &as_option,
                       &give_option, &init_campaign_option}},
                     pool_group(),
                     dice_group_without_count(),
                     {phrase("At the table"), {&screen_option, &gm_option}},
                     {phrase("Output"), {&log_option, &json_option, &lang_option}, Telling::by_name}},
                    run_play};
    command.opens_its_own_campaign = true;
    return command;
}

}  // namespace rpgtool::commands
