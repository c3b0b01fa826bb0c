#include "modes/undo.hpp"

#include "modes/dungeon_mode.hpp"
#include "render/fight.hpp"
#include "run/fights.hpp"

// The command `undo`.

namespace rpgtool::commands {
namespace {

constexpr Phrase undo_description = phrase(R"(
Takes back the last thing that happened in the campaign, tonight or weeks ago, and says what it was: a change
to people, an action, a turn of a fight, a note, a clock, a move in a saved dungeon or a reroll. 'set --undo'
takes back the last change to people, whatever came after it.
)");

constexpr Result undo_result{phrase("a change"), {OutputKind::text, OutputKind::json}};
constexpr Option undo_format = format_option(formats_of<undo_result>);

void run_undo(Arguments& arguments, Context& context) {
    const Destination destination = destination_of(arguments, context, undo_format, undo_result);
    Output output(context, destination);
    const Undone undone = undo_last_event(context);
    auto* const dungeon = dynamic_cast<DungeonMode*>(context.mode);
    if (dungeon != nullptr && undone.is_a_move && undone.kind != "fight" && !undone.event &&
        destination.traits().is_plain_text)
        return dungeon->look(dungeon->page->tr("Undone: {}.", undone.kind));

    const std::optional<FightView> fight = undone.kind == "fight" ? open_fight_of(context) : std::nullopt;
    output.write_whole([&](const Page& page) {
        write_undone(page, context.game(), undone);
        if (fight && page.format.is_plain_text) write_fight_turn(page, context.game(), *fight);
    });
    if (!undone.event) return;
    context.files.commit();
    context.campaign->note_moves([&](History& history) { history.undo_move(*undone.event); });
}

}  // namespace

Command undo_command() {
    return {"undo",
            Operands::none,
            phrase("Take back the last wound, turn, move or reroll"),
            undo_description,
            {{"", phrase("The last one, of any kind")}, {"--json", phrase("The same, for a script")}},
            {campaign_group(), plain_output_group(undo_format)},
            run_undo};
}

}  // namespace rpgtool::commands
