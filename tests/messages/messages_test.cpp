#include "messages/names.hpp"
#include "rpgtool/dungeon/dungeon.hpp"
#include "rpgtool/notation/notation.hpp"
#include "testing.hpp"

namespace rpgtool {
namespace {

TEST_CASE("one error can be told in each language", "[messages]") {
    const Message error =
        message("unknown name '{}'; {}", "witz", suggestion("witz", spelled("wits", "luck")));
    CHECK(error(Language::english) == "unknown name 'witz'; did you mean 'wits'?");
    CHECK(mentions(error(Language::portuguese), "'wits'?"));
    CHECK(!mentions(error(Language::portuguese), "did you mean"));
    CHECK(grouped(-1234567)(Language::english) == "-1,234,567");
    CHECK(grouped(1234567)(Language::portuguese) == "1.234.567");
}

TEST_CASE("an error within another keeps its code, its place and its guess", "[messages]") {
    const Message inner = message("{}: {}", Place{"party.csv", 3}, suggestion("witz", spelled("wits")));
    const Message outer = message("in {}", inner) + "!";
    CHECK(outer.code() == ErrorCode::unknown_name);
    CHECK(outer.guess() == "wits");
    CHECK(outer.place().value_or(Place{}).text() == "party.csv:3");
    CHECK(!Message(suggestion("zzzz", spelled("wits"))).guess());
    CHECK(outer.with_code(ErrorCode::over_limit).code() == ErrorCode::over_limit);
}

TEST_CASE("the library's errors name none of the program's flags", "[messages]") {
    const auto check = [](const std::function<void()>& work) {
        CHECK(mentions(error_of(work), "--"));
        CHECK_THROWS_WITH(work(), !containing("--"));
    };
    for (const char* const line : {"d20+bonus", "d20+?{bonus}", "output 3d6", "d20+a.b", "1001 x d6"})
        check([&] { static_cast<void>(Expression(line)); });
    SeededRng rng("a");
    check([&] { dig_dungeon({.steps = 5, .chambers = 2}, rng); });
    check([&] { dig_dungeon({.size = Area{2, 2}, .chambers = 9}, rng); });
}

}  // namespace
}  // namespace rpgtool
