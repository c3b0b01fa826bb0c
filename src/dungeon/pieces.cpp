#include "dungeon/pieces.hpp"

// The corridor pieces, and doors.

namespace rpgtool {

void place_piece(DigSite& site, Edge exit, BlockKind piece, int face, StepDice& dice) {
    if (piece == BlockKind::chamber) return place_chamber(site, exit, face, dice);

    const Side ahead = exit.side;
    const Side left = turned(ahead, 3);
    const Side right = turned(ahead, 1);
    Block block{.at = beyond(exit), .rolled = face};
    set_open(block, opposite(ahead), true);
    set_open(block, ahead, piece == BlockKind::straight || piece == BlockKind::cross);
    for (const Side side : {left, right}) {
        set_open(block, side, piece == BlockKind::hammer || piece == BlockKind::cross);
    }
    if (piece == BlockKind::turn) {
        const bool to_left = dice.roll(phrase("which way it turns: 1-3 left, 4-6 right")) <= 3;
        set_open(block, to_left ? left : right, true);
        dice.note(to_left ? phrase("it turns left") : phrase("it turns right"));
    }

    for (const Side side : all_sides) {
        const std::optional<bool> open = site.forced_open({block.at, side});
        if (!open || *open == block.is_open(side)) continue;
        set_open(block, side, *open);
        dice.note(say(*open ? phrase("our rule, fit: it opens {} to meet an exit")
                            : phrase("our rule, fit: its {} side meets a wall and closes"),
                      phrase_for(side)));
    }
    site.place(block);
}

void hang_door(Level& level, Edge edge, StepDice& dice) {
    const bool inward = dice.roll(phrase("which way the door opens: 1-3 in, 4-6 out")) <= 3;
    level.doors.push_back({edge, inward ? Swing::in : Swing::out});
    dice.note(inward ? phrase("it opens inward") : phrase("it opens outward"));
}

}  // namespace rpgtool
