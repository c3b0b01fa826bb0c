#include <array>

#include "notation/program.hpp"
#include "rng/limits.hpp"
#include "text/phrase.hpp"

namespace rpgtool {
namespace {

/// A die that waits in a later wave.
struct Pending {
    bool extra = false;  ///< Earned by an explosion.
    bool rerolled_once = false;
    std::optional<std::size_t> added_to;
};

/// The dice of one term, as they are thrown.
struct Throw {
    const Program& program;
    const DiceTerm& term;
    std::int64_t sides;
    Rng& rng;

    /// `place` is the die's among those of its term.
    [[nodiscard]] RolledDie die(std::size_t place) const {
        const auto purpose = [this, place](Language language) {
            return say("{}, die {}", program.text_of(term), place + 1)(language);
        };
        const std::int64_t face =
            term.kind == DieKind::plain ? rng.roll(static_cast<int>(sides), purpose) : odd_face(purpose);
        return {face, face};
    }

    [[nodiscard]] std::int64_t odd_face(Words purpose) const {
        std::int64_t face = 0;
        if (term.kind == DieKind::fate) {
            face = rng.roll(3, purpose) - 2;
            rng.note([&](Language language) { return formatted("{}: {:+}", purpose.in(language), face); });
        } else {
            for (std::int64_t digits = sides; digits > 0; digits /= 10) {
                face = face * 10 + rng.roll(6, purpose);
            }
        }
        return face;
    }
};

/// Rolls a term that has modifiers.
class TermRoller {
public:
    TermRoller(const Throw& dice_throw, std::vector<RolledDie>& dice) : throw_(dice_throw), dice_(dice) {}

    /// `dice_` has a place for each die of the first wave. `rolled` counts the record's dice, for the limit.
    [[gnu::noinline]] std::int64_t roll(std::int64_t& rolled) {
        for (std::size_t place = 0; place < dice_.size(); ++place) {
            dice_[place] = throw_.die(place);
            follow(place, {});
        }
        for (std::size_t next = 0; next < waiting_.size();) {
            check_dice_limit(++rolled, "reroll or explode on fewer faces");
            dice_.push_back(throw_.die(dice_.size()));
            follow(dice_.size() - 1, waiting_[next++]);
        }
        return settle();
    }

private:
    /// Rerolls or explodes the die just thrown.
    void follow(std::size_t place, Pending origin) {
        RolledDie& die = dice_[place];
        const bool always = any_holds(term_.rerolls, die.face);
        if (always || (!origin.rerolled_once && any_holds(term_.rerolls_once, die.face))) {
            die.rerolled = true;
            waiting_.push_back({origin.extra, origin.rerolled_once || !always, origin.added_to});
            throw_.rng.note(say("{}, die {}: rerolled", throw_.program.text_of(term_), place + 1));
            return;
        }
        if (origin.extra && term_.explosion == Explosion::penetrating) --die.value;
        if (origin.added_to) {
            die.added = true;
            dice_[*origin.added_to].value += die.value;
        }
        if (term_.explodes(die.face, throw_.sides)) {
            die.exploded = true;
            waiting_.push_back({.extra = true});
            if (term_.explosion == Explosion::compound) {
                waiting_.back().added_to = origin.added_to.value_or(place);
            }
            throw_.rng.note(say("{}, die {}: explodes", throw_.program.text_of(term_), place + 1));
        }
    }

    /// Clamps, keeps and counts.
    std::int64_t settle() {
        std::vector<RolledDie*> standing;
        standing.reserve(dice_.size());
        for (RolledDie& die : dice_) {
            if (die.rerolled || die.added) continue;
            die.value = term_.clamped(die.value);
            standing.push_back(&die);
        }
        if (!term_.selections.empty()) {
            std::ranges::sort(standing, [](const RolledDie* a, const RolledDie* b) {
                return a->value != b->value ? a->value > b->value : a < b;
            });
        }
        const Ranks kept = term_.kept(std::ssize(standing));
        std::int64_t total = 0;
        for (std::int64_t rank = 0; RolledDie * die : standing) {
            die->dropped = rank < kept.first || rank >= kept.last;
            ++rank;
            if (die->dropped) continue;
            die->success = term_.success && term_.success->holds(die->value);
            die->failure = any_holds(term_.failures, die->value);
            total = throw_.program.apply({Operation::add, 0, term_.begin}, total, term_.score(die->value));
        }
        return total;
    }

    const Throw& throw_;
    const DiceTerm& term_ = throw_.term;
    std::vector<RolledDie>& dice_;
    std::vector<Pending> waiting_;
};

std::int64_t roll_term(const Throw& dice_throw, std::int64_t count, std::vector<RolledDie>& dice,
                       std::int64_t& rolled) {
    check_dice_limit(rolled += count, "roll fewer");
    dice.resize(static_cast<std::size_t>(count));
    if (dice_throw.term.modified) return TermRoller(dice_throw, dice).roll(rolled);
    std::int64_t total = 0;
    for (std::size_t place = 0; RolledDie & die : dice) total += (die = dice_throw.die(place++)).value;
    return total;
}

}  // namespace

void roll_notation(const Program& program, Rng& rng, Roll& roll, std::span<const std::int64_t> variables) {
    // A level holds at most four values while the next is read: a comparison's, a sum's, a product's and a
    // count.
    std::array<std::int64_t, 4 * (max_expression_depth + 2)> stack;
    std::int64_t* top = stack.data();
    *top = 0;  // Below the first value.
    std::int64_t rolled = 0;
    roll.terms.resize(program.terms.size());
    for (const Step& step : program.steps) {
        const auto index = static_cast<std::size_t>(step.argument);
        if (step.operation == Operation::number) {
            *++top = step.argument;
        } else if (step.operation == Operation::dice) {
            const DiceTerm& term = program.terms[index];
            const std::int64_t sides = *top--;
            if (!term.checked) program.check(term, *top, sides);
            RolledTerm& result = roll.terms[index];
            *top = result.total = roll_term({program, term, sides, rng}, *top, result.dice, rolled);
        } else if (step.operation == Operation::variable) {
            *++top = variables[index];
        } else {
            --top;
            *top = program.apply(step, top[0], top[1]);
        }
    }
    roll.total = *top;
}

std::int64_t roll_total(const Program& program, Rng& rng, std::span<const std::int64_t> variables) {
    Roll roll;
    roll_notation(program, rng, roll, variables);
    return roll.total;
}

}  // namespace rpgtool
