#include "notation/syntax.hpp"

namespace rpgtool::syntax {

std::vector<const Node*> operands_of(const Node& node) {
    std::vector<const Node*> operands;
    const auto add = [&](const Operand& operand) { operands.push_back(operand.get()); };
    std::visit([&](const auto& form) { for_each_operand(form, add); }, node.form);
    return operands;
}

const Node& within_calls(const Node& node) {
    return node.call() == nullptr ? node : within_calls(std::get<StatementBlock>(node.form).result());
}

std::optional<Owner> first_owner_in(const Node& node) {
    if (const auto* const given = node.as<Given>()) return given->owner;
    if (const auto* const variable = node.as<Variable>()) return variable->owner;
    if (const auto* const name = node.as<Name>()) return name->owner;
    for (const Node* operand : operands_of(node)) {
        if (std::optional<Owner> owner = first_owner_in(*operand)) return owner;
    }
    return std::nullopt;
}

DiceTerm filled(const Modified& modified, std::span<const std::int64_t> values) {
    DiceTerm term = modified.term;
    for (std::size_t i = 0; i < values.size(); ++i) term.set(modified.rolled_operands[i].number, values[i]);
    return term;
}

}  // namespace rpgtool::syntax
