#include "notation/odds.hpp"

#include "notation/parse.hpp"
#include "notation/roll.hpp"
#include "testing.hpp"
#include "text/format.hpp"
#include "walker.hpp"

namespace rpgtool {
namespace {

Chance chance_of_total(const Odds& odds, std::int64_t total) {
    const auto found = std::ranges::find(odds.outcomes, total, &Outcome::value);
    return found == odds.outcomes.end() ? Chance{} : found->chance;
}

std::optional<Odds> quick_exact_odds(const Program& program, DepthFactor depth_factor) {
    Budget budget(steps_a_second / 20);
    try {
        return summarize(distribution_of<BigInt>(program, depth_factor, budget), budget);
    } catch (const OverBudget&) {
        return std::nullopt;
    }
}

std::string random_term(Picker& pick) {
    std::string term = pick.one_of({"1", "2", "2", "3", "(1d3-1)"}) +
                       pick.one_of({"d2", "d3", "d3", "d4", "dF", "d(1d2+2)"});
    if (pick.one_in(3)) term = "(" + term + pick.one_of({">=2", ">1f1", "=1", "<>2f>2"});
    if (pick.one_in(3)) term += pick.one_of({"r1", "ro1", "ro>2", "ro2r1"});
    if (pick.one_in(2)) term += pick.one_of({"!", "!!", "!p"}) + pick.one_of({"", "", "1", "2"});
    if (pick.one_in(4)) term += pick.one_of({"min2", "max2", "max5"});
    for (int i = 0; i < 2; ++i) {
        if (pick.one_in(2 + 2 * i)) term += pick.one_of({"kh1", "kh2", "kl1", "kl2", "dh1", "dl1"});
    }
    const bool counts = std::ranges::count(term, '(') > std::ranges::count(term, ')');
    return counts ? term + ")" : "(" + term + ")";
}

TEST_CASE("an expression's odds equal those from walking every way its dice can fall", "[odds]") {
    Picker pick("expressions");
    int compared = 0;
    int compared_exactly = 0;
    for (int round = 0; round < 400; ++round) {
        const std::string text =
            random_term(pick) + pick.one_of({"", "", "+1d3", "-1d2!", "*1d3", "/1d2", "*-2", ">=3", "=1d3"});
        INFO(text);
        if (mentions(error_of([&] { parse_notation(text); }), "never end")) continue;
        const Program program = parse_notation(text);
        Walker walker;
        std::map<std::int64_t, double> walked = walker.walk(
            [&](Rng& rng) {
                RolledLine rolled;
                roll_notation(program, rng, rolled);
                return rolled.total();
            },
            2e-5);
        if (walker.lost > 0.1) continue;
        ++compared;
        const Odds odds = Expression(text).odds();
        double listed = odds.tail;
        for (const auto& [total, chance] : odds.outcomes) {
            CHECK(chance.probability < walked[total] + walker.lost + 1e-11);
            listed += chance.probability;
        }
        for (const auto& [total, chance] : walked) {
            CHECK(chance_of_total(odds, total).probability > chance - 1e-11);
        }
        CHECK(near(listed, 1));
        CHECK(odds.tail < 1e-12);

        // A fraction that is given must not change when explosions are followed further.
        const std::optional<Odds> deeper = quick_exact_odds(program, 2);
        const std::optional<Odds> usual = quick_exact_odds(program, 1);
        if (!deeper || !usual) continue;
        ++compared_exactly;
        for (const auto& [total, chance] : usual->outcomes) {
            CHECK(near(chance.probability, chance_of_total(odds, total).probability));
            if (chance.fraction) CHECK(chance.fraction == chance_of_total(*deeper, total).fraction);
            if (walker.lost == 0) CHECK(chance.fraction.has_value());
        }
    }
    CHECK(compared > 250);
    CHECK(compared_exactly > 200);
}

TEST_CASE("fractions are given unless they would be infinite sums", "[odds]") {
    const auto fraction = [](const char* text, std::int64_t total) {
        return chance_of_total(Expression(text).odds(Precision::exact), total).fraction.value_or("none");
    };
    CHECK(fraction("4d6kh3", 3) == "1/1296");
    CHECK(fraction("1d6!", 13) == "1/216");
    CHECK(fraction("1d6r1", 2) == "1/5");
    CHECK(fraction("(1d6!)>=8", 1) == "5/36");
    CHECK(fraction("2d6!k1", 6) == "11/36");
    CHECK(fraction("1d6!-1d6!", 0) == "none");
    for (const Outcome& outcome : Expression("20d6!+1d100").odds(Precision::exact).outcomes) {
        CHECK(outcome.chance.fraction);
    }
}

TEST_CASE("large pools agree with closed forms", "[odds]") {
    const Odds hundreds = Expression("100d100").odds();
    CHECK(hundreds.outcomes.size() == 9901);
    CHECK(near(hundreds.mean, 5050, 1e-8));
    CHECK(near(hundreds.stddev, std::sqrt(100 * 9999.0 / 12), 1e-8));
    CHECK(near(hundreds.outcomes.rbegin()[1].chance.probability / 1e-198, 1));
    CHECK(Expression("300d6").odds(Precision::exact).outcomes[1].chance.fraction ==
          chance_of(ratio(300, raised(6, 300))).fraction);

    // The kth highest die is at least v when k or more dice are.
    double mean = 0;
    for (int value = 1; value <= 20; ++value) {
        for (int reaching = 0; reaching <= 100; ++reaching) {
            const BigInt ways =
                binomial(100, reaching) * raised(21 - value, reaching) * raised(value - 1, 100 - reaching);
            mean += std::min(reaching, 50) * approximate(ways, raised(20, 100));
        }
    }
    CHECK(near(Expression("100d20kh50").odds().mean, mean, 1e-9));
    CHECK(near(Expression("100d20kl50").odds().mean, 1050 - mean, 1e-9));
    // The lowest of 500 dice is at least v when all of them are.
    double lowest = 0;
    for (int value = 1; value <= 20; ++value) lowest += std::pow((21.0 - value) / 20, 500);
    CHECK(near(Expression("500d20dl1").odds().mean, 5250 - lowest, 1e-8));
    const Expression dropping("7d3dh2>=2f3");
    std::map<std::int64_t, double> walked = Walker().walk([&](Rng& rng) { return dropping.roll(rng).total; });
    for (const auto& [total, chance] : dropping.odds(Precision::exact).outcomes) {
        CHECK(near(chance.probability, walked[total]));
    }
    CHECK(near(Expression("30d6!").odds().mean, 30 * 4.2, 1e-9));
    CHECK(near(Expression("(1d100)d6").odds().mean, 50.5 * 3.5, 1e-9));
}

TEST_CASE("a large number that is added leaves the spread as it was", "[odds]") {
    for (const Precision precision : {Precision::floating, Precision::exact}) {
        CHECK(near(Expression("1d6+100000000000000000").odds(precision).stddev, std::sqrt(35.0 / 12)));
        CHECK(near(Expression("1d6-9000000000000000000").odds(precision).stddev, std::sqrt(35.0 / 12)));
    }
}

TEST_CASE("questions that look large and are cheap get their answer", "[odds]") {
    CHECK(Expression("1d1000000000>=5").odds(Precision::exact).outcomes.at(0).chance.fraction ==
          "1/250000000");
    CHECK(near(Expression("d1000000000max3").odds().outcomes.at(1).chance.probability / 1e-9, 1));
    // Two or three of the dice show 1000: 3 × 999 + 1 ways.
    CHECK(Expression("3d1000kh2").odds(Precision::exact).outcomes.back().chance.fraction == "1499/500000000");
}

TEST_CASE("a grossly large question is refused with most of its budget unspent", "[odds]") {
    const std::string long_sum = joined(std::vector(300, std::string("300d300")), "+");
    for (const std::string text :
         {"100000d100000", "5000d100kh2500", "(1000d1000)d1000", "1000d20!pkh500", long_sum.c_str()}) {
        INFO(text);
        Budget budget(steps_a_second / 2);
        CHECK_THROWS_AS(notation_odds(parse_notation(text), Precision::floating, budget), OverBudget);
        CHECK(budget.spent() < steps_a_second / 10);
    }
}

TEST_CASE("a hopeless operator is refused before its operands are worked out", "[odds]") {
    for (const char* text : {"1000d1000*1000d1000", "1000d1000/d1000", "1200d1200-1100d1200",
                             "a = 1000d1000; b = 900d1000+5; a*b", "1200d1200 vs 1100d1200"}) {
        INFO(text);
        Budget budget;
        CHECK_THROWS_AS(notation_odds(parse_notation(text), Precision::floating, budget), OverBudget);
        CHECK(budget.spent() < steps_a_second / 1000);
    }
}

TEST_CASE("a fraction becomes the nearest double", "[odds]") {
    for (int total = 1; total < 300; ++total) {
        for (int part = -3; part <= total; ++part) {
            REQUIRE(approximate(BigInt(part), BigInt(total)) == static_cast<double>(part) / total);
        }
    }
}

TEST_CASE("numbers past 32 bits keep their value as big integers", "[odds]") {
    for (const std::int64_t value : std::initializer_list<std::int64_t>{
             0, -1, 0x8000'0000, 0x1'0000'0001, -5'000'000'000, INT64_MAX, INT64_MIN}) {
        CHECK(number<BigInt>(value).get_str() == std::to_string(value));
        CHECK(number<Fraction>(value).get_str() == std::to_string(value));
        CHECK(number<double>(value) == static_cast<double>(value));
        CHECK(to_int64(BigInt(std::to_string(value))) == value);
    }
    CHECK(binomial(5'000'000'000, 2).get_str() == "12499999997500000000");
    CHECK(approximate(BigInt("5000000001"), BigInt("7000000003")) == 5000000001.0 / 7000000003.0);
}

TEST_CASE("odds that could fail, or are too large, are refused", "[odds]") {
    for (const auto& [text, cause] : {std::pair{"1d6/(1d2-1)", "zero"},
                                      {"(1d4-2)d6", "negative"},
                                      {"d(1d2)!", "never"},
                                      {"1d6*9223372036854775807", "overflow"},
                                      {"2d6min5000000000000000000kh2", "overflow"},
                                      {"9d6min2000000000000000000dl1", "overflow"},
                                      {"1000d666", "limit"},
                                      {"1000000d1000000", "limit"},
                                      {"10000d100kh5000", "limit"},
                                      {"d100000*d100000", "limit"}}) {
        CHECK(mentions(error_of([typed = text] { (void)Expression(typed).odds(); }), cause));
    }
}

}  // namespace
}  // namespace rpgtool
