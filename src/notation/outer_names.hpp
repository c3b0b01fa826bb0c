#pragma once

#include <memory>
#include <variant>

#include "messages/error.hpp"
#include "notation/named_roll.hpp"
#include "notation/syntax.hpp"

namespace rpgtool {

/// A name is neither a number nor a roll, though it might be if someone else were rolling.
class UnknownName : public Error {
public:
    explicit UnknownName(const Message& what) : Error(what.with_code(ErrorCode::unknown_name)) {}
};

/// The names that neither the line nor --set defines: the values of whoever rolls, and named rolls.
class OuterNames {
public:
    using Meaning = std::variant<std::int64_t, const NamedRoll*>;

    virtual ~OuterNames() = default;

    /// Throws Error if the name stands for something that a roll cannot use.
    [[nodiscard]] virtual std::optional<Meaning> find(std::string_view name) const = 0;
    [[nodiscard]] virtual const NamedRoll* find_roll(std::string_view name) const = 0;
    /// All the names, for suggestions.
    [[nodiscard]] virtual std::vector<std::string> names() const = 0;

    /// Whoever rolls, if anyone.
    [[nodiscard]] virtual std::optional<syntax::Owner> owner() const = 0;
    /// The names as another person sees them. Returns null if there are no people at all, and throws Error if
    /// there is no such person.
    [[nodiscard]] virtual std::unique_ptr<OuterNames> of(std::string_view person) const = 0;
};

}  // namespace rpgtool
