#include "stock/dealer.hpp"

#include "text/strings.hpp"

namespace rpgtool {
namespace {

bool fits(const RowTraits& row, std::optional<ChamberSize> size) {
    return row.can_come_up && (!size || row.sizes.empty() || std::ranges::count(row.sizes, *size) > 0);
}

bool is_general_fit(const RowTraits& row, const Order& order) {
    return row.with.empty() && fits(row, order.size);
}

template <class Test>
std::vector<std::size_t> rows_where(const ThemeTable& table, Test test) {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        if (test(row)) rows.push_back(row);
    }
    return rows;
}

/// For an explanation.
auto as_written(const ThemeTable& table, std::size_t row) {
    return [&table, row](Language) { return unexpanded(table.text_use(), {row}); };
}

}  // namespace

std::string Card::cell(std::size_t column) {
    return on_one_line(drawer_->text_of({&table_.table, column}, {0, {row_}}));
}

std::string Card::text() {
    if (table_.is_plain()) return on_one_line(drawer_->text_of(table_.text_use(), {0, {row_}}));
    std::vector<std::string> cells;
    for (const std::size_t column : table_.text_columns) {
        if (std::string rolled = cell(column); !rolled.empty()) cells.push_back(std::move(rolled));
    }
    return joined(cells);
}

std::string Card::column(std::string_view name) {
    return has_column(name) ? cell(*table_.table.result_column(name)) : "";
}

KnownValues Card::named_columns() {
    KnownValues columns;
    for (const std::size_t column : table_.named_columns)
        columns[folded(table_.table.columns[column])] = cell(column);
    return columns;
}

std::vector<bool>& Dealer::drawn_from(const ThemeTable& table) {
    return drawn_.try_emplace(&table, table.rows.size()).first->second;
}

Card Dealer::deal(const Order& order) {
    return take(order, pick(theme_.with_keywords(order.topic, order.depth), order) + 1);
}

Card Dealer::take(const Order& order, std::size_t number) {
    set_aside(order, number);
    // In the plain theme, a chamber's rows share their variables.
    if (!drawer_ || !theme_.is_plain())
        drawer_ = std::make_shared<Drawer>(
            rng_, Scope{theme_.language(), {}, theme_.is_plain() ? nullptr : &values});
    return {theme_.with_keywords(order.topic, order.depth), number - 1, drawer_};
}

void Dealer::set_aside(const Order& order, std::size_t number) {
    std::vector<bool>& drawn = drawn_from(theme_.with_keywords(order.topic, order.depth));
    if (number >= 1 && number <= drawn.size()) drawn[number - 1] = true;
}

std::size_t Dealer::pick(const ThemeTable& table, const Order& order) {
    const std::vector<bool>& drawn = drawn_from(table);
    const std::string& name = table.table.name;
    if (!order.tag.empty()) {
        const std::vector<std::size_t> tagged = rows_where(table, [&](std::size_t row) {
            return !drawn[row] && table.rows[row].with == order.tag && fits(table.rows[row], order.size);
        });
        if (!tagged.empty()) {
            const int face =
                rng_.roll(static_cast<int>(tagged.size()), say("{}, of those for '{}'", name, order.tag));
            const std::size_t row = tagged[static_cast<std::size_t>(face - 1)];
            rng_.note(say("{}, for '{}': {}", name, order.tag, as_written(table, row)));
            return row;
        }
    }

    const TableUse use = table.text_use();
    const std::size_t rolled = Drawer(rng_).land(use, die_of(use)).rows.front();
    const RowTraits& traits = table.rows[rolled];
    if (!drawn[rolled] && is_general_fit(traits, order) && traits.threat != order.shunned) return rolled;

    // Rolling again could take real dice a long time.
    const std::vector<std::size_t> left = general_rows_left(table, order);
    const std::size_t row = left[rolled % left.size()];
    if (row != rolled) {
        rng_.note(say("taken or unsuited, so count {} along the {} rows left: {}", rolled + 1, left.size(),
                      as_written(table, row)));
    }
    return row;
}

/// Never empty. To find a row it relaxes the threat, then the rule against repeats, and last the size.
std::vector<std::size_t> Dealer::general_rows_left(const ThemeTable& table, const Order& order) {
    std::vector<bool>& drawn = drawn_from(table);
    std::vector<std::size_t> suited =
        rows_where(table, [&](std::size_t row) { return is_general_fit(table.rows[row], order); });
    if (suited.empty()) return general_rows_left(table, {.shunned = order.shunned});

    if (std::ranges::all_of(suited, [&](std::size_t row) { return drawn[row]; })) {
        for (const std::size_t row : suited) drawn[row] = false;
    }
    std::erase_if(suited, [&](std::size_t row) { return drawn[row]; });
    const auto is_shunned = [&](std::size_t row) { return table.rows[row].threat == order.shunned; };
    if (!std::ranges::all_of(suited, is_shunned)) std::erase_if(suited, is_shunned);
    return suited;
}

}  // namespace rpgtool
