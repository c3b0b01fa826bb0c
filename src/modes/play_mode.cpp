#include "modes/play_mode.hpp"

namespace rpgtool::commands {

PlayMode::PlayMode(ModeKind of_kind, Context& context, const BatchOptions& options,
                   const LineOptions& defaults)
    : Mode(of_kind, context),
      dice_(context, options.dice, context.language, Explain::no),
      state_{dice_, options.explain, defaults} {
    context.protect_input();

    dice_.next_index = options.skip;
    dice_.seed_is_told = !options.dice.seed_is_fresh;
}

std::string PlayMode::prompt() {
    return kind == ModeKind::bot ? "" : shortened(printable(state_.standing.rollers), 24) + "> ";
}

Phrase PlayMode::help() const {
    return phrase(R"(3d6+2   5 -d 8   pbta +1   dexterity+sports   ana.luck vs piers.luck    a roll
... --odds   ... --explain   ... --as party      with any option of 'roll'
set piers.vitality -= 1d6   set --undo   who     wounds, and who has them
)");
}

void PlayMode::enter() {
    if (!opener.console.is_interactive()) return;
    const auto people = std::ssize(opener.people().all());
    const std::string seed = seed_line(opener.language, dice_.provenance(dice_.next_index));
    std::string facts =
        people > 0 ? say(plural("{} person.", "{} people.", people), people)(opener.language) : "";
    if (!seed.empty()) facts += " (" + seed + ")";
    if (!facts.empty()) opener.console.write_aside(std::string(trimmed(facts)) + "\n");
    opener.console.write_aside(say("Type a roll, a command or 'help'; Ctrl-D ends.")(opener.language) + "\n");
    dice_.seed_is_told = true;
}

}  // namespace rpgtool::commands
