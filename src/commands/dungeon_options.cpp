#include "commands/dungeon_options.hpp"

#include "dungeon/dig_site.hpp"

namespace rpgtool::commands {
namespace {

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
        fail_with(
            ErrorCode::over_limit,
            "--size takes a width and a height in blocks, within the limit of {}, such as 12x9; not '{}'",
            grouped(max_blocks), shortened(typed));
    }
    return {*width, *height};
}

}  // namespace

OptionGroup layout_group() {
    return {phrase("Layout"),
            {&blocks_option, &chambers_option, &size_option, &steps_option, &literal_option, &pieces_option,
             &levels_option}};
}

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

}  // namespace rpgtool::commands
