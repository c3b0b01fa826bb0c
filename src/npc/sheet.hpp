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

/// What a kind of character is made of, as a sheet file has it; see docs/npcs.md.
struct Sheet {
    std::string title;
    /// The attributes, then the derived values, then the fields. Each may use those before it.
    std::vector<SheetItem> items;
    std::size_t attribute_count = 0;

    std::optional<AttributeSystem> system;
    Method method = Method::remaining;
    std::vector<Program> attribute_dice;  ///< In place of a system.
    std::vector<Program> derived;
    std::vector<Entry> fields;

    std::optional<std::size_t> name;    ///< Among the items, as are these:
    std::vector<std::size_t> subtitle;  ///< Shown on one line under the name.
    std::vector<std::size_t> tracks;    ///< Printed with boxes to tick.

    std::unique_ptr<TableLibrary> tables = std::make_unique<TableLibrary>();
    std::vector<std::string> warnings;

    [[nodiscard]] std::size_t number_count() const { return attribute_count + derived.size(); }
    [[nodiscard]] std::vector<std::string> keys() const;
    [[nodiscard]] std::string label(std::size_t item, Language language) const;
};

Sheet load_sheet(Files& files, const std::filesystem::path& path);

inline constexpr std::string_view player_sheet_file = "player.toml";

/// One of XR-III's, from the files compiled in.
Sheet shipped_sheet(Language language, std::string_view file = "sheet.toml");

}  // namespace rpgtool
