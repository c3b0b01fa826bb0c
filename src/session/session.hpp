#pragma once

#include "run/mode.hpp"

namespace rpgtool::commands {

/// Every prompt. It is given lines and gives replies, and neither reads nor prints.
class Session {
public:
    /// `at_once` lets a reply wait for the next line's, so that a pipe's lines are saved and shown many at a
    /// time.
    enum class NextLine { later, at_once };

    /// A command must have opened a mode in `context`. Without a listener, each reply comes whole, and no
    /// line can ask for a die.
    explicit Session(Context& context, Console::Listener listener = {});

    // A reply's error that leaves the session closed is the error of the whole run.

    /// The first mode's greeting.
    Reply start();
    Reply handle(std::string_view line, NextLine next = NextLine::later);
    /// The end of input, which leaves one mode.
    Reply finish();
    /// Closes all modes after a failure of the driver's own, and gives the error to tell.
    Message abandon(Message error);

    [[nodiscard]] bool is_open() const { return first_.opened != nullptr; }
    /// The one that gets the lines.
    [[nodiscard]] Mode& mode() const { return *(inner_.empty() ? first_ : *inner_.back()).opened; }
    /// What Tab offers at the end of `typed`.
    [[nodiscard]] Completions complete(std::string_view typed) const;

    // For the verbs.

    void obey(const TypedLine& line);
    void run(std::string_view command, std::string_view text);
    [[nodiscard]] bool has_command(std::string_view name) const;
    /// For a line that reads the campaign, or writes a result.
    [[nodiscard]] std::unique_ptr<Context> context_for_a_line() const;
    /// Leaves the mode, once the line has been obeyed.
    void quit() { is_quitting_ = true; }

private:
    void roll(const TypedLine& line);
    /// Each of these gives the error to tell, if there is one.
    std::optional<Message> end_line(std::optional<Message> error);
    std::optional<Message> enter_mode();
    std::optional<Message> leave_mode();
    Message abandon_mode(Message error);
    void close_mode();
    Reply reply_with(std::optional<Message> error);

    Context& first_;
    Console& console_;
    Console::Listener listener_;
    std::vector<Command> commands_;
    std::vector<std::unique_ptr<Context>> inner_;  ///< Of the commands that opened a mode within another.
    std::uint64_t lines_ = 0;
    bool is_quitting_ = false;
    bool has_new_mode_ = false;
};

/// Carries lines from the terminal to a Session on the mode that `context` has opened, and its replies back,
/// until that mode is left. Throws the error that ends it, if one does.
void drive_prompt(Context& context, Terminal& terminal);

}  // namespace rpgtool::commands
