#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "messages/error.hpp"

namespace rpgtool::commands {

struct Screen {
    std::size_t columns = 80;
    std::size_t rows = 24;
    bool colour = false;
};

/// How far a batch has come, for a console that cares to show it.
struct Progress {
    std::atomic<std::uint64_t> expected = 0;
    std::atomic<std::uint64_t> reached = 0;
};

/// Thrown in place of the next line, once the program has been told to stop while that is held off.
class Interrupted : public std::exception {};

/// While it lives, Ctrl-C and its kin only end the input. When it dies, so does the program, if one came.
class StopHeldOff {
public:
    virtual ~StopHeldOff() = default;
};

/// While it lives, Ctrl-C only cancels the line that is being typed or obeyed, and typed lines are kept for
/// the next run.
class InterruptGuard {
public:
    virtual ~InterruptGuard() = default;

    /// Set by Ctrl-C, until the next line has been read.
    [[nodiscard]] virtual const std::atomic<bool>& cancelled() const = 0;
};

/// What could stand in place of the last so many bytes of a line.
struct Completions {
    std::size_t replaced = 0;
    std::vector<std::string> words;
};

using Completer = std::function<Completions(std::string_view typed)>;

/// Whoever a command is talking to: a terminal and its pipes, another command, or a test.
class Console {
public:
    virtual ~Console() = default;

    virtual void write(std::string_view bytes) = 0;
    /// Where it does not mix with the results.
    virtual void write_aside(std::string_view bytes) = 0;
    /// A message of the program's own, which may hold users' text.
    virtual void report(const Message& message) = 0;
    virtual void warn(const Message& message) = 0;
    /// The screen that the results go to, if they do.
    [[nodiscard]] virtual std::optional<Screen> screen() const = 0;

    /// The next line, trimmed, or none at the end of input. Only a person gets the prompt.
    virtual std::optional<std::string> read_line(const std::string& prompt) = 0;
    /// The same, but the question is shown even when a pipe answers.
    virtual std::optional<std::string> ask(const std::string& question) = 0;
    /// Whether a line can be read without waiting.
    [[nodiscard]] virtual bool input_is_ready() const = 0;
    /// Whether a person is typing.
    [[nodiscard]] virtual bool is_interactive() const = 0;

    [[nodiscard]] virtual std::unique_ptr<StopHeldOff> hold_off_stop() = 0;
    /// Null unless a person is typing.
    [[nodiscard]] virtual std::unique_ptr<InterruptGuard> begin_sitting() { return nullptr; }
    /// Has Tab use this one, and gives the one before.
    virtual Completer complete_with(Completer completer) { return completer; }

    /// Of errors, warnings and help.
    [[nodiscard]] virtual Language language() const { return language_; }
    virtual void set_language(Language language) { language_ = language; }

    Progress progress;

private:
    std::atomic<Language> language_ = Language::english;
};

}  // namespace rpgtool::commands
