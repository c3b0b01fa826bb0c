
#include "commands/dungeon.hpp"
#include "commands/dungeon_options.hpp"
#include "commands/game/prompt.hpp"
#include "commands/showing.hpp"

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

void make_paths_last(GameSetup& setup, const Context& context) {
    if (setup.tables) setup.tables = lasting_path(context, *setup.tables);
    if (const auto file = setup.theme ? theme_file(context.files, *setup.theme) : std::nullopt)
        setup.theme = lasting_path(context, *file);
}

SavedGame new_game(Arguments& arguments, Context& context, DiceChoice& dice) {
    const DungeonOptions layout = layout_of(arguments);
    if (arguments.given(explore_option) && (layout.steps || layout.literal || layout.chambers)) {
        fail(
            "--explore goes a step at a time, and opens nothing by itself; "
            "leave out --steps, --literal and --chambers");
    }
    std::uint64_t index = arguments.number<std::uint64_t>(skip_option).value_or(0);
    // A game outlasts the prompt that it was started at, and so takes only its seed and an index.
    if (Dice* const lender = std::exchange(dice.lender, nullptr)) {
        index = lender->next_index++;
        if (!dice.asks()) dice.faces.reset();
    }
    GameSetup setup{dice.seed, index, dice.faces, language_of(arguments, context)};
    read_stocking(arguments, setup);
    make_paths_last(setup, context);
    return {setup, Game(layout)};
}

/// A game still needs the user's tables, and those that they refer to, in a run that rolls on none.
void protect_tables(Context& context, const GameSetup& setup) {
    const bool has_own_theme = setup.theme && fs::path(*setup.theme).is_absolute();
    if (setup.tables) context.files.protect(*setup.tables);
    if (has_own_theme) context.files.protect(*setup.theme);
    try {
        // Reading a file protects it.
        if (setup.tables || has_own_theme)
            const Theme reads_them_all(context.files, setup.language, setup.theme_choice());
    } catch (const Error&) {
        // A game can be drawn though its tables are gone or broken.
    }
}

/// For a game that is to roll more chambers.
void find_tables_again(Arguments& arguments, Context& context, GameSetup& setup, const fs::path& save) {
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

/// What a run is to do with its game.
struct Errand {
    std::optional<fs::path> load;
    std::optional<fs::path> save;
    bool explores = false;
    bool walks = false;
    Revision revision;

    [[nodiscard]] bool has_a_prompt() const { return explores || walks; }
    [[nodiscard]] bool rolls_chambers() const { return !load || explores || !revision.rerolls.empty(); }
};

Errand errand_of(Arguments& arguments, const Context& context) {
    arguments.exclude(walk_option, explore_option);
    if (arguments.given(explore_option) && arguments.given(adventure_option))
        fail(
            "--adventure needs the whole map, which --explore rolls as it goes; use --walk, or --explore "
            "with a --theme");
    Errand errand{arguments.path(load_option), arguments.path(save_option), arguments.flag(explore_option),
                  arguments.flag(walk_option), Revision::from(arguments)};
    if (errand.has_a_prompt() && !context.may.open_prompt)
        fail("a line here cannot open a prompt of its own; leave --{} out",
             errand.walks ? "walk" : "explore");
    return errand;
}

/// A game that goes on may change its dice and its tables.
SavedGame loaded_game(Arguments& arguments, Context& context, Keeper& keeper, const Errand& errand) {
    const fs::path& path = *errand.load;
    SavedGame saved = keeper.load(path);
    GameSetup& setup = saved.setup;
    setup.language = arguments.choice<Language>(lang_option).value_or(setup.language);
    context.console.set_language(setup.language);
    if (errand.explores && setup.adventure)
        fail("{} is an adventure, with all its map dug; go through it with --walk", path.string());
    if (errand.walks && saved.game.moves().front().action != Action::whole)
        fail("{} is dug as the party goes, and is no whole dungeon; go on with --explore", path.string());

    if (arguments.given(output_option) || arguments.given(show_option)) protect_tables(context, setup);
    if (!errand.has_a_prompt() && !errand.rolls_chambers()) {
        arguments.exclude(explain_option, load_option);
        return saved;
    }

    // The list that rolled a whole dungeon is spent.
    if (!errand.explores && setup.faces && !std::holds_alternative<AskedFaces>(*setup.faces))
        setup.faces.reset();
    if (context.prompt_state != nullptr && context.prompt_state->dice.choice().asks())
        setup.faces = AskedFaces{};
    if (const auto faces = arguments.text(dice_option)) setup.faces = real_dice_from(*faces);
    if (!setup.seed) setup.seed = arguments.text(seed_option);
    if (errand.rolls_chambers()) find_tables_again(arguments, context, setup, path);
    return saved;
}

using Prompt = std::function<void(const Page&, GameStyle)>;

/// The game talks on the console, or aside if the dungeon itself is to go there at the end.
void talk(Context& context, const Showing& showing, const Prompt& prompt) {
    const Destination& destination = showing.destination();
    const GameStyle style{showing.view(), showing.style().charset};
    if (destination.path || destination.traits().is_plain_text) {
        write_to(context, {.language = destination.language}, [&](const Page& page) { prompt(page, style); });
    } else {
        Buffer aside([&](std::string_view bytes) { context.console.write_aside(bytes); });
        prompt(Page(aside, Format::text, destination.language), style);
    }
}

void show(Session& session, Showing& showing) {
    showing.write(showing.of(session.game().dungeon()), session.provenance());
}

/// However it ends, a game that was to be written out is in some file.
void talk_and_show(Context& context, Session& session, Showing& showing, const Prompt& prompt) {
    const bool to_file = showing.destination().path.has_value();
    const bool explains = session.provenance().recorder != nullptr && showing.view_of_dice() == View::gm;
    const bool is_written_out = to_file || explains || !showing.destination().traits().is_plain_text;
    const auto rescue_if = [&](bool wanted) {
        if (wanted || session.has_unsaved_moves()) session.rescue();
    };

    context.files.commit();
    const std::unique_ptr<StopHeldOff> held_off = context.console.hold_off_stop();
    try {
        talk(context, showing, prompt);
        if (is_written_out) show(session, showing);
    } catch (const TypedDiceError&) {
        rescue_if(to_file);  // A script that only reads the result can run again with more dice.
        throw;
    } catch (const SystemError& error) {
        const bool reader_has_gone = error.message().code() == ErrorCode::closed_pipe;
        rescue_if(to_file || (is_written_out && !reader_has_gone));
        session.check_kept();
        // A closed pipe would end the run with 0, as if the file had been written.
        if (to_file) throw SystemError(error.message());
        throw;
    } catch (...) {
        rescue_if(is_written_out);
        throw;
    }
    session.check_kept();
}

}  // namespace

void play_game(Arguments& arguments, Context& context) {
    const Errand errand = errand_of(arguments, context);
    const std::optional<fs::path>& load = errand.load;
    const std::optional<fs::path>& save = errand.save;
    if (save) context.files.protect(*save);

    Keeper keeper(context.files);
    DiceChoice choice = load ? DiceChoice{} : DiceChoice::from(arguments, context);
    SavedGame saved =
        load ? loaded_game(arguments, context, keeper, errand) : new_game(arguments, context, choice);
    const GameSetup setup = saved.setup;
    if (load)
        choice = {setup.seed, errand.has_a_prompt() || errand.rolls_chambers() ? setup.faces : std::nullopt};

    Destination destination = dungeon_destination(arguments, context);
    destination.language = setup.language;
    Showing showing(arguments, context, destination, saved.game.options().levels);
    std::optional<SecondScreen> screen;
    if (const auto path = arguments.path(show_option))
        screen.emplace(context, *path, arguments.number(grid_px_option, 1), setup.language);
    const std::optional<fs::path> sheet = load ? std::nullopt : sheet_of_villain(arguments);
    const Explain explain = arguments.flag(explain_option) ? Explain::yes : Explain::no;
    arguments.reject_unused(load ? phrase("with --load, as the save settles it")
                                 : phrase("on the one dungeon of --explore, --walk or --save"));

    const bool starts_a_save = save && !(load && context.files.storage().same_file(*load, *save));
    if (starts_a_save && context.files.exists(*save)) refuse_existing_save(*save);
    const Stocking stocking = errand.rolls_chambers() ? Stocking(setup, sheet, context) : Stocking();
    showing.open();

    Dice dice(context, choice, setup.language, explain);
    dice.start_record(setup.index);
    if (showing.view_of_dice() == View::player || (errand.has_a_prompt() && showing.view() == View::player))
        dice.tell_fresh_seed(setup.index);

    Session session(context, std::move(saved), keeper, dice, stocking, showing.view());
    if (!load) session.begin(errand.explores ? Action::start : Action::whole);
    session.revise(errand.revision);
    if (starts_a_save) {
        session.start_keeping_in(*save);
    } else if (!errand.revision.is_empty()) {
        session.keep();
    }
    if (errand.walks && !load && !save && context.console.is_interactive())
        context.console.report(
            phrase("this walk is not saved; to go on another day, start it with --save FILE"));
    if (errand.has_a_prompt()) {
        talk_and_show(context, session, showing, [&](const Page& page, GameStyle style) {
            if (errand.explores) return explore(context, session, page, style);
            walk(context, session, page, style, screen ? &*screen : nullptr);
        });
    } else {
        show(session, showing);
    }
    dice.warn_of_unused();
}

}  // namespace rpgtool::commands
