#pragma once

#include "files/storage.hpp"

namespace rpgtool {

/// The machine's own files.
class Disk final : public Storage {
public:
    std::string read(const std::filesystem::path& path, std::size_t most) override;
    std::unique_ptr<AtomicFile> start_file(const std::filesystem::path& path) override;
    std::unique_ptr<AppendFile> open_append_file(const std::filesystem::path& path,
                                                 AppendFile::Use use) override;
    void make_folder(const std::filesystem::path& folder) override;
    bool rename(const std::filesystem::path& from, const std::filesystem::path& to) override;
    void remove(const std::filesystem::path& path) override;

    std::uint64_t digest_of(const std::filesystem::path& path) override;
    [[nodiscard]] std::optional<std::uint64_t> version_of(const std::filesystem::path& path) const override;
    [[nodiscard]] bool belongs_to_the_user(const std::filesystem::path& path) const override;

    [[nodiscard]] FileKind kind_of(const std::filesystem::path& path) const override;
    [[nodiscard]] bool is_stream(const std::filesystem::path& path) const override;
    [[nodiscard]] std::vector<std::filesystem::path> list(const std::filesystem::path& folder) const override;
    [[nodiscard]] std::filesystem::path resolved(const std::filesystem::path& path) const override;
    [[nodiscard]] bool same_file(const std::filesystem::path& a,
                                 const std::filesystem::path& b) const override;
};

/// For a program that is about to die. Safe in a signal handler.
void remove_temporary_files();

}  // namespace rpgtool
