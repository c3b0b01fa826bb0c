#include <utility>

#include "table/draw.hpp"
#include "text/strings.hpp"

// What each piece of an entry adds to the text, and the variables that pieces assign and read.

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

void EntryRoller::append(const Pieces& pieces, Target target) {
    count_text(pieces.size());
    for (const Piece& piece : pieces) std::visit([&](const auto& each) { append(each, target); }, piece.form);
}

void EntryRoller::append(std::string_view words, Target target) {
    count_text(words.size());
    target.prose.add(words);
}

void EntryRoller::append(const TableUse& use, Target target) {
    if (use.column || !use.table->rolls_each_column) {
        const DrawnRow row = row_for(use, target.shared);
        return append(row.use, row.hit, target.prose);
    }
    RowsByColumn seen;
    append(each_column_of(*use.table, seen), target);
}

/// No column repeats a row that it has given, until it has given them all.
std::string EntryRoller::each_column_of(Table& table, RowsByColumn& seen) {
    std::vector<std::string> texts;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        if (table.open_in_column[column] == 0) continue;
        std::set<std::size_t>& given = seen[column];
        if (given.size() >= table.open_in_column[column]) given.clear();
        texts.push_back(text_of_new_row({&table, column}, given));
    }
    return joined(texts);
}

std::string EntryRoller::text_of_new_row(const TableUse& use, std::set<std::size_t>& seen) {
    const RerollIf is_blank = blank_in(use);
    const TableHit hit =
        roll_row(use, die_of(use), [&](std::size_t row) { return seen.contains(row) || is_blank(row); });
    seen.insert(hit.rows.begin(), hit.rows.end());
    return text_of(use, hit);
}

void EntryRoller::append(const ColumnByValue& column, Target target) {
    const DrawnRow row = row_for(column, target.shared);
    append(row.use, row.hit, target.prose);
}

void EntryRoller::append(const RowAt& row, Target target) {
    append(row.use, row_for(row).hit, target.prose);
}

void EntryRoller::append(const SeveralRows& several, Target target) {
    const std::int64_t wanted = several.count ? roll(*several.count) : 1;
    const bool goes_by_column = several.use.table->rolls_each_column && !several.use.column;
    std::set<std::size_t> seen;
    RowsByColumn seen_by_column;
    std::vector<std::string> texts;
    const auto has_more = [&] {
        return several.most > (several.repeats == Repeats::never ? std::max(seen.size(), texts.size()) : 0);
    };
    while (std::ssize(texts) < wanted && has_more()) {
        if (several.repeats == Repeats::allowed) {
            seen.clear();
            seen_by_column.clear();
            count_text(0);  // An empty row takes no die and adds no text.
        }
        texts.push_back(goes_by_column ? each_column_of(*several.use.table, seen_by_column)
                                       : text_of_new_row(several.use, seen));
    }
    if (several.count) last_number_ = std::ssize(texts);
    if (texts.size() < 2) return target.prose.add(joined(texts));
    const std::string all_but_last = joined(std::span(texts).first(texts.size() - 1));
    target.prose.add(say("{} and {}", all_but_last, texts.back())(language_));
}

std::int64_t EntryRoller::roll(const Formula& formula) {
    std::vector<std::int64_t> values;
    for (const VariableRef& variable : formula.variables) {
        const std::string text = value_of(variable);
        const std::optional<std::int64_t> number = parse_signed(text);
        if (!number) {
            refuse(message("${} is '{}', and dice need a whole number; give it one", variable.key,
                           shortened(text)));
        }
        values.push_back(*number);
    }
    count_text(formula.program->text.size() / 16);  // Long sums are work, though they add little text.
    NamedRng as_written(rng_, formula.program->label);
    roll_notation(*formula.program, formula.program->is_spelled_out() ? static_cast<Rng&>(as_written) : rng_,
                  rolled_, {values});
    return rolled_.total();
}

void EntryRoller::append(const Formula& formula, Target target) {
    roll(formula);
    std::string_view gap;
    for (std::size_t i = 0; i < rolled_.root.parts.size(); ++i) {
        const syntax::Statement& statement = formula.program->statements()[i];
        if (statement.slot) continue;
        const std::int64_t total = rolled_.root.parts[i].total;
        target.prose.add(std::exchange(gap, ", "));
        if (statement.value->type == syntax::Type::words) {
            append(rolled_.words[total], target);
        } else {
            last_number_ = total;
            append(std::to_string(total), target);
        }
    }
}

/// For plurals, a row, option or variable that is a number counts as the last number rolled.
void EntryRoller::notice_number(std::string_view text) {
    if (text.empty() || !is_digit(text.back())) return;
    if (const std::optional<std::int64_t> number = parse_number<std::int64_t>(text)) last_number_ = number;
}

void EntryRoller::append(const VariableRef& value, Target target) {
    const std::string text = value_of(value);
    notice_number(text);
    append(text, target);
}

void EntryRoller::append(const Assign& assignment, Target target) {
    const auto earlier = variables_.find(assignment.key);
    const bool is_given =
        earlier != variables_.end() && earlier->second->is_given && !assignment.builds_on_itself;
    const std::shared_ptr<Variable> variable = is_given
                                                   ? variable_with_text(assignment, earlier->second->text)
                                                   : variable_from(assignment.value, target.shared);
    variables_[assignment.key] = variable;
    rng_.note([&](Language) { return formatted("${} = {}", assignment.key, on_one_line(variable->text)); });
    if (assignment.showing == Showing::shown) append(variable->text, target);
}

void EntryRoller::append(const Choice& choice, Target target) {
    const int face = rng_.roll(static_cast<int>(choice.options.size()),
                               [&](Language) { return shortened(joined(choice.written, " | ")); });
    const auto chosen = static_cast<std::size_t>(face - 1);
    rng_.note(say("choice {}: {}", face, choice.written[chosen]));
    const std::size_t start = target.prose.size();
    append(choice.options[chosen], target);
    notice_number(target.prose.from(start));
}

/// With no number before it, {#a|b} is not a plural, and stays as text.
void EntryRoller::append(const Plural& plural, Target target) {
    if (last_number_) return append(last_number_ == 1 ? plural.one : plural.many, target);
    append("{#", target);
    append(plural.one, target);
    append("|", target);
    append(plural.many, target);
    append("}", target);
}

void EntryRoller::append(PluralEnding /*ending*/, Target target) {
    if (!last_number_) refuse(phrase("{s} has no number before it; roll one first, as in '{1d4} eel{s}'"));
    if (last_number_ != 1) append("s", target);
}

void EntryRoller::append(Article /*article*/, Target target) {
    target.prose.add_article();
}

void EntryRoller::append(const Capital& capital, Target target) {
    target.prose.want_capital(true);
    append(capital.inner, target);
    target.prose.want_capital(false);
}

std::string EntryRoller::text_of(const Pieces& pieces, std::vector<SharedRow>& shared) {
    Prose prose;
    append(pieces, {prose, shared});
    return std::move(prose).finish();
}

void EntryRoller::append(const Reworded& reworded, Target target) {
    append(reworded.change(text_of(reworded.inner, target.shared)), target);
}

void EntryRoller::append(const Push& push, Target target) {
    std::vector<std::string> options;
    options.reserve(push.options.size());
    for (const Pieces& option : push.options) options.push_back(text_of(option, target.shared));
    if (!push.name.empty())
        rng_.note(
            [&](Language) { return formatted("{} = {}", push.name, on_one_line(joined(options, " | "))); });
    pushed_[push.name].push_back(std::move(options));
}

void EntryRoller::append(const Pop& pop, Target /*target*/) {
    if (auto& earlier = pushed_[pop.name]; !earlier.empty()) earlier.pop_back();
}

void EntryRoller::append(const Pushed& pushed, Target target) {
    const auto& pushes = pushed_[pushed.name];
    if (pushes.empty() && pushed.otherwise.empty())
        refuse(message("'{}' has no value yet; roll a table that keeps it first", shortened(pushed.name)));
    if (pushes.empty()) return append(pushed.otherwise, target);
    const std::vector<std::string>& options = pushes.back();
    const int face = rng_.roll(static_cast<int>(options.size()), pushed.name.c_str());
    append(options[static_cast<std::size_t>(face - 1)], target);
}

void EntryRoller::append(const NewRow& row, Target target) {
    std::set<std::size_t>& seen = runs_of_new_rows_[row.row.use];
    if (row.run == NewRow::Run::starts || seen.size() >= row.row.most) seen.clear();
    append(text_of_new_row(row.row.use, seen), target);
}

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
    return std::make_shared<Variable>(Variable{text_of(value, shared)});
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
