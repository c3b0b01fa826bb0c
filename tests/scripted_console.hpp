#pragma once

#include <deque>

#include "platform/console.hpp"

namespace rpgtool {

/// Takes its input from a list, and keeps all that it is told.
class ScriptedConsole final : public commands::Console {
public:
    void write(std::string_view bytes) override { output += bytes; }
    void write_aside(std::string_view bytes) override { aside += bytes; }
    void report(const Message& message) override { reports.append(message(language())).append("\n"); }
    void warn(const Message& message) override { warnings.append(message(language())).append("\n"); }
    [[nodiscard]] std::optional<commands::Screen> screen() const override { return shown_on; }

    std::optional<std::string> read_line(const std::string& /*prompt*/) override {
        if (lines.empty()) return std::nullopt;
        std::string line = std::move(lines.front());
        lines.pop_front();
        before_line(line);
        return line;
    }

    std::optional<std::string> ask(const std::string& question) override { return read_line(question); }
    [[nodiscard]] bool input_is_ready() const override { return !interactive; }
    [[nodiscard]] bool is_interactive() const override { return interactive; }
    [[nodiscard]] std::unique_ptr<commands::StopHeldOff> hold_off_stop() override { return nullptr; }

    std::deque<std::string> lines;
    std::function<void(const std::string&)> before_line = [](const std::string&) {};
    bool interactive = false;
    std::optional<commands::Screen> shown_on;

    std::string output;
    std::string aside;
    std::string reports;
    std::string warnings;
};

}  // namespace rpgtool
