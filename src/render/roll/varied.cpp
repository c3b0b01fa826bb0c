#include <set>

#include "campaign/shipped_rolls.hpp"
#include "render/odds.hpp"
#include "render/roll/odds.hpp"
#include "render/roll/wording.hpp"

// One question for each value of a name or for each person, with a row each.

namespace rpgtool {
namespace {

/// One column of the table, with a figure for each row.
struct Series {
    std::string name;     ///< For programs.
    std::string heading;  ///< For people.
    bool is_mean = false;
    std::vector<Chance> figures = {};
};

class SeriesBuilder {
public:
    SeriesBuilder(const Page& page, std::span<const LineOdds> lines, Precision precision)
        : page_(page),
          lines_(lines),
          impossible_{0, precision == Precision::exact ? std::optional<std::string>("0/1") : std::nullopt} {}

    std::vector<Series> all() && {
        const LineOdds& first = lines_.front();
        for (std::size_t result = 0; result < first.results.size(); ++result) {
            const std::size_t before = series_.size();
            add_result(result);
            if (first.results.size() == 1) continue;
            for (Series& series : std::span(series_).subspan(before)) {
                series.name = formatted("{}: {}", expression_of(first, first.results[result]), series.name);
                series.heading =
                    formatted("{}: {}", expression_of(first, first.results[result]), series.heading);
            }
        }
        return std::move(series_);
    }

private:
    void add_result(std::size_t result) {
        const auto add = [&](Series series, const std::function<Chance(const ResultOdds&)>& figure) {
            for (const LineOdds& line : lines_) series.figures.push_back(figure(*line.results[result].odds));
            series_.push_back(std::move(series));
        };
        const auto is_yes_or_no = [&](const LineOdds& line) {
            return line.results[result].statement->value->type == syntax::Type::truth;
        };
        const ResultOdds& first = *lines_.front().results[result].odds;
        const auto is_alike = [&](const LineOdds& line) {
            const ResultOdds& odds = *line.results[result].odds;
            return odds.words.empty() == first.words.empty() &&
                   odds.winners.empty() == first.winners.empty() &&
                   odds.outcomes.empty() == first.outcomes.empty();
        };
        if (!std::ranges::all_of(lines_, is_alike))
            fail(
                "these are rolls of different kinds, so they make no table; ask for each alone, or use "
                "--json");
        if (!first.words.empty()) {
            add_words(result);
        } else if (!first.winners.empty()) {
            for (const Winner winner : all_values<Winner>()) {
                add({std::string(name_of(winner)), page_.tr(phrase_for(winner))},
                    [&](const ResultOdds& odds) { return odds.winners.at(winner); });
            }
        } else if (!first.outcomes.empty()) {
            add({"success", page_.tr("success")},
                [](const ResultOdds& odds) { return odds.outcomes.at(PoolOutcome::success); });
        } else if (std::ranges::all_of(lines_, is_yes_or_no)) {
            add({"yes", page_.tr("yes")}, [&](const ResultOdds& odds) {
                return odds.totals.outcomes.back().value == 1 ? odds.totals.outcomes.back().chance
                                                              : impossible_;
            });
        } else {
            add({"mean", page_.tr("mean"), true},
                [](const ResultOdds& odds) { return Chance{odds.totals.mean}; });
        }
    }

    void add_words(std::size_t result) {
        const auto first = static_cast<std::ptrdiff_t>(series_.size());
        std::map<std::string_view, std::size_t> columns;
        for (std::size_t row = 0; row < lines_.size(); ++row) {
            for (const auto& [words, chance] : lines_[row].results[result].odds->words) {
                const auto [column, is_new] = columns.try_emplace(words, series_.size());
                if (is_new) {
                    const std::string shown(words_shown(*lines_[row].program, words, page_.language));
                    series_.push_back({words, shown, false, std::vector(lines_.size(), impossible_)});
                }
                if (series_.size() > most_columns)
                    fail_with(
                        ErrorCode::over_limit,
                        "--vary would show more than the limit of {} columns; ask about fewer words, or use "
                        "--json",
                        grouped(most_columns));
                series_[column->second].figures[row] = chance;
            }
        }
        // Some words cannot come up at the first value, and still go where they were written.
        const std::vector<std::string>& written = lines_.front().program->words;
        const auto place = [&](const Series& series) {
            return std::ranges::find(written, series.name) - written.begin();
        };
        std::stable_sort(series_.begin() + first, series_.end(),
                         [&](const Series& a, const Series& b) { return place(a) < place(b); });
    }

    static constexpr std::size_t most_columns = 1000;

    const Page& page_;
    std::span<const LineOdds> lines_;
    Chance impossible_;
    std::vector<Series> series_;
};

GivenName varied_in(const LineOdds& line) {
    return line.with.value_or(GivenName{});
}

void write_csv(const Page& page, std::span<const LineOdds> lines, const std::vector<Series>& all,
               Precision precision) {
    for (std::size_t i = 0; i < lines.size(); ++i) {
        CsvRow row(page, i == 0);
        if (!lines[i].character.empty()) row.add("character", lines[i].character);
        if (lines[i].with) row.add_named(varied_in(lines[i]).name, varied_in(lines[i]).value);
        for (const Series& series : all) {
            row.add_named(series.name, series.figures[i].probability);
            if (precision == Precision::exact && !series.is_mean)
                row.add_named(series.name + " fraction", series.figures[i].fraction);
        }
        row.write();
    }
}

/// Chances are drawn against certainty, and means against the span of all the means and 0.
BarTable table_of(const Page& page, std::span<const LineOdds> lines, const std::vector<Series>& all) {
    Bounds means{0, 0};
    for (const Series& series : all) {
        for (const Chance& figure : series.figures) {
            if (series.is_mean) means = hull(means, {figure.probability, figure.probability});
        }
    }
    const Program& program = *lines.front().program;
    BarTable table{(lines.front().with ? character_prefix(lines.front()) : "") + program.text +
                       unwritten_pool_options(page, *program.statements().back().value) +
                       label_suffix(program),
                   varied_in(lines.front()).name};
    for (const LineOdds& line : lines)
        table.labels.push_back(line.with ? std::to_string(varied_in(line).value) : line.character);
    for (const Series& series : all) {
        std::vector<BarTable::Cell>& cells =
            table.columns.emplace_back(BarTable::Column{series.heading}).cells;
        for (const auto& [figure, fraction] : series.figures) {
            const double share =
                series.is_mean && means.width() > 0 ? (figure - means.low) / means.width() : figure;
            cells.push_back({series.is_mean ? page.decimals(figure) : page.percent(figure),
                             fraction.value_or(""), share});
        }
    }
    return table;
}

std::vector<Series> series_of(const Page& page, std::span<const LineOdds> lines, Precision precision) {
    if (std::ranges::any_of(lines, [&](const LineOdds& line) {
            return line.results.size() != lines.front().results.size();
        })) {
        if (!lines.front().with)
            fail("the number of results differs by person, so they make no table; use --json");
        fail(
            "the number of results changes with {0}, so they make no table; add them up in a group, as in "
            "{{{0} x d6}}, or use --json",
            varied_in(lines.front()).name);
    }
    return SeriesBuilder(page, lines, precision).all();
}

}  // namespace

void write_varied_odds(const Page& page, std::span<const LineOdds> lines, Precision precision) {
    for (const LineOdds& line : lines) write_odds_records(page, line, precision);
    page.offer({
        .chart = [&] { page.write(table_of(page, lines, series_of(page, lines, precision))); },
        .rows = [&] { write_csv(page, lines, series_of(page, lines, precision), precision); },
    });
}

}  // namespace rpgtool
