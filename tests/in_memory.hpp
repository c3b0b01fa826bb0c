#pragma once

#include "files/memory.hpp"
#include "scripted_terminal.hpp"
#include "session/command_line.hpp"
#include "text/format.hpp"
#include "text/strings.hpp"

// Runs commands with no disk and no terminal.

namespace rpgtool {

struct Desk {
    Memory files;
    ScriptedTerminal console;

    /// What the command wrote. Its words are split at spaces, and a ~ stands for a space within one.
    std::string run(std::string_view command, std::string_view input = "") {
        std::vector<std::string> words = words_of(command, " ");
        for (std::string& word : words) word = replaced(word, "~", " ");
        const std::vector<std::string> lines = words_of(input, "\n");
        console.lines.assign(lines.begin(), lines.end());
        for (std::string* told : {&console.output, &console.aside, &console.reports, &console.warnings})
            told->clear();

        commands::Console over_it(&console);
        commands::Context context(over_it, files);
        commands::run_command_line(words, context, console);
        return console.output;
    }

    std::string error(std::string_view command, std::string_view input = "") {
        try {
            run(command, input);
        } catch (const Error& refusal) {
            return refusal.message()(Language::english);
        }
        return "no error";
    }

    std::string read(const std::filesystem::path& path) { return files.read(path, std::string::npos); }
};

inline std::size_t count_of(const std::string& text, std::string_view part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

}  // namespace rpgtool
