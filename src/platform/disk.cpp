#include "platform/disk.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include "platform/append_file.hpp"
#include "platform/atomic_file.hpp"
#include "platform/descriptor.hpp"

namespace rpgtool {
namespace {

namespace fs = std::filesystem;

class DiskLock final : public FileLock {
public:
    /// Whoever held the lock may have put a new file in its place, and then it is that one that we want.
    explicit DiskLock(const fs::path& path) {
        do {
            file_ = Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC));
            if (!file_.is_open()) cannot_write(path, errno);
            while (flock(file_.number(), LOCK_EX) != 0 && errno == EINTR) {
            }
        } while (!file_.is_at(path));
    }

private:
    Descriptor file_;
};

}  // namespace

std::string Disk::read(const fs::path& path, std::size_t most) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file.is_open()) cannot_read(path, errno);
    std::string bytes;
    while (bytes.size() < most && read_more(file.number(), bytes, path)) {
    }
    bytes.resize(std::min(bytes.size(), most));
    return bytes;
}

std::unique_ptr<AtomicFile> Disk::draft(const fs::path& path) {
    return draft_on_disk(path);
}

std::unique_ptr<FileLock> Disk::lock(const fs::path& path) {
    return std::make_unique<DiskLock>(path);
}

std::unique_ptr<AppendFile> Disk::journal(const fs::path& path, AppendFile::Use use) {
    return journal_on_disk(path, use);
}

void Disk::make_folder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) cannot_write(folder, error.value());
}

FileKind Disk::kind_of(const fs::path& path) const {
    std::error_code unknown;
    if (!fs::exists(fs::symlink_status(path, unknown))) return FileKind::missing;
    if (fs::is_directory(path, unknown)) return FileKind::folder;
    return fs::is_regular_file(path, unknown) ? FileKind::regular : FileKind::other;
}

bool Disk::is_stream(const fs::path& path) const {
    std::error_code unknown;
    return descriptor_named(path) || fs::is_other(path, unknown);
}

std::vector<fs::path> Disk::list(const fs::path& folder) const {
    std::error_code error;
    std::vector<fs::path> paths(fs::directory_iterator(folder, error), {});
    if (error) cannot_read(folder, error.value());
    return paths;
}

fs::path Disk::resolved(const fs::path& path) const {
    std::error_code unknown;
    const fs::path real = fs::weakly_canonical(fs::absolute(path, unknown), unknown);
    return unknown ? path : real;
}

bool Disk::same_file(const fs::path& a, const fs::path& b) const {
    std::error_code unknown;
    return fs::equivalent(a, b, unknown) || resolved(a) == resolved(b);
}

}  // namespace rpgtool
