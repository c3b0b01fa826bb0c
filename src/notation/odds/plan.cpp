#include "notation/odds/plan.hpp"

#include <iterator>

#include "notation/odds/readers.hpp"

// The second half of planning: the node at which each shared value is conditioned on, and the facts that each
// step carries forward.

namespace rpgtool {
namespace {

using namespace syntax;
using Path = std::vector<const Node*>;

class Placer {
public:
    Placer(OddsPlan& plan, Readers readers, Budget& budget)
        : plan_(plan), readers_(std::move(readers)), budget_(budget), homes_(plan.facts) {
        for (std::size_t i = 0; i < plan.shared.size(); ++i) {
            if (!plan.shared[i].queries.empty()) unplaced_[plan.shared[i].value] = i;
        }
    }

    void place_all(const Node& result) {
        for (std::size_t i = plan_.shared.size(); i-- > 0;) place(plan_.shared[i].value);
        facts_read_by(result);
    }

private:
    /// The value's readers are placed before it, so it goes in front of any steps that its node has already.
    void place(const Node* value) {
        const auto waiting = unplaced_.extract(value);
        if (!waiting) return;
        const std::size_t index = waiting.mapped();
        const Readers::OfOne& readers = readers_.of[index];
        Path common = path_to(readers.places.front());
        const auto include = [&](const Path& path) {
            common.erase(std::ranges::mismatch(common, path).in1, common.end());
        };
        for (const Node* reader : readers.places) include(path_to(reader));
        for (const std::size_t later : readers.waited_for_by) {
            Path path = path_to(plan_.shared[later].value);
            path.pop_back();
            include(path);
        }

        // All the repeats of an item read the same roll, unless it was named within the item.
        const auto inside =
            readers.repeat == nullptr ? common.begin() : std::ranges::find(common, readers.repeat) + 1;
        const Node* const home = *std::prev(std::find_if(
            inside, common.end(), [](const Node* node) { return node->as<Repeat>() != nullptr; }));
        readers_.parents[value] = home;
        std::vector<ConditioningStep>& steps = plan_.steps[home];
        steps.insert(steps.begin(), ConditioningStep{index});
        const SharedValue& shared = plan_.shared[index];
        std::fill_n(homes_.begin() + static_cast<std::ptrdiff_t>(shared.first_fact), shared.queries.size(),
                    home);
    }

    /// The nodes from the result down to `node`.
    Path path_to(const Node* node) {
        constexpr Steps to_climb = 60;
        Path path;
        while (node != nullptr) {
            budget_.spend(to_climb);
            place(node);
            path.push_back(node);
            const auto parent = readers_.parents.find(node);
            node = parent == readers_.parents.end() ? nullptr : parent->second;
        }
        std::ranges::reverse(path);
        return path;
    }

    /// The facts that the node reads, and that are conditioned on above it.
    std::set<FactNumber> facts_read_by(const Node& node) {
        std::set<FactNumber> facts = facts_read_within(node);
        if (const auto steps = plan_.steps.find(&node); steps != plan_.steps.end()) {
            for (std::size_t i = steps->second.size(); i-- > 0;) {
                ConditioningStep& step = steps->second[i];
                const SharedValue& shared = plan_.shared[step.shared];
                facts.erase(facts.lower_bound(shared.first_fact),
                            facts.lower_bound(shared.first_fact + shared.queries.size()));
                std::ranges::copy_if(facts, std::back_inserter(step.carried),
                                     [&](FactNumber fact) { return homes_[fact] == &node; });
                std::set<FactNumber> read = facts_read_by(*shared.value);
                for (const std::size_t number : readers_.of[step.shared].waits_for)
                    read.insert(plan_.shared[number].first_fact);
                step.reads_nothing = read.empty();
                facts.merge(read);
            }
        }
        if (facts.empty()) plan_.independent.insert(&node);
        return facts;
    }

    /// The same, but with those that are conditioned on at the node itself.
    std::set<FactNumber> facts_read_within(const Node& node) {
        std::set<FactNumber> facts;
        if (node.known) return facts;
        if (const auto* const block = node.as<StatementBlock>()) return facts_read_by(block->result());
        if (const auto* const name = node.as<Name>()) {
            const SharedValue& shared = plan_.shared[name->slot];
            if (shared.queries.empty()) return facts_read_by(*shared.value);
            for (const Query& query : readers_.queries_at.at(&node)) facts.insert(shared.fact_for(query));
        }
        for (const Node* operand : operands_of(node)) {
            const auto early = plan_.early_numbers.find(operand);
            facts.merge(early == plan_.early_numbers.end() ? facts_read_by(*operand)
                                                           : std::set{early->second});
        }
        return facts;
    }

    OddsPlan& plan_;
    Readers readers_;
    Budget& budget_;
    std::map<const Node*, std::size_t> unplaced_;  ///< The index of each shared value yet to be placed.
    std::vector<const Node*> homes_;               ///< The node at which each fact is conditioned on.
};

}  // namespace

OddsPlan plan_for(const Program& program, const Node& result, Budget& budget) {
    OddsPlan plan;
    Placer(plan, find_readers(program, result, plan, budget), budget).place_all(result);
    return plan;
}

}  // namespace rpgtool
