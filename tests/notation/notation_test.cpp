#include "rpgtool/notation/notation.hpp"

#include "notation/parse.hpp"
#include "testing.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

TEST_CASE("the notation means what the manual says", "[notation]") {
    struct Case {
        const char* text;
        const char* faces;
        std::int64_t total;
    };
    const std::vector<Case> cases{{"0d6", "", 0},
                                  {"d666", "1 2 3", 123},
                                  {"d(66)", "60", 60},
                                  {"3w6+1t4", "1 2 3 4", 10},
                                  {"2 × 1d6 − 1", "4", 7},
                                  {"-7/2", "", -4},
                                  {"7/-2", "", -4},
                                  {"2*(3+1d4)", "2", 10},
                                  {"2d(1d6)", "4 3 4", 7},
                                  {"4d6dh1dl1", "1 3 4 6", 7},
                                  {"4d6kl3kh1", "1 3 4 6", 4},
                                  {"2d6kh9", "2 3", 5},
                                  {"2d6d9", "2 3", 0},
                                  {"3d6min2max5", "1 3 6", 10},
                                  {"2d6kh1min3", "1 2", 3},
                                  {"1d6r1r2", "1 2 3", 3},
                                  {"1d6r", "1 5", 5},
                                  {"dFr", "1 3", 1},
                                  {"d66ro", "1 1 2 5", 25},
                                  {"1d6ro2r1", "1 2 1 2", 2},
                                  {"1d6!r1", "6 1 2", 8},
                                  {"1d6r6!>4", "6 5 1", 6},
                                  {"2d6r1!", "1 6 2 3", 11},
                                  {"1d6!pmin2", "6 1", 8},
                                  {"1d6!!max9", "6 5", 9},
                                  {"2d10!10>=8", "10 1 9", 2},
                                  {"3d10f1>=6", "1 7 8", 1},
                                  {"2d6 >= 7 + 1", "6 6", 1},
                                  {"(2d6)>=7", "3 4", 1},
                                  {"-1d6<0", "3", 1},
                                  {"(2d6>3)+(2d6<>3)", "4 3 1 3", 2},
                                  {"4dF>=0", "1 2 3 1", 2},
                                  {"2d66>30", "2 6 3 1", 1},
                                  {"1d6r-1", "1 3", 2}};
    for (const Case& each : cases) {
        INFO(each.text);
        TypedRng rng(each.faces);
        CHECK(Expression(each.text).roll(rng).total == each.total);
        CHECK(rng.unused().empty());
    }
}

TEST_CASE("what is not understood is refused before any die is rolled", "[notation]") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "ends too soon"},
        {"2d6+", "ends too soon"},
        {"2d6 3", "unexpected '3'"},
        {"2d6 d8", "unexpected 'd'"},
        {"(2d6", "or )"},
        {"2d6)", "closes nothing"},
        {"d0", "d0"},
        {"(1-2)d6", "negative"},
        {"d2r1r2", "never end"},
        {"d6r1!>1", "never end"},
        {"dF!>=-1", "never end"},
        {"1d20>1d20", "compare totals"},
        {"5d10cs>7", ">="},
        {"5d10cf1", ">="},
        {"5d10f1", "successes"},
        {"1d6!!!", "explode already"},
        {"3d6>2+2d6>2", "parentheses"},
        {"1d6+1>2>3", "parentheses"},
        {"d6min5max2", "swap"},
        {"9223372036854775807+1", "overflow"},
        {"99999999999999999999", "overflow"},
        {"d1000000001", "limit"},
        {"600000d6+600000d6", "limit"},
        {repeated("1", 4097), "limit"},
        {repeated("(", 65).append("1").append(repeated(")", 65)), "limit"},
        {repeated("-", 65).append("1"), "limit"}};
    for (const auto& each : cases) {
        const std::string error = error_of([&] { Expression{each.first}; });
        INFO(each.first << ": " << error);
        CHECK(mentions(error, each.second));
    }
}

TEST_CASE("the caret stands under the place, after wide signs too", "[notation]") {
    CHECK(error_of([] { Expression{"2×3d6?"}; }).ends_with("\n  2×3d6?\n       ^"));
}

TEST_CASE("the deepest expression allowed is rolled", "[notation]") {
    std::string text = "1d1";
    for (std::size_t level = 0; level < max_expression_depth; ++level) {
        text.insert(0, "0d1+0<0d1+1d1*1d(").append(")");
    }
    TypedRng rng("");
    CHECK(Expression(text).roll(rng).total == 1);
}

TEST_CASE("a count that every face or no face matches earns a warning", "[notation]") {
    CHECK(mentions(parse_notation("2d6>=7").warnings.at(0), "(2d6)>=7"));
    CHECK(parse_notation("2d6>=1").warnings.size() == 1);
    CHECK(parse_notation("2d6>=6").warnings.empty());
    CHECK(parse_notation("2d6>=7!!").warnings.empty());
}

}  // namespace
}  // namespace rpgtool
