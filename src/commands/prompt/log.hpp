#pragma once

#include "commands/prompt/relay.hpp"
#include "files/files.hpp"

namespace rpgtool::commands {

/// A console that adds each line and its result to a Markdown file, at once.
class Log final : public Relay {
public:
    /// With no path it keeps nothing. Throws if the file cannot be written.
    Log(Console& outer, Files& files, std::optional<std::filesystem::path> path);

    void begin(std::string_view line);
    /// What the console was not told, such as the seed.
    void add(std::string_view text);
    /// Whether the result that is being written has this in it.
    [[nodiscard]] bool has(std::string_view text) const { return unwritten_.find(text) != std::string::npos; }
    void end();

    void write(std::string_view bytes) override;
    void report(const Message& message) override;
    void warn(const Message& message) override;
    /// For a prompt that a line has opened.
    std::optional<std::string> read_line(const std::string& prompt) override;

private:
    void flush();

    Files& files_;
    std::optional<std::filesystem::path> path_;
    std::string unwritten_;
    bool is_within_line_ = false;
    bool is_within_colour_ = false;
};

}  // namespace rpgtool::commands
