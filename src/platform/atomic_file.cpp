#include "platform/atomic_file.hpp"

#include <array>
#include <atomic>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "platform/descriptor.hpp"
#include "text/format.hpp"

// A regular file is written beside its place, and then moved there. Its draft is locked for as long as its
// writer lives, so one that a killed program left behind is known, and is cleared by the next writer.

namespace rpgtool {
namespace {

namespace fs = std::filesystem;

/// The unfinished files, where a signal handler can reach them.
std::array<std::atomic<const char*>, 4> unfinished;

void swap_unfinished(const char* old_name, const char* new_name) {
    for (auto& slot : unfinished) {
        const char* expected = old_name;
        if (slot.compare_exchange_strong(expected, new_name)) return;
    }
}

/// A pipe, a device, or a file that the shell opened for us, which gets each byte as it comes.
class DirectFile final : public AtomicFile {
public:
    DirectFile(int descriptor, fs::path name) : file_(descriptor), name_(std::move(name)) {
        if (!file_.is_open()) cannot_write(name_, errno);
    }

    void write(std::string_view bytes) override { write_all(file_.number(), bytes, name_); }
    bool create() override { return false; }

    void replace() override {
        if (close(file_.release()) != 0) cannot_write(name_, errno);
    }

private:
    Descriptor file_;
    fs::path name_;
};

void clear_if_abandoned(const fs::path& draft) {
    const Descriptor file(open(draft.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (file.is_open() && flock(file.number(), LOCK_EX | LOCK_NB) == 0 && file.is_at(draft))
        unlink(draft.c_str());
}

/// Where a path leads, though no file is there yet.
fs::path beyond_links(fs::path path) {
    std::error_code unknown;
    for (int links = 0; links < most_links && fs::is_symlink(path, unknown); ++links)
        path = path.parent_path() / fs::read_symlink(path, unknown);
    return path;
}

class WholeFile final : public AtomicFile {
public:
    /// `target` is where `name` leads, so that a link stays a link.
    WholeFile(fs::path name, fs::path target, std::optional<mode_t> mode)
        : name_(std::move(name)), target_(std::move(target)) {
        for (int number = 0; !file_.is_open(); ++number) {
            draft_ = target_.parent_path() / formatted(".rpgtool-{}.tmp", number);
            clear_if_abandoned(draft_);
            Descriptor made(open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
            if (!made.is_open() && errno != EEXIST) cannot_write(name_, errno);
            // Until it is locked, another program may take it for abandoned.
            flock(made.number(), LOCK_EX);
            if (made.is_at(draft_)) file_ = std::move(made);
        }
        swap_unfinished(nullptr, draft_.c_str());
        if (mode) fchmod(file_.number(), *mode);
    }

    WholeFile(const WholeFile&) = delete;
    WholeFile& operator=(const WholeFile&) = delete;

    ~WholeFile() override {
        swap_unfinished(draft_.c_str(), nullptr);
        if (file_.is_at(draft_)) unlink(draft_.c_str());
    }

    void write(std::string_view bytes) override { write_all(file_.number(), bytes, name_); }

    void replace() override {
        // The new bytes must be on the disk before they take the place of good ones.
        if (fsync(file_.number()) != 0 && errno != EINVAL) cannot_write(name_, errno);
        move_into_place();
    }

    bool create() override {
        // A network's file system may tell of a full disk only when the file is closed.
        if (close(dup(file_.number())) != 0) cannot_write(name_, errno);
        if (link(draft_.c_str(), target_.c_str()) == 0) return true;
        if (errno == EEXIST || fs::exists(fs::symlink_status(target_))) return false;
        move_into_place();  // Some file systems have no links.
        return true;
    }

private:
    void move_into_place() {
        swap_unfinished(draft_.c_str(), nullptr);  // Its name will be free for others.
        if (rename(draft_.c_str(), target_.c_str()) != 0) cannot_write(name_, errno);
    }

    fs::path name_;
    fs::path target_;
    fs::path draft_;
    Descriptor file_;
};

}  // namespace

std::unique_ptr<AtomicFile> draft_on_disk(const fs::path& path) {
    if (const std::optional<int> number = descriptor_named(path))
        return std::make_unique<DirectFile>(dup(*number), path);

    struct stat existing {};
    if (stat(path.c_str(), &existing) != 0) {
        if (errno == ELOOP) cannot_write(path, errno);
        return std::make_unique<WholeFile>(path, beyond_links(path), std::nullopt);
    }
    if (!S_ISREG(existing.st_mode))
        return std::make_unique<DirectFile>(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC), path);
    if (access(path.c_str(), W_OK) != 0) cannot_write(path, errno);
    return std::make_unique<WholeFile>(path, fs::canonical(path), existing.st_mode & 0777);
}

void remove_unfinished_drafts() {
    for (const auto& slot : unfinished) {
        if (const char* const name = slot.load()) unlink(name);
    }
}

}  // namespace rpgtool
