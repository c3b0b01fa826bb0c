import csv
import io
import os
from pathlib import Path

import pytest
import yaml
from conftest import error, out, record, records, run


def flat(npc):
    return {"name": npc["name"], "attributes": npc["attributes"], **npc["fields"]}


def changed(before, after):
    return {key for key, value in flat(before).items() if flat(after)[key] != value}


@pytest.mark.parametrize("lang", ["en", "pt"])
def test_ten_thousand_are_valid_varied_and_differently_named(lang):
    town = records(f"npc -n 10000 --seed a --lang {lang}")
    assert len({npc["name"] for npc in town}) == 10000
    for field in ("occupation", "look", "manner", "want", "secret"):
        assert len({npc["fields"][field] for npc in town}) >= 100
    for npc in town:
        scores = npc["attributes"]
        assert sum(scores.values()) == 7
        assert npc["derived"] == {"vitality": 3 * scores["physical"], **{f"fatigue_{name}": 4 * score for name, score in scores.items()}}


def test_portuguese_agrees_in_gender():
    run("npc --init pt --lang pt")
    rows = [line.split("|")[1:3] for name in ("people", "names") for line in Path(f"pt/{name}.md").read_text("utf-8").splitlines() if line.startswith("|")]
    forms = {"ela/dela": {row[0].strip() for row in rows}, "ele/dele": {row[1].strip() for row in rows}}
    for npc in records("npc -n 300 --seed a --lang pt"):
        fields = npc["fields"]
        assert {npc["name"].split()[0], fields["nature"], fields["archetype"], fields["occupation"]} <= forms[fields["pronouns"]]


@pytest.mark.parametrize("option, fields", [
    ("--reroll secret", {"secret"}), ("--reroll name", {"name"}), ("--reroll attributes", {"attributes"}),
    ("--reroll pronouns", {"pronouns", "name"}), ("--set name=Zed", {"name"}), ("--set look=tall --reroll look", {"look"}),
])
def test_changing_one_field_leaves_the_others(option, fields):
    for before, after in zip(records("npc --seed a -n 30"), records(f"npc --seed a -n 30 {option}")):
        assert changed(before, after) == fields


def test_a_second_reroll_rolls_again():
    assert changed(record("npc --seed a --reroll want"), record("npc --seed a --reroll want --reroll want")) == {"want"}


@pytest.mark.parametrize("method", ["adjust", "reroll", "reroll-extreme", "discard", "remaining", "template", "uniform"])
def test_the_rest_reach_the_total_around_a_fixed_attribute(method):
    for npc in records(f"npc --seed a -n 30 --set mind=4 --method {method}"):
        assert (npc["attributes"]["mind"], sum(npc["attributes"].values()), npc["derived"]["fatigue_mind"]) == (4, 7, 16)


@pytest.mark.parametrize("args, words", [("--set mind=6", "1 to 5"), ("--set mind=4 --set spirit=3", "total"), ("--set mind=x", "number"),
                                         ("--set mind=4 --method chaotic", "total"), ("--seed a --reroll vitality", "no dice")])
def test_impossible_attributes_are_refused(args, words):
    assert words in error(f"npc {args}")


@pytest.mark.parametrize("lang", ["en", "pt"])
def test_the_sheet_that_is_written_out_is_the_built_in_one(lang):
    run(f"npc --init mine --lang {lang}")
    assert out(f"npc --seed a -n 20 --lang {lang} --sheet mine/sheet.toml") == out(f"npc --seed a -n 20 --lang {lang}")
    assert "exists" in error("npc --init mine")


@pytest.mark.parametrize("text, words", [
    ("format = 2", "s.toml:1: this sheet has format 2"), ("[fields]\na = 'x'", "format = 1"), ("format = 1\n[feilds]", "s.toml:2: unknown key 'feilds'; did you mean 'fields'"),
    ("format = 1\n[fields]\na = '{Nothing}'", "s.toml:3: there is no table"), ("format = 1\n[fields]\na = 3", "s.toml:3: expected text"),
    ("format = 1\n[attributes]\ngrit = '3d6'\n[derived]\nhp = '2 * girt'", "s.toml:5: unknown name 'girt'; did you mean 'grit'"),
    ("format = 1\n[fields]\na = '{$b}'\nb = 'x'", "s.toml:3: $b is no attribute or earlier field"),
    ("format = 1\n[attributes]\nforça = 3", "key with accents"), ("format = 1\ntables = ['none.md']", "s.toml:2: cannot read"), ("format = 1\nx = = 1", "s.toml:2: this is not valid TOML"),
    ("format = 1\n" + "a." * 300000 + "a = 1", "s.toml:2"),
], ids=lambda text: text[:40])
def test_a_bad_sheet_names_its_line(text, words):
    Path("s.toml").write_text(text, "utf-8")
    assert words in error("npc --sheet s.toml")


HOSTILE = '=../<script>"a": [b](c) *d* \x1b#'


def test_text_stays_text():
    args = ["npc", "--set", f"name={HOSTILE}", "--set", f"look={HOSTILE}"]
    assert record(args)["fields"]["look"] == HOSTILE
    for name in ("text", "markdown", "html", "csv"):
        assert "\x1b" not in out([*args, "--format", name])
    assert "<script>" not in out([*args, "--format", "html"]) + out([*args, "--format", "markdown"])
    assert next(csv.DictReader(io.StringIO(out([*args, "--format", "csv"]))))["name"].startswith("'=")
    run([*args, "--out-dir", "vault"])
    (note,) = Path("vault").iterdir()
    assert yaml.safe_load(note.read_text("utf-8").split("---\n")[1])["name"] == HOSTILE


def test_a_note_is_never_overwritten():
    name = record("npc --seed a")["name"]
    Path("vault").mkdir()
    Path(f"vault/{name}.md").write_text("mine")
    result = run("npc --seed a -n 3 --out-dir vault")
    assert result.stderr == "" and f"vault/{name} (2).md" in result.stdout
    assert Path(f"vault/{name}.md").read_text() == "mine" and len(os.listdir("vault")) == 4


@pytest.mark.parametrize("method", ["remaining", "template", "chaotic"])
def test_rerolling_one_attribute_changes_that_one(method):
    args = f"npc --seed a -n 100 --method {method}"
    for before, after in zip(records(args), records(f"{args} --reroll mind")):
        changed = {name for name, score in before["attributes"].items() if after["attributes"][name] != score}
        assert changed == {"mind"} if method == "chaotic" else "mind" in changed and sum(after["attributes"].values()) == 7
        assert before["fields"] == after["fields"]


def test_an_attribute_that_is_set_is_not_rerolled():
    assert out("npc --seed a -n 20 --set mind=2 --reroll mind") == out("npc --seed a -n 20 --set mind=2")
