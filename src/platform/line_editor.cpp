#include "platform/line_editor.hpp"

#include <bit>
#include <cerrno>
#include <clocale>
#include <cstdio>
#include <span>

#include <fcntl.h>
#include <histedit.h>
#include <unistd.h>

#include "platform/descriptor.hpp"
#include "platform/process.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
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
        if (cancelled()) return 0;
        char byte = 0;
        const ssize_t size = read(STDIN_FILENO, &byte, 1);
        if (size > 0) {
            bytes += byte;
        } else if (size == 0 || errno != EINTR) {
            return static_cast<int>(size);
        } else if (!cancelled() && isatty(STDIN_FILENO) != 0) {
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

std::string_view common_start(const std::vector<std::string>& words) {
    // They are in order, so the first and the last differ soonest.
    std::string_view common = words.front();
    common = {common.begin(), std::ranges::mismatch(common, words.back()).in1};
    while (!is_utf8(common)) common.remove_suffix(1);
    return common;
}

int characters_in(std::string_view text) {
    int count = 0;
    for (; !text.empty(); ++count) take_character(text);
    return count;
}

/// Puts in as much as is sure, or else lists the choices.
unsigned char complete(EditLine* editor, const Completer& completer) {
    const LineInfo* const line = el_line(editor);
    const std::string typed(line->buffer, line->cursor);
    const auto [replaced, words] = completer ? completer(typed) : Completions{};
    if (words.empty()) return CC_ERROR;

    std::string sure = printable(common_start(words));
    if (words.size() == 1 && !sure.ends_with('.') && typed.find('.') == std::string::npos) sure += ' ';
    if (words.size() == 1 || sure.size() > replaced) {
        el_deletestr(editor, characters_in(std::string_view(typed).substr(typed.size() - replaced)));
        el_insertstr(editor, sure.c_str());
        return CC_REFRESH;
    }
    constexpr std::size_t most_listed = 60;
    std::vector<std::string> some;
    for (const std::string& word : std::span(words).first(std::min(words.size(), most_listed)))
        some.push_back(printable(word));
    if (words.size() > most_listed) some.emplace_back("…");
    int columns = 80;
    el_get(editor, EL_GETTC, "co", &columns, nullptr);
    const std::string list =
        joined(flowed(some, "  ", static_cast<std::size_t>(std::max(columns, 20)) - 1), "\n");
    std::fprintf(stderr, "\n%s\n", list.c_str());
    return CC_REDISPLAY;
}

class LineEditor {
public:
    LineEditor() {
        editor_.reset(el_init("rpgtool", stdin, stderr, stderr));
        el_set(editor_.get(), EL_EDITOR, "emacs");
        el_set(editor_.get(), EL_SIGNAL, 1);  // So that Ctrl-C puts the terminal back.
        el_wset(editor_.get(), EL_GETCFN, read_character);
        el_set(editor_.get(), EL_HIST, history, history_.get());
        el_set(
            editor_.get(), EL_PROMPT, +[](EditLine*) { return prompt.data(); });
        // The narrow form of this call leaks its two names.
        el_wset(
            editor_.get(), EL_ADDFN, L"complete", L"Complete a word",
            +[](EditLine* editor, int) { return complete(editor, *completer); });
        el_set(editor_.get(), EL_BIND, "^I", "complete", nullptr);
    }

    static LineEditor& the_one() {
        static LineEditor editor;
        return editor;
    }

    void keep_history_in(const std::filesystem::path& file) {
        std::error_code ignored;
        std::filesystem::create_directories(file.parent_path(), ignored);
        history_file_ = file;
        HistEvent event;
        history(history_.get(), &event, H_LOAD, file.c_str());
    }

    std::optional<std::string> read(const std::string& question, const Completer& completing) {
        prompt = question;
        completer = &completing;
        int size = 0;
        const char* const typed = el_gets(editor_.get(), &size);
        if (typed == nullptr || cancelled()) {
            std::fputc('\n', stderr);
            return std::nullopt;
        }
        std::string line(trimmed(typed));
        if (!line.empty() && completing) remember(line);
        return line;
    }

private:
    using HistoryList = std::unique_ptr<History, void (*)(History*)>;

    static HistoryList new_history() {
        HistoryList list(history_init(), history_end);
        HistEvent event;
        history(list.get(), &event, H_SETSIZE, 1000);
        history(list.get(), &event, H_SETUNIQUE, 1);
        return list;
    }

    /// Another prompt may be adding to the same file, so the line goes on the end of what is there now.
    void remember(const std::string& line) {
        HistEvent event;
        history(history_.get(), &event, H_ENTER, line.c_str());
        if (history_file_.empty()) return;
        const Descriptor file(open(history_file_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
        try {
            file.lock(Descriptor::Lock::exclusive, history_file_);
        } catch (const SystemError&) {
            return;  // The line is still there to recall tonight.
        }
        const HistoryList stored = new_history();
        history(stored.get(), &event, H_LOAD, history_file_.c_str());
        history(stored.get(), &event, H_ENTER, line.c_str());
        history(stored.get(), &event, H_SAVE, history_file_.c_str());
    }

    static inline std::string prompt;
    static inline const Completer* completer = nullptr;
    std::filesystem::path history_file_;
    HistoryList history_ = new_history();
    std::unique_ptr<EditLine, void (*)(EditLine*)> editor_{nullptr, el_end};
};

}  // namespace

bool can_edit_lines() {
    static const bool has_utf8 =
        std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr || std::setlocale(LC_CTYPE, "en_US.UTF-8") != nullptr;
    return has_utf8;
}

std::optional<std::string> read_typed_line(const std::string& prompt, const Completer& completer) {
    return LineEditor::the_one().read(prompt, completer);
}

void keep_history_in(const std::filesystem::path& file) {
    if (!file.empty()) LineEditor::the_one().keep_history_in(file);
}

}  // namespace rpgtool
