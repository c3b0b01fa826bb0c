"""What an entry can say. Expected texts are worked out by hand from the dice."""

import csv
import io
import itertools
from collections import Counter
from pathlib import Path

import pytest
from conftest import error, out, record, records, run

TABLES = """
# Keepers
|d2|Name|Trade|Purse|
|-|-|-|-|
|1|Hob|archer|{1d6}|
|2|Una|usher|5|

# Drinks
- ale
- cider
- perry

# Sky
|summer|winter|
|-|-|
|haze|sleet|

# Luck
|d10|x|
|-|-|
|0|none|
|1-8|some|
|9|all|

# Gaps
|d4|x|
|-|-|
|1|low|
|4|high|

# Greeting
- hello, {$host}
"""


def generator(entry, more=TABLES):
    Path("g.md").write_text(f"# Main\n1. {entry}\n{more}", "utf-8")
    return ["table", "g.md"]


@pytest.mark.parametrize("entry, dice, expected", [
    pytest.param("{host := Keepers.Name}{Greeting}", "2", "hello, Una", id="a value is seen in other tables"),
    pytest.param("{HOST = Keepers}; {$host.purse}", "1,4", "Hob, archer, 4; 4", id="a kept row's dice are rolled once"),
    pytest.param("{h := Keepers.Name}{$h.Purse} {$h.Purse}", "1,3", "3 3", id="so are those of another column"),
    pytest.param("{h := Keepers.Name}{1d4+$h.Purse}", "2,3", "8", id="dice take a column"),
    pytest.param("{n := 1d4}{n := $n*10}{$n}", "3", "30", id="a value is kept anew"),
    pytest.param("{n := 1d2}{2d$n+1} {$n x Drinks}", "2,1,2,3,1", "4 perry and ale", id="a value is sides or a count"),
    pytest.param("{s := summer|winter}{Sky.$s}", "2", "sleet", id="a kept choice picks a column"),
    pytest.param("{m = {old|young} {Keepers.Name}}, {$m}", "2,1", "young Hob, young Hob", id="a kept entry"),
    pytest.param("{d := Drinks}{e := {$d}!}{{to: {$e}}}", "1", "{to: ale!}", id="a value within another"),
    pytest.param("{Luck @ {1d4}} {2 x {Drinks}} {^{red|green}}", "2,1,2,2", "some ale and cider Green", id="spare braces"),
    pytest.param("{2x Drinks}, {1|2} eel{s}", "3,1,1", "perry and ale, 1 eel", id="a short x, and an option that is a number"),
    pytest.param("{9 x Drinks}", "2,2,1,3", "cider, ale and perry", id="several stop when the table runs out"),
    pytest.param("({1d2-1 x Drinks})", "1", "()", id="several may be none"),
    pytest.param("{1d2 x Keepers.Name} {#is|are} in", "1,2", "Una is in", id="a list's length is a number"),
    pytest.param("{red|green|{Drinks}}", "3,2", "cider", id="a choice ends on a reference"),
    pytest.param("{{Drinks}|water}", "1,3", "perry", id="a choice starts on a reference"),
    pytest.param("{hot | cold} tea", "1", "hot tea", id="a choice with spaces round its bars"),
    pytest.param("{very |}old", "2", "old", id="an empty option"),
    pytest.param("{1d2} {#{Drinks}|jugs}", "1,2", "1 cider", id="a plural holds a reference"),
    pytest.param("{^a} {Keepers.Trade}, {a} {1d8}, {^Drinks}", "2,8,1", "An usher, an 8, Ale", id="articles and capitals"),
    pytest.param("{^d = Drinks} is {$d}", "1", "Ale is ale", id="a capital is not kept"),
    pytest.param("{Luck @ 1d4-3} {Luck @ 5} {Luck @ 99}", "1", "none some all", id="a number stops at the ends"),
    pytest.param('{if 1d6 > 3 then "hit" else "miss"}', "5", "hit", id="a branch gives words"),
    pytest.param("{x = d6; x*x}", "3", "9", id="a naming within dice"),
    pytest.param("{3 x d4}", "1,2,3", "1, 2, 3", id="several results"),
    pytest.param("{highest({d4, d8})}", "2,7", "7", id="a group"),
    pytest.param("one<br>two", "", "one two", id="a break is a space in JSON"),
])
def test_an_entry(entry, dice, expected):
    result = run([*generator(entry), "--dice", dice, "-q"])
    assert (result.stdout, result.stderr) == (expected + "\n", "")


@pytest.mark.parametrize("text", ["{HP = 2d6}", "{^_^}", "{#1|#2}", "{$key}", "{@item rope|phb}", "{a|b", "{width=300}",
                                  '{"a":{"b":1}}', "{$5}", "costs $host"])
def test_what_reaches_nothing_stays_text(text):
    result = run([*generator(text, ""), "--seed", "a", "-q"])
    assert (result.stdout, result.stderr) == (text + "\n", "")


@pytest.mark.parametrize("name", ["a", "s", "x = y", "2 x Drinks", "Tea @ 5", "red|green", "^top hat", "$cash"])
def test_a_table_of_that_very_name_wins(name):
    assert record(generator("{%s}" % name, f"# {name}\n- found\n" + TABLES))["text"] == "found"


@pytest.mark.parametrize("word, article", [
    ("hour", "an"), ("heir", "an"), ("hound", "a"), ("unicorn", "a"), ("uninvited guest", "an"), ("useful map", "a"), ("umbrella", "an"),
    ("ewe", "a"), ("one-eyed cat", "a"), ("onion", "an"), ("11th son", "an"), ("110-foot rope", "a"), ("18,000-year sleep", "an"),
    ("80", "an"), ("NPC", "an"), ("RAT", "a"), ("X-ray", "an"), ("U-turn", "a"), ("“elf”", "an"), ("épée", "an"), ("yak", "a"),
])
def test_an_article_goes_by_the_sound(word, article):
    assert record(generator("{a} " + word, ""))["text"] == f"{article} {word}"


@pytest.mark.parametrize("entry, words", [
    ("{2 x Drinkz}", "g.md:2: there is no table 'Drinkz'"), ("{Drinkz @ 2}", "g.md:2: there is no table 'Drinkz'"),
    ("{red|{Drinkz}}", "g.md:2: there is no table 'Drinkz'"), ("{h = Keeperz} {$h}", "g.md:2: there is no table 'Keeperz'"),
    ("{h = Keepers} {$h.Trad}", "g.md:2: $h is a row of 'Keepers', which has no column 'Trad'"),
    ("{host = Drinks} {host}", "write $host"), ("{2d6+$level}", "g.md:2: nothing gives $level a value"), ("{$h} {h = Drinks}", "g.md:2: $h has no value yet"),
    ("{h := Drinks}{1d6+$h}", "dice need a whole number"), ("eel{s}", "g.md:2: {s} has no number"),
    ("{2 x Main}", "can never end"), ("{{Main}|{Main}}", "limit of 32 deep"),
    ("{t := ab|ab}" + "{t := {$t}{$t}}" * 30, "g.md:2: the text grows past"), ("{900000d6} {900000d6}", "g.md:2: this takes more than"),
    ("{a|" * 200 + "b" + "}" * 200, "g.md:2: braces are nested past"),
], ids=lambda value: value[:30])
def test_trouble_has_its_file_and_line(entry, words):
    assert words in error(generator(entry))


@pytest.mark.parametrize("entry, words", [("{host = Drinks} {$hots}", "did you mean 'host'"), ("{^Drinkz}", "names no table"),
                                          ("{|very }old", "stays as text"), ("{Drinks|1d4}", "write {{Drinks}|{1d4}}"),
                                          ("{$host = Drinks}", "as in {host = Drinks}")])
def test_a_likely_slip_that_stays_text_is_warned_of(entry, words):
    assert words in run(generator(entry)).stderr


def test_a_number_in_a_gap_is_rolled_again_if_it_can_be():
    assert record([*generator("{Gaps @ 1d4}"), "--dice", "2,4"])["text"] == "high"
    assert "g.md:2: 'Gaps' has no row for 2" in run(generator("{Gaps @ 2}"), code=2).stderr


def test_a_loop_that_a_choice_can_leave_is_allowed():
    assert record([*generator("{end|on, {Main}}"), "--dice", "2,2,1"])["text"] == "on, on, end"


def test_a_name_that_only_another_file_asks_for_is_kept():
    Path("more.md").write_text("# Wound\n- {$HP} left\n")
    assert record([*generator("{HP = 2d6}, {more.md#Wound}", ""), "--dice", "3,4"])["text"] == "7, 7 left"


def test_a_value_that_is_set_stands_and_picks_its_row():
    args = generator("{level := 1d3}{host = Keepers.Name} the {$host.Trade}, level {$level}")
    assert record([*args, "--set", "level=7", "--set", "host=una", "--dice", ""])["text"] == "una the usher, level 7"
    assert "no row for 'Bob'" in run([*args, "--set", "host=Bob"]).stderr
    assert "changes nothing" in run([*args, "--set", "levl=7"]).stderr


def test_every_pair_of_different_rows_is_as_likely():
    drawn = Counter(out([*generator("{2 x Drinks}"), "--seed", "a", "-n", "3000", "-q"]).splitlines())
    assert set(drawn) == {f"{a} and {b}" for a, b in itertools.permutations(["ale", "cider", "perry"], 2)}
    assert all(420 < count < 580 for count in drawn.values())  # 500, give or take four deviations.


def test_the_tavern_replays_from_the_dice_that_it_explains():
    for rolled in records("table examples/tavern.md --seed a -n 30 --explain"):
        assert not set(rolled["text"]) & set("{}$|")
        faces = ",".join(str(die["face"]) for die in rolled["rolls"])
        assert record(f"table examples/tavern.md --dice {faces}")["text"] == rolled["text"]
    assert "warning" not in out("table examples/tavern.md --check")


def test_line_breaks_show_and_text_stays_text():
    Path("t.csv").write_text('Note\n"1. <script>*x*\n# two"\n')
    assert out("table t.csv --dice ''") == "1. <script>*x*\n# two\n"
    assert "<p>1. &lt;script&gt;*x*<br># two</p>" in out("table t.csv --format html")
    assert "\n1\\. &lt;script&gt;\\*x\\*<br>\\# two\n" in out("table t.csv --format md")
    assert next(csv.DictReader(io.StringIO(out("table t.csv --format csv"))))["text"] == "1. <script>*x* # two"
