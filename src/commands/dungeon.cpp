#include "commands/dungeon.hpp"

#include "dungeon/dig_site.hpp"
#include "run/batch.hpp"
#include "run/dungeon_output.hpp"
#include "run/stocking.hpp"

// The command `dungeon`, and its whole dungeons. A crawl is in dungeon_crawl.cpp.

namespace rpgtool::commands {
namespace {

constexpr Phrase dungeon_description = phrase(R"(
Rolls a dungeon by the Podziemniak procedure, on d6 alone, and can make an adventure of it. Draws it as text, a
picture, pages to print or files for a virtual tabletop, or walks the party through it.
)");

constexpr Result dungeon_result{
    phrase("a dungeon"), {OutputKind::document, OutputKind::map, OutputKind::json, OutputKind::values}};

constexpr Option dungeon_format = format_option(formats_of<dungeon_result>);
constexpr Option blocks_option{"blocks", phrase("N"), phrase("Blocks of 3x3 squares on each level (60)")};
constexpr Option chambers_option{"chambers", phrase("N"),
                                 phrase("Dig each level until it has at least N chambers")};
constexpr Option size_option{"size", phrase("WxH"),
                             phrase("Stay within this many blocks; fills 60% unless --blocks says")};
constexpr Option steps_option{"steps", phrase("K"), phrase("Explore K exits, and leave the rest open")};
constexpr Option literal_option =
    flag("literal", phrase("The author's rules alone: stop when no exit is left, and do no finishing"));
constexpr Option pieces_option{"pieces", phrase("A,B,C,D,E,F"), phrase("What faces 1 to 6 give"),
                               Takes::value, all_names<BlockKind>};
constexpr Option levels_option{"levels", phrase("N"), phrase("Levels, joined by stairs")};

Area area_of(const std::string& typed) {
    const std::string plain = replaced(folded(typed), "×", "x");
    const std::vector<std::string_view> sides = split(plain, "x");
    const auto width = parse_number<int>(sides.front());
    const auto height = parse_number<int>(sides.back());
    if (sides.size() != 2 || !width || !height) {
        const Message advice = message(
            "--size takes a width and a height in blocks, within the limit of {}, such as 12x9; not '{}'",
            grouped(max_blocks), shortened(typed));
        const auto has_digits = [](std::string_view side) { return digits_at(side) > 0; };
        const bool is_too_large = sides.size() == 2 && std::ranges::all_of(sides, has_digits);
        throw Error(advice.with_code(is_too_large ? ErrorCode::over_limit : ErrorCode::bad_input));
    }
    return {*width, *height};
}

void roll_dungeons(Arguments& arguments, Context& context) {
    const DungeonOptions layout = layout_of(arguments);
    check_options(layout);
    CrawlSetup setup{.language = language_of(arguments, context)};
    AdventureWishes wishes = read_stocking(arguments, context, setup);
    const bool keeps = keeps_town(arguments, context, wishes.town.has_value());
    DungeonOutput output(arguments, context, dungeon_destination(arguments, context), layout.levels);
    const Revision revision = Revision::from(arguments);
    const Stocking stocking(setup, std::move(wishes), context);
    BatchOptions options = BatchOptions::from(arguments, context);
    options.view = output.view_of_dice();

    std::vector<Message> of_keeping;
    const auto roll = [&](Dice& dice) {
        Dungeon dungeon;
        for (Level& level : dig_dungeon(layout, dice.rng()))
            dungeon.levels.push_back({std::move(level), {}, {}});
        stocking.fill(dungeon, stocking_dice(dice, output.view()));
        stocking.revise(dungeon, revision, context, setup.language, stocking_dice(dice, output.view()));
        if (keeps) std::ranges::move(keep_town(dungeon, context), std::back_inserter(of_keeping));
        Dungeon shown = output.of(std::move(dungeon));
        if (options.view == View::player) dice.tell_fresh_seed(options.skip);
        return shown;
    };
    if (output.holds_one_dungeon()) {
        if (options.count != 1)
            fail("a picture or a folder holds one dungeon; leave --count out, or write html");
        Dice dice(context, options.dice, setup.language, options.explain);
        dice.start_record(options.skip);
        output.write(roll(dice), dice.provenance(options.skip));
        dice.warn_of_unused();
    } else {
        Batch batch(context, options, output.destination());
        batch.all([&](Rng&, std::uint64_t) { return roll(batch.dice()); },
                  [&](const Page& page, const Dungeon& dungeon, const Provenance& provenance) {
                      write_dungeon(page, dungeon, output.style(), provenance);
                  });
        batch.finish();
    }
    for (const Message& each : of_keeping) context.console.report(each);
}

void run_dungeon(Arguments& arguments, Context& context) {
    if (const auto folder = arguments.path(init_option)) {
        const Language language = language_of(arguments, context);
        const std::optional<std::string> theme = arguments.text(theme_option);
        if (theme) position_of(*theme, shipped_themes, phrase("shipped theme"));
        arguments.reject_unused(phrase("with --init"));
        return export_shipped(context, shipped_theme(theme, language), *folder);
    }
    arguments.require(show_option, walk_option);
    const bool is_a_crawl = arguments.given(explore_option) || arguments.given(walk_option) ||
                            arguments.given(save_option) || arguments.given(load_option);
    if (is_a_crawl) return play_crawl(arguments, context);
    roll_dungeons(arguments, context);
}

}  // namespace

DungeonOptions layout_of(Arguments& arguments) {
    DungeonOptions options{.blocks = arguments.number(blocks_option, 1, max_blocks),
                           .steps = arguments.number(steps_option, 0, max_blocks),
                           .literal = arguments.flag(literal_option),
                           .levels = arguments.number(levels_option, 1, max_blocks).value_or(1),
                           .chambers = arguments.number(chambers_option, 1, max_blocks)};
    if (const auto size = arguments.text(size_option)) options.size = area_of(*size);
    if (const auto pieces = arguments.text(pieces_option)) {
        const std::vector<std::string_view> names = split(*pieces, ",");
        if (names.size() != options.pieces.size()) {
            fail("--pieces takes six names, one for each face, not {}; the default is {}", names.size(),
                 joined(all_names<BlockKind>(), ","));
        }
        std::ranges::transform(names, options.pieces.begin(), [](std::string_view name) {
            return value_named<BlockKind>(name, phrase("piece"));
        });
    }
    return options;
}

Destination dungeon_destination(Arguments& arguments, Context& context) {
    Destination destination = destination_of(arguments, context, dungeon_format, dungeon_result);
    if (!arguments.given(out_dir_option)) return destination;
    arguments.exclude(output_option, out_dir_option);
    arguments.exclude(explain_option, out_dir_option);
    if (!destination.traits().is_folder &&
        (arguments.given(dungeon_format) || destination.format != context.format))
        fail("--out-dir is for --format foundry; write other formats with -o");
    destination.format = Format::foundry;
    return destination;
}

Command dungeon_command() {
    return {
        "dungeon",
        Operands::none,
        phrase("Roll a dungeon or an adventure, and walk it"),
        dungeon_description,
        {{"--adventure -o tonight.html", phrase("Ready to print and run")},
         {"--adventure --town new", phrase("With a town")},
         {"--adventure --walk", phrase("Walk it at the table")},
         {"--explore --save crypt.json", phrase("Roll as the party walks")},
         {"--load crypt.json -o a.png", phrase("Draw a saved one")}},
        {{phrase("Layout"), {&blocks_option, &chambers_option, &levels_option}},
         adventure_group(),
         stocking_group(),
         {phrase("At the table"), {&walk_option, &show_option, &explore_option, &save_option, &load_option}},
         {phrase("Digging"),
          {&size_option, &steps_option, &literal_option, &pieces_option},
          Telling::by_name},
         map_group(),
         campaign_group(),
         dice_group(),
         output_group(dungeon_format)},
        run_dungeon};
}

}  // namespace rpgtool::commands
