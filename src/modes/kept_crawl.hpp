#pragma once

#include "campaign/campaign.hpp"
#include "campaign/history/history.hpp"
#include "rng/keys.hpp"
#include "run/dungeon_output.hpp"
#include "run/stocking.hpp"

namespace rpgtool::commands {

[[noreturn]] inline void refuse_existing_save(const std::filesystem::path& path) {
    fail(
        "{0} exists, and a new game never replaces a save; go on with --load {0}, or choose another "
        "name",
        path.string());
}

/// A dungeon in play. It keeps its moves, its dice, its save and the campaign's history in step.
class KeptCrawl {
public:
    /// The dice are those of `choice`, and `view` is whose prompt it is.
    KeptCrawl(Context& context, SavedCrawl saved, SaveFile file, Stocking stocking, const DiceChoice& choice,
              Explain explain, View view)
        : context_(context),
          saved_(std::move(saved)),
          file_(std::move(file)),
          stocking_(std::move(stocking)),
          dice_(context, choice, saved_.setup.language, explain),
          view_(view) {
        dice_.start_record(saved_.setup.index);
        start_next_move();
        name_after_its_file();
    }

    [[nodiscard]] const Crawl& crawl() const { return saved_.crawl; }
    [[nodiscard]] Dice& dice() { return dice_; }
    [[nodiscard]] Provenance provenance() { return dice_.provenance(saved_.setup.index); }
    /// In the history. Empty if it has no save.
    [[nodiscard]] const std::string& name() const { return names_.back(); }
    /// Whether the history means this crawl by that name.
    [[nodiscard]] bool is_called(const std::string& save) const {
        return std::ranges::count(names_, save) > 0;
    }

    [[nodiscard]] bool came_with_moves_not_in(const History& history) const {
        return loaded_moves_ > 0 && std::ranges::none_of(history.entries(), [&](const History::Entry& entry) {
                   const auto* const moved = std::get_if<DungeonChanged>(&entry.event.what);
                   return moved != nullptr && is_called(moved->save) && moved->move == loaded_moves_;
               });
    }

    // Before any prompt. If the command then fails, the save is as it was.

    /// Makes a crawl's first move.
    void begin(MoveKind action) {
        saved_.crawl.play({action}, stocking_.with(dice_.rng(), stocking_dice(dice_, view_)));
        start_next_move();
    }

    void revise(const Revision& revision) {
        if (revision.is_empty()) return;
        Dungeon dungeon = saved_.crawl.dungeon();
        stocking_.revise(dungeon, revision, context_, saved_.setup.language, stocking_dice(dice_, view_));
        saved_.crawl.revise(dungeon, revision.party ? Crawl::Foes::fitted_afresh : Crawl::Foes::as_they_were);
        start_next_move();
    }

    /// From now on the crawl is kept in this file, which must be new.
    void start_keeping_in(const std::filesystem::path& path) {
        note_faces_left();
        // Dice that were asked for cannot be had again by running the command again, so their crawl is kept
        // whatever follows.
        const bool has_asked = dice_.choice().asks() && !crawl().moves().front().dice.empty();
        try {
            if (!file_.start(path, saved_)) refuse_existing_save(path);
            names_.clear();
            name_after_its_file();
        } catch (const std::runtime_error&) {
            if (has_asked) rescue();
            throw;
        }
        if (has_asked) context_.files.commit();
    }

    void save_or_fail() {
        if (const std::optional<Message> failure = try_to_save()) throw SystemError(*failure);
    }

    /// The next `flush` tells the history of it.
    void note_last_move() {
        const Move& move = crawl().moves().back();
        DungeonChanged event{"", crawl().moves().size(), move.action == MoveKind::note ? move.text : ""};
        if (move.action != MoveKind::reroll) {
            event.title = crawl().title().value_or("");
            std::tie(event.level, event.chamber) = crawl().level_and_chamber();
        }
        unnoted_.push_back({std::move(event)});
    }

    // At a prompt. For a person each of these is saved at once, and for a pipe by `flush`.

    /// The layout's dice go through `layout_dice`, which must take them from `dice()`.
    void play(Move move, Rng& layout_dice) {
        move.by_player = view_ == View::player && move.action != MoveKind::enter;
        std::deque<std::string>* const list = dice_.list();
        if (const Recorder* const recorder = dice_.recorder()) explained_before_.push_back(recorder->size());
        const auto faces_taken = [&] {
            return list == nullptr ? std::vector<std::string>{}
                                   : take_front(faces_before_move_, faces_before_move_.size() - list->size());
        };
        try {
            Move& played =
                saved_.crawl.play(std::move(move), stocking_.with(layout_dice, stocking_dice(dice_, view_)));
            played.typed = faces_taken();
        } catch (...) {
            give_back_dice({.typed = faces_taken()});
            throw;
        }
        // Entering cannot be undone, and loses nothing if it is not saved.
        const bool can_be_undone = crawl().move_to_undo() == crawl().moves().size();
        save_change([&] {
            if (can_be_undone) give_back_dice(saved_.crawl.undo());
        });
        if (can_be_undone) note_last_move();
    }

    Move undo() {
        const std::size_t number = crawl().move_to_undo().value_or(0);
        Move undone = saved_.crawl.undo();
        give_back_dice(undone);
        save_change([&] {
            if (auto* const list = dice_.list()) {
                take_front(*list, undone.typed.size());
                take_front(faces_before_move_, undone.typed.size());
            }
            saved_.crawl.replay(undone);
        });
        unnoted_.push_back({DungeonChanged{"", number}, true});
        return undone;
    }

    /// A die of the crawl's that is part of no move.
    int roll_aside(int sides, Words purpose) {
        // By the moves so far, so that the next evening does not start with the same rolls.
        const auto moves = std::ranges::count_if(
            crawl().moves(), [](const Move& move) { return move.action != MoveKind::reroll; });
        dice_.rng().select(stream_of(key_of("aside"), moves, rolls_aside_++));
        const int face = dice_.rng().roll(sides, purpose);
        start_next_move();
        return face;
    }

    /// Writes what has not been written: to the save or else a rescue file, and then to the ledger.
    void flush() {
        if (is_unsaved_ && !context_.console.is_interactive()) {
            if (const std::optional<Message> failure = try_to_save()) rescue_after(*failure);
        }
        context_.files.commit();
        if (unnoted_.empty()) return;
        // The game master's note is worth a ledger of its own.
        const bool has_a_note =
            (context_.mode != nullptr || context_.console.is_interactive()) &&
            context_.role == Role::game_master &&
            std::ranges::any_of(unnoted_, [](const Unnoted& each) { return !each.event.note.empty(); });
        context_.campaign->note_moves(
            [&](History& history) {
                for (auto& [event, is_undone] : std::exchange(unnoted_, {})) {
                    event.save = names_.back();
                    if (!is_undone)
                        history.add_move(event);
                    else
                        for (const std::string& name : names_) history.undo_move({name, event.move});
                }
            },
            has_a_note ? Campaign::NewLedger::is_wanted : Campaign::NewLedger::is_not_wanted);
    }

    /// Saves a crawl that is in no file to a new one.
    void rescue_if_in_no_file() {
        if (!file_.path()) rescue();
    }

    /// Throws SystemError unless all the crawl is where it was meant to be kept.
    void check_kept() {
        if (is_unsaved_ && try_to_save()) rescue();
        flush();
        if (abandoned_)
            throw SystemError(message("{} lacks the last moves; the whole game is in {}", *abandoned_,
                                      file_.path().value_or("")));
    }

private:
    static std::vector<std::string> take_front(std::deque<std::string>& faces, std::size_t count) {
        const auto end = faces.begin() + static_cast<std::ptrdiff_t>(count);
        std::vector<std::string> taken(faces.begin(), end);
        faces.erase(faces.begin(), end);
        return taken;
    }

    /// A move, or its undo, that the history is to hear of once the save has it.
    struct Unnoted {
        DungeonChanged event;
        bool is_undone = false;
    };

    void name_after_its_file() {
        const std::optional<std::filesystem::path>& path = file_.path();
        names_.push_back(path ? context_.campaign->history().name_of(context_.files.storage(), *path) : "");
    }

    /// `take_back` undoes the change, if another program's moves are in the file and a person can be
    /// told so.
    void save_change(const std::function<void()>& take_back) {
        const bool was_unsaved = std::exchange(is_unsaved_, file_.path().has_value());
        // A save is written whole, so a pipe's moves would take ever longer if each had its own.
        if (!is_unsaved_ || !context_.console.is_interactive()) return;
        const std::optional<Message> failure = try_to_save();
        if (!failure) return;
        if (!is_changed_by_another_ || was_unsaved) return rescue_after(*failure);
        take_back();
        is_unsaved_ = false;
        fail("{}, so this move is not saved; quit, and --load it again", *failure);
    }

    /// Gives the reason if it could not.
    std::optional<Message> try_to_save() {
        note_faces_left();
        is_changed_by_another_ = false;
        try {
            is_changed_by_another_ = !file_.save(saved_);
        } catch (const std::runtime_error&) {
            return current_error();
        }
        if (is_changed_by_another_)
            return message("something else has changed {}", file_.path().value_or(""));
        is_unsaved_ = false;
        return std::nullopt;
    }

    void rescue_after(const Message& failure) {
        context_.console.report(failure);
        try {
            rescue();
        } catch (const SystemError& error) {
            if (!context_.console.is_interactive()) throw;
            context_.console.warn(message("{}; the next move will try again", error.message()));
        }
    }

    void rescue() {
        const std::optional<std::filesystem::path> meant = file_.path();
        std::vector<std::filesystem::path> folders{""};
        if (context_.spare_folder) folders.push_back(*context_.spare_folder);
        note_faces_left();
        try {
            file_.rescue(saved_, folders);
        } catch (const std::runtime_error&) {
            throw SystemError(message("the game could not be kept anywhere ({})", current_error()));
        }
        context_.files.commit();
        is_unsaved_ = false;
        if (!abandoned_) abandoned_ = meant;
        name_after_its_file();
        context_.console.warn(message("the game is kept in {0}; go on with it, or draw it, by --load {0}",
                                      file_.path().value_or("")));
    }

    /// Its typed faces go back on the list, and its dice out of the explanation.
    void give_back_dice(const Move& move) {
        if (auto* const list = dice_.list()) {
            list->insert(list->begin(), move.typed.begin(), move.typed.end());
            faces_before_move_.insert(faces_before_move_.begin(), move.typed.begin(), move.typed.end());
        }
        if (explained_before_.empty()) return;
        dice_.recorder()->rewind(explained_before_.back());
        explained_before_.pop_back();
    }

    /// The faces that were taken so far belong to earlier moves.
    void start_next_move() {
        if (dice_.list() != nullptr) faces_before_move_ = *dice_.list();
    }

    void note_faces_left() {
        if (const auto* const faces = dice_.list()) saved_.setup.faces = ListedFaces{joined(*faces, ",")};
    }

    Context& context_;
    SavedCrawl saved_;
    SaveFile file_;
    Stocking stocking_;
    Dice dice_;
    View view_;
    std::vector<std::string> names_;  ///< In the history, the latest last. A rescue gives it a new one.
    std::vector<Unnoted> unnoted_;
    std::deque<std::string> faces_before_move_;  ///< The typed list, to tell what a move took from it.
    std::vector<std::size_t> explained_before_;  ///< The recorder's size before each move.
    std::size_t loaded_moves_ = crawl().move_to_undo().value_or(0);
    std::uint64_t rolls_aside_ = 0;
    bool is_unsaved_ = false;  ///< The last change is not in its file.
    bool is_changed_by_another_ = false;
    std::optional<std::filesystem::path> abandoned_;  ///< The save that had to be given up for a rescue file.
};

}  // namespace rpgtool::commands
