#pragma once

#include <algorithm>
#include <limits>
#include <optional>

#include "messages/names.hpp"
#include "odds/range.hpp"

namespace rpgtool {

enum class Comparison { equal, unequal, less, at_most, greater, at_least };

inline std::span<const Named<Comparison>> rows_for(Comparison) {
    static constexpr auto rows = std::to_array<Named<Comparison>>({
        {Comparison::equal, "="},
        {Comparison::unequal, "<>"},
        {Comparison::less, "<"},
        {Comparison::at_most, "<="},
        {Comparison::greater, ">"},
        {Comparison::at_least, ">="},
    });
    return rows;
}

struct Condition {
    Comparison comparison = Comparison::equal;
    std::int64_t number = 0;

    [[nodiscard]] bool holds(std::int64_t value) const {
        switch (comparison) {
            case Comparison::equal: return value == number;
            case Comparison::unequal: return value != number;
            case Comparison::less: return value < number;
            case Comparison::at_most: return value <= number;
            case Comparison::greater: return value > number;
            case Comparison::at_least: return value >= number;
        }
        return false;
    }
};

inline bool any_holds(const std::vector<Condition>& conditions, std::int64_t value) {
    return std::ranges::any_of(conditions,
                               [&](const Condition& condition) { return condition.holds(value); });
}

enum class DieKind { plain, fate, d66, d666, listed };
enum class Explosion { none, standard, compound, penetrating };
enum class Selecting { keep_highest, keep_lowest, drop_highest, drop_lowest };

constexpr bool keeps(Selecting how) {
    return how == Selecting::keep_highest || how == Selecting::keep_lowest;
}

struct Selection {
    Selecting how;
    std::int64_t count;
};

enum class TermPart {
    face,
    first_face,
    last_face,
    reroll,
    reroll_once,
    explosion,
    min,
    max,
    selection,
    success,
    failure
};

/// Identifies one of the numbers in a term, such as the 3 of 4d6kh3.
struct TermNumber {
    TermPart part;
    std::size_t index = 0;  ///< For the parts that a term may have several of.

    [[nodiscard]] bool is_a_face() const {
        return part == TermPart::face || part == TermPart::first_face || part == TermPart::last_face;
    }
};

/// A kind of die and its modifiers. The count and the sides are beside it in the tree, as they may be rolled.
struct DiceTerm {
    std::size_t begin = 0;  ///< Where it stands in the expression.
    std::size_t end = 0;
    DieKind kind = DieKind::plain;
    Ranges listed;  ///< The faces of a listed die, in the order written.
    std::vector<Condition> rerolls;
    std::vector<Condition> rerolls_once;
    Explosion explosion = Explosion::none;
    std::optional<Condition> explodes_on;  ///< The top face, if not given.
    std::optional<std::int64_t> min;
    std::optional<std::int64_t> max;
    std::vector<Selection> selections;
    std::optional<Condition> success;
    std::vector<Condition> failures;
    bool modified = false;  ///< Whether it has any of these modifiers.

    void set(TermNumber number, std::int64_t value);

    [[nodiscard]] std::int64_t listed_count() const;
    /// `place` counts from 1.
    [[nodiscard]] std::int64_t listed_face(std::int64_t place) const;
    /// The highest face: `written`, unless the faces are listed. `sides` below always means this, so it is 1
    /// for Fate dice and 66 for d66.
    [[nodiscard]] std::int64_t top(std::int64_t written) const;
    [[nodiscard]] std::int64_t lowest_face() const;

    [[nodiscard]] bool earns_dice() const {
        return explosion == Explosion::standard || explosion == Explosion::penetrating;
    }
    [[nodiscard]] bool explodes(std::int64_t face, std::int64_t sides) const {
        return explosion != Explosion::none && (explodes_on ? explodes_on->holds(face) : face == sides);
    }
    [[nodiscard]] std::int64_t clamped(std::int64_t value) const {
        return std::min(std::max(value, min.value_or(value)),
                        max.value_or(std::numeric_limits<std::int64_t>::max()));
    }
    /// What a kept die adds to the total.
    [[nodiscard]] std::int64_t score(std::int64_t value) const {
        return success ? (success->holds(value) ? 1 : 0) - (any_holds(failures, value) ? 1 : 0) : value;
    }
    [[nodiscard]] Ranks kept(std::int64_t dice) const;
    /// The faces, in runs that no condition of the term tells apart.
    [[nodiscard]] Ranges face_runs(std::int64_t sides) const;

    /// Why these dice cannot be rolled, if they cannot.
    [[nodiscard]] std::optional<Message> fault(std::int64_t count, std::int64_t sides) const;
};

// A question about some members, which are the kept dice of a term or the totals in a group.

namespace syntax {
struct Node;
}

using Members = std::vector<std::int64_t>;

/// `members` asks for the whole list. Odds use it when they cannot know the real query in advance.
/// `detail` asks for a pool's special result, as `detail_number` gives it.
enum class QueryKind { total, count, highest, lowest, members, detail };

struct Query {
    QueryKind kind = QueryKind::total;
    /// For `count`, which members match. For `highest` and `lowest`, its number says how many are added.
    Condition condition = {Comparison::at_least, std::numeric_limits<std::int64_t>::min()};
    int sets = 0;  ///< How many times sets() is applied to the members first.
    /// The node that gives the condition's number, if that is rolled.
    const syntax::Node* rolled_number = nullptr;

    [[nodiscard]] bool is_total() const { return kind == QueryKind::total && sets == 0; }
    [[nodiscard]] bool has_number() const {
        return kind == QueryKind::count || kind == QueryKind::highest || kind == QueryKind::lowest;
    }
    /// Queries whose number is rolled by the same node are equal, whatever its current value.
    bool operator==(const Query& other) const;
    /// The ranks among `kept` that the query looks at.
    [[nodiscard]] Ranks among(Ranks kept) const;
};

/// The sizes of the sets of equal members, largest first.
Members set_sizes(Members members);

/// Answers any query but one for `members`. Throws Error if a sum overflows.
std::int64_t answer(const Query& query, Members members);

}  // namespace rpgtool
