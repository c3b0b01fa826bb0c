#pragma once

#include "notation/term.hpp"
#include "pool/edition.hpp"

// The syntax tree of a line. In 2d6+3, an Arithmetic has a DiceNode on its left and a Number on its right.
// Parentheses leave no node unless they hold namings, and -x is 0-x.

namespace rpgtool::syntax {

struct Node;
using Operand = std::shared_ptr<const Node>;

/// A part of the line's text, or of the body of a roll that it calls.
struct SourceRange {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// Its value is the node's `known`.
struct Number {};

/// A person, as far as a roll needs to know of them.
struct Owner {
    std::string name;
    std::optional<int> hunger;
    bool has_hidden_values = false;  ///< From whoever is asking.
};

/// A name with a value from outside, which is the node's `known`.
struct Given {
    std::optional<Owner> owner = {};
};

/// One of the values that the line is rolled with, such as a sheet's attribute.
struct Variable {
    std::size_t slot = 0;
    std::optional<Owner> owner = {};
};

struct Quoted {
    std::string words;
    Message if_no_number = {};  ///< For a person's value: the error where a number is needed.
};

/// Reads the naming that has this slot.
struct Name {
    std::size_t slot = 0;
    std::optional<Owner> owner = {};  ///< The first person whose value the naming reads.
};

/// A number in a term that is not known before rolling, as in `k = d4; 6d6kh(k)`.
struct RolledOperand {
    TermNumber number;
    Operand value;
};

/// What dice and groups share.
struct Modified {
    DiceTerm term;
    std::vector<RolledOperand> rolled_operands;
    /// Where the term's last comparison is, if that belongs to ! or r.
    std::optional<std::size_t> claimed_comparison;
};

struct DiceNode : Modified {
    Operand count;
    Operand sides;
    bool checked = false;  ///< All its numbers are known, and it can be rolled.
};

/// `n x item`, which occurs only inside a group.
struct Repeat {
    Operand count;
    Operand item;
};

struct Group : Modified {
    std::vector<Operand> items;
    bool is_unwritten = false;  ///< dice_of() made it, and its items are written elsewhere.
};

/// `divide` rounds down, and abs(x) is the distance from 0.
enum class Operator {
    add,
    subtract,
    multiply,
    divide,
    divide_up,
    divide_to_nearest,
    larger,
    smaller,
    distance
};

constexpr bool adds_or_subtracts(Operator sign) {
    return sign == Operator::add || sign == Operator::subtract;
}
constexpr bool divides(Operator sign) {
    return sign == Operator::divide || sign == Operator::divide_up || sign == Operator::divide_to_nearest;
}
/// The others are written as calls.
constexpr bool is_infix(Operator sign) {
    return adds_or_subtracts(sign) || sign == Operator::multiply || sign == Operator::divide;
}

struct Arithmetic {
    Operator sign = Operator::add;
    Operand left;
    Operand right;
};

/// `+` on words.
struct Join {
    Operand left;
    Operand right;
};

/// 1 if the comparison of two totals or words holds, or else 0.
struct Test {
    Comparison comparison = Comparison::equal;
    Operand left;
    Operand right;
};

/// 1 if a list of words has this one, or else 0.
struct Has {
    Operand list;
    Operand word;
};

/// `and` or `or`.
struct Logic {
    /// The truth of the left side that makes the right side needless: true for `or`.
    bool settled_by = false;
    Operand left;
    Operand right;
};

struct Negation {
    Operand condition;
};

struct Branch {
    Operand condition;
    Operand then;
    Operand otherwise;
};

enum class Sign { equals, plus, minus };

/// The left side of `target.hp -= 1d6`.
struct ValueChange {
    enum class Whose { self, target };

    Whose whose = Whose::self;
    std::string key;
    Sign sign = Sign::equals;
};

/// A naming or a result. A change in an action is a naming that nothing reads.
struct Statement {
    SourceRange source;
    Operand value;
    std::optional<std::size_t> slot;  ///< Set if it is a naming.
    std::string name;
    std::optional<ValueChange> change = {};

    [[nodiscard]] bool is_result() const { return !slot; }
};

/// A call of a named roll.
struct Call {
    std::string name;
    std::size_t rolled_arguments = 0;  ///< The block starts with a naming for each of these.
    bool is_of_a_game = false;
};

/// The whole line, a parenthesis with namings, or a named roll. Its last statement gives its value, and is
/// a result except in an action.
struct StatementBlock {
    std::vector<Statement> statements;
    std::optional<Call> call = {};

    [[nodiscard]] const Node& result() const { return *statements.back().value; }
};

/// count, highest, lowest or detail.
struct Aggregate {
    Query query;
    Operand subject;
    Operand number;  ///< Null if none is written.
};

struct Sets {
    Operand subject;
};

struct PoolCall {
    struct Option {
        PoolOption option;
        Operand value;
    };

    Operand size;
    Pool defaults;
    std::vector<Option> options;
    EmptyPool if_empty = EmptyPool::fails;
    std::optional<CheckedPool> checked;  ///< Set if the size and options need no dice.
};

struct Contest {
    Operand first;
    Operand second;
};

/// A truth is a number too: 1 for yes, and 0 for no.
enum class Type { number, truth, words };

using Form =
    std::variant<Number, Given, Variable, Quoted, Name, DiceNode, Repeat, Group, Arithmetic, Join, Test, Has,
                 Logic, Negation, Branch, StatementBlock, Aggregate, Sets, PoolCall, Contest>;

struct Node {
    SourceRange source;        ///< Without parentheses round the whole of it.
    std::size_t position = 0;  ///< Where errors point.
    Type type = Type::number;
    std::optional<std::int64_t> known;  ///< Its value, if that takes no dice.
    Form form;

    /// Null if it has another form.
    template <class Wanted>
    [[nodiscard]] const Wanted* as() const {
        return std::get_if<Wanted>(&form);
    }
    /// Null unless it is dice or a group.
    [[nodiscard]] const Modified* modified() const {
        if (const auto* const dice = as<DiceNode>()) return dice;
        return as<Group>();
    }
    /// Null unless it is a call of a named roll.
    [[nodiscard]] const Call* call() const {
        const auto* const block = as<StatementBlock>();
        return block != nullptr && block->call ? &*block->call : nullptr;
    }
};

/// Calls `visit` with each operand of one of the forms above, in the order that they are rolled.
template <class OneForm, class Visit>
void for_each_operand(OneForm& form, const Visit& visit) {
    if constexpr (requires { form.left; }) visit(form.left), visit(form.right);
    if constexpr (requires { form.first; }) visit(form.first), visit(form.second);
    if constexpr (requires { form.list; }) visit(form.list), visit(form.word);
    if constexpr (requires { form.condition; }) visit(form.condition);
    if constexpr (requires { form.then; }) visit(form.then), visit(form.otherwise);
    if constexpr (requires { form.item; }) visit(form.count), visit(form.item);
    if constexpr (requires { form.sides; }) visit(form.count), visit(form.sides);
    if constexpr (requires { form.subject; }) visit(form.subject);
    if constexpr (requires { form.query; }) {
        if (form.number) visit(form.number);
    }
    if constexpr (requires { form.items; }) {
        for (auto& item : form.items) visit(item);
    }
    if constexpr (requires { form.rolled_operands; }) {
        for (auto& operand : form.rolled_operands) visit(operand.value);
    }
    if constexpr (requires { form.statements; }) {
        for (auto& statement : form.statements) visit(statement.value);
    }
    if constexpr (requires { form.options; }) {
        visit(form.size);
        for (auto& option : form.options) visit(option.value);
    }
}

/// The node's operands, in the order that they are rolled.
std::vector<const Node*> operands_of(const Node& node);

/// The node itself, or the result of the named roll that it calls.
const Node& within_calls(const Node& node);
/// The first person whose value it reads.
std::optional<Owner> first_owner_in(const Node& node);

/// The term, with these values for its rolled operands.
DiceTerm filled(const Modified& modified, std::span<const std::int64_t> values);

}  // namespace rpgtool::syntax
