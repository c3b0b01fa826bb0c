"""People and creatures as others write them: cells, attacks, spreadsheets, notes and other tools' JSON."""

import json
from pathlib import Path

import pytest
from conftest import CASES, error, out, record, records, run


def people_in(name, text):
    Path(name).write_text(text if isinstance(text, str) else json.dumps(text), "utf-8")
    result = run(f"who --people {name} --json")
    assert result.stderr == ""
    return [json.loads(line) for line in result.stdout.splitlines()]


def person_in(name, text):
    (only,) = people_in(name, text)
    return only


def with_cells(**cells):
    return person_in("a.json", {"name": "Ana", **cells})


def attacks_of(person):
    """Each as its name, bonus, damage and type."""
    return [" ".join(filter(None, [each["name"], f"{each['bonus']:+}", each["damage"], each["type"]])) for each in person["attacks"]]


def has(person, **values):
    return {key: person["values"].get(key) for key in values} == values


@pytest.mark.parametrize("key, cell, values, rolls", [
    ("ac", "14 (hide)", {"ac": 14}, {}), ("hp", "33 (6d8 + 6)", {"hp": 33}, {"hp_dice": "6d8+6"}), ("hp", "7 HP", {"hp": 7}, {}),
    ("wits", "●●●○○", {"wits": 3}, {}), ("wits", "○○○", {"wits": 0}, {}), ("wits", "••", {"wits": 2}, {}),
    ("ac", "−2 [21]", {"ac": -2, "ac_bracket": 21}, {}), ("hd", "3+1** (14hp)", {"hd": 3, "hd_bonus": 1, "hp": 14}, {}),
    ("bite", "1d8 − 1", {}, {"bite": "1d8 - 1"}), ("bite", "2d6 fire", {}, {"bite": "2d6"}),
    ("saves", "Dex +6, Wisdom +2", {"dex_save": 6, "wis_save": 2}, {}),
    ("cr", "1/4", {}, {}), ("speed", "30 ft.", {}, {}), ("born", "12 March", {}, {}), ("look", "dour", {}, {}), ("gold", "1,000", {}, {}),
])
def test_a_cell(key, cell, values, rolls):
    ana = with_cells(level=1, **{key: cell})
    assert (ana["values"], ana["named_rolls"], ana["words"]) == ({"level": 1, **values}, rolls, {key: cell})


def test_a_roll_in_a_cell_is_made_afresh_at_each_mention():
    with_cells(bite="1d8+3")
    assert record("roll bite+bite --as ana --people a.json --dice 1,8")["total"] == 15


@pytest.mark.parametrize("cell, attacks, routine", [
    ("sword +5 (1d8+3 slashing); bow +4 (1d6+2)", ["sword +5 1d8+3 slashing", "bow +4 1d6+2"], ["sword"]),
    ("2 claws +3 (1d4) and bite +3 (1d8)", ["claws +3 1d4", "bite +3 1d8"], ["claws", "claws", "bite"]),
    ("club (d8) or sling (d4)", ["club +0 d8", "sling +0 d4"], ["club"]),
    ("bite (d12), claws (d10+d10), _detachment_", ["bite +0 d12", "claws +0 d10+d10"], ["bite"]),
    ("bite or kick (d6)", ["bite +0 d6", "kick +0 d6"], ["bite"]),
    ("[2 × claw (1d4), 1 × bite (2d10)] or breath", ["claw +0 1d4", "bite +0 2d10"], ["claw", "claw", "bite"]),
    ("1 × weapon (1d6 or by weapon)", ["weapon +0 1d6"], ["weapon"]),
    ("2 tentacle (near) +5 (1d8 + curse) or 1 tail −1 (3d6)", ["tentacle +5 1d8", "tail -1 3d6"], ["tentacle", "tentacle"]),
    ("Bite: +4, 1d6+2 piercing", ["Bite +4 1d6+2 piercing"], ["Bite"]),
    ("Longsword +5 to hit 1d8 + 3 slashing damage", ["Longsword +5 1d8+3 slashing"], ["Longsword"]),
    ("two-handed axe x2 (d10)", ["two-handed axe +0 d10"], ["two-handed axe"] * 2),
    ("knife (Strength+1 lethal); pistol (4 lethal)", ["knife +0 Strength+1 lethal", "pistol +0 4 lethal"], ["knife"]),
    ("2 garras +3 (1d4) e mordida +3 (1d8) ou pedra (1)", ["garras +3 1d4", "mordida +3 1d8", "pedra +0 1"], ["garras", "garras", "mordida"]),
    ("Multiattack. It makes three hook attacks. Hook. Melee Weapon Attack: +4 to hit, one target. Hit: 1 piercing damage.",
     ["Hook +4 1 piercing"], ["Hook"] * 3),
    ("Club 1d6 +4 to hit", ["Club +4 1d6"], ["Club"]), ("Bite: 1d6+2, +4", ["Bite +4 1d6+2"], ["Bite"]),
    ("+1 Longsword +6 (1d8+4)", ["+1 Longsword +6 1d8+4"], ["+1 Longsword"]),
    ("Axe +1 (+6, 1d8+4 S), Bow +1 +5 (1d6 P)", ["Axe +1 +6 1d8+4 slashing", "Bow +1 +5 1d6 piercing"], ["Axe +1"]),
    ("Staff +5 (1d6+3/1d8+3 bludgeoning); Spear +5 (1d6 or 1d8 piercing)", ["Staff +5 1d6+3 bludgeoning", "Spear +5 1d6 piercing"], ["Staff"]),
    ("Slam +4 (7 (1d8+3) bludgeoning); Rapier +5 / 1d8+3 / Piercing", ["Slam +4 1d8+3 bludgeoning", "Rapier +5 1d8+3 Piercing"], ["Slam"]),
    ("Two claws +4 (1d4 each); kick (1d4+str_mod)", ["claws +4 1d4", "kick +0 1d4+str_mod"], ["claws", "claws"]),
    ("shouts a lot", [], []),
])
def test_attacks_in_a_cell(cell, attacks, routine):
    ana = with_cells(hp=1, attacks=cell)
    assert (attacks_of(ana), ana["routine"]) == (attacks, routine)


@pytest.mark.parametrize("cell", ["cone (2d6 cold, dc 13, save=Constitution)", "cone (2d6 cold, DC 13 con save)",
                                  "cone (2d6 cold, dc 13, save=Constituição)"])
def test_a_dc_with_no_bonus_is_a_blast(cell):
    (attack,) = with_cells(attacks=cell)["attacks"]
    assert (attack["action"], attack["dc"], attack["save"]) == ("blast", 13, "con")


@pytest.mark.parametrize("hit, attacks", [
    ("5 (`dice: 1d6 + 2`) slashing damage.", ["Claw +4 1d6+2 slashing"]),
    ("`dice:1d6+2|noform|text(5)` (`1d6 + 2`) slashing damage.", ["Claw +4 1d6+2 slashing"]),
    ("The target is held fast.", ["Claw +4 0"]), ("some 1d6ish harm.", []),
])
def test_damage_is_0_only_where_a_hit_deals_none(hit, attacks):
    assert attacks_of(with_cells(hp=1, actions=[{"name": "Claw", "desc": f"*Melee Weapon Attack:* +4 to hit. *Hit:* {hit}"}])) == attacks


@pytest.mark.parametrize("cell, types", [
    ("Fire and cold", "fire, cold"), ("Fire/Cold", "fire, cold"), ("Fire damage", "fire"),
    ("piercing, and slashing from nonmagical weapons, poison", "nonmagical piercing, nonmagical slashing, poison"),
    ("fire, piercing, slashing (nonmagical)", "fire, nonmagical piercing, nonmagical slashing"),
    (["cold", "piercing", "and slashing from nonmagical attacks"], "cold, nonmagical piercing, nonmagical slashing"),
    (["piercing", "slashing from nonmagical attacks that aren't silvered"], "piercing, nonmagical slashing"),
])
def test_resistances_have_an_entry_for_each_type(cell, types):
    with_cells(hp=1, resists=cell)
    assert record(["roll", "if d1 then resists else ''", "--as", "ana", "--people", "a.json"])["outcome"].lower() == types


def test_an_attack_follows_its_columns():
    person_in("a.csv", "name,Weapon,To Hit,Damage\nAna,Axe,+2,1d8\n")
    run("set ana.to_hit+=3 --people a.csv")
    assert attacks_of(record("who ana --people a.csv")) == ["Axe +5 1d8"]
    run("set --reset ana --people a.csv")
    assert attacks_of(record("who ana --people a.csv")) == ["Axe +2 1d8"]


@pytest.mark.parametrize("header, row", [("HP,Max HP", "9,24"), ("Current HP,Max HP", "9,24"), ("Hit Points,Current HP", "24,9"), ("HP", "9/24")])
def test_a_wound_that_a_sheet_has_already(header, row):
    Path("a.csv").write_text(f"name,{header},Conditions\nAna,{row},\"prone, wet\"\n")
    ana = record("who ana --people a.csv --game 5e")
    assert (ana["values"]["hp"], ana["start"]["hp"], ana["conditions"]) == (9, 24, [{"name": "prone", "value": 1}])


def test_an_attack_has_its_other_values():
    (attack,) = with_cells(attacks="flame +1 (2d6 fire plus 1d4 smoke, action=blast, DC 13, uses 2, ignores armor)")["attacks"]
    assert attack == {"name": "flame", "bonus": 1, "damage": "2d6", "type": "fire", "extra": "1d4", "extra_type": "smoke",
                      "action": "blast", "dc": 13, "uses": 2, "ignores_armor": 1, "uses_left": 2}


@pytest.mark.parametrize("header, row, attacks", [
    ("Attack Bonus,Damage", "+4,1d6+2", ["attack +4 1d6+2"]), ("Weapon,To Hit,Damage,Damage Type", "axe,3,1d8,slashing", ["axe +3 1d8 slashing"]),
    ("Attack 1 name,Attack 1 damage,Attack 2 name,Attack 2 bonus,Attack 2 damage", "axe,1d8,bow,2,1d6", ["axe +0 1d8", "bow +2 1d6"]),
    ("Attacks,Damage", "2 claws/1 bite,1d4/1d4/1d8", ["claws +0 1d4", "bite +0 1d8"]), ("HP,Damage", "9,3", []),
])
def test_attacks_in_columns(header, row, attacks):
    assert attacks_of(person_in("a.csv", f"name,{header}\nAna,{row}\n")) == attacks


@pytest.mark.parametrize("text, routine", [
    ("It makes three attacks: one with its bite and two with its claws.", "Bite Claw Claw"),
    ("It can use its Roar. It then makes two claw attacks and one bite attack.", "Claw Claw Bite"),
    ("It makes two melee attacks.", "Bite Bite"), ("It makes two attacks, only one of which can be a bite.", "Bite Claw"),
    ("It makes two attacks: two with its spear or one with its bite and one with its claws.", "Bite Claw"),
    ("It makes two attacks, using Claw or Bite in any combination.", "Claw Claw"), ("It makes as many attacks as it has heads.", "Bite"),
])
def test_multiattack(text, routine):
    hit = "Melee Weapon Attack: +2 to hit, reach 5 ft., one target. Hit: 3 (1d6) piercing damage."
    actions = [{"name": "Multiattack", "desc": text}, {"name": "Bite", "desc": hit}, {"name": "Claw", "desc": hit}]
    assert with_cells(actions=actions)["routine"] == routine.split()


@pytest.mark.parametrize("text", [
    "Player,Character,HP\nSam,Orla,3\n", "Our heroes\n\nMONSTER;hp\nOrla;3\n", "Side,Called,HP\nred,Orla,3\nred,Bo,4\n", "No,Called,HP\n1,Orla,3\n",
])
def test_the_column_of_names(text):
    assert (people_in("a.csv", text)[0]["name"], record("who orla --people a.csv")["values"]["hp"]) == ("Orla", 3)


def test_a_table_to_roll_on_is_no_list_of_people():
    Path("a.csv").write_text("d4,Weather\n1,Rain\n2,Fog\n")
    assert "no column is headed 'name'" in error("who --people a.csv")


def test_people_with_no_numbers_get_a_warning():
    Path("a.csv").write_text("name,hp\nAna,plenty\n")
    assert "no numbers that we can read" in run("who --people a.csv").stderr


PLAIN_BLOCK = """Peat Ogre
Large giant, hungry
Armor Class 12 (mud)
Hit Points 45 (6d10 + 12)
STR
18 (+4)
DEX
8 (−1)
Saving Throws Con +4
Damage Resistances cold; piercing and slashing from nonmagical attacks
Stench. It reeks, and
nobody stands near it.
Actions
Multiattack. The ogre makes two spade attacks.
Spade. Melee Weapon Attack: +6 to hit, reach 10 ft., one
target. Hit: 9 (1d10 + 4) slashing damage.
"""
BLOCK_OF_2024 = """> ### Peat Ogre
> **AC** 12 **Initiative** −1 (9) <br>
> **HP** 45 (6d10 + 12)
>
> | | | Mod | Save | | | Mod | Save | | | Mod | Save |
> |-|-|-|-|-|-|-|-|-|-|-|-|
> | Str | 18 | +4 | +4 | Dex | 8 | −1 | −1 | Con | 15 | +2 | +4 |
> #### Actions
> **_Multiattack._** The ogre makes two Spade attacks.
>
> **_Spade._** _Melee Attack Roll:_ +6, reach 10 ft. _Hit:_ 9 (1d10 + 4) Slashing damage.
"""
FENCE = """```statblock
name: Peat Ogre
ac: 12
hp: 45
hit_dice: 6d10 + 12
stats: [18, 8, 15, 6, 9, 7]
saves:
  - constitution: 4
actions:
  - name: Multiattack
    desc: The ogre makes two spade attacks.
  - name: Spade
    desc: "*Melee Weapon Attack:* +6 to hit. *Hit:* 9 (1d10 + 4) slashing damage."
```
"""
SPADE = "Melee Weapon Attack: +6 to hit, reach 10 ft., one target. Hit: 9 (1d10 + 4) slashing damage."
TWO_SPADES = "The ogre makes two spade attacks."
OPEN5E = {"name": "Peat Ogre", "armor_class": 12, "hit_points": 45, "hit_dice": "6d10+12", "strength": 18, "dexterity": 8, "constitution_save": 4,
          "challenge_rating": "2"}
ACTIONS = [{"name": "Multiattack", "desc": TWO_SPADES}, {"name": "Spade", "desc": SPADE}]
INITIATIVE = {"Name": "Peat Ogre", "HP": {"Value": 45, "Notes": "(6d10+12)"}, "AC": {"Value": 12}, "Abilities": {"Str": 18, "Dex": 8},
              "Saves": [{"Name": "Con", "Modifier": 4}], "Actions": [{"Name": each["name"], "Content": each["desc"]} for each in ACTIONS]}
FIVE_E_TOOLS = {"name": "Peat Ogre", "source": "X", "cr": "2", "ac": [{"ac": 12, "from": ["mud"]}], "hp": {"average": 45, "formula": "6d10+12"},
                "str": 18, "dex": 8, "save": {"con": "+4"},
                "action": [{"name": "Multiattack", "entries": [TWO_SPADES]},
                           {"name": "Spade", "entries": ["{@atk mw} {@hit 6} to hit, one target. {@h}9 ({@damage 1d10 + 4}) slashing damage."]}]}


@pytest.mark.parametrize("name, text", [
    ("a.txt", PLAIN_BLOCK), ("a.md", BLOCK_OF_2024), ("a.md", FENCE),
    ("a.json", {"count": 1, "results": [{**OPEN5E, "actions": ACTIONS}]}), ("a.json", [{"pk": "x", "fields": {**OPEN5E, "actions_json": json.dumps(ACTIONS)}}]),
    ("a.json", {"spell": [{"name": "Fog", "level": 1}], "monster": [FIVE_E_TOOLS]}),
    ("a.json", INITIATIVE), ("a.json", {"Characters.a": json.dumps({"Name": "Peat Ogre", "StatBlock": INITIATIVE})}),
], ids=["text", "2024", "fence", "open5e", "open5e's own", "5etools", "initiative", "initiative's export"])
def test_one_monster_in_each_form(name, text):
    ogre = person_in(name, text)
    assert ogre["name"] == "Peat Ogre" and has(ogre, hp=45, ac=12, str=18, dex=8, con_save=4) and ogre["named_rolls"]["hp_dice"] == "6d10+12"
    assert (attacks_of(ogre), ogre["routine"]) == (["Spade +6 1d10+4 slashing"], ["Spade", "Spade"])


def test_a_monster_of_the_srd():
    stalker = record(f"who stalker --bestiary {CASES}/people/srd.json")
    assert has(stalker, hp=52, ac=14, dex=13, con_save=4, stealth=5)
    assert stalker["attacks"][0] == {"name": "Beak", "bonus": 6, "damage": "1d8+4", "type": "piercing", "extra": "1d4", "extra_type": "poison"}
    assert stalker["attacks"][2] == {"name": "Mire Spray", "bonus": 0, "damage": "3d6", "type": "acid", "action": "blast", "dc": 12, "save": "dex",
                                     "half": 1, "uses": 1, "uses_left": 1}
    assert stalker["unread"] == ["Reed Cover", "Mire Spray"]
    line = 'd1 + hit_points + has(damage_resistances, "nonmagical piercing") + has(damage_resistances, "cold") + has(damage_resistances, "piercing")'
    assert record(["roll", line, "--as", "stalker", "--bestiary", f"{CASES}/people/srd.json"])["total"] == 55


@pytest.mark.parametrize("line, values, attacks", [
    ("4 HP, 1 Armor, 8 STR, 12 DEX, 9 WIL, hook (d6) or net (d4, _blast_)", {"hp": 4, "armor": 1, "str": 8, "wil": 9}, ["hook +0 d6", "net +0 d4"]),
    ("**AC** 6 [13], **HD** 1+1 (5hp), **Att** 1 × hook (1d8), **THAC0** 18 [+1], **SV** D12 W13 P14 B15 S16 (1), **ML** 8",
     {"ac": 6, "ac_bracket": 13, "hd": 1, "hp": 5, "thac0": 18, "save_breath": 15, "morale": 8}, ["hook +0 1d8"]),
    ("AC 11, HP 5, ATK 1 hook +2 (1d4) or\n1 sling (far) +1 (1d4), MV near, S +0, D +1, Ch -2, AL C, LV 1",
     {"ac": 11, "hp": 5, "dex_mod": 1, "cha_mod": -2, "level": 1}, ["hook +2 1d4", "sling +1 1d4"]),
    ("AC 14, HD 2, #At 2 hooks, Dam 1d6, Mv 30', Sv F2, Ml 7", {"ac": 14, "hd": 2, "morale": 7, "hp": None}, ["hooks +0 1d6"]),
    ("Armor Class: 14\nHit Dice: 2*\nNo. of Attacks: 2 hooks, 1 bite\nDamage: 1d6 hook, 1d4 bite", {"ac": 14, "hd": 2}, ["hooks +0 1d6", "bite +0 1d4"]),
    ("Hit Points:\n9 (2d8) Armor Class:\n10 Speed:\n30 ft.", {"hp": 9, "ac": 10}, []),
    ("HP 12, Armor 2, WIL 15, hook (d10)", {"hp": 12, "wil": 15}, ["hook +0 d10"]),
    ("AC 7, HD 3 (hp 13)", {"hd": 3, "hp": 13}, []), ("AC 7, HP 9 ☐☐☐☐☐ ☐☐☐☐", {"hp": 9}, []),
], ids=["cairn", "ose", "shadowdark", "basic fantasy", "its block", "a web page", "labels first", "hp first", "boxes"])
def test_a_stat_line(line, values, attacks):
    hag = person_in("a.md", f"# Ditch Hag\n\n{line}\n\n- Heals 2 HP at dusk.\n")
    assert hag["name"] == "Ditch Hag" and has(hag, **values) and attacks_of(hag) == attacks


@pytest.mark.parametrize("text", [
    "# Fen\n## Eel\nAC 12, HP 3\n- **Slick.** Regains 1d4 HP.\n## Newt\nIt is small.\n\nAC 13, HP 1\n",
    "Eel\nArmor Class 12\nHit Points 3\nSlick. It slips away.\n\nNewt\nTiny beast, shy\nArmor Class 13\nHit Points 1\n",
    "In the ditch:\n\n- **Eel** (2): AC 12, HP 3\n- 3 Newt: AC 13, HP 1\n",
    "| | Eel | Newt |\n|-|-|-|\n| Armor Class: | 12 | 13 |\n| Hit Points: | 3 | 1 |\n",
    "## Eel\n```statblock\nac: 12\nhp: 3\n```\n```statblock\nname: Newt\nac: 13\nhp: 1\n```\n```statblock\nmonster: Ogre\n```\n",
])
def test_a_file_may_hold_many(text):
    assert [(each["name"], each["values"]) for each in people_in("a.md", text)] == [("Eel", {"ac": 12, "hp": 3}), ("Newt", {"ac": 13, "hp": 1})]


def test_dataviews_fields():
    tilde = person_in("a.md", "---\nwits: 1\n---\n- **Dex**:: 3\nShe has [grit:: 2] and (luck:: 4), and lives at [home:: [[Fen|the fen]]].\nwits:: 9\n")
    assert (tilde["name"], tilde["values"], tilde["words"]) == ("a", {"wits": 1, "dex": 3, "grit": 2, "luck": 4}, {"home": "the fen"})


def test_a_note_that_was_a_person_by_its_front_matter_keeps_its_name():
    assert person_in("Tilde.md", "---\nhp: 3\n---\n# Background\nAC 12, HP 9\n")["name"] == "Tilde"


def test_prose_is_nobody():
    Path("a.md").write_text("# Rules\nSpeed is of the essence.\nArmor is heavy.\n- **AC**: 11 + Dex\n")
    assert "has nobody in it" in run("who --people a.md").stderr


def test_an_actor_of_foundry():
    actor = {"name": "Orla", "type": "character", "prototypeToken": {"light": {"dim": 5}},
             "system": {"abilities": {"dex": {"value": 16, "proficient": 1}}, "traits": {"dr": {"value": ["cold", "slashing"], "bypasses": ["mgc"]}},
                        "attributes": {"hp": {"value": 9, "max": 12}, "ac": {"calc": "default", "flat": 10}}},
             "items": [{"name": "Spade", "type": "weapon", "system": {"description": {"value": f"<p>{SPADE}</p>"}}},
                       {"name": "Jaws", "type": "melee", "system": {"bonus": {"value": 9}, "damageRolls": {"a": {"damage": "1d6+2", "damageType": "piercing"}}}},
                       {"name": "Mace", "type": "weapon", "system": {"damage": {"parts": [["1d6 + @mod", "bludgeoning"]]}}}]}
    orla = person_in("a.json", actor)
    assert has(orla, dex=16, hp=9, ac=None) and orla["start"]["hp"] == 12 and not any("token" in key for key in orla["values"])
    assert orla["words"]["damage_resistances"] == "cold, nonmagical slashing"
    assert (attacks_of(orla), orla["unread"]) == (["Jaws +9 1d6+2 piercing", "Spade +6 1d10+4 slashing"], ["Mace"])
    assert record("roll d1+system_abilities_dex_value --as orla --people a.json")["total"] == 17
    assert "set --base orla.dex_save=N" in error("roll save dex --as orla --people a.json --game 5e")
    run("set --base orla.dex_save=5 --people a.json")
    assert record("roll save dex --as orla --people a.json --game 5e --dice 1")["total"] == 6
    assert "Orla has no ac; add it in a.json:1, or run: set --base orla.ac=N" in error("do attack orla --as orla --people a.json --game 5e")


def test_the_bestiary_is_left_out_of_lists_and_gives_way_to_people():
    Path("party.csv").write_text("name,hp\nRat Catcher,9\n")
    Path("beasts.csv").write_text("name,hp\nRat,1\nGiant Rat,4\nEel,3\n")
    options = " --people party.csv --bestiary beasts.csv"
    assert out("who -q" + options) == out("who all -q" + options) == "Rat Catcher\n"
    assert [each["name"] for each in records("who eel,giant" + options)] == ["Eel", "Giant Rat"]
    assert out("who bestiary -q" + options) == out("who beasts -q" + options) == "Rat\nGiant Rat\nEel\n"


def test_a_bestiary_is_not_read_until_it_is_needed():
    Path("rpgtool.toml").write_text('format = 1\nbestiary = ["broken.json"]\n[characters.ana]\nhp = 3\n')
    Path("broken.json").write_text("{")
    assert run("roll d6+hp --as ana").stderr == "" and "broken.json" in error("who eel")


@pytest.mark.parametrize("cell_of", [lambda count: "; ".join(f"w{'x' * n} (d4)" for n in range(count)), "{} claws (d4)".format])
def test_attacks_past_the_limit_are_refused(cell_of):
    ana = with_cells(attacks=cell_of(100))
    assert max(len(ana["attacks"]), len(ana["routine"])) == 100
    Path("b.csv").write_text(f"name,attacks\nBo,{cell_of(101)}\n")
    assert "b.csv:2: Bo is over the limit of 100 attacks" in error("who bo --people b.csv")


@pytest.mark.parametrize("damage", ["d8!+d6!", "d6!!", "Strength+d8", "2d6+strength/2", "strength*2", "strength/2", "d(strength)!+d8!", "max(d6,d8)",
                                    "2d6r1+3", "1d6*10", "1d4+str_mod", "d8+Str"])
def test_damage_in_a_cell_is_kept_whole(damage):
    Path("a.csv").write_text(f'Name,Strength,Attacks\nAnn,4,"axe +1 ({damage} slashing)"\n', "utf-8")
    ann = record("who ann --people a.csv")
    assert ann["attacks"] == [{"name": "axe", "damage": damage, "bonus": 1, "type": "slashing"}] and not ann["unread"]


def test_arithmetic_that_is_not_read_is_listed():
    Path("a.csv").write_text("Name,Strength,Attacks\nAnn,4,axe +1 (1d6/2)\n", "utf-8")
    assert record("who ann --people a.csv")["unread"] == ["axe"]
