#include "modes/dungeon_mode.hpp"

#include "campaign/campaign.hpp"
#include "render/provenance.hpp"

namespace rpgtool::commands {
namespace {

/// Not the dungeon's own seed, or a second evening would repeat the first one's rolls.
DiceChoice dice_for_lines(const DiceChoice& of_game) {
    if (of_game.asks()) return {std::nullopt, AskedFaces{}};
    if (!of_game.seed && !of_game.faces) return {};
    return {fresh_seed()};
}

/// The game talks on the console, or aside if the dungeon itself is to go there at the end.
Destination destination_of_talk(const Destination& of_dungeon) {
    return {.language = of_dungeon.language,
            .is_aside = !of_dungeon.path && !of_dungeon.traits().is_plain_text};
}

}  // namespace

std::optional<Side> side_named(std::string_view word, Language language) {
    for (const Language each : {Language::english, language}) {
        for (const Side side : all_sides) {
            const std::string_view name = phrase_for(side)(each);
            if (word == name || word == name.substr(0, 1)) return side;
        }
    }
    return std::nullopt;
}

DungeonMode::DungeonMode(ModeKind of_kind, Context& context, std::unique_ptr<KeptGame> game,
                         std::unique_ptr<DungeonOutput> output)
    : Mode(of_kind, context),
      held_off_(context.console.hold_off_stop()),
      kept_(std::move(game)),
      style_{output->view(), output->style().charset},
      output_(std::move(output)),
      talk_(context, destination_of_talk(output_->destination())),
      own_dice_(context, dice_for_lines(kept_->dice().choice()), talk_.page().language, Explain::no) {
    context.protect_input();
    page = &talk_.page();
    // Whoever pipes lines into the game master's view is shown the key anyway.
    reader = style_.view == View::gm ? context.reader : Role::player;
    if (reader == Role::player && role == Role::game_master) role = Role::player;
}

PromptState& DungeonMode::state() {
    return opener.prompt_state != nullptr && reader != Role::player ? *opener.prompt_state : own_state_;
}

std::string DungeonMode::seed_remark() const {
    const Provenance provenance = kept_->provenance();
    const std::string seed =
        seed_line(page->language, reader == Role::player ? player_view(provenance) : provenance);
    return seed.empty() ? "" : " (" + seed + ")";
}

void DungeonMode::note(std::string_view text) {
    if (text.empty()) fail("the note is empty; write it after the word, as in: note the floor is wet");
    kept_->play({.action = Action::note, .text = printable(text)}, kept_->dice().rng());
    page->write(Line(page->tr("Noted.")));
}

void DungeonMode::flush() {
    kept_->flush();
    page->out.flush();
}

bool DungeonMode::is_written_out() const {
    const bool explains = kept_->provenance().recorder != nullptr && output_->view_of_dice() == View::gm;
    return explains || output_->destination().path || !output_->destination().traits().is_plain_text;
}

void DungeonMode::leave() {
    flush();
    opener.campaign->history().forget_unsaved_moves();
    if (is_written_out())
        opener.files.all_or_nothing(
            [&] { output_->write(output_->of(game().dungeon()), kept_->provenance()); });
    kept_->check_kept();
    kept_->dice().warn_of_unused();
    if (reader == Role::player) kept_->dice().tell_fresh_seed(kept_->provenance().index);
}

bool DungeonMode::is_ended_by(const Message& error) {
    // A script's later lines were written for a move that has not been made.
    return error.code() == ErrorCode::bad_dice && !opener.console.is_interactive() &&
           kept_->dice().list() != nullptr;
}

Message DungeonMode::abandon(const Message& error, std::uint64_t /*line*/) {
    opener.campaign->history().forget_unsaved_moves();
    const bool is_for_a_file = output_->destination().path.has_value();
    // A script that only reads the result can run again with more dice, and one that has gone wants nothing.
    const bool is_still_wanted =
        error.code() != ErrorCode::bad_dice && error.code() != ErrorCode::closed_pipe;
    if (is_for_a_file || (is_written_out() && is_still_wanted)) kept_->rescue_if_in_no_file();
    kept_->check_kept();
    // A closed pipe would end the run with 0, as if the file had been written.
    return is_for_a_file && error.code() == ErrorCode::closed_pipe
               ? error.with_code(ErrorCode::system_failure)
               : error;
}

}  // namespace rpgtool::commands
