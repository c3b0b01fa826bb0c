#include "platform/descriptor.hpp"

#include <array>
#include <cerrno>
#include <cstring>

#include <sys/file.h>
#include <sys/stat.h>

#include "text/strings.hpp"

namespace rpgtool {
namespace {

/// What a user can mend by naming another path. The C library would say it only in the system's language.
std::optional<Phrase> mendable_cause(int error) {
    switch (error) {
        case ENOENT: return phrase("No such file or directory");
        case ENOTDIR: return phrase("Not a directory");
        case EISDIR: return phrase("Is a directory");
        case EACCES: return phrase("Permission denied");
        case EEXIST: return phrase("File exists");
        case ENAMETOOLONG: return phrase("File name too long");
        case ELOOP: return phrase("Too many levels of symbolic links");
        case ENXIO: return phrase("No such device or address");
        default: return std::nullopt;
    }
}

[[noreturn]] void throw_system_error(const Message& what, int error) {
    throw SystemError(what + ": " + std::strerror(error),
                      error == EPIPE ? ErrorCode::closed_pipe : ErrorCode::system_failure);
}

}  // namespace

std::size_t Descriptor::size() const {
    struct stat status {};
    return fstat(number_, &status) == 0 ? static_cast<std::size_t>(status.st_size) : 0;
}

bool Descriptor::is_at(const std::filesystem::path& path) const {
    struct stat opened {};
    struct stat named {};
    return fstat(number_, &opened) == 0 && stat(path.c_str(), &named) == 0 && opened.st_dev == named.st_dev &&
           opened.st_ino == named.st_ino;
}

void Descriptor::lock(Lock kind, const std::filesystem::path& name) const {
    while (flock(number_, kind == Lock::shared ? LOCK_SH : LOCK_EX) != 0) {
        const int error = errno;
        if (error != EINTR) throw_system_error(message("cannot lock {}", name), error);
    }
}

std::optional<int> descriptor_named(std::filesystem::path path) {
    std::error_code unknown;
    for (int links = 0; links < most_links; ++links) {
        const std::optional<int> number = parse_number<int>(path.filename().string());
        if (number && std::filesystem::equivalent(path.parent_path(), "/dev/fd", unknown)) return number;
        if (!std::filesystem::is_symlink(path, unknown)) break;
        path = path.parent_path() / std::filesystem::read_symlink(path, unknown);
    }
    return std::nullopt;
}

void cannot_read(const std::filesystem::path& name, int error) {
    if (const auto cause = mendable_cause(error))
        fail_with(ErrorCode::bad_path, "cannot read {}: {}; check the path", name, *cause);
    throw_system_error(message("cannot read {}", name), error);
}

void cannot_write(const std::filesystem::path& name, int error) {
    if (const auto cause = mendable_cause(error))
        fail_with(ErrorCode::bad_path, "cannot write {}: {}; choose another path", name, *cause);
    throw_system_error(message("cannot write {}", name), error);
}

bool rename_unless_taken(const std::filesystem::path& from, const std::filesystem::path& to,
                         const std::filesystem::path& name) {
    if (link(from.c_str(), to.c_str()) == 0) {
        unlink(from.c_str());
        return true;
    }
    if (errno == EEXIST || std::filesystem::exists(std::filesystem::symlink_status(to))) return false;
    // Some file systems have no links.
    if (std::rename(from.c_str(), to.c_str()) != 0) cannot_write(name, errno);
    return true;
}

bool read_more(int descriptor, std::string& bytes, const std::filesystem::path& name) {
    std::array<char, 1 << 14> chunk{};
    while (true) {
        const ssize_t size = read(descriptor, chunk.data(), chunk.size());
        if (size < 0 && errno == EINTR) continue;
        if (size < 0) cannot_read(name, errno);
        bytes.append(chunk.data(), static_cast<std::size_t>(size));
        return size > 0;
    }
}

void write_all(int descriptor, std::string_view bytes, const std::filesystem::path& name) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) cannot_write(name, errno);
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

}  // namespace rpgtool
