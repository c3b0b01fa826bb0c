#include <system_error>

#include "commands/dungeon.hpp"
#include "commands/dungeon_options.hpp"
#include "commands/explore.hpp"
#include "commands/showing.hpp"

// The one dungeon of --explore, --save or --load.

namespace rpgtool::commands {
namespace {

namespace fs = std::filesystem;

/// One that holds from any folder. The file's own name stays, even if it is a link, since that picks its
/// reader.
std::string lasting_path(const Context& context, const fs::path& path) {
    return (context.files.storage().resolved(path.parent_path() / ".") / path.filename())
        .lexically_normal()
        .string();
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
    if (setup.tables) setup.tables = lasting_path(context, *setup.tables);
    return {setup, Game(layout)};
}

/// A game still needs its stocking tables, and those that they refer to, in a run that rolls on none.
void protect_tables(Context& context, const GameSetup& setup) {
    if (!setup.tables) return;
    context.files.protect(*setup.tables);
    try {
        const Stocker reads_them_all(context.files, setup.language, setup.theme_choice());
    } catch (const InputError&) {
        // A game can be drawn though its tables are gone or broken.
    }
}

/// A game that goes on may change its dice and its tables.
SavedGame loaded_game(Arguments& arguments, Context& context, Keeper& keeper, const fs::path& path) {
    SavedGame saved = keeper.load(path);
    GameSetup& setup = saved.setup;
    setup.language = arguments.choice<Language>(lang_option).value_or(setup.language);
    arguments.exclude(explain_option, load_option);
    if (arguments.given(output_option)) protect_tables(context, setup);
    if (!arguments.given(explore_option)) return saved;

    if (const auto faces = arguments.text(dice_option)) setup.faces = real_dice_from(*faces);
    if (!setup.seed) setup.seed = arguments.text(seed_option);
    if (const auto tables = setup.stock ? arguments.path(tables_option) : std::nullopt)
        setup.tables = lasting_path(context, *tables);
    if (setup.tables && !context.files.exists(*setup.tables)) {
        fail("{} is stocked from {}, which is not there; say where it is with --tables", path.string(),
             *setup.tables);
    }
    return saved;
}

/// The game talks on the console, or aside if the dungeon itself is to go there at the end.
void talk(Context& context, Session& session, const Showing& showing) {
    const Destination& destination = showing.destination();
    const GameStyle style{showing.view(), showing.style().charset};
    if (destination.path || destination.medium() == Medium::terminal) {
        write_to(context, {.language = destination.language},
                 [&](const Page& page) { explore(context, session, page, style); });
    } else {
        Buffer aside([&](std::string_view bytes) { context.console.write_aside(bytes); });
        explore(context, session, Page(aside, Format::text, destination.language), style);
    }
}

void show(Session& session, Showing& showing) {
    showing.write(showing.of(session.game().dungeon()), session.stamp());
}

/// However it ends, a game that was to be written out is in some file.
void explore_and_show(Context& context, Session& session, Showing& showing) {
    const bool to_file = showing.destination().path.has_value();
    const bool explains = session.stamp().recorder != nullptr && showing.view_of_dice() == View::gm;
    const bool is_written_out = to_file || explains || showing.destination().medium() != Medium::terminal;
    const auto rescue_if = [&](bool wanted) {
        if (wanted || session.has_unsaved_moves()) session.rescue();
    };

    const std::unique_ptr<StopHeldOff> held_off = context.console.hold_off_stop();
    try {
        talk(context, session, showing);
        if (is_written_out) show(session, showing);
    } catch (const TypedDiceError&) {
        rescue_if(to_file);  // A script that only reads the result can run again with more dice.
        throw;
    } catch (const std::system_error& error) {
        const bool reader_has_gone = error.code() == std::errc::broken_pipe;
        rescue_if(to_file || (is_written_out && !reader_has_gone));
        session.check_kept();
        // A closed pipe would end the run with 0, as if the file had been written.
        if (to_file) throw std::runtime_error(error.what());
        throw;
    } catch (...) {
        rescue_if(is_written_out);
        throw;
    }
    session.check_kept();
}

}  // namespace

void play_game(Arguments& arguments, Context& context) {
    const std::optional<fs::path> load = arguments.path(load_option);
    const std::optional<fs::path> save = arguments.path(save_option);
    const bool exploring = arguments.flag(explore_option);
    const bool rolls = exploring || !load;
    if (exploring && !context.may.open_prompt)
        fail("a line here cannot open a prompt of its own; leave --explore out");
    if (save) context.files.protect(*save);

    Keeper keeper(context.files);
    DiceChoice choice = load ? DiceChoice{} : DiceChoice::from(arguments, context);
    SavedGame saved =
        load ? loaded_game(arguments, context, keeper, *load) : new_game(arguments, context, choice);
    const GameSetup setup = saved.setup;
    if (load) choice = {setup.seed, exploring ? setup.faces : std::nullopt};

    Destination destination = dungeon_destination(arguments, context);
    destination.language = setup.language;
    Showing showing(arguments, context, destination, saved.game.options().levels);
    const Explain explain = arguments.flag(explain_option) ? Explain::yes : Explain::no;
    arguments.reject_unused(load ? "with --load, as the save settles it"
                                 : "on the one dungeon of --explore or --save");

    const bool starts_a_save = save && !(load && context.files.storage().same_file(*load, *save));
    if (starts_a_save && context.files.exists(*save)) refuse_existing_save(*save);
    const std::unique_ptr<Stocker> stocker = rolls ? stocker_for(setup, context) : nullptr;
    showing.open();

    Dice dice(context, choice, setup.language, explain);
    dice.start_record(setup.index);
    if (showing.view_of_dice() == View::player || (exploring && showing.view() == View::player))
        dice.tell_fresh_seed(setup.index);

    Session session(context, std::move(saved), keeper, dice, stocker.get(), showing.view());
    if (!load) session.begin(exploring ? Action::start : Action::whole);
    if (starts_a_save) session.start_keeping_in(*save);
    if (exploring) {
        explore_and_show(context, session, showing);
    } else {
        show(session, showing);
    }
    dice.warn_of_unused();
}

}  // namespace rpgtool::commands
