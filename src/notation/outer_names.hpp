#pragma once

#include <memory>
#include <variant>

#include "messages/error.hpp"
#include "notation/named_roll.hpp"
#include "notation/syntax.hpp"

namespace rpgtool {

/// A name has no number or roll behind it, though it might have if someone else were rolling.
class UnknownName : public Error {
public:
    explicit UnknownName(const Message& what) : Error(what.with_code(ErrorCode::unknown_name)) {}
};

/// What names mean where neither the line nor --set gives them: the values of whoever rolls, and named rolls.
class OuterNames {
public:
    using Meaning = std::variant<std::int64_t, const NamedRoll*>;

    virtual ~OuterNames() = default;

    /// Throws InputError if the name stands for something that a roll cannot use.
    [[nodiscard]] virtual std::optional<Meaning> find(std::string_view name) const = 0;
    [[nodiscard]] virtual const NamedRoll* find_roll(std::string_view name) const = 0;
    /// For suggesting one.
    [[nodiscard]] virtual std::vector<std::string> names() const = 0;

    /// Whoever rolls, if anyone.
    [[nodiscard]] virtual std::optional<syntax::Owner> owner() const = 0;
    /// The same names as another person has them. Null if there are no people at all, and InputError if there
    /// is no such one.
    [[nodiscard]] virtual std::unique_ptr<OuterNames> of(std::string_view person) const = 0;
};

}  // namespace rpgtool
