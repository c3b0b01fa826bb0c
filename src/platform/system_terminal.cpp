#include "platform/system_terminal.hpp"

#include <cstdio>
#include <cstdlib>
#include <utility>

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "platform/descriptor.hpp"
#include "platform/line_editor.hpp"
#include "platform/process.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

constexpr std::size_t max_line_bytes = 1 << 16;

std::optional<Screen> screen_at(int descriptor) {
    if (isatty(descriptor) == 0) return std::nullopt;
    winsize size{};
    if (ioctl(descriptor, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0) return Screen{};
    return Screen{size.ws_col, size.ws_row};
}

bool wants_colour() {
    const char* const no_colour = std::getenv("NO_COLOR");
    const char* const terminal = std::getenv("TERM");
    return (no_colour == nullptr || *no_colour == '\0') &&
           (terminal == nullptr || std::string_view(terminal) != "dumb");
}

/// A pager has stopped reading, and has the terminal.
bool reader_is_waiting() {
    constexpr int milliseconds = 300;
    pollfd output{STDOUT_FILENO, POLLOUT, 0};
    return poll(&output, 1, milliseconds) == 0;
}

/// A message that cannot be written is not worth a second error.
void tell(std::string_view text) {
    const ProgressLine::Pause pause;
    std::fwrite(text.data(), 1, text.size(), stderr);
}

/// A terminal would break a long line in the middle of a word. An indented line is laid out already.
std::string fitted(const std::string& line) {
    const std::optional<Screen> screen = screen_at(STDERR_FILENO);
    if (!screen || line.starts_with(' ') || display_width(line) < screen->columns) return line;
    return joined(wrapped(line, screen->columns - 1), "\n");
}

class TerminalInterruptGuard final : public InterruptGuard {
public:
    explicit TerminalInterruptGuard(const std::filesystem::path& history_file) {
        if (can_edit_lines()) keep_history_in(history_file);
        let_ctrl_c_only_cancel(true);
    }
    TerminalInterruptGuard(const TerminalInterruptGuard&) = delete;
    TerminalInterruptGuard& operator=(const TerminalInterruptGuard&) = delete;
    ~TerminalInterruptGuard() override { let_ctrl_c_only_cancel(false); }

    [[nodiscard]] const std::atomic<bool>& cancelled() const override { return rpgtool::cancelled(); }
};

}  // namespace

void SystemTerminal::write(std::string_view bytes) {
    static const bool on_screen = isatty(STDOUT_FILENO) != 0;
    std::optional<ProgressLine::Pause> pause;
    if (on_screen || reader_is_waiting()) pause.emplace();
    write_all(STDOUT_FILENO, bytes, phrase("standard output")(language_));
}

void SystemTerminal::write_aside(std::string_view bytes) {
    const ProgressLine::Pause pause;
    write_all(STDERR_FILENO, bytes, phrase("standard error")(language_));
}

void SystemTerminal::set_language(Language language) {
    language_ = language;
    tell_of_no_memory_in(language);
}

void SystemTerminal::report(std::string_view message) {
    std::string text;
    std::string_view lead = "rpgtool: ";
    for (std::size_t end = 0; end != std::string_view::npos; message.remove_prefix(end + 1)) {
        end = message.find('\n');
        text += fitted(std::string(lead) + printable(message.substr(0, end))) + '\n';
        lead = "";
    }
    tell(text);
}

void SystemTerminal::warn(std::string_view warning) {
    report(message("warning: {}", warning)(language_));
}

std::optional<Screen> SystemTerminal::screen() const {
    std::optional<Screen> found = screen_at(STDOUT_FILENO);
    if (found) found->colour = wants_colour();
    return found;
}

void SystemTerminal::skip_rest_of_line() {
    do {
        pending_.clear();
    } while (read_more(STDIN_FILENO, pending_, phrase("standard input")(language_)) &&
             pending_.find('\n') == std::string::npos);
    start_ = pending_.empty() ? 0 : pending_.find('\n') + 1;
}

std::optional<std::string> SystemTerminal::read_unedited_line() {
    const auto refuse_long_line = [] {
        fail_with(ErrorCode::over_limit, "a line of input is over the limit of {} bytes; shorten it",
                  grouped(max_line_bytes));
    };
    if (std::exchange(is_within_long_line_, false)) skip_rest_of_line();
    while (pending_.find('\n', start_) == std::string::npos) {
        pending_.erase(0, std::exchange(start_, 0));
        is_within_long_line_ = pending_.size() > max_line_bytes;
        if (is_within_long_line_) refuse_long_line();
        if (!read_more(STDIN_FILENO, pending_, phrase("standard input")(language_))) break;
    }
    if (start_ >= pending_.size()) return std::nullopt;

    const std::size_t end = std::min(pending_.find('\n', start_), pending_.size());
    std::string_view line = std::string_view(pending_).substr(start_, end - start_);
    start_ = end + 1;
    if (line.size() > max_line_bytes) refuse_long_line();
    consume(line, "\xEF\xBB\xBF");
    return std::string(trimmed(line));
}

std::optional<std::string> SystemTerminal::read_line(const std::string& prompt, const Completer& completer) {
    const ProgressLine::Pause pause;
    check_for_stop();
    cancelled() = false;
    const bool edits = is_interactive() && can_edit_lines();
    if (is_interactive() && !edits) tell(prompt);
    std::optional<std::string> line = edits ? read_typed_line(prompt, completer) : read_unedited_line();
    check_for_stop();
    if (cancelled().exchange(false) && !line && edits) throw Cancelled();
    return line;
}

std::optional<std::string> SystemTerminal::ask(const std::string& question) {
    // The editor draws only the last line of a question.
    const std::size_t last_line = is_interactive() ? question.rfind('\n') + 1 : question.size();
    tell(question.substr(0, last_line));
    std::optional<std::string> answer = read_line(question.substr(last_line), {});
    if (!is_interactive()) tell(printable(answer.value_or("")) + '\n');
    return answer;
}

bool SystemTerminal::input_is_ready() const {
    return !is_interactive() && pending_.find('\n', start_) != std::string::npos;
}

bool SystemTerminal::is_interactive() const {
    static const bool interactive = isatty(STDIN_FILENO) != 0;
    return interactive;
}

std::unique_ptr<InterruptGuard> SystemTerminal::guard_against_interrupts() {
    return is_interactive() ? std::make_unique<TerminalInterruptGuard>(history_file) : nullptr;
}

}  // namespace rpgtool
