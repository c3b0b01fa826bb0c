#include "pool/roll.hpp"

#include <cmath>

#include "pool/odds.hpp"
#include "rng/limits.hpp"

// Rolls a pool in waves: its own dice, then those that they earned, and so on. Willpower may add one more.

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

CheckedPool with_willpower(Pool pool) {
    pool.willpower = true;
    return CheckedPool(pool);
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

bool takes_willpower_afterwards(const Pool& pool) {
    const Edition& edition = row_of(pool.rules);
    Pool willing = pool;
    willing.willpower = true;
    return std::holds_alternative<ByFaces>(edition.scoring) && edition.set_up(willing).second_tries > 0;
}

WillpowerReroll::WillpowerReroll(const CheckedPool& pool, const RolledPool& first,
                                 const std::vector<std::size_t>& places)
    : pool_(with_willpower(pool)), first_(first) {
    const auto most = static_cast<std::size_t>(pool_.setup.second_tries);
    if (pool.willpower) fail("Willpower has been spent on the last pool already; roll another");
    if (places.size() > most) fail("Willpower rolls up to {} dice again; pick fewer", most);
    for (const std::size_t place : places) {
        if (place < 1 || place > first.dice.size())
            fail("the last pool has no die {}; pick dice by their places, from 1 to {}", place,
                 first.dice.size());
        if (first.dice[place - 1].special)
            fail("die {} is a hunger die, which stays as it fell; pick another", place);
        if (std::ranges::count(places, place) > 1)
            fail("die {} is picked twice; pick dice by their places, not their faces", place);
        dice_.push_back(place - 1);
    }
    for (std::size_t die = 0; places.empty() && die < first.dice.size() && dice_.size() < most; ++die) {
        if (!first.dice[die].special && first.dice[die].successes == 0) dice_.push_back(die);
    }
    if (dice_.empty())
        fail(
            "the last pool has no failed die that may be rolled again; to roll a success again, give its "
            "place, as in: willpower 1");
    std::ranges::sort(dice_);
}

Verdict WillpowerReroll::verdict_with(const std::vector<int>& new_faces) const {
    std::vector<std::vector<int>> waves = first_.waves;
    for (std::size_t i = 0; i < dice_.size(); ++i) waves.front()[dice_[i]] = new_faces[i];
    return std::get<ByFaces>(row_of(pool_.rules).scoring).judge(pool_, waves);
}

RolledPool WillpowerReroll::roll(Rng& rng) const {
    RolledPool roll = first_;
    std::vector<int>& faces = roll.waves.emplace_back();
    for (const std::size_t die : dice_) {
        const int face = rng.roll(10, say("die {}, again", die + 1));
        faces.push_back(face);
        roll.dice[die] = {.face = first_.dice[die].face, .is_replaced = true};
        roll.dice.push_back({face, 1, pool_.setup.successes(face)});
        if (face == 1) ++roll.ones;
    }
    const Verdict verdict = verdict_with(faces);
    roll.successes = roll.total = verdict.total;
    roll.outcome = verdict.outcome;
    roll.detail = verdict.detail;
    return roll;
}

PoolOdds WillpowerReroll::odds(Precision precision, Budget& budget) const {
    const auto ways = static_cast<int>(std::lround(std::pow(10, dice_.size())));
    constexpr Steps to_judge_a_die = 10;
    budget.spend(ways * to_judge_a_die * static_cast<double>(first_.dice.size()));
    const auto weigh = [&]<class Weight>(const Weight& one) {
        Verdicts<Weight> verdicts;
        std::vector<typename Distribution<Weight>::Entry> totals;
        for (int way = 0; way < ways; ++way) {
            std::vector<int> faces;  // One for each decimal digit of `way`.
            for (int digits = way; faces.size() < dice_.size(); digits /= 10)
                faces.push_back(1 + digits % 10);
            const Verdict verdict = verdict_with(faces);
            verdicts.add(verdict, one);
            totals.push_back({verdict.total, one});
        }
        return odds_of<Weight>(pool_, {Distribution<Weight>::tally(std::move(totals)), std::move(verdicts)},
                               budget);
    };
    return precision == Precision::exact ? weigh(BigInt{1}) : weigh(1.0 / ways);
}

}  // namespace rpgtool
