#include "cli/explore.hpp"

#include "cli/files.hpp"
#include "cli/terminal.hpp"
#include "rng/typed.hpp"

namespace rpgtool::cli {
namespace {

enum class Verb { piece, undo, dig, down, up, note, map, help, quit };

inline std::span<const Named<Verb>> rows_for(Verb) {
    static constexpr auto rows = std::to_array<Named<Verb>>({
        {Verb::piece, "piece"},
        {Verb::undo, "undo"},
        {Verb::dig, "dig"},
        {Verb::down, "down"},
        {Verb::up, "up"},
        {Verb::note, "note"},
        {Verb::map, "map"},
        {Verb::help, "help"},
        {Verb::quit, "quit"},
    });
    return rows;
}

}  // namespace

void Session::write_save(Buffer& out) {
    if (const auto* const faces = dice_.list()) saved_.setup.faces = ListedFaces{joined(*faces, ",")};
    out << SaveWriter().text(saved_.setup, saved_.game);
}

void Session::keep_in(const std::filesystem::path& path) {
    written_ = files().read_text(path, 128);
    path_ = path;
}

void Session::rescue() {
    for (int number = 1; !path_; ++number) {
        const std::string path = formatted("dungeon-{}.json", number);
        if (!create_file(path, [&](Buffer& out) { write_save(out); })) continue;
        path_ = path;
        warn(formatted("the game is kept in {0}; draw it with --load {0}", path));
    }
}

void Session::start_keeping_in(const std::filesystem::path& path) {
    if (!create_file(path, [&](Buffer& out) { write_save(out); })) refuse_existing_save(path);
    keep_in(path);
}

void Session::save() {
    if (!path_) return;
    if (const auto* const faces = dice_.list()) saved_.setup.faces = ListedFaces{joined(*faces, ",")};
    std::string text = SaveWriter().text(saved_.setup, saved_.game);
    if (!files().update(*path_, written_, text)) {
        fail("something else has changed {}, so this move is not saved; quit, and --load it again",
             path_->string());
    }
    written_ = std::move(text);
}

void Session::begin(Action action) {
    saved_.game.play({action}, {dice_.rng(), stocking_dice(dice_, style_.view), stocker_});
}

void Session::play(const Page& page, Move move) {
    std::deque<std::string>* const list = dice_.list();
    const std::deque<std::string> before = list != nullptr ? *list : std::deque<std::string>{};
    if (const Recorder* const recorder = dice_.recorder()) explained_before_.push_back(recorder->size());
    Recorder rolled(dice_.rng(), page.language);
    try {
        // What stocking gave is shown as the key's entry, and not as dice.
        Move& played =
            saved_.game.play(std::move(move), {rolled, stocking_dice(dice_, style_.view), stocker_});
        if (list != nullptr) played.typed.assign(before.begin(), before.end() - std::ssize(*list));
    } catch (const InputError&) {
        if (list != nullptr) *list = before;
        unexplain();
        throw;
    }
    save();
    const Move& played = saved_.game.moves().back();
    if (played.action == Action::note) {
        page.out << page.tr("Noted.\n");
    } else {
        // The dice would tell players of a door that stocking has just hidden.
        write_turn(page, saved_.game, style_,
                   {style_.view == View::player && stocker_ != nullptr ? nullptr : &rolled});
    }
}

void Session::unexplain() {
    if (explained_before_.empty()) return;
    dice_.recorder()->rewind(explained_before_.back());
    explained_before_.pop_back();
}

void Session::undo(const Page& page) {
    const Move undone = saved_.game.undo();
    unexplain();
    if (auto* const list = dice_.list()) {
        list->insert(list->begin(), undone.typed.begin(), undone.typed.end());
    }
    save();
    write_turn(page, saved_.game, style_, {.remark = page.tr("Undone: {}.", name_of(undone.action))});
}

void Session::look(const Page& page, std::string_view exit) {
    if (exit.empty()) return write_explored_level(page, saved_.game, style_);
    if (!parse_number<int>(exit)) fail("after 'map' comes an exit's number, or nothing");
    write_turn(page, saved_.game, style_,
               {.focus = saved_.game.exit_numbered(parse_number<int>(exit).value_or(0)).at});
}

bool Session::obey(const Page& page, std::string_view command, std::string_view rest) {
    if (command == "?") command = "help";
    if (command == "q" || command == "exit") command = "quit";
    if (command.size() > 2 && command.front() == '[' && command.back() == ']') {
        command = command.substr(1, command.size() - 2);
    }
    if (is_digit(command.front())) {
        const std::optional<int> exit = parse_number<int>(command);
        if (!exit || !rest.empty()) fail("type one exit's number on a line, or 'help'");
        return play(page, {Action::explore, saved_.game.true_exit_number(*exit, style_.view)}), true;
    }
    const Verb verb = value_named<Verb>(command, "exit number or command");
    if (!rest.empty() && verb != Verb::piece && verb != Verb::note && verb != Verb::map) {
        fail("'{}' takes nothing after it", command);
    }
    if (rest.empty() && verb == Verb::note) {
        fail("the note is empty; write it after the word, as in: note the floor is wet");
    }
    switch (verb) {
        case Verb::piece:
            play(page, {.action = Action::piece,
                        .piece = value_named<BlockKind>(replaced(rest, " ", "_"), "piece")});
            break;
        case Verb::undo: undo(page); break;
        case Verb::dig: play(page, {Action::dig}); break;
        case Verb::down: play(page, {Action::down}); break;
        case Verb::up: play(page, {Action::up}); break;
        case Verb::note: play(page, {.action = Action::note, .text = printable(rest)}); break;
        case Verb::map: look(page, rest); break;
        case Verb::help: write_explore_help(page); break;
        case Verb::quit: return false;
    }
    return true;
}

void Session::explore(const Page& page) {
    const GameSetup& setup = saved_.setup;
    const std::string seed =
        setup.seed ? " (" + seed_line(page.language, {*setup.seed, setup.index}) + ")" : "";
    write_turn(page, saved_.game, style_, {.remark = page.tr("Type an exit's number, or 'help'.") + seed});
    while (true) {
        page.out.flush();
        const std::optional<std::string> line = read_line("> ");
        if (!line) return;
        if (line->empty()) continue;
        const std::size_t space = std::min(line->find_first_of(" \t"), line->size());
        try {
            if (!obey(page, line->substr(0, space), trimmed(std::string_view(*line).substr(space)))) return;
        } catch (const TypedDiceError& mistake) {
            // A script's later commands were written for a move that has not been made.
            if (!is_interactive() && dice_.list() != nullptr) throw;
            report(mistake.what());
        } catch (const InputError& mistake) {
            report(mistake.what());
        }
    }
}

void refuse_existing_save(const std::filesystem::path& path) {
    fail("{0} exists, and a new game never replaces a save; go on with --load {0}, or choose another name",
         path.string());
}

}  // namespace rpgtool::cli
