#pragma once

#include "campaign/recap.hpp"
#include "modes/kept_crawl.hpp"
#include "render/crawl.hpp"
#include "render/provenance.hpp"
#include "run/mode.hpp"

namespace rpgtool::commands {

/// What exploring and walking share: the crawl and its page, the compass, notes and undo.
class DungeonMode : public Mode {
public:
    DungeonMode(ModeKind of_kind, Context& context, std::unique_ptr<KeptCrawl> crawl,
                std::unique_ptr<DungeonOutput> output)
        : Mode(of_kind, context),
          held_off_(context.console.hold_off_stop()),
          kept_(std::move(crawl)),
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

    [[nodiscard]] PromptState& state() override {
        return opener.prompt_state != nullptr && reader != Role::player ? *opener.prompt_state : own_state_;
    }

    [[nodiscard]] std::string prompt() override { return opener.mode != nullptr ? "dungeon> " : "> "; }

    void flush() override {
        kept_->flush();
        page->out.flush();
    }

    /// Writes the dungeon out, if that was asked for.
    void leave() override {
        flush();
        opener.campaign->history().forget_unsaved_moves();
        if (is_written_out())
            opener.files.all_or_nothing(
                [&] { output_->write(output_->of(crawl().dungeon()), kept_->provenance()); });
        kept_->check_kept();
        kept_->dice().warn_of_unused();
        if (reader == Role::player) kept_->dice().tell_fresh_seed(kept_->provenance().index);
    }

    [[nodiscard]] bool is_ended_by(const Message& error) override {
        // A script's later lines were written for a move that has not been made.
        return error.code() == ErrorCode::bad_dice && !opener.console.is_interactive() &&
               kept_->dice().list() != nullptr;
    }

    /// However it ends, a crawl that was to be written out is in some file.
    Message abandon(const Message& error, std::uint64_t /*line*/) override {
        opener.campaign->history().forget_unsaved_moves();
        const bool is_for_a_file = output_->destination().path.has_value();
        // A script that only reads the result can run again with more dice, and one that has gone wants
        // nothing.
        const bool is_still_wanted =
            error.code() != ErrorCode::bad_dice && error.code() != ErrorCode::closed_pipe;
        if (is_for_a_file || (is_written_out() && is_still_wanted)) kept_->rescue_if_in_no_file();
        kept_->check_kept();
        // A closed pipe would end the run with 0, as if the file had been written.
        return is_for_a_file && error.code() == ErrorCode::closed_pipe
                   ? error.with_code(ErrorCode::system_failure)
                   : error;
    }

    [[nodiscard]] std::optional<Drawing> players_map() const override {
        return draw_around(crawl().map(View::player), crawl().party());
    }

    [[nodiscard]] const KeptCrawl& kept() const { return *kept_; }
    [[nodiscard]] const Crawl& crawl() const { return kept_->crawl(); }

    // Its verbs.

    /// `which` counts the exits of that side from 1.
    virtual void go(Side side, int which) = 0;
    /// The map, the remark and the party's place.
    virtual void look(const std::string& remark) = 0;
    virtual void show_map(const TypedLine& line) = 0;
    /// Makes the move, and shows what came of it.
    virtual void play(Move move) = 0;

    void note(std::string_view text) {
        keep({.action = MoveKind::note, .text = checked_note(text)});
        page->write(Line(page->tr("Noted.")));
    }

    /// Makes the move, and shows nothing.
    void keep(Move move) { kept_->play(std::move(move), kept_->dice().rng()); }

    virtual Move undo() { return kept_->undo(); }

protected:
    /// " (seed a)", if the reader may know it.
    [[nodiscard]] std::string seed_remark() const {
        const Provenance provenance = kept_->provenance();
        const std::string seed =
            seed_line(page->language, reader == Role::player ? player_view(provenance) : provenance);
        return seed.empty() ? "" : " (" + seed + ")";
    }

    /// It is destroyed last, as the program may end with it.
    const std::unique_ptr<StopHeldOff> held_off_;
    const std::unique_ptr<KeptCrawl> kept_;
    const CrawlStyle style_;

private:
    /// Not the dungeon's own seed, or a second evening would repeat the first one's rolls.
    static DiceChoice dice_for_lines(const DiceChoice& of_crawl) {
        if (of_crawl.asks()) return {std::nullopt, AskedFaces{}};
        if (!of_crawl.seed && !of_crawl.faces) return {};
        return {fresh_seed()};
    }

    /// The crawl talks on the console, or aside if the dungeon itself is to go there at the end.
    static Destination destination_of_talk(const Destination& of_dungeon) {
        return {.language = of_dungeon.language,
                .is_aside = !of_dungeon.path && !of_dungeon.traits().is_plain_text};
    }

    [[nodiscard]] bool is_written_out() const {
        const bool explains = kept_->provenance().recorder != nullptr && output_->view_of_dice() == View::gm;
        return explains || output_->destination().path || !output_->destination().traits().is_plain_text;
    }

    std::unique_ptr<DungeonOutput> output_;
    Output talk_;
    Dice own_dice_;  ///< These two are for players, and for a dungeon that no `play` has opened.
    PromptState own_state_{own_dice_};
};

/// In English or this language, or by its first letter.
inline std::optional<Side> side_named(std::string_view word, Language language) {
    for (const Language each : {Language::english, language}) {
        for (const Side side : all_sides) {
            const std::string_view name = phrase_for(side)(each);
            if (word == name || word == name.substr(0, 1)) return side;
        }
    }
    return std::nullopt;
}

}  // namespace rpgtool::commands
