#pragma once

#include "run/context.hpp"

namespace rpgtool::commands {

/// Adds each line and its reply to a Markdown file, at once.
class Log {
public:
    /// With no path it keeps nothing.
    Log(Files& files, std::optional<std::filesystem::path> path) : files_(files), path_(std::move(path)) {}

    void add_line(std::string_view typed);
    /// A reply may come in several pieces.
    void add(const Reply& reply);

private:
    void add_text(std::string_view text);

    Files& files_;
    std::optional<std::filesystem::path> path_;
    std::string unwritten_;
    bool is_within_line_ = false;
    bool is_within_colour_ = false;
};

}  // namespace rpgtool::commands
