#include "render/action.hpp"

#include "render/changes.hpp"
#include "render/people.hpp"
#include "render/roll/shared.hpp"

namespace rpgtool {
namespace {

enum class WithArguments { no, yes };

/// Such as "Ana Reed, sword on Old Bones".
Line heading_of(const Page& page, const Game& game, const ParsedAction& action, std::size_t part,
                WithArguments arguments = WithArguments::yes) {
    const Attempt& attempt = action.attempt();
    std::string deed(game.in(page.language, attempt.action->roll.name));
    if (attempt.weapon != nullptr) {
        const bool is_its_own =
            game.actions.find(key_for(action_of(game, *attempt.self, *attempt.weapon))) == attempt.action;
        deed = is_its_own ? attempt.weapon->name : page.tr("{} with {}", deed, attempt.weapon->name);
    }
    if (!attempt.arguments.empty() && arguments == WithArguments::yes)
        deed += formatted("({})", attempt.arguments);
    Line line;
    if (attempt.self != nullptr) line.add(attempt.self->name, Ink::cool).add(", ");
    line.add(deed);
    if (const Person* const target = action.target_of(part))
        line.add(page.tr(phrase_in("an action and its target", " on "))).add(target->name, Ink::cool);
    return line;
}

void write_parties(Json& json, const ParsedAction& action, std::size_t part) {
    const auto name_of_one = [](const auto* named) {
        return named != nullptr ? std::optional(named->name) : std::nullopt;
    };
    json.key("character").value(name_of_one(action.attempt().self));
    json.key("action").value(action.attempt().action->roll.name);
    json.key("attack").value(name_of_one(action.attempt().weapon));
    json.key("target").value(name_of_one(action.target_of(part)));
}

std::span<const RolledNode> parts_of(const ActionRecord& record) {
    const auto [first, end] = record.action.statements_of(record.part);
    return std::span(record.rolled.root.parts).subspan(first, end - first);
}

/// Empty if it has none.
std::string result_text(const Page& page, const ActionRecord& record) {
    if (record.action.result_of(record.part) == nullptr) return "";
    const RolledNode& result = parts_of(record).back();
    const RollRecord roll{record.action.program(), record.rolled};
    if (result.node->type == syntax::Type::words)
        return std::string(roll.program.words_shown(record.rolled.words[result.total], page.language));
    if (result.node->type == syntax::Type::truth) return yes_or_no(page, result.total);
    const PoolRecord* const pool = roll.pool_of(within_calls(result));
    return pool != nullptr ? formatted("{} ({})", page.tr(phrase_for(pool->roll.outcome)), result.total)
                           : std::to_string(result.total);
}

/// A terminal would break it in the middle of a die.
std::vector<Line> fitted_to(const Page& page, const Line& whole) {
    if (!page.on_screen || display_width(whole.text()) <= page.width) return {whole};
    std::vector<Line> words(1);
    for (const Inked& part : whole.parts) {
        for (std::string_view rest = part.text; !rest.empty();) {
            const std::size_t length = std::min(rest.find(' '), rest.size() - 1) + 1;
            words.back().add(rest.substr(0, length), part.ink);
            if (rest[length - 1] == ' ') words.emplace_back();
            rest.remove_prefix(length);
        }
    }
    std::vector<Line> lines(1);
    std::size_t used = 0;
    for (const Line& word : words) {
        const std::size_t width = display_width(word.text());
        if (used > 0 && used + width > page.width) used = display_width(lines.emplace_back("  ").text());
        lines.back().add(word);
        used += width;
    }
    return lines;
}

/// Such as "d20 [14], 1d8 [3] → hit".
Line faces_and_result(const Page& page, const ActionRecord& record) {
    Line line = faces_line(page, {record.action.program(), record.rolled}, parts_of(record));
    const std::string result = result_text(page, record);
    return result.empty() ? line : line.add(line.parts.empty() ? "" : " → ").add(result, Ink::strong);
}

void write_action_text(const Page& page, const Game& game, const ActionRecord& record,
                       const Provenance& provenance) {
    const ParsedAction& action = record.action;
    const RollRecord roll{action.program(), record.rolled};
    if (provenance.recorder != nullptr && record.part == 0) {
        write_explanation(page, *provenance.recorder);
        for (Line& line : roll_lines(page, roll, Working::in_full)) page.write(std::move(line));
    }
    Line line = heading_of(page, game, action, record.part).add(": ");
    const Line outcome = faces_and_result(page, record);
    line.add(outcome);

    std::string_view gap = outcome.parts.empty() ? "" : "; ";
    const Person* const subject =
        action.target_of(record.part) != nullptr ? action.target_of(record.part) : action.attempt().self;
    std::string_view whose = subject != nullptr ? std::string_view(subject->name) : "";
    for (const Effect& effect : record.effects) {
        line.add(std::exchange(gap, ", "));
        if (std::exchange(whose, effect.name) != effect.name) line.add(effect.name + ":", Ink::cool).add(" ");
        line.add(effect_line(page, game, effect));
    }
    if (gap.empty()) line.add(page.tr("nothing changes"));
    if (record.fells) line.add(", ").add(page.tr(phrase_in("out of a fight", "down")), Ink::bad);
    for (Line& part : fitted_to(page, line)) page.write(std::move(part));
}

void write_action_json(Json& json, const ActionRecord& record, const Provenance& provenance) {
    const RollRecord roll{record.action.program(), record.rolled};
    const RolledNode& last = parts_of(record).back();
    const bool has_result = record.action.result_of(record.part) != nullptr;
    write_parties(json, record.action, record.part);
    json.key("outcome").value(has_result ? roll.outcome_of(last) : std::nullopt);
    json.key("total").value(has_result ? roll.total_of(last) : std::nullopt);
    json.key("changes").array([&] {
        for (const Effect& effect : record.effects) {
            if (effect.kind == Effect::Kind::value) json.object([&] { write_effect_members(json, effect); });
        }
    });
    write_dice_members(json, roll, parts_of(record));
    write_provenance(json, provenance);
}

void write_odds_text(const Page& page, const Game& game, const ActionOdds& odds, bool is_first) {
    const Program& program = odds.action.program();
    const std::string heading = heading_of(page, game, odds.action, odds.part).text();
    if (!is_first) page.write(Line());
    if (odds.result) {
        const bool is_a_truth = odds.action.result_of(odds.part)->value->type == syntax::Type::truth;
        page.write(
            Chart{heading,
                  is_a_truth ? bars_of_truth(page, *odds.result) : bars_of(page, program, *odds.result),
                  {}});
    } else {
        page.write(Line(heading, Ink::strong));
    }
    for (const auto& [person, value, chances] : odds.changes) {
        const std::string now = value.score() != nullptr
                                    ? std::to_string(value.score()->now)
                                    : formatted("\"{}\"", shortened(value.words().value_or("")));
        Chart chart{
            page.tr("{}: {}, now {}", person->name, label_for(page, game, value.key(), value.label()), now),
            bars_of(page, program, chances),
            {}};
        if (chances.words.empty())
            chart.notes.push_back(page.tr("mean {}", page.decimals(chances.totals.mean)));
        page.write(Line());
        page.write(std::move(chart));
    }
    if (!odds.result && odds.changes.empty()) page.write(Line(page.tr("nothing changes")));
}

}  // namespace

void write_action(const Page& page, const Game& game, const ActionRecord& record,
                  const Provenance& provenance) {
    const auto bare_result = [&] {
        const Page in_english(page.out, page.format.id, Language::english);
        page.out << printable(result_text(in_english, record)) << '\n';
    };
    page.offer({.text = [&] { write_action_text(page, game, record, provenance); },
                .json = [&](Json& json) { write_action_json(json, record, provenance); },
                .values = bare_result});
}

std::string action_for_players(const Game& game, const ActionRecord& record, Language language) {
    constexpr std::size_t most_faces = 200;
    return text_written_by([&](Buffer& out) {
        const Page page(out, Format::text, language);
        const std::string outcome = faces_and_result(page, record).text();
        out << heading_of(page, game, record.action, record.part, WithArguments::no).text();
        if (!outcome.empty())
            out << ": "
                << (outcome.size() > most_faces ? "… → " + shortened(result_text(page, record)) : outcome);
    });
}

void write_action_odds(const Page& page, const Game& game, const ActionOdds& odds, bool is_first) {
    const auto members = [&](Json& json) {
        write_parties(json, odds.action, odds.part);
        write_outcomes(json, odds.result.value_or(ResultOdds{}));
        json.key("changes").objects(odds.changes, [&](const OddsOfChange& change) {
            json.key("character").value(change.person->name);
            json.key("key").value(change.value.key());
            write_outcomes(json, change.odds);
        });
    };
    page.offer({.text = [&] { write_odds_text(page, game, odds, is_first); }, .json = members});
}

}  // namespace rpgtool
