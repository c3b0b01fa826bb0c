#include "commands/explore.hpp"

#include "commands/prompt/interpreter.hpp"
#include "commands/prompt/relay.hpp"
#include "notation/parse/spelling.hpp"

// The prompt of `dungeon --explore`.

namespace rpgtool::commands {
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

class Explorer {
public:
    Explorer(Session& session, const Page& page, GameStyle style, Interpreter& interpreter)
        : session_(session), page_(page), style_(style), interpreter_(interpreter) {
        interpreter.add_verbs(all_names<Verb>());
    }

    void greet() {
        const Stamp stamp = session_.stamp();
        const std::string seed =
            seed_line(page_.language, style_.view == View::gm ? stamp : player_view(stamp));
        show({.remark =
                  page_.tr("Type an exit's number, or 'help'.") + (seed.empty() ? "" : " (" + seed + ")")});
    }

    /// False when it is time to stop.
    bool obey(std::string_view typed) {
        const TypedLine taken = interpreter_.take(typed);
        if (interpreter_.knows(taken)) {
            interpreter_.obey(taken);
            return true;
        }
        const std::string_view line = taken.text;
        const std::size_t space = std::min(line.find_first_of(" \t"), line.size());
        std::string_view command = line.substr(0, space);
        const std::string_view rest = trimmed(line.substr(space));
        if (command == "?") command = "help";
        if (command == "q" || command == "exit") command = "quit";
        if (command.size() > 2 && command.front() == '[' && command.back() == ']')
            command = command.substr(1, command.size() - 2);

        if (is_digit(command.front()) || syntax::reads_as_dice(leading_name(command))) {
            const std::optional<int> exit = parse_number<int>(command);
            if (!exit || !rest.empty())
                fail("type one exit's number on a line, 'roll' before a roll, or 'help'");
            play({Action::explore, session_.game().true_exit_number(*exit, style_.view)});
            return true;
        }
        position_of(command, interpreter_.verbs(), "exit number or command");
        const Verb verb = value_named<Verb>(command, "exit number or command");
        if (!rest.empty() && verb != Verb::piece && verb != Verb::note && verb != Verb::map)
            fail("'{}' takes nothing after it", command);
        switch (verb) {
            case Verb::piece:
                play({.action = Action::piece,
                      .piece = value_named<BlockKind>(replaced(rest, " ", "_"), "piece")});
                break;
            case Verb::undo: show({.remark = page_.tr("Undone: {}.", name_of(session_.undo()))}); break;
            case Verb::dig: play({Action::dig}); break;
            case Verb::down: play({Action::down}); break;
            case Verb::up: play({Action::up}); break;
            case Verb::note: note(rest); break;
            case Verb::map: look(rest); break;
            case Verb::help: help(); break;
            case Verb::quit: return false;
        }
        return true;
    }

private:
    void show(const Turn& turn) const { write_turn(page_, session_.game(), style_, turn); }

    /// What stocking gave is shown as the key's entry, and not as dice.
    void play(Move move) {
        Recorder rolled(session_.dice().rng(), page_.language);
        session_.play(std::move(move), rolled);
        const Stamp stamp{.recorder = &rolled};
        show({(style_.view == View::gm ? stamp : player_view(stamp)).recorder});
    }

    void help() const {
        write_explore_help(page_);
        page_.write(
            Line(page_.tr("roll 2d6    roll, or use npc, table, who, set, as, let and again, as in 'play'")));
    }

    void note(std::string_view text) {
        if (text.empty()) fail("the note is empty; write it after the word, as in: note the floor is wet");
        session_.play({.action = Action::note, .text = printable(text)}, session_.dice().rng());
        page_.write(Line(page_.tr("Noted.")));
    }

    void look(std::string_view exit) const {
        if (exit.empty()) return write_explored_level(page_, session_.game(), style_);
        const std::optional<int> number = parse_number<int>(exit);
        if (!number) fail("after 'map' comes an exit's number, or nothing");
        show({.focus = session_.game().exit_numbered(*number, style_.view).at});
    }

    Session& session_;
    const Page& page_;
    GameStyle style_;
    Interpreter& interpreter_;
};

/// Not the dungeon's own seed, or a second evening would repeat the first one's rolls.
DiceChoice dice_for_lines(const DiceChoice& of_game) {
    if (of_game.asks()) return {std::nullopt, AskedFaces{}};
    if (!of_game.seed && !of_game.faces) return {};
    return {fresh_seed()};
}

}  // namespace

void explore(Context& context, Session& session, const Page& page, GameStyle style) {
    Console& console = context.console;
    Dice dice(context, dice_for_lines(session.dice().choice()), page.language, Explain::no);
    Evening own{dice};
    PageRelay relay(console, page);
    Interpreter interpreter(context, relay, context.evening != nullptr ? *context.evening : own,
                            console.is_interactive() ? Trust::user : Trust::stranger);
    interpreter.context().language = page.language;
    interpreter.context().may.open_prompt = false;

    Explorer explorer(session, page, style, interpreter);
    explorer.greet();
    while (true) {
        page.out.flush();
        const std::optional<std::string> line =
            context.read_line(context.evening != nullptr ? "dungeon> " : "> ");
        if (!line) return;
        try {
            if (!line->empty() && !explorer.obey(*line)) return;
        } catch (const Cancelled&) {
            console.report("stopped");  // By Ctrl-C, within `play`.
        } catch (const TypedDiceError& mistake) {
            // A script's later commands were written for a move that has not been made.
            if (!context.console.is_interactive() && session.dice().list() != nullptr) throw;
            context.console.report(mistake.what());
        } catch (const InputError& mistake) {
            context.console.report(mistake.what());
        }
    }
}

}  // namespace rpgtool::commands
