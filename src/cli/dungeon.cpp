#include <unistd.h>

#include "cli/batch.hpp"
#include "cli/dungeon_options.hpp"
#include "cli/explore.hpp"
#include "cli/terminal.hpp"

namespace rpgtool::cli {
namespace {

namespace fs = std::filesystem;

std::vector<std::string_view> formats() {
    return {"text", "json", "markdown", "html", "svg", "png", "uvtt"};
}

constexpr Option format = format_option(formats);
constexpr Option stock_option = flag("stock", "Fill the chambers, and lock or hide a few doors");
constexpr Option tables_option{"tables", "FILE",
                               "Stock from your tables, in place of the built-in ones of the same names",
                               Takes::input_file};
constexpr Option init_option{"init", "DIR", "Write the built-in stocking tables here, to start your own",
                             Takes::folder};
constexpr Option explore_option = flag("explore", "Roll as the party walks, an exit at a time");
constexpr Option save_option{"save", "FILE", "Keep the dungeon here, after every step", Takes::input_file};
constexpr Option load_option{"load", "FILE", "Draw a saved dungeon, or with --explore go on with it",
                             Takes::input_file};

Destination dungeon_destination(Arguments& arguments) {
    return destination_of(arguments, format, "a dungeon",
                          {Format::text, Format::json, Format::markdown, Format::html, Format::svg,
                           Format::png, Format::uvtt, Format::quiet});
}

void read_stocking(Arguments& arguments, GameSetup& setup) {
    if (const auto tables = arguments.path(tables_option)) setup.tables = tables->string();
    setup.stock = arguments.flag(stock_option) || setup.tables;
}

std::unique_ptr<Stocker> stocker_for(const GameSetup& setup) {
    if (!setup.stock) return nullptr;
    auto stocker = std::make_unique<Stocker>(files(), setup.language, setup.tables);
    std::ranges::for_each(stocker->warnings(), warn);
    return stocker;
}

void roll_dungeons(Arguments& arguments) {
    const DungeonOptions layout = layout_of(arguments);
    check_options(layout);
    const Showing showing = Showing::from(arguments, dungeon_destination(arguments), layout.levels);
    GameSetup setup{.language = showing.destination.language};
    read_stocking(arguments, setup);
    const std::unique_ptr<Stocker> stocker = stocker_for(setup);
    const auto roll = [&](Dice& dice) {
        Dungeon dungeon;
        for (Level& level : dig_dungeon(layout, dice.rng())) {
            dungeon.levels.push_back({std::move(level), {}, {}});
        }
        if (stocker) stocker->stock(dungeon, stocking_dice(dice, showing.view));
        return showing.of(std::move(dungeon));
    };

    const BatchOptions options = BatchOptions::from(arguments);
    if (is_picture(row_of(showing.destination.format).medium)) {
        if (options.count != 1) fail("a picture holds one dungeon; leave --count out, or write html");
        Dice dice(options.dice, setup.language, options.explain);
        dice.start_record(options.skip);
        showing.write(roll(dice), dice.stamp(options.skip));
        return dice.warn_of_unused();
    }
    Batch batch(options, showing.destination);
    batch.all([&](Rng&, std::uint64_t) { return roll(batch.dice()); },
              [&](const Dungeon& dungeon, const Stamp& stamp) {
                  write_dungeon(batch.page(), dungeon, showing.style, stamp);
              });

    batch.finish();
}

SavedGame new_game(Arguments& arguments, Language language) {
    const DungeonOptions layout = layout_of(arguments);
    if (arguments.given(explore_option) && (layout.steps || layout.literal)) {
        fail("--explore goes a step at a time, and opens nothing by itself; leave out --steps and --literal");
    }
    const DiceChoice dice = DiceChoice::from(arguments);
    GameSetup setup{dice.seed, arguments.number<std::uint64_t>(skip_option).value_or(0), dice.faces,
                    language};
    read_stocking(arguments, setup);
    if (setup.tables) setup.tables = fs::absolute(*setup.tables).string();
    return {setup, Game(layout)};
}

/// A game that goes on may change its dice and its tables.
SavedGame loaded_game(Arguments& arguments, const fs::path& path) {
    SavedGame saved = parse_save(files().read_text(path, max_save_mebibytes), path.string());
    GameSetup& setup = saved.setup;
    setup.language = arguments.choice<Language>(lang_option).value_or(setup.language);
    arguments.exclude(explain_option, load_option);
    if (!arguments.given(explore_option)) return saved;
    if (const auto faces = arguments.text(dice_option)) setup.faces = real_dice_from(*faces);
    if (!setup.seed) setup.seed = arguments.text(seed_option);
    if (const auto tables = setup.stock ? arguments.path(tables_option) : std::nullopt) {
        setup.tables = fs::absolute(*tables).string();
    }
    if (std::error_code missing; setup.tables && !fs::exists(*setup.tables, missing)) {
        fail("{} is stocked from {}, which is not there; say where it is with --tables", path.string(),
             *setup.tables);
    }
    return saved;
}

/// Exploring talks on standard output, unless the dungeon itself is to go there at the end.
void explore(Session& session, const Destination& destination) {
    if (destination.path || destination.format == Format::text) {
        return write_to({std::nullopt, Format::text, destination.language},
                        [&](const Page& page) { session.explore(page); });
    }
    Buffer aside([](std::string_view bytes) { write_all(STDERR_FILENO, bytes, "standard error"); });
    session.explore({aside, Format::text, destination.language});
}

void play_game(Arguments& arguments) {
    const std::optional<fs::path> load = arguments.path(load_option);
    const std::optional<fs::path> save = arguments.path(save_option);
    if (save) files().protect(*save);
    const bool exploring = arguments.flag(explore_option);
    Destination destination = dungeon_destination(arguments);
    SavedGame saved = load ? loaded_game(arguments, *load) : new_game(arguments, destination.language);
    const GameSetup setup = saved.setup;
    destination.language = setup.language;
    const Showing showing = Showing::from(arguments, destination, saved.game.options().levels);
    const Explain explain = arguments.flag(explain_option) ? Explain::yes : Explain::no;
    arguments.reject_unused(load ? "with --load, as the save settles it"
                                 : "on the one dungeon of --explore or --save");
    std::error_code missing;
    const bool saves_back = load && (!save || fs::equivalent(*load, *save, missing));
    if (save && !saves_back && fs::exists(fs::symlink_status(*save, missing))) refuse_existing_save(*save);
    if (exploring && destination.path) {
        const Output trial(destination);  // A bad path is told now, and not after the game.
    }

    const std::unique_ptr<Stocker> stocker = exploring || !load ? stocker_for(setup) : nullptr;
    Dice dice({setup.seed, exploring || !load ? setup.faces : std::nullopt}, setup.language, explain);
    dice.start_record(setup.index);
    Session session(std::move(saved), dice, stocker.get(), {showing.view, showing.style.charset});
    if (!load) session.begin(exploring ? Action::start : Action::whole);
    if (saves_back) session.keep_in(*load);
    if (save && !saves_back) session.start_keeping_in(*save);
    if (exploring) explore(session, destination);
    try {
        const bool seen_already =
            exploring && !destination.path && destination.format == Format::text && explain == Explain::no;
        if (!seen_already) showing.write(showing.of(session.game().dungeon()), dice.stamp(setup.index));
    } catch (const InputError&) {
        if (exploring) session.rescue();
        throw;
    }
    dice.warn_of_unused();
}

void run(Arguments& arguments) {
    if (const auto folder = arguments.path(init_option)) {
        const Language language = arguments.choice<Language>(lang_option).value_or(Language::english);
        arguments.reject_unused("with --init");
        return export_shipped(shipped_data("stock", language), *folder);
    }
    const bool game =
        arguments.given(explore_option) || arguments.given(save_option) || arguments.given(load_option);
    game ? play_game(arguments) : roll_dungeons(arguments);
}

}  // namespace

Command dungeon_command() {
    return {"dungeon",
            Operands::none,
            "Roll a dungeon, whole or as the party walks",
            "Rolls a dungeon by the Podziemniak procedure, on d6 alone, and draws it as text, a picture, a "
            "page to print "
            "or a file for a virtual tabletop.",
            {{"--blocks 30 --stock", "A small one, with a key"},
             {"--explore --save crypt.json", "Roll as the party walks"},
             {"--load crypt.json -o crypt.png", "Draw a saved one"},
             {"--levels 3 --stock -o crypt.html", "Three pages to print"},
             {"--size 10x8 -o crypt.dd2vtt", "For Foundry or Roll20"}},
            {layout_group(),
             {"Stocking", {&stock_option, &tables_option, &init_option}},
             {"At the table", {&explore_option, &save_option, &load_option}},
             map_group(),
             dice_group(),
             output_group(format)},
            run};
}

}  // namespace rpgtool::cli
