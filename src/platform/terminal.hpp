#pragma once

#include <filesystem>

#include "platform/console.hpp"

namespace rpgtool::cli {

/// The process's standard input, output and error, whether those are a terminal, pipes or files.
class Terminal final : public commands::Console {
public:
    void set_language(Language language) override;
    void write(std::string_view bytes) override;
    void write_aside(std::string_view bytes) override;
    /// "rpgtool: …" on standard error, with nothing in it that a terminal would obey.
    void report(const Message& message) override;
    void warn(const Message& warning) override;
    [[nodiscard]] std::optional<commands::Screen> screen() const override;

    std::optional<std::string> read_line(const std::string& prompt) override;
    std::optional<std::string> ask(const std::string& question) override;
    [[nodiscard]] bool input_is_ready() const override;
    [[nodiscard]] bool is_interactive() const override;

    [[nodiscard]] std::unique_ptr<commands::StopHeldOff> hold_off_stop() override;
    [[nodiscard]] std::unique_ptr<commands::InterruptGuard> begin_sitting() override;
    commands::Completer complete_with(commands::Completer completer) override;

    /// Where a sitting keeps its lines, if anywhere.
    std::filesystem::path history_file;

private:
    void skip_rest_of_line();
    std::optional<std::string> read_unedited_line();
    std::optional<std::string> read(const std::string& prompt, const commands::Completer& completer);

    commands::Completer completer_;
    std::string pending_;  ///< Input that has been read, and from `start_` on has not been taken.
    std::size_t start_ = 0;
    bool is_within_long_line_ = false;  ///< That was refused, and whose rest is no line of its own.
};

}  // namespace rpgtool::cli
