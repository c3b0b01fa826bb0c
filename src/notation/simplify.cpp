#include "notation/simplify.hpp"

#include "notation/roll.hpp"
#include "rpgtool/rng/sources.hpp"

namespace rpgtool {
namespace {

using namespace syntax;

bool is_constant(const Node& node) {
    return node.known || node.as<Quoted>() != nullptr;
}

bool is_an_operator(const Node& node) {
    return node.as<Arithmetic>() != nullptr || node.as<Join>() != nullptr || node.as<Test>() != nullptr ||
           node.as<Has>() != nullptr || node.as<Logic>() != nullptr || node.as<Negation>() != nullptr;
}

Operand in_place_of(const Node& node, Form form, std::optional<std::int64_t> known = {}) {
    return std::make_shared<const Node>(Node{node.source, node.position, node.type, known, std::move(form)});
}

Operand constant_for(const Node& node, std::int64_t value, const StringTable* words) {
    if (node.type == Type::words) return in_place_of(node, Quoted{(*words)[value]});
    return in_place_of(node, Number{}, value);
}

/// One within a repeat counts as several.
void count_readers(const Node& node, int times, std::vector<int>& readers) {
    if (const auto* const name = node.as<Name>()) readers[name->slot] += times;
    for (const Node* operand : operands_of(node))
        count_readers(*operand, node.as<Repeat>() != nullptr ? 2 : times, readers);
}

/// It works from the results back, so a naming that nothing reads is never met.
class Simplifier {
public:
    Simplifier(const Program& program, std::optional<Variables> given)
        : old_(program),
          new_(program),
          given_(given),
          namings_(program.named.size()),
          readers_(program.named.size()) {
        count_readers(*program.root, 1, readers_);
    }

    Program simplify() && {
        const bool is_an_action = std::ranges::any_of(
            old_.statements(), [](const Statement& each) { return each.change.has_value(); });
        StatementBlock line = block_of(old_.statements(), [&](const Statement& statement) {
            return is_an_action ? statement.change.has_value() : statement.is_result();
        });
        new_.root = in_place_of(*old_.root, std::move(line));
        new_.set_aside = {in_place_of(Node{}, Number{}, 0)};
        for (std::size_t slot = 0; slot < namings_.size(); ++slot)
            new_.named[slot] = (namings_[slot].is_kept ? namings_[slot].value : new_.set_aside.front()).get();
        return std::move(new_);
    }

private:
    struct Naming {
        Operand value;                ///< Null until it is first read.
        bool needs_its_name = false;  ///< If not, its value takes the place of its reader.
        bool is_kept = false;
    };

    Naming& naming(std::size_t slot) {
        if (!namings_[slot].value) namings_[slot].value = simple(*old_.named[slot]);
        return namings_[slot];
    }

    StatementBlock block_of(const std::vector<Statement>& statements,
                            const std::function<bool(const Statement&)>& is_wanted) {
        for (const Statement& statement : statements) {
            if (statement.slot) namings_[*statement.slot].needs_its_name = readers_[*statement.slot] > 1;
        }
        StatementBlock block;
        for (std::size_t number = statements.size(); number-- > 0;) {
            Statement statement = statements[number];
            const std::optional<std::size_t> slot = statement.slot;
            if (!is_wanted(statement) && !(slot && namings_[*slot].is_kept)) continue;
            if (slot) namings_[*slot].is_kept = true;
            statement.value = slot ? naming(*slot).value : simple(*statement.value);
            block.statements.push_back(std::move(statement));
        }
        std::ranges::reverse(block.statements);
        return block;
    }

    Operand simple(const Node& node) {
        if (node.known) return in_place_of(node, Number{}, node.known);
        if (const auto* const variable = node.as<Variable>(); variable != nullptr && given_)
            return constant_for(node, given_->values[variable->slot], given_->words);
        if (const auto* const name = node.as<Name>()) {
            Naming& named = naming(name->slot);
            if (is_constant(*named.value)) return simple(*named.value);
            if (!named.needs_its_name) return named.value;
            named.is_kept = true;
        }
        if (const auto* const block = node.as<StatementBlock>()) {
            StatementBlock rest = block_of(block->statements, &Statement::is_result);
            if (rest.statements.size() == 1) return rest.statements.front().value;
            return in_place_of(node, std::move(rest));
        }
        if (const auto* const branch = node.as<Branch>()) {
            const Operand condition = simple(*branch->condition);
            if (condition->known) return simple(condition->known != 0 ? *branch->then : *branch->otherwise);
            Branch plain{condition, simple(*branch->then), simple(*branch->otherwise)};
            if (const auto* const negation = condition->as<Negation>())
                plain = {negation->condition, plain.otherwise, plain.then};
            return in_place_of(node, std::move(plain));
        }
        return with_simple_operands(node);
    }

    Operand with_simple_operands(const Node& node) {
        Form form = node.form;
        bool are_constants = true;
        const auto replace = [&](Operand& operand) {
            operand = simple(*operand);
            are_constants = are_constants && is_constant(*operand);
        };
        std::visit([&](auto& own) { for_each_operand(own, replace); }, form);
        auto* const aggregate = std::get_if<Aggregate>(&form);
        if (aggregate != nullptr && aggregate->query.rolled_number != nullptr)
            aggregate->query.rolled_number = aggregate->number.get();
        if (const auto* const logic = std::get_if<Logic>(&form)) {
            // `no or x` is x, and so is `x and yes`.
            const auto is_idle = [&](const Node& side) {
                return side.known && (side.known != 0) != logic->settled_by;
            };
            if (is_idle(*logic->left) && logic->right->type == Type::truth) return logic->right;
            if (is_idle(*logic->right) && logic->left->type == Type::truth) return logic->left;
        }
        const Operand made = in_place_of(node, std::move(form));
        return are_constants && is_an_operator(node) ? worked_out(made) : made;
    }

    /// By the usual roller.
    Operand worked_out(const Operand& node) {
        new_.root = in_place_of(*node, StatementBlock{{Statement{node->source, node}}});
        RolledLine rolled;
        try {
            roll_notation(new_, never_rolled_, rolled);
        } catch (const Error&) {
            return node;  // It is an error only if the dice lead there.
        }
        return constant_for(*node, rolled.total(), &rolled.words);
    }

    const Program& old_;
    Program new_;
    std::optional<Variables> given_;
    std::vector<Naming> namings_;
    std::vector<int> readers_;  ///< Of each naming.
    SystemRng never_rolled_;
};

}  // namespace

Program simplified(const Program& program, std::optional<Variables> given) {
    const Program once = Simplifier(program, given).simplify();
    // More names now have only one reader.
    return once.named.empty() ? once : Simplifier(once, std::nullopt).simplify();
}

void for_each_variable(const syntax::Node& node, const std::function<void(std::size_t)>& visit) {
    if (const auto* const variable = node.as<syntax::Variable>()) visit(variable->slot);
    for (const syntax::Node* operand : operands_of(node)) for_each_variable(*operand, visit);
}

}  // namespace rpgtool
