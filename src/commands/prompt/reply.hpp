#pragma once

#include "commands/context.hpp"
#include "commands/prompt/relay.hpp"

namespace rpgtool::commands {

/// A console that gathers all that one line gives, as one line of JSON for a bot.
class Reply final : public Relay {
public:
    Reply(Console& outer, const Allowance& may);

    /// For the line's context.
    [[nodiscard]] Buffer& records() { return records_buffer_; }
    /// Each of these starts the next reply. The first throws InputError if there is too much.
    std::string take();
    std::string take_error(const Message& message);

    void write(std::string_view bytes) override;
    void write_aside(std::string_view bytes) override { write(bytes); }
    void report(const Message& message) override;
    void warn(const Message& message) override { warnings_.emplace_back(message); }
    [[nodiscard]] std::optional<Screen> screen() const override { return std::nullopt; }

    std::optional<std::string> read_line(const std::string& prompt) override { return ask(prompt); }
    std::optional<std::string> ask(const std::string& question) override;
    [[nodiscard]] bool is_interactive() const override { return false; }

private:
    void add_records(std::string_view lines);
    void clear();

    Allowance may_;
    std::string text_;
    std::string records_;  ///< A line each.
    std::vector<Message> warnings_;
    bool is_discarding_ = false;
    Buffer records_buffer_;
};

}  // namespace rpgtool::commands
