#pragma once

#include <functional>
#include <memory>

#include "attrs/system.hpp"
#include "table/library.hpp"
#include "text/language.hpp"

namespace rpgtool {

inline constexpr int sheet_format = 1;

/// One thing on a sheet: an attribute, a derived value or a field.
struct SheetItem {
    std::string key;
    std::string label;  ///< Empty for the default.
};

/// What a character's card has on it, and where.
struct CardLayout {
    std::string title;
    /// The attributes, then the derived values, then the fields. Each may use those before it.
    std::vector<SheetItem> items;
    std::size_t attribute_count = 0;
    std::size_t derived_count = 0;

    std::optional<std::size_t> name;    ///< Among the items, as are these:
    std::vector<std::size_t> subtitle;  ///< Shown on one line under the name.
    std::vector<std::size_t> tracks;    ///< Printed with boxes to tick.
    bool has_ties = false;

    [[nodiscard]] std::size_t number_count() const { return attribute_count + derived_count; }
    [[nodiscard]] std::vector<std::string> keys() const;
    [[nodiscard]] std::string label(std::size_t item, Language language) const;
};

struct Field {
    Entry entry;
    std::string place;  ///< Such as "sheet.toml:8".
    bool is_dealt = false;
    bool keeps_values = false;
};

/// What a kind of character is made of, as a sheet file has it; see docs/npcs.md.
struct Sheet : CardLayout {
    std::optional<AttributeSystem> system;
    Method method = Method::remaining;
    std::vector<Program> attribute_dice;  ///< In place of a system.
    std::vector<Program> derived;
    std::vector<Field> fields;
    Field tie;  ///< If it has ties.

    Language language = Language::english;
    std::vector<std::string>
        given;  ///< Names that the user sets, which are no items but which entries ask for.
    std::vector<Setting> defaults;  ///< For what the shipped ties ask for and the sheet lacks.
    std::unique_ptr<TableLibrary> tables = std::make_unique<TableLibrary>();
    std::vector<std::string> warnings;

    /// For an item that is a field.
    [[nodiscard]] const Pieces& pieces_of(std::size_t item) const {
        return fields[item - number_count()].entry.pieces;
    }
};

/// What a run will want of its sheet.
struct SheetNeeds {
    Language language = Language::english;
    std::vector<std::string> set_names = {};
    bool ties = false;
};

/// In a tie, the name of the person at its other end.
inline constexpr std::string_view other_person = "other";

Sheet load_sheet(Files& files, const std::filesystem::path& path, const SheetNeeds& needs = {});

inline constexpr std::string_view player_sheet_file = "player.toml";

/// One of XR-III's, from the files compiled in.
Sheet shipped_sheet(const SheetNeeds& needs, std::string_view file = "sheet.toml");

}  // namespace rpgtool
