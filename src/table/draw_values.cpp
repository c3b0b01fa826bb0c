#include "messages/names.hpp"
#include "table/draw.hpp"

// A record's variables, and the rows that they came from.

namespace rpgtool {
namespace {

/// The table, if the variable is assigned a row with several columns; else null.
const TableUse* kept_table(const Keep& keeping) {
    const TableUse* const use = sole<TableUse>(keeping.value);
    return use != nullptr && use->table->columns.size() > 1 ? use : nullptr;
}

std::optional<std::size_t> row_for_value(const TableUse& use, std::string_view value) {
    return row_with_text({use.table, use.column.value_or(0)}, value);
}

}  // namespace

std::optional<Message> misfit_in(const Pieces& pieces, const Setting& setting) {
    const std::string key = folded(setting.first);
    const std::string& value = setting.second;
    std::optional<Message> warning;
    for_each_piece(pieces, [&](const Piece& piece, Certainty) {
        const auto* const column = piece.as<ColumnByValue>();
        if (column != nullptr && column->value.key == key && column->value.column.empty() &&
            !column_for(*column->table, value)) {
            warning = message("the tables have no column for '{}', so the first is used; they have {}", value,
                              joined(column->table->column_names()));
        }
        const auto* const keeping = piece.as<Keep>();
        const TableUse* const use =
            keeping != nullptr && keeping->key == key ? kept_table(*keeping) : nullptr;
        if (use != nullptr && !row_for_value(*use, value)) {
            warning = message("'{}' has no row for '{}', so its other columns come from one that is rolled",
                              use->table->name, shortened(value));
        }
    });
    return warning;
}

void Drawer::keep(const Setting& setting) {
    kept_[folded(setting.first)] = std::make_shared<Kept>(Kept{.text = setting.second, .is_given = true});
}

std::shared_ptr<Drawer::Kept> Drawer::kept_from(const Pieces& value, std::vector<SharedRow>& shared) {
    const auto* const use = sole<TableUse>(value);
    if (use != nullptr && (use->column || !use->table->rolls_each_column))
        return kept_from(row_for(*use, shared));
    if (const auto* const column = sole<ColumnByValue>(value)) return kept_from(row_for(*column, shared));
    if (const auto* const row = sole<RowAt>(value)) return kept_from(row_for(*row));
    Prose prose;
    append(value, {prose, shared});
    return std::make_shared<Kept>(Kept{std::move(prose).finish()});
}

std::shared_ptr<Drawer::Kept> Drawer::kept_from(DrawnRow row) {
    auto kept = std::make_shared<Kept>();
    std::vector<std::string_view> texts;
    const std::size_t last = row.use.column.value_or(row.use.table->columns.size() - 1);
    for (std::size_t column = row.use.column.value_or(0); column <= last; ++column) {
        if (const std::string& text = column_of(*kept, row, column); !text.empty()) texts.push_back(text);
    }
    kept->text = joined(texts);
    kept->row = std::move(row);
    return kept;
}

const std::string& Drawer::column_of(Kept& kept, const DrawnRow& row, std::size_t column) {
    if (const auto known = kept.columns.find(column); known != kept.columns.end()) return known->second;
    std::string text = text_of({row.use.table, column, row.use.die}, row.hit);
    return kept.columns.emplace(column, std::move(text)).first->second;
}

const std::string& Drawer::known_value(const Recall& value) const {
    const std::string name = value.column.empty() ? value.key : value.key + '.' + folded(value.column);
    const auto found = known_->find(name);
    if (found != known_->end()) return found->second;
    if (const auto column = known_->lower_bound(name + '.');
        column != known_->end() && column->first.starts_with(name + '.'))
        refuse(message("${} is a whole row; name one of its columns, as in {{${}}}", name, column->first));
    refuse(
        message("${} has no value when this row is drawn; leave it out, or use it in a later table", name));
}

std::string Drawer::value_of(const Recall& value) {
    const auto found = kept_.find(value.key);
    if (value.field && *value.field < fields_.size() && (found == kept_.end() || table_ == nullptr))
        return fields_[*value.field];
    if (found == kept_.end() && known_ != nullptr) return known_value(value);
    if (found == kept_.end()) {
        refuse(
            message("${0} has no value yet; keep it earlier, as in {{{0} := Names}}, or add --set {0}=VALUE",
                    value.key));
    }
    const std::shared_ptr<Kept> kept = found->second;
    if (value.column.empty()) return kept->text;

    if (!kept->row) {
        refuse(message("${} is no row of a table, so it has no column '{}'; keep a table under that name",
                       value.key, value.column));
    }
    const Table& table = *kept->row->use.table;
    const std::optional<std::size_t> column = table.result_column(value.column);
    if (!column) {
        refuse(message("${} is a row of '{}', which has no column '{}'; {}", value.key, table.name,
                       value.column, suggestion(value.column, table.columns)));
    }
    return column_of(*kept, *kept->row, *column);
}

/// The other columns are those of the row that has this text, or else of one that is rolled.
std::shared_ptr<Drawer::Kept> Drawer::kept_with_text(const Keep& keeping, std::string text) {
    auto kept = std::make_shared<Kept>();
    if (const TableUse* const use = kept_table(keeping)) {
        const std::optional<std::size_t> row = row_for_value(*use, text);
        kept->row = {*use, row ? TableHit{0, {*row}} : land(*use, die_of(*use))};
        kept->columns[use->column.value_or(0)] = text;
    }
    kept->text = std::move(text);
    kept->is_given = true;
    return kept;
}

void Drawer::keep_as_if(const Entry& entry, const std::string& text, const Place& place,
                        std::span<const std::string> fields) {
    const Keep* const keeping = sole<Keep>(entry.pieces);
    if (keeping != nullptr) {
        const std::shared_ptr<Kept> kept = kept_with_text(*keeping, text);
        kept->is_given = false;  // A later field may reassign it.
        kept_[keeping->key] = kept;
    } else {
        expand(entry, place, fields);
    }
}

}  // namespace rpgtool
