#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Where files are kept: on the disk, or in memory. Everything else goes through Files, which has the rules.

namespace rpgtool {

/// A file that is being written. It appears whole or not at all, unless it is a pipe or a device.
class AtomicFile {
public:
    virtual ~AtomicFile() = default;

    virtual void write(std::string_view bytes) = 0;
    /// Waits until the bytes are on the disk, so that a full one shows now and not in `replace`.
    virtual void sync() {}
    /// Puts the file in place of any that is there.
    virtual void replace() = 0;
    /// Puts the file in place unless one is there, and says whether it did.
    virtual bool create() = 0;
};

/// A file that grows at its end. While this lives, no other program writes to it.
class AppendFile {
public:
    enum class Use { read, write };

    virtual ~AppendFile() = default;

    [[nodiscard]] virtual std::size_t size() const = 0;
    [[nodiscard]] virtual std::string read_from(std::size_t offset) const = 0;
    /// Puts the bytes in place of all from `offset` on, and returns once they would outlast a crash. If that
    /// fails, the file ends at `offset`.
    virtual void write_from(std::size_t offset, std::string_view bytes) = 0;
};

enum class FileKind { missing, regular, folder, other };

/// A wrong path throws InputError, and a failing system SystemError.
class Storage {
public:
    virtual ~Storage() = default;

    /// The file's bytes, or the first `most` of them.
    virtual std::string read(const std::filesystem::path& path, std::size_t most) = 0;
    virtual std::unique_ptr<AtomicFile> start_file(const std::filesystem::path& path) = 0;
    /// A missing file reads as empty, and is made if it is written.
    virtual std::unique_ptr<AppendFile> open_append_file(const std::filesystem::path& path,
                                                         AppendFile::Use use) = 0;
    virtual void make_folder(const std::filesystem::path& folder) = 0;
    /// Gives a file another name unless that is taken, and says whether it did.
    virtual bool rename(const std::filesystem::path& from, const std::filesystem::path& to) = 0;
    /// A file, or an empty folder.
    virtual void remove(const std::filesystem::path& path) = 0;

    /// A hash of the file's bytes.
    virtual std::uint64_t digest_of(const std::filesystem::path& path) = 0;
    /// A number that is quick to get, and changes when the file does. None if it has changed too lately to be
    /// sure.
    [[nodiscard]] virtual std::optional<std::uint64_t> version_of(
        const std::filesystem::path& path) const = 0;
    [[nodiscard]] virtual bool belongs_to_the_user(const std::filesystem::path& path) const = 0;

    [[nodiscard]] virtual FileKind kind_of(const std::filesystem::path& path) const = 0;
    /// Whether writing there adds to a pipe, a device or an open file, and so replaces nothing.
    [[nodiscard]] virtual bool is_stream(const std::filesystem::path& path) const = 0;
    [[nodiscard]] virtual std::vector<std::filesystem::path> list(
        const std::filesystem::path& folder) const = 0;
    /// The absolute path, with no link in it. The file need not be there.
    [[nodiscard]] virtual std::filesystem::path resolved(const std::filesystem::path& path) const = 0;
    [[nodiscard]] virtual bool same_file(const std::filesystem::path& a,
                                         const std::filesystem::path& b) const = 0;

    /// Whether it is in the folder or below, once links are followed.
    [[nodiscard]] bool is_within(const std::filesystem::path& path,
                                 const std::filesystem::path& folder) const {
        const std::filesystem::path inside = resolved(path).lexically_relative(resolved(folder / "."));
        return !inside.empty() && *inside.begin() != "..";
    }
};

}  // namespace rpgtool
