#include "notation/odds/readers.hpp"

namespace rpgtool {
namespace {

using namespace syntax;

constexpr Steps to_look_at = 300;

/// Whether the node itself may throw an Error for some values of its operands.
bool can_fail(const Node& node) {
    if (const auto* const dice = node.as<DiceNode>()) return !dice->checked;
    if (const auto* const group = node.as<Group>())
        return !group->rolled_operands.empty() || group->term.fault(0, 1);
    if (const auto* const repeat = node.as<Repeat>()) return repeat->count->known.value_or(-1) < 0;
    if (const auto* const call = node.as<PoolCall>()) return !call->checked;
    if (const auto* const aggregate = node.as<Aggregate>()) {
        return aggregate->query.kind != QueryKind::count &&
               (aggregate->query.rolled_number != nullptr || aggregate->query.condition.number < 0);
    }
    const auto* const arithmetic = node.as<Arithmetic>();
    const bool is_a_division = arithmetic != nullptr && divides(arithmetic->sign);
    return is_a_division && arithmetic->right->known.value_or(0) == 0;
}

class ReaderFinder {
public:
    ReaderFinder(const Program& program, OddsPlan& plan, Budget& budget) : plan_(plan), budget_(budget) {
        for (const Node* value : program.named) plan.shared.push_back({value});
        readers_.of.resize(program.named.size());
    }

    Readers find(const Program& program, const Node& result) && {
        declare(program.statements(), result, nullptr);
        visit(result, {nullptr, nullptr}, {Query{}});
        // A naming is read only by later ones, so by its turn all its readers are known.
        for (std::size_t slot = program.named.size(); slot-- > 0;) resolve(slot);
        return std::move(readers_);
    }

private:
    struct Around {
        const Node* parent;
        const Node* repeat;  ///< The innermost Repeat round the node.
    };

    bool holds_a_fault(const Node& node) {
        budget_.spend(to_look_at);
        return !node.known &&
               (can_fail(node) || std::ranges::any_of(operands_of(node), [&](const Node* operand) {
                    return holds_a_fault(*operand);
                }));
    }

    /// A naming that can fail stays where it is written, since moving it into a branch might hide the error.
    void declare(const std::vector<Statement>& statements, const Node& block, const Node* repeat) {
        for (const Statement& statement : statements) {
            if (!statement.slot) continue;
            Readers::OfOne& readers = readers_.of[*statement.slot];
            readers.repeat = repeat;
            if (!holds_a_fault(*statement.value)) continue;
            readers.places.push_back(&block);
            pinned_.insert(*statement.slot);
        }
    }

    void visit(const Node& node, Around around, const std::vector<Query>& queries) {
        budget_.spend(to_look_at * static_cast<double>(queries.size()));
        if (around.parent != nullptr) readers_.parents[&node] = around.parent;
        repeats_[&node] = around.repeat;
        if (node.known) return;

        const Around inside{&node, around.repeat};
        if (const auto* const name = node.as<Name>()) {
            note_reader(name->slot, node, queries);
        } else if (const auto* const block = node.as<StatementBlock>()) {
            declare(block->statements, node, around.repeat);
            visit(block->result(), inside, queries);
        } else if (const auto* const branch = node.as<Branch>()) {
            visit(*branch->condition, inside, {Query{}});
            visit(*branch->then, inside, queries);
            visit(*branch->otherwise, inside, queries);
        } else if (const auto* const sets = node.as<Sets>()) {
            visit(*sets->subject, inside, through_sets(queries));
        } else if (const auto* const aggregate = node.as<Aggregate>()) {
            visit(*aggregate->subject, inside, {aggregate->query});
            if (aggregate->number) visit(*aggregate->number, inside, {Query{}});
        } else if (const auto* const repeat = node.as<Repeat>()) {
            visit(*repeat->count, inside, {Query{}});
            visit(*repeat->item, {&node, &node}, {Query{}});
        } else {
            for (const Node* operand : operands_of(node)) visit(*operand, inside, {Query{}});
            if (const auto* const dice = node.as<DiceNode>()) plan_.terms.push_back(&dice->term);
        }
    }

    void note_reader(std::size_t slot, const Node& name, const std::vector<Query>& queries) {
        readers_.of[slot].places.push_back(&name);
        readers_.queries_at[&name] = queries;
        std::vector<Query>& all = plan_.shared[slot].queries;
        for (const Query& query : queries) {
            if (std::ranges::count(all, query) == 0) all.push_back(query);
        }
    }

    void resolve(std::size_t slot) {
        const Readers::OfOne readers = readers_.of[slot];
        if (readers.places.empty()) return;
        const Node& value = *plan_.shared[slot].value;
        std::vector<Query> queries = std::exchange(plan_.shared[slot].queries, {});
        const Node* const first_reader = readers.places.front();
        if (readers.places.size() == 1 && !pinned_.contains(slot) &&
            repeats_.at(first_reader) == readers.repeat) {
            return visit(value, {first_reader, readers.repeat}, queries);
        }

        if (queries.empty()) queries.emplace_back();
        if (!std::ranges::all_of(queries, [&](const Query& query) { return is_known_in_time(query, slot); }))
            queries = {Query{QueryKind::members}};
        for (const Query& query : queries) {
            if (query.rolled_number != nullptr) share_early(*query.rolled_number, slot);
        }
        add_facts(slot, queries);
        visit(value, {nullptr, readers.repeat}, queries);
    }

    void add_facts(std::size_t index, const std::vector<Query>& queries) {
        plan_.shared[index].queries = queries;
        plan_.shared[index].first_fact = plan_.facts;
        plan_.facts += queries.size();
    }

    /// Whether the query's number can be known before the sweep over the name's dice.
    bool is_known_in_time(const Query& query, std::size_t slot) {
        if (query.rolled_number == nullptr) return query.kind != QueryKind::members;
        std::set<const Node*> seen;
        return repeats_.at(query.rolled_number) == readers_.of[slot].repeat &&
               can_come_before(*query.rolled_number, slot, seen);
    }

    bool can_come_before(const Node& node, std::size_t slot, std::set<const Node*>& seen) {
        budget_.spend(to_look_at);
        if (node.known || !seen.insert(&node).second) return true;
        if (can_fail(node)) return false;
        std::vector<const Node*> needed = operands_of(node);
        if (const auto* const name = node.as<Name>()) {
            if (name->slot == slot) return false;
            needed.push_back(plan_.shared[name->slot].value);
            for (const std::size_t number : readers_.of[name->slot].waits_for)
                needed.push_back(plan_.shared[number].value);
        }
        return std::ranges::all_of(needed,
                                   [&](const Node* each) { return can_come_before(*each, slot, seen); });
    }

    void share_early(const Node& number, std::size_t slot) {
        const auto index = static_cast<std::size_t>(
            std::ranges::find(plan_.shared, &number, &SharedValue::value) - plan_.shared.begin());
        if (index == plan_.shared.size()) {
            plan_.shared.push_back({&number});
            plan_.early_numbers[&number] = plan_.facts;
            add_facts(index, {Query{}});
            readers_.of.push_back(
                {.places = {readers_.parents.extract(&number).mapped()}, .repeat = repeats_.at(&number)});
        }
        readers_.of[index].waited_for_by.push_back(slot);
        readers_.of[slot].waits_for.push_back(index);
    }

    OddsPlan& plan_;
    Budget& budget_;
    Readers readers_;
    std::set<std::size_t> pinned_;
    std::map<const Node*, const Node*> repeats_;
};

}  // namespace

std::vector<Query> through_sets(std::span<const Query> queries) {
    std::vector<Query> deeper(queries.begin(), queries.end());
    for (Query& query : deeper) ++query.sets;
    return deeper;
}

Readers find_readers(const Program& program, const Node& result, OddsPlan& plan, Budget& budget) {
    return ReaderFinder(program, plan, budget).find(program, result);
}

}  // namespace rpgtool
