#pragma once

#include "modes/players_screen.hpp"
#include "render/fight.hpp"
#include "run/batch.hpp"

namespace rpgtool::commands {

/// `play`, for a person or a bot. All its lines share one seed.
class PlayMode final : public Mode {
public:
    PlayMode(ModeKind of_kind, Context& context, const BatchOptions& options, const LineOptions& defaults)
        : Mode(of_kind, context),
          dice_(context, options.dice, context.language, Explain::no),
          state_{dice_, options.explain, defaults} {
        context.protect_input();

        dice_.next_index = options.skip;
        dice_.seed_is_told = !options.dice.seed_is_fresh;
    }

    [[nodiscard]] PromptState& state() override { return state_; }

    [[nodiscard]] std::string prompt() override {
        return kind == ModeKind::bot ? "" : shortened(printable(state_.standing.rollers), 24) + "> ";
    }

    [[nodiscard]] Phrase help() const override {
        return phrase(R"(3d6+2   5 -d 8   pbta +1   dexterity+sports   ana.luck vs piers.luck    a roll
... --odds   ... --explain   ... --as party      with any option of 'roll'
set piers.vitality -= 1d6   set --undo   who     wounds, and who has them
sword goblin --as ana   heal ana 4   game        the game's actions, and a list of them
)");
    }

    void enter() override {
        if (!opener.console.is_interactive()) return;
        const auto people = std::ranges::count(opener.people().group("all"), false, &Person::is_a_copy);
        const std::string seed = seed_line(opener.language, dice_.provenance(dice_.next_index));
        std::string facts =
            people > 0 ? say(plural("{} person.", "{} people.", people), people)(opener.language) : "";
        if (!seed.empty()) facts += " (" + seed + ")";
        if (!facts.empty()) opener.console.write_aside(std::string(trimmed(facts)) + "\n");
        opener.console.write_aside(say("Type a roll, a command or 'help'; Ctrl-D ends.")(opener.language) +
                                   "\n");
        dice_.seed_is_told = true;
        if (const std::optional<FightView> fight =
                kind == ModeKind::play ? open_fight_of(opener) : std::nullopt)
            write_to(opener, {.language = opener.language},
                     [&](const Page& own) { write_fight(own, opener.game(), *fight); });
    }

    void update_screen(const Mode& present) override {
        try {
            if (screen) screen->show(present);
        } catch (const std::runtime_error&) {
            opener.console.warn(message("the players' screen is not up to date: {}", current_error()));
        }
    }

    void leave() override { dice_.warn_of_unused(); }

    /// Where each line and its result is to be added, if anywhere.
    std::optional<std::filesystem::path> log;
    std::optional<PlayersScreen> screen;

private:
    Dice dice_;
    PromptState state_;
};

}  // namespace rpgtool::commands
