#include "cli/dungeon_options.hpp"

#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "dungeon/site.hpp"

namespace rpgtool::cli {
namespace {

constexpr Option blocks_option{"blocks", "N", "Blocks of 3x3 squares on each level (60)"};
constexpr Option size_option{"size", "WxH", "Stay within this many blocks; fills 60% unless --blocks says"};
constexpr Option steps_option{"steps", "K", "Explore K exits, and leave the rest open"};
constexpr Option literal_option =
    flag("literal", "The author's rules alone: stop when no exit is left, and do no finishing");
constexpr Option pieces_option{"pieces", "A,B,C,D,E,F", "What faces 1 to 6 give", Takes::value,
                               all_names<BlockKind>};
constexpr Option levels_option{"levels", "N", "Levels, joined by stairs"};

constexpr Option level_option{"level", "K", "Show only this level"};
constexpr Option view_option{"view", "VIEW", "The players' view has no key and no secrets", Takes::value,
                             all_names<View>};
constexpr Option grid_px_option{"grid-px", "N", "Pixels a square in a picture (70; Foundry likes 100)"};
constexpr Option ascii_option = flag("ascii", "Draw the text map in plain ASCII");

Area area_of(const std::string& typed) {
    const std::string plain = replaced(folded(typed), "×", "x");
    const std::vector<std::string_view> sides = split(plain, "x");
    const auto width = parse_number<int>(sides.front());
    const auto height = parse_number<int>(sides.back());
    if (sides.size() != 2 || !width || !height) {
        fail("--size takes a width and a height in blocks, within the limit of {}, such as 12x9; not '{}'",
             grouped(max_blocks), shortened(typed));
    }
    return {*width, *height};
}

}  // namespace

OptionGroup layout_group() {
    return {"Layout",
            {&blocks_option, &size_option, &steps_option, &literal_option, &pieces_option, &levels_option}};
}

OptionGroup map_group() {
    return {"Maps", {&level_option, &view_option, &grid_px_option, &ascii_option}};
}

DungeonOptions layout_of(Arguments& arguments) {
    DungeonOptions options{.blocks = arguments.number(blocks_option, 1, max_blocks),
                           .steps = arguments.number(steps_option, 0, max_blocks),
                           .literal = arguments.flag(literal_option),
                           .levels = arguments.number(levels_option, 1, max_blocks).value_or(1)};
    if (const auto size = arguments.text(size_option)) options.size = area_of(*size);
    if (const auto pieces = arguments.text(pieces_option)) {
        const std::vector<std::string_view> names = split(*pieces, ",");
        if (names.size() != options.pieces.size()) {
            fail("--pieces takes six names, one for each face, not {}; the default is {}", names.size(),
                 joined(all_names<BlockKind>(), ","));
        }
        std::ranges::transform(names, options.pieces.begin(),
                               [](std::string_view name) { return value_named<BlockKind>(name, "piece"); });
    }
    return options;
}

Showing Showing::from(Arguments& arguments, const Destination& destination, int levels) {
    const Format format = destination.format;
    Showing showing{destination, {.numbered_levels = levels > 1}, arguments.number(level_option, 1)};
    if (showing.only_level > levels) {
        fail("there is no --level {}; choose from 1 to {}, or ask for more --levels", *showing.only_level,
             levels);
    }
    const std::optional<View> view = arguments.choice<View>(view_option);
    if (format == Format::uvtt && view == View::gm) {
        fail("players see a tabletop file's picture, so it has no gm view; leave --view out");
    }
    showing.view = view.value_or(View::gm);
    if (arguments.flag(ascii_option)) {
        if (format != Format::text && format != Format::markdown) {
            fail("--ascii is for the text map; leave it out, or write text or markdown");
        }
        showing.style.charset = Charset::ascii;
    }
    if (is_picture(row_of(format).medium)) {
        showing.style.grid_px = arguments.number(grid_px_option, 1).value_or(row_of(format).grid_px);
        if (levels > 1 && !showing.only_level && !destination.path) {
            fail("a picture holds one level; pick one with --level, or write a file for each with -o");
        }
    } else if (arguments.given(grid_px_option)) {
        fail("--grid-px is for pictures; leave it out, or write svg, png or uvtt");
    }
    return showing;
}

Dungeon Showing::of(Dungeon dungeon) const {
    if (only_level) {
        std::erase_if(dungeon.levels, [&](const Level& level) { return level.number != only_level; });
        if (dungeon.levels.empty()) {
            fail("level {} has not been reached yet; choose an earlier --level", *only_level);
        }
    }
    const bool tabletop = destination.format == Format::uvtt;
    for (KeyedLevel& level : dungeon.levels) {
        if (tabletop || view == View::player)
            level = player_view(level, tabletop ? Hiding::by_walls : Hiding::by_leaving_out);
    }
    return dungeon;
}

void Showing::write(const Dungeon& dungeon, const Stamp& stamp) const {
    if (!is_picture(row_of(destination.format).medium)) {
        return write_to(destination, [&](const Page& page) {
            if (page.medium() == Medium::terminal && stamp.recorder != nullptr) {
                write_explanation(page, *stamp.recorder);
            }
            write_dungeon(page, dungeon, style, stamp);
            if (page.medium() == Medium::terminal && stamp.seed) {
                page.write(Line(seed_line(page.language, stamp), Ink::faint));
            }
        });
    }
    for (const KeyedLevel& level : dungeon.levels) check_picture_size(level, style.grid_px);
    for (const KeyedLevel& level : dungeon.levels) {
        Destination own = destination;
        if (own.path && style.numbered_levels && !only_level &&
            !std::filesystem::is_character_file(*own.path)) {
            own.path->replace_filename(formatted("{}-{}{}", own.path->stem().string(), level.number,
                                                 own.path->extension().string()));
        }
        write_to(own, [&](const Page& page) { write_dungeon(page, {dungeon.title, {level}}, style, stamp); });
        if (own.path != destination.path) report("wrote " + own.path->string());
    }
}

}  // namespace rpgtool::cli
