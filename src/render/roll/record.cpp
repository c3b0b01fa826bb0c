#include <utility>

#include "render/roll.hpp"
#include "render/roll/pool.hpp"
#include "render/roll/text.hpp"
#include "render/roll/wording.hpp"
#include "text/unicode.hpp"

// One record of a roll, in each format.

namespace rpgtool {
namespace {

using namespace syntax;

void write_die(Json& json, const RolledDie& die) {
    json.key("face").value(die.face);
    json.key("value").value(die.value);
    if (die.rerolled) json.key("rerolled").value(true);
    if (die.exploded) json.key("exploded").value(true);
    if (die.added) json.key("added").value(true);
    if (die.dropped) json.key("dropped").value(true);
    if (die.success) json.key("success").value(true);
    if (die.failure) json.key("failure").value(true);
}

/// A line that has been rolled.
struct Record {
    const Program& program;
    const RolledLine& roll;

    /// Calls `visit(statement, rolled)` for each.
    template <class Visit>
    void for_each_statement(const Visit& visit) const {
        const RolledNode* rolled = roll.root.parts.data();
        for (const Statement& statement : program.statements()) visit(statement, *rolled++);
    }

    /// Null unless the result is just a pool.
    [[nodiscard]] const PoolRecord* pool_of(const RolledNode& result) const {
        return result.node->as<PoolCall>() != nullptr ? &roll.pools[result.pool] : nullptr;
    }

    [[nodiscard]] std::optional<std::int64_t> total_of(const RolledNode& result) const {
        return result.node->type == Type::words ? std::nullopt : std::optional(result.total);
    }

    /// Its words, or how its pool came out.
    [[nodiscard]] std::optional<std::string_view> outcome_of(const RolledNode& result) const {
        if (const PoolRecord* const pool = pool_of(result)) return name_of(pool->roll.outcome);
        if (result.node->type == Type::words) return roll.words[result.total];
        return std::nullopt;
    }
};

void write_value(Json& json, const Record& record, const RolledNode& result) {
    json.key("total").value(record.total_of(result));
    if (const auto outcome = record.outcome_of(result)) json.key("outcome").value(*outcome);
}

void write_result(Json& json, const Record& record, const RolledNode& result) {
    if (const PoolRecord* const pool = record.pool_of(result)) return write_pool_members(json, *pool);
    write_value(json, record, result);
    if (result.node->as<Contest>() == nullptr) return;
    json.key("contest").object([&] {
        json.key("first").value(result.parts[0].total);
        json.key("second").value(result.parts[1].total);
        json.key("winner").value(winner_by(result.total));
    });
}

/// The pools and the dice terms within `rolled`, but for the pools that are `results`, which have their own
/// place.
template <class IsResult>
void write_dice(Json& json, const Record& record, const RolledNode& rolled, const IsResult& is_result) {
    std::vector<const PoolRecord*> pools;
    if (!record.roll.pools.empty()) {
        for_each_rolled<PoolCall>(rolled, [&](const RolledNode& call) {
            if (!is_result(call)) pools.push_back(record.pool_of(call));
        });
    }
    if (!pools.empty())
        json.key("pools").objects(pools, [&](const PoolRecord* pool) { write_pool_members(json, *pool); });
    json.key("terms").array([&] {
        for_each_rolled<Dice>(rolled, [&](const RolledNode& term) {
            json.object([&] {
                json.key("term").value(record.program.text_of(term.node->stretch));
                json.key("total").value(term.total);
                json.key("dice").objects(term.dice, [&](const RolledDie& die) { write_die(json, die); });
            });
        });
    });
}

void write_names(Json& json, const Record& record) {
    std::vector<std::pair<std::string_view, const RolledNode*>> names;
    record.for_each_statement([&](const Statement& statement, const RolledNode& rolled) {
        if (!statement.slot) return;
        std::erase_if(names, [&](const auto& earlier) { return earlier.first == statement.name; });
        names.emplace_back(statement.name, &rolled);
    });
    if (names.empty()) return;
    json.key("names").object([&] {
        for (const auto& [name, rolled] : names) {
            if (rolled->node->type == Type::words) {
                json.named(name).value(record.roll.words[rolled->total]);
            } else {
                json.named(name).value(rolled->total);
            }
        }
    });
}

void write_json(Json& json, const Record& record) {
    const Program& program = record.program;
    const std::vector<RolledNode>& parts = record.roll.root.parts;
    const auto write_label = [&] {
        if (!program.label.empty()) json.key("label").value(program.label);
    };
    if (is_plain_pool(program)) {
        write_result(json, record, parts.back());
        return write_label();
    }
    json.key("expression").value(program.text);
    write_label();
    const bool has_several = program.result_count() > 1;
    (has_several ? write_value : write_result)(json, record, parts.back());
    write_names(json, record);
    write_dice(json, record, record.roll.root, [&](const RolledNode& call) {
        return std::ranges::any_of(program.statements(), [&](const Statement& each) {
            return !each.slot && each.value.get() == call.node;
        });
    });
    if (!has_several) return;
    json.key("results").array([&] {
        record.for_each_statement([&](const Statement& statement, const RolledNode& result) {
            if (statement.slot) return;
            json.object([&] {
                json.key("expression").value(program.text_of(statement.stretch));
                write_result(json, record, result);
                write_dice(json, record, result, [&](const RolledNode& call) { return &call == &result; });
            });
        });
    });
}

/// Adds the faces of each term and each wave.
void add_faces(const Record& record, const RolledNode& rolled, std::vector<std::string>& handfuls) {
    for (const RolledNode& part : rolled.parts) add_faces(record, part, handfuls);
    if (rolled.node->as<Dice>() != nullptr) {
        handfuls.push_back(
            joined(rolled.dice, " ", [](const RolledDie& die) { return std::to_string(die.face); }));
    } else if (const PoolRecord* const pool = record.pool_of(rolled)) {
        for (const std::vector<int>& wave : pool->roll.waves) handfuls.push_back(joined(wave, " "));
    }
}

/// A row for each result. Pools and notation share their columns, since one run may roll both.
void write_csv(const Page& page, const Record& record, const Stamp& stamp) {
    const Program& program = record.program;
    bool is_first = stamp.first;
    std::vector<std::string> faces;
    record.for_each_statement([&](const Statement& statement, const RolledNode& result) {
        add_faces(record, result, faces);
        if (statement.slot) return;
        CsvRow csv(page, std::exchange(is_first, false));
        const PoolRecord* const pool = record.pool_of(result);
        const auto for_pools = [&](std::string_view column, const auto& value) {
            csv.add(column, pool != nullptr ? std::optional(value()) : std::nullopt);
        };
        csv.add("expression", program.result_count() > 1 ? program.text_of(statement.stretch) : program.text);
        csv.add("label", program.label);
        csv.add("faces", joined(std::exchange(faces, {}), " | "));
        csv.add("total", record.total_of(result));
        for_pools("rules", [&] { return pool->pool.rules; });
        for_pools("dice", [&] { return pool->pool.reading.dice; });
        csv.add("difficulty", pool != nullptr ? pool->pool.reading.difficulty : std::nullopt);
        for_pools("successes", [&] { return pool->roll.successes; });
        for_pools("ones", [&] { return pool->roll.ones; });
        csv.add("outcome", result.node->as<Contest>() != nullptr ? name_of(winner_by(result.total))
                                                                 : record.outcome_of(result));
        csv.add("detail", pool != nullptr ? pool->roll.detail : std::nullopt);
        add_stamp(csv, stamp);
        csv.write();
    });
}

void write_text(const Page& page, const Record& record, const Stamp& stamp) {
    std::vector<Line> lines = roll_lines(page, record.program, record.roll);
    const bool runs_on = lines.size() > 1 && !is_plain_pool(record.program);
    Document document;
    Section& section = document.sections.emplace_back();
    section.set_apart = runs_on && !stamp.first && stamp.recorder == nullptr;
    for (Line& line : lines) section.parts.emplace_back(std::move(line));
    page.write(document);
}

void write_bare(const Page& page, const Record& record) {
    std::string_view gap;
    record.for_each_statement([&](const Statement& statement, const RolledNode& result) {
        if (statement.slot) return;
        const bool is_words = result.node->type == Type::words;
        page.out << std::exchange(gap, "\t")
                 << (is_words ? printable(record.roll.words[result.total]) : std::to_string(result.total));
    });
    page.out << '\n';
}

[[gnu::noinline]] void write_in_full(const Page& page, const Record& record, const Stamp& stamp) {
    if (page.medium() == Medium::json) {
        write_json_line(page.out, [&](Json& json) {
            write_json(json, record);
            write_stamp(json, stamp);
        });
    } else if (page.medium() == Medium::csv) {
        write_csv(page, record, stamp);
    } else if (page.medium() == Medium::bare) {
        write_bare(page, record);
    } else {
        write_text(page, record, stamp);
    }
}

}  // namespace

void write_roll(const Page& page, const Program& program, const RolledLine& roll, const Stamp& stamp) {
    if (page.medium() != Medium::bare || roll.root.parts.size() > 1 || roll.words.size() > 0)
        return write_in_full(page, {program, roll}, stamp);
    page.out << roll.total() << '\n';
}

}  // namespace rpgtool
