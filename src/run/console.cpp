#include "run/console.hpp"

#include <utility>

namespace rpgtool::commands {
namespace {

void show(Reply::Kind kind, std::string_view text, Terminal& terminal) {
    switch (kind) {
        case Reply::Kind::result: return terminal.write(text);
        case Reply::Kind::aside: return terminal.write_aside(text);
        case Reply::Kind::report: return terminal.report(text);
        case Reply::Kind::warning: return terminal.warn(text);
    }
}

}  // namespace

void Reply::show_on(Terminal& terminal) const {
    for (const Part& part : parts) show(part.kind, part.text, terminal);
}

void refuse_long_reply() {
    fail_with(ErrorCode::over_limit, "the reply is over the limit of 1 MiB; ask for less");
}

void Console::add(Reply::Kind kind, std::string_view text) {
    if (listener_ == nullptr && terminal_ != nullptr) return show(kind, text, *terminal_);
    make_room(text.size());
    const bool goes_on =
        kind == Reply::Kind::result && !reply_.parts.empty() && reply_.parts.back().kind == kind;
    if (!goes_on) reply_.parts.push_back({kind, ""});
    reply_.parts.back().text += text;
}

void Console::add_records(std::string_view lines) {
    make_room(lines.size());
    reply_.records += lines;
}

void Console::make_room(std::size_t bytes) {
    if (bytes_ + bytes > max_reply_bytes) {
        if (!is_live()) refuse_long_reply();
        pass_on();
    }
    bytes_ += bytes;
}

void Console::pass_on() {
    if (listener_ == nullptr) return;
    bytes_ = 0;
    reply_.language = language_;
    (*listener_)(std::exchange(reply_, {}));
}

std::optional<std::string> Console::ask(const std::string& question) {
    if (!is_live()) fail_with(ErrorCode::not_allowed, "a line here cannot ask for more input");
    pass_on();
    return terminal_->ask(question);
}

void Console::set_language(Language language) {
    language_ = language;
    if (terminal_ != nullptr) terminal_->set_language(language);
}

void Console::start_reply(const Listener& listener) {
    listener_ = &listener;
}

Reply Console::take_reply() {
    listener_ = nullptr;
    bytes_ = 0;
    reply_.language = language_;
    return std::exchange(reply_, {});
}

}  // namespace rpgtool::commands
