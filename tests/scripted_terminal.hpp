#pragma once

#include <deque>

#include "platform/terminal.hpp"

namespace rpgtool {

/// Takes its input from a list, and keeps all that it is told.
class ScriptedTerminal final : public Terminal {
public:
    void write(std::string_view bytes) override { output += bytes; }
    void write_aside(std::string_view bytes) override { aside += bytes; }
    void report(std::string_view message) override { reports.append(message).append("\n"); }
    void warn(std::string_view message) override { warnings.append(message).append("\n"); }
    [[nodiscard]] std::optional<Screen> screen() const override { return shown_on; }

    std::optional<std::string> read_line(const std::string& /*prompt*/,
                                         const Completer& /*completer*/) override {
        if (lines.empty()) return std::nullopt;
        std::string line = std::move(lines.front());
        lines.pop_front();
        before_line(line);
        return line;
    }

    std::optional<std::string> ask(const std::string& question) override { return read_line(question, {}); }
    [[nodiscard]] bool input_is_ready() const override { return is_ready && !lines.empty(); }
    [[nodiscard]] bool is_interactive() const override { return interactive; }

    std::deque<std::string> lines;
    std::function<void(const std::string&)> before_line = [](const std::string&) {};
    bool interactive = false;
    bool is_ready = false;  ///< As a pipe is when all its lines were sent at once.
    std::optional<Screen> shown_on;

    std::string output;
    std::string aside;
    std::string reports;
    std::string warnings;
};

}  // namespace rpgtool
