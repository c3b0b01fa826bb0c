#pragma once

#include <filesystem>
#include <thread>

#include "platform/terminal.hpp"

namespace rpgtool {

/// The process's standard input, output and error, whether those are a terminal, pipes or files.
class SystemTerminal final : public Terminal {
public:
    void set_language(Language language) override;
    void write(std::string_view bytes) override;
    void write_aside(std::string_view bytes) override;
    /// "rpgtool: …" on standard error, with nothing in it that a terminal would obey.
    void report(std::string_view message) override;
    void warn(std::string_view warning) override;
    [[nodiscard]] std::optional<Screen> screen() const override;

    std::optional<std::string> read_line(const std::string& prompt, const Completer& completer) override;
    std::optional<std::string> ask(const std::string& question) override;
    [[nodiscard]] bool input_is_ready() const override;
    [[nodiscard]] bool is_interactive() const override;

    [[nodiscard]] std::unique_ptr<StopHeldOff> hold_off_stop() override;
    [[nodiscard]] std::unique_ptr<InterruptGuard> guard_against_interrupts() override;
    [[nodiscard]] Language language() const { return language_; }

    /// Where typed lines are kept for the next run, if anywhere.
    std::filesystem::path history_file;

private:
    void skip_rest_of_line();
    std::optional<std::string> read_unedited_line();

    std::atomic<Language> language_ = Language::english;
    std::string pending_;  ///< Input that has been read, and from `start_` on has not been taken.
    std::size_t start_ = 0;
    bool is_within_long_line_ = false;  ///< That was refused, and whose rest is no line of its own.
};

/// While one lives and standard error is a terminal, work that runs over a second shows a line of progress.
class ProgressLine {
public:
    explicit ProgressLine(const SystemTerminal& terminal);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// Takes the line away while something else uses the terminal, and starts its second again.
    class Pause {
    public:
        Pause();
        Pause(const Pause&) = delete;
        Pause& operator=(const Pause&) = delete;
        ~Pause();
    };

    /// Erases the line, if it is shown. Safe in a signal handler.
    static void erase();

private:
    std::thread painter_;
};

}  // namespace rpgtool
