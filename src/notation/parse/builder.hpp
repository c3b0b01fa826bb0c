#pragma once

#include <functional>

#include "notation/parse/scanner.hpp"

namespace rpgtool::syntax {

/// Makes the nodes that have operands, each as the parser comes to its end. It checks their types, and works
/// out what needs no dice. `begin` is where a node's text starts, and `at` is where its sign is.
class Builder {
public:
    Builder(Program& program, const Scanner& in) : program_(program), in_(in) {}

    /// While it lives, what is built may never be rolled, so a fault in its numbers is left for the roll to
    /// find.
    class MaybeSkipped {
    public:
        explicit MaybeSkipped(Builder& builder) : builder_(builder) { ++builder.skippable_depth_; }
        MaybeSkipped(const MaybeSkipped&) = delete;
        MaybeSkipped& operator=(const MaybeSkipped&) = delete;
        ~MaybeSkipped() { --builder_.skippable_depth_; }

    private:
        Builder& builder_;
    };

    [[nodiscard]] Operand node(std::size_t begin, std::size_t at, Form form, Type type = Type::number,
                               std::optional<std::int64_t> known = {}) const;
    [[nodiscard]] Operand number(std::size_t begin, std::int64_t value) const;
    /// One that is not written, such as the count of d6.
    [[nodiscard]] Operand implied(std::int64_t value) const { return number(in_.position(), value); }

    [[nodiscard]] Operand arithmetic(std::size_t begin, std::size_t at, Arithmetic arithmetic) const;
    [[nodiscard]] Operand test(std::size_t begin, std::size_t at, Test test) const;
    [[nodiscard]] Operand logic(std::size_t begin, std::size_t at, Logic logic) const;
    [[nodiscard]] Operand negation(std::size_t begin, Negation negation) const;
    [[nodiscard]] Operand branch(std::size_t begin, Branch branch) const;
    [[nodiscard]] Operand block(std::size_t begin, StatementBlock block) const;
    [[nodiscard]] Operand dice(DiceNode dice);
    [[nodiscard]] Operand group(Group group) const;
    [[nodiscard]] Operand pool(std::size_t begin, PoolCall call) const;

    /// Gives it back, unless it is words.
    Operand numeric(Operand operand) const;

private:
    /// Whether `check` passes. If it throws, that goes on to the user only where the roll is sure to meet it.
    bool passes(const std::function<void()>& check) const;

    Program& program_;
    const Scanner& in_;
    int skippable_depth_ = 0;
    std::int64_t dice_ = 0;  ///< That are sure to be rolled.
};

/// Whether the dice or the group can keep no more than one, so that counting is the same as testing.
bool keeps_only_one(const Node& term);
bool keeps_only_one(const DiceNode& dice);

}  // namespace rpgtool::syntax
