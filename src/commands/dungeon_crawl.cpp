#include "commands/dungeon.hpp"
#include "modes/explore_mode.hpp"
#include "modes/walk_mode.hpp"
#include "run/dungeon_output.hpp"

// The one dungeon of --explore, --walk, --save or --load.

namespace rpgtool::commands {
namespace {

namespace fs = std::filesystem;

/// An absolute path. The file's own name stays, even if it is a link, since that picks its
/// reader.
std::string lasting_path(const Context& context, const fs::path& path) {
    return (context.files.storage().resolved(path.parent_path() / ".") / path.filename())
        .lexically_normal()
        .string();
}

void make_paths_last(CrawlSetup& setup, const Context& context) {
    if (setup.tables) setup.tables = lasting_path(context, *setup.tables);
    if (setup.sheet && context.files.exists(*setup.sheet)) setup.sheet = lasting_path(context, *setup.sheet);
    if (const auto file = setup.theme ? theme_file(context.files, *setup.theme) : std::nullopt)
        setup.theme = lasting_path(context, *file);
}

SavedCrawl new_crawl(Arguments& arguments, Context& context, DiceChoice& dice, AdventureWishes& wishes) {
    const DungeonOptions layout = layout_of(arguments);
    if (arguments.given(explore_option) && (layout.steps || layout.literal || layout.chambers)) {
        fail(
            "--explore goes a step at a time, and opens nothing by itself; "
            "leave out --steps, --literal and --chambers");
    }
    std::uint64_t index = arguments.number<std::uint64_t>(skip_option).value_or(0);
    // A crawl outlasts the prompt that it was started at, and so takes only its seed and an index.
    if (Dice* const shared = std::exchange(dice.shared, nullptr)) {
        index = shared->next_index++;
        if (!dice.asks()) dice.faces.reset();
    }
    CrawlSetup setup{dice.seed, index, dice.faces, language_of(arguments, context)};
    wishes = read_stocking(arguments, context, setup);
    make_paths_last(setup, context);
    return {setup, Crawl(layout)};
}

/// A crawl still needs the user's tables, and those that they refer to, in a run that rolls on none.
void protect_tables(Context& context, const CrawlSetup& setup) {
    const bool has_own_theme = setup.theme && fs::path(*setup.theme).is_absolute();
    if (setup.tables) context.files.protect(*setup.tables);
    if (has_own_theme) context.files.protect(*setup.theme);
    try {
        // Reading a file protects it.
        if (setup.tables || has_own_theme)
            const Theme reads_them_all(context.files, setup.language, setup.theme_choice());
    } catch (const Error&) {
        // A crawl can be drawn though its tables are gone or broken.
    }
}

/// For a crawl that is to roll more chambers.
void find_tables_again(Arguments& arguments, Context& context, CrawlSetup& setup, const fs::path& save) {
    if (!setup.stock) return;
    if (const auto tables = arguments.path(tables_option)) setup.tables = tables->string();
    if (setup.theme || setup.adventure) {
        if (const auto theme = arguments.text(theme_option)) setup.theme = theme;
    }
    const auto expect = [&](const std::optional<std::string>& file, const Option& option) {
        if (!file || !fs::path(*file).is_absolute() || context.files.exists(*file)) return;
        fail("{} is stocked from {}, which is not there; say where it is with --{}", save.string(), *file,
             option.name);
    };
    expect(setup.tables, tables_option);
    expect(setup.theme, theme_option);
    make_paths_last(setup, context);
}

/// What a run is to do with its crawl.
struct CrawlTask {
    std::optional<fs::path> load;
    std::optional<fs::path> save;
    bool explores = false;
    bool walks = false;
    Revision revision;

    [[nodiscard]] bool has_a_prompt() const { return explores || walks; }
    [[nodiscard]] bool rolls_chambers() const { return !load || explores || !revision.rerolls.empty(); }
};

CrawlTask task_of(Arguments& arguments, const Context& context) {
    arguments.exclude(walk_option, explore_option);
    if (arguments.given(explore_option) &&
        (arguments.given(adventure_option) || arguments.given(after_option)))
        fail(
            "--adventure needs the whole map, which --explore rolls as it goes; use --walk, or --explore "
            "with a --theme");
    CrawlTask task{arguments.path(load_option), arguments.path(save_option), arguments.flag(explore_option),
                   arguments.flag(walk_option), Revision::from(arguments)};
    const bool may_open_a_prompt = context.mode == nullptr || context.mode->kind == ModeKind::play;
    if (task.has_a_prompt() && !may_open_a_prompt && context.role == Role::game_master)
        fail_with(ErrorCode::not_allowed,
                  "this prompt cannot open another; type 'quit' first, and then this line again");
    if (task.has_a_prompt() && !may_open_a_prompt)
        fail_with(ErrorCode::not_allowed, "a line here cannot open a prompt of its own; leave --{} out",
                  task.walks ? "walk" : "explore");
    return task;
}

/// A crawl that goes on may change its dice and its tables.
SavedCrawl loaded_crawl(Arguments& arguments, Context& context, SaveFile& file, const CrawlTask& task) {
    const fs::path& path = *task.load;
    SavedCrawl saved = file.load(path);
    CrawlSetup& setup = saved.setup;
    setup.language = arguments.choice<Language>(lang_option).value_or(setup.language);
    context.console.set_language(setup.language);
    if (task.explores && setup.adventure)
        fail("{} is an adventure, with all its map dug; go through it with --walk", path.string());
    if (task.walks && saved.crawl.moves().front().action != MoveKind::whole)
        fail("{} is dug as the party goes, and is no whole dungeon; go on with --explore", path.string());

    if (arguments.given(output_option) || arguments.given(show_option)) protect_tables(context, setup);
    if (!task.has_a_prompt() && !task.rolls_chambers()) {
        if (!task.revision.party) arguments.exclude(explain_option, load_option);
        return saved;
    }

    // The list that rolled a whole dungeon is spent.
    if (!task.explores && setup.faces && !std::holds_alternative<AskedFaces>(*setup.faces))
        setup.faces.reset();
    if (context.prompt_state != nullptr && context.prompt_state->dice.choice().asks())
        setup.faces = AskedFaces{};
    if (const auto faces = arguments.text(dice_option)) setup.faces = real_dice_from(*faces);
    if (!setup.seed) setup.seed = arguments.text(seed_option);
    if (task.rolls_chambers()) find_tables_again(arguments, context, setup, path);
    return saved;
}

std::optional<SecondScreen> second_screen_of(Arguments& arguments, Context& context,
                                             const Destination& of_dungeon) {
    const std::optional<fs::path> path = arguments.path(show_option);
    if (!path) return std::nullopt;
    if (of_dungeon.path && context.files.storage().same_file(*path, *of_dungeon.path))
        fail("{} is the players' screen, which --show wrote; choose another name, or delete it first", *path);
    return SecondScreen(context, *path, arguments.number(grid_px_option, 1), of_dungeon.language);
}

/// The prompt that has it open would go on from the moves that it knows.
void check_is_not_open(const fs::path& save, Context& context) {
    const auto* const open = dynamic_cast<const DungeonMode*>(context.mode);
    if (open != nullptr &&
        open->kept().is_called(context.campaign->history().name_of(context.files.storage(), save)))
        fail("{} is open at this prompt; type 'quit', change it, and load it again", save);
}

/// Makes the first move and the rerolls, and saves them. Says whether there was a reroll.
bool prepare(KeptCrawl& kept, const CrawlTask& task, bool starts_a_save) {
    if (!task.load) kept.begin(task.explores ? MoveKind::start : MoveKind::whole);
    const std::size_t moves = kept.crawl().moves().size();
    kept.revise(task.revision);
    const bool is_revised = kept.crawl().moves().size() > moves;
    if (starts_a_save) {
        kept.start_keeping_in(task.save.value_or(""));
    } else if (is_revised) {
        kept.save_or_fail();
    }
    return is_revised;
}

}  // namespace

void play_crawl(Arguments& arguments, Context& context) {
    const CrawlTask task = task_of(arguments, context);
    const std::optional<fs::path>& load = task.load;
    const std::optional<fs::path>& save = task.save;
    if (save) context.files.protect(*save);
    if (load && !task.revision.is_empty()) check_is_not_open(save.value_or(*load), context);

    SaveFile file(context.files);
    DiceChoice choice = load ? DiceChoice{} : DiceChoice::from(arguments, context);
    AdventureWishes wishes;
    SavedCrawl saved =
        load ? loaded_crawl(arguments, context, file, task) : new_crawl(arguments, context, choice, wishes);
    const CrawlSetup setup = saved.setup;
    if (load)
        choice = {setup.seed, task.has_a_prompt() || task.rolls_chambers() ? setup.faces : std::nullopt};

    Destination destination = dungeon_destination(arguments, context);
    destination.language = setup.language;
    auto output =
        std::make_unique<DungeonOutput>(arguments, context, destination, saved.crawl.options().levels);
    std::optional<SecondScreen> screen = second_screen_of(arguments, context, destination);
    const Plot* const plot = saved.crawl.plot();
    const bool keeps = keeps_town(arguments, context, wishes.town || (plot != nullptr && plot->town));
    const Explain explain = arguments.flag(explain_option) ? Explain::yes : Explain::no;
    arguments.reject_unused(load ? phrase("with --load, as the save settles it")
                                 : phrase("on the one dungeon of --explore, --walk or --save"));

    const bool starts_a_save = save && !(load && context.files.storage().same_file(*load, *save));
    if (starts_a_save && context.files.exists(*save)) refuse_existing_save(*save);
    Stocking stocking = task.rolls_chambers() ? Stocking(setup, std::move(wishes), context) : Stocking();
    output->open();

    auto kept = std::make_unique<KeptCrawl>(context, std::move(saved), std::move(file), std::move(stocking),
                                            choice, explain, output->view());
    // At their own prompt the players would read the seed, so there it is told at the end.
    const bool players_watch =
        output->view() == View::player && task.has_a_prompt() && context.console.is_interactive();
    if (output->view_of_dice() == View::player && !players_watch) kept->dice().tell_fresh_seed(setup.index);
    const bool is_revised = prepare(*kept, task, starts_a_save);
    const std::vector<Message> of_keeping =
        keeps ? keep_town(kept->crawl().dungeon(), context) : std::vector<Message>();
    if (screen) screen->check_size(kept->crawl());
    if (task.walks) output->check_size(kept->crawl().dungeon());
    if (!task.has_a_prompt()) {
        output->write(output->of(kept->crawl().dungeon()), kept->provenance());
        kept->dice().warn_of_unused();
    }
    context.files.commit();
    if (is_revised && load) kept->note_last_move();
    kept->flush();
    for (const Message& each : of_keeping) context.console.report(each);

    if (task.walks && !load && !save && context.console.is_interactive())
        context.console.report(
            phrase("this walk is not saved; to go on another day, start it with --save FILE"));
    if (task.explores)
        context.opened = std::make_unique<ExploreMode>(context, std::move(kept), std::move(output));
    else if (task.walks)
        context.opened =
            std::make_unique<WalkMode>(context, std::move(kept), std::move(output), std::move(screen));
}

}  // namespace rpgtool::commands
