#include "cli/line_editor.hpp"

#include <bit>
#include <cerrno>
#include <clocale>
#include <cstdio>
#include <memory>

#include <histedit.h>
#include <unistd.h>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool::cli {
namespace {

/// How many bytes a character has that starts with this one.
std::size_t length_from(unsigned char first) {
    return first < 0xC0 ? 1 : static_cast<std::size_t>(std::countl_one(first));
}

/// The editor's own reader drops a byte that it cannot decode, which would make 21d6 of 2×1d6. Here such a
/// byte stays in the line, as a character that nothing accepts.
int read_character(EditLine* editor, wchar_t* character) {
    static std::string bytes;
    const auto is_cut_short = [] {
        const bool goes_on = bytes.size() == 1 || (static_cast<unsigned char>(bytes.back()) & 0xC0) == 0x80;
        return goes_on && bytes.size() < length_from(static_cast<unsigned char>(bytes.front()));
    };
    while (bytes.empty() || is_cut_short()) {
        char byte = 0;
        const ssize_t size = read(STDIN_FILENO, &byte, 1);
        if (size > 0) {
            bytes += byte;
        } else if (size == 0 || errno != EINTR) {
            return static_cast<int>(size);
        } else if (isatty(STDIN_FILENO) != 0) {
            // The window has changed, or the job has come back.
            std::fputs("\r\x1b[K", stderr);
            el_set(editor, EL_REFRESH);
        }
    }
    std::string_view rest = bytes;
    *character = static_cast<wchar_t>(take_character(rest));
    bytes.erase(0, bytes.size() - rest.size());
    return 1;
}

class LineEditor {
public:
    LineEditor() {
        editor_.reset(el_init("rpgtool", stdin, stderr, stderr));
        HistEvent event;
        history(history_.get(), &event, H_SETSIZE, 1000);
        history(history_.get(), &event, H_SETUNIQUE, 1);
        el_set(editor_.get(), EL_EDITOR, "emacs");
        el_set(editor_.get(), EL_SIGNAL, 1);  // So that Ctrl-C puts the terminal back.
        el_wset(editor_.get(), EL_GETCFN, read_character);
        el_set(editor_.get(), EL_HIST, history, history_.get());
        el_set(
            editor_.get(), EL_PROMPT, +[](EditLine*) { return prompt.data(); });
    }

    std::optional<std::string> read(const std::string& question) {
        prompt = question;
        int size = 0;
        const char* const typed = el_gets(editor_.get(), &size);
        if (typed == nullptr) {
            std::fputc('\n', stderr);
            return std::nullopt;
        }
        std::string line(trimmed(typed));
        HistEvent event;
        if (!line.empty()) history(history_.get(), &event, H_ENTER, line.c_str());
        return line;
    }

private:
    static inline std::string prompt;
    std::unique_ptr<History, void (*)(History*)> history_{history_init(), history_end};
    std::unique_ptr<EditLine, void (*)(EditLine*)> editor_{nullptr, el_end};
};

}  // namespace

bool can_edit_lines() {
    static const bool has_utf8 =
        std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr || std::setlocale(LC_CTYPE, "en_US.UTF-8") != nullptr;
    return has_utf8;
}

std::optional<std::string> read_typed_line(const std::string& prompt) {
    static LineEditor editor;
    return editor.read(prompt);
}

}  // namespace rpgtool::cli
