#include "render/table.hpp"

#include "render/odds.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

/// Such as "Market (d8, by weight)".
std::string title_of(const Page& page, const TableRequest& request) {
    const Table& table = *request.use.table;
    const TableDie& scale = request.die;
    std::string die = scale.program().text;
    if (scale.modifier()) die += formatted("{:+}", *scale.modifier());
    if (table.dice.size() > 1) die += ", " + scale.name();
    if (table.numbering == Numbering::weights) die += page.tr(", by weight");
    return printable(formatted("{} ({})", table.name, die));
}

std::int64_t first_number(const RowOdds& row) {
    return row.ranges[0].low == -Range::open ? row.ranges[0].high : row.ranges[0].low;
}

void write_odds_json(const Page& page, const TableRequest& request, const std::vector<RowOdds>& odds) {
    write_json_line(page.out, [&](Json& json) {
        json.key("table").value(request.use.table->name);
        json.key("die").value(request.die.program().text);
        json.key("outcomes").objects(odds, [&](const RowOdds& row) {
            json.key("value").value(first_number(row));
            json.key("range").value(joined(row.ranges, ", ", range_text));
            json.key("text").value(row.text);
            write_chance(json, row.chance);
        });
        json.key("tail").value(0);
    });
}

std::string dice_of(const Table& table) {
    return table.dice.empty() ? "?" : table.dice[0].program().text;
}

}  // namespace

void write_table_roll(const Page& page, const TableRequest& request, const TableRoll& roll,
                      const Stamp& stamp) {
    const Table& table = *request.use.table;
    if (page.format == Format::quiet) {
        page.out << printable(roll.text) << '\n';
    } else if (page.format == Format::json) {
        write_json_line(page.out, [&](Json& json) {
            json.key("table").value(table.name);
            json.key("roll").value(roll.rolls[0]);
            if (request.columns == ColumnRolls::each) json.key("column_rolls").value(roll.rolls);
            json.key("text").value(roll.text);
            json.key("columns").object([&] {
                for (const auto& [name, text] : roll.columns) json.named(name).value(text);
            });
            write_stamp(json, stamp);
        });
    } else if (page.format == Format::csv) {
        CsvRow row(stamp.first);
        row.add("table", table.name);
        row.add("roll", joined(roll.rolls, " "));
        row.add("text", roll.text);
        for (std::size_t i = 0; roll.columns.size() > 1 && i < roll.columns.size(); ++i) {
            row.add_named(roll.columns[i].first, roll.columns[i].second);
        }
        row.add(stamp);
        row.write(page.out);
    } else {
        page.out << page.inked(Ink::faint, formatted("{} → {}:", title_of(page, request), joined(roll.rolls)))
                 << ' ' << printable(roll.text) << '\n';
    }
}

void write_table_odds(const Page& page, const TableRequest& request, const std::vector<RowOdds>& odds) {
    if (page.format == Format::json) return write_odds_json(page, request, odds);
    Chart chart{title_of(page, request), {}, {}};
    const auto range_of = [](const RowOdds& row) { return joined(row.ranges, ", ", range_text); };
    std::size_t widest = 0;
    for (const RowOdds& row : odds) {
        widest = std::max(widest, std::min<std::size_t>(display_width(range_of(row)), 16));
    }
    for (const RowOdds& row : odds) {
        const std::string range = range_of(row);
        if (page.format != Format::csv) {
            chart.bars.push_back(
                {shortened(printable(padded(range, widest) + "  " + row.text), 50), row.chance});
            continue;
        }
        CsvRow csv(&row == odds.data());
        csv.add("range", joined(row.ranges, ", ", range_in_words));
        csv.add("text", row.text);
        csv.add("probability", row.chance.probability);
        if (row.chance.fraction) csv.add("fraction", row.chance.fraction);
        csv.write(page.out);
    }
    if (page.format != Format::csv) write_charts(page, {&chart, 1});
}

void write_findings(const Page& page, const TableFile& file, const std::vector<Finding>& findings) {
    for (const Finding& finding : findings) {
        const std::string_view severity = finding.severity == Severity::error ? "error" : "warning";
        if (page.format == Format::json) {
            write_json_line(page.out, [&](Json& json) {
                json.key("severity").value(severity);
                json.key("message").value(finding.text);
            });
        } else {
            page.out << page.inked(finding.severity == Severity::error ? Ink::bad : Ink::warm, severity)
                     << ": " << printable(finding.text.substr(0, finding.text.find('\n'))) << '\n';
        }
        page.out.spill();
    }
    if (findings.empty() && page.format == Format::text) {
        page.out << page.tr("{}: nothing is wrong\n", printable(file.path.string()));
    }
}

void write_table_list(const Page& page, const TableFile& file) {
    std::size_t widest = 0;
    for (const Table& table : file.tables) widest = std::max(widest, display_width(printable(table.name)));
    for (const Table& table : file.tables) {
        if (page.format == Format::quiet) {
            page.out << printable(table.name) << '\n';
        } else if (page.format == Format::json) {
            write_json_line(page.out, [&](Json& json) {
                json.key("table").value(table.name);
                json.key("die").value(table.dice.empty() ? std::nullopt : std::optional(dice_of(table)));
                json.key("rows").value(table.rows.size());
                json.key("columns").value(table.column_names());
                json.key("line").value(table.line);
            });
        } else {
            page.out << page.inked(Ink::strong,
                                   padded(printable(table.name), std::min<std::size_t>(widest, 40)))
                     << "  " << padded(printable(dice_of(table)), 6)
                     << page.tr(plural("{:>4} row", "{:>4} rows", std::ssize(table.rows)), table.rows.size())
                     << (table.column_names().size() > 1 ? ": " + printable(joined(table.column_names()))
                                                         : "")
                     << '\n';
        }
        page.out.spill();
    }
}

}  // namespace rpgtool
