#include "render/odds.hpp"
#include "render/roll.hpp"

// A pool's odds, and the grid of chances by dice and difficulty.

namespace rpgtool {
namespace {

template <class Key>
void write_probabilities(Json& json, const std::map<Key, Chance>& chances) {
    json.object([&] {
        for (const auto& [key, chance] : chances) json.named(name_of(key)).value(chance.probability);
    });
}

template <class Key>
void write_fractions(Json& json, const std::map<Key, Chance>& chances) {
    json.object([&] {
        for (const auto& [key, chance] : chances) {
            if (chance.fraction) json.named(name_of(key)).value(chance.fraction);
        }
    });
}

template <class Key>
std::string chances_text(const Page& page, const std::map<Key, Chance>& chances) {
    return joined(chances, ", ", [&](const auto& entry) {
        const Chance& chance = entry.second;
        return formatted("{} {}{}", phrase_for(entry.first)(page.language), percent(chance.probability),
                         chance.fraction ? " (" + *chance.fraction + ")" : "");
    });
}

void write_grid_text(const Page& page, std::span<const GridCell> cells) {
    const CheckedPool& first = cells.front().pool;
    std::vector<std::vector<std::string>> table{{page.tr("dice")}};
    for (const auto& [pool, success] : cells) {
        if (pool.dice == first.dice) {
            table[0].push_back(pool.difficulty ? std::to_string(*pool.difficulty) : page.tr("success"));
        }
        if (pool.difficulty == first.difficulty) table.push_back({std::to_string(pool.dice)});
        // One decimal keeps ten columns within a terminal's width.
        const double percentage = success.probability * 100;
        std::string figure = formatted("{:.1f}", percentage);
        if (percentage > 0 && figure == "0.0") figure = "<0.1";
        if (percentage < 100 && figure == "100.0") figure = ">99.9";
        table.back().push_back(success.fraction.value_or(figure));
    }
    std::string title = page.tr(cells.front().success.fraction ? phrase("Chance of success")
                                                               : phrase("Chance of success in %"));
    if (first.difficulty) title += page.tr(", by difficulty");
    page.write(std::vector<Part>{Line(title + pool_options_text(page, first), Ink::strong),
                                 TextTable{std::move(table)}});
}

}  // namespace

void write_pool_odds(const Page& page, const CheckedPool& pool, const PoolOdds& odds, Precision precision) {
    if (page.medium() == Medium::json) {
        const Reading& reading = pool.reading;
        write_json_line(page.out, [&](Json& json) {
            json.key("rules").value(pool.rules);
            json.key("dice").value(reading.dice);
            json.key("difficulty").value(reading.difficulty);
            write_odds_members(json, odds.totals);
            write_probabilities(json.key("chances"), odds.outcomes);
            write_probabilities(json.key("details"), odds.details);
            if (precision == Precision::floating) return;
            write_fractions(json.key("chance_fractions"), odds.outcomes);
            write_fractions(json.key("detail_fractions"), odds.details);
        });
    } else if (page.medium() == Medium::csv) {
        write_odds_csv(page, odds.totals, precision);
    } else {
        Chart chart = chart_of(page, pool_title(page, pool), odds.totals, precision);
        chart.notes.push_back(chances_text(page, odds.outcomes));
        if (!odds.details.empty()) chart.notes.push_back(chances_text(page, odds.details));
        page.write(std::move(chart));
    }
}

void write_pool_grid(const Page& page, std::span<const GridCell> cells) {
    if (page.medium() == Medium::json) {
        write_json_line(page.out, [&](Json& json) {
            json.key("rules").value(cells.front().pool.rules);
            json.key("grid").objects(cells, [&](const GridCell& cell) {
                json.key("dice").value(cell.pool.dice);
                json.key("difficulty").value(cell.pool.difficulty);
                write_chance(json, cell.success);
            });
        });
    } else if (page.medium() == Medium::csv) {
        for (const GridCell& cell : cells) {
            CsvRow row(page, &cell == cells.data());
            row.add("dice", cell.pool.dice);
            row.add("difficulty", cell.pool.difficulty);
            row.add("probability", cell.success.probability);
            if (cells.front().success.fraction) row.add("fraction", cell.success.fraction);
            row.write();
        }
    } else {
        write_grid_text(page, cells);
    }
}

}  // namespace rpgtool
