#include "game/keeper.hpp"

namespace rpgtool {

namespace fs = std::filesystem;

SavedGame Keeper::load(const fs::path& path) {
    text_ = files_.read_text(path, max_save_mebibytes);
    path_ = path;
    return parse_save(text_, path.string());
}

bool Keeper::start(const fs::path& path, const SavedGame& saved) {
    std::string text = writer_.text(saved.setup, saved.game);
    files_.protect(path);
    if (!files_.create(path, text)) return false;
    path_ = path;
    text_ = std::move(text);
    return true;
}

bool Keeper::save(const SavedGame& saved) {
    if (!path_) return true;
    std::string text = writer_.text(saved.setup, saved.game);
    if (!files_.update(*path_, text_, text)) return false;
    text_ = std::move(text);
    return true;
}

void Keeper::rescue(const SavedGame& saved, const std::vector<fs::path>& folders) {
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
