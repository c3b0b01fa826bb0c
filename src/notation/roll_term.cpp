#include "notation/roll.hpp"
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

/// A Fate die, a die with listed faces, a d66 or a d666.
std::int64_t roll_special_die(const DiceTerm& term, std::int64_t sides, Rng& rng, Words purpose) {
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

/// What a die is rolled for, as Words.
struct DiePurpose {
    const Program& program;
    const DiceTerm& term;
    std::size_t place = 0;

    std::string operator()(Language language) const {
        const Phrase words = term.kind == DieKind::listed ? phrase("{}, die {}, by its place in the list")
                                                          : phrase("{}, die {}");
        return say(words, program.text_of(term), place + 1)(language);
    }
};

inline std::int64_t roll_die(const DiePurpose& die, std::int64_t sides, Rng& rng) {
    return die.term.kind == DieKind::plain ? rng.roll(static_cast<int>(sides), die)
                                           : roll_special_die(die.term, sides, rng, die);
}

/// Rolls a term that has modifiers.
std::int64_t roll_modified(const Program& program, const DiceTerm& term, std::int64_t sides, Rng& rng,
                           std::vector<RolledDie>& dice, std::int64_t& rolled) {
    std::vector<Pending> waiting;
    // Rolls one die, and queues another if it is rerolled or explodes.
    const auto add_die = [&](Pending origin) {
        const std::size_t place = dice.size();
        const std::int64_t face = roll_die({program, term, place}, sides, rng);
        RolledDie& die = dice.emplace_back(RolledDie{face, face});
        const bool always = any_holds(term.rerolls, die.face);
        if (always || (!origin.rerolled_once && any_holds(term.rerolls_once, die.face))) {
            die.rerolled = true;
            waiting.push_back({origin.extra, origin.rerolled_once || !always, origin.added_to});
            rng.note(say("{}, die {}: rerolled", program.text_of(term), place + 1));
            return;
        }
        if (origin.extra && term.explosion == Explosion::penetrating) --die.value;
        if (origin.added_to) {
            die.added = true;
            dice[*origin.added_to].value += die.value;
        }
        if (term.explodes(die.face, sides)) {
            die.exploded = true;
            waiting.push_back({.extra = true});
            if (term.explosion == Explosion::compound) {
                waiting.back().added_to = origin.added_to.value_or(place);
            }
            rng.note(say("{}, die {}: explodes", program.text_of(term), place + 1));
        }
    };

    const std::size_t count = dice.size();
    dice.clear();
    while (dice.size() < count) add_die({});
    for (std::size_t next = 0; next < waiting.size();) {
        check_dice_limit(++rolled, phrase("reroll or explode on fewer faces"));
        add_die(waiting[next++]);
    }
    return settle(program, term, dice);
}

}  // namespace

std::int64_t roll_term(const Program& program, const DiceTerm& term, std::int64_t sides, Rng& rng,
                       std::vector<RolledDie>& dice, std::int64_t& rolled) {
    if (term.modified) return roll_modified(program, term, sides, rng, dice, rolled);
    std::int64_t total = 0;
    for (DiePurpose purpose{program, term}; RolledDie & die : dice) {
        const std::int64_t face = roll_die(purpose, sides, rng);
        die = {face, face};
        total += face;
        ++purpose.place;
    }
    return total;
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
