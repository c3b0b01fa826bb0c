#include "render/roll/pool.hpp"

#include "render/roll/wording.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

Line dice_line(const Page& page, const CheckedPool& pool, const RolledPool& roll) {
    Line line("  ");
    const PoolDie* before = nullptr;
    for (const PoolDie& die : roll.dice) {
        if (before != nullptr) line.add(before->wave == die.wave ? " " : page.tr("  then "));
        if (die.special && (before == nullptr || !before->special)) {
            line.add(before == nullptr ? "" : " ").add(page.tr(pool.setup.special.heading)).add(": ");
        }
        const std::string face =
            std::to_string(die.face) + repeated("✓", static_cast<std::size_t>(die.successes));
        if (die.is_replaced) {
            line.add(face + "↻", Ink::faint);
        } else if (die.harms) {
            line.add(face + "✗", Ink::bad);
        } else {
            line.add(face, die.successes > 0 ? Ink::good : Ink::plain);
        }
        before = &die;
    }
    return line;
}

Ink ink_for(PoolOutcome outcome) {
    if (outcome == PoolOutcome::success) return Ink::good;
    return outcome == PoolOutcome::failure ? Ink::warm : Ink::bad;
}

Line verdict_line(const Page& page, const CheckedPool& pool, const RolledPool& roll) {
    const Phrase verdict = roll.detail ? phrase_for(*roll.detail) : phrase_for(roll.outcome);
    Line line("  ");
    line.parts.push_back({capitalized(verdict(page.language)), ink_for(roll.outcome), true});
    line.add(": ");

    const std::string successes =
        page.tr(plural("{} success", "{} successes", roll.successes), roll.successes);
    if (roll.cancelled == 0 && roll.total == roll.successes) return line.add(successes);
    line.add(page.tr("total {}", roll.total)).add(" (").add(successes);
    if (roll.cancelled > 0) line.add(page.tr(", less {} for ones", roll.cancelled));
    if (pool.willpower) line.add(page.tr(", plus 1 for Willpower"));
    return line.add(")");
}

}  // namespace

std::vector<Line> pool_lines(const Page& page, const PoolRecord& record, std::string_view label) {
    const auto& [pool, roll] = record;
    std::vector lines{Line(pool_title(page, pool).append(label))};
    if (!roll.dice.empty()) lines.push_back(dice_line(page, pool, roll));
    lines.push_back(verdict_line(page, pool, roll));
    return lines;
}

void write_pool_members(Json& json, const PoolRecord& record) {
    const CheckedPool& pool = record.pool;
    const RolledPool& roll = record.roll;
    const PoolSetup& setup = pool.setup;
    json.key("rules").value(pool.rules);
    json.key("dice").value(setup.dice);
    json.key("difficulty").value(setup.difficulty);
    json.key("explode").value(setup.again != Pool::none);
    if (pool.hunger) json.key("hunger").value(setup.special.count);
    json.key("waves").value(roll.waves);
    if (std::ranges::any_of(roll.dice, &PoolDie::is_replaced)) {
        json.key("rerolled").array([&] {
            for (std::size_t place = 1; place <= roll.dice.size(); ++place) {
                if (roll.dice[place - 1].is_replaced) json.value(place);
            }
        });
    }
    json.key("successes").value(roll.successes);
    json.key("ones").value(roll.ones);
    json.key("total").value(roll.total);
    json.key("outcome").value(roll.outcome);
    json.key("detail").value(roll.detail);
}

}  // namespace rpgtool
