#include "cli/files.hpp"

#include <csignal>

#include "cli/progress.hpp"
#include "cli/terminal.hpp"
#include "text/disk.hpp"
#include "text/disk_draft.hpp"
#include "text/format.hpp"

namespace rpgtool::cli {
namespace {

namespace fs = std::filesystem;

void stop_cleanly(int signal) {
    remove_unfinished_drafts();
    Progress::erase();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

}  // namespace

void handle_signals() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(signal, stop_cleanly) == SIG_IGN) std::signal(signal, SIG_IGN);  // As under nohup.
    }
}

Files& files() {
    static Disk disk;
    static Files all(disk, warn);
    return all;
}

bool create_file(const fs::path& path, const std::function<void(Buffer&)>& write) {
    std::string text;
    Buffer out([&](std::string_view bytes) { text += bytes; });
    write(out);
    out.flush();
    return files().create(path, text);
}

void export_shipped(Memory shipped, const fs::path& folder) {
    for (const fs::path& name : shipped.list("")) {
        if (files().exists(folder / name))
            fail("{} exists, and nothing was written; choose another folder", (folder / name).string());
    }
    files().make_folder(folder);
    for (const fs::path& name : shipped.list("")) {
        if (files().create(folder / name, shipped.read(name, std::string::npos)))
            report("wrote " + (folder / name).string());
    }
}

}  // namespace rpgtool::cli
