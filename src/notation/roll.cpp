#include "notation/roll.hpp"

#include "rng/limits.hpp"

// Walks the tree from left to right.

namespace rpgtool {
namespace {

using namespace syntax;

/// Repeats multiply the size of a line, and each part that was rolled is kept in memory.
constexpr std::int64_t max_parts = 5'000'000;
constexpr std::int64_t bytes_a_step = 16;

[[noreturn]] void refuse_many_parts() {
    fail_with(ErrorCode::over_limit, "this takes more than the limit of {} steps in a record; repeat less",
              grouped(max_parts));
}

/// The totals of the last `count` parts.
std::vector<std::int64_t> last_totals(const RolledNode& rolled, std::size_t count) {
    std::vector<std::int64_t> totals;
    for (const RolledNode& part : std::span(rolled.parts).last(count)) totals.push_back(part.total);
    return totals;
}

void add_totals(const RolledNode& item, std::vector<RolledDie>& members) {
    if (item.node->as<Repeat>() == nullptr) return members.push_back({item.total, item.total});
    for (const RolledNode& each : std::span(item.parts).subspan(1)) add_totals(each, members);
}

class Roller {
public:
    Roller(const Program& program, Rng& rng, RolledLine& line, const Variables& variables)
        : program_(program), rng_(rng), line_(line), variables_(variables) {}

    void roll_line() {
        line_.root.node = program_.root.get();
        line_.root.total = total_of(std::get<StatementBlock>(program_.root->form), line_.root);
        line_.parts = parts_;
        line_.dice = dice_;
    }

private:
    /// Half of all nodes are numbers and names, which take less time than a call.
    std::int64_t roll(const Node& node, RolledNode& rolled) {
        if (rolled.node == &node) {
            if (node.as<Number>() != nullptr) return rolled.total = node.known.value_or(0);
            if (const auto* const name = node.as<Name>())
                return rolled.total = line_.named[name->slot]->total;
        }
        return roll_any(node, rolled);
    }

    std::int64_t roll_any(const Node& node, RolledNode& rolled);

    void spend(std::int64_t parts) {
        parts_ += parts;
        if (parts_ > max_parts) refuse_many_parts();
    }

    void make_parts(RolledNode& rolled, std::size_t count) {
        spend(static_cast<std::int64_t>(count));
        if (rolled.parts.size() != count) line_.parts_kept += rolled.parts.resize(count);
    }

    std::pair<std::int64_t, std::int64_t> roll_both(const Node& first, const Node& second,
                                                    RolledNode& rolled) {
        make_parts(rolled, 2);
        return {roll(first, rolled.parts[0]), roll(second, rolled.parts[1])};
    }

    template <class OneForm>
    void roll_operands(const OneForm& form, RolledNode& rolled) {
        std::size_t count = 0;
        for_each_operand(form, [&](const Operand& /*operand*/) { ++count; });
        make_parts(rolled, count);
        RolledNode* part = rolled.parts.begin();
        for_each_operand(form, [&](const Operand& operand) { roll(*operand, *part++); });
    }

    void count_members(std::int64_t more, const RolledNode& rolled) {
        program_.check_count(more, rolled.node->position);
        program_.check_count(members_ += more, rolled.node->position);
    }

    Members members_of(const RolledNode& rolled) {
        const Node& node = *rolled.node;
        spend(1);
        if (const auto* const name = node.as<Name>()) return members_of(*line_.named[name->slot]);
        if (node.as<Branch>() != nullptr || node.as<StatementBlock>() != nullptr)
            return members_of(rolled.parts.back());
        const bool has_members =
            node.modified() != nullptr ? !node.modified()->term.success : node.as<Sets>() != nullptr;
        if (!has_members) return {rolled.total};

        constexpr std::int64_t members_a_step = 4;
        spend(std::ssize(rolled.dice) / members_a_step);
        Members members;
        for (const RolledDie& die : rolled.dice) {
            if (!die.rerolled && !die.added && !die.dropped) members.push_back(die.value);
        }
        return members;
    }

    static std::int64_t total_of(const Number& /*number*/, const RolledNode& rolled) {
        return rolled.node->known.value_or(0);
    }

    static std::int64_t total_of(const Given& /*given*/, const RolledNode& rolled) {
        return rolled.node->known.value_or(0);
    }

    std::int64_t total_of(const Variable& variable, const RolledNode& rolled) {
        const std::int64_t value = variables_.values[variable.slot];
        return rolled.node->type == Type::words ? line_.words.number_of((*variables_.words)[value]) : value;
    }

    [[nodiscard]] std::int64_t total_of(const Name& name, const RolledNode& /*rolled*/) const {
        return line_.named[name.slot]->total;
    }

    std::int64_t total_of(const Quoted& quoted, const RolledNode& /*rolled*/) {
        return line_.words.number_of(quoted.words);
    }

    std::int64_t total_of(const DiceNode& dice, RolledNode& rolled) {
        if (dice.checked)
            return roll_dice(dice.term, dice.count->known.value_or(0), dice.sides->known.value_or(0), rolled);
        roll_operands(dice, rolled);
        const DiceTerm term = term_as_rolled(rolled);
        const std::int64_t sides = term.top(rolled.parts[1].total);
        program_.check(term, rolled.parts[0].total, sides);
        return roll_dice(term, rolled.parts[0].total, sides, rolled);
    }

    std::int64_t roll_dice(const DiceTerm& term, std::int64_t count, std::int64_t sides, RolledNode& rolled) {
        dice_ += count;
        check_dice_limit(dice_, phrase("roll fewer"));
        if (std::ssize(rolled.dice) != count) rolled.dice.resize(static_cast<std::size_t>(count));
        return roll_term(program_, term, sides, rng_, rolled.dice, dice_);
    }

    std::int64_t total_of(const Repeat& repeat, RolledNode& rolled) {
        line_.parts_kept += rolled.parts.resize(1);
        const std::int64_t count = roll(*repeat.count, rolled.parts[0]);
        program_.check_count(count, rolled.node->position);
        if (repeat.item->as<Repeat>() == nullptr) count_members(count, rolled);
        make_parts(rolled, 1 + static_cast<std::size_t>(count));
        for (RolledNode& item : std::span(rolled.parts).subspan(1)) roll(*repeat.item, item);
        return count;
    }

    std::int64_t total_of(const Group& group, RolledNode& rolled) {
        count_members(std::ranges::count_if(
                          group.items, [](const Operand& item) { return item->as<Repeat>() == nullptr; }),
                      rolled);
        roll_operands(group, rolled);
        rolled.dice.clear();
        for (const RolledNode& item : std::span(rolled.parts).first(group.items.size()))
            add_totals(item, rolled.dice);
        const DiceTerm term = term_as_rolled(rolled);
        program_.check_modifiers(term);
        return settle(program_, term, rolled.dice);
    }

    std::int64_t total_of(const Arithmetic& arithmetic, RolledNode& rolled) {
        const auto [left, right] = roll_both(*arithmetic.left, *arithmetic.right, rolled);
        return program_.calculate(arithmetic.sign, left, right, rolled.node->position);
    }

    std::int64_t total_of(const Join& join, RolledNode& rolled) {
        const auto [left, right] = roll_both(*join.left, *join.right, rolled);
        const std::int64_t joined = program_.join(line_.words, left, right, rolled.node->position);
        spend(std::ssize(line_.words[joined]) / bytes_a_step);
        return joined;
    }

    std::int64_t total_of(const Test& test, RolledNode& rolled) {
        const auto [left, right] = roll_both(*test.left, *test.right, rolled);
        return Condition{test.comparison, right}.holds(left) ? 1 : 0;
    }

    std::int64_t total_of(const Has& has, RolledNode& rolled) {
        const auto [list, word] = roll_both(*has.list, *has.word, rolled);
        spend(std::ssize(line_.words[list]) / bytes_a_step);
        return has_word(line_.words[list], line_.words[word]) ? 1 : 0;
    }

    std::int64_t total_of(const Logic& logic, RolledNode& rolled) {
        make_parts(rolled, 2);
        const bool left = roll(*logic.left, rolled.parts[0]) != 0;
        if (left != logic.settled_by) return roll(*logic.right, rolled.parts[1]) != 0 ? 1 : 0;
        rolled.parts.resize(1);
        return left ? 1 : 0;
    }

    std::int64_t total_of(const Negation& negation, RolledNode& rolled) {
        make_parts(rolled, 1);
        return roll(*negation.condition, rolled.parts[0]) == 0 ? 1 : 0;
    }

    std::int64_t total_of(const Branch& branch, RolledNode& rolled) {
        make_parts(rolled, 2);
        const bool holds = roll(*branch.condition, rolled.parts[0]) != 0;
        rng_.note([&](Language language) {
            return formatted("if {}: {}", program_.text_of(branch.condition->source),
                             (holds ? phrase("yes") : phrase("no"))(language));
        });
        return roll(holds ? *branch.then : *branch.otherwise, rolled.parts[1]);
    }

    std::int64_t total_of(const StatementBlock& block, RolledNode& rolled) {
        make_parts(rolled, block.statements.size());
        RolledNode* part = rolled.parts.begin();
        std::int64_t last = 0;
        for (const Statement& statement : block.statements) {
            last = roll(*statement.value, *part);
            if (statement.slot) name(statement, *statement.slot, *part);
            ++part;
        }
        return last;
    }

    void name(const Statement& naming, std::size_t slot, const RolledNode& value) {
        if (slot >= line_.named.size()) line_.named.resize(slot + 1);
        line_.named[slot] = &value;
        rng_.note([&](Language /*language*/) {
            return formatted(
                "{}{} {}", naming.name, naming.change ? "" : " =",
                value.node->type == Type::words ? line_.words[value.total] : std::to_string(value.total));
        });
    }

    [[nodiscard]] std::optional<PoolDetail> detail_of(const RolledNode& rolled) const {
        const Node& node = *rolled.node;
        if (node.known) return std::nullopt;
        if (const auto* const name = node.as<Name>()) return detail_of(*line_.named[name->slot]);
        if (node.as<PoolCall>() != nullptr) return line_.pools[rolled.pool].roll.detail;
        return rolled.parts.empty() ? std::nullopt : detail_of(rolled.parts.back());
    }

    std::int64_t total_of(const Aggregate& aggregate, RolledNode& rolled) {
        roll_operands(aggregate, rolled);
        if (aggregate.query.kind == QueryKind::detail)
            return line_.words.number_of(detail_word(detail_number(detail_of(rolled.parts[0]))));
        return answer(
            aggregate.number ? program_.query_of(aggregate, rolled.parts[1].total) : aggregate.query,
            members_of(rolled.parts[0]));
    }

    std::int64_t total_of(const Sets& sets, RolledNode& rolled) {
        roll_operands(sets, rolled);
        const Members members = members_of(rolled.parts[0]);
        rolled.dice.clear();
        for (const std::int64_t size : set_sizes(members)) rolled.dice.push_back({size, size});
        spend(std::ssize(rolled.dice));
        return std::ssize(members);
    }

    std::int64_t total_of(const PoolCall& call, RolledNode& rolled) {
        count_members(1, rolled);
        roll_operands(call, rolled);
        if (call.checked) return roll_checked(*call.checked, rolled);
        return roll_checked(
            program_.pool_of(call, last_totals(rolled, rolled.parts.size()), rolled.node->position), rolled);
    }

    std::int64_t roll_checked(const CheckedPool& pool, RolledNode& rolled) {
        check_dice_limit(dice_ + pool.setup.dice, phrase("roll fewer"));
        rolled.pool = line_.pools.size();
        line_.pools.push_back({pool, roll_pool(pool, rng_)});
        dice_ += std::ssize(line_.pools.back().roll.dice);
        return line_.pools.back().roll.total;
    }

    std::int64_t total_of(const Contest& contest, RolledNode& rolled) {
        const auto [first, second] = roll_both(*contest.first, *contest.second, rolled);
        return program_.calculate(Operator::subtract, first, second, rolled.node->position);
    }

    const Program& program_;
    Rng& rng_;
    RolledLine& line_;
    const Variables& variables_;
    std::int64_t dice_ = 0;
    std::int64_t members_ = 0;
    std::int64_t parts_ = 0;
};

std::int64_t Roller::roll_any(const Node& node, RolledNode& rolled) {
    if (rolled.node != &node) rolled.parts.resize(0);  // The last roll took another branch.
    rolled.node = &node;
    return rolled.total =
               std::visit([&](const auto& form) { return this->total_of(form, rolled); }, node.form);
}

}  // namespace

void roll_notation(const Program& program, Rng& rng, RolledLine& rolled, const Variables& variables) {
    // Joined words, and the parts of other branches, could pile up over a batch.
    constexpr std::size_t most_words_kept = 100;
    constexpr std::size_t most_spare_parts = 10'000;
    if (rolled.words.size() > most_words_kept ||
        rolled.parts_kept > static_cast<std::size_t>(rolled.parts) + most_spare_parts)
        rolled = {};
    rolled.pools.clear();
    Roller(program, rng, rolled, variables).roll_line();
}

const RolledNode& within_calls(const RolledNode& rolled) {
    return rolled.node->call() == nullptr ? rolled : within_calls(rolled.parts.back());
}

DiceTerm term_as_rolled(const RolledNode& rolled) {
    const Modified& modified = *rolled.node->modified();
    return filled(modified, last_totals(rolled, modified.rolled_operands.size()));
}

}  // namespace rpgtool
