#include "table/layout/layout.hpp"

#include <algorithm>
#include <utility>

#include "table/die.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

bool remark(TableLayout& layout, Severity severity, Remarks remarks) {
    for (Remark& each : remarks) layout.problems.push_back({severity, each.line, std::move(each.text)});
    return !remarks.empty();
}

bool applies(const LayoutRule& rule, TableLayout& layout) {
    if (layout.is_stated() && !rule.is_for_stated_tables) return false;
    if (const auto* const sure = std::get_if<Sure>(&rule.action)) return sure->apply(layout);
    if (const auto* const doubtful = std::get_if<Doubtful>(&rule.action))
        return remark(layout, Severity::warning, doubtful->apply(layout));
    const bool refuses = remark(layout, Severity::error, std::get<Refusal>(rule.action).apply(layout));
    layout.refused = layout.refused || refuses;
    return refuses;
}

/// Among words, as in "Roll a d6!", the mark makes the die explode only if some row needs that.
std::string without_exclamation(const std::string& die, const TableLayout& layout, std::size_t column) {
    const std::string calm = die.substr(0, die.find_last_not_of('!') + 1);
    if (calm == die || calm.find('!') != npos) return die;
    const std::optional<Ranges> results = results_if_any(calm);
    const auto is_beyond = [&](Range range) {
        const std::int64_t top = results->back().high;
        return range.low > top || (range.high > top && range.high != Range::open);
    };
    return results && std::ranges::any_of(layout.numbers_in(column).ranges, is_beyond) ? die : calm;
}

bool is_a_table(const TableLayout& layout) {
    return !layout.rows.empty() || !layout.header.empty() || !layout.problems.empty();
}

void take_in_split_off(std::vector<TableLayout>& layouts) {
    std::vector<TableLayout> all;
    for (TableLayout& layout : layouts) {
        std::vector<TableLayout> more = std::exchange(layout.split_off, {});
        for (TableLayout& each : more) each.rules = layout.rules;
        all.push_back(std::move(layout));
        std::ranges::move(more, std::back_inserter(all));
    }
    layouts = std::move(all);
}

void apply_to_all(const LayoutRule& rule, std::vector<TableLayout>& layouts) {
    TableLayout* above = nullptr;
    bool any_split = false;
    for (TableLayout& layout : layouts) {
        if (layout.rows.empty() && layout.lines.empty() && layout.header.empty()) {
            if (is_a_table(layout)) above = &layout;
            continue;
        }
        layout.table_above = above;
        if (applies(rule, layout)) {
            // A rule may have given all its rows to the table above.
            const bool merged = above != nullptr && !is_a_table(layout) && layout.lines.empty();
            TableLayout& changed = merged ? *above : layout;
            changed.rules.push_back(rule.name);
        }
        if (is_a_table(layout)) above = &layout;
        any_split = any_split || !layout.split_off.empty();
    }
    if (any_split) take_in_split_off(layouts);
}

}  // namespace

std::vector<LayoutRules> all_layout_rules() {
    return {list_rules(),   line_rules(),     title_rules(), stack_rules(), grid_rules(),
            header_rules(), shape_rules(),    total_rules(), group_rules(), numbering_rules(),
            weight_rules(), checking_rules(), prose_rules()};
}

std::vector<TableLayout> lay_out(std::vector<RawTable> found, ReadOptions options,
                                 const std::vector<LayoutRules>& stages) {
    std::vector<TableLayout> layouts;
    layouts.reserve(found.size());
    for (RawTable& cells : found) {
        const bool may_have_header = cells.form == Form::headed_table || cells.form == Form::spreadsheet;
        layouts.push_back({std::move(cells), options});
        TableLayout& layout = layouts.back();
        layout.awaits_header = may_have_header && options.header;
        if (layout.form == Form::stated_ranges) layout.numbering = Numbering::ranges;
        if (layout.form == Form::stated_weights) layout.numbering = Numbering::weights;
        if (layout.numbering != Numbering::none) layout.number_columns = {0};
    }
    for (const LayoutRules stage : stages) {
        for (const LayoutRule& rule : stage) apply_to_all(rule, layouts);
        std::erase_if(layouts, [](const TableLayout& layout) {
            return !is_a_table(layout) && !layout.is_unread_text();
        });
    }
    std::erase_if(layouts, std::not_fn(is_a_table));
    return layouts;
}

TableLayout TableLayout::empty_part() const {
    return {RawTable{.form = form,
                     .title = title,
                     .line = line,
                     .lead = lead,
                     .dialect = dialect,
                     .sections = sections},
            options};
}

std::optional<std::string> TableLayout::named_die(std::size_t column) const {
    if (die && !die->empty()) return die;
    if (header.empty()) return std::nullopt;
    for (const std::size_t heading : {column, std::size_t{0}}) {
        const std::optional<NamedDie> named = find_die(header[heading]);
        if (named) return named->rest.empty() ? named->die : without_exclamation(named->die, *this, column);
    }
    for (const std::string* name : {&caption, &title}) {
        const std::optional<NamedDie> titled = find_die_in_title(*name);
        if (titled) return without_exclamation(titled->die, *this, column);
    }
    return std::nullopt;
}

std::size_t TableLayout::first_entry_column() const {
    std::size_t column = 0;
    while (std::ranges::binary_search(number_columns, column)) ++column;
    return column;
}

std::optional<Ranges> ranges_in(const std::string& cell) {
    // Only here is "+1" a roll, as of Fate dice, and not a bonus.
    return parse_ranges(cell.ends_with('+') ? cell : replaced(" " + cell, " +", " ").substr(1));
}

}  // namespace rpgtool
