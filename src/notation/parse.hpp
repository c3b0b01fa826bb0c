#pragma once

#include "notation/program.hpp"

// From text to a Program. The parsers throw Error, with a caret under the mistake.

namespace rpgtool {

/// A name is neither a number nor a roll, though it might be if someone else were rolling.
class UnknownName : public Error {
public:
    explicit UnknownName(const Message& what) : Error(what.with_code(ErrorCode::unknown_name)) {}
};

/// The game knows this value, and the person lacks it. That is no error in a branch that they cannot take.
class MissingValue : public UnknownName {
public:
    using UnknownName::UnknownName;
};

/// The names that neither the line nor --set defines: the values of whoever rolls, and named rolls.
class OuterNames {
public:
    /// A value that is given only when the line is rolled.
    struct Slot {
        std::size_t number = 0;
        syntax::Type type = syntax::Type::number;
    };
    /// A bare type stands for any value of it, in a line that is only being checked.
    using Meaning = std::variant<std::int64_t, syntax::Quoted, const NamedRoll*, Slot, syntax::Type>;

    virtual ~OuterNames() = default;

    [[nodiscard]] virtual std::optional<Meaning> find(std::string_view name) const = 0;
    /// How the value started.
    [[nodiscard]] virtual std::optional<Meaning> start_of(std::string_view name) const { return find(name); }
    [[nodiscard]] virtual const NamedRoll* find_roll(std::string_view /*name*/) const { return nullptr; }
    /// The key of a value that goes with this one and ends so, such as dex_mod for dex and mod.
    [[nodiscard]] virtual std::optional<std::string> key_with_ending(std::string_view /*name*/,
                                                                     std::string_view /*ending*/) const {
        return std::nullopt;
    }
    /// The names that a roll which was found here reads.
    [[nodiscard]] virtual const OuterNames& within_rolls() const { return *this; }
    /// All the names, for suggestions.
    [[nodiscard]] virtual std::vector<std::string> names() const = 0;

    /// Whoever rolls, if anyone.
    [[nodiscard]] virtual std::optional<syntax::Owner> owner() const = 0;
    /// The names as another person sees them. Returns null if there are no people at all, and throws Error if
    /// there is no such person.
    [[nodiscard]] virtual std::unique_ptr<OuterNames> of(std::string_view /*person*/) const {
        return nullptr;
    }
};

inline constexpr std::size_t max_expression_bytes = 4096;
inline constexpr std::size_t max_expression_depth = 64;
inline constexpr std::int64_t max_results = 1000;

struct GivenName {
    std::string name;
    std::int64_t value = 0;
    bool may_go_unread = false;  ///< Otherwise a line that does not read it gets a warning.
};

/// Returns the default options of a pool, given the rules that it names, if any.
using PoolDefaults = std::function<Pool(std::optional<RuleSet>)>;

/// What a line may refer to beyond itself.
struct ParseContext {
    /// Names whose values are given with each roll. They hide dice and reserved words that are spelled the
    /// same.
    std::span<const std::string> variables = {};
    std::vector<GivenName> given = {};
    /// Called only if the line has a pool.
    PoolDefaults pool_defaults = [](std::optional<RuleSet> rules) {
        return Pool{.rules = rules.value_or(RuleSet::classic)};
    };
    const OuterNames* outer_names = nullptr;
};

/// Parses any line of the language.
Program parse_line(std::string_view text, const ParseContext& context = {});
/// Parses a line whose one result is a number.
Program parse_notation(std::string_view text, std::span<const std::string> variables = {});
/// A line that is one call of the roll, with no arguments.
Program parse_call(const NamedRoll& roll, const ParseContext& context);

/// An action as one line: the namings of its arguments and of `once`, and then its `roll` for each target.
struct ActionLine {
    Program program;
    /// Where the statements of each target end. The first target's include all those before them.
    std::vector<std::size_t> ends;
};
/// `call` is like "attack(edge=1)", and `once` may be null. `targets` has the names as they read for each.
ActionLine parse_action(std::string_view call, const NamedRoll* once, const NamedRoll& roll,
                        std::span<const OuterNames* const> targets, const ParseContext& context);

void check_is_one_number(const Program& program);
void check_expression_length(std::string_view text);
/// Refuses a line with /r, /roll or [[ ]] that Roll20 or Foundry would read otherwise than we do.
void check_pasted_line(std::string_view text);

/// How many bytes at the start of some prose are dice, or 0: those of "2d6+1" in "2d6+1 rats".
std::size_t leading_dice(std::string_view prose);
/// Whether the text has only what dice terms and arithmetic are made of. Among prose, "d6 or d8" is no roll.
bool is_terms_and_arithmetic(std::string_view text);

/// The text with everything inside quotes and tags replaced by _, so that positions stay the same.
std::string masked(std::string_view text);
/// Where the # of a label or a comment is, or npos.
inline std::size_t find_label(std::string_view text) {
    return masked(text).find('#');
}

// Pools of d10 within a line.

/// Returns `defaults` with the hunger of the pool's owner, if the rules have hunger and none is set. The
/// owner is the first person whose value is in `size`, else the roller.
Pool pool_for(const syntax::Node& size, Pool defaults, const std::optional<syntax::Owner>& roller);

/// Fills in `checked`, if the pool's size and options take no dice. Throws Error if its edition refuses
/// it.
void check_if_known(const Program& program, syntax::PoolCall& call, std::size_t position);

/// For a line with no dice: each result that is a number becomes a pool of that size, as does each side of a
/// contest.
void make_numbers_pools(Program& program, const PoolDefaults& defaults,
                        const std::optional<syntax::Owner>& roller);

/// For a line that is just plain dice, such as 5d10.
void make_dice_a_pool(Program& program, const Pool& defaults, const std::optional<syntax::Owner>& roller);

}  // namespace rpgtool
