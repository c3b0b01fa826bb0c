#include "table/draw.hpp"

#include <algorithm>
#include <utility>

#include "table/library.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

constexpr std::size_t max_text_bytes = 1 << 20;

/// Has the dice of a table's own roll say which table they are for.
class TableDice final : public Rng {
public:
    TableDice(Rng& source, const Table& table) : source_(source), table_(table) {}

private:
    int face(int sides, Words /*purpose*/) override {
        return source_.roll(sides, [this](Language) { return table_.name; });
    }

    Rng& source_;
    const Table& table_;
};

}  // namespace

std::string unexpanded(const TableUse& use, const std::vector<std::size_t>& rows) {
    return joined(rows, "; ", [&](std::size_t row) {
        std::vector<std::string_view> texts;
        for (std::size_t column = 0; const Entry& cell : use.table->rows[row].cells) {
            if (use.column.value_or(column) == column && !cell.text.empty()) texts.push_back(cell.text);
            ++column;
        }
        return joined(texts);
    });
}

Landing Drawer::land(const TableUse& use, std::optional<std::int64_t> modifier,
                     const std::function<bool(std::size_t)>& unwanted) {
    const Table& table = *use.table;
    const Scale& scale = table.scales[use.scale];
    TableDice dice(rng_, table);
    Landing landing;
    for (std::int64_t tries = 1;; ++tries) {
        check_dice_limit(tries, "give the table's rows more of its die");
        roll_notation(scale.die, dice, roll_);
        landing.roll = scale.modified(roll_.total, modifier);
        scale.find_rows(landing.roll, landing.rows);
        const bool found = !landing.rows.empty();
        if (unwanted) std::erase_if(landing.rows, unwanted);
        if (!landing.rows.empty()) break;
        rng_.note(say(found ? phrase("{} {}: no new entry, so roll again")
                            : phrase("{} {}: no such row, so roll again"),
                      table.name, landing.roll));
    }
    rng_.note(
        say("{} {}: {}", table.name, landing.roll, [&](Language) { return unexpanded(use, landing.rows); }));
    return landing;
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

void Drawer::spend(std::size_t bytes) {
    if ((spent_ += bytes + 1) > max_text_bytes) {
        fail(
            "the text grows past the limit of 1 MiB in a record; shorten the entries, or have the tables "
            "refer to each other less");
    }
}

void Drawer::append(const TableUse& use, const Landing& landing, std::string& text) {
    if (depth_ > max_reference_depth) {
        fail(
            "{}:{}: references went past the limit of {} deep, at '{}'; give it more rows that refer to "
            "nothing",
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

void Drawer::append(const Entry& entry, std::string& text) {
    spend(entry.pieces.empty() ? entry.text.size() : entry.pieces.size());
    if (entry.pieces.empty()) text += entry.text;

    // Different columns of one table come from the same row.
    struct Shared {
        Landing landing;
        std::vector<std::size_t> columns;
    };
    std::vector<std::pair<const Table*, Shared>> shared;
    const auto draw = [&](const TableUse& use) {
        if (!use.column || entry.pieces.size() == 1) return append(use, land(use), text);
        auto found = std::ranges::find(shared, use.table, &std::pair<const Table*, Shared>::first);
        if (found == shared.end()) found = shared.insert(found, {use.table, {}});
        Shared& row = found->second;
        if (row.columns.empty() || std::ranges::count(row.columns, *use.column) > 0) row = {land(use), {}};
        row.columns.push_back(*use.column);
        append(use, row.landing, text);
    };
    for (const Piece& piece : entry.pieces) {
        const auto* const field = std::get_if<FieldUse>(&piece);
        if (const auto* const words = std::get_if<std::string>(&piece)) {
            spend(words->size());
            text += *words;
        } else if (const auto* const use = std::get_if<TableUse>(&piece)) {
            draw(*use);
        } else if (field == nullptr) {
            roll_notation(*std::get<std::shared_ptr<const Program>>(piece), rng_, roll_);
            text += std::to_string(roll_.total);
        } else if (field->table == nullptr) {
            spend(fields_[field->field].size());
            text += fields_[field->field];
        } else {
            const TableUse first{
                field->table, field->table->scales.size() > 1 ? std::nullopt : std::optional<std::size_t>(0)};
            draw(column_for(*field->table, fields_[field->field]).value_or(first));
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

TableRoller::TableRoller(TableRequest request) : request_(request) {
    const Table& table = *request.use.table;
    for (std::size_t column = 0; column < (request.columns == Columns::each ? table.columns.size() : 1);
         ++column) {
        uses_.push_back(request.use);
        std::vector<bool>& spent =
            spent_.emplace_back(table.scales[request.use.scale].reached(table.rows.size(), request.modifier));
        spent.flip();
        if (request.columns == Columns::each) uses_.back().column = column;
        // Columns may be of different lengths.
        const std::optional<std::size_t> only = uses_.back().column;
        for (std::size_t row = 0; only && row < spent.size(); ++row) {
            spent[row] = spent[row] || table.rows[row].cells[*only].text.empty();
        }
        if (std::ranges::count(spent, false) == 0) {
            uses_.pop_back();
            spent_.pop_back();
        }
    }
    if (uses_.empty()) {
        fail("{}:{}: '{}' has nothing in the columns asked for; add entries", table.file->path.string(),
             table.line, table.name);
    }
}

std::size_t TableRoller::distinct_rows() const {
    std::size_t fewest = request_.use.table->rows.size();
    for (const std::vector<bool>& spent : spent_) {
        fewest = std::min(fewest, static_cast<std::size_t>(std::ranges::count(spent, false)));
    }
    return fewest;
}

std::vector<Landing> TableRoller::land(Drawer& drawer) {
    std::vector<Landing> landings;
    for (std::size_t i = 0; i < uses_.size(); ++i) {
        const Landing& landing = landings.emplace_back(
            drawer.land(uses_[i], request_.modifier, [&](std::size_t row) { return spent_[i][row]; }));
        if (request_.repeats == Repeats::allowed) continue;
        for (const std::size_t row : landing.rows) spent_[i][row] = true;
    }
    return landings;
}

void TableRoller::skip(Rng& rng) {
    Drawer drawer(rng);
    land(drawer);
}

TableRoll TableRoller::roll(Rng& rng) {
    Drawer drawer(rng);
    const Table& table = *request_.use.table;
    const std::vector<Landing> landings = land(drawer);
    TableRoll result;
    for (std::size_t i = 0; i < landings.size(); ++i) {
        result.rolls.push_back(landings[i].roll);
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            if (uses_[i].column.value_or(column) != column) continue;
            std::string text = drawer.text_of({uses_[i].table, column, uses_[i].scale}, landings[i]);
            if (!text.empty()) result.text.append(result.text.empty() ? "" : ", ").append(text);
            result.columns.emplace_back(table.columns[column], std::move(text));
        }
    }
    return result;
}

}  // namespace rpgtool
