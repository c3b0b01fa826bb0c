#pragma once

#include "adventure/plot.hpp"
#include "npc/sheet.hpp"
#include "stock/theme.hpp"

namespace rpgtool {

/// Makes adventures of dungeons that have been dug.
class AdventureBuilder {
public:
    /// With no theme in `choice`, each adventure rolls one. `sheet` replaces the theme's own. It warns
    /// through `files`.
    AdventureBuilder(Files& files, Language language, ThemeChoice choice,
                     std::optional<std::filesystem::path> sheet);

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
    };

    /// Each theme is read once, when it is first needed.
    const LoadedTheme& load_theme(const std::string& theme);

    Files& files_;
    Language language_;
    ThemeChoice choice_;
    std::optional<std::filesystem::path> sheet_;
    std::map<std::string, LoadedTheme> themes_;
};

}  // namespace rpgtool
