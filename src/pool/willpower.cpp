#include "pool/willpower.hpp"

#include <cmath>

#include "pool/odds.hpp"

namespace rpgtool {
namespace {

CheckedPool with_willpower(Pool pool) {
    pool.willpower = true;
    return CheckedPool(pool);
}

}  // namespace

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
