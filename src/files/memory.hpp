#pragma once

#include <map>
#include <set>
#include <span>

#include "files/storage.hpp"
#include "messages/error.hpp"
#include "rpgtool/text/words.hpp"

namespace rpgtool {

/// Files in memory: the built-in ones, and those of tests. Relative paths start from the root.
class Memory : public Storage {
public:
    /// Makes its folders too.
    void put(const std::filesystem::path& path, std::string_view bytes);

    std::string read(const std::filesystem::path& path, std::size_t most) override;
    std::unique_ptr<AtomicFile> start_file(const std::filesystem::path& path) override;
    std::unique_ptr<AppendFile> open_append_file(const std::filesystem::path& path,
                                                 AppendFile::Use use) override;
    void make_folder(const std::filesystem::path& folder) override;
    bool rename(const std::filesystem::path& from, const std::filesystem::path& to) override;
    void remove(const std::filesystem::path& path) override;

    std::uint64_t digest_of(const std::filesystem::path& path) override {
        return version_of(path).value_or(0);
    }
    [[nodiscard]] std::optional<std::uint64_t> version_of(const std::filesystem::path& path) const override;
    [[nodiscard]] bool belongs_to_the_user(const std::filesystem::path& /*path*/) const override {
        return true;
    }

    [[nodiscard]] FileKind kind_of(const std::filesystem::path& path) const override;
    [[nodiscard]] bool is_stream(const std::filesystem::path& /*path*/) const override { return false; }
    [[nodiscard]] std::vector<std::filesystem::path> list(const std::filesystem::path& folder) const override;
    [[nodiscard]] std::filesystem::path resolved(const std::filesystem::path& path) const override;
    [[nodiscard]] bool same_file(const std::filesystem::path& a,
                                 const std::filesystem::path& b) const override;

private:
    std::map<std::filesystem::path, std::string> files_;
    std::set<std::filesystem::path> folders_{"/"};
};

/// Storage that has no file, and takes none. It is all that a stranger's line can reach.
class NoFiles : public Memory {
public:
    std::string read(const std::filesystem::path& /*path*/, std::size_t /*most*/) override { refuse(); }
    std::unique_ptr<AtomicFile> start_file(const std::filesystem::path& /*path*/) override { refuse(); }
    std::unique_ptr<AppendFile> open_append_file(const std::filesystem::path& /*path*/,
                                                 AppendFile::Use /*use*/) override {
        fail_with(ErrorCode::not_allowed,
                  "this prompt may not change the campaign; type the line at 'rpgtool play', or let a "
                  "program change it through 'play --json --gm'");
    }
    void make_folder(const std::filesystem::path& /*folder*/) override { refuse(); }

    [[nodiscard]] FileKind kind_of(const std::filesystem::path& /*path*/) const override {
        return FileKind::missing;
    }
    [[nodiscard]] std::filesystem::path resolved(const std::filesystem::path& /*path*/) const override {
        refuse();
    }

private:
    [[noreturn]] static void refuse() {
        fail_with(ErrorCode::not_allowed,
                  "this prompt may not use files; type the line in a shell, or at 'rpgtool play'");
    }
};

/// The same, but for adding to one real file. It is all that a trusted bot's line can reach.
class OneAppendFile final : public NoFiles {
public:
    OneAppendFile(Storage& real, std::filesystem::path path) : real_(real), path_(std::move(path)) {}

    std::unique_ptr<AppendFile> open_append_file(const std::filesystem::path& path,
                                                 AppendFile::Use use) override {
        return path == path_ ? real_.open_append_file(path, use) : NoFiles::open_append_file(path, use);
    }
    /// For when the command that made it fails.
    void remove(const std::filesystem::path& path) override {
        if (path == path_) real_.remove(path);
    }

private:
    Storage& real_;
    std::filesystem::path path_;
};

struct ShippedFile {
    std::string_view path;  ///< Below src/, such as "npc/data/en/sheet.toml".
    std::string_view text;
};

/// The data files that are compiled into the library.
std::span<const ShippedFile> shipped_files();
/// The text of one of them.
std::string_view shipped_file(std::string_view path);
/// The same, with each @name@ in it replaced by the value of that name.
std::string filled_template(std::string_view path, const std::map<std::string_view, std::string>& values);

/// Those of one part of the library, such as "npc", whose bare names have this start. A language with none
/// gets English's.
Memory shipped_data(std::string_view part, Language language, std::string_view start = "");

}  // namespace rpgtool
