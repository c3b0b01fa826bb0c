#include "messages/names.hpp"
#include "table/draw.hpp"

// A record's variables, and the rows that they came from.

namespace rpgtool {
namespace {

/// The table, if the variable is assigned a row with several columns; else null.
const TableUse* assigned_table(const Assign& assignment) {
    const TableUse* const use = sole<TableUse>(assignment.value);
    return use != nullptr && use->table->columns.size() > 1 ? use : nullptr;
}

std::optional<std::size_t> row_for_value(const TableUse& use, std::string_view value) {
    return row_with_text({use.table, use.column.value_or(0)}, value);
}

}  // namespace

std::optional<Message> unused_setting_warning(const Pieces& pieces, const Setting& setting) {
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
        const auto* const assignment = piece.as<Assign>();
        const TableUse* const use =
            assignment != nullptr && assignment->key == key ? assigned_table(*assignment) : nullptr;
        if (use != nullptr && !row_for_value(*use, value)) {
            warning = message("'{}' has no row for '{}', so its other columns come from one that is rolled",
                              use->table->name, shortened(value));
        }
    });
    return warning;
}

void EntryRoller::assign(const Setting& setting) {
    variables_[folded(setting.first)] =
        std::make_shared<Variable>(Variable{.text = setting.second, .is_given = true});
}

std::shared_ptr<EntryRoller::Variable> EntryRoller::variable_from(const Pieces& value,
                                                                  std::vector<SharedRow>& shared) {
    const auto* const use = sole<TableUse>(value);
    if (use != nullptr && (use->column || !use->table->rolls_each_column))
        return variable_from(row_for(*use, shared));
    if (const auto* const column = sole<ColumnByValue>(value)) return variable_from(row_for(*column, shared));
    if (const auto* const row = sole<RowAt>(value)) return variable_from(row_for(*row));
    Prose prose;
    append(value, {prose, shared});
    return std::make_shared<Variable>(Variable{std::move(prose).finish()});
}

std::shared_ptr<EntryRoller::Variable> EntryRoller::variable_from(DrawnRow row) {
    auto variable = std::make_shared<Variable>();
    std::vector<std::string_view> texts;
    const std::size_t last = row.use.column.value_or(row.use.table->columns.size() - 1);
    for (std::size_t column = row.use.column.value_or(0); column <= last; ++column) {
        if (const std::string& text = column_of(*variable, row, column); !text.empty()) texts.push_back(text);
    }
    variable->text = joined(texts);
    variable->row = std::move(row);
    return variable;
}

const std::string& EntryRoller::column_of(Variable& variable, const DrawnRow& row, std::size_t column) {
    if (const auto known = variable.columns.find(column); known != variable.columns.end())
        return known->second;
    std::string text = text_of({row.use.table, column, row.use.die}, row.hit);
    return variable.columns.emplace(column, std::move(text)).first->second;
}

const std::string& EntryRoller::known_value(const VariableRef& value) const {
    const std::string name = value.column.empty() ? value.key : value.key + '.' + folded(value.column);
    const auto found = known_->find(name);
    if (found != known_->end()) return found->second;
    if (const auto column = known_->lower_bound(name + '.');
        column != known_->end() && column->first.starts_with(name + '.'))
        refuse(message("${} is a whole row; name one of its columns, as in {{${}}}", name, column->first));
    refuse(
        message("${} has no value when this row is drawn; leave it out, or use it in a later table", name));
}

std::string EntryRoller::value_of(const VariableRef& value) {
    const auto found = variables_.find(value.key);
    if (value.field && *value.field < fields_.size() && (found == variables_.end() || table_ == nullptr))
        return fields_[*value.field];
    if (found == variables_.end() && known_ != nullptr) return known_value(value);
    if (found == variables_.end()) {
        refuse(
            message("${0} has no value yet; keep it earlier, as in {{{0} := Names}}, or add --set {0}=VALUE",
                    value.key));
    }
    const std::shared_ptr<Variable> variable = found->second;
    if (value.column.empty()) return variable->text;

    if (!variable->row) {
        refuse(message("${} is no row of a table, so it has no column '{}'; keep a table under that name",
                       value.key, value.column));
    }
    const Table& table = *variable->row->use.table;
    const std::optional<std::size_t> column = table.result_column(value.column);
    if (!column) {
        refuse(message("${} is a row of '{}', which has no column '{}'; {}", value.key, table.name,
                       value.column, suggestion(value.column, table.columns)));
    }
    return column_of(*variable, *variable->row, *column);
}

/// The other columns are those of the row that has this text, or else of one that is rolled.
std::shared_ptr<EntryRoller::Variable> EntryRoller::variable_with_text(const Assign& assignment,
                                                                       std::string text) {
    auto variable = std::make_shared<Variable>();
    if (const TableUse* const use = assigned_table(assignment)) {
        const std::optional<std::size_t> row = row_for_value(*use, text);
        variable->row = {*use, row ? TableHit{0, {*row}} : roll_row(*use, die_of(*use))};
        variable->columns[use->column.value_or(0)] = text;
    }
    variable->text = std::move(text);
    variable->is_given = true;
    return variable;
}

void EntryRoller::assign_from_text(const Entry& entry, const std::string& text, const Place& place,
                                   std::span<const std::string> fields) {
    const Assign* const assignment = sole<Assign>(entry.pieces);
    if (assignment != nullptr) {
        const std::shared_ptr<Variable> variable = variable_with_text(*assignment, text);
        variable->is_given = false;  // A later field may reassign it.
        variables_[assignment->key] = variable;
    } else {
        expand(entry, place, fields);
    }
}

}  // namespace rpgtool
