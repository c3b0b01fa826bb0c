#include "notation/odds.hpp"
#include "render/roll/shared.hpp"

// A roll as JSON.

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

void write_pool_members(Json& json, const PoolRecord& record) {
    const CheckedPool& pool = record.pool;
    const RolledPool& roll = record.roll;
    const PoolSetup& setup = pool.setup;
    json.key("rules").value(pool.rules);
    json.key("dice").value(setup.dice);
    json.key("difficulty").value(setup.difficulty);
    json.key("explode").value(setup.again != Pool::none);
    if (pool.hunger) json.key("hunger").value(setup.special.count);
    json.key("waves").value(roll.waves);
    if (std::ranges::any_of(roll.dice, &PoolDie::is_replaced)) {
        json.key("rerolled").array([&] {
            for (std::size_t place = 1; place <= roll.dice.size(); ++place) {
                if (roll.dice[place - 1].is_replaced) json.value(place);
            }
        });
    }
    json.key("successes").value(roll.successes);
    json.key("ones").value(roll.ones);
    json.key("total").value(roll.total);
    json.key("outcome").value(roll.outcome);
    json.key("detail").value(roll.detail);
}

void write_value(Json& json, const RollRecord& record, const RolledNode& result) {
    json.key("total").value(record.total_of(result));
    if (const auto outcome = record.outcome_of(result)) json.key("outcome").value(*outcome);
}

void write_result(Json& json, const RollRecord& record, const RolledNode& rolled) {
    const RolledNode& result = within_calls(rolled);
    if (const PoolRecord* const pool = record.pool_of(result)) return write_pool_members(json, *pool);
    write_value(json, record, result);
    if (result.node->as<Contest>() == nullptr) return;
    json.key("contest").object([&] {
        json.key("first").value(result.parts[0].total);
        json.key("second").value(result.parts[1].total);
        json.key("winner").value(winner_by(result.total));
    });
}

/// The pools and dice terms within `rolled`. A pool that is itself a result is written there instead.
template <class IsResult>
void write_dice(Json& json, const RollRecord& record, const RolledNode& rolled, const IsResult& is_result) {
    std::vector<const PoolRecord*> pools;
    for_each_rolled<PoolCall>(rolled, [&](const RolledNode& call) {
        if (!is_result(call)) pools.push_back(record.pool_of(call));
    });
    if (!pools.empty())
        json.key("pools").objects(pools, [&](const PoolRecord* pool) { write_pool_members(json, *pool); });
    json.key("terms").array([&] {
        for_each_rolled<DiceNode>(rolled, [&](const RolledNode& term) {
            json.object([&] {
                json.key("term").value(record.program.text_of(term.node->source));
                json.key("total").value(term.total);
                json.key("dice").objects(term.dice, [&](const RolledDie& die) { write_die(json, die); });
            });
        });
    });
}

void write_names(Json& json, const RollRecord& record) {
    std::vector<std::pair<std::string_view, const RolledNode*>> names;
    const RolledNode& block =
        record.program.is_one_call() ? record.roll.root.parts.front() : record.roll.root;
    const RolledNode* part = block.parts.data();
    for (const Statement& statement : std::get<StatementBlock>(block.node->form).statements) {
        if (statement.slot) {
            std::erase_if(names, [&](const auto& earlier) { return earlier.first == statement.name; });
            names.emplace_back(statement.name, part);
        }
        ++part;
    }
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

}  // namespace

void write_roll_members(Json& json, const RollRecord& record) {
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
            return !each.slot && &within_calls(*each.value) == call.node;
        });
    });
    if (!has_several) return;
    json.key("results").array([&] {
        record.for_each_statement([&](const Statement& statement, const RolledNode& result) {
            if (statement.slot) return;
            json.object([&] {
                json.key("expression").value(program.text_of(statement.source));
                write_result(json, record, result);
                write_dice(json, record, result,
                           [&](const RolledNode& call) { return &call == &within_calls(result); });
            });
        });
    });
}

}  // namespace rpgtool
