#include "in_memory.hpp"
#include "npc/npc.hpp"
#include "testing.hpp"

namespace rpgtool {
namespace {

Sheet sheet_of(const std::string& toml) {
    Memory memory;
    memory.put("game/sheet.toml", "format = 1\n" + toml);
    memory.put("game/names.md", "# First names\n| she | he |\n|-|-|\n| Ann | Bo |\n| Cy | Di |\n");
    memory.put("game/kinds.csv", "grit,wit\n4,3\n2,5\n");
    Files files(memory);
    return load_sheet(files, "game/sheet.toml");
}

Npc roll(const Sheet& sheet, std::string_view faces, const NpcChoices& choices = {}) {
    TypedRng dice(faces);
    return NpcRoller(sheet, choices).roll(dice, 0);
}

TEST_CASE("a sheet's items are rolled in order, and each may use those before it", "[npc]") {
    const Sheet sheet = sheet_of(R"(tables = ["names.md"]
[attributes]
grit = "2d6"
[derived]
health = "grit * 2 + 1d4"
[fields]
who = "he"
name = "{First names.$who} of {$health}")");
    const Npc npc = roll(sheet, "3 4 1 2");
    CHECK(npc.numbers == Scores{7, 15});
    CHECK(npc.name == "Di of 15");
}

TEST_CASE("a sheet's template is found beside it", "[npc]") {
    const Sheet sheet = sheet_of("[attributes]\nnames = ['grit', 'wit']\ntemplate = 'kinds.csv'");
    CHECK(roll(sheet, "2").numbers == Scores{2, 5});
}

TEST_CASE("a reference may have a no-break space in it", "[npc]") {
    CHECK(roll(sheet_of("tables = ['names.md']\n[fields]\nname = '{First\u00A0names.she}'"), "1").name ==
          "Ann");
}

TEST_CASE("an item is set by its key or its label, with or without accents", "[npc]") {
    const Sheet sheet = shipped_sheet({Language::portuguese});
    for (const char* typed : {"physical", "Físico", "fisico"}) {
        INFO(typed);
        SeededRng rng("set");
        CHECK(NpcRoller(sheet, {.fixed = {{typed, "5"}}}).roll(rng, 0).numbers.at(0) == 5);
    }
}

TEST_CASE("a fault in a sheet names its file and line", "[npc]") {
    CHECK(mentions(error_of([] { sheet_of("[fields]\na = '{Names}'"); }),
                   "game/sheet.toml:3: there is no table"));
    CHECK(mentions(error_of([] { sheet_of("tables = ['lost.md']"); }),
                   "game/sheet.toml:2: cannot read game/lost.md"));
}

}  // namespace

}  // namespace rpgtool
