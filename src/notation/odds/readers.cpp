#include "notation/odds/readers.hpp"

namespace rpgtool {
namespace {

using namespace syntax;

constexpr Steps to_look_at = 300;

/// Whether the node itself may refuse the numbers that it is given.
bool can_fail(const Node& node) {
    if (const auto* const dice = node.as<Dice>()) return !dice->checked;
    if (const auto* const group = node.as<Group>()) return !group->blanks.empty() || group->term.fault(0, 1);
    if (const auto* const repeat = node.as<Repeat>()) return repeat->count->known.value_or(-1) < 0;
    if (const auto* const call = node.as<PoolCall>()) return !call->checked;
    if (const auto* const measure = node.as<Measure>()) {
        return measure->ask.what != Asking::count &&
               (measure->ask.rolled_number != nullptr || measure->ask.condition.number < 0);
    }
    const auto* const arithmetic = node.as<Arithmetic>();
    const bool is_a_division = arithmetic != nullptr && divides(arithmetic->sign);
    return is_a_division && arithmetic->right->known.value_or(0) == 0;
}

class Finder {
public:
    Finder(const Program& program, OddsPlan& plan, Budget& budget) : plan_(plan), budget_(budget) {
        for (const Node* value : program.named) plan.opened.push_back({value});
        readers_.of.resize(program.named.size());
    }

    Readers find(const Program& program, const Node& result) && {
        declare(program.statements(), result, nullptr);
        visit(result, {nullptr, nullptr}, {Ask{}});
        // A naming is read only by later ones, so by its turn all its readers are known.
        for (std::size_t slot = program.named.size(); slot-- > 0;) take_up(slot);
        return std::move(readers_);
    }

private:
    struct Around {
        const Node* parent;
        const Node* repeat;  ///< The innermost.
    };

    bool holds_a_fault(const Node& node) {
        budget_.spend(to_look_at);
        return !node.known &&
               (can_fail(node) || std::ranges::any_of(operands_of(node), [&](const Node* operand) {
                    return holds_a_fault(*operand);
                }));
    }

    /// A naming that can fail stays where it is rolled, since a branch that it moved into might hide the
    /// fault.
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

    void visit(const Node& node, Around around, const std::vector<Ask>& asks) {
        budget_.spend(to_look_at * static_cast<double>(asks.size()));
        if (around.parent != nullptr) readers_.parents[&node] = around.parent;
        repeats_[&node] = around.repeat;
        if (node.known) return;

        const Around inside{&node, around.repeat};
        if (const auto* const name = node.as<Name>()) {
            note_reader(name->slot, node, asks);
        } else if (const auto* const block = node.as<Block>()) {
            declare(block->statements, node, around.repeat);
            visit(*block->statements.back().value, inside, asks);
        } else if (const auto* const branch = node.as<Branch>()) {
            visit(*branch->condition, inside, {Ask{}});
            visit(*branch->then, inside, asks);
            visit(*branch->otherwise, inside, asks);
        } else if (const auto* const sets = node.as<Sets>()) {
            visit(*sets->subject, inside, through_sets(asks));
        } else if (const auto* const measure = node.as<Measure>()) {
            visit(*measure->subject, inside, {measure->ask});
            if (measure->number) visit(*measure->number, inside, {Ask{}});
        } else if (const auto* const repeat = node.as<Repeat>()) {
            visit(*repeat->count, inside, {Ask{}});
            visit(*repeat->item, {&node, &node}, {Ask{}});
        } else {
            for (const Node* operand : operands_of(node)) visit(*operand, inside, {Ask{}});
            if (const auto* const dice = node.as<Dice>()) plan_.terms.push_back(&dice->term);
        }
    }

    void note_reader(std::size_t slot, const Node& name, const std::vector<Ask>& asks) {
        readers_.of[slot].places.push_back(&name);
        readers_.asked_at[&name] = asks;
        std::vector<Ask>& all = plan_.opened[slot].asks;
        for (const Ask& ask : asks) {
            if (std::ranges::count(all, ask) == 0) all.push_back(ask);
        }
    }

    void take_up(std::size_t slot) {
        const Readers::OfOne readers = readers_.of[slot];
        if (readers.places.empty()) return;
        const Node& value = *plan_.opened[slot].value;
        std::vector<Ask> asks = std::exchange(plan_.opened[slot].asks, {});
        const Node* const first_reader = readers.places.front();
        if (readers.places.size() == 1 && !pinned_.contains(slot) &&
            repeats_.at(first_reader) == readers.repeat) {
            return visit(value, {first_reader, readers.repeat}, asks);
        }

        if (asks.empty()) asks.emplace_back();
        if (!std::ranges::all_of(asks, [&](const Ask& ask) { return is_known_in_time(ask, slot); }))
            asks = {Ask{Asking::members}};
        for (const Ask& ask : asks) {
            if (ask.rolled_number != nullptr) open_early(*ask.rolled_number, slot);
        }
        open(slot, asks);
        visit(value, {nullptr, readers.repeat}, asks);
    }

    void open(std::size_t index, const std::vector<Ask>& asks) {
        plan_.opened[index].asks = asks;
        plan_.opened[index].first_fact = plan_.facts;
        plan_.facts += asks.size();
    }

    /// Whether all about the ask can be settled before the name's dice are called out.
    bool is_known_in_time(const Ask& ask, std::size_t slot) {
        if (ask.rolled_number == nullptr) return ask.what != Asking::members;
        std::set<const Node*> seen;
        return repeats_.at(ask.rolled_number) == readers_.of[slot].repeat &&
               can_come_before(*ask.rolled_number, slot, seen);
    }

    bool can_come_before(const Node& node, std::size_t slot, std::set<const Node*>& seen) {
        budget_.spend(to_look_at);
        if (node.known || !seen.insert(&node).second) return true;
        if (can_fail(node)) return false;
        std::vector<const Node*> needed = operands_of(node);
        if (const auto* const name = node.as<Name>()) {
            if (name->slot == slot) return false;
            needed.push_back(plan_.opened[name->slot].value);
            for (const std::size_t number : readers_.of[name->slot].waits_for)
                needed.push_back(plan_.opened[number].value);
        }
        return std::ranges::all_of(needed,
                                   [&](const Node* each) { return can_come_before(*each, slot, seen); });
    }

    void open_early(const Node& number, std::size_t slot) {
        const auto index = static_cast<std::size_t>(std::ranges::find(plan_.opened, &number, &Opened::value) -
                                                    plan_.opened.begin());
        if (index == plan_.opened.size()) {
            plan_.opened.push_back({&number});
            plan_.early_numbers[&number] = plan_.facts;
            open(index, {Ask{}});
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

std::vector<Ask> through_sets(std::span<const Ask> asks) {
    std::vector<Ask> deeper(asks.begin(), asks.end());
    for (Ask& ask : deeper) ++ask.sets;
    return deeper;
}

Readers find_readers(const Program& program, const Node& result, OddsPlan& plan, Budget& budget) {
    return Finder(program, plan, budget).find(program, result);
}

}  // namespace rpgtool
