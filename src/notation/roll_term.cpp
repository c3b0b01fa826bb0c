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

/// Rolls a term that has modifiers.
class TermRoller {
public:
    TermRoller(const TermThrow& dice_throw, std::vector<RolledDie>& dice) : throw_(dice_throw), dice_(dice) {}

    std::int64_t roll(std::int64_t& rolled) {
        for (std::size_t place = 0; place < dice_.size(); ++place) {
            dice_[place] = throw_.die(place);
            follow(place, {});
        }
        for (std::size_t next = 0; next < waiting_.size();) {
            check_dice_limit(++rolled, phrase("reroll or explode on fewer faces"));
            dice_.push_back(throw_.die(dice_.size()));
            follow(dice_.size() - 1, waiting_[next++]);
        }
        return settle(throw_.program, term_, dice_);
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

    const TermThrow& throw_;
    const DiceTerm& term_ = throw_.term;
    std::vector<RolledDie>& dice_;
    std::vector<Pending> waiting_;
};

}  // namespace

std::string TermThrow::purpose_of(std::size_t place, Language language) const {
    const Phrase words =
        term.kind == DieKind::listed ? phrase("{}, die {}, by its place in the list") : phrase("{}, die {}");
    return say(words, program.text_of(term), place + 1)(language);
}

std::int64_t TermThrow::odd_face(Words purpose) const {
    std::int64_t face = 0;
    if (term.kind == DieKind::fate) {
        face = rng.roll(3, purpose) - 2;
        rng.note([&](Language language) { return formatted("{}: {:+}", purpose.in(language), face); });
    } else if (term.kind == DieKind::listed) {
        face = term.listed_face(rng.roll(static_cast<int>(term.listed_count()), purpose));
        rng.note([&](Language language) { return formatted("{}: {}", purpose.in(language), face); });
    } else {
        for (std::int64_t digits = sides; digits > 0; digits /= 10) face = face * 10 + rng.roll(6, purpose);
    }
    return face;
}

std::int64_t TermThrow::roll_modified(std::vector<RolledDie>& dice, std::int64_t& rolled) const {
    return TermRoller(*this, dice).roll(rolled);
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
