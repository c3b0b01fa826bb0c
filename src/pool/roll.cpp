#include "pool/roll.hpp"

#include "rng/limits.hpp"

// Rolls a pool in waves: its own dice, then those that they earned, and so on.

namespace rpgtool {
namespace {

std::string meaning(const Reading& reading, int face, std::size_t wave, bool rerolled, Language language) {
    std::vector<std::string_view> parts;
    const auto add = [&](bool applies, Phrase words) {
        if (applies) parts.push_back(words(language));
    };
    add(reading.successes(face) == 1, phrase("a success"));
    add(reading.successes(face) == 2, phrase("two successes"));
    add(reading.cancels(face, wave), phrase("cancels a success"));
    add(parts.empty(), phrase("no success"));
    add(face >= reading.again, phrase("earns another die"));
    add(rerolled, phrase("is rolled again"));
    return joined(parts);
}

/// Rolls `count` dice as the next wave, and gives how many they earned.
std::int64_t roll_wave(const Reading& reading, std::size_t count, Rng& rng, RolledPool& roll) {
    const std::size_t wave = roll.waves.size();
    std::vector<int>& faces = roll.waves.emplace_back();
    faces.reserve(count);

    std::int64_t earned = 0;
    std::int64_t tries_left = wave == 0 ? reading.second_tries : 0;
    for (std::size_t i = 0; i < count; ++i) {
        const bool special = reading.is_special(i, wave);
        const auto die = [&](Language language) {
            if (wave > 0) return say("wave {}, die {}", wave + 1, i + 1)(language);
            return say("{} {} of {}", special ? reading.special.die : phrase("die"), i + 1, count)(language);
        };
        const int face = rng.roll(10, die);
        const bool tried_again = tries_left > 0 && !special && face < reading.target;
        if (tried_again) --tries_left;
        const bool rerolled = tried_again || reading.rerolls(face, wave);
        rng.note([&](Language language) {
            return die(language) + ": " + meaning(reading, face, wave, rerolled, language);
        });

        faces.push_back(face);
        roll.dice.push_back({face, wave, reading.successes(face), special});
        roll.successes += reading.successes(face);
        if (face == 1) ++roll.ones;
        if (reading.cancels(face, wave)) ++roll.cancelled;
        if (face >= reading.again || rerolled) ++earned;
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
    if (pool.reading.dice == 0) return roll;
    roll.dice.reserve(static_cast<std::size_t>(pool.reading.dice));
    for (std::int64_t next = pool.reading.dice; next > 0;) {
        check_dice_limit(std::ssize(roll.dice) + next, phrase("roll a smaller pool"));
        next = roll_wave(pool.reading, static_cast<std::size_t>(next), rng, roll);
    }

    const Verdict verdict = judge(pool, roll);
    roll.total = verdict.total;
    roll.outcome = verdict.outcome;
    roll.detail = verdict.detail;
    roll.successes += verdict.extra_successes;
    const bool critical = verdict.outcome == PoolOutcome::critical_failure;
    for (PoolDie& die : roll.dice) {
        die.harms = die.face == 1 && (pool.reading.cancels(die.face, die.wave) || die.special || critical);
    }
    return roll;
}

PoolRoll roll_pool(const Pool& pool, Rng& rng) {
    return roll_pool(CheckedPool(pool), rng);
}

}  // namespace rpgtool
