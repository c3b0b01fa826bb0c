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

namespace rpgtool {

struct Screen {
    std::size_t columns = 80;
    std::size_t rows = 24;
    bool colour = false;
};

/// How far a batch has come, for a terminal that cares to show it.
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

/// The program's input and output, whether those are a real terminal, pipes, files or a test's.
class Terminal {
public:
    virtual ~Terminal() = default;

    virtual void write(std::string_view bytes) = 0;
    /// Where it does not mix with the results.
    virtual void write_aside(std::string_view bytes) = 0;
    /// A message of the program's own, which may hold users' text.
    virtual void report(std::string_view message) = 0;
    virtual void warn(std::string_view message) = 0;
    /// The screen that the results go to, if they do.
    [[nodiscard]] virtual std::optional<Screen> screen() const = 0;

    /// The next line, trimmed, or none at the end of input. Only a person gets the prompt, and Tab. Throws
    /// Cancelled if they drop the line by Ctrl-C.
    virtual std::optional<std::string> read_line(const std::string& prompt, const Completer& completer) = 0;
    /// The same, but the question is shown even when a pipe answers.
    virtual std::optional<std::string> ask(const std::string& question) = 0;
    /// Whether a line can be read without waiting.
    [[nodiscard]] virtual bool input_is_ready() const = 0;
    /// Whether a person is typing.
    [[nodiscard]] virtual bool is_interactive() const = 0;

    [[nodiscard]] virtual std::unique_ptr<StopHeldOff> hold_off_stop() { return nullptr; }
    /// Null unless a person is typing.
    [[nodiscard]] virtual std::unique_ptr<InterruptGuard> guard_against_interrupts() { return nullptr; }
    /// For its own few words.
    virtual void set_language(Language /*language*/) {}

    Progress progress;
};

}  // namespace rpgtool
