#include <cstdlib>

#include "platform/disk.hpp"
#include "platform/process.hpp"
#include "platform/system_terminal.hpp"
#include "session/command_line.hpp"

namespace rpgtool {
namespace {

std::string environment_variable(const char* name, const char* otherwise) {
    const char* const value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : otherwise;
}

/// By the XDG base directory specification, which has relative paths ignored.
std::optional<std::filesystem::path> state_file(std::string_view name) {
    std::filesystem::path folder = environment_variable("XDG_STATE_HOME", "");
    if (!folder.is_absolute())
        folder = std::filesystem::path(environment_variable("HOME", "")) / ".local/state";
    return folder.is_absolute() ? std::optional(folder / "rpgtool" / name) : std::nullopt;
}

void run(const std::vector<std::string>& words, SystemTerminal& terminal) {
    Disk disk;
    commands::Console console(&terminal);
    commands::Context context(console, disk, std::make_shared<Stamps>(state_file("written")));
    context.default_rules = environment_variable("RPGTOOL_RULES", "");
    context.spare_folder = environment_variable("TMPDIR", "/tmp");
    terminal.history_file = state_file("history").value_or("");
    const ProgressLine progress(terminal);
    commands::run_command_line(words, context, terminal);
    // The system takes back a large campaign far sooner than it can be freed piece by piece.
    [[gnu::used]] static const auto* const never_freed = new auto(context.campaign);
}

}  // namespace
}  // namespace rpgtool

int main(int argc, char** argv) {
    using namespace rpgtool;
    SystemTerminal terminal;
    try {
        prepare_process();
        run({argv + std::min(argc, 1), argv + argc}, terminal);
        return 0;
    } catch (const std::exception&) {
        const Message error = current_error();
        if (error.code() == ErrorCode::closed_pipe) return 0;  // The reader has all that it wants.
        terminal.report(error(terminal.language()));
        return is_bad_input(error.code()) ? exit_bad_input : exit_system_failure;
    }
}
