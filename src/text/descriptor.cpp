#include "text/descriptor.hpp"

#include <array>
#include <cerrno>
#include <system_error>

#include <sys/stat.h>

#include "text/format.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

/// What a user can mend by naming another path. The C library would say it only in the system's language.
std::optional<std::string_view> mendable_cause(int error) {
    switch (error) {
        case ENOENT: return translated("No such file or directory");
        case ENOTDIR: return translated("Not a directory");
        case EISDIR: return translated("Is a directory");
        case EACCES: return translated("Permission denied");
        case EEXIST: return translated("File exists");
        case ENAMETOOLONG: return translated("File name too long");
        case ELOOP: return translated("Too many levels of symbolic links");
        case ENXIO: return translated("No such device or address");
        default: return std::nullopt;
    }
}

}  // namespace

bool Descriptor::is_at(const std::filesystem::path& path) const {
    struct stat opened {};
    struct stat named {};
    return fstat(number_, &opened) == 0 && stat(path.c_str(), &named) == 0 && opened.st_dev == named.st_dev &&
           opened.st_ino == named.st_ino;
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
        fail("cannot read {}: {}; check the path", name.string(), *cause);
    throw std::system_error(error, std::generic_category(), message("cannot read {}", name.string()));
}

void cannot_write(const std::filesystem::path& name, int error) {
    if (const auto cause = mendable_cause(error))
        fail("cannot write {}: {}; choose another path", name.string(), *cause);
    throw std::system_error(error, std::generic_category(), message("cannot write {}", name.string()));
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
