#include "text/cell_guard.hpp"

#include "testing.hpp"

namespace rpgtool {

TEST_CASE("only a cell that a spreadsheet would misread is guarded", "[text]") {
    CHECK(guarded_cell("=A1", GuardAgainst::formulas) == "'=A1");
    CHECK(guarded_cell(" @x", GuardAgainst::formulas) == "' @x");
    CHECK(guarded_cell("1-2", GuardAgainst::formulas) == "1-2");
    CHECK(guarded_cell("1-2", GuardAgainst::formulas_and_dates) == "'1-2");
    for (const char* text : {"", "'", "-5", "+1.5", "1-2-3", "'Tis", "'-5"}) {
        CHECK(guarded_cell(text, GuardAgainst::formulas_and_dates) == text);
        CHECK(unguarded_cell(text) == text);
    }
}

TEST_CASE("every short text comes back from its guard as it was", "[text]") {
    std::vector<std::string> texts{""};
    for (std::size_t i = 0; texts[i].size() < 5; ++i) {
        for (const char c : std::string_view("'=- 1/a")) texts.push_back(texts[i] + c);
    }
    for (const std::string& text : texts) {
        for (const GuardAgainst danger : {GuardAgainst::formulas, GuardAgainst::formulas_and_dates})
            REQUIRE(unguarded_cell(guarded_cell(text, danger)) == text);
    }
}

}  // namespace rpgtool
