#pragma once

#include <utility>

#include "page/escape.hpp"
#include "run/context.hpp"
#include "text/unicode.hpp"

namespace rpgtool::commands {

/// Adds each line and its reply to a Markdown file, at once.
class Log {
public:
    /// With no path it keeps nothing.
    Log(Files& files, std::optional<std::filesystem::path> path) : files_(files), path_(std::move(path)) {}

    void add_line(std::string_view typed) {
        if (path_ && !typed.empty()) unwritten_ += formatted("\n**{}**\n\n", markdown_escaped(typed));
    }

    /// A reply may come in several pieces.
    void add(const Reply& reply) {
        if (!path_) return;
        for (const auto& [kind, text] : reply.parts) {
            if (kind == Reply::Kind::result) add_text(text);
            if (kind == Reply::Kind::report) add_text(printable_lines(text) + "\n");
            if (kind == Reply::Kind::warning)
                add_text(message("warning: {}", printable_lines(text))(reply.language) + "\n");
        }
        if (reply.error) add_text(printable_lines((*reply.error)(reply.language)) + "\n");
        if (!reply.seed.empty() && unwritten_.find(reply.seed + "\n") == std::string::npos)
            add_text("(" + reply.seed + ")\n");
        try {
            if (!unwritten_.empty()) files_.append(*path_, std::exchange(unwritten_, ""));
        } catch (const std::runtime_error&) {
            files_.warn(message("this line is not in the log: {}", current_error()));
        }
    }

private:
    /// A result is an indented block, which no text within it can end.
    void add_text(std::string_view text) {
        for (const char c : text) {
            const bool is_of_colour = is_within_colour_ || c == '\x1b';
            is_within_colour_ = is_of_colour && c != 'm';
            if (is_of_colour) continue;
            if (!is_within_line_ && c != '\n') unwritten_ += "    ";
            unwritten_ += c;
            is_within_line_ = c != '\n';
        }
    }

    Files& files_;
    std::optional<std::filesystem::path> path_;
    std::string unwritten_;
    bool is_within_line_ = false;
    bool is_within_colour_ = false;
};

}  // namespace rpgtool::commands
