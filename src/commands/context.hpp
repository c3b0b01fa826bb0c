#pragma once

#include "commands/console.hpp"
#include "text/budget.hpp"
#include "text/files.hpp"
#include "text/unicode.hpp"

namespace rpgtool::commands {

/// The name by which a run's input can be read as a file.
inline constexpr std::string_view standard_input = "/dev/stdin";

/// All that one run of a command may touch.
struct Context {
    Context(Console& talking_to, Storage& storage)
        : console(talking_to),
          files(storage, [&talking_to](std::string_view warning) { talking_to.warn(warning); }) {}

    Console& console;
    Files files;
    /// What one question may take. Each gets a copy.
    Budget budget;
    /// The name of the edition for pools when none is given, or nothing.
    std::string default_rules;
    /// Where a game is rescued to, if the current folder will not do.
    std::optional<std::filesystem::path> spare_folder;

    void warn(const std::vector<std::string>& warnings) {
        for (const std::string& warning : warnings) console.warn(warning);
    }

    // The console's input may be a file, which then is one that the run reads.

    std::optional<std::string> read_line(const std::string& prompt) {
        protect_input();
        std::optional<std::string> line = console.read_line(prompt);
        if (line && !is_utf8(*line))
            console.warn("a line of input is not UTF-8, so some of its letters are lost; send it as UTF-8");
        return line;
    }

    std::optional<std::string> ask(const std::string& question) {
        protect_input();
        return console.ask(question);
    }

private:
    void protect_input() {
        if (!input_is_protected_) files.protect(standard_input);
        input_is_protected_ = true;
    }

    bool input_is_protected_ = false;
};

}  // namespace rpgtool::commands
