#include "platform/disk.hpp"

#include <chrono>

#include <fcntl.h>
#include <sys/stat.h>

#include "platform/descriptor.hpp"

namespace rpgtool {
namespace fs = std::filesystem;

std::string Disk::read(const fs::path& path, std::size_t most) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file.is_open()) cannot_read(path, errno);
    std::string bytes;
    bytes.reserve(std::min(file.size(), most));
    while (bytes.size() < most && read_more(file.number(), bytes, path)) {
    }
    bytes.resize(std::min(bytes.size(), most));
    return bytes;
}

void Disk::make_folder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) cannot_write(folder, error.value());
}

bool Disk::rename(const fs::path& from, const fs::path& to) {
    return rename_unless_taken(from, to, to);
}

void Disk::remove(const fs::path& path) {
    std::error_code error;
    fs::remove(path, error);
    if (error) cannot_write(path, error.value());
}

std::uint64_t Disk::digest_of(const fs::path& path) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file.is_open()) cannot_read(path, errno);
    std::uint64_t digest = 0;
    for (std::string part; read_more(file.number(), part, path); part.clear())
        digest = digest * 31 + std::hash<std::string>()(part);
    return digest;
}

std::optional<std::uint64_t> Disk::version_of(const fs::path& path) const {
    std::error_code error;
    const fs::file_time_type written = fs::last_write_time(path, error);
    struct stat status {};
    if (error || stat(path.c_str(), &status) != 0) return 0;
    // A file's time moves in ticks, so a second change just after the first may leave it as it is.
    constexpr std::chrono::milliseconds longest_tick(20);
    if (std::chrono::abs(fs::file_time_type::clock::now() - written) < longest_tick) return std::nullopt;
    return std::hash<std::string>()(formatted("{} {} {} {}",
                                              static_cast<std::int64_t>(written.time_since_epoch().count()),
                                              status.st_ctime, status.st_size, status.st_ino));
}

bool Disk::belongs_to_the_user(const fs::path& path) const {
    struct stat status {};
    return stat(path.c_str(), &status) == 0 && status.st_uid == geteuid();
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
