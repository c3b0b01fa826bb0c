#include <utility>

#include "notation/odds.hpp"
#include "render/roll/record.hpp"

// A roll as CSV.

namespace rpgtool {
namespace {

using namespace syntax;

/// Adds the faces of each term and each wave.
void add_faces(const RollRecord& record, const RolledNode& rolled, std::vector<std::string>& handfuls) {
    for (const RolledNode& part : rolled.parts) add_faces(record, part, handfuls);
    if (rolled.node->as<DiceNode>() != nullptr) {
        handfuls.push_back(
            joined(rolled.dice, " ", [](const RolledDie& die) { return std::to_string(die.face); }));
    } else if (const PoolRecord* const pool = record.pool_of(rolled)) {
        for (const std::vector<int>& wave : pool->roll.waves) handfuls.push_back(joined(wave, " "));
    }
}

}  // namespace

void write_roll_rows(const Page& page, const RollRecord& record, const Provenance& provenance) {
    const Program& program = record.program;
    bool is_first = provenance.first;
    std::vector<std::string> faces;
    record.for_each_statement([&](const Statement& statement, const RolledNode& rolled) {
        add_faces(record, rolled, faces);
        if (statement.slot) return;
        const RolledNode& result = within_calls(rolled);
        CsvRow csv(page, std::exchange(is_first, false));
        if (!record.character.empty()) csv.add("character", record.character);
        const PoolRecord* const pool = record.pool_of(result);
        const auto for_pools = [&](std::string_view column, const auto& value) {
            csv.add(column, pool != nullptr ? std::optional(value()) : std::nullopt);
        };
        csv.add("expression", program.result_count() > 1 ? program.text_of(statement.source) : program.text);
        csv.add("label", program.label);
        csv.add("faces", joined(std::exchange(faces, {}), " | "));
        csv.add("total", record.total_of(result));
        for_pools("rules", [&] { return pool->pool.rules; });
        for_pools("dice", [&] { return pool->pool.setup.dice; });
        csv.add("difficulty", pool != nullptr ? pool->pool.setup.difficulty : std::nullopt);
        for_pools("successes", [&] { return pool->roll.successes; });
        for_pools("ones", [&] { return pool->roll.ones; });
        csv.add("outcome", result.node->as<Contest>() != nullptr ? name_of(winner_by(result.total))
                                                                 : record.outcome_of(result));
        csv.add("detail", pool != nullptr ? pool->roll.detail : std::nullopt);
        add_provenance(csv, provenance);
        csv.write();
    });
}

}  // namespace rpgtool
