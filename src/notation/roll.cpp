#include "notation/roll.hpp"

#include <array>

#include "rng/limits.hpp"
#include "text/phrase.hpp"

// Rolls a term in waves: its own dice, then one for each that was rerolled or exploded, and so on.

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
            total =
                throw_.program.calculate(syntax::Operator::add, total, term_.score(die->value), term_.begin);
        }
        return total;
    }

    const Throw& throw_;
    const DiceTerm& term_ = throw_.term;
    std::vector<RolledDie>& dice_;
    std::vector<Pending> waiting_;
};

/// Walks the tree from left to right.
class Roller {
public:
    Roller(const Program& program, Rng& rng, std::span<const std::int64_t> variables)
        : program_(program), rng_(rng), variables_(variables) {}

    void roll(const syntax::Node& node, RolledNode& rolled) {
        rolled.node = &node;
        rolled.total = std::visit([&](const auto& form) { return total_of(form, rolled); }, node.form);
    }

private:
    std::pair<std::int64_t, std::int64_t> roll_parts(const syntax::Node& first, const syntax::Node& second,
                                                     RolledNode& rolled) {
        rolled.parts.resize(2);
        roll(first, rolled.parts[0]);
        roll(second, rolled.parts[1]);
        return {rolled.parts[0].total, rolled.parts[1].total};
    }

    static std::int64_t total_of(const syntax::Number& number, RolledNode& rolled) {
        rolled.parts.clear();
        return number.value;
    }

    std::int64_t total_of(const syntax::Variable& variable, RolledNode& rolled) const {
        rolled.parts.clear();
        return variables_[variable.slot];
    }

    std::int64_t total_of(const syntax::Arithmetic& arithmetic, RolledNode& rolled) {
        const auto [left, right] = roll_parts(*arithmetic.left, *arithmetic.right, rolled);
        return program_.calculate(arithmetic.sign, left, right, rolled.node->position);
    }

    std::int64_t total_of(const syntax::Test& test, RolledNode& rolled) {
        const auto [left, right] = roll_parts(*test.left, *test.right, rolled);
        return Condition{test.comparison, right}.holds(left) ? 1 : 0;
    }

    std::int64_t total_of(const syntax::Dice& dice, RolledNode& rolled) {
        std::optional<std::int64_t> count = dice.count->constant();
        std::optional<std::int64_t> sides = dice.sides->constant();
        if (count && sides) {
            rolled.parts.clear();  // The parser has checked these.
        } else {
            std::tie(count, sides) = roll_parts(*dice.count, *dice.sides, rolled);
            program_.check(dice.term, *count, *sides);
        }
        dice_rolled_ += *count;
        check_dice_limit(dice_rolled_, "roll fewer");
        rolled.dice.resize(static_cast<std::size_t>(*count));

        const Throw dice_throw{program_, dice.term, *sides, rng_};
        if (dice.term.modified) return TermRoller(dice_throw, rolled.dice).roll(dice_rolled_);
        std::int64_t total = 0;
        std::size_t place = 0;
        for (RolledDie& die : rolled.dice) {
            die = dice_throw.die(place++);
            total += die.value;
        }
        return total;
    }

    const Program& program_;
    Rng& rng_;
    std::span<const std::int64_t> variables_;
    std::int64_t dice_rolled_ = 0;
};

}  // namespace

void roll_notation(const Program& program, Rng& rng, RolledNode& rolled,
                   std::span<const std::int64_t> variables) {
    Roller(program, rng, variables).roll(*program.root, rolled);
}

std::int64_t roll_total(const Program& program, Rng& rng, std::span<const std::int64_t> variables) {
    RolledNode rolled;
    roll_notation(program, rng, rolled, variables);
    return rolled.total;
}

}  // namespace rpgtool
