#include "render/roll/odds.hpp"

#include "campaign/shipped_rolls.hpp"
#include "render/odds.hpp"
#include "render/roll/wording.hpp"

// The odds of one result.

namespace rpgtool {
namespace {

using namespace syntax;

template <class Key>
void write_probabilities(Json& json, const std::map<Key, Chance>& chances) {
    json.object([&] {
        for (const auto& [key, chance] : chances) json.named(name_of(key)).value(chance.probability);
    });
}

template <class Key>
void write_fractions(Json& json, const std::map<Key, Chance>& chances) {
    json.object([&] {
        for (const auto& [key, chance] : chances) {
            if (chance.fraction) json.named(name_of(key)).value(chance.fraction);
        }
    });
}

template <class Key>
std::string chances_text(const Page& page, const std::map<Key, Chance>& chances) {
    return joined(chances, ", ", [&](const auto& entry) {
        const Chance& chance = entry.second;
        return formatted("{} {}{}", phrase_for(entry.first)(page.language), page.percent(chance.probability),
                         chance.fraction ? " (" + *chance.fraction + ")" : "");
    });
}

void add_condition_notes(const Page& page, const Node& node, ConditionNotes& condition_notes) {
    for (const Node* operand : operands_of(node)) add_condition_notes(page, *operand, condition_notes);
    const auto* const dice = node.as<DiceNode>();
    if (dice != nullptr && dice->rolled_operands.empty()) condition_notes.add(page, dice->term);
}

void write_words(Json& json, const std::vector<WordsChance>& words) {
    json.key("outcomes").objects(words, [&](const WordsChance& each) {
        json.key("outcome").value(each.words);
        write_chance(json, each.chance);
    });
    json.key("mean").null();
    json.key("stddev").null();
    json.key("tail").value(0);
}

void write_json(Json& json, const LineOdds& line, const LineOdds::Result& result, Precision precision) {
    const Program& program = *line.program;
    const ResultOdds& odds = *result.odds;
    const auto* const call = within_calls(*result.statement->value).as<PoolCall>();
    if (!line.character.empty()) json.key("character").value(line.character);
    if (!is_plain_pool(program)) {
        json.key("expression").value(expression_of(line, result));
        if (!program.label.empty()) json.key("label").value(program.label);
    }
    if (const std::optional<GivenName>& with = line.with)
        json.key("with").object([&] { json.named(with->name).value(with->value); });
    if (call != nullptr) {
        json.key("rules").value(call->defaults.rules);
        json.key("dice").value(call->checked ? std::optional(call->checked->setup.dice) : std::nullopt);
        json.key("difficulty").value(call->checked ? call->checked->setup.difficulty : std::nullopt);
    }
    if (!odds.words.empty()) return write_words(json, odds.words);

    write_odds_members(json, odds.totals);
    const bool exact = precision == Precision::exact;
    if (!odds.winners.empty()) {
        write_probabilities(json.key("chances"), odds.winners);
        if (exact) write_fractions(json.key("chance_fractions"), odds.winners);
    } else if (call != nullptr) {
        write_probabilities(json.key("chances"), odds.outcomes);
        write_probabilities(json.key("details"), odds.details);
        if (exact) write_fractions(json.key("chance_fractions"), odds.outcomes);
        if (exact) write_fractions(json.key("detail_fractions"), odds.details);
    }
}

void write_csv(const Page& page, const ResultOdds& odds, Precision precision) {
    if (odds.words.empty()) return write_odds_csv(page, odds.totals, precision);
    for (const WordsChance& each : odds.words) {
        CsvRow row(page, &each == odds.words.data());
        row.add("outcome", each.words);
        row.add("probability", each.chance.probability);
        if (precision == Precision::exact) row.add("fraction", each.chance.fraction);
        row.write();
    }
}

void write_chart(const Page& page, const LineOdds& line, Precision precision) {
    const Program& program = *line.program;
    const ResultOdds& odds = *line.results.front().odds;
    ConditionNotes condition_notes;
    add_condition_notes(page, *program.root, condition_notes);
    Chart chart{character_prefix(line) + heading_of(page, line, line.results.front()),
                {},
                notes_on(page, odds, precision)};
    if (!odds.winners.empty())
        chart.title += unwritten_pool_options(page, *line.results.front().statement->value);
    if (!is_plain_pool(program)) chart.title += condition_notes.text() + label_suffix(program);
    if (line.results.front().statement->value->type == syntax::Type::truth) {
        chart.notes.erase(chart.notes.begin());  // Yes and no have no mean.
        for (const auto& [value, chance] : odds.totals.outcomes)
            chart.bars.push_back(
                {value != 0 ? page.tr("yes") : page.tr("no"), chance.probability, chance.fraction});
    } else if (odds.words.empty()) {
        chart.bars = bars_of(page, odds.totals);
    }
    for (const auto& [words, chance] : odds.words)
        chart.bars.push_back(
            {std::string(words_shown(program, words, page.language)), chance.probability, chance.fraction});
    page.write(std::move(chart));
}

}  // namespace

std::string_view expression_of(const LineOdds& line, const LineOdds::Result& result) {
    return line.results.size() > 1 ? line.program->text_of(result.statement->source) : line.program->text;
}

std::string character_prefix(const LineOdds& line) {
    return line.character.empty() ? "" : line.character + ": ";
}

std::string heading_of(const Page& page, const LineOdds& line, const LineOdds::Result& result) {
    const auto* const call = within_calls(*result.statement->value).as<PoolCall>();
    return call != nullptr && call->checked ? pool_title(page, *call->checked)
                                            : std::string(expression_of(line, result));
}

std::vector<std::string> notes_on(const Page& page, const ResultOdds& odds, Precision precision) {
    std::vector<std::string> notes;
    if (odds.words.empty()) notes = notes_on(page, odds.totals, precision);
    const auto lacks_fraction = [](const WordsChance& each) { return !each.chance.fraction; };
    if (precision == Precision::exact && std::ranges::any_of(odds.words, lacks_fraction))
        notes.push_back(no_fraction_note(page));
    if (!odds.winners.empty()) notes.push_back(chances_text(page, odds.winners));
    if (!odds.outcomes.empty()) notes.push_back(chances_text(page, odds.outcomes));
    if (!odds.details.empty()) notes.push_back(chances_text(page, odds.details));
    return notes;
}

void write_odds_records(const Page& page, const LineOdds& line, Precision precision) {
    for (const LineOdds::Result& result : line.results)
        page.offer({.json = [&](Json& json) { write_json(json, line, result, precision); }});
}

void write_roll_odds(const Page& page, const LineOdds& line, Precision precision) {
    write_odds_records(page, line, precision);
    if (line.results.size() > 1) return write_side_by_side(page, line, precision);
    page.offer({
        .chart = [&] { write_chart(page, line, precision); },
        .rows = [&] { write_csv(page, *line.results.front().odds, precision); },
    });
}

}  // namespace rpgtool
