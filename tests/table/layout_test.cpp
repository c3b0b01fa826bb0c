#include "in_memory.hpp"
#include "table/die.hpp"
#include "table/layout_examples.hpp"
#include "table/library.hpp"
#include "testing.hpp"

namespace rpgtool {
namespace {

std::string rows_of(Table& table) {
    std::map<std::size_t, Ranges> ranges;
    std::vector<std::size_t> order;
    for (const auto& [range, row] : table.dice.at(0).ranges()) {
        if (!ranges.contains(row)) order.push_back(row);
        ranges[row].push_back(range);
    }
    return joined(order, "; ", [&](std::size_t row) {
        return joined(ranges[row], ", ", range_text) + " " + unexpanded({&table}, {row});
    });
}

std::optional<Severity> severity_of(const LayoutRule& rule) {
    if (std::holds_alternative<Sure>(rule.action)) return std::nullopt;
    return std::holds_alternative<Doubtful>(rule.action) ? Severity::warning : Severity::error;
}

TEST_CASE("each layout rule applies to its example, and only one that is not sure has anything to say",
          "[table]") {
    for (const LayoutRules stage : all_layout_rules()) {
        for (const LayoutRule& rule : stage) {
            const auto english = [](Phrase name) { return name(Language::english); };
            INFO(english(rule.name));
            const auto* const example =
                std::ranges::find(layout_examples, english(rule.name), &LayoutExample::rule);
            REQUIRE(example != layout_examples.end());
            TableLibrary library;
            std::deque<Table>& tables = library.add(example->text, example->file).tables;
            // The groups of a table follow it, and its warning is not theirs.
            Table& table =
                tables.front().problems.empty() || tables.size() == 1 ? tables.back() : tables.front();
            CHECK(std::ranges::count(table.layout_rules, english(rule.name), english) == 1);
            CHECK(table.problems.size() == (severity_of(rule) ? 1 : 0));
            for (const Problem& problem : table.problems) CHECK(problem.severity == severity_of(rule));
            CHECK((table.dice.empty() ? "" : rows_of(table)) == example->rows);
        }
    }
}

TEST_CASE("a die in a heading is read by the notation's own parser", "[table]") {
    const std::vector<std::pair<std::string, std::string>> dice_by_heading{
        {"4d6dl1", "4d6dl1"},    {"4d6k3", "4d6k3"},
        {"4d6 kh3", "4d6 kh3"},  {"d6!", "d6!"},
        {"Damage (d6!)", "d6!"}, {"2d6ro<3 each", "2d6ro<3"},
        {"d6*10", "d6*10"},      {"d6/d8", "d6"},
        {"d6 > 3", "d6"},        {"d6!!!", "d6"},
        {"d6 rats", "d6"},       {"d8 Forest", "d8"},
        {"2d6+1 rats", "2d6+1"}, {"d6 + d4 rats", "d6 + d4"},
        {"d6-1 rats", "d6-1"},   {"d6 - 2 rats", "d6"},
        {"d6×10", "d6×10"},      {"Loot (1d6*10 coins)", "1d6"},
        {"k20", "k20"},          {"T3", "none"},
        {"1d6x", "none"},        {"Odd6", "none"}};
    for (const auto& [heading, die] : dice_by_heading) {
        INFO(heading);
        CHECK(find_die(heading).value_or(NamedDie{"none"}).die == die);
    }
}

TEST_CASE("a die in a title explodes only if some row needs that", "[table]") {
    const auto die_under = [](const std::string& title, const std::string& last_row) {
        TableLibrary library;
        const std::string text = formatted("# {}\n1-5. a\n{}. b", title, last_row);
        return library.add(text, "t.md").tables.at(0).dice.at(0).program().text;
    };
    CHECK(die_under("Roll a d6!", "6") == "d6");
    CHECK(die_under("D6! Things", "6+") == "D6");
    CHECK(die_under("Loot: d6!", "7+") == "d6!");
    CHECK(die_under("Loot: d6+d4!", "6-10") == "d6+d4");
    CHECK(die_under("Loot: d6+d4!", "11+") == "d6+d4!");
    CHECK(die_under("Loot: 3d6kh2!", "6-12") == "3d6kh2");
    CHECK(die_under("Loot: d6!+d4!", "6+") == "d6!+d4!");
}

TEST_CASE("a long Markdown table reads as a short one does", "[table]") {
    constexpr int rows = 6001;
    std::string text = "# Long\n\n| n | What |\n|---|---|\n";
    for (int row = 1; row <= rows; ++row)
        text += formatted("{}{} | **a** [rope][link] {}\n", row % 2 == 0 ? "| " : "", row, row);
    text += "| 0 | one | too many |\n\n# Next\n- b\n\n[link]: somewhere\n";

    TableLibrary library;
    const TableFile& file = library.add(text, "t.md");
    const Table& table = file.tables.at(0);
    REQUIRE(table.rows.size() == rows + 1);
    for (int row = 1; row <= rows; ++row) {
        const Row& read = table.rows[static_cast<std::size_t>(row - 1)];
        REQUIRE(read.cells.at(0).text == formatted("a rope {}", row));
        REQUIRE(read.line == row + 4);
    }
    CHECK(table.problems.at(0).line == rows + 5);
    CHECK(file.tables.at(1).line == rows + 8);
}

}  // namespace

}  // namespace rpgtool
