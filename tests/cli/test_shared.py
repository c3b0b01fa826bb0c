"""What every command shares: dice, batches, output and errors."""

import csv
import io
import os
import re
import shlex
from pathlib import Path

import pytest
from conftest import Terminal, error, out, record, records, run

PROCEDURES = [*(f"attrs --method {method}" for method in
                ("chaotic", "adjust", "reroll", "reroll-extreme", "discard", "remaining", "template", "uniform")),
              "roll 6 -x -d 7", "roll 5 --rules chronicles --rote", "roll '4d6r1!kh3+d66+2dF'",
              "dungeon --blocks 25 --levels 2 --stock", "table tables/notes.md", "npc", "npc --lang pt --reroll look",
              "npc --sheet examples/adventurer/sheet.toml"]


def without(fields, *names):
    return {key: value for key, value in fields.items() if key not in names}


@pytest.mark.parametrize("args", PROCEDURES)
def test_explained_dice_typed_back_in_give_the_same_records(args):
    plain = records(f"{args} --seed a -n 6")
    explained = records(f"{args} --seed a -n 6 --explain")
    assert [without(each, "rolls") for each in explained] == plain
    faces = [str(die["face"]) for each in explained for die in each["rolls"]]
    expected = [{**each, "seed": None} for each in plain]
    assert records(f"{args} -n 6 --dice {','.join(faces)}") == expected
    assert records(f"{args} -n 6 --dice ask", "typo\n" + "\n".join(faces)) == expected


@pytest.mark.parametrize("args", PROCEDURES)
def test_a_batch_can_be_split(args):
    assert out(f"{args} --seed a --json -n 5") == out(f"{args} --seed a --json -n 2") + out(f"{args} --seed a --json -n 3 --skip 2")
    assert record(f"{args} --rng system")["seed"] is None


@pytest.mark.parametrize("args", ["attrs", "roll 5", "roll 3d6 -n 3", "dungeon", "npc -n 2", "table tables/notes.md"])
def test_a_fresh_seed_is_shown_once_and_replays(args):
    text = out(args)
    (seed,) = re.findall(r"^seed (\S+)$", text, re.M)
    assert out(f"{args} --seed {seed}") == text
    assert out(f"{args} --seed {seed} --lang pt") != text
    assert record("attrs")["seed"] != seed


def test_faces_left_over_earn_a_warning():
    assert "5,6" in run("roll 1d6 --dice 4,5,6").stderr


def test_a_record_that_fails_leaves_only_those_before_it():
    assert run("roll 2d6 -q -n 3 --dice 1,2,3", code=2).stdout == "3\n"


def test_numbers_are_decimal():
    assert len(records("attrs -n 010")) == 10
    assert record("attrs --skip 18446744073709551615")["index"] == 2**64 - 1


@pytest.mark.parametrize("args, words", [
    ("atrs", "did you mean 'attrs'"), ("3d6", "roll 3d6"), ("--json attrs", "command"), ("attrs --metod x", "--method"),
    ("attrs extra", "extra"), ("attrs --seed", "needs a value"), ("attrs --seed --json", "needs a value"),
    ("attrs --seed= 3", "needs a value"), ("attrs --json=no", "no value"), ("attrs -n 1e3", "count"),
    ("attrs -n 18446744073709551616", "count"), ("attrs -n 2 --skip 18446744073709551615", "last index"),
    ("attrs --seed a --seed b", "once"), ("attrs --rng system --seed a", "contradict"), ("attrs --odds --dice 1", "--dice"),
    ("attrs --odds --seed a", "--seed"), ("attrs --exact", "--odds"), ("attrs --json -q", "contradict"),
    ("attrs --json --format csv", "contradict"), ("attrs -q --explain", "--explain"), ("attrs --format html", "text, json"),
    ("attrs --lang fr", "en, pt"), ("attrs --names a,A", "twice"), ("attrs --names a,,b", "empty"),
    ("attrs --min 3 --max 2", "minimum"), ("attrs --method all", "--odds"), ("attrs --total 8 --method template", "--template"),
    ("attrs -o nowhere/a.txt", "nowhere"), ("roll 5 --grid", "--odds"), ("roll -n 3", "--count"),
    ("roll 5 --rules chronicles -d 6", "classic, revised"), ("roll 5 --rules chronicles --again 7", "10, 9, 8"),
    ("dungeon --odds", "--odds"), ("dungeon --size 3x3 --blocks 10", "at most 9"), ("dungeon --size 5", "12x9"),
    ("dungeon --pieces cross", "six"), ("dungeon --level 2", "--levels"), ("dungeon --grid-px 50", "pictures"),
    ("dungeon --levels 2 --format svg", "--level"), ("dungeon --explore -n 2", "--count"), ("dungeon -o a.csv", "csv"),
    ("roll -d20", "difficulty"), ("dungeon -o a.PDF", ".html to print"),
    ("table", "needs a file"), ("table tables", 'tables = ["tables"]'), ("table tables/notes.md --list --seed a", "--seed"),
    ("table tables/notes.md -o tables/notes.md", "would replace"), ("npc --set secrte=x", "'secret'"), ("npc --set x", "FIELD=VALUE"),
])
def test_bad_usage_names_its_cause(args, words):
    assert words in error(args)


def test_the_extension_picks_the_format_unless_format_does():
    run("attrs --dice 1,7,3,8 -o a.csv")
    assert list(csv.DictReader(io.StringIO(Path("a.csv").read_text())))[0]["physical"] == "3"
    run("attrs --dice 1,7,3,8 -o a.csv --json")
    assert Path("a.csv").read_text().startswith('{"method"')


def test_words_are_joined_and_a_minus_is_no_option():
    assert out("roll 2d6 + 3 --dice 1,2 -q") == "6\n"
    assert out("roll -(1d6) - 1 --dice 2 -q") == "-3\n"
    assert "20d10, difficulty 6" in out("roll 20")


def test_rpgtool_rules_is_the_default_for_pools_alone():
    env = {**os.environ, "RPGTOOL_RULES": "v5"}
    assert record("roll 7", env=env)["rules"] == "v5"
    assert record("roll 7 --rules v20", env=env)["rules"] == "v20"
    assert "terms" in record("roll 5d10", env=env)
    assert "RPGTOOL_RULES" in error("roll 7", env={**os.environ, "RPGTOOL_RULES": "v6"})


def test_a_roll_a_line():
    lines = records("roll --seed a", "3d6 # one\n\n5 -d 8 --rules v20\r\n2d4")
    assert [line["index"] for line in lines] == [0, 1, 2]
    assert lines[1] == record("roll 5 -d 8 --rules v20 --seed a --skip 1")
    result = run("roll -q --dice 4,4", "1d6\n\n1d6+\n1d6\n", code=2)
    assert result.stdout == "4\n" and "line 3" in result.stderr


def test_the_prompt_has_editing_and_history_and_outlives_a_typo():
    terminal = Terminal("roll --dice 3,4,9,2", NO_COLOR="1")
    terminal.read_until("roll> ")
    terminal.answer("1d6+\n", "ends too soon")
    terminal.answer("d6\x011\n", "1d6 [3] = 3")
    terminal.answer("\x1b[A\n", "1d6 [4] = 4")
    terminal.answer("2 -d 9\n", "1 success")
    terminal.type("\x04")
    assert terminal.process.wait(30) == 0


def test_the_prompt_shows_the_rolls_that_go_to_a_file():
    terminal = Terminal("roll --dice 4 -o log.txt")
    assert "= 4" in terminal.answer("1d6\n", "= 4\r\nroll> ")
    terminal.type("quit\n")
    assert terminal.process.wait(30) == 0 and Path("log.txt").read_text() == "1d6 [4] = 4\n"


def test_colour_is_for_terminals_only():
    assert "\x1b[" in Terminal("roll 5 --seed a").read_until("seed a")
    assert "\x1b[" not in Terminal("roll 5 --seed a", NO_COLOR="1").read_until("seed a")
    assert "\x1b[" not in out("roll 5")


def test_exact_odds_say_when_a_fraction_is_left_out():
    assert "No fraction" in out("roll 1d6!-1d6! --odds --exact")
    assert "No fraction" not in out("roll 1d6! --odds --exact") + out("roll 1d6!-1d6! --odds")


def test_a_mean_of_zero_has_no_sign():
    assert "mean 0.00," in out("roll 1d6!-1d6! --odds --exact")
    assert "mean 0.00," in out("roll 0-(1d1000=1) --odds")


def test_odds_are_grouped_to_fit_the_screen():
    lines = Terminal("roll 100d100 --odds", NO_COLOR="1").read_until("deviation").splitlines()
    assert 10 < len(lines) < 24 and max(map(len, lines)) <= 80
    assert sum(float(re.findall(r"([\d.]+)%", line)[0]) for line in lines[2:-1]) == pytest.approx(100, abs=0.1)


@pytest.mark.parametrize("name", ["attrs", "roll", "dungeon", "table", "npc"])
def test_the_examples_in_help_work(name):
    Path("examples/marsh.md").rename("marsh.md")
    Path("examples/tavern.md").rename("tavern.md")
    examples = re.findall(r"^  rpgtool (.+?)(?:  |$)", out(f"{name} --help"), re.M)
    assert len(examples) >= 5
    for example in examples:
        run(shlex.split(example))
