#include "render/roll.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

std::string dice_text(const Page& page, const CheckedPool& pool, const RolledPool& roll) {
    std::string text;
    const PoolDie* before = nullptr;
    for (const PoolDie& die : roll.dice) {
        if (before != nullptr) text += before->wave == die.wave ? " " : page.tr("  then ");
        if (die.special && (before == nullptr || !before->special)) {
            text += formatted("{}{}: ", before == nullptr ? "" : " ", page.tr(pool.reading.special.heading));
        }
        const std::string face = std::to_string(die.face) +
                                 repeated("✓", static_cast<std::size_t>(die.successes)) +
                                 (die.harms ? "✗" : "");
        text += die.harms || die.successes > 0 ? page.inked(die.harms ? Ink::bad : Ink::good, face) : face;
        before = &die;
    }
    return text;
}

std::string count_text(const Page& page, std::int64_t successes) {
    return page.tr(plural("{} success", "{} successes", successes), successes);
}

void write_text(const Page& page, const Program& program, const CheckedPool& pool, const RolledPool& roll) {
    page.out << pool_title(page, pool) << label_text(program) << "\n  " << dice_text(page, pool, roll);
    const std::int64_t cancelled = roll.cancelled;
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
    if (page.format == Format::quiet) {
        page.out << roll.total << '\n';
    } else if (page.format == Format::json) {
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
    } else if (page.format == Format::csv) {
        const std::string faces =
            joined(roll.waves, " | ", [](const std::vector<int>& wave) { return joined(wave, " "); });
        write_roll_row(page.out, program, {faces, roll.total, &pool, &roll}, stamp);
    } else {
        write_text(page, program, pool, roll);
    }
}

}  // namespace rpgtool
