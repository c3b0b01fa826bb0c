#include "pool/rules.hpp"
#include "rng/limits.hpp"

namespace rpgtool {
namespace {

std::string meaning(const Reading& reading, int face, std::size_t wave, Language language) {
    std::vector<std::string_view> parts;
    const auto add = [&](bool applies, Phrase words) {
        if (applies) parts.push_back(words(language));
    };
    add(reading.successes(face) == 1, phrase("a success"));
    add(reading.successes(face) == 2, phrase("two successes"));
    add(reading.cancels(face, wave), phrase("cancels a success"));
    add(parts.empty(), phrase("no success"));
    add(face >= reading.again, phrase("earns another die"));
    add(reading.rerolls(face, wave), phrase("is rolled again"));
    return joined(parts);
}

}  // namespace

PoolRoll roll_pool(const Pool& pool, Rng& rng) {
    const Reading reading = reading_of(pool);
    PoolRoll roll;
    Tally tally;
    std::int64_t rolled = 0;
    for (std::int64_t next = reading.dice; next > 0;) {
        check_dice_limit(rolled += next, "roll a smaller pool");
        const std::size_t wave = roll.waves.size();
        std::vector<int>& faces = roll.waves.emplace_back(static_cast<std::size_t>(next));
        next = 0;
        for (std::size_t i = 0; i < faces.size(); ++i) {
            const auto die = [&](Language language) {
                if (wave > 0) return say("wave {}, die {}", wave + 1, i + 1)(language);
                const Phrase kind = reading.is_hunger(i) ? phrase("hunger die") : phrase("die");
                return say("{} {} of {}", kind, i + 1, faces.size())(language);
            };
            const int face = faces[i] = rng.roll(10, die);
            rng.note([&](Language language) {
                return die(language) + ": " + meaning(reading, face, wave, language);
            });
            roll.successes += reading.successes(face);
            roll.ones += face == 1 ? 1 : 0;
            tally.net += reading.successes(face) - (reading.cancels(face, wave) ? 1 : 0);
            tally.tens += face == 10 ? 1 : 0;
            tally.hunger_ten |= wave == 0 && reading.is_hunger(i) && face == 10;
            tally.hunger_one |= wave == 0 && reading.is_hunger(i) && face == 1;
            next += face >= reading.again || reading.rerolls(face, wave) ? 1 : 0;
        }
    }
    tally.only_ones = roll.successes == 0 && roll.ones > 0;
    const Verdict verdict = rules_of(pool.rules).judge(pool, reading, tally);
    roll.total = verdict.total;
    roll.outcome = verdict.outcome;
    roll.detail = verdict.detail;
    if (pool.rules == RuleSet::v5) {
        roll.successes = verdict.total;  // Pairs of tens are earned by the dice too.
    }
    return roll;
}

}  // namespace rpgtool
