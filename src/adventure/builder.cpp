#include "adventure/builder.hpp"

#include "adventure/passes.hpp"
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

void number_chambers(LevelOutline& level) {
    std::vector<int>& numbers = level.level.plot.numbers;
    numbers.resize(level.level.chambers.size());
    int number = 0;
    for (const int chamber : level.routes.chambers())
        numbers[static_cast<std::size_t>(chamber - 1)] = ++number;
}

}  // namespace

struct AdventureBuilder::Materials {
    Materials(Files& files, Language language, const ThemeChoice& choice,
              const std::optional<fs::path>& sheet)
        : file(theme_file(files, choice.theme.value_or(""))),
          theme(files, language, choice),
          villains(sheet_of(theme, file, sheet, files)) {}

    [[nodiscard]] std::string name() const {
        return file ? file->stem().string() : std::string(theme.base().value_or(""));
    }

    std::optional<fs::path> file;
    Theme theme;
    Sheet villains;
};

AdventureBuilder::AdventureBuilder(Files& files, Language language, ThemeChoice choice,
                                   std::optional<fs::path> sheet)
    : files_(files), language_(language), choice_(std::move(choice)), sheet_(std::move(sheet)) {
    // Report errors in the user's files before any die is rolled.
    if (choice_.theme || choice_.tables || sheet_)
        materials_of(choice_.theme.value_or(std::string(shipped_themes.front())));
}

AdventureBuilder::~AdventureBuilder() = default;

const AdventureBuilder::Materials& AdventureBuilder::materials_of(const std::string& theme) {
    std::unique_ptr<Materials>& materials = materials_[theme];
    if (materials) return *materials;
    materials = std::make_unique<Materials>(files_, language_, ThemeChoice{theme, choice_.tables}, sheet_);
    if (materials_.size() == 1) {
        for (const Message& warning : materials->theme.warnings()) files_.warn(warning);
        for (const Message& warning : materials->villains.warnings) files_.warn(warning);
    }
    return *materials;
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
    const Materials& materials = materials_of(theme);

    Outline outline(dungeon, materials.theme, rng);
    outline.plot.theme = materials.name();
    for (LevelOutline& level : outline.levels) number_chambers(level);
    write_premise(outline, materials.villains);
    write_finale(outline);
    write_factions(outline);
    write_locks(outline);
    write_secrets(outline);
    write_chambers(outline);
    write_tables(outline);
}

void AdventureBuilder::reroll(Dungeon& dungeon, ChamberAt chamber, Rng& rng) {
    Outline outline(dungeon, materials_of(choice_.theme.value_or(dungeon.plot->theme)).theme, rng);
    for (const LevelOutline& level : outline.levels) {
        for (const int id : level.routes.chambers())
            set_aside(order_of(outline, level, id), level.contents(id).rows, outline.dealer);
    }

    LevelOutline& level = outline.levels[static_cast<std::size_t>(chamber.level - 1)];
    const int rerolls = ++level.contents(chamber.chamber).rerolls;
    rng.select(stream_of(key_of("reroll"), chamber.level, chamber.chamber, rerolls));
    LevelPlot& plot = level.level.plot;
    std::erase_if(plot.furniture, [&](const Furniture& piece) { return piece.chamber == chamber.chamber; });
    outline.speak_of(outline.plot.factions.back());
    describe_chamber(outline, level, chamber.chamber);

    for (Wanderer& wanderer : plot.wanderers) {
        if (wanderer.home != chamber.chamber) continue;
        const std::optional<Wanderer> newcomer = wanderer_from(outline, level, chamber.chamber);
        wanderer = newcomer ? *newcomer : minions_on_an_errand(outline, level);
    }
}

}  // namespace rpgtool
