#include "notation/parse/parser.hpp"

// The functions that games need. Each is parsed from after its (, with `begin` at its name.
namespace rpgtool::syntax {

namespace {

/// The node that a name, a named roll or a settled branch stands for, or else null.
const Node* stood_for_by(const Program& program, const Node& node) {
    if (const auto* const name = node.as<Name>()) return program.named[name->slot];
    if (const auto* const block = node.as<StatementBlock>()) return &block->result();
    const auto* const branch = node.as<Branch>();
    if (branch == nullptr || !branch->condition->known) return nullptr;
    return (branch->condition->known != 0 ? branch->then : branch->otherwise).get();
}

/// The parts that a search has been through. A name leads to the same part at each mention.
using Visited = std::set<const Node*>;

bool has_dice(const Program& program, const Node& node, Visited& visited) {
    if (node.known || !visited.insert(&node).second) return false;
    if (const auto* const name = node.as<Name>())
        return has_dice(program, *program.named[name->slot], visited);
    return node.as<DiceNode>() != nullptr || node.as<PoolCall>() != nullptr ||
           std::ranges::any_of(operands_of(node),
                               [&](const Node* operand) { return has_dice(program, *operand, visited); });
}

bool has_dice(const Program& program, const Node& node) {
    Visited visited;
    return has_dice(program, node, visited);
}

/// A number may stand in for a pool, and has no detail.
bool is_a_pool(const Program& program, const Node& node, Visited& visited) {
    if (!visited.insert(&node).second) return true;
    if (const Node* const inner = stood_for_by(program, node)) return is_a_pool(program, *inner, visited);
    if (const auto* const branch = node.as<Branch>())
        return is_a_pool(program, *branch->then, visited) && is_a_pool(program, *branch->otherwise, visited);
    return node.as<PoolCall>() != nullptr || node.known || node.as<Variable>() != nullptr;
}

}  // namespace

Operand Parser::take_game_call(std::string_view name, std::size_t open) {
    static constexpr std::array readers{&Parser::dice_of, &Parser::detail, &Parser::start_of, &Parser::has};
    const auto* const found = std::ranges::find(game_functions, folded(name));
    if (found == game_functions.end()) return nullptr;
    const std::size_t begin = in_.position();
    in_.move_to(open + 1);
    const DepthGuard depth_guard(*this, begin);
    return (this->*readers.at(static_cast<std::size_t>(found - game_functions.begin())))(begin);
}

Operand Parser::dice_of(std::size_t begin) {
    const Operand roll = program_.set_aside.emplace_back(argument());
    close_call();
    Group group;
    group.term.begin = begin;
    group.term.end = in_.position();
    group.is_unwritten = true;
    gather_dice(*roll, begin, Operator::add, group.items);
    if (group.items.empty()) return build_.node(begin, begin, Given{}, Type::number, 0);
    count_roll(begin);
    return build_.group(std::move(group));
}

/// Each die is a new node, as the odds tell rolls apart by their nodes.
void Parser::gather_dice(const Node& roll, std::size_t at, Operator sign, std::vector<Operand>& dice) {
    if (roll.known) return;
    if (!has_dice(program_, roll)) {
        if (program_.has_stand_ins) dice.push_back(std::make_shared<const Node>(roll));
        return;
    }
    if (const Node* const inner = stood_for_by(program_, roll)) return gather_dice(*inner, at, sign, dice);
    if (const auto* const sum = roll.as<Arithmetic>(); sum != nullptr && adds_or_subtracts(sum->sign)) {
        gather_dice(*sum->left, at, sign, dice);
        return gather_dice(*sum->right, at, sum->sign == sign ? Operator::add : Operator::subtract, dice);
    }
    const auto* const term = roll.as<DiceNode>();
    const auto is_rolled = [&](const Node* number) { return has_dice(program_, *number); };
    if (term == nullptr || std::ranges::any_of(operands_of(roll), is_rolled))
        in_.fail_at(at, phrase("dice_of takes a sum of dice and numbers, such as 2d6+3; for any other roll, "
                               "mention that again"));
    constexpr std::size_t most_terms = 1000;
    if (dice.size() >= most_terms)
        in_.fail_at(at, message_with(ErrorCode::over_limit, "this is over the limit of {} terms; use fewer",
                                     grouped(most_terms)));

    DiceNode copy = *term;
    // Dice that are kept or counted together stay together.
    const bool can_be_parted = term->checked && term->term.selections.empty() && !term->term.success;
    if (can_be_parted) copy.count = build_.implied(1);
    Operand item =
        std::make_shared<const Node>(Node{roll.source, roll.position, Type::number, {}, std::move(copy)});
    if (sign == Operator::subtract) item = build_.arithmetic(at, at, {sign, build_.implied(0), item});
    dice.push_back(can_be_parted
                       ? build_.node(at, at, Repeat{build_.implied(term->count->known.value_or(0)), item})
                       : item);
}

Operand Parser::detail(std::size_t begin) {
    const Operand pool = argument();
    close_call();
    if (Visited visited; !is_a_pool(program_, *pool, visited))
        in_.fail_at(pool->source.begin,
                    phrase("only a pool has a detail; write it like p = pool(5); detail(p)"));
    return build_.node(begin, begin, Aggregate{Query{QueryKind::detail}, pool, nullptr}, Type::words);
}

Operand Parser::start_of(std::size_t begin) {
    in_.skip_spaces();
    const std::string_view name = name_ahead();
    if (name.empty()) in_.fail_here(phrase("start_of takes someone's value, as in start_of(hp)"));
    Operand start = take_outer_name(Moment::start);
    if (!start) refuse_unknown_name(name);
    close_call();
    if (!start->known) return start;
    return build_.node(begin, begin, start->form, start->type, start->known);
}

Operand Parser::has(std::size_t begin) {
    Operand list = expression();
    if (!take_comma()) in_.fail_here(phrase(R"(has takes a list and a word, as in has(resists, "fire"))"));
    Operand word = expression();
    close_call();
    return build_.has(begin, {std::move(list), std::move(word)});
}

}  // namespace rpgtool::syntax
