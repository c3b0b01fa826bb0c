#include "commands/game/prompt.hpp"

namespace rpgtool::commands {
namespace {

/// Not the dungeon's own seed, or a second evening would repeat the first one's rolls.
DiceChoice dice_for_lines(const DiceChoice& of_game) {
    if (of_game.asks()) return {std::nullopt, AskedFaces{}};
    if (!of_game.seed && !of_game.faces) return {};
    return {fresh_seed()};
}

GameLine game_line_of(std::string_view text) {
    const auto [word, rest] = cut_after_a_word(text);
    return {folded(word), rest};
}

}  // namespace

void GameLine::expect_no_more() const {
    if (!rest.empty()) fail("'{}' takes nothing after it", word);
}

int GameLine::number(const Message& what) const {
    const std::optional<int> number = parse_number<int>(rest);
    if (!number) fail("after '{0}' comes {1}, as in: {0} 2", word, what);
    return *number;
}

GamePrompt::GamePrompt(Context& context, Session& session, const Page& page, GameStyle style)
    : session_(session),
      page_(page),
      style_(style),
      context_(context),
      dice_for_lines_(context, dice_for_lines(session.dice().choice()), page.language, Explain::no),
      own_evening_{dice_for_lines_},
      relay_(context.console, page),
      interpreter_(context, relay_, context.prompt_state != nullptr ? *context.prompt_state : own_evening_,
                   context.console.is_interactive() ? Trust::user : Trust::stranger) {
    interpreter_.context().language = page.language;
    interpreter_.context().may.open_prompt = false;
    for (const Side side : all_sides) interpreter_.add_verbs({phrase_for(side)(page.language)});
    interpreter_.add_verbs({"look", "undo", "down", "up", "note", "help", "quit"});
}

std::string GamePrompt::seed_remark() const {
    const Provenance provenance = session_.provenance();
    const std::string seed =
        seed_line(page_.language, style_.view == View::gm ? provenance : player_view(provenance));
    return seed.empty() ? "" : " (" + seed + ")";
}

std::optional<Side> GamePrompt::side_named(std::string_view word) const {
    for (const Language language : {Language::english, page_.language}) {
        for (const Side side : all_sides) {
            const std::string_view name = phrase_for(side)(language);
            if (word == name || word == name.substr(0, 1)) return side;
        }
    }
    return std::nullopt;
}

void GamePrompt::note(std::string_view text) {
    if (text.empty()) fail("the note is empty; write it after the word, as in: note the floor is wet");
    session_.play({.action = Action::note, .text = printable(text)}, session_.dice().rng());
    page_.write(Line(page_.tr("Noted.")));
}

void GamePrompt::help(std::string_view topic) {
    if (interpreter_.help_with(topic)) return;
    const std::string shared = page_.tr(R"(look        the party's place again
down, up    take the stairs
note TEXT   write a note where the party is
undo        take back the last move; 'set --undo' takes back a wound
roll 2d6    roll, or use npc, table, who, set, as, let and again, as in 'play'
quit        stop; so does Ctrl-D
)");
    for (const std::string& line : words_of(own_help() + shared, "\n")) page_.write(Line(line));
}

bool GamePrompt::obey(std::string_view text) {
    const TypedLine typed = interpreter_.take(text);
    const GameLine line = game_line_of(typed.text);
    if (interpreter_.knows(typed)) {
        interpreter_.obey(typed);
        if (typed.verb == "set" && !typed.rest.starts_with("--"))
            moves_at_last_set_ = session_.game().moves().size();
    } else if (line.word == "q" || asks_to_quit(line.word, page_.language)) {
        line.expect_no_more();
        return false;
    } else if (const std::optional<Side> side = side_named(line.word)) {
        go(*side, line.rest.empty() ? 1 : line.number(phrase("which exit of that side")));
    } else if (std::ranges::count(spelled("down", "d", "up", "u"), line.word) > 0) {
        line.expect_no_more();
        play({line.word.starts_with('d') ? Action::down : Action::up});
    } else if (line.word == "look") {
        line.expect_no_more();
        look("");
    } else if (line.word == "undo") {
        line.expect_no_more();
        const bool follows_a_set =
            std::exchange(moves_at_last_set_, std::nullopt) == session_.game().moves().size();
        const Action undone = session_.undo();
        after_undo();
        look(page_.tr("Undone: {}.", name_of(undone)));
        if (follows_a_set)
            page_.write(Line(page_.tr("That was the last move. 'set --undo' takes back a wound.")));
    } else if (line.word == "note") {
        note(line.rest);
    } else if (asks_for_help(line.word, page_.language)) {
        help(line.rest);
    } else {
        obey_own(line, typed);
    }
    return true;
}

void GamePrompt::run() {
    Console& console = context_.console;
    greet();
    while (true) {
        page_.out.flush();
        const std::optional<std::string> line =
            context_.read_line(context_.prompt_state != nullptr ? "dungeon> " : "> ");
        if (!line) return;
        try {
            if (!line->empty() && !obey(*line)) return;
        } catch (const Cancelled&) {
            console.report(phrase("stopped"));  // By Ctrl-C, within `play`.
        } catch (const TypedDiceError& mistake) {
            // A script's later commands were written for a move that has not been made.
            if (!console.is_interactive() && session_.dice().list() != nullptr) throw;
            console.report(mistake.message());
        } catch (const Error& mistake) {
            console.report(mistake.message());
        }
    }
}

}  // namespace rpgtool::commands
