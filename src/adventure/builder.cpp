#include "adventure/builder.hpp"

#include "adventure/draft.hpp"
#include "rng/keys.hpp"

namespace rpgtool {
namespace {

namespace fs = std::filesystem;

/// The villain's sheet: the one that was named, else the .toml file beside a user's theme, else the shipped
/// theme's.
Sheet sheet_of(const Theme& theme, const std::optional<fs::path>& own_theme,
               const std::optional<fs::path>& named, Files& files) {
    const SheetNeeds needs{.language = theme.language(), .theme = &theme.library()};
    if (named) return sheet_named(files, *named, needs);
    if (own_theme) {
        const fs::path beside = fs::path(*own_theme).replace_extension(".toml");
        if (files.exists(beside)) return load_sheet(files, beside, needs);
    }
    Memory shipped = shipped_theme(theme.base(), theme.language());
    Files shipped_files(shipped);
    return load_sheet(shipped_files, formatted("{}.toml", theme.base().value_or("")), needs);
}

void number_chambers(LevelDraft& level) {
    std::vector<int>& numbers = level.level.plot.numbers;
    numbers.resize(level.level.chambers.size());
    int number = 0;
    for (const int chamber : level.paths.chambers())
        numbers[static_cast<std::size_t>(chamber - 1)] = ++number;
}

}  // namespace

AdventureBuilder::LoadedTheme::LoadedTheme(Files& files, Language language, const ThemeChoice& choice,
                                           const std::optional<fs::path>& sheet)
    : file(theme_file(files, choice.theme.value_or(""))),
      theme(files, language, choice),
      villains(sheet_of(theme, file, sheet, files)) {}

AdventureBuilder::AdventureBuilder(Files& files, Language language, ThemeChoice choice,
                                   AdventureWishes wishes)
    : files_(files), language_(language), choice_(std::move(choice)), wishes_(std::move(wishes)) {
    // Report errors in the user's files before any die is rolled.
    if (choice_.theme || choice_.tables || wishes_.sheet)
        load_theme(choice_.theme.value_or(std::string(shipped_themes.front())));
}

AdventureBuilder::LoadedTheme& AdventureBuilder::load_theme(const std::string& theme) {
    const auto [place, is_new] =
        themes_.try_emplace(theme, files_, language_, ThemeChoice{theme, choice_.tables}, wishes_.sheet);
    LoadedTheme& loaded = place->second;
    if (is_new && themes_.size() == 1) {
        for (const Message& warning : loaded.theme.warnings()) files_.warn(warning);
        for (const Message& warning : loaded.villains.warnings) files_.warn(warning);
    }
    return loaded;
}

const Sheet& AdventureBuilder::sheet_of_villagers(LoadedTheme& loaded) {
    if (loaded.villagers) return *loaded.villagers;
    if (!wishes_.sheet) return loaded.villagers.emplace(shipped_sheet({.language = language_, .ties = true}));
    return loaded.villagers.emplace(sheet_named(
        files_, *wishes_.sheet, {.language = language_, .ties = true, .theme = &loaded.theme.library()}));
}

void AdventureBuilder::write(Dungeon& dungeon, Rng& rng) {
    if (dungeon.levels.back().chambers.empty())
        fail("the last level has no chamber for the finale; dig for some, as with --chambers 6");
    std::string theme = choice_.theme.value_or("");
    if (!choice_.theme) {
        rng.select({key_of("theme")});
        const int face =
            rng.roll(static_cast<int>(shipped_themes.size()), say("the theme: {}", joined(shipped_themes)));
        theme = shipped_themes.at(static_cast<std::size_t>(face - 1));
        rng.note(say("the theme: {}", theme));
    }
    LoadedTheme& loaded = load_theme(theme);

    AdventureDraft draft(dungeon, loaded.theme, rng);
    draft.plot.theme =
        loaded.file ? loaded.file->stem().string() : std::string(loaded.theme.base().value_or(""));
    for (LevelDraft& level : draft.levels) {
        number_chambers(level);
        level.level.scenery = loaded.theme.scenery();
    }
    const Dungeon* const before = wishes_.before.get();
    if (before != nullptr) follow_on(draft, *before);
    write_premise(draft, loaded.villains, wishes_.shape, before);
    write_finale(draft);
    write_factions(draft, before);
    write_locks(draft);
    write_secrets(draft);
    write_chambers(draft);
    write_tables(draft);
    if (wishes_.town) write_town(draft, sheet_of_villagers(loaded), *wishes_.town, before);
    draft.plot.used.rows[draft.plot.theme] = draft.picker.used_rows();
    if (wishes_.give_numbers) wishes_.give_numbers(dungeon, rng);
}

void AdventureBuilder::reroll(Dungeon& dungeon, ChamberAt chamber, Rng& rng) {
    AdventureDraft draft(dungeon, load_theme(choice_.theme.value_or(dungeon.plot->theme)).theme, rng);
    mark_rows_of_chambers(draft);

    LevelDraft& level = draft.levels[static_cast<std::size_t>(chamber.level - 1)];
    const int rerolls = ++level.contents(chamber.chamber).rerolls;
    rng.select(stream_of(key_of("reroll"), chamber.level, chamber.chamber, rerolls));
    LevelPlot& plot = level.level.plot;
    std::erase_if(plot.furniture, [&](const Furniture& piece) { return piece.chamber == chamber.chamber; });
    draft.use_faction(draft.plot.factions.back());
    describe_chamber(draft, level, chamber.chamber);
    if (keeps_its_creature(level.contents(chamber.chamber))) return;

    for (Wanderer& wanderer : plot.wanderers) {
        if (wanderer.home != chamber.chamber) continue;
        const std::optional<Wanderer> newcomer = wanderer_from(draft, level, chamber.chamber);
        wanderer = newcomer ? *newcomer : minions_on_an_errand(draft, level);
    }
}

}  // namespace rpgtool
