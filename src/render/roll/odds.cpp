#include "render/chance.hpp"
#include "render/roll/shared.hpp"

// The odds of one result.

namespace rpgtool {
namespace {

using namespace syntax;

/// Summed from the top, so that tiny chances keep their digits.
std::vector<double> chances_of_at_least(const Odds& odds) {
    std::vector<double> sums(odds.outcomes.size());
    double sum = 0;
    for (std::size_t i = sums.size(); i-- > 0;) {
        sum += odds.outcomes[i].chance.probability;
        sums[i] = std::min(1.0, sum);
    }
    sums.front() = 1;
    return sums;
}

/// The index at which each bar starts. Thin ends become one bar each, and the rest are cut at even widths.
std::vector<std::size_t> bar_starts(const Odds& odds, const std::vector<double>& at_least, std::size_t most) {
    constexpr double thin = 1e-4;
    const auto& outcomes = odds.outcomes;
    std::size_t first = 0;
    std::size_t last = outcomes.size() - 1;
    std::uint64_t width = 1;
    const auto offset = [&](std::size_t i) {
        return static_cast<std::uint64_t>(outcomes[i].value) -
               static_cast<std::uint64_t>(outcomes[first].value);
    };
    if (outcomes.size() > most) {
        while (first < last && 1 - at_least[first + 1] < thin) ++first;
        while (last > first && at_least[last] < thin) --last;
        if (last - first + 3 > most) width = offset(last) / (most - 2) + 1;
    }
    std::vector<std::size_t> starts{0};
    for (std::size_t i = std::max<std::size_t>(first, 1); i <= last; ++i) {
        if (i == first || offset(i) / width != offset(i - 1) / width) starts.push_back(i);
    }
    while (last + 1 < outcomes.size() && offset(last + 1) / width == offset(last) / width) ++last;
    if (last + 1 < outcomes.size()) starts.push_back(last + 1);
    return starts;
}

template <class TotalOrWords>
bool has_fraction(const TotalOrWords& outcome) {
    return outcome.chance.fraction.has_value();
}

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
    write_outcomes(json, odds);
    json.key("mean").value(odds.words.empty() ? std::optional(odds.totals.mean) : std::nullopt);
    json.key("stddev").value(odds.words.empty() ? std::optional(odds.totals.stddev) : std::nullopt);
    json.key("tail").value(odds.totals.tail);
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
    for (const WordsChance& each : odds.words) {
        CsvRow row(page, &each == odds.words.data());
        row.add("outcome", each.words);
        row.add("probability", each.chance.probability);
        if (precision == Precision::exact) row.add("fraction", each.chance.fraction);
        row.write();
    }
    if (!odds.words.empty()) return;
    const std::vector<Outcome>& totals = odds.totals.outcomes;
    const std::vector<double> at_least = chances_of_at_least(odds.totals);
    for (std::size_t i = 0; i < totals.size(); ++i) {
        CsvRow row(page, i == 0);
        row.add("value", totals[i].value);
        row.add("probability", totals[i].chance.probability);
        row.add("at_least", at_least[i]);
        if (precision == Precision::exact) row.add("fraction", totals[i].chance.fraction);
        row.write();
    }
}

std::vector<Bar> bars_of_totals(const Page& page, const Odds& odds) {
    const std::vector<double> at_least = chances_of_at_least(odds);
    std::vector<Bar> bars;
    for (const auto& [label, first, last] : bins_of(page, odds)) {
        Bar& bar = bars.emplace_back(Bar{label, 0, std::nullopt, at_least[first]});
        for (std::size_t i = first; i < last; ++i) bar.exactly += odds.outcomes[i].chance.probability;
        if (last == first + 1) bar.fraction = odds.outcomes[first].chance.fraction;
    }
    return bars;
}

void write_chart(const Page& page, const LineOdds& line, Precision precision) {
    const Program& program = *line.program;
    const LineOdds::Result& result = line.results.front();
    const ResultOdds& odds = *result.odds;
    ConditionNotes condition_notes;
    add_condition_notes(page, *program.root, condition_notes);
    Chart chart{character_prefix(line) + heading_of(page, line, result), {}, notes_on(page, odds, precision)};
    if (!odds.winners.empty()) chart.title += unwritten_pool_options(page, *result.statement->value);
    if (!is_plain_pool(program)) chart.title += condition_notes.text() + label_suffix(program);
    if (result.statement->value->type == syntax::Type::truth) {
        chart.notes.erase(chart.notes.begin());  // Yes and no have no mean.
        chart.bars = bars_of_truth(page, odds);
    } else {
        chart.bars = bars_of(page, program, odds);
    }
    page.write(std::move(chart));
}

}  // namespace

std::vector<Bin> bins_of(const Page& page, const Odds& odds) {
    const auto& outcomes = odds.outcomes;
    const bool exact = page.format.is_plain_text && std::ranges::any_of(outcomes, has_fraction<Outcome>);
    std::vector<std::size_t> starts =
        bar_starts(odds, chances_of_at_least(odds),
                   exact ? outcomes.size() : std::max<std::size_t>(page.height, 24) - 4);
    starts.push_back(outcomes.size());

    std::vector<Bin> bins;
    std::size_t widest = 0;
    for (std::size_t i = 0; i + 1 < starts.size(); ++i) {
        Bin bin{std::to_string(outcomes[starts[i]].value), starts[i], starts[i + 1]};
        if (bin.last > bin.first + 1) {
            const bool endless = odds.tail > 0 && bin.last == outcomes.size();
            bin.label += endless ? "+" : page.tr(" to {}", outcomes[bin.last - 1].value);
        }
        widest = std::max(widest, bin.label.size());
        bins.push_back(std::move(bin));
    }
    for (Bin& bin : bins) bin.label = right_aligned(bin.label, widest);
    return bins;
}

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
    if (odds.words.empty()) {
        notes.push_back(page.tr("mean {}, spread (standard deviation) {}", page.decimals(odds.totals.mean),
                                page.decimals(odds.totals.stddev)));
    }
    const bool has_all_fractions = std::ranges::all_of(odds.totals.outcomes, has_fraction<Outcome>) &&
                                   std::ranges::all_of(odds.words, has_fraction<WordsChance>);
    if (precision == Precision::exact && !has_all_fractions)
        notes.push_back(
            page.tr("No fraction is given where the explosions could not be followed to an end."));
    if (!odds.winners.empty()) notes.push_back(chances_text(page, odds.winners));
    if (!odds.outcomes.empty()) notes.push_back(chances_text(page, odds.outcomes));
    if (!odds.details.empty()) notes.push_back(chances_text(page, odds.details));
    return notes;
}

void write_outcomes(Json& json, const ResultOdds& odds) {
    json.key("outcomes").array([&] {
        for (const WordsChance& each : odds.words) {
            json.object([&] {
                json.key("outcome").value(each.words);
                write_chance(json, each.chance);
            });
        }
        for (const Outcome& outcome : odds.totals.outcomes) {
            json.object([&] {
                json.key("value").value(outcome.value);
                write_chance(json, outcome.chance);
            });
        }
    });
}

std::vector<Bar> bars_of(const Page& page, const Program& program, const ResultOdds& odds) {
    std::vector<Bar> bars = odds.words.empty() ? bars_of_totals(page, odds.totals) : std::vector<Bar>();
    for (const auto& [words, chance] : odds.words)
        bars.push_back(
            {std::string(program.words_shown(words, page.language)), chance.probability, chance.fraction});
    return bars;
}

std::vector<Bar> bars_of_truth(const Page& page, const ResultOdds& odds) {
    std::vector<Bar> bars;
    bars.reserve(odds.totals.outcomes.size());
    for (const auto& [value, chance] : odds.totals.outcomes)
        bars.push_back({yes_or_no(page, value), chance.probability, chance.fraction});
    return bars;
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
