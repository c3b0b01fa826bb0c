#include <atomic>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "platform/descriptor.hpp"
#include "platform/disk.hpp"
#include "text/format.hpp"

// A regular file is written under a temporary name beside its place, and then moved there. The temporary file
// is locked while its writer lives, so the next writer can tell one that a killed program left behind, and
// clear it.

namespace rpgtool {
namespace {

namespace fs = std::filesystem;

/// While one lives, its name is in a list that a signal handler can walk.
class TemporaryName {
public:
    explicit TemporaryName(fs::path path) : path_(std::move(path)), older_(newest.load()) { newest = this; }
    TemporaryName(const TemporaryName&) = delete;
    TemporaryName& operator=(const TemporaryName&) = delete;

    ~TemporaryName() {
        std::atomic<TemporaryName*>* link = &newest;
        while (link->load() != this) link = &link->load()->older_;
        *link = older_.load();
    }

    static int count() {
        int names = 0;
        for (const TemporaryName* name = newest; name != nullptr; name = name->older_) ++names;
        return names;
    }

    static void unlink_all() {
        for (const TemporaryName* name = newest; name != nullptr; name = name->older_)
            unlink(name->path_.c_str());
    }

private:
    static inline std::atomic<TemporaryName*> newest = nullptr;

    fs::path path_;
    std::atomic<TemporaryName*> older_;
};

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

void clear_if_abandoned(const fs::path& temporary) {
    const Descriptor file(open(temporary.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (file.is_open() && flock(file.number(), LOCK_EX | LOCK_NB) == 0 && file.is_at(temporary))
        unlink(temporary.c_str());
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
        for (int number = TemporaryName::count(); !file_.is_open(); ++number) {
            temporary_ = target_.parent_path() / formatted(".rpgtool-{}.tmp", number);
            clear_if_abandoned(temporary_);
            Descriptor made(open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
            if (!made.is_open() && errno != EEXIST) cannot_write(name_, errno);
            if (!made.is_open()) continue;
            // Where this fails, so does the lock that would clear the file, and a game can still be rescued.
            flock(made.number(), LOCK_EX);
            // Until it was locked, another program could take it for abandoned.
            if (made.is_at(temporary_)) file_ = std::move(made);
        }
        listed_.emplace(temporary_);
        if (mode) fchmod(file_.number(), *mode);
    }

    WholeFile(const WholeFile&) = delete;
    WholeFile& operator=(const WholeFile&) = delete;

    ~WholeFile() override {
        listed_.reset();
        if (file_.is_at(temporary_)) unlink(temporary_.c_str());
    }

    void write(std::string_view bytes) override { write_all(file_.number(), bytes, name_); }

    void sync() override {
        if (fsync(file_.number()) != 0 && errno != EINVAL) cannot_write(name_, errno);
    }

    void replace() override {
        sync();  // The new bytes must be on the disk before they take the place of good ones.
        listed_.reset();
        if (rename(temporary_.c_str(), target_.c_str()) != 0) cannot_write(name_, errno);
    }

    bool create() override {
        // A network's file system may tell of a full disk only when the file is closed.
        if (close(dup(file_.number())) != 0) cannot_write(name_, errno);
        listed_.reset();
        return rename_unless_taken(temporary_, target_, name_);
    }

private:
    fs::path name_;
    fs::path target_;
    fs::path temporary_;
    Descriptor file_;
    std::optional<TemporaryName> listed_;
};

}  // namespace

std::unique_ptr<AtomicFile> Disk::start_file(const fs::path& path) {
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

void remove_temporary_files() {
    TemporaryName::unlink_all();
}

}  // namespace rpgtool
