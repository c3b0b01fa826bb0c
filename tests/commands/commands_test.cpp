#include "in_memory.hpp"
#include "testing.hpp"

namespace rpgtool {
namespace {

TEST_CASE("one command can run inside another, each with its own output", "[commands]") {
    Desk outer;
    Desk inner;
    outer.console.before_line = [&](const std::string&) { inner.run("attrs --dice 1,7,3,8 -q"); };
    CHECK(outer.run("roll -q --dice 2,5", "1d6\n1d6") == "2\n5\n");
    CHECK(inner.console.output == "3 2 2\n");
}

TEST_CASE("a question is held to its context's budget", "[commands]") {
    Desk desk;
    desk.files.put("t.csv", "50d20,x\n50-500,a\n501-1000,b");
    for (const char* command :
         {"roll 50d20", "roll 50 -x", "roll 50 --rules v5", "attrs --max 30 --total 40", "table t.csv"}) {
        INFO(command);
        const std::string question = std::string(command) + " --odds --exact";
        CHECK(desk.error(question) == "no error");
        commands::Console console(&desk.console);
        commands::Context context(console, desk.files);
        context.budget = Budget(20'000);
        CHECK(
            mentions(error_of([&] { commands::run_command_line(words_of(question), context, desk.console); }),
                     "too large"));
    }
}

TEST_CASE("nothing that a run reads may be its output", "[commands]") {
    Desk desk;
    desk.files.put("a.md", "- {b.csv#b}");
    desk.files.put("b.csv", "physical,mind,spirit\n1,2,4");
    desk.files.put("s.toml",
                   "format = 1\n[attributes]\nnames = ['physical', 'mind', 'spirit']\ntemplate = 'b.csv'");
    desk.files.put("mine.md", "# Creatures\n- a goose");
    for (const char* command :
         {"table a.md -o b.csv", "npc --sheet s.toml -o ./b.csv", "attrs --template b.csv -o b.csv",
          "dungeon --tables mine.md -o mine.md", "dungeon --save ./s.json -o /s.json"}) {
        INFO(command);
        CHECK(mentions(desk.error(command), "would replace"));
    }
    CHECK(desk.read("b.csv") == "physical,mind,spirit\n1,2,4");
}

TEST_CASE("a save is not replaced, however long it is and however it is encoded", "[commands]") {
    Desk desk;
    desk.run("dungeon --seed a --levels 25 --stock --save big.json -q");
    std::string utf16 = "\xFF\xFE";
    for (const char c : desk.read("big.json")) utf16.append({c, '\0'});
    desk.files.put("wide.json", utf16);
    CHECK(mentions(desk.error("roll 1d6 -o big.json"), "saved dungeon"));
    CHECK(mentions(desk.error("roll 1d6 -o wide.json"), "saved dungeon"));

    desk.run("dungeon --seed a --stock -o record.json");
    CHECK(desk.error("roll 1d6 -o record.json") == "no error");
}

TEST_CASE("namesakes get a note each, and a second run skips them all", "[commands]") {
    Desk desk;
    const std::string guards = "npc --set name=Guard --out-dir vault --seed ";
    CHECK(desk.run(guards + "a -n 3") == "seed a\nvault/Guard.md\nvault/Guard (2).md\nvault/Guard (3).md\n");
    // As an editor writes it back.
    desk.files.put("vault/Guard (3).md",
                   replaced(desk.read("vault/Guard (3).md"), "seed: \"a\"", "seed: a") + "Owes us money.\n");
    desk.files.remove("vault/Guard (2).md");

    CHECK(desk.run(guards + "a --skip 2") == "seed a --skip 2\n");
    desk.run(guards + "a -n 3");
    CHECK(count_of(desk.console.warnings, "skipped") == 2);
    desk.run(guards + "b -n 2");
    CHECK(desk.files.list("vault").size() == 5);
}

TEST_CASE("notes rolled with real dice are told apart by all that they hold", "[commands]") {
    Desk desk;
    desk.files.put("s.toml", "format = 1\n[attributes]\ngrit = '1d6'");
    for (const char* face : {"1", "2", "1"})
        desk.run(std::string("npc --sheet s.toml --out-dir vault --dice ") + face);
    CHECK(desk.files.list("vault").size() == 2);
}

TEST_CASE("a sheet's keys never collide with ours", "[commands]") {
    Desk desk;
    desk.files.put(
        "s.toml",
        "format = 1\n[attributes]\nname = 1\n[fields]\nseed = 'oak'\nseed_ = 'elm'\nindex = 'left'");
    CHECK(desk.run("npc --sheet s.toml --seed a --format csv")
              .starts_with("name,method,name_,seed__,seed_,index_,seed,index\n"));
    desk.run("npc --sheet s.toml --seed a --out-dir vault");
    CHECK(mentions(desk.read("vault/NPC 1.md"),
                   "\nname_: 1\nseed__: \"oak\"\nseed_: \"elm\"\nindex_: \"left\"\nseed: \"a\"\nindex: 0\n"));
}

TEST_CASE("every track gets boxes, and a long one a box for several points", "[commands]") {
    Desk desk;
    desk.files.put("s.toml",
                   "format = 1\ntracks = ['grit', 'health']\n[attributes]\ngrit = 3\n[derived]\nhealth = 45");
    CHECK(count_of(desk.run("npc --sheet s.toml --format html"), "<i></i>") == 3 + 45);
    const std::string giant = desk.run("npc --sheet s.toml --format html --set health=451");
    CHECK(count_of(giant, "<i></i>") == 3 + 91);
    CHECK(mentions(giant, "×5"));
}

TEST_CASE("a seed is taken as typed, and shown as it can be typed", "[commands]") {
    Desk desk;
    CHECK(mentions(desk.run("attrs --seed [[aa]] --json"), R"("seed":"[[aa]]")"));
    CHECK(mentions(desk.run("npc --set look=[a,b] --json"), R"("look":"[a,b]")"));
    CHECK(desk.run("roll 5 --seed=-x").ends_with("\n--seed=-x\n"));
    CHECK(desk.run("roll 5 --seed -5").ends_with("\nseed -5\n"));
    CHECK(desk.run("roll 5 --seed a\x01").ends_with("\nseed $'a\\x01'\n"));
}

TEST_CASE("a pool may be quoted with its options, and -d8 still takes a die away", "[commands]") {
    Desk desk;
    CHECK(desk.run("roll 5~-d~8 --seed a") == desk.run("roll 5 -d 8 --seed a"));
    CHECK(desk.run("roll 5~-d8 --dice 7 -q") == "-2\n");
    CHECK(mentions(desk.error("roll 5~-d8+"), "ends too soon"));
}

TEST_CASE("a line that is not UTF-8 is warned of", "[commands]") {
    Desk desk;
    desk.run("dungeon --explore", "note poço\nnote po\xE7o");
    CHECK(count_of(desk.console.warnings, "not UTF-8") == 1);
}

TEST_CASE("a format goes by its extension too", "[commands]") {
    Desk desk;
    CHECK(desk.run("npc --seed a --format md") == desk.run("npc --seed a --format markdown"));
    CHECK(desk.run("npc --seed a --excel") == "\uFEFF" + desk.run("npc --seed a --format csv"));
    CHECK(mentions(desk.error("npc --excel --json"), "contradict"));
}

TEST_CASE("ranges below zero are written in words", "[commands]") {
    Desk desk;
    desk.files.put("t.csv", "4dF,x\n-4 to -1,bad\n0-4,good");
    CHECK(mentions(desk.run("table t.csv --odds"), "-4 to -1  bad"));
    CHECK(mentions(desk.run("table t.csv --odds --format csv"), "\n'-4 to -1,bad,"));
}

TEST_CASE("a method that is recommended for huge attributes works", "[commands]") {
    Desk desk;
    CHECK(mentions(desk.error("attrs --names a,b --max 2000000 --total 2000000"), "use the method 'adjust'"));
    for (const char* method : {"adjust", "remaining"}) {
        const std::string advice = desk.error(
            std::string("attrs --names a,b --min -1000000000 --max 1000000000 --total 0 --method ") + method);
        CHECK(mentions(advice, "limit"));
        CHECK_FALSE(mentions(advice, "method"));
    }
}

}  // namespace

}  // namespace rpgtool
