#include "commands/dungeon.hpp"

#include "commands/batch.hpp"
#include "commands/campaign_options.hpp"
#include "commands/dungeon_options.hpp"
#include "commands/showing.hpp"

// The command `dungeon`, and its whole dungeons. A game is in dungeon_game.cpp.

namespace rpgtool::commands {
namespace {

constexpr std::string_view description = R"(
Rolls a dungeon by the Podziemniak procedure, on d6 alone, and draws it as text, a picture, a page to
print or a file for a virtual tabletop.
)";

Result result() {
    return {"a dungeon",
            {Medium::terminal, Medium::json, Medium::markup, Medium::vector, Medium::bitmap, Medium::tabletop,
             Medium::bare}};
}

std::vector<std::string_view> formats() {
    return format_names(result().media);
}

constexpr Option format = format_option(formats);

void roll_dungeons(Arguments& arguments, Context& context) {
    const DungeonOptions layout = layout_of(arguments);
    check_options(layout);
    Showing showing(arguments, context, dungeon_destination(arguments, context), layout.levels);
    GameSetup setup{.language = showing.destination().language};
    read_stocking(arguments, setup);
    const std::unique_ptr<Stocker> stocker = stocker_for(setup, context);
    BatchOptions options = BatchOptions::from(arguments, context);
    options.view = showing.view_of_dice();

    const auto roll = [&](Dice& dice) {
        Dungeon dungeon;
        for (Level& level : dig_dungeon(layout, dice.rng()))
            dungeon.levels.push_back({std::move(level), {}, {}});
        if (stocker) {
            stocker->stock(dungeon.levels, stocking_dice(dice, showing.view()));
            dungeon.title = stocker->title(stocking_dice(dice, showing.view()));
        }
        Dungeon shown = showing.of(std::move(dungeon));
        if (options.view == View::player) dice.tell_fresh_seed(options.skip);
        return shown;
    };
    if (is_picture(showing.destination().medium())) {
        if (options.count != 1) fail("a picture holds one dungeon; leave --count out, or write html");
        Dice dice(context, options.dice, setup.language, options.explain);
        dice.start_record(options.skip);
        showing.write(roll(dice), dice.stamp(options.skip));
        return dice.warn_of_unused();
    }
    Batch batch(context, options, showing.destination());
    batch.all([&](Rng&, std::uint64_t) { return roll(batch.dice()); },
              [&](const Page& page, const Dungeon& dungeon, const Stamp& stamp) {
                  write_dungeon(page, dungeon, showing.style(), stamp);
              });
    batch.finish();
}

void run(Arguments& arguments, Context& context) {
    if (const auto folder = arguments.path(init_option)) {
        const Language language = language_of(arguments, context);
        const std::optional<std::string> theme = arguments.text(theme_option);
        if (theme) position_of(*theme, shipped_themes, "shipped theme");
        arguments.reject_unused("with --init");
        return export_shipped(context, shipped_theme(theme, language), *folder);
    }
    const bool is_a_game =
        arguments.given(explore_option) || arguments.given(save_option) || arguments.given(load_option);
    if (is_a_game) {
        play_game(arguments, context);
    } else {
        roll_dungeons(arguments, context);
    }
}

}  // namespace

Destination dungeon_destination(Arguments& arguments, Context& context) {
    return destination_of(arguments, context, format, result());
}

void read_stocking(Arguments& arguments, GameSetup& setup) {
    if (const auto tables = arguments.path(tables_option)) setup.tables = tables->string();
    setup.theme = arguments.text(theme_option);
    setup.stock = arguments.flag(stock_option) || setup.tables || setup.theme;
}

std::unique_ptr<Stocker> stocker_for(const GameSetup& setup, Context& context) {
    if (!setup.stock) return nullptr;
    auto stocker = std::make_unique<Stocker>(context.files, setup.language, setup.theme_choice());
    context.warn(stocker->warnings());
    return stocker;
}

Command dungeon_command() {
    return {"dungeon",
            Operands::none,
            "Roll a dungeon, whole or as the party walks",
            description,
            {{"--blocks 30 --stock", "A small one, with a key"},
             {"--explore --save crypt.json", "Roll as the party walks"},
             {"--load crypt.json -o crypt.png", "Draw a saved one"},
             {"--levels 3 --stock -o crypt.html", "Three pages to print"},
             {"--size 10x8 -o crypt.dd2vtt", "For Foundry or Roll20"}},
            {layout_group(),
             {"Stocking", {&stock_option, &theme_option, &tables_option, &init_option}},
             {"At the table", {&explore_option, &save_option, &load_option}},
             map_group(),
             {"Campaign", {&campaign_option, &people_option}},
             dice_group(),
             output_group(format)},
            run};
}

}  // namespace rpgtool::commands
