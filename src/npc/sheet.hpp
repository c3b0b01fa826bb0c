#pragma once

#include <memory>

#include "attrs/system.hpp"
#include "messages/language.hpp"
#include "npc/card.hpp"
#include "table/library.hpp"

namespace rpgtool {

inline constexpr int sheet_format = 1;

struct Field {
    Entry entry;
    Place place;
    bool is_dealt = false;
    bool assigns_variables = false;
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
    std::vector<std::string> given;  ///< Variables that the user sets and entries read, which are not items.
    std::vector<Setting> defaults;   ///< For what the shipped ties ask for and the sheet lacks.
    std::unique_ptr<TableLibrary> tables = std::make_unique<TableLibrary>();
    std::vector<Message> warnings;

    /// For an item that is a field.
    [[nodiscard]] const Pieces& pieces_of(std::size_t item) const {
        return fields[item - number_count()].entry.pieces;
    }
};

/// What a run needs from its sheet.
struct SheetNeeds {
    Language language = Language::english;
    std::vector<std::string> set_names = {};
    bool ties = false;
    /// Tables that it may use without naming their files. They must outlive it.
    const TableLibrary* theme = nullptr;
};

/// In a tie, the name of the person at its other end.
inline constexpr std::string_view other_person = "other";

Sheet load_sheet(Files& files, const std::filesystem::path& path, const SheetNeeds& needs = {});

/// One of XR-III's, from the files compiled in.
Sheet shipped_sheet(const SheetNeeds& needs, std::string_view file = "sheet.toml");
/// A file, or else the shipped sheet that is called "player".
Sheet sheet_named(Files& files, const std::filesystem::path& path, const SheetNeeds& needs);

}  // namespace rpgtool
