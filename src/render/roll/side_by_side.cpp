#include <set>

#include "campaign/shipped_rolls.hpp"
#include "render/odds.hpp"
#include "render/roll/odds.hpp"
#include "render/roll/wording.hpp"
#include "text/unicode.hpp"

// The odds of several results, in a column each.

namespace rpgtool {
namespace {

/// Every total and all the words that any result has. The totals' chances are averages, for cutting into
/// bins.
ResultOdds all_outcomes(const LineOdds& line) {
    std::map<std::int64_t, Chance> totals;
    std::set<std::string_view> seen;
    ResultOdds all;
    const auto has_totals = [](const LineOdds::Result& result) { return result.odds->words.empty(); };
    const auto with_totals = static_cast<double>(std::ranges::count_if(line.results, has_totals));
    for (const LineOdds::Result& result : line.results) {
        all.totals.tail += result.odds->totals.tail;
        for (const auto& [total, chance] : result.odds->totals.outcomes) {
            totals[total].probability += chance.probability / with_totals;
            if (chance.fraction) totals[total].fraction.emplace();
        }
        for (const WordsChance& each : result.odds->words) {
            if (seen.insert(each.words).second) all.words.push_back({each.words, {}});
        }
    }
    for (const auto& [total, chance] : totals) all.totals.outcomes.push_back({total, chance});
    return all;
}

/// One result's chance of each of `all` the outcomes, totals first.
std::vector<const Chance*> aligned(const ResultOdds& odds, const ResultOdds& all) {
    std::vector<const Chance*> chances;
    auto own = odds.totals.outcomes.begin();
    for (const Outcome& outcome : all.totals.outcomes) {
        chances.push_back(own != odds.totals.outcomes.end() && own->value == outcome.value ? &(own++)->chance
                                                                                           : nullptr);
    }
    std::map<std::string_view, const Chance*> by_words;
    for (const auto& [words, chance] : odds.words) by_words[words] = &chance;
    for (const WordsChance& each : all.words) chances.push_back(by_words[each.words]);
    return chances;
}

void write_csv(const Page& page, const LineOdds& line, Precision precision) {
    const ResultOdds all = all_outcomes(line);
    std::vector<std::vector<const Chance*>> columns;
    for (const LineOdds::Result& result : line.results) columns.push_back(aligned(*result.odds, all));
    const std::size_t totals = all.totals.outcomes.size();
    const Chance impossible{0, "0/1"};
    for (std::size_t i = 0; i < totals + all.words.size(); ++i) {
        CsvRow row(page, i == 0);
        if (i < totals) {
            row.add("value", all.totals.outcomes[i].value);
        } else {
            row.add("value", all.words[i - totals].words);
        }
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const Chance& chance = columns[column][i] != nullptr ? *columns[column][i] : impossible;
            const std::string name(expression_of(line, line.results[column]));
            row.add_named(name, chance.probability);
            if (precision == Precision::exact) row.add_named(name + " fraction", chance.fraction);
        }
        row.write();
    }
}

BarTable::Cell cell_for(const Page& page, std::span<const Chance* const> chances) {
    BarTable::Cell cell;
    for (const Chance* chance : chances) {
        if (chance == nullptr) continue;
        cell.length += chance->probability;
        cell.figure = page.percent(cell.length);
        if (chances.size() == 1) cell.fraction = chance->fraction.value_or("");
    }
    return cell;
}

BarTable table_of(const Page& page, const LineOdds& line, Precision precision) {
    const ResultOdds all = all_outcomes(line);
    std::vector<Bin> bins = all.totals.outcomes.empty() ? std::vector<Bin>{} : bins_of(page, all.totals);
    for (std::size_t row = all.totals.outcomes.size(); const WordsChance& each : all.words) {
        bins.push_back({std::string(words_shown(*line.program, each.words, page.language)), row, row + 1});
        ++row;
    }

    BarTable table{character_prefix(line) + line.program->text + label_suffix(*line.program)};
    for (const Bin& bin : bins) table.labels.push_back(bin.label);
    double tallest = 0;
    for (const LineOdds::Result& result : line.results) {
        BarTable::Column& column =
            table.columns.emplace_back(BarTable::Column{std::string(expression_of(line, result))});
        const std::vector<const Chance*> chances = aligned(*result.odds, all);
        for (const Bin& bin : bins) {
            column.cells.push_back(
                cell_for(page, std::span(chances).subspan(bin.first, bin.last - bin.first)));
            tallest = std::max(tallest, column.cells.back().length);
        }
        for (const std::string& note : notes_on(page, *result.odds, precision))
            table.notes.push_back(formatted("{}: {}", shortened(heading_of(page, line, result), 40), note));
    }
    for (BarTable::Column& column : table.columns) {
        for (BarTable::Cell& cell : column.cells) cell.length /= tallest;
    }
    return table;
}

void write_distinct(const Page& page, const LineOdds& line, Precision precision) {
    // People need to see the odds of 6 x 4d6kh3 only once.
    LineOdds distinct = line;
    const auto is_repeat = [](const LineOdds::Result& a, const LineOdds::Result& b) {
        return a.odds == b.odds;
    };
    distinct.results.erase(std::unique(distinct.results.begin(), distinct.results.end(), is_repeat),
                           distinct.results.end());
    if (distinct.results.size() == 1) return write_roll_odds(page, distinct, precision);
    page.write(table_of(page, distinct, precision));
}

}  // namespace

void write_side_by_side(const Page& page, const LineOdds& line, Precision precision) {
    page.offer({
        .chart = [&] { write_distinct(page, line, precision); },
        .rows = [&] { write_csv(page, line, precision); },
    });
}

}  // namespace rpgtool
