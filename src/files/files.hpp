#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>

#include "files/storage.hpp"
#include "messages/error.hpp"

namespace rpgtool {

/// Why rpgtool wrote a file.
enum class FileUse { output, players_screen };

/// Remembers the files that rpgtool wrote, so as to tell them from those that a person wrote or has edited.
class Stamps {
public:
    /// `folder` gets a small file for each. With none, they are known only until the program ends.
    explicit Stamps(std::optional<std::filesystem::path> folder = std::nullopt)
        : folder_(std::move(folder)) {}

    /// Never fails: a stamp that is lost only costs a spare copy of the file later.
    void add(Storage& storage, const std::filesystem::path& path, FileUse use);
    /// None unless the file is just as rpgtool last wrote it there.
    [[nodiscard]] std::optional<FileUse> use_of(Storage& storage, const std::filesystem::path& path) const;

private:
    std::optional<std::filesystem::path> folder_;
    std::map<std::filesystem::path, std::string> of_this_run_;
};

inline constexpr std::size_t max_text_mebibytes = 16;

using Warn = std::function<void(const Message&)>;

/// In any letter case. `extensions` are like ".csv".
bool has_extension(const std::filesystem::path& file, std::span<const std::string_view> extensions);

/// The one way to the files of a command. It holds three rules: no output replaces a file that the command
/// reads, no file of the user's is destroyed, and a command that fails changes nothing.
class Files {
public:
    explicit Files(
        Storage& storage, Warn warn = [](const Message&) {},
        std::shared_ptr<Stamps> stamps = std::make_shared<Stamps>())
        : storage_(storage), warn_(std::move(warn)), stamps_(std::move(stamps)) {}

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
    /// What the file is for, if it is just as rpgtool last wrote it.
    [[nodiscard]] std::optional<FileUse> use_of(const std::filesystem::path& path) const {
        return stamps_->use_of(storage_, path);
    }

    // An output takes its place only at `commit`. What was there is kept as NAME.~1~, with a warning, unless
    // it is empty or is just as rpgtool wrote it.

    std::unique_ptr<AtomicFile> open_output(const std::filesystem::path& path);
    void finish_output(const std::filesystem::path& path, std::unique_ptr<AtomicFile> file,
                       FileUse use = FileUse::output);
    /// For an earlier output that has no successor.
    void remove_output(const std::filesystem::path& path);

    // These change the disk at once. If the command fails, the first three are taken back.

    /// Writes a whole file unless one is there, and says whether it did.
    bool create(const std::filesystem::path& path, std::string_view bytes);
    void make_folder(const std::filesystem::path& folder);
    /// Replaces a file unless its text is no longer `expected`, and says whether it did. Programs take turns.
    bool update(const std::filesystem::path& path, std::string_view expected, std::string_view bytes);
    /// Writes the bytes beside a file, as NAME.~1~ or the next such name that is free, and gives that name.
    std::filesystem::path keep_beside(const std::filesystem::path& path, std::string_view bytes);
    /// Adds to the end of a file, which is made if need be.
    void append(const std::filesystem::path& path, std::string_view bytes);

    /// How to take back a change that has just been made, should the command fail.
    void on_failure(std::function<void()> take_back) { take_backs_.push_back(std::move(take_back)); }
    /// Puts the outputs in their places, and lets all changes so far stand.
    void commit();
    /// Commits after the work, or if that throws, takes back all its changes since the last commit.
    void all_or_nothing(const std::function<void()>& work);

    /// For asking what is where.
    [[nodiscard]] Storage& storage() const { return storage_; }
    /// The file itself, or those in the folder and below it that have one of these extensions and are not
    /// hidden, in the order of their names.
    [[nodiscard]] std::vector<std::filesystem::path> files_in(
        const std::filesystem::path& path, std::span<const std::string_view> extensions) const;
    void warn(const Message& warning) const { warn_(warning); }
    [[nodiscard]] bool exists(const std::filesystem::path& path) const {
        return storage_.kind_of(path) != FileKind::missing;
    }

private:
    struct FinishedOutput {
        std::filesystem::path path;
        std::shared_ptr<AtomicFile> file;  ///< Null if the old file is only to go.
        FileUse use = FileUse::output;
    };

    void roll_back();
    void set_aside_unless_ours(const std::filesystem::path& path);
    void keep_apart(const std::filesystem::path& input, const std::filesystem::path& output) const;

    Storage& storage_;
    Warn warn_;
    std::shared_ptr<Stamps> stamps_;
    std::vector<std::filesystem::path> inputs_;
    std::vector<std::filesystem::path> existing_inputs_;
    std::vector<std::filesystem::path> outputs_;
    std::vector<FinishedOutput> finished_;
    std::vector<std::function<void()>> take_backs_;
};

}  // namespace rpgtool
