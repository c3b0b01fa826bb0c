#include "commands/game/session.hpp"

#include "commands/showing.hpp"
#include "rng/keys.hpp"

// Moves, their dice and their saving are kept in step here: each is made, taken back or rescued with the
// others.

namespace rpgtool::commands {
namespace {

std::vector<std::string> take_front(std::deque<std::string>& faces, std::size_t count) {
    const auto end = faces.begin() + static_cast<std::ptrdiff_t>(count);
    std::vector<std::string> taken(faces.begin(), end);
    faces.erase(faces.begin(), end);
    return taken;
}

}  // namespace

void Session::begin(Action action) {
    saved_.game.play({action}, stocking_.with(dice_.rng(), stocking_dice(dice_, view_)));
    start_next_move();
}

void Session::revise(const Revision& revision) {
    if (revision.is_empty()) return;
    Dungeon dungeon = saved_.game.dungeon();
    stocking_.revise(dungeon, revision, stocking_dice(dice_, view_));
    saved_.game.revise(dungeon);
    start_next_move();
}

void Session::keep() {
    save([] {});
    check_kept();
}

int Session::roll_aside(int sides, Words purpose) {
    // By the moves so far, so that the next evening does not start with the same rolls.
    dice_.rng().select(stream_of(key_of("aside"), saved_.game.moves().size(), rolls_aside_++));
    const int face = dice_.rng().roll(sides, purpose);
    start_next_move();
    return face;
}

/// The faces that were taken so far belong to earlier moves.
void Session::start_next_move() {
    if (dice_.list() != nullptr) faces_before_move_ = *dice_.list();
}

void Session::note_faces_left() {
    if (const auto* const faces = dice_.list()) saved_.setup.faces = ListedFaces{joined(*faces, ",")};
}

void Session::start_keeping_in(const std::filesystem::path& path) {
    note_faces_left();
    try {
        if (!keeper_.start(path, saved_)) refuse_existing_save(path);
    } catch (const std::runtime_error&) {
        // Dice that were asked for cannot be had again by running the command again.
        if (dice_.choice().asks() && !saved_.game.moves().front().dice.empty()) rescue();
        throw;
    }
}

void Session::play(Move move, Rng& layout_dice) {
    std::deque<std::string>* const list = dice_.list();
    if (const Recorder* const recorder = dice_.recorder()) explained_before_.push_back(recorder->size());
    const auto faces_taken = [&] {
        return list == nullptr ? std::vector<std::string>{}
                               : take_front(faces_before_move_, faces_before_move_.size() - list->size());
    };
    try {
        Move& played =
            saved_.game.play(std::move(move), stocking_.with(layout_dice, stocking_dice(dice_, view_)));
        played.typed = faces_taken();
    } catch (...) {
        give_back_dice({.typed = faces_taken()});
        throw;
    }
    save([&] { give_back_dice(saved_.game.undo()); });
}

Action Session::undo() {
    Move undone = saved_.game.undo();
    give_back_dice(undone);
    save([&] {
        if (auto* const list = dice_.list()) {
            take_front(*list, undone.typed.size());
            take_front(faces_before_move_, undone.typed.size());
        }
        saved_.game.replay(undone);
    });
    return undone.action;
}

/// Its typed faces go back on the list, and its dice out of the explanation.
void Session::give_back_dice(const Move& move) {
    if (auto* const list = dice_.list()) {
        list->insert(list->begin(), move.typed.begin(), move.typed.end());
        faces_before_move_.insert(faces_before_move_.begin(), move.typed.begin(), move.typed.end());
    }
    if (explained_before_.empty()) return;
    dice_.recorder()->rewind(explained_before_.back());
    explained_before_.pop_back();
}

void Session::save(const std::function<void()>& take_back) {
    if (!keeper_.path()) return;
    const std::filesystem::path path = *keeper_.path();
    Console& console = context_.console;
    note_faces_left();

    bool changed_by_another = false;
    Message cause;
    try {
        changed_by_another = !keeper_.save(saved_);
        if (!changed_by_another) {
            unsaved_ = false;
            return;
        }
        cause = message("something else has changed {}", path.string());
    } catch (const std::runtime_error&) {
        cause = current_error();
    }
    if (changed_by_another && !unsaved_ && console.is_interactive()) {
        take_back();
        fail("{}, so this move is not saved; quit, and --load it again", cause);
    }

    console.report(cause);
    unsaved_ = true;
    try {
        rescue();
    } catch (const std::runtime_error&) {
        if (!console.is_interactive()) throw;
        console.warn(message("{}; the next move will try again", current_error()));
    }
}

void Session::rescue() {
    const std::optional<std::filesystem::path> meant = keeper_.path();
    if (meant && !unsaved_) return;
    std::vector<std::filesystem::path> folders{""};
    if (context_.spare_folder) folders.push_back(*context_.spare_folder);
    note_faces_left();
    try {
        keeper_.rescue(saved_, folders);
    } catch (const std::runtime_error&) {
        throw SystemError(message("the game could not be kept anywhere ({})", current_error()));
    }
    context_.files.commit();
    unsaved_ = false;
    if (!abandoned_) abandoned_ = meant;
    context_.console.warn(message("the game is kept in {0}; go on with it, or draw it, by --load {0}",
                                  keeper_.path().value_or("").string()));
}

void Session::check_kept() {
    if (unsaved_) rescue();
    if (!abandoned_) return;
    throw SystemError(message("{} lacks the last moves; the whole game is in {}", abandoned_->string(),
                              keeper_.path().value_or("").string()));
}

void refuse_existing_save(const std::filesystem::path& path) {
    fail("{0} exists, and a new game never replaces a save; go on with --load {0}, or choose another name",
         path.string());
}

}  // namespace rpgtool::commands
