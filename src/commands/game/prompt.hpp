#pragma once

#include "commands/game/second_screen.hpp"
#include "commands/game/session.hpp"
#include "commands/prompt/interpreter.hpp"
#include "commands/prompt/relay.hpp"
#include "render/turn.hpp"

namespace rpgtool::commands {

/// A line at a game's prompt, cut after its first word.
struct GameLine {
    std::string word;  ///< Folded.
    std::string_view rest;

    /// Throws InputError if anything follows the word.
    void expect_no_more() const;
    /// Throws InputError unless a number follows it, which is to be `what`.
    [[nodiscard]] int number(const Message& what) const;
};

/// What the prompts of --explore and --walk share: the loop, the compass, notes, undo, and the other
/// commands.
class GamePrompt {
public:
    GamePrompt(Context& context, Session& session, const Page& page, GameStyle style);
    GamePrompt(const GamePrompt&) = delete;
    GamePrompt& operator=(const GamePrompt&) = delete;
    virtual ~GamePrompt() = default;

    /// Takes commands, a line at a time, until told to stop.
    void run();

protected:
    virtual void greet() = 0;
    /// A line that is none of the shared commands.
    virtual void obey_own(const GameLine& line, const TypedLine& typed) = 0;
    virtual void go(Side side, int which) = 0;
    /// The map, the remark and the party's place.
    virtual void look(const std::string& remark) = 0;
    /// Makes the move, and shows what came of it.
    virtual void play(Move move) = 0;
    virtual void after_undo() {}
    [[nodiscard]] virtual std::string own_help() const = 0;

    [[nodiscard]] const Game& game() const { return session_.game(); }
    /// " (seed a)", if the view may know it.
    [[nodiscard]] std::string seed_remark() const;
    /// In English or the page's language, or by its first letter.
    [[nodiscard]] std::optional<Side> side_named(std::string_view word) const;
    [[nodiscard]] Interpreter& interpreter() { return interpreter_; }

    Session& session_;
    const Page& page_;
    const GameStyle style_;

private:
    /// False when it is time to stop.
    bool obey(std::string_view text);
    void note(std::string_view text);
    void help(std::string_view topic);

    Context& context_;
    Dice dice_for_lines_;
    PromptState own_evening_;
    PageRelay relay_;
    Interpreter interpreter_;
    std::optional<std::size_t> moves_at_last_set_;
};

void explore(Context& context, Session& session, const Page& page, GameStyle style);
/// `screen` may be null.
void walk(Context& context, Session& session, const Page& page, GameStyle style, SecondScreen* screen);

}  // namespace rpgtool::commands
