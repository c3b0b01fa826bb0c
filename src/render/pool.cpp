#include "render/roll.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

std::string wave_text(const Page& page, const Reading& reading, const PoolRoll& roll, std::size_t wave) {
    std::string text;
    for (std::size_t i = 0; const int face : roll.waves[wave]) {
        const bool hunger = wave == 0 && reading.is_hunger(i);
        if (i > 0) text += ' ';
        if (hunger && (i == 0 || !reading.is_hunger(i - 1))) {
            text += page.tr(" hunger: ").substr(i == 0 ? 1 : 0);
        }
        const bool harms = reading.cancels(face, wave) ||
                           (face == 1 && (hunger || roll.outcome == PoolOutcome::critical_failure));
        const std::string die = std::to_string(face) +
                                repeated("✓", static_cast<std::size_t>(reading.successes(face))) +
                                (harms ? "✗" : "");
        text += harms || reading.successes(face) > 0 ? page.inked(harms ? Ink::bad : Ink::good, die) : die;
        ++i;
    }
    return text;
}

std::string count_text(const Page& page, std::int64_t successes) {
    return page.tr(plural("{} success", "{} successes", successes), successes);
}

void write_text(const Page& page, const Program& program, const Pool& pool, const PoolRoll& roll) {
    const Reading reading = reading_of(pool);
    page.out << pool_title(page, pool) << label_text(program) << "\n  ";
    std::int64_t cancelled = 0;
    for (std::size_t wave = 0; wave < roll.waves.size(); ++wave) {
        page.out << (wave > 0 ? page.tr("  then ") : "") << wave_text(page, reading, roll, wave);
        for (const int face : roll.waves[wave]) cancelled += reading.cancels(face, wave) ? 1 : 0;
    }
    const Phrase verdict = roll.detail ? phrase_for(*roll.detail) : phrase_for(roll.outcome);
    const Ink ink = std::array{Ink::good, Ink::warm, Ink::bad}.at(static_cast<std::size_t>(roll.outcome));
    page.out << "\n  " << page.inked(Ink::strong, page.inked(ink, capitalized(verdict(page.language))))
             << ": ";
    if (cancelled == 0 && roll.total == roll.successes) {
        page.out << count_text(page, roll.total) << '\n';
        return;
    }
    page.out << "total " << roll.total << " (" << count_text(page, roll.successes);
    if (cancelled > 0) page.out << page.tr(", less {} for ones", cancelled);
    if (pool.willpower) page.out << page.tr(", plus 1 for Willpower");
    page.out << ")\n";
}

}  // namespace

std::string pool_options_text(const Page& page, const Pool& pool) {
    const Reading reading = reading_of(pool);
    std::string text;
    const auto add = [&](bool applies, Phrase words, const auto&... args) {
        if (applies) text += ", " + page.tr(words, args...);
    };
    add(pool.explode, phrase("tens explode"));
    add(pool.specialty, phrase("specialty"));
    add(pool.rules == RuleSet::chronicles && reading.again != Pool::none, phrase("{}-again"), reading.again);
    add(pool.again == Pool::none, phrase("no 10-again"));
    add(pool.rote, phrase("rote"));
    add(pool.rules == RuleSet::exalted && reading.doubles != Pool::none, phrase("double {}s"),
        reading.doubles);
    add(pool.doubles == Pool::none, phrase("no doubles"));
    add(pool.hunger > 0, phrase("hunger {}"), pool.hunger.value_or(0));
    add(pool.willpower, phrase("Willpower"));
    add(pool.no_cancel, phrase("ones do not cancel"));
    return formatted("{} ({})", text, name_of(pool.rules));
}

std::string pool_title(const Page& page, const Pool& pool) {
    const Reading reading = reading_of(pool);
    std::string title = reading.chance_die ? page.tr("1d10, a chance die") : formatted("{}d10", reading.dice);
    if (reading.difficulty) title += page.tr(", difficulty {}", *reading.difficulty);
    return title + pool_options_text(page, pool);
}

void write_pool(const Page& page, const Program& program, const Pool& pool, const PoolRoll& roll,
                const Stamp& stamp) {
    if (page.format == Format::quiet) {
        page.out << roll.total << '\n';
    } else if (page.format == Format::json) {
        const Reading reading = reading_of(pool);
        write_json_line(page.out, [&](Json& json) {
            json.key("rules").value(pool.rules);
            json.key("dice").value(reading.dice);
            json.key("difficulty").value(reading.difficulty);
            json.key("explode").value(reading.again != Pool::none);
            if (pool.hunger) json.key("hunger").value(reading.hunger);
            json.key("waves").value(roll.waves);
            json.key("successes").value(roll.successes);
            json.key("ones").value(roll.ones);
            json.key("total").value(roll.total);
            json.key("outcome").value(roll.outcome);
            json.key("detail").value(roll.detail);
            if (!program.label.empty()) json.key("label").value(program.label);
            write_stamp(json, stamp);
        });
    } else if (page.format == Format::csv) {
        const std::string faces =
            joined(roll.waves, " | ", [](const std::vector<int>& wave) { return joined(wave, " "); });
        write_roll_row(page.out, program, {faces, roll.total, &pool, &roll}, stamp);
    } else {
        write_text(page, program, pool, roll);
    }
}

}  // namespace rpgtool
