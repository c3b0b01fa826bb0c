#pragma once

#include "files/memory.hpp"
#include "messages/language.hpp"
#include "stock/key.hpp"
#include "stock/shape.hpp"
#include "table/library.hpp"
#include "table/table.hpp"

// The tables that fill a dungeon: shipped ones, with the user's laid over them.

namespace rpgtool {

/// The tables of a theme; docs/themes.md says what each holds.
enum class TableKind {
    titles,
    places,
    impressions,
    creatures,
    traps,
    oddities,
    treasure,
    // These are for a plot.
    origins,
    ruins,
    plots,
    factions,
    hooks,
    finales,
    views_of_rivals,
    views_of_the_villain,
    camps,
    patrols,
    guards,
    errands,
    strays,
    keys,
    secret_doors,
    signs,
    pointers,
    rumours,
    depths,
    beasts,
    clocks,
    cues,
    dead_ends,
    towns,
    inns,
    shops,
    patrons,
    losses,
    traitors,
    roads,
    sequels,
    returns
};

struct TableKindRow {
    TableKind id;
    std::string_view name;
    std::string_view needed_columns = {};  ///< Besides its text, with spaces between.
    std::string_view other_columns = {};
    std::string_view value = {};  ///< The variable through which later entries read the picked row.
};

inline std::span<const TableKindRow> rows_for(TableKind) {
    static constexpr auto rows = std::to_array<TableKindRow>({
        {TableKind::titles, "Titles"},
        {TableKind::places, "Places", "", "Look Cue"},
        {TableKind::impressions, "Impressions"},
        {TableKind::creatures, "Creatures", "", "Wanders Foes Seen Cue"},
        {TableKind::traps, "Traps"},
        {TableKind::oddities, "Oddities"},
        {TableKind::treasure, "Treasure", "", "Taken"},
        {TableKind::origins, "Origins", "", "Maker Emblem", "origin"},
        {TableKind::ruins, "Ruins", "", "", "ruin"},
        {TableKind::plots, "Plots", "", "Goal Minions Minion Cue", "plot"},
        {TableKind::factions, "Factions", "Name", "Members Member Cue", "faction"},
        {TableKind::hooks, "Hooks"},
        {TableKind::finales, "Finales", "Sway Scene Prize", "Foes Seen Wanders"},
        {TableKind::views_of_rivals, "Views of rivals"},
        {TableKind::views_of_the_villain, "Views of the villain"},
        {TableKind::camps, "Camps", "", "Foes Seen"},
        {TableKind::patrols, "Patrols", "", "Foes"},
        {TableKind::guards, "Guards", "", "Foes Seen"},
        {TableKind::errands, "Errands", "", "Foes"},
        {TableKind::strays, "Strays"},
        {TableKind::keys, "Keys", "", "Lock"},
        {TableKind::secret_doors, "Secret doors", "", "Door"},
        {TableKind::signs, "Signs"},
        {TableKind::pointers, "Pointers"},
        {TableKind::rumours, "Rumours", "", "False"},
        {TableKind::depths, "Depths"},
        {TableKind::beasts, "Beasts", "", "Pronouns Look Manner Carries"},
        {TableKind::clocks, "Clocks", "Name Early Late End"},
        {TableKind::cues, "Cues"},
        {TableKind::dead_ends, "Dead ends"},
        {TableKind::towns, "Towns", "Name"},
        {TableKind::inns, "Inns", "", "Keeper"},
        {TableKind::shops, "Shops", "", "Keeper"},
        {TableKind::patrons, "Patrons"},
        {TableKind::losses, "Losses", "Name Trace"},
        {TableKind::traitors, "Traitors", "Clue"},
        {TableKind::roads, "Roads"},
        {TableKind::sequels, "Sequels"},
        {TableKind::returns, "Returns"},
    });
    return rows;
}

constexpr bool is_for_a_plot(TableKind table_kind) {
    return table_kind >= TableKind::origins;
}

/// The other variables that an adventure gives its entries.
namespace given {
inline constexpr std::string_view villain = "villain";
inline constexpr std::string_view rival = "rival";
inline constexpr std::string_view way = "way";
inline constexpr std::string_view level = "level";
inline constexpr std::string_view depth = "depth";
inline constexpr std::string_view minion = "minion";
inline constexpr std::string_view member = "member";
inline constexpr std::string_view town = "town";
inline constexpr std::string_view mourner = "mourner";
inline constexpr std::string_view traitor = "traitor";
inline constexpr std::string_view before = "before";
inline constexpr std::array all{villain, rival, way,     level,   depth, minion,
                                member,  town,  mourner, traitor, before};
}  // namespace given

enum class ChamberSize { small, medium, large };

inline std::span<const Named<ChamberSize>> rows_for(ChamberSize) {
    static constexpr auto rows = std::to_array<Named<ChamberSize>>({
        {ChamberSize::small, "small"},
        {ChamberSize::medium, "medium"},
        {ChamberSize::large, "large"},
    });
    return rows;
}

constexpr ChamberSize size_of(const Chamber& chamber) {
    if (chamber.size == 1) return ChamberSize::small;
    return chamber.size <= 4 ? ChamberSize::medium : ChamberSize::large;
}

/// A row's keyword columns, parsed.
struct RowTraits {
    bool can_come_up = true;
    std::string tag;
    std::string with;                ///< Empty for a row that goes with any tag.
    std::vector<ChamberSize> sizes;  ///< Empty for any.
    Threat threat = Threat::fair;
    std::vector<FurnitureRequest> furniture;
    std::optional<StoryShape> shape = {};  ///< The only one that it suits. In Plots, its own.
};

/// A table of a theme, with its keywords read.
struct ThemeTable {
    /// For the plain theme, where no column is a keyword and a row's text is all of its columns.
    explicit ThemeTable(Table& read);
    /// Throws InputError, with the file and line, for a column that is missing or a keyword that is none.
    ThemeTable(Table& read, TableKind table_kind);

    [[nodiscard]] bool is_plain() const { return text_columns.empty(); }
    /// Its first column of text; in the plain theme, all its columns.
    [[nodiscard]] TableUse text_use() const {
        return is_plain() ? TableUse{&table} : TableUse{&table, text_columns.front()};
    }

    Table& table;
    std::vector<std::size_t> text_columns;   ///< None in the plain theme.
    std::vector<std::size_t> named_columns;  ///< Columns that hold neither its text nor keywords.
    std::vector<RowTraits> rows;
};

/// The first is the base of a user's theme that names none.
inline constexpr auto shipped_themes = spelled("crypt", "mine", "temple");

struct ThemeChoice {
    /// A shipped theme's name, or a file. With neither, it is the plain theme.
    std::optional<std::string> theme = {};
    std::optional<std::filesystem::path> tables = {};
};

/// The file that `theme` names, or none if it names a shipped one. Throws InputError if it names nothing.
std::optional<std::filesystem::path> theme_file(const Files& files, const std::string& theme);
/// A shipped theme's tables and sheet, or with no name the plain theme's tables.
Memory shipped_theme(std::optional<std::string_view> name, Language language);

class Theme {
public:
    /// Throws InputError for all that can be found wrong before a die is rolled.
    Theme(Files& files, Language language, const ThemeChoice& choice);

    /// The plain theme, which --stock uses, has no keywords and no tables for a plot.
    [[nodiscard]] bool is_plain() const { return !base_; }
    [[nodiscard]] Language language() const { return language_; }
    /// The shipped theme that gives whatever the user's files lack.
    [[nodiscard]] std::optional<std::string_view> base() const { return base_; }
    [[nodiscard]] Scenery scenery() const { return scenery_of(base_.value_or("")); }
    [[nodiscard]] const TableLibrary& library() const { return library_; }

    /// The table for this level of the dungeon.
    [[nodiscard]] const ThemeTable& theme_table(TableKind table_kind, int depth) const;

    [[nodiscard]] bool has_row_with(TableKind table_kind, int depth, std::string_view tag) const;

    /// Call this last, since it reports the user's tables that nothing has used.
    [[nodiscard]] std::vector<Message> warnings() const;

private:
    [[nodiscard]] std::vector<TableKind> table_kinds() const;
    void override_with(TableFile& own);
    void prepare(Files& files);
    void leave_out_plots_with_no_end();
    void check_columns_asked_for(const Table& asking) const;

    Language language_;
    std::optional<std::string_view> base_;
    TableLibrary library_;
    TableFile* shipped_ = nullptr;
    std::vector<TableFile*> own_;
    /// By kind, and by the first level that each serves.
    std::map<TableKind, std::map<int, Table*>> tables_;
    std::map<const Table*, ThemeTable> theme_tables_;
    std::vector<Message> warnings_;
};

}  // namespace rpgtool
