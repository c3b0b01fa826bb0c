#pragma once

#include "adventure/plot.hpp"
#include "npc/sheet.hpp"
#include "stock/theme.hpp"

namespace rpgtool {

/// What the user has asked of a new adventure, besides its theme.
struct AdventureWishes {
    std::optional<std::filesystem::path> sheet = {};  ///< For the villain and the town's people.
    std::optional<StoryShape> shape = {};
    std::optional<std::vector<CastMember>> town =
        {};                                      ///< The campaign's people for it. With none, all are new.
    std::shared_ptr<const Dungeon> before = {};  ///< The adventure that it is a sequel to.
    std::function<void(Dungeon&, Rng&)> give_numbers =
        {};  ///< The last step, if there is a party to fit it to.
};

/// Makes adventures of dungeons that have been dug.
class AdventureBuilder {
public:
    /// With no theme in `choice`, each adventure rolls one. It warns through `files`.
    AdventureBuilder(Files& files, Language language, ThemeChoice choice, AdventureWishes wishes);

    /// Gives bare levels their key and their plot. Throws InputError if there is no chamber for the finale.
    void write(Dungeon& dungeon, Rng& rng);
    /// Rolls new text and furniture for one chamber. Its kind and its role in the plot stay, since other
    /// chambers refer to them.
    void reroll(Dungeon& dungeon, ChamberAt chamber, Rng& rng);

private:
    struct LoadedTheme {
        LoadedTheme(Files& files, Language language, const ThemeChoice& choice,
                    const std::optional<std::filesystem::path>& sheet);

        std::optional<std::filesystem::path> file;
        Theme theme;
        Sheet villains;
        std::optional<Sheet> villagers = {};  ///< Read when a town first needs it.
    };

    /// Each theme is read once, when it is first needed.
    LoadedTheme& load_theme(const std::string& theme);
    const Sheet& sheet_of_villagers(LoadedTheme& loaded);

    Files& files_;
    Language language_;
    ThemeChoice choice_;
    AdventureWishes wishes_;
    std::map<std::string, LoadedTheme> themes_;
};

}  // namespace rpgtool
