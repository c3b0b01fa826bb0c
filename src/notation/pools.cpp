#include "notation/parse.hpp"
#include "notation/parse/builder.hpp"

namespace rpgtool {
namespace {

using namespace syntax;

Operand with_form(const Node& node, Form form) {
    return std::make_shared<const Node>(
        Node{node.source, node.position, Type::number, std::nullopt, std::move(form)});
}

Operand pool_of_size(Program& program, const Operand& size, const Pool& defaults,
                     const std::optional<Owner>& roller) {
    if (within_calls(*size).as<Test>() != nullptr) {
        program.fail_at(
            size->position,
            phrase("with no dice in it this is a pool, and a comparison cannot be its size; to set one "
                   "pool against another, write 6 vs 4"));
    }
    PoolCall call{
        .size = size, .defaults = pool_for(*size, defaults, roller), .if_empty = EmptyPool::is_an_error};
    check_if_known(program, call, size->source.begin);
    program.has_pools = true;
    return with_form(*size, std::move(call));
}

/// Words, or a yes or no about them.
bool is_about_words(const Node& result) {
    const Node& node = within_calls(result);
    const auto* const test = node.as<Test>();
    return node.type == Type::words || node.as<Has>() != nullptr ||
           (test != nullptr && test->left->type == Type::words);
}

Operand as_pools(Program& program, const Operand& result, const Pool& defaults,
                 const std::optional<Owner>& roller) {
    if (within_calls(*result).as<Contest>() == nullptr)
        return pool_of_size(program, result, defaults, roller);
    if (const auto* const contest = result->as<Contest>()) {
        // The second side is not the roller's.
        return with_form(*result, Contest{pool_of_size(program, contest->first, defaults, roller),
                                          pool_of_size(program, contest->second, defaults, std::nullopt)});
    }
    StatementBlock call = std::get<StatementBlock>(result->form);
    Operand& inside = call.statements.back().value;
    inside = as_pools(program, inside, defaults, roller);
    return with_form(*result, std::move(call));
}

}  // namespace

Pool pool_for(const Node& size, Pool defaults, const std::optional<Owner>& roller) {
    if (defaults.hunger || !row_of(defaults.rules).has(PoolOption::hunger)) return defaults;
    const std::optional<Owner> owner = first_owner_in(size);
    defaults.hunger = owner ? owner->hunger : roller.value_or(Owner{}).hunger;
    return defaults;
}

void check_if_known(const Program& program, PoolCall& call, std::size_t position) {
    if (!call.size->known) return;
    std::vector<std::int64_t> values{*call.size->known};
    for (const PoolCall::Option& option : call.options) {
        if (!option.value->known) return;
        values.push_back(*option.value->known);
    }
    call.checked = program.pool_of(call, values, position);
}

void make_numbers_pools(Program& program, const PoolDefaults& defaults, const std::optional<Owner>& roller) {
    StatementBlock line{program.statements()};
    for (Statement& statement : line.statements) {
        if (statement.slot) continue;
        refuse_value_in_words(program, *statement.value);
        const Call* const call = statement.value->call();
        if (is_about_words(*statement.value) || (call != nullptr && call->is_of_a_game)) continue;
        statement.value = as_pools(program, statement.value, defaults(std::nullopt), roller);
    }
    program.root = with_form(*program.root, std::move(line));
}

void make_dice_a_pool(Program& program, const Pool& defaults, const std::optional<Owner>& roller) {
    StatementBlock line{program.statements()};
    Operand& dice = line.statements.front().value;
    const Operand pool = pool_of_size(program, std::get<DiceNode>(dice->form).count, defaults, roller);
    dice = with_form(*dice, pool->form);
    program.root = with_form(*program.root, std::move(line));
}

}  // namespace rpgtool
