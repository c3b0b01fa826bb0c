#include <set>
#include <utility>

#include "table/draw.hpp"
#include "text/strings.hpp"

// What each piece of an entry adds to the text.

namespace rpgtool {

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
    while (std::ssize(texts) < wanted && std::max(seen.size(), texts.size()) < several.most) {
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
    roll_notation(*formula.program, rng_, rolled_, values);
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

}  // namespace rpgtool
