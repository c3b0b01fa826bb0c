#include "table/draw.hpp"

#include <utility>

#include "table/check.hpp"

namespace rpgtool {
namespace {

constexpr std::size_t max_text_bytes = 1 << 20;

/// Has the dice of a table's own roll say which table they are for.
class NamedForTable final : public Rng {
public:
    NamedForTable(Rng& source, const Table& table) : source_(source), table_(table) {}

private:
    int face(int sides, Words /*purpose*/) override {
        return source_.roll(sides, [this](Language) { return table_.name; });
    }

    Rng& source_;
    const Table& table_;
};

const TableDie& die_of(const TableUse& use) {
    return use.table->dice[use.die];
}

/// The column for the field's value, or else the first.
TableUse use_for(const FieldUse& field, std::string_view value) {
    if (const std::optional<TableUse> use = column_for(*field.table, value)) return *use;
    return field.table->dice.size() > 1 ? TableUse{field.table} : TableUse{field.table, 0};
}

}  // namespace

bool Drawer::try_to_land(const TableUse& use, const TableDie& die, const Unwanted& unwanted,
                         Landing& landing) {
    const Table& table = *use.table;
    NamedForTable dice(rng_, table);
    roll_notation(die.program(), dice, rolled_);
    landing.roll = die.number_for(rolled_.total());
    die.find_rows(landing.roll, landing.rows);
    if (landing.rows.empty()) {
        rng_.note(say("{} {}: no such row, so roll again", table.name, landing.roll));
        return false;
    }
    if (unwanted) std::erase_if(landing.rows, unwanted);
    if (landing.rows.empty()) {
        rng_.note(say("{} {}: no new entry, so roll again", table.name, landing.roll));
        return false;
    }
    rng_.note([&](Language) {
        return formatted("{} {}: {}", table.name, landing.roll, unexpanded(use, landing.rows));
    });
    return true;
}

Landing Drawer::land(const TableUse& use, const TableDie& die, const Unwanted& unwanted) {
    Landing landing;
    for (std::int64_t tries = 1; !try_to_land(use, die, unwanted, landing); ++tries) {
        check_dice_limit(tries + 1, "give the table's rows more of its die");
    }
    return landing;
}

Drawn Drawer::draw(const TableUse& use, const Unwanted& unwanted) {
    Landing landing = land(use, die_of(use), unwanted);
    std::string text = text_of(use, landing);
    return {std::move(landing.rows), std::move(text)};
}

std::string Drawer::text_of(const TableUse& use, const Landing& landing) {
    std::string text;
    append(use, landing, text);
    return text;
}

std::string Drawer::expand(const Entry& entry) {
    std::string text;
    append(entry, text);
    return text;
}

void Drawer::count_text(std::size_t bytes) {
    text_bytes_ += bytes + 1;
    if (text_bytes_ > max_text_bytes) {
        fail(
            "the text grows past the limit of 1 MiB in a record; "
            "shorten the entries, or have the tables refer to each other less");
    }
}

void Drawer::append(const TableUse& use, const Landing& landing, std::string& text) {
    if (depth_ > max_reference_depth) {
        fail(
            "{}:{}: references went past the limit of {} deep, at '{}'; "
            "give it more rows that refer to nothing",
            use.table->file->path.string(), use.table->line, max_reference_depth, use.table->name);
    }
    ++depth_;
    std::string_view gap;
    for (const std::size_t row : landing.rows) {
        const std::span cells(use.table->rows[row].cells);
        for (const Entry& cell : use.column ? cells.subspan(*use.column, 1) : cells) {
            if (cell.text.empty()) continue;
            text += std::exchange(gap, ", ");
            append(cell, text);
        }
        if (!gap.empty()) gap = "; ";
    }
    --depth_;
}

/// Within an entry, different columns of one table come from the same row.
void Drawer::append_column(const TableUse& use, std::vector<SharedRow>& shared, std::string& text) {
    auto row = std::ranges::find(shared, use.table, &SharedRow::table);
    if (row == shared.end()) {
        row = shared.insert(row, {use.table, land(use, die_of(use)), {}});
    } else if (std::ranges::count(row->columns, use.column) > 0) {
        *row = {use.table, land(use, die_of(use)), {}};
    }
    row->columns.push_back(use.column.value_or(0));
    append(use, row->landing, text);
}

void Drawer::append(const Entry& entry, std::string& text) {
    count_text(entry.pieces.empty() ? entry.text.size() : entry.pieces.size());
    if (entry.pieces.empty()) text += entry.text;

    std::vector<SharedRow> shared;
    const auto append_words = [&](const std::string& words) {
        count_text(words.size());
        text += words;
    };
    const auto append_table = [&](const TableUse& use) {
        if (use.column && entry.pieces.size() > 1) return append_column(use, shared, text);
        append(use, land(use, die_of(use)), text);
    };
    for (const Piece& piece : entry.pieces) {
        if (const auto* const words = std::get_if<std::string>(&piece)) {
            append_words(*words);
        } else if (const auto* const use = std::get_if<TableUse>(&piece)) {
            append_table(*use);
        } else if (const auto* const field = std::get_if<FieldUse>(&piece)) {
            const std::string& value = scope_.fields[field->field];
            if (field->table == nullptr) {
                append_words(value);
            } else {
                append_table(use_for(*field, value));
            }
        } else {
            roll_notation(*std::get<std::shared_ptr<const Program>>(piece), rng_, rolled_);
            text += std::to_string(rolled_.total());
        }
    }
}

std::optional<TableUse> column_for(Table& table, std::string_view value) {
    if (const auto use = table.column_named(value)) return use;
    const std::string start = folded(value) + '/';
    for (const std::string& name : table.column_names()) {
        if (folded(name).starts_with(start)) return table.column_named(name);
    }
    return table.column_named("other");
}

}  // namespace rpgtool
