#include "in_memory.hpp"
#include "testing.hpp"

// Numbers that must not be wrong in silence, and secrets that must not be seen.

namespace rpgtool {
namespace {

struct Party : Desk {
    Party() {
        files.put("rpgtool.toml",
                  "format = 1\npeople = ['party.csv', 'guards.csv']\n[rolls]\n'half(n)' = 'n - dex_save'\n");
        files.put("party.csv",
                  "name,hp,dex save,Fome,Secret\nPip,7,5,2,owes the guild\nCaptain of the Guards,9,1,,\n");
        files.put("guards.csv", "name,hp,dex save\nBoss,4321,2\nTam,3,0\n");
    }
};

TEST_CASE("a word that is both a group and part of a name is asked about", "[commands]") {
    Party desk;
    CHECK_THAT(desk.error("set guards.hp-=2"),
               containing("all_guards") && containing("Captain of the Guards"));
    CHECK(desk.run("set all_guards.hp-=2 -q") == "4319\n1\n");
    CHECK(desk.run("set captain.hp-=2 -q") == "7\n");
}

TEST_CASE("with dice, a wound never heals and a cure never wounds", "[commands]") {
    Party desk;
    CHECK(desk.run("set pip.hp-=1d4-3 --dice 1 -q") == "7\n");
    CHECK(desk.run("set pip.hp+=1d4-3 --dice 1 -q") == "7\n");
    CHECK_THAT(desk.run("set pip.hp-=1d4-3 --odds --exact"),
               containing("3/4") && containing("1/4") && !containing("1/2"));
    CHECK(desk.run("set pip.hp-=-2 -q") == "9\n");
}

TEST_CASE("a value that both the roller and the wounded have is asked about", "[commands]") {
    Party desk;
    CHECK(desk.run("play",
                   "as pip\nset boss.hp -= half(9) -q\nset boss.hp -= half(9) --as boss -q\nset boss.hp -= "
                   "fome -q") == "Rolling for Pip.\n4314\n4312\n");
    CHECK_THAT(desk.console.reports, containing("whose dex_save: Pip's or Boss's?"));
}

TEST_CASE("a column called Fome gives hunger dice", "[commands]") {
    CHECK_THAT(Party().run("roll hp --as pip --rules v5"), containing("hunger 2"));
}

TEST_CASE("a prompt sees the files as they stand", "[commands]") {
    Party desk;
    desk.console.before_line = [&](const std::string& line) {
        if (line == "again") desk.files.put("guards.csv", "name,hp\nBoss,20\n");
        if (line == "new -q") desk.files.put("rpgtool.toml", "format = 1\n[rolls]\nnew = 'd1+4'\n");
    };
    CHECK(desk.run("play", "set boss.hp-=1 -q\nagain\nnew -q") == "4320\n18\n5\n");
}

TEST_CASE("one bad note does not stop a folder, and braces spoil only their own value", "[commands]") {
    Desk desk;
    desk.files.put("vault/Bad.md", "---\nlook: tall: very\n---\n");
    desk.files.put("vault/Bo.md", "---\ncreated: {{date}}\nhp: 4\n---\n");
    CHECK(desk.run("roll d1+hp --as all --people vault -q") == "5\n");
    CHECK_THAT(desk.console.warnings, containing("vault/Bad.md:2"));
}

TEST_CASE("players learn no secret and no foe's numbers, whatever they type", "[commands]") {
    Party desk;
    desk.run("npc --keep --set name=Piers --set secret=SECRET --set want=WANT --set look=LOOK");
    desk.run("dungeon --adventure --theme crypt --seed HIDDEN --save g.json");
    desk.console.interactive = GENERATE(true, false);
    const std::string opening = GENERATE("dungeon --load g.json --walk --view player", "play");
    const std::string lines =
        "who\nwho piers\nwho piers --json\nwho pip\nwho boss\nd1+boss.hp\nd1+piers.secret\nd1+hp --as all "
        "--odds\n"
        "set boss.hp=1\nnpc --load party.csv\ntable party.csv\ndungeon --load g.json\nroll d6 --people "
        "party.csv\n"
        "roll d6 --json\nkey\nplot\nmap\nundo";
    desk.run(opening == "play" ? "play --seed HIDDEN" : opening,
             (opening == "play" ? "dungeon --walk --view player\n" : "") + lines);
    const std::string seen = desk.console.output + desk.console.reports + desk.console.warnings;
    for (const char* const secret :
         {"SECRET", "WANT", "owes the guild", "4321", "4322", "HIDDEN", "Vitality"})
        CHECK_THAT(seen, !containing(secret));
    CHECK_THAT(seen, containing("LOOK") && containing("Hp 7"));
    CHECK(desk.run("who -q") == "Pip\nCaptain of the Guards\nBoss\nTam\nPiers\n");
}

TEST_CASE("where the party cannot be told from the foes, players see nobody's numbers", "[commands]") {
    Desk desk;
    desk.files.put("coterie.csv", "name,hp\nLuz,7\n");
    desk.files.put("fight1.csv", "name,hp\nOgre,4321\n");
    const std::string walk = "dungeon --walk --view player --people coterie.csv";
    CHECK_THAT(desk.run(walk, "who"), containing("Hp 7"));
    CHECK_THAT(desk.run(walk + " --people fight1.csv", "who\nwho ogre"), !containing("4321"));
}

TEST_CASE("a bot sees the numbers of the party alone, and no secret of someone who is kept", "[commands]") {
    CHECK_THAT(Party().run("play --json", "who pip\nwho boss"),
               containing("Hp 7") && !containing("4321") && !containing("owes"));
    CHECK_THAT(Party().run("roll", "who pip"), containing("Hp 7") && !containing("owes"));
}

TEST_CASE("players can undo only their own moves", "[commands]") {
    Party desk;
    desk.run("dungeon --walk --save g.json", "note mine");
    desk.run("play", "dungeon --load g.json --walk --view player\nnote theirs\nquit\nset pip.hp-=1");
    CHECK(count_of(desk.run("dungeon --load g.json --walk --view player", "undo\nundo"), "Undone: note") ==
          1);
    CHECK_THAT(desk.console.reports, containing("only their own"));
    CHECK_THAT(desk.read("g.json"), containing("mine") && !containing("theirs"));
    CHECK_THAT(desk.run("who pip"), containing("6 of 7"));
}

TEST_CASE("the players' screen is not written over with the key", "[commands]") {
    Desk desk;
    CHECK_THAT(desk.error("dungeon --walk --show a.svg -o a.svg"), containing("players' screen"));
    desk.run("dungeon --walk --show table.html");
    CHECK_THAT(desk.error("dungeon -o table.html"), containing("players' screen"));
}

TEST_CASE("the players' JSON has no seed and no dice", "[commands]") {
    Desk desk;
    CHECK_THAT(desk.run("dungeon --adventure --view player --json --explain"),
               containing(R"("seed":null)") && !containing(R"("rolls")"));
    CHECK_THAT(desk.console.reports, containing("seed "));
}

}  // namespace
}  // namespace rpgtool
