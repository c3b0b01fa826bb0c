#include "in_memory.hpp"
#include "table/check.hpp"
#include "table/entry/parse.hpp"
#include "table/roller.hpp"
#include "testing.hpp"
#include "walker.hpp"

namespace rpgtool {
namespace {

/// The first table of a file, ready to roll.
struct Loaded {
    Loaded(const std::string& name, const std::string& text) {
        memory.put(name, text);
        table = &library.load(files, name).tables.front();
        warnings = prepare_tables(resolver, {{{table}}});
    }

    Memory memory;
    Files files{memory};
    TableLibrary library;
    Resolver resolver{library, files};
    Table* table = nullptr;
    std::vector<Message> warnings;
};

std::map<std::string, std::string> fractions_of(const TableRequest& request) {
    Budget budget;
    std::map<std::string, std::string> fractions;
    for (const RowOdds& row : table_odds(request, Precision::exact, budget))
        fractions[row.text] = row.chance.fraction.value_or("");
    return fractions;
}

using Fractions = std::map<std::string, std::string>;

std::string random_table(Picker& pick) {
    const std::string die = pick.one_of({"d4", "d6", "2d3", "d10", "2d4kh", "3d2dl1", "2dF"});
    std::string text = die + ",A,B\n";
    int low = die == "2dF" ? -2 : pick.between(0, 2);
    for (int row = 0; row < 4; ++row) {
        const int high = low + pick.between(0, 2);
        text += formatted("{} to {},a{},{}\n", low, high, row,
                          row > 1 && pick.one_in(2) ? "" : formatted("b{}", row));
        low = high + (pick.one_in(3) ? pick.between(0, 2) : 1);
    }
    return text;
}

TEST_CASE("a table's odds equal those from walking every way its die can fall", "[table]") {
    Picker pick("tables");
    int compared = 0;
    for (int round = 0; round < 200; ++round) {
        const std::string text = random_table(pick);
        const std::optional<std::int64_t> modifier =
            pick.one_in(2) ? std::nullopt : std::optional(pick.between(-2, 3));
        const std::size_t column = pick.one_in(2) ? 0 : 1;
        INFO(text << "modifier " << modifier.value_or(99) << ", column " << column);
        TableLibrary library;
        const TableRequest request({&library.add(text, "t.csv").tables.front(), column}, modifier);
        if (std::ranges::count(request.open_rows(column), true) == 0) continue;

        // Rolling again changes no row's share, so the ways that are given up are shared out alike.
        Walker walker;
        std::map<std::string, double> walked =
            walker.walk([&](Rng& rng) { return TableRoller(request).roll(rng).text; }, 0.004);
        Budget budget;
        const std::vector<RowOdds> odds = table_odds(request, Precision::floating, budget);
        CHECK(odds.size() == walked.size());
        for (const RowOdds& row : odds)
            CHECK(near(row.chance.probability, walked[row.text] / (1 - walker.lost), 1e-9));
        ++compared;
    }
    CHECK(compared > 150);
}

TEST_CASE("with a modifier, a 0 that comes first is the lowest, and one that comes last is ten", "[table]") {
    const Loaded from_zero("t.csv", "d10,x\n0,low\n1-8,middle\n9,high");
    CHECK(fractions_of(TableRequest({from_zero.table}, 3)) == Fractions{{"middle", "3/5"}, {"high", "2/5"}});
    CHECK(fractions_of(TableRequest({from_zero.table}, -3)) == Fractions{{"low", "2/5"}, {"middle", "3/5"}});
    const Loaded from_zeros("t.csv", "d100,x\n00-09,low\n10-99,high");
    CHECK(fractions_of(TableRequest({from_zeros.table}, 5)) == Fractions{{"low", "1/20"}, {"high", "19/20"}});
    const Loaded to_zero("t.csv", "d10,x\n1-9,low\n0,ten");
    CHECK(fractions_of(TableRequest({to_zero.table}, 3)) == Fractions{{"low", "3/5"}, {"ten", "2/5"}});
}

TEST_CASE("a table is rolled with the very dice that head it", "[table]") {
    // Three or four sixes: 4 × 5 + 1 ways of 1296.
    CHECK(fractions_of(TableRequest({Loaded("t.csv", "4d6dl1,x\n3-17,a\n18,b").table}))["b"] == "7/432");
    const Loaded exploding("t.csv", "d6!,x\n1-5,a\n7+,b");
    TypedRng dice("6 2");
    const TableRequest request({exploding.table});
    CHECK(TableRoller(request).roll(dice).rolls.at(0) == 8);
    CHECK(exploding.warnings.empty());
}

TEST_CASE("a table on a thousand dice has its odds", "[table]") {
    // The totals are even about 50,500, which itself has a chance of about 1 / (√2π × 913).
    const Loaded loaded("t.csv", "1000d100,x\n1000-50499,low\n50500-100000,high");
    Budget budget;
    CHECK(near(table_odds(TableRequest({loaded.table}), Precision::floating, budget).at(0).chance.probability,
               0.5 - 0.000437 / 2, 1e-6));
}

TEST_CASE("rows that are not to repeat all come up, however rare", "[table]") {
    const Loaded loaded("t.csv", "x,weight\ncommon,999999990\na,1\nb,2\nc,3");
    TableRequest request({loaded.table});
    request.repeats = Repeats::never;
    TableRoller roller(request);
    SeededRng rng("rare");
    std::map<std::string, std::int64_t> rolls;
    for (int record = 0; record < 4; ++record) {
        const TableRoll roll = roller.roll(rng);
        rolls[roll.text] = roll.rolls.at(0);
    }
    CHECK(rolls.size() == 4);
    CHECK(rolls["a"] == 999'999'991);
}

TEST_CASE("an entry is parsed without looking anything up", "[table]") {
    const std::vector<Token> tokens = parse_entry("{{{Nowhere} [[/r 2d6]]{rats}");
    REQUIRE(tokens.size() == 4);
    CHECK(std::get<std::string_view>(tokens[0]) == "{");
    CHECK(std::get<Braces>(tokens[1]).inside == "Nowhere");
    CHECK(std::get<Brackets>(tokens[3]).notation == "2d6");
    CHECK(std::get<Brackets>(tokens[3]).label == "rats");
}

TEST_CASE("a draw gives its row as well as its text", "[table]") {
    const Loaded loaded("t.md", "# A\n- rat\n- {1d4} giant {B}\n\n# B\n- rats\n- bats");
    TypedRng dice("1 2 3 2");
    EntryRoller entry_roller(dice);
    const TableUse use{loaded.table};
    const TableHit hit = entry_roller.roll_row(use, die_of(use), [](std::size_t row) { return row == 0; });
    CHECK(hit.rows == std::vector<std::size_t>{1});
    CHECK(entry_roller.text_of(use, hit) == "3 giant bats");
}

}  // namespace

}  // namespace rpgtool
