"""Datasworn, 5etools, lists in JSON and YAML, Tracery, Hex Describe and Pandoc, and layouts that are easily misread."""

import json
from pathlib import Path

import pytest
from conftest import out, record, records, run

ORACLES = Path(__file__).parent.joinpath("cases/tables/others/oracles.json").read_text("utf-8")
FIVE_E = Path(__file__).parent.joinpath("cases/tables/others/5etools.json").read_text("utf-8")


def write(name, text):
    Path(name).write_text(text if isinstance(text, str) else json.dumps(text, indent=1), "utf-8")
    return name


def grammar(origin, **rules):
    return {"beast": ["owl", "fox"], **rules, "origin": [origin]}


HEX = ";beast\n1,owl\n1,fox\n"
MULTILINE = """\
------------------------------
 d4   Find        Worth
----- ----------- ------------
 1-3  A **long**  little
      rope

  4   Amber       much
------------------------------

Table: Finds {#tbl-finds}
"""
GRID = """\
+------+--------------+
| d4   | Find         |
+:=====+==============+
| 1-3  | A long       |
|      | {red|blue}   |
+------+--------------+
| 4    |              |
+------+--------------+
"""

CLEAN = {
    "Datasworn's links and bold": ("t.json", ORACLES, "--dice 51", "Reeve of the sluice"),
    "roll twice": ("t.json", ORACLES, "--dice 91,4,5,1", "Healer and Eel catcher"),
    "duplicates that are kept": ("t.json", ORACLES, "--dice 96,4,5", "Twins. Healer and Healer"),
    "a template": ("t.json", ORACLES, "--name 'isle name' --dice 1,2,4", "Grey Isle of the Healer"),
    "other oracles, one with its own dice": ("t.json", ORACLES, "--name 'isle name' --dice 2,2,3", "For its keeper: Sly {ish} + Eel catcher"),
    "a text that only names its oracle": ("t.json", ORACLES.replace("Twins.", "Mood").replace('null, "dice": null, "auto": true, "duplicates": "keep"', '"fen/oracles/folk/mood", "auto": true'),
                                          "--dice 96,2,1", "Sly {ish} and Wary"),
    "an oracle by its collection": ("t.json", ORACLES, "--name 'Isle Mood' --column Sound --dice 2", "bells"),
    "an oracle by its id": ("t.json", ORACLES, "--name fen/oracles/folk/mood --dice 1", "Wary"),
    "Datasworn's source": ("t.yaml", "_id: fen\noracles:\n  sky:\n    contents:\n      day:\n        rows:\n          - {min: 1, max: 100, text: x, template: {text: 'a {{text>oracle_rollable:fen/sky/wind}}'}}\n"
                           "      wind:\n        rows:\n          - {roll: {min: 1, max: 100}, text: gale}\n", "--dice 5,5", "a gale"),

    "5etools' tags": ("t.json", FIVE_E, "--dice 40,2", "3 bandits in a punt"),
    "5etools' cells": ("t.json", FIVE_E, "--dice 41,2", "A toll of 2000 cp. DC 12 to slip by."),
    "damage is not rolled": ("t.json", FIVE_E, "--dice 99", "A bite for 2d6"),
    "00 in 5etools": ("t.json", FIVE_E, "--dice 100", "Fog"),
    "no labels": ("t.json", FIVE_E, "--name boats --dice 1", "punt"),
    "a table within an entry": ("t.json", {"book": [{"name": "Inns", "entries": [{"type": "table", "colLabels": ["d2", "x"], "rows": [[1, "a"], [2, "b"]]}]}]},
                                "--name Inns --dice 2", "b"),

    "a bare list": ("t.json", ["a", 7], "--dice 2", "7"),
    "lists refer to each other": ("t.yml", "catch:\n- '{1d4} {fish}'\nfish: [perch, pike]", "--dice 3,2", "3 pike"),
    "a key that Foundry has too": ("t.json", {"results": ["a", "b"]}, "--dice 2", "b"),
    "weights": ("t.json", {"x": [{"item": "a", "weight": 3}, "b"]}, "--dice 4", "b"),
    "numbers with weights": ("t.json", {"x": [{"value": 1, "weight": 5}, {"value": 2, "weight": 1}]}, "--dice 5", "1"),
    "the first list is the usual one": ("t.json", {"a": [{"name": "x", "job": "y"}], "b": ["z"]}, "--dice ''", "x, y"),
    "weights with decimals": ("t.yml", "x:\n- {text: a, weight: 0.5}\n- {text: b, weight: 2}", "--dice 6", "b"),
    "a text and its number": ("t.yml", "x:\n- a: 3\n- [b, 1]", "--dice 3", "a"),
    "a colon in an item": ("t.yml", "x:\n- Beware: a trap\n- no", "--dice 1", "Beware: a trap"),
    "items with ranges": ("t.json", {"x": [{"min": 1, "max": 3, "name": "a"}, {"min": 4, "max": 4, "name": "b"}]}, "--dice 3", "a"),
    "keys that are ranges": ("t.yml", "gems:\n  1-3: jet\n  4: [opal, ruby]", "--dice 4,2", "ruby"),
    "a text beside ranges": ("t.json", {"1": {"who": "Caravan", "1": "poor", "2": "rich"}, "2": "b"}, "--dice 1,2", "Caravan, rich"),
    "ends with a point": ("t.json", ORACLES.replace('"max": 50', '"max": 50.0'), "--dice 50", "Healer"),
    "a reference with no quotes": ("t.yml", "loot:\n- {gem}\ngem: [opal, jade]", "--dice 2", "jade"),
    "a die beside a list": ("t.yml", "fish:\n  dice: 2d2\n  entries: [a, b, c]", "--name fish --dice 2,1", "b"),
    "tags are no table": ("t.yml", "name: Fish\ntags: [a, b]\nentries: [perch, pike]", "--dice 2", "pike"),
    "an empty text is an entry": ("t.yml", "loot: [gold, '', '']", "--dice 3", ""),
    "keys in any case": ("t.yml", "x:\n- {text: a, Weight: 3}\n- {text: b, weight: 2}", "--dice 5", "b"),
    "numbers with a hash": ("t.json", {"origin": ["from #1 to #2"]}, "--dice ''", "from #1 to #2"),
    "indented text is no YAML": ("t.txt", "Sky:\n  - *heavy* fog\nMood:\n  - calm\n  - Room #4", "--name mood --dice 2", "Room #4"),
    "a die in a key": ("t.yml", "sky (2d2): [a, b, c]", "--name sky --dice 2,2", "c"),
    "nested keys": ("t.yml", "elf: {first: [a, b]}\norc: {first: [c, d]}", "--name 'orc first' --dice 1", "c"),
    "several documents": ("t.yml", "name: Era\ntable: [a, b]\n---\nname: Use\ntable: [c, d]", "--name era --dice 2", "b"),

    "origin comes first": ("t.json", grammar("#beast.a.capitalize# {1d4}"), "--dice 1", "An owl {1d4}"),
    "Tracery's modifiers": ("t.json", grammar("#beast.s# #v.ed# #v.capitalizeAll# #v.firstS#", v="spy out"), "--dice 2", "foxes spied out Spy Out spies out"),
    "letter case tells rules apart": ("t.json", grammar("#Beast##a#", Beast=["Yak"], a=[" of old"]), "--dice ''", "Yak of old"),
    "a tag's value ends with it": ("t.json", grammar("#[beast:yak]x# #beast#", x=["#beast#"]), "--dice 2", "yak fox"),
    "a value is popped": ("t.json", grammar("[b:#beast#][b:yak]#b#[b:POP] #b# #b#"), "--dice 1", "yak owl owl"),
    "each use picks among pushed rules": ("t.json", grammar("[#set#]#job# #job#", set=["[job:cook,smith]"]), "--dice 2,1", "smith cook"),
    "a grammar under a key": ("t.json", {"grammar": grammar("#beast#")}, "--dice 2", "fox"),
    "Tracery's escapes": ("t.json", grammar("\\#1 \\[x\\] #beast##e#", e=[""]), "--dice 1", "#1 [x] owl"),

    "Hex Describe's dice": ("t.txt", "# note\n;x\n1,[2d6x10+1>=50] [1d66] <em>[a|b [1d2]]</em>", "--dice 1,1,66,2,2", "50 66 b 2"),
    "the same again": ("t.txt", ";x\n1,[beast], [capitalize beast as b], [same beast], [same b]\n" + HEX, "--dice 1,2", "owl, Fox, Fox, Fox"),
    "saving and storing": ("t.txt", ";x\n1,[save beast as b][store old [same b] as c][same c]\n" + HEX, "--dice 2", "old fox"),
    "with and and": ("t.txt", ";x\n1,[with beast] [and beast]\n" + HEX, "--dice 1,1,2", "owl fox"),
    "one name": ("t.txt", ";x\n1,[name for a b] [name for a b]\n;name for a b\n1,Al\n1,Bo", "--dice 2", "Bo Bo"),
    "a later table replaces": ("t.txt", HEX + ";beast\n0,yak\n2,elk", "--dice 1", "yak"),

    "a multiline table": ("t.md", MULTILINE, "--name Finds --dice 3", "A long rope, little"),
    "a grid's wrapped cell": ("t.md", GRID, "--dice 1,2", "A long blue"),
    "a grid's blank cell": ("t.txt", GRID, "--dice 4", ""),
    "a grid with no inner borders": ("t.md", "+---+---+\n|Who|Job|\n+---+---+\n|Ann|fry|\n|Bo |dig|\n+---+---+", "--dice 2", "Bo, dig"),
    "no header": ("t.md", "----- -----\nrope  cheap\nlamp  dear\n----- -----", "--dice 1", "rope, cheap"),
    "a header under a border": ("t.md", "----- -----\nName  Job\nAnn   fry\nBo    dig\n----- -----", "--dice 1", "Ann, fry"),
    "rows that are not lined up": ("t.md", "Roll   Job\n------ ------\n1 smith of iron\n2 nun", "--dice 1", "smith of iron"),
    "a border and a blank last row": ("t.md", "  ---- -----\n  d2   Sky\n  1    Sól\n  2    Rain\n       \n  ---- -----\n", "--dice 2", "Rain"),
    "a caption on a pipe table": ("t.md", "# A {#a}\n\n|x|\n|-|\n|a|\n|b|\n|c|\n\n: Moods (2d2)\n", "--name Moods --dice 1,2", "b"),
    "rules and headings are no tables": ("t.md", "Sky\n---\n\n- a\n- b\n\n- - -\n\n```\nx  y\n-- --\n1  z\n```", "--name sky --dice 2", "b"),

    "groups with their own dice": ("t.csv", "Land,d4,Foe\nFen,1-3,a\n,4,b\nHill,1,c\n,2-4,d", "--name hill --dice 2", "d"),
    "groups by a number": ("t.csv", "Foe,Level,Odds\na,1,0.5\nc,2,0.25\nb,1,0.5\nd,2,0.75", "--name 'level 2' --dice 26", "d"),
    "groups under one die": ("t.csv", "Kind,d4,Foe\nx,1,a\nx,2,b\ny,3,c\ny,4,d", "--dice 3", "y, c"),
    "headings over chances": ("t.csv", "What,How often\nx,drop_chance\na,0.7\nb,0.3", "--dice 8", "b"),
    "decimal commas": ("t.csv", "x;Probabilidade\na;12,5%\nb;87,5%", "--dice 126", "b"),
    "chances beside a count of the rows": ("t.csv", "id,x,dropChance\n1,a,90\n2,b,10", "--dice 90", "1, a"),
    "prices that add up": ("t.csv", "x,Price\na,70\nb,30", "--dice 2", "b, 30"),
    "0 to 99 under settings": ("t.csv", "Check,10-12,\nLevel,Foe,d%\n2,a,0-20\n1,b,21-99", "--dice 21", "1, b"),
    "levels that rise": ("t.csv", "Check,5-6,,\nLevel,Foe,Roll,Note\n1,a,1-10,\n2,b,11-15,shy\n3,c,16-20,", "--dice 11", "2, b, shy"),
    "levels folded in two": ("t.csv", "HD,HP,HD,HP\n1,a,3,c\n2,b,4,d", "--dice 3", "c"),
    "rounded rates": ("t.csv", "x,Spawn rate\na,0.67\nb,0.17\nc,0.17", "--dice 68", "b"),
    "challenge ratings": ("t.csv", "x,CR\na,0.5\nb,0.5", "--dice 2", "b, 0.5"),
    "a stable is no table": ("t.csv", "Stable,Horse\nKing,a\nKing,b\nEly,c", "--dice 3", "Ely, c"),
    "a header in the singular": ("cities.csv", "City\nEly\nYork", "--dice 1", "Ely"),
    "instructions in plain text": ("t.txt", "How to use:\n1. Go north.\n2. Rest a day.\n\nRoad (d2):\n1. cairn\n2. ford", "--dice 2", "ford"),
    "a list whose heading asks how": ("t.md", "# How he dies\n1. Poison\n2. Old age\n# Sky (d2)\n1. a\n2. b", "--dice 2", "Old age"),
    "a total eclipse": ("t.csv", "Eclipse,Weight\nPartial,3\nRing,2\nTotal,1", "--dice 6", "Total"),
    "a total with its own number": ("t.csv", "d3,Loss\n1,a\n2,b\n3,Total", "--dice 3", "Total"),
    "a total among results that are numbers": ("t.csv", "d3,Loss\n1,5\n2,10\n3,Total", "--dice 3", "Total"),
    "total darkness": ("t.csv", "Light,Weight\nDim,1\nDusk,1\nTotal darkness,2", "--dice 4", "Total darkness"),
    "pounds": ("t.csv", "Item,Weight\nRope,10 lb\nAxe,4 lb", "--dice 2", "Axe, 4 lb"),
    "weights that add up": ("t.csv", "Item,Weight\nRope,90\nAxe,10", "--dice 90", "Rope"),
    "a header that is the file's name": ("inns.csv", "Inn\nEel\nCrown", "--dice 1", "Eel"),
    "a header in another case": ("t.csv", "Fish\npike\neel", "--dice 1", "pike"),
    "a die says that the last lines are entries": ("t.txt", "Sky (d4)\n1. Rain\n2. Sun\nFog\nHail", "--dice 4", "Hail"),
    "a last line that goes on": ("t.txt", "1. Rain\n2. Sun over\n   Ely", "--dice 2", "Sun over Ely"),
    "a heading that says Table": ("t.md", "# Table 2: Patrons\n- a\n- b", "--name Patrons --dice 2", "b"),
    "a title that says Table": ("t.txt", "Table: Patrons\na\nb", "--name Patrons --dice 2", "b"),
    "one heading under two": ("t.md", "# Coast\n## Wind\n- a\n# Peaks\n## Wind\n- b\n# All\n- {Coast Wind}{Peaks Wind}{Wind}{Wind 2}", "--name all --dice ''", "abab"),
    "one header under two": ("t.html", "<h1>Coast</h1><table><tr><th>Wind<tr><td>a</table><h1>Peaks</h1><table><tr><th>Wind<tr><td>b</table>", "--name 'Peaks Wind' --dice ''", "b"),
    "a list of rumours is no instructions": ("t.md", "# Talk\n1. He lies.\n2. She knows.\n# Sky (d2)\n1. a\n2. b", "--dice 2", "She knows."),
}


@pytest.mark.parametrize("name, text, args, expected", CLEAN.values(), ids=CLEAN)
def test_a_clean_file_is_read_without_a_warning(name, text, args, expected):
    result = run(f"table {write(name, text)} {args} -q")
    assert (result.stdout, result.stderr) == (expected + "\n", "")


@pytest.mark.parametrize("name, text, words", [
    ("t.csv", "Land,Foe\nFen,a\nFen,b\nHill,c\nHill,d", "--name 'Fen'"), ("t.csv", "Land,Chance,Foe\nFen,70,a\nFenn,30,b\nHill,50,c\nHill,50,d", "groups"),
    ("t.csv", "x,Heft\na,70\nb,30", "add up to 1 or 100"), ("t.csv", "x,Heft\na,0.5\nb,0.5", "add up to 1 or 100"),
    ("t.csv", "x,Chance,Note\na,60,\nb,40,\nTotal,100,must be 100", "holds totals"), ("t.csv", "x,Chance\na,60\nb,40\nSumme,100", "holds totals"),
    ("t.csv", "Foe,Land,Chance\na,Fen,70\nb,Fen,20\nc,Hill,50\nd,Hill,50", "--name 'Fen'"),
    ("t.csv", "Bob\nÉric\nÅsa", "header"), ("goblin-loot.csv", "Goblin\nOrc", "header"), ("t.txt", "1. Wolf\n2. Boar\nstag\nfox", "no number"),
    ("t.md", "|a|\n|-|\n|1d|\n\nTable: B\n\n|b|\n|-|\n|c|", "t.md:5: this caption"),
    ("t.csv", "Item,Weight\nRope,10\nAxe,4", "how heavy"), ("t.csv", "x,Cost\na,3\nb,4\nTOTAL:,7", "t.csv:4: this row holds totals"),
    ("t.txt", "1. Rain\n2. Sun\nFog\nHail", "t.txt:3: this line has no number"), ("t.md", "1. Rain\n2. Sun\nFog", "t.md:3: this line has no number"),
    ("t.md", "- `dice: 1d[18, 90]`", "write a dash"), ("t.yml", "x:\n- 2* a\n- b", "t.yml:2: this number"),
    ("t.json", {"x": [{"name": "a", "risk": {"of": "fire"}}]}, "'risk' is left out"), ("t.json", grammar("#beast.shout#"), "no modifier 'shout'"),
    ("t.txt", ";x\n1,[nearby beast]\n" + HEX, "t.txt:2: [nearby beast]"), ("t.txt", ";x\n1,a\nb", "t.txt:3: this line has no weight"),
    ("t.json", ORACLES.replace('"oracle": null', '"oracle": "moor/oracles/hills"'), "'moor/oracles/hills' is not in this file"),
])
def test_a_doubt_is_warned_of(name, text, words):
    assert words in run(["table", write(name, text)]).stderr


@pytest.mark.parametrize("name, text, words", [
    ("t.json", '{"a": [\n"b",\n}', "t.json:3: the JSON is damaged or cut short; mend"), ("t.json", {"version": 2}, "no table in a shape"),
    ("t.md", "| |\n|-|\n\n: A\n\n|x|\n|-|\n|b|", "t.md:1: this table has no rows"),
    ("t.json", {"datasworn_version": "0.1.0", "authors": ["a"]}, "no oracles"),
    ("t.yml", "a:\n- b\n- [c", "not valid YAML"), ("t.yml", "c:\n- &x b\n- *x\n", "t.yml:3: *x is an alias"),
    ("t.json", {"a": [["b", "c"]]}, "t.json:3: an item of a list"), ("t.json", {"a": [{"text": "b", "weight": "often"}, "c"]}, "'often' is not a whole number"),
    ("t.json", grammar("#baest#"), "'beast'?"), ("t.json", grammar("#beast#[x:"), "not closed"), ("t.json", grammar("#x#", x="a#origin#"), "never end"),
    ("t.json", grammar("#x##beast#[x:1]"), "'x' has no value yet"), ("t.json", grammar("#beast#" + "[" * 40 + "]" * 40), "limit of 32"),
    ("t.txt", ";x\n1,[x]", "never end"), ("t.txt", ";x\n1,[9999999d6]", "limit"), ("t.txt", ";x\n1," + "[a|" * 40 + "]" * 40, "limit of 32"),
    ("t.json", ORACLES.replace('"max": 50', '"max": "half"'), "t.json:7: '4 to half'"),
    ("t.md", "1. `dice: 999999999[[#^e]]`\n\n|1d1|x|\n|-|-|\n|1||\n|2|b|\n^e", "limit"),
    ("t.md", "+---+---+\n| 1 | a |\n|   +---+\n|   | b |\n+---+---+", "t.md:3: a cell spans"),
    ("t.csv", "x\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> main\n", "t.csv:2: a merge left its conflict markers"),
    ("t.md", "- {sea beest}\n# Sea beast\n- a", "'Sea beast'?"), ("t.md", "- {Sea Beasts}", "no table"),
    ("t.md", "- {animal names}\n# Animals\n- a", "no table"), ("t.yml", "a:\n- the #b# sits\nb: [c]", "t.yml:2: in YAML a # starts a comment"),
])
def test_a_broken_file_is_told_its_true_cause(name, text, words):
    said = run(["table", write(name, text)], code=2).stderr
    assert words in said and "Foundry" not in said


def test_the_names_that_are_shown():
    def names(name, text):
        return [(each["table"], each.get("also")) for each in records(["table", write(name, text), "--list"])]

    assert names("t.md", "# Table: Patrons\n- a\n# Plotki (Rzut k4)\n- a\n# Coast\n## Wind\n- a\n# Peaks\n## Wind\n- b") == [
        ("Patrons", None), ("Plotki", None), ("Wind", "Coast Wind"), ("Wind 2", "Peaks Wind")]
    assert record("table t.md --name 'Table: Patrons'")["table"] == "Patrons"
    assert [name for name, _ in names("t.json", ORACLES)] == ["Character Role", "Folk Mood", "Isle Mood", "Isle Name"]


def test_groups_answer_to_their_values_beside_the_whole():
    write("t.csv", "Land,Weight,Foe\nFen,1,a\nFen,3,b\nHill,2,c\nHill,2,d")
    result = run("table t.csv --name Fen --dice 2 -q")
    assert (result.stdout, result.stderr) == ("b\n", "")
    assert out("table t.csv --dice 5 -q") == "Hill, c\n"


def test_a_row_that_cannot_come_up_has_no_chance():
    outcomes = record(f"table {write('t.json', ORACLES)} --odds --exact")["outcomes"]
    assert [(each["text"], each["fraction"]) for each in outcomes][:3] == [("Eel catcher", "3/100"), ("Healer", "47/100"), ("Reeve of the sluice", "2/5")]


def test_an_expansion_finds_the_oracles_beside_it():
    write("fen.json", ORACLES)
    row = {"min": 1, "max": 100, "text": "Someone", "oracle_rolls": [{"oracle": "fen/oracles/folk/role"}]}
    assert out(f"table {write('t.json', {'oracles': {'a': {'rows': [row]}}})} --dice 1,4 -q") == "Someone: Healer\n"


@pytest.mark.parametrize("name", ["oracles.json", "5etools.json", "tracery.json", "wares.yml", "hex-describe.txt", "grid.md", "pandoc-simple.md"])
def test_a_pipe_is_read_as_its_file_is(name):
    path = Path("tables/others") / name
    assert out("table - --seed a -n 9 -q", path.read_text("utf-8")) == out(f"table {path} --seed a -n 9 -q")


def test_a_campaign_passes_over_files_that_hold_no_tables():
    Path("own").mkdir()
    write("rpgtool.toml", 'format = 1\ntables = ["own"]')
    write("own/fish.yml", "fish: [pike]")
    write("own/site.yml", "title: {{ oops")
    write("own/notes.md", "<<<<<<< HEAD\n- a\n=======\n- b\n>>>>>>> main\n")
    result = run("table fish -q")
    assert result.stdout == "pike\n" and "site.yml" in result.stderr and "notes.md:1" in result.stderr


def texts_of(name, text):
    return {each["text"]: each["fraction"] for each in record(["table", write(name, text), "--odds", "--exact"])["outcomes"]}


def test_the_bars_of_a_choice_do_not_part_cells():
    assert out(["table", write("a.csv", "d2|Colour\n1|{red|blue}\n2|green\n"), "--dice", "1,2", "-q"]) == "blue\n"


def test_a_lone_zero_is_ten_before_a_percent_sign_too():
    assert texts_of("a.csv", "Roll,Find\n1-8%,rope\n9-0%,salt\n") == {"rope": "4/5", "salt": "1/5"}


def test_an_item_with_nothing_but_ids_is_an_error():
    assert "a.json:" in run(["table", write("a.json", {"a": ["x", {"id": "a", "_id": "b"}]})], code=2).stderr


@pytest.mark.parametrize("text, line", [('{"a": ["x",\n"y"\n"z"]}', 3), ('{"a": ["x"]}\n\n]', 3), ('{"a": [\n"\\udc00"]}', 2), ('{"a": ["x",\n', 1)])
def test_damaged_json_is_told_by_its_line(text, line):
    assert f"a.json:{line}: the JSON is damaged" in run(["table", write("a.json", text)], code=2).stderr
