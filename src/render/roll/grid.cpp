#include "render/chance.hpp"
#include "render/roll/shared.hpp"

// The chances of a pool by dice and difficulty.

namespace rpgtool {
namespace {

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
        table.back().push_back(success.fraction.value_or(with_decimal_mark(figure, page.language)));
    }
    std::string title = page.tr(cells.front().success.fraction ? phrase("Chance of success")
                                                               : phrase("Chance of success in %"));
    if (first.difficulty) title += page.tr(", by difficulty");
    page.write(std::vector<Part>{Line(title + pool_options_text(page, first), Ink::strong),
                                 TextTable{std::move(table)}});
}

void write_grid_json(Json& json, std::span<const GridCell> cells) {
    json.key("rules").value(cells.front().pool.rules);
    json.key("grid").objects(cells, [&](const GridCell& cell) {
        json.key("dice").value(cell.pool.dice);
        json.key("difficulty").value(cell.pool.difficulty);
        write_chance(json, cell.success);
    });
}

void write_grid_rows(const Page& page, std::span<const GridCell> cells) {
    for (const GridCell& cell : cells) {
        CsvRow row(page, &cell == cells.data());
        row.add("dice", cell.pool.dice);
        row.add("difficulty", cell.pool.difficulty);
        row.add("probability", cell.success.probability);
        if (cells.front().success.fraction) row.add("fraction", cell.success.fraction);
        row.write();
    }
}

}  // namespace

void write_pool_grid(const Page& page, std::span<const GridCell> cells) {
    page.offer({
        .text = [&] { write_grid_text(page, cells); },
        .json = [&](Json& json) { write_grid_json(json, cells); },
        .rows = [&] { write_grid_rows(page, cells); },
    });
}

}  // namespace rpgtool
