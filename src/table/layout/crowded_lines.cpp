#include "table/layout/crowded_lines.hpp"

#include <algorithm>
#include <utility>

#include "table/named_die.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

// In "1. Rain 3. Fog" above "2. Sun 4. Hail", 3 starts no line, so it is looked for inside the first.

namespace rpgtool {
namespace {

struct Item {
    int line = 0;
    LineNumber text;
};

/// Cuts the entry short where `wanted` starts another, and gives that one.
std::optional<Item> cut_at(Item& item, std::int64_t wanted) {
    constexpr std::size_t longest_number = 32;
    std::string_view& entry = item.text.entry;
    for (std::size_t at = 1; at < entry.size(); ++at) {
        if (!is_digit(entry[at]) || !is_space(entry[at - 1])) continue;
        std::optional<LineNumber> inner = number_of(entry.substr(at), longest_number);
        if (!inner || inner->entry.empty()) continue;
        if (inner->range.high == 0 && (wanted == 10 || wanted == 100)) inner->range = {wanted, wanted};
        if (inner->range.low != wanted) continue;
        entry = entry.substr(0, entry.substr(0, at).find_last_not_of(" \t,;|") + 1);
        return Item{item.line, *inner};
    }
    return std::nullopt;
}

/// A number that no line starts with is looked for in the next column, and then further along the line.
std::vector<Item> all_items(const std::vector<Item>& lines) {
    std::vector<Item> items{lines.front()};
    auto line = lines.begin() + 1;
    std::size_t beside = 0;
    bool in_columns = lines.size() > 1;
    while (true) {
        const std::int64_t last = items.back().text.range.high;
        const bool d66_row_ends = lines.front().text.range.low == 11 && last % 10 == 6;
        const std::int64_t wanted = last + (d66_row_ends ? 5 : 1);
        std::optional<Item> next;
        if (line == lines.end() && in_columns) {
            next = cut_at(items[beside++], wanted);
            in_columns = next.has_value();
        }
        if (!next && (line == lines.end() || line->text.range.low > wanted)) {
            next = cut_at(items.back(), wanted);
        }
        if (!next && line == lines.end()) return items;
        items.push_back(next ? *next : *line++);
    }
}

bool fit_the_die(const std::vector<Item>& items, const std::optional<NamedDie>& named) {
    Ranges ranges;
    for (const Item& item : items) ranges.push_back(item.text.range);
    const std::optional<std::string> die = die_for(ranges);
    const std::string spelling = named ? replaced(folded(named->die), "%", "100") : "";
    return die && (spelling == *die || spelling == "1" + *die);
}

Crowding crowding_of(const std::vector<Item>& lines, const std::vector<Item>& items,
                     const std::optional<NamedDie>& die) {
    const auto found = std::ssize(items) - std::ssize(lines);
    const bool punctuated =
        found == std::ranges::count_if(items, [](const Item& item) { return item.text.punctuated; });
    const bool only_fill_gaps = items.back().text.range.low == lines.back().text.range.low;
    if (found > 0 && punctuated && only_fill_gaps) return Crowding::sure;
    // In a folded list, every line but the last has another entry.
    if (found < 2 || found < std::ssize(lines) - 1 || fit_the_die(lines, die)) return Crowding::none;
    const auto is_span = [](const Item& item) { return item.text.range.low < item.text.range.high; };
    // A range at the start of a line says nothing of the numbers inside it, unless that line is the whole
    // list.
    const bool spanned = std::ranges::count_if(items, is_span) >
                         (lines.size() > 1 ? std::ranges::count_if(lines, is_span) : 0);
    return punctuated || spanned || fit_the_die(items, die) ? Crowding::sure : Crowding::doubtful;
}

}  // namespace

void find_crowding(NumberedList& list, std::string_view title) {
    std::vector<Item> lines;
    for (const CellRow& row : list.rows) {
        const Ranges ranges = parse_ranges(row.cells[0]).value_or(Ranges(1));
        lines.push_back({row.line, {row.cells[0], row.cells[1], {ranges.front().low, ranges.back().high}}});
    }
    const std::vector<Item> items = all_items(lines);
    list.crowding = crowding_of(lines, items, find_die(title));
    if (list.crowding != Crowding::sure) return;
    for (const auto& [line, text] : items)
        list.uncrowded.push_back({line, {std::string(text.number), std::string(text.entry)}});
}

}  // namespace rpgtool
