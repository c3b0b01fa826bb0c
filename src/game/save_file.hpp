#pragma once

#include "game/save.hpp"

namespace rpgtool {

/// The file that a game is kept in.
class SaveFile {
public:
    explicit SaveFile(Files& files) : files_(files) {}

    /// Reads a save, and goes on keeping the game there.
    SavedGame load(const std::filesystem::path& path);
    /// Keeps it in a new file from now on. Says whether it could, which it cannot if a file is there.
    bool start(const std::filesystem::path& path, const SavedGame& saved);
    /// Says whether it did, which it does not if something else has changed the file since we last did.
    bool save(const SavedGame& saved);
    /// As `start`, under the first free name in the first of these folders that will have it.
    void rescue(const SavedGame& saved, const std::vector<std::filesystem::path>& folders);

    [[nodiscard]] const std::optional<std::filesystem::path>& path() const { return path_; }

private:
    std::string text_for(const std::filesystem::path& path, const SavedGame& saved);

    Files& files_;
    SaveWriter writer_;
    std::optional<std::filesystem::path> path_;
    std::string text_;  ///< What the file holds, unless something else has changed it.
};

}  // namespace rpgtool
