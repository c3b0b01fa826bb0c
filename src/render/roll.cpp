#include "render/roll.hpp"

#include "render/odds.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

std::string faces_text(const Page& page, const Condition& condition) {
    const std::int64_t n = condition.number;
    switch (condition.comparison) {
        case Comparison::equal: return std::to_string(n);
        case Comparison::unequal: return page.tr("all but {}", n);
        case Comparison::less: return page.tr("under {}", n);
        case Comparison::at_most: return page.tr("{} or less", n);
        case Comparison::greater:
            return formatted("{}+", n < std::numeric_limits<std::int64_t>::max() ? n + 1 : n);
        case Comparison::at_least: return formatted("{}+", n);
    }
    return "";
}

/// Says how conditions were read, since tools differ and people are surprised.
std::string reading_text(const Page& page, const Program& program) {
    std::vector<std::string> parts;
    for (const DiceTerm* each : program.terms) {
        const DiceTerm& term = *each;
        if (term.explodes_on) {
            parts.push_back(page.tr("explodes on {}", faces_text(page, *term.explodes_on)));
        }
        if (term.success) {
            parts.push_back(page.tr("counts dice showing {}", faces_text(page, *term.success)));
        }
    }
    return parts.empty() ? "" : "  (" + joined(parts, "; ") + ")";
}

Ink ink_for(const RolledDie& die) {
    if (die.rerolled || die.dropped || die.added) return Ink::faint;
    if (die.success || die.failure) return die.failure ? Ink::bad : Ink::good;
    return die.exploded ? Ink::warm : Ink::plain;
}

std::string die_text(const Page& page, const RolledDie& die) {
    std::string text = die.added ? formatted("{:+}", die.face) : std::to_string(die.face);
    if (die.exploded) text += page.tr(" exploded");
    if (die.value != die.face) text += formatted(" → {}", die.value);
    if (die.rerolled) text += page.tr(" rerolled");
    if (die.dropped) text += page.tr(" dropped");
    if (die.success) text += "✓";
    if (die.failure) text += "✗";
    return text;
}

/// The expression as it was typed, with each term's dice after it.
Line line_of(const Page& page, const Program& program, const RolledNode& roll) {
    const std::string_view text = program.text;
    Line line;
    std::size_t written = 0;
    for_each_term(roll, [&](const DiceTerm& term, const RolledNode& rolled) {
        line.add(text.substr(written, term.end - written)).add(" [");
        for (const RolledDie& die : rolled.dice)
            line.add(&die == rolled.dice.data() ? "" : ", ").add(die_text(page, die), ink_for(die));
        line.add("]");
        written = term.end;
    });
    line.add(text.substr(written)).add(" = ").add(std::to_string(roll.total), Ink::strong);
    line.add(reading_text(page, program) + label_text(program));
    return line;
}

void write_die(Json& json, const RolledDie& die) {
    json.key("face").value(die.face);
    json.key("value").value(die.value);
    if (die.rerolled) json.key("rerolled").value(true);
    if (die.exploded) json.key("exploded").value(true);
    if (die.added) json.key("added").value(true);
    if (die.dropped) json.key("dropped").value(true);
    if (die.success) json.key("success").value(true);
    if (die.failure) json.key("failure").value(true);
}

void write_json(Json& json, const Program& program, const RolledNode& roll) {
    json.key("expression").value(program.text);
    if (!program.label.empty()) json.key("label").value(program.label);
    json.key("total").value(roll.total);
    json.key("terms").array([&] {
        for_each_term(roll, [&](const DiceTerm& term, const RolledNode& rolled) {
            json.object([&] {
                json.key("term").value(program.text_of(term));
                json.key("total").value(rolled.total);
                json.key("dice").objects(rolled.dice, [&](const RolledDie& die) { write_die(json, die); });
            });
        });
    });
}

[[gnu::noinline]] void write_in_full(const Page& page, const Program& program, const RolledNode& roll,
                                     const Stamp& stamp) {
    if (page.medium() == Medium::json) {
        write_json_line(page.out, [&](Json& json) {
            write_json(json, program, roll);
            write_stamp(json, stamp);
        });
    } else if (page.medium() == Medium::csv) {
        std::vector<std::string> terms;
        for_each_term(roll, [&](const DiceTerm&, const RolledNode& term) {
            terms.push_back(
                joined(term.dice, " ", [](const RolledDie& die) { return std::to_string(die.face); }));
        });
        const std::string faces = joined(terms, " | ");
        write_roll_row(page, program, {faces, roll.total}, stamp);
    } else {
        page.write(line_of(page, program, roll));
    }
}

}  // namespace

std::string label_text(const Program& program) {
    return program.label.empty() ? "" : "  # " + printable(program.label);
}

void write_roll(const Page& page, const Program& program, const RolledNode& roll, const Stamp& stamp) {
    if (page.medium() != Medium::bare) return write_in_full(page, program, roll, stamp);
    page.out << roll.total << '\n';
}

void write_roll_row(const Page& page, const Program& program, const RollRow& row, const Stamp& stamp) {
    CsvRow csv(page, stamp.first);
    const auto for_pools = [&](std::string_view column, const auto& value) {
        if (row.pool != nullptr) {
            csv.add(column, value());
        } else {
            csv.add(column, "");
        }
    };
    csv.add("expression", program.text);
    csv.add("label", program.label);
    csv.add("faces", row.faces);
    csv.add("total", row.total);
    for_pools("rules", [&] { return row.pool->rules; });
    for_pools("dice", [&] { return row.roll->waves.front().size(); });
    for_pools("difficulty", [&] { return row.pool->reading.difficulty; });
    for_pools("successes", [&] { return row.roll->successes; });
    for_pools("ones", [&] { return row.roll->ones; });
    for_pools("outcome", [&] { return row.roll->outcome; });
    for_pools("detail", [&] { return row.roll->detail; });
    add_stamp(csv, stamp);
    csv.write();
}

void write_roll_odds(const Page& page, const Program& program, const Odds& odds, Precision precision) {
    if (page.medium() == Medium::json) {
        write_json_line(page.out, [&](Json& json) {
            json.key("expression").value(program.text);
            if (!program.label.empty()) json.key("label").value(program.label);
            write_odds_members(json, odds);
        });
    } else if (page.medium() == Medium::csv) {
        write_odds_csv(page, odds, precision);
    } else {
        const std::string title = program.text + reading_text(page, program) + label_text(program);
        page.write(chart_of(page, title, odds, precision));
    }
}

}  // namespace rpgtool
