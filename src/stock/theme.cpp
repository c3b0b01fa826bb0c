#include "stock/theme.hpp"

#include "table/check.hpp"

namespace rpgtool {
namespace {

constexpr auto keyword_columns = spelled("tag", "with", "size", "threat", "furniture", "shape");

RowTraits traits_of(const Table& table, const Row& row) {
    const auto keyword = [&](std::string_view name) {
        const std::optional<std::size_t> column = table.result_column(name);
        const std::string word = column ? folded(row.cells[*column].text) : "";
        return word == "any" || word == "-" ? "" : word;
    };
    RowTraits traits{.tag = keyword("tag"), .with = keyword("with")};
    for (const std::string& size : words_of(keyword("size"), ",;/ "))
        traits.sizes.push_back(value_named<ChamberSize>(size, phrase("size")));
    if (const std::string threat = keyword("threat"); !threat.empty())
        traits.threat = value_named<Threat>(threat == "fair fight" ? "fair" : threat, phrase("threat"));
    if (const std::string shape = keyword("shape"); !shape.empty())
        traits.shape = value_named<StoryShape>(shape, phrase("shape"));
    traits.furniture = furniture_named(keyword("furniture"));
    return traits;
}

namespace fs = std::filesystem;

constexpr std::string_view base_table = "Base";

std::optional<std::string_view> shipped_name(std::string_view typed) {
    const auto* const found = std::ranges::find(shipped_themes, folded(typed));
    return found == shipped_themes.end() ? std::nullopt : std::optional(*found);
}

std::string_view base_of(const TableFile& own) {
    const Table* const table = own.find(base_table);
    if (table == nullptr || table->rows.empty())
        return shipped_name(own.path.stem().string()).value_or(shipped_themes.front());
    const Row& row = table->rows.front();
    if (const auto name = shipped_name(row.cells.front().text)) return *name;
    fail("{}: '{}' is no shipped theme; {}", Place{own.path.string(), row.line},
         shortened(row.cells.front().text), suggestion(row.cells.front().text, shipped_themes));
}

/// "Creatures" serves from level 1, and "Creatures 3" from level 3.
std::map<int, Table*> tables_on(TableKind table_kind, TableFile& file) {
    std::map<int, Table*> tables;
    for (Table& table : file.tables) {
        std::string_view name = table.name;
        if (!consume(name, name_of(table_kind))) continue;
        if (const auto depth = name.empty() ? 1 : parse_number<int>(trimmed(name))) tables[*depth] = &table;
    }
    return tables;
}

std::string names_of(const std::vector<TableKind>& table_kinds) {
    return joined(table_kinds, ", ", name_of<TableKind>);
}

}  // namespace

ThemeTable::ThemeTable(Table& read) : table(read) {
    for (const bool is_reached : die_of(text_use()).reached(table.rows.size()))
        rows.push_back({.can_come_up = is_reached});
}

ThemeTable::ThemeTable(Table& read, TableKind table_kind) : table(read) {
    const auto refuse = [&](const Message& problem) { fail("{}: {}", table.place(table.line), problem); };
    const TableKindRow& wanted = row_of(table_kind);
    for (const std::string& name : words_of(wanted.needed_columns)) {
        if (table.result_column(name)) continue;
        refuse(message("'{}' needs a column '{}'; --init with --theme writes one to copy", table.name, name));
    }

    const std::vector<std::string> named =
        words_of(folded(formatted("{} {}", wanted.needed_columns, wanted.other_columns)));
    const std::optional<std::size_t> headed_text = table.result_column("text");
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const std::string name = folded(table.columns[column]);
        const auto is_blank = [&](const Row& row) { return row.cells[column].text.empty(); };
        if (std::ranges::count(keyword_columns, name) > 0) continue;
        // Where a row is a value, a column that we do not know is one more for entries to use.
        const bool is_extra =
            !wanted.value.empty() && (headed_text ? column != headed_text : !text_columns.empty());
        if (std::ranges::count(named, name) > 0 || is_extra) {
            named_columns.push_back(column);
        } else if (!std::ranges::all_of(table.rows, is_blank)) {
            text_columns.push_back(column);
        }
    }
    // A table of one column may head it with any word, such as Foes.
    if (text_columns.empty() && named_columns.size() == 1 && wanted.needed_columns.empty() &&
        wanted.value.empty())
        text_columns.swap(named_columns);
    if (text_columns.empty())
        refuse(message("'{}' has no column for its text; add one, headed Text", table.name));
    if (table_kind == TableKind::places && text_columns.size() > 1) {
        refuse(message("'{}' has a column '{}' besides its names; head it Look, to have it read aloud",
                       table.name, table.columns[text_columns[1]]));
    }

    const std::vector<bool> open = open_rows(text_use(), die_of(text_use()));
    for (const Row& row : table.rows) {
        try {
            RowTraits traits = traits_of(table, row);
            traits.can_come_up = open[rows.size()];
            if (table_kind == TableKind::plots && !traits.shape) traits.shape = StoryShape::scheme;
            rows.push_back(std::move(traits));
        } catch (const Error& error) {
            fail("{}: {}", table.place(row.line), error.message());
        }
    }
    const auto is_for_every_case = [&](const RowTraits& row) {
        return row.can_come_up && row.with.empty() && (!row.shape || table_kind == TableKind::plots);
    };
    if (std::ranges::none_of(rows, is_for_every_case))
        refuse(
            message("'{}' has no row for every case; add one with 'any' under With and Shape", table.name));
}

std::optional<fs::path> theme_file(const Files& files, const std::string& theme) {
    const FileKind kind = files.storage().kind_of(theme);
    if (shipped_name(theme) && kind != FileKind::regular) return std::nullopt;
    if (kind == FileKind::missing)
        fail("the theme '{}' is no file, and none of ours; {}", theme, suggestion(theme, shipped_themes));
    if (kind != FileKind::folder) return theme;
    const std::vector<fs::path> inside = files.files_in(theme, spelled(".md"));
    if (inside.size() != 1) fail("{} is a folder without just one .md file; name the theme's file", theme);
    return inside.front();
}

Memory shipped_theme(std::optional<std::string_view> name, Language language) {
    return shipped_data("stock", language, folded(name.value_or("stock")));
}

Theme::Theme(Files& files, Language language, const ThemeChoice& choice) : language_(language) {
    if (choice.theme) {
        const std::optional<fs::path> path = theme_file(files, *choice.theme);
        if (path) own_.push_back(&library_.load(files, *path));
        base_ = path ? base_of(*own_.front()) : shipped_name(*choice.theme);
    }
    if (choice.tables) own_.push_back(&library_.load(files, *choice.tables));

    const std::string name = formatted("{}.md", base_.value_or("stock"));
    shipped_ = &library_.add(shipped_theme(base_, language).read(name, npos), name);
    library_.share(*shipped_);
    for (const TableKind table_kind : table_kinds()) tables_[table_kind] = tables_on(table_kind, *shipped_);
    for (TableFile* const own : own_) override_with(*own);
    prepare(files);
}

std::vector<TableKind> Theme::table_kinds() const {
    std::vector<TableKind> all = all_values<TableKind>();
    if (is_plain()) std::erase_if(all, is_for_a_plot);
    return all;
}

void Theme::override_with(TableFile& own) {
    library_.share(own);
    bool replaces = std::ranges::any_of(
        own.tables, [&](const Table& table) { return shipped_->find(table.name) != nullptr; });
    for (const TableKind table_kind : table_kinds()) {
        std::map<int, Table*> tables = tables_on(table_kind, own);
        replaces = replaces || !tables.empty();
        // A user's "Creatures" stands in for ours at every depth, and a "Creatures 2" from level 2 until the
        // next numbered table.
        if (!tables.contains(1)) tables.merge(tables_[table_kind]);
        tables_[table_kind] = std::move(tables);
    }
    if (!replaces) {
        const Message advice = suggestion(own.tables.front().name, shipped_->names());
        if (advice.guess())
            fail("{} replaces no table, with its '{}'; {}", own.path.string(), own.tables.front().name,
                 advice);
        fail("{} replaces no table; head a table in it with one of these names: {}", own.path.string(),
             names_of(table_kinds()));
    }
}

void Theme::prepare(Files& files) {
    Resolver resolver(library_, files);
    std::vector<Reference> uses;
    for (const auto& [table_kind, tables] : tables_) {
        if (!row_of(table_kind).value.empty()) resolver.variables().give(row_of(table_kind).value);
        for (const auto& [depth, table] : tables) uses.push_back({{table}});
    }
    if (!is_plain()) {
        for (const std::string_view name : given::all) resolver.variables().give(name);
    }
    warnings_ = prepare_tables(resolver, uses);
    for (const auto& [table_kind, tables] : tables_) {
        for (const auto& [depth, table] : tables)
            theme_tables_.try_emplace(table,
                                      is_plain() ? ThemeTable(*table) : ThemeTable(*table, table_kind));
    }
    if (is_plain()) return;

    leave_out_plots_with_no_end();
    for (const auto& [table, keywords] : theme_tables_) check_columns_asked_for(*table);
    if (const Table& rumours = theme_table(TableKind::rumours, 1).table; !rumours.result_column("False")) {
        warnings_.push_back(message(
            "{}: '{}' has no column 'False', so every rumour is marked true; put the false tellings there",
            rumours.place(rumours.line), rumours.name));
    }
}

/// A user's Finales that were written for a villain with a scheme would make nonsense of our lairs and
/// thefts.
void Theme::leave_out_plots_with_no_end() {
    Table* const plots = tables_.at(TableKind::plots).at(1);
    if (plots != shipped_->find(plots->name)) return;
    for (RowTraits& plot : theme_tables_.at(plots).rows) {
        const auto is_for_it = [&](const RowTraits& row) {
            return row.with == plot.tag || (row.with.empty() && row.shape == plot.shape);
        };
        plot.can_come_up = plot.shape == StoryShape::scheme ||
                           std::ranges::any_of(theme_table(TableKind::finales, 1).rows, is_for_it);
    }
}

bool Theme::has_row_with(TableKind table_kind, int depth, std::string_view tag) const {
    return !tag.empty() && std::ranges::count(theme_table(table_kind, depth).rows, tag, &RowTraits::with) > 0;
}

void Theme::check_columns_asked_for(const Table& asking) const {
    const auto check = [&](const VariableRef& value, int line) {
        const std::string_view key =
            value.key == given::rival ? row_of(TableKind::factions).value : value.key;
        const std::span<const TableKindRow> all = rows_for(TableKind{});
        const auto source = std::ranges::find(all, key, &TableKindRow::value);
        if (source == all.end() || value.column.empty()) return;
        const Table& drawn = theme_table(source->id, 1).table;
        if (drawn.result_column(value.column)) return;
        fail("{}: '{}' has no column '{}', which {} asks for; add it, or mend that entry",
             drawn.place(drawn.line), drawn.name, value.column, asking.place(line));
    };
    for (const Row& row : asking.rows) {
        for (const Entry& cell : row.cells) {
            for_each_piece(cell.pieces, [&](const Piece& piece, Certainty) {
                if (const auto* const value = piece.as<VariableRef>()) check(*value, row.line);
            });
        }
    }
}

const ThemeTable& Theme::theme_table(TableKind table_kind, int depth) const {
    return theme_tables_.at(std::prev(tables_.at(table_kind).upper_bound(depth))->second);
}

std::vector<Message> Theme::warnings() const {
    std::vector<Message> all = warnings_;
    for (const TableFile* const own : own_) {
        // Only the tables that a roll can reach have been resolved. A theme's may be for its villain.
        std::vector<std::string_view> unused;
        for (const Table& each : own->tables) {
            const bool is_known = !is_plain() && shipped_->find(each.name) != nullptr;
            if (!each.resolved && !is_known) unused.push_back(each.name);
        }
        if (unused.empty()) continue;
        all.push_back(message("{}: nothing rolls on {}; the stocking uses {}, and what they refer to",
                              own->path.string(), shortened(joined(unused)), names_of(table_kinds())));
    }
    return all;
}

}  // namespace rpgtool
