#pragma once

#include <utility>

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

    static void show(Kind kind, std::string_view text, Terminal& terminal) {
        switch (kind) {
            case Kind::result: return terminal.write(text);
            case Kind::aside: return terminal.write_aside(text);
            case Kind::report: return terminal.report(text);
            case Kind::warning: return terminal.warn(text);
        }
    }

    void show_on(Terminal& terminal) const {
        for (const Part& part : parts) show(part.kind, part.text, terminal);
    }
};

inline constexpr std::size_t max_reply_bytes = 1 << 20;

[[noreturn]] inline void refuse_long_reply() {
    fail_with(ErrorCode::over_limit, "the reply is over the limit of 1 MiB; ask for less");
}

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

    void add_records(std::string_view lines) {
        make_room(lines.size());
        reply_.records += lines;
    }

    std::optional<std::string> ask(const std::string& question) {
        if (!is_live()) fail_with(ErrorCode::not_allowed, "a line here cannot ask for more input");
        pass_on();
        return terminal_->ask(question);
    }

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

    void set_language(Language language) {
        language_ = language;
        if (terminal_ != nullptr) terminal_->set_language(language);
    }

    /// With no listener, nothing can be asked, and the reply must fit within a limit. It may be gathering
    /// already.
    void start_reply(const Listener& listener) { listener_ = &listener; }
    [[nodiscard]] std::size_t bytes_gathered() const { return bytes_; }

    Reply take_reply() {
        listener_ = nullptr;
        bytes_ = 0;
        reply_.language = language_;
        return std::exchange(reply_, {});
    }

private:
    [[nodiscard]] bool is_live() const {
        return terminal_ != nullptr && (listener_ == nullptr || *listener_);
    }

    void add(Reply::Kind kind, std::string_view text) {
        if (listener_ == nullptr && terminal_ != nullptr) return Reply::show(kind, text, *terminal_);
        make_room(text.size());
        const bool goes_on =
            kind == Reply::Kind::result && !reply_.parts.empty() && reply_.parts.back().kind == kind;
        if (!goes_on) reply_.parts.push_back({kind, ""});
        reply_.parts.back().text += text;
    }

    void make_room(std::size_t bytes) {
        if (bytes_ + bytes > max_reply_bytes) {
            if (!is_live()) refuse_long_reply();
            pass_on();
        }
        bytes_ += bytes;
    }

    void pass_on() {
        if (listener_ == nullptr) return;
        bytes_ = 0;
        reply_.language = language_;
        (*listener_)(std::exchange(reply_, {}));
    }

    Terminal* terminal_;
    Progress unseen_progress_;
    Language language_ = Language::english;
    const Listener* listener_ = nullptr;  ///< Null unless it is gathering.
    Reply reply_;
    std::size_t bytes_ = 0;
};

}  // namespace rpgtool::commands
