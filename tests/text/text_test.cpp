#include "in_memory.hpp"
#include "messages/language.hpp"
#include "messages/names.hpp"
#include "testing.hpp"

namespace rpgtool {
namespace {

TEST_CASE("a budget refuses the step that would pass its limit, and charges nothing for it", "[text]") {
    Budget budget(100);
    budget.spend(60);
    CHECK_THROWS_AS(budget.spend(41), OverBudget);
    budget.spend(40);
    CHECK(budget.left() == 0);
}

TEST_CASE("shares of a budget multiply, and end with their scope", "[text]") {
    Budget budget(1000);
    {
        const Budget::Share half(budget, 2);
        const Budget::Share fifth(budget, 5);
        CHECK_THROWS_AS(budget.spend(101), OverBudget);
        budget.spend(100);
    }
    CHECK(budget.left() == 900);
}

TEST_CASE("memory that is held is not there for a step", "[text]") {
    constexpr Bytes half_a_gibibyte = 1 << 29;
    Budget budget;
    {
        const Budget::Hold hold(budget, half_a_gibibyte);
        CHECK_THROWS_AS(budget.make_room(half_a_gibibyte), OverBudget);
    }
    CHECK_NOTHROW(budget.make_room(half_a_gibibyte));
}

TEST_CASE("output cannot replace an input, whichever was opened first", "[text]") {
    Memory memory;
    memory.put("tables/a.md", "- a");
    memory.put("b.md", "- b");
    Files files(memory);
    files.read_text("tables/a.md");
    CHECK(mentions(error_of([&] { files.open_output("./tables/../tables/a.md"); }), "would replace"));
    const auto draft = files.open_output("b.md");
    CHECK(mentions(error_of([&] { files.read_text("/b.md"); }), "would replace"));
}

TEST_CASE("a file is updated only from the text that was last seen", "[text]") {
    Memory memory;
    memory.put("a", "one\r\n");
    Files files(memory);
    CHECK(files.update("a", "one\n", "two\n"));
    CHECK_FALSE(files.update("a", "one\n", "three\n"));
    CHECK(files.read_text("a") == "two\n");
}

TEST_CASE("only a file that had to be read as Windows-1252 is warned of", "[text]") {
    Memory memory;
    memory.put("utf8.txt", "Łódź");
    memory.put("utf16.txt", std::string_view("\xFF\xFE\x41\x01", 4));
    memory.put("polish.txt", "\xA3\xF3\x64\x9F");
    std::vector<std::string> warnings;
    Files files(memory, [&](const Message& warning) { warnings.push_back(warning(Language::english)); });
    CHECK(files.read_text("utf8.txt") == "Łódź");
    CHECK(files.read_text("utf16.txt") == "Ł");
    CHECK(warnings.empty());
    files.read_text("polish.txt");
    REQUIRE(warnings.size() == 1);
    CHECK(mentions(warnings[0], "polish.txt is not UTF-8, so it was read as Windows-1252"));
}

TEST_CASE("a name is found without its accents only if no other is like it", "[text]") {
    NameIndex<int> index;
    index.add("Físico", 1);
    index.add("avó", 2);
    index.add("avô", 3);
    index.add("First names", 4);
    CHECK(index.find("FISICO") == 1);
    CHECK(index.find("avô") == 3);
    CHECK(index.find("avo") == std::nullopt);
    CHECK(index.find("First\u00A0names") == 4);
}

TEST_CASE("a phrase comes from its language's file, by context and by number", "[text]") {
    const Language portuguese = Language::portuguese;
    CHECK(say("Level {}", 2)(portuguese) == "Nível 2");
    CHECK(phrase_in("decimal mark", ".")(portuguese) == ",");
    CHECK(phrase(".")(portuguese) == ".");
    CHECK(plural("{} success", "{} successes", 1)(portuguese) == "{} sucesso");
    CHECK(plural("{} success", "{} successes", 0)(portuguese) == "{} sucessos");
    CHECK(plural("{} eel", "{} eels", 3)(portuguese) == "{} eels");
}

}  // namespace

}  // namespace rpgtool
