#include "commands/prompt/log.hpp"

#include <utility>

#include "page/escape.hpp"
#include "text/unicode.hpp"

// A result is an indented block, which no text within it can end.

namespace rpgtool::commands {

Log::Log(Console& outer, Files& files, std::optional<std::filesystem::path> path)
    : Relay(outer), files_(files), path_(std::move(path)) {
    if (!path_) return;
    files.check_output(*path_);
    files.protect(*path_);
    files.append(*path_, "");
}

void Log::begin(std::string_view line) {
    if (path_) unwritten_ += formatted("\n**{}**\n\n", markdown_escaped(printable(line)));
}

void Log::add(std::string_view text) {
    if (!path_) return;
    for (const char c : text) {
        const bool is_of_colour = is_within_colour_ || c == '\x1b';
        is_within_colour_ = is_of_colour && c != 'm';
        if (is_of_colour) continue;
        if (!is_within_line_ && c != '\n') unwritten_ += "    ";
        unwritten_ += c;
        is_within_line_ = c != '\n';
    }
    constexpr std::size_t most_held = 1 << 20;
    if (unwritten_.size() > most_held) flush();
}

void Log::end() {
    if (is_within_line_) add("\n");
    flush();
}

void Log::flush() {
    if (!path_ || unwritten_.empty()) return;
    try {
        files_.append(*path_, std::exchange(unwritten_, ""));
    } catch (const std::runtime_error&) {
        Relay::warn(message("this line is not in the log: {}", current_error()));
    }
}

void Log::write(std::string_view bytes) {
    add(bytes);
    Relay::write(bytes);
}

void Log::report(const Message& message) {
    add(printable_lines(message(language())) + "\n");
    Relay::report(message);
}

void Log::warn(const Message& message) {
    add(rpgtool::message("warning: {}", printable_lines(message(language())))(language()) + "\n");
    Relay::warn(message);
}

std::optional<std::string> Log::read_line(const std::string& prompt) {
    end();
    std::optional<std::string> line = Relay::read_line(prompt);
    if (line && !line->empty()) begin(*line);
    return line;
}

}  // namespace rpgtool::commands
