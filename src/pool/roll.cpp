#include "pool/roll.hpp"

#include "rng/limits.hpp"

// Rolls a pool in waves: its own dice, then those that they earned, and so on.

namespace rpgtool {
namespace {

std::string meaning(const PoolSetup& setup, int face, std::size_t wave, bool rerolled, Language language) {
    std::vector<std::string_view> parts;
    const auto add = [&](bool applies, Phrase words) {
        if (applies) parts.push_back(words(language));
    };
    add(setup.successes(face) == 1, phrase("a success"));
    add(setup.successes(face) == 2, phrase("two successes"));
    add(setup.cancels(face, wave), phrase("cancels a success"));
    add(parts.empty(), phrase("no success"));
    add(face >= setup.again, phrase("earns another die"));
    add(rerolled, phrase("is rolled again"));
    return joined(parts);
}

/// Rolls `count` dice as the next wave, and gives how many they earned.
std::int64_t roll_wave(const PoolSetup& setup, std::size_t count, Rng& rng, RolledPool& roll) {
    const std::size_t wave = roll.waves.size();
    std::vector<int>& faces = roll.waves.emplace_back();
    faces.reserve(count);

    std::int64_t earned = 0;
    std::int64_t tries_left = wave == 0 ? setup.second_tries : 0;
    for (std::size_t i = 0; i < count; ++i) {
        const bool special = setup.is_special(i, wave);
        const auto die = [&](Language language) {
            if (wave > 0) return say("wave {}, die {}", wave + 1, i + 1)(language);
            return say("{} {} of {}", special ? setup.special.die : phrase("die"), i + 1, count)(language);
        };
        const int face = rng.roll(10, die);
        const bool tried_again = tries_left > 0 && !special && face < setup.target;
        if (tried_again) --tries_left;
        const bool rerolled = tried_again || setup.rerolls(face, wave);
        rng.note([&](Language language) {
            return die(language) + ": " + meaning(setup, face, wave, rerolled, language);
        });

        faces.push_back(face);
        roll.dice.push_back({face, wave, setup.successes(face), special});
        roll.successes += setup.successes(face);
        if (face == 1) ++roll.ones;
        if (setup.cancels(face, wave)) ++roll.cancelled;
        if (face >= setup.again || rerolled) ++earned;
    }
    return earned;
}

Verdict judge(const CheckedPool& pool, const RolledPool& roll) {
    const Edition& edition = row_of(pool.rules);
    if (const auto* const own = std::get_if<ByFaces>(&edition.scoring)) return own->judge(pool, roll.waves);
    const Tally tally{.net = roll.successes - roll.cancelled,
                      .only_ones = roll.successes == 0 && roll.ones > 0};
    return std::get<BySum>(edition.scoring).judge(pool, tally);
}

}  // namespace

RolledPool roll_pool(const CheckedPool& pool, Rng& rng) {
    RolledPool roll;
    if (pool.setup.dice == 0) return roll;
    roll.dice.reserve(static_cast<std::size_t>(pool.setup.dice));
    for (std::int64_t next = pool.setup.dice; next > 0;) {
        check_dice_limit(std::ssize(roll.dice) + next, phrase("roll a smaller pool"));
        next = roll_wave(pool.setup, static_cast<std::size_t>(next), rng, roll);
    }

    const Verdict verdict = judge(pool, roll);
    roll.total = verdict.total;
    roll.outcome = verdict.outcome;
    roll.detail = verdict.detail;
    roll.successes += verdict.extra_successes;
    const bool critical = verdict.outcome == PoolOutcome::critical_failure;
    for (PoolDie& die : roll.dice) {
        die.harms = die.face == 1 && (pool.setup.cancels(die.face, die.wave) || die.special || critical);
    }
    return roll;
}

PoolRoll roll_pool(const Pool& pool, Rng& rng) {
    return roll_pool(CheckedPool(pool), rng);
}

}  // namespace rpgtool
