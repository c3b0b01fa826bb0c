#pragma once

#include <deque>

#include "commands/run.hpp"
#include "testing.hpp"
#include "text/format.hpp"
#include "text/memory.hpp"
#include "text/strings.hpp"

// Runs commands with no disk and no terminal.

namespace rpgtool {

/// Takes its input from a list, and keeps all that it is told.
class ScriptedConsole final : public commands::Console {
public:
    void write(std::string_view bytes) override { output += bytes; }
    void write_aside(std::string_view bytes) override { aside += bytes; }
    void report(std::string_view message) override { reports.append(message).append("\n"); }
    void warn(std::string_view message) override { warnings.append(message).append("\n"); }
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

struct Desk {
    Memory files;
    ScriptedConsole console;

    /// What the command wrote. Its words are split at spaces, and a ~ stands for a space within one.
    std::string run(std::string_view command, std::string_view input = "") {
        std::vector<std::string> words = words_of(command, " ");
        for (std::string& word : words) word = replaced(word, "~", " ");
        const std::vector<std::string> lines = words_of(input, "\n");
        console.lines.assign(lines.begin(), lines.end());
        for (std::string* told : {&console.output, &console.aside, &console.reports, &console.warnings})
            told->clear();

        commands::Context context(console, files);
        commands::run_command_line(words, context);
        return console.output;
    }

    std::string error(std::string_view command, std::string_view input = "") {
        return error_of([&] { run(command, input); });
    }

    std::string read(const std::filesystem::path& path) { return files.read(path, std::string::npos); }
};

inline std::size_t count_of(const std::string& text, std::string_view part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

}  // namespace rpgtool
