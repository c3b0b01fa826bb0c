#include "render/roll.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

// A pool's roll: its title, its dice and its verdict.

namespace rpgtool {
namespace {

Line dice_line(const Page& page, const CheckedPool& pool, const RolledPool& roll) {
    Line line("  ");
    const PoolDie* before = nullptr;
    for (const PoolDie& die : roll.dice) {
        if (before != nullptr) line.add(before->wave == die.wave ? " " : page.tr("  then "));
        if (die.special && (before == nullptr || !before->special)) {
            line.add(before == nullptr ? "" : " ").add(page.tr(pool.reading.special.heading)).add(": ");
        }
        const std::string face =
            std::to_string(die.face) + repeated("✓", static_cast<std::size_t>(die.successes));
        if (die.harms) {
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

std::string pool_options_text(const Page& page, const CheckedPool& pool) {
    const Reading& reading = pool.reading;
    std::string text;
    const auto add = [&](bool applies, Phrase words, const auto&... args) {
        if (applies) text += ", " + page.tr(words, args...);
    };
    add(pool.explode, phrase("tens explode"));
    add(pool.specialty, phrase("specialty"));
    add(row_of(pool.rules).has(PoolOption::again) && reading.again != Pool::none, phrase("{}-again"),
        reading.again);
    add(pool.again == Pool::none, phrase("no 10-again"));
    add(pool.rote, phrase("rote"));
    add(row_of(pool.rules).has(PoolOption::doubles) && reading.doubles != Pool::none, phrase("double {}s"),
        reading.doubles);
    add(pool.doubles == Pool::none, phrase("no doubles"));
    add(pool.hunger > 0, phrase("hunger {}"), pool.hunger.value_or(0));
    add(pool.willpower, phrase("Willpower"));
    add(pool.no_cancel, phrase("ones do not cancel"));
    return formatted("{} ({})", text, name_of(pool.rules));
}

std::string pool_title(const Page& page, const CheckedPool& pool) {
    const Reading& reading = pool.reading;
    std::string title = reading.chance_die ? page.tr("1d10, a chance die") : formatted("{}d10", reading.dice);
    if (reading.difficulty) title += page.tr(", difficulty {}", *reading.difficulty);
    return title + pool_options_text(page, pool);
}

void write_pool(const Page& page, const Program& program, const CheckedPool& pool, const RolledPool& roll,
                const Stamp& stamp) {
    if (page.medium() == Medium::bare) {
        page.out << roll.total << '\n';
    } else if (page.medium() == Medium::json) {
        const Reading& reading = pool.reading;
        write_json_line(page.out, [&](Json& json) {
            json.key("rules").value(pool.rules);
            json.key("dice").value(reading.dice);
            json.key("difficulty").value(reading.difficulty);
            json.key("explode").value(reading.again != Pool::none);
            if (pool.hunger) json.key("hunger").value(reading.special.count);
            json.key("waves").value(roll.waves);
            json.key("successes").value(roll.successes);
            json.key("ones").value(roll.ones);
            json.key("total").value(roll.total);
            json.key("outcome").value(roll.outcome);
            json.key("detail").value(roll.detail);
            if (!program.label.empty()) json.key("label").value(program.label);
            write_stamp(json, stamp);
        });
    } else if (page.medium() == Medium::csv) {
        const std::string faces =
            joined(roll.waves, " | ", [](const std::vector<int>& wave) { return joined(wave, " "); });
        write_roll_row(page, program, {faces, roll.total, &pool, &roll}, stamp);
    } else {
        page.write(std::vector<Part>{Line(pool_title(page, pool) + label_text(program)),
                                     dice_line(page, pool, roll), verdict_line(page, pool, roll)});
    }
}

}  // namespace rpgtool
