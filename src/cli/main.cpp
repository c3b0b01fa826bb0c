#include <cstdlib>
#include <system_error>

#include "cli/process.hpp"
#include "cli/progress_line.hpp"
#include "cli/terminal.hpp"
#include "commands/run.hpp"
#include "text/disk.hpp"

namespace rpgtool::cli {
namespace {

std::string environment_variable(const char* name, const char* otherwise) {
    const char* const value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : otherwise;
}

/// By the XDG base directory specification, which has relative paths ignored.
std::filesystem::path history_file() {
    std::filesystem::path folder = environment_variable("XDG_STATE_HOME", "");
    if (!folder.is_absolute())
        folder = std::filesystem::path(environment_variable("HOME", "")) / ".local/state";
    return folder.is_absolute() ? folder / "rpgtool/history" : "";
}

void run(const std::vector<std::string>& words, Terminal& terminal) {
    Disk disk;
    commands::Context context(terminal, disk);
    context.default_rules = environment_variable("RPGTOOL_RULES", "");
    context.spare_folder = environment_variable("TMPDIR", "/tmp");
    terminal.history_file = history_file();
    const ProgressLine progress(terminal.progress);
    commands::run_command_line(words, context);
}

}  // namespace
}  // namespace rpgtool::cli

int main(int argc, char** argv) {
    using namespace rpgtool;
    cli::Terminal terminal;
    try {
        cli::prepare_process();
        cli::run({argv + std::min(argc, 1), argv + argc}, terminal);
        return 0;
    } catch (const InputError& error) {
        terminal.report(error.what());
        return cli::exit_bad_input;
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::broken_pipe) return 0;  // The reader has all that it wants.
        terminal.report(error.what());
    } catch (const std::bad_alloc&) {
        terminal.report(translated(commands::out_of_memory));
    } catch (const std::exception& error) {
        terminal.report(error.what());
    }
    return cli::exit_system_failure;
}
