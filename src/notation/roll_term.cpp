#include "notation/roll_term.hpp"

#include "rng/limits.hpp"

// Rolls a term in waves: its own dice, then one for each that was rerolled or exploded, and so on.

namespace rpgtool {
namespace {

/// A die that waits in a later wave.
struct Pending {
    bool extra = false;  ///< Earned by an explosion.
    bool rerolled_once = false;
    std::optional<std::size_t> added_to;
};

class TermRoller {
public:
    TermRoller(const Program& program, const DiceTerm& term, std::int64_t sides, Rng& rng,
               std::vector<RolledDie>& dice)
        : program_(program), term_(term), sides_(sides), rng_(rng), dice_(dice) {}

    std::int64_t roll(std::int64_t& rolled) {
        std::int64_t sum = 0;
        for (std::size_t place = 0; place < dice_.size(); ++place) {
            const std::int64_t face = roll_die(place);
            dice_[place] = {face, face};
            sum += face;
            if (term_.modified) follow(place, {});
        }
        if (!term_.modified) return sum;

        for (std::size_t next = 0; next < waiting_.size();) {
            check_dice_limit(++rolled, phrase("reroll or explode on fewer faces"));
            const std::int64_t face = roll_die(dice_.size());
            dice_.push_back({face, face});
            follow(dice_.size() - 1, waiting_[next++]);
        }
        return settle(program_, term_, dice_);
    }

private:
    std::int64_t roll_die(std::size_t place) {
        const auto purpose = [&](Language language) {
            const Phrase words = term_.kind == DieKind::listed
                                     ? phrase("{}, die {}, by its place in the list")
                                     : phrase("{}, die {}");
            return say(words, program_.text_of(term_), place + 1)(language);
        };
        return term_.kind == DieKind::plain ? rng_.roll(static_cast<int>(sides_), purpose)
                                            : roll_special_die(purpose);
    }

    /// A Fate die, a die with listed faces, a d66 or a d666.
    std::int64_t roll_special_die(Words purpose) {
        std::int64_t face = 0;
        if (term_.kind == DieKind::fate) {
            face = rng_.roll(3, purpose) - 2;
            rng_.note([&](Language language) { return formatted("{}: {:+}", purpose.in(language), face); });
        } else if (term_.kind == DieKind::listed) {
            face = term_.listed_face(rng_.roll(static_cast<int>(term_.listed_count()), purpose));
            rng_.note([&](Language language) { return formatted("{}: {}", purpose.in(language), face); });
        } else {
            for (std::int64_t digits = sides_; digits > 0; digits /= 10)
                face = face * 10 + rng_.roll(6, purpose);
        }
        return face;
    }

    /// Rerolls or explodes the die just thrown.
    void follow(std::size_t place, Pending origin) {
        RolledDie& die = dice_[place];
        const bool always = any_holds(term_.rerolls, die.face);
        if (always || (!origin.rerolled_once && any_holds(term_.rerolls_once, die.face))) {
            die.rerolled = true;
            waiting_.push_back({origin.extra, origin.rerolled_once || !always, origin.added_to});
            rng_.note(say("{}, die {}: rerolled", program_.text_of(term_), place + 1));
            return;
        }
        if (origin.extra && term_.explosion == Explosion::penetrating) --die.value;
        if (origin.added_to) {
            die.added = true;
            dice_[*origin.added_to].value += die.value;
        }
        if (term_.explodes(die.face, sides_)) {
            die.exploded = true;
            waiting_.push_back({.extra = true});
            if (term_.explosion == Explosion::compound) {
                waiting_.back().added_to = origin.added_to.value_or(place);
            }
            rng_.note(say("{}, die {}: explodes", program_.text_of(term_), place + 1));
        }
    }

    const Program& program_;
    const DiceTerm& term_;
    std::int64_t sides_;
    Rng& rng_;
    std::vector<RolledDie>& dice_;
    std::vector<Pending> waiting_;
};

}  // namespace

std::int64_t roll_term(const Program& program, const DiceTerm& term, std::int64_t sides, Rng& rng,
                       std::vector<RolledDie>& dice, std::int64_t& rolled) {
    return TermRoller(program, term, sides, rng, dice).roll(rolled);
}

std::int64_t settle(const Program& program, const DiceTerm& term, std::vector<RolledDie>& dice) {
    std::vector<RolledDie*> standing;
    standing.reserve(dice.size());
    for (RolledDie& die : dice) {
        if (die.rerolled || die.added) continue;
        die.value = term.clamped(die.value);
        standing.push_back(&die);
    }
    if (!term.selections.empty()) {
        std::ranges::sort(standing, [](const RolledDie* a, const RolledDie* b) {
            return a->value != b->value ? a->value > b->value : a < b;
        });
    }
    const Ranks kept = term.kept(std::ssize(standing));
    std::int64_t total = 0;
    for (std::int64_t rank = 0; RolledDie * die : standing) {
        die->dropped = rank < kept.first || rank >= kept.last;
        ++rank;
        if (die->dropped) continue;
        die->success = term.success && term.success->holds(die->value);
        die->failure = any_holds(term.failures, die->value);
        total = program.calculate(syntax::Operator::add, total, term.score(die->value), term.begin);
    }
    return total;
}

}  // namespace rpgtool
