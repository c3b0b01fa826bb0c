#pragma once

#include "files/memory.hpp"
#include "messages/language.hpp"
#include "stock/theme_table.hpp"
#include "table/library.hpp"

// The tables that fill a dungeon: shipped ones, with the user's laid over them.

namespace rpgtool {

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
    [[nodiscard]] const TableLibrary& library() const { return library_; }

    /// The table for this level of the dungeon.
    [[nodiscard]] const ThemeTable& theme_table(TableKind table_kind, int depth) const;

    /// Call this last, since it reports the user's tables that nothing has used.
    [[nodiscard]] std::vector<Message> warnings() const;

private:
    [[nodiscard]] Table& table(TableKind table_kind, int depth) const;
    [[nodiscard]] std::vector<TableKind> table_kinds() const;
    void override_with(TableFile& own);
    void prepare(Files& files);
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
