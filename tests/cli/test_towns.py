"""Dealing, casting, ties, rerolling one card, and printing what was edited."""

import csv
import re
from pathlib import Path

import pytest
from conftest import error, out, record, records, run

MODERN = "npc --sheet examples/modern/sheet.toml"


@pytest.mark.parametrize("language", ["en", "pt"])
def test_nothing_that_is_dealt_repeats_until_its_table_has_run_out(language):
    town = records(f"npc --lang {language} --seed a -n 101")
    for field in ("look", "manner", "want", "secret"):
        dealt = [person["fields"][field] for person in town]
        assert len(set(dealt[:100])) == len(set(dealt)) == 100


def test_a_dealt_table_with_weights_is_warned_of():
    Path("t.md").write_text("# Jobs\n1-3. farmer\n4. smith\n")
    Path("s.toml").write_text('format = 1\ntables = ["t.md"]\ndeal = ["job"]\n[fields]\njob = "{Jobs}"\n')
    assert "s.toml:5: 'job' is dealt, but may still repeat" in run("npc --sheet s.toml").stderr


def test_a_cast_goes_to_the_first_records_and_changes_nothing_else():
    plain = records("npc --seed a -n 4")
    cast = records("npc --seed a -n 4 --cast occupation=innkeeper,,smith")
    plain[0]["fields"]["occupation"], plain[2]["fields"]["occupation"] = "innkeeper", "smith"
    assert cast == plain
    assert records("npc --seed a --cast occupation=innkeeper,,smith") == cast[:3]
    assert record("npc --seed a --skip 2 --cast occupation=innkeeper,,smith") == cast[2]


def test_a_portuguese_cast_settles_the_pronouns():
    for seed in "abcd":
        town = records(f"npc --lang pt --seed {seed} --cast ofício=ferreiro,ferreira")
        assert [person["fields"]["pronouns"] for person in town] == ["ele/dele", "ela/dela"]
    assert "pode não concordar" in run("npc --lang pt --cast occupation=astronauta").stderr


@pytest.mark.parametrize("args", ["npc", "npc --lang pt", MODERN, "npc --sheet examples/adventurer/sheet.toml"])
def test_each_but_the_first_is_tied_to_an_earlier_one_by_name(args):
    town = records(f"{args} --seed a -n 70 --ties")
    assert "tie" not in town[0]
    for person in town[1:]:
        tie = person["tie"]
        assert 0 <= tie["to"] < person["index"] and tie["name"] == town[tie["to"]]["name"] and tie["name"] in tie["text"]
        assert "{" not in tie["text"]
    assert records(f"{args} --seed a -n 10 --skip 60 --ties") == town[60:]
    assert records(f"{args} --seed a -n 70") == [{key: value for key, value in person.items() if key != "tie"} for person in town]


def test_a_tie_agrees_with_its_own_person():
    words = {"ela/dela": set(), "ele/dele": set()}
    for person in records("npc --lang pt --seed a -n 600 --ties")[1:]:
        words[person["fields"]["pronouns"]] |= set(re.findall(r"^é (sóci.|vizinh.|cunhad.)\b", person["tie"]["text"]))
    assert {word[-1] for word in words["ela/dela"]} == {"a"} and {word[-1] for word in words["ele/dele"]} == {"o"}


def test_a_town_replays_from_its_real_dice():
    town = records("npc --seed a -n 5 --ties --explain")
    faces = ",".join(str(die["face"]) for person in town for die in person["rolls"])
    assert [(each["name"], each.get("tie")) for each in records(f"npc -n 5 --ties --dice {faces}")] == [
        (each["name"], each.get("tie")) for each in town]


def test_a_far_record_needs_none_of_those_before_it():
    person = record("npc --seed a --ties --skip 1000000000000")
    assert person["tie"]["name"] == record(f"npc --seed a --skip {person['tie']['to']}")["name"]


def test_a_reroll_of_one_card_changes_that_and_the_ties_to_it():
    args = "npc --seed a -n 12 --ties"
    town = records(args)
    again = records(f"{args} --reroll 3.secret")
    assert again[3]["fields"]["secret"] != town[3]["fields"]["secret"]
    again[3]["fields"]["secret"] = town[3]["fields"]["secret"]
    assert again == town

    renamed = out(f"{args} --reroll 0.name --json")
    new_name = records(f"{args} --reroll 0.name")[0]["name"]
    assert new_name != town[0]["name"] and renamed == out(f"{args} --json").replace(town[0]["name"], new_name)
    assert record("npc --seed a --ties --skip 1 --reroll 0.name")["tie"]["name"] == new_name
    assert "start at 0" in run(f"{args} --reroll 12.secret").stderr


def test_job_skill_and_gear_come_from_one_row_even_if_the_job_is_set():
    rows = {tuple(cell.strip() for cell in line.split("|")[-4:-1]) for line in Path("examples/modern/tables.md").read_text("utf-8").splitlines()}
    town = records(f"{MODERN} --seed a -n 20") + records(f"{MODERN} --seed a -n 5 --set job=locksmith")
    assert {tuple(person["fields"][key] for key in ("job", "skill", "gear")) for person in town} <= rows
    assert "no row for 'astronaut'" in run(f"{MODERN} --cast job=astronaut").stderr
    assert "reroll what it follows from" in run(f"{MODERN} --seed a --reroll skill").stderr


def test_a_sheet_takes_values_that_are_no_fields():
    Path("s.toml").write_text('format = 1\n[derived]\nage = "1d2"\n[fields]\npurse = "{$age*$level} coin{s}"\n')
    assert [each["fields"]["purse"] for each in records("npc --sheet s.toml --cast level=1,5 --dice 1,2")] == ["1 coin", "10 coins"]
    assert "s.toml:5: $level" in error("npc --sheet s.toml")


@pytest.mark.parametrize("written, target", [("-o town.csv", "town.csv"), ("--excel -o town.csv", "town.csv"), ("-o town.json", "town.json"),
                                             ("--out-dir vault", "vault")])
@pytest.mark.parametrize("language", ["en", "pt"])
def test_what_was_written_loads_as_the_same_cards(written, target, language):
    args = f"npc --lang {language} --seed a -n 6 --ties"
    out(f"{args} {written}")
    cards = out(args).split("\n", 1)[1]
    assert sorted(out(f"npc --lang {language} --load {target}").strip().split("\n\n")) == sorted(cards.strip().split("\n\n"))


def test_a_loaded_tie_leads_to_its_person_however_they_are_sorted():
    out("npc --seed a -n 12 --ties --out-dir vault")
    town = records("npc --load vault")
    ties = [person["tie"] for person in town if "tie" in person]
    assert len(ties) == 11 and all(town[tie["to"]]["name"] == tie["name"] for tie in ties)


def test_edits_in_a_spreadsheet_are_printed():
    out("npc --seed a -n 2 -o town.csv")
    with open("town.csv", encoding="utf-8") as file:
        first, second = csv.DictReader(file)
    with open("town.csv", "w", encoding="utf-8", newline="") as file:
        sheet = csv.DictWriter(file, [*first, "Debt", "Home"], delimiter=";")
        sheet.writeheader()
        sheet.writerows([{**first, "secret": "<b>none</b>", "physical": 9, "Debt": 12}, {**second, "mind": "", "Home": "the mill"}])
    one, two = records("npc --load town.csv")
    assert (one["fields"]["secret"], one["attributes"]["physical"], one["attributes"]["Debt"]) == ("<b>none</b>", 9, 12)
    assert two["fields"]["Home"] == "the mill" and "mind" not in two["attributes"]
    assert "&lt;b&gt;none" in out("npc --load town.csv --format html")
    assert "would replace" in error("npc --load town.csv -o town.csv")
    assert "--seed has no effect with --load" in error("npc --load town.csv --seed a")
