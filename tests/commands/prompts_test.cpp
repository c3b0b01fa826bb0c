#include "in_memory.hpp"
#include "testing.hpp"

namespace rpgtool {
namespace {

struct DeskWithAna : Desk {
    DeskWithAna() { files.put("rpgtool.toml", "format = 1\n[characters.ana]\nwits = 3\nwillpower = 4\n"); }
};

TEST_CASE("a mistake costs only its line", "[commands]") {
    DeskWithAna desk;
    CHECK(desk.run("play --dice 4,5", "d6 -q\nd6 +\nnps\nplay\nas bia\nd6 -q\nquit\nd6") == "4\n5\n");
    CHECK_THAT(desk.console.reports, containing("did you mean 'npc'?") && containing("a prompt already"));
}

TEST_CASE("a likely slip is told what to type", "[commands]") {
    const auto [line, advice] = GENERATE(table<std::string, std::string>({
        {"pbta+1", "as in: pbta +1"},
        {"set --new Old Tom mind=2", R"(--new "Old Tom")"},
        {"reset", "set --reset"},
        {"dungeon --explore\nd20", "'roll' before a roll"},
    }));
    Desk desk;
    desk.console.interactive = true;
    desk.run("play", line);
    CHECK_THAT(desk.console.reports, containing(advice));
}

TEST_CASE("as, let and again last from line to line", "[commands]") {
    DeskWithAna desk;
    const std::string lines = "as ana\nlet gift(n=1) = d4 + n*wits\ngift 2 -q\nagain\nas\ngift -q";
    CHECK_THAT(desk.run("play --dice 1,2", lines), containing("\n7\n8\nRolling for nobody."));
    CHECK_THAT(desk.console.reports, containing("unknown name 'wits'"));
}

TEST_CASE("a command wins over a value, unless the line goes on like a roll", "[commands]") {
    DeskWithAna desk;
    const std::string text =
        desk.run("play --as ana", "willpower\nroll willpower\nwillpower+1\nwillpower - 1");
    CHECK_THAT(desk.console.reports, containing("no V5 pool"));
    CHECK_THAT(text, containing("4d10") && containing("5d10") && containing("3d10"));
}

TEST_CASE("quotes work as in a shell, but a roll keeps its own", "[commands]") {
    Desk desk;
    CHECK(desk.run("play",
                   "npc --set name=\"Pat O'Brien\" -q\nroll '1 + d1' -q\nif d1 = 1 then 'a b' else 'c' -q") ==
          "Pat O'Brien\n2\na b\n");
    CHECK_THAT(desk.run("play", "d1 --json # it's -d 8"), containing(R"("label":"it's -d 8")"));
}

TEST_CASE("the options of play are used where they apply", "[commands]") {
    Desk desk;
    const std::string text =
        desk.run("play --rules v5 --hunger 2 --set n=4", "n\n3 --rules v20\n2d10\nattrs\nd6 --odds");
    CHECK_THAT(text, containing("4d10, difficulty 1, hunger 2") && containing("3d10, difficulty 6 (v20)") &&
                         containing("2d10 ["));
    CHECK(desk.console.reports.empty());
    CHECK(desk.console.warnings.empty());
}

TEST_CASE("an NPC that was just rolled can be rolled for, and is kept once it is changed", "[commands]") {
    Desk desk;
    const std::string npcs = "npc --set name=Bo --set physical=4 -q\nnpc --set name=Cy -q\n";
    CHECK(desk.run("play", npcs + "d1 + bo.physical -q\nset bo.vitality -= 5 -q") == "Bo\nCy\n5\n7\n");
    CHECK(desk.run("who -q") == "Bo\n");
    CHECK_THAT(desk.run("play", "set --undo\nd1 + bo.vitality -q"), containing("\n13\n"));
    CHECK(desk.run("who -q").empty());
}

TEST_CASE("Willpower after the roll", "[commands]") {
    Desk desk;
    const std::string pool = "5 --rules v5 --hunger 1 -d 4\n";
    SECTION("with no places gives what --willpower does") {
        const std::string verdict = R"("waves":[[10,2,7,3,10],[6,1]],)";
        CHECK_THAT(desk.run("play --dice 10,2,7,3,10,6,1", pool + "willpower --json"),
                   containing(verdict) && containing(R"("total":6)"));
        CHECK_THAT(desk.run("roll 5 --rules v5 --hunger 1 -w --dice 10,2,7,3,10,6,1 --json"),
                   containing(verdict) && containing(R"("total":6)"));
    }
    SECTION("can give up a 10, to break a messy critical") {
        CHECK_THAT(desk.run("play --dice 10,2,7,3,10,8,9", pool + "willpower 1 4 --json\nwillpower"),
                   containing(R"("total":4,"outcome":"success","detail":null)"));
        CHECK_THAT(desk.console.reports, containing("already"));
    }
    SECTION("has odds") {
        // Two successes stand, so both dice must succeed, or one show 10 and pair with the hunger die: 25
        // + 10.
        CHECK_THAT(desk.run("play --dice 10,2,7,3,10", pool + "willpower 1 4 --odds --exact --json"),
                   containing(R"("success":"7/20")"));
    }
    SECTION("leaves hunger dice alone") {
        desk.run("play", pool + "willpower 5\nwillpower 6\nwillpower 1 2 3 4");
        CHECK_THAT(desk.console.reports,
                   containing("hunger die") && containing("no die 6") && containing("up to 3"));
    }
}

TEST_CASE("after several pools, Willpower says whose it takes", "[commands]") {
    DeskWithAna desk;
    desk.run("set --new Bo wits=2");
    const std::string play = "play --rules v5 --dice 1,1,1,1,1,9,9,9";
    CHECK_THAT(desk.run(play, "wits --as all\nwillpower --as ana --json"), containing("[[1,1,1],[9,9,9]]"));
    CHECK_THAT(desk.run(play, "wits --as all\nwillpower --json"), containing("[[1,1],[9,9]]"));
    CHECK_THAT(desk.console.warnings, containing("had 2 pools"));
}

TEST_CASE("a prompt says when a name is not what it seems", "[commands]") {
    DeskWithAna desk;
    CHECK_THAT(desk.run("play", "set --new Bo wits=9\nas ana\nset bo.wits -= wits --as ana\nlet wits = d4"),
               containing("ana: wits = 3\nBo: Wits 9 → 6"));
    CHECK_THAT(desk.console.warnings, containing("ana's own wits comes before this roll"));
}

TEST_CASE("the log has the lines of a dungeon's prompt too", "[commands]") {
    Desk desk;
    desk.console.before_line = [&](const std::string& line) {
        if (line == "quit") CHECK_THAT(desk.read("night.md"), containing("**note wet**\n\n    Noted.\n"));
    };
    desk.run("play --log night.md", "dungeon --explore\nnote wet\nquit");
    CHECK_THAT(desk.read("night.md"), containing("**quit**"));
}

TEST_CASE("the log has each line at once, and its text stays text", "[commands]") {
    Desk desk;
    desk.files.put("night.md", "# Friday\n");
    desk.console.before_line = [&](const std::string& line) {
        if (line == "d")
            CHECK(desk.read("night.md") ==
                  "# Friday\n\n**2\\*d1 \\# &lt;b&gt;**\n\n    2*d1 [1] = 2  # <b>\n    (seed a)\n");
    };
    desk.run("play --seed a --log night.md", "2*d1 # <b>\nd\nd6 -o night.md");
    CHECK_THAT(desk.read("night.md"), containing("    the output would replace night.md"));
}

TEST_CASE("the other prompts take commands, but through a pipe none that touches a file", "[commands]") {
    DeskWithAna desk;
    CHECK_THAT(desk.error("roll", "attrs\nset ana.wits=1"), containing("line 2: this prompt may not"));
    CHECK_THAT(desk.error("roll", "roll d6 --dice 6"), containing("cannot choose its dice"));
    CHECK_THAT(desk.run("dungeon --explore", "roll 1000+d1\nset ana.wits=1\nnpc -o a.txt"),
               containing("= 1001"));
    CHECK(count_of(desk.console.reports, "this prompt may not") == 2);

    desk.console.interactive = true;
    CHECK_THAT(desk.run("roll", "set ana.wits+=1\nd2 --odds"), containing("3 → 4") && containing("50.00%"));
    CHECK_THAT(desk.run("dungeon --explore --save a.json", "set ana.wits+=1\nnpc -o a.json"),
               containing("4 → 5"));
    CHECK_THAT(desk.console.reports, containing("would replace a.json"));
}

TEST_CASE("rolls at a dungeon's prompt change neither the dungeon nor the next evening", "[commands]") {
    Desk desk;
    const std::string dungeon = "dungeon --explore --seed a";
    CHECK(desk.run(dungeon + " --json", "roll 9d6\n1") == desk.run(dungeon + " --json", "1"));
    const std::string first_evening = desk.run(dungeon, "roll 40d6");
    CHECK(first_evening != desk.run(dungeon, "roll 40d6"));
}

TEST_CASE("play --init writes a campaign that works, and replaces none", "[commands]") {
    for (const std::string language : {"en", "pt"}) {
        Desk desk;
        desk.run("play --init --lang " + language);
        CHECK(desk.run("roll d1+vitality --as all -q") == "10\n");
        CHECK_THAT(desk.error("play --init --lang en"), containing("exists"));
    }
}

}  // namespace
}  // namespace rpgtool
