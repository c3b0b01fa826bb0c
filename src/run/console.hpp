#pragma once

#include "platform/terminal.hpp"

namespace rpgtool::commands {

/// All that came of one line at a prompt.
struct Reply {
    enum class Kind { result, aside, report, warning };
    struct Part {
        Kind kind = Kind::result;
        std::string text;
    };

    std::vector<Part> parts;  ///< In the order written.
    std::string records;      ///< For a bot, the results again as JSON Lines.
    std::optional<Message> error;
    std::string seed;  ///< If it rolled the prompt's dice, the words that roll the same again.
    Language language = Language::english;

    void show_on(Terminal& terminal) const;
};

/// What a command talks to. It passes all on to the terminal, but while a prompt obeys a line, it gathers a
/// Reply.
class Console {
public:
    /// Takes the first part of a reply that is long, or that a question must follow.
    using Listener = std::function<void(const Reply&)>;

    /// With no terminal, it can only gather.
    explicit Console(Terminal* terminal = nullptr) : terminal_(terminal) {}

    void write(std::string_view bytes) { add(Reply::Kind::result, bytes); }
    /// Where it does not mix with the results.
    void write_aside(std::string_view bytes) { add(Reply::Kind::aside, bytes); }
    void report(const Message& what) { add(Reply::Kind::report, what(language_)); }
    void warn(const Message& what) { add(Reply::Kind::warning, what(language_)); }
    void add_records(std::string_view lines);
    std::optional<std::string> ask(const std::string& question);

    /// The screen that the results go to, if they do.
    [[nodiscard]] std::optional<Screen> screen() const {
        return is_live() ? terminal_->screen() : std::nullopt;
    }
    /// Whether a person is typing.
    [[nodiscard]] bool is_interactive() const { return is_live() && terminal_->is_interactive(); }
    [[nodiscard]] std::unique_ptr<StopHeldOff> hold_off_stop() {
        return is_live() ? terminal_->hold_off_stop() : nullptr;
    }
    [[nodiscard]] Progress& progress() {
        return terminal_ != nullptr ? terminal_->progress : unseen_progress_;
    }

    /// Of errors, warnings and help.
    [[nodiscard]] Language language() const { return language_; }
    void set_language(Language language);

    /// With no listener, nothing can be asked, and the reply must fit within a limit. It may be gathering
    /// already.
    void start_reply(const Listener& listener);
    [[nodiscard]] std::size_t bytes_gathered() const { return bytes_; }
    Reply take_reply();

private:
    [[nodiscard]] bool is_live() const {
        return terminal_ != nullptr && (listener_ == nullptr || *listener_);
    }
    void add(Reply::Kind kind, std::string_view text);
    void make_room(std::size_t bytes);
    void pass_on();

    Terminal* terminal_;
    Progress unseen_progress_;
    Language language_ = Language::english;
    const Listener* listener_ = nullptr;  ///< Null unless it is gathering.
    Reply reply_;
    std::size_t bytes_ = 0;
};

inline constexpr std::size_t max_reply_bytes = 1 << 20;
[[noreturn]] void refuse_long_reply();

}  // namespace rpgtool::commands
