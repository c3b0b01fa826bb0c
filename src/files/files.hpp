#pragma once

#include <functional>
#include <optional>
#include <span>

#include "files/storage.hpp"
#include "messages/error.hpp"

namespace rpgtool {

inline constexpr std::size_t max_text_mebibytes = 16;

using Warn = std::function<void(const Message&)>;

/// In any letter case. `extensions` are like ".csv".
bool has_extension(const std::filesystem::path& file, std::span<const std::string_view> extensions);

/// The one way to the files of a run. It sees all that is read, so that none of that is replaced by output.
class Files {
public:
    explicit Files(
        Storage& storage, Warn warn = [](const Message&) {})
        : storage_(storage), warn_(std::move(warn)) {}

    /// For a command that runs within another, and must spare that one's files too.
    Files(const Files& outer, Storage& storage, Warn warn);

    /// Reads and decodes a file that a person saved, and protects it.
    std::string read_text(const std::filesystem::path& path, std::size_t max_mebibytes = max_text_mebibytes);
    /// The first bytes of a file that is in the way, to tell what it is. None if they cannot be read.
    std::string peek(const std::filesystem::path& path, std::size_t most_bytes);

    /// No output of this run may replace the file, whether that was opened earlier or is opened later.
    void protect(const std::filesystem::path& path);
    /// The same for a file that is there already, or for all that are in a folder.
    void protect_existing(const std::filesystem::path& path) { existing_inputs_.push_back(path); }
    /// Throws InputError if writing there would replace a protected file.
    void check_output(const std::filesystem::path& path) const;
    /// For a file that will take the place of any that is there.
    std::unique_ptr<AtomicFile> open_output(const std::filesystem::path& path);

    /// Writes a whole file unless one is there, and says whether it did.
    bool create(const std::filesystem::path& path, std::string_view bytes);
    /// Replaces a file unless its text is no longer `expected`, and says whether it did. Programs take turns.
    bool update(const std::filesystem::path& path, std::string_view expected, std::string_view bytes);
    std::unique_ptr<AppendFile> journal(const std::filesystem::path& path, AppendFile::Use use) {
        return storage_.journal(path, use);
    }
    /// Adds to the end of a file, which is made if need be.
    void append(const std::filesystem::path& path, std::string_view bytes);
    void make_folder(const std::filesystem::path& folder) { storage_.make_folder(folder); }

    /// For asking what is where.
    [[nodiscard]] Storage& storage() const { return storage_; }
    /// The file itself, or those in the folder and below it that have one of these extensions and are not
    /// hidden, in the order of their names.
    [[nodiscard]] std::vector<std::filesystem::path> files_in(
        const std::filesystem::path& path, std::span<const std::string_view> extensions) const;
    /// Whether it is in the folder or below, once links are followed.
    [[nodiscard]] bool is_within(const std::filesystem::path& path,
                                 const std::filesystem::path& folder) const;
    void warn(const Message& warning) const { warn_(warning); }
    [[nodiscard]] bool exists(const std::filesystem::path& path) const {
        return storage_.kind_of(path) != FileKind::missing;
    }

private:
    void keep_apart(const std::filesystem::path& input, const std::filesystem::path& output) const;

    Storage& storage_;
    Warn warn_;
    std::vector<std::filesystem::path> inputs_;
    std::vector<std::filesystem::path> existing_inputs_;
    std::vector<std::filesystem::path> outputs_;
};

}  // namespace rpgtool
