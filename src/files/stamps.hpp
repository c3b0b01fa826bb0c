#pragma once

#include <map>

#include "files/storage.hpp"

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

}  // namespace rpgtool
