#include "cli/output.hpp"

#include <poll.h>
#include <unistd.h>

#include "cli/progress.hpp"
#include "cli/terminal.hpp"
#include "game/save.hpp"

namespace rpgtool::cli {
namespace {

/// A pager has stopped reading, and has the terminal.
bool reader_is_waiting() {
    pollfd output{STDOUT_FILENO, POLLOUT, 0};
    return poll(&output, 1, 300) == 0;
}

}  // namespace

Output::Output(const Destination& destination)
    : buffer_([this](std::string_view bytes) { write(bytes); }),
      page_(buffer_, destination.format, destination.language) {
    if (destination.path) {
        if (is_save(files(), *destination.path)) {
            fail(
                "{} is a saved dungeon, which -o never replaces; choose another name, or go on with it by "
                "--load",
                destination.path->string());
        }
        file_ = files().open_output(*destination.path);
    } else if (const std::optional<ScreenSize> screen = screen_size()) {
        if (destination.format == Format::png) {
            fail("a PNG would garble the terminal; write it to a file with -o map.png");
        }
        page_.on_screen = true;
        page_.colour = wants_colour();
        page_.width = screen->columns;
        page_.height = screen->rows;
    }
}

Output::~Output() {
    try {
        if (!file_) buffer_.flush();
    } catch (const std::exception&) {
        // The error that is already on its way says more.
    }
}

void Output::write(std::string_view bytes) {
    if (file_ && echoes_) write_all(STDERR_FILENO, bytes, "standard error");
    if (file_) return file_->write(bytes);
    std::optional<Progress::Pause> pause;
    if (page_.on_screen || reader_is_waiting()) pause.emplace();
    write_all(STDOUT_FILENO, bytes, "standard output");
}

void Output::finish() {
    buffer_.flush();
    if (file_) file_->replace();
}

}  // namespace rpgtool::cli
