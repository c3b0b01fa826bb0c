"""People loaded from a spreadsheet keep their text, and get one note each however its rows change."""

from pathlib import Path

import pytest
from conftest import record, run


def load(*rows):
    Path("t.csv").write_text("\n".join(["name,hp", *rows, ""]))
    return run("npc --load t.csv --out-dir v")


def notes():
    return {path.name: path.read_text("utf-8") for path in Path("v").iterdir()}


def test_deleting_a_row_of_a_town_with_ties_adds_no_note():
    run("npc --seed a -n 6 --ties -o t.csv")
    run("npc --load t.csv --out-dir v")
    before = notes()
    header, _, *rest = Path("t.csv").read_text("utf-8").splitlines(keepends=True)
    Path("t.csv").write_text(header + "".join(rest), "utf-8")
    result = run("npc --load t.csv --out-dir v")
    assert len(before) == 6 and notes() == before
    assert result.stdout == "" and result.stderr.count("this person's note") == 5


def test_an_edited_row_or_note_is_still_the_same_person():
    load("Ana,3", "Bo,4")
    Path("v/Bo.md").write_text(notes()["Bo.md"].replace('"', "") + "Owes us money.\n")
    before = notes()
    assert load("Cy,1", "Bo,4", "Ana,9").stdout == "v/Cy.md\n"
    assert notes().items() > before.items()


def test_namesakes_are_told_apart_by_their_values():
    load("Guard,1", "Guard,2")
    assert load("Guard,3", "Guard,2").stdout == "v/Guard (3).md\n"
    assert '"hp": 3' in notes()["Guard (3).md"]


def test_people_who_are_just_alike_have_a_note_each():
    load("Rat,1", "Rat,1")
    assert load("Rat,1", "Rat,1", "Rat,1").stdout == "v/Rat (3).md\n"


def test_a_note_of_the_first_release_is_known():
    Path("v").mkdir()
    Path("v/Ana.md").write_text('---\nname: "Ana"\n"hp": 3\nseed: null\nindex: 3\n---\n\n# Ana\n\n**Hp:** 3\n')
    assert load("Ana,3").stdout == ""


def test_a_rolled_note_counts_only_if_it_has_the_same_values():
    run("npc --seed a --set name=Ana --out-dir v")
    run("npc --seed a --set name=Ana -o a.csv")
    assert run("npc --load a.csv --out-dir v").stdout == ""
    assert load("Ana,3").stdout == "v/Ana (2).md\n"


@pytest.mark.parametrize("look", ["1-2", "=1", "'Tis", "'=x"])
def test_a_spreadsheet_gives_back_the_text_that_was_written_to_it(look):
    run(["npc", "--set", f"look={look}", "--excel", "-o", "u.csv"])
    assert record("npc --load u.csv")["fields"]["look"] == look
    assert record("who --people u.csv")["words"]["look"] == look
