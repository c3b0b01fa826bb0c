#include "notation/pools.hpp"

namespace rpgtool {
namespace {

using namespace syntax;

Operand with_form(const Node& node, Form form) {
    return std::make_shared<const Node>(
        Node{node.stretch, node.position, Type::number, std::nullopt, std::move(form)});
}

Operand pool_of_size(Program& program, const Operand& size, const Pool& defaults) {
    if (size->as<Test>() != nullptr) {
        program.fail_at(size->position,
                        "with no dice in it this is a pool, and a comparison cannot be its size; to set one "
                        "pool against another, write 6 vs 4");
    }
    PoolCall call{.size = size, .defaults = defaults, .if_empty = EmptyPool::is_an_error};
    check_if_known(program, call, size->stretch.begin);
    program.has_pools = true;
    return with_form(*size, std::move(call));
}

}  // namespace

void check_if_known(const Program& program, PoolCall& call, std::size_t position) {
    std::vector<std::optional<std::int64_t>> known{call.size->known};
    for (const PoolCall::Option& option : call.options) known.push_back(option.value->known);
    std::vector<std::int64_t> values;
    for (const std::optional<std::int64_t> value : known) {
        if (!value) return;
        values.push_back(*value);
    }
    call.checked = program.pool_of(call, values, position);
}

void make_numbers_pools(Program& program, const std::function<Pool()>& defaults) {
    Block line{program.statements()};
    for (Statement& statement : line.statements) {
        if (statement.slot || statement.value->type == Type::words) continue;
        const auto pool = [&](const Operand& size) { return pool_of_size(program, size, defaults()); };
        const auto* const contest = statement.value->as<Contest>();
        statement.value =
            contest == nullptr
                ? pool(statement.value)
                : with_form(*statement.value, Contest{pool(contest->first), pool(contest->second)});
    }
    program.root = with_form(*program.root, std::move(line));
}

void make_dice_a_pool(Program& program, const Pool& defaults) {
    Block line{program.statements()};
    Operand& dice = line.statements.front().value;
    const Operand pool = pool_of_size(program, std::get<Dice>(dice->form).count, defaults);
    dice = with_form(*dice, pool->form);
    program.root = with_form(*program.root, std::move(line));
}

}  // namespace rpgtool
