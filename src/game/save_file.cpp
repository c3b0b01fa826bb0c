#include "game/save_file.hpp"

#include <numeric>

namespace rpgtool {

namespace fs = std::filesystem;

namespace {

/// A theme with no folder in it is a built-in one.
bool is_a_path(const std::optional<std::string>& name) {
    return name && fs::path(*name).has_parent_path();
}

/// Where a file that a save names is now, though the save or its whole folder has been moved.
fs::path found(const Files& files, const fs::path& stored, const fs::path& folder,
               const std::optional<std::string>& old_folder) {
    std::vector<fs::path> places{folder / stored, old_folder.value_or(folder.string()) / stored};
    // Formats 1 and 2 have absolute paths, of which the last parts may still be right.
    for (auto first = stored.begin(); stored.is_absolute() && ++first != stored.end();)
        places.push_back(std::accumulate(first, stored.end(), folder, std::divides<>()));
    for (fs::path& place : places) place = place.lexically_normal();
    const auto there =
        std::ranges::find_if(places, [&](const fs::path& place) { return files.exists(place); });
    return there != places.end() ? *there : places.front();
}

}  // namespace

SavedGame SaveFile::load(const fs::path& path) {
    text_ = files_.read_text(path, max_save_mebibytes);
    path_ = path;
    SavedGame saved = parse_save(text_, path.string());
    GameSetup& setup = saved.setup;
    const fs::path folder = files_.storage().resolved(path).parent_path();
    if (setup.tables) setup.tables = found(files_, *setup.tables, folder, setup.folder).string();
    if (is_a_path(setup.theme))
        setup.theme = found(files_, setup.theme.value_or(""), folder, setup.folder).string();
    return saved;
}

std::string SaveFile::text_for(const fs::path& path, const SavedGame& saved) {
    GameSetup setup = saved.setup;
    setup.folder.reset();
    for (std::optional<std::string>* const name : {&setup.tables, &setup.theme}) {
        if (!is_a_path(*name)) continue;
        const fs::path folder = files_.storage().resolved(path).parent_path();
        const fs::path relative = fs::path(name->value_or("")).lexically_relative(folder);
        *name = (relative.has_parent_path() ? relative : "." / relative).generic_string();
        setup.folder = folder.string();
    }
    return writer_.text(setup, saved.game);
}

bool SaveFile::start(const fs::path& path, const SavedGame& saved) {
    std::string text = text_for(path, saved);
    files_.protect(path);
    if (!files_.create(path, text)) return false;
    path_ = path;
    text_ = std::move(text);
    return true;
}

bool SaveFile::save(const SavedGame& saved) {
    if (!path_) return true;
    std::string text = text_for(*path_, saved);
    if (!files_.update(*path_, text_, text)) return false;
    text_ = std::move(text);
    return true;
}

void SaveFile::rescue(const SavedGame& saved, const std::vector<fs::path>& folders) {
    for (const fs::path& folder : folders) {
        try {
            for (int number = 1;; ++number) {
                const fs::path path = folder / formatted("dungeon-{}.json", number);
                if (!files_.exists(path) && start(path, saved)) return;
            }
        } catch (const std::runtime_error&) {
            if (&folder == &folders.back()) throw;
        }
    }
}

}  // namespace rpgtool
