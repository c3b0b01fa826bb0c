"""One history with one undo, in which a wound stays with its person."""

import json
import os
import shutil
from pathlib import Path

import pytest
from conftest import CASES, error, out, record, records, run

LEDGER = Path("rpgtool.ledger")
PARTY = "name,health,wits\nAna Reed,7,2\nPiers Tallow,8,3\n"
ADVENTURE = "dungeon --adventure --theme crypt --seed vault --levels 2"


@pytest.fixture(autouse=True)
def campaign(scratch):
    Path("rpgtool.toml").write_text("format = 1\npeople = ['party.csv']\n")
    Path("party.csv").write_text(PARTY)


def quietly(args, **options):
    done = run(f"{args} --json", **options)
    assert done.stderr == ""
    return json.loads(done.stdout)


def health(who, more="", **options):
    return quietly(f"who {who} {more}", **options)["values"]["health"]


def dungeon():
    return record("dungeon --load g.json")


def test_undo_takes_back_the_last_event_of_any_kind():
    run(f"{ADVENTURE} --walk --save g.json")
    entered = dungeon()
    run("play", "dungeon --load g.json --walk\ngo 1\nset ana.health-=3\n")
    walked = dungeon()
    run("dungeon --load g.json --reroll 1.2 --title Other")
    assert entered != walked != dungeon()

    assert out("undo") == "Undone: reroll, in g.json.\n" and dungeon() == walked
    assert "4 → 7" in out("play", "dungeon --load g.json --walk\nundo\n") and dungeon() == walked
    assert record("undo") == {"undone": "walk", "save": "g.json", "changes": []} and dungeon() == entered
    assert "nothing to undo" in error("undo")


def test_set_undo_passes_over_moves():
    run("set ana.health-=3")
    run(f"{ADVENTURE} --walk --save g.json", "go 1\n")
    walked = dungeon()
    assert out("set --undo -q") == "7\n" and dungeon() == walked


def test_an_unsaved_walk_has_its_place_among_the_wounds():
    told = out("play", f"{ADVENTURE} --walk\nset ana.health-=1\ngo 1\nset ana.health-=2\nundo\nundo\nundo\n")
    assert [line for line in told.splitlines() if line.startswith("Undone")] == ["Undone: set.", "Undone: walk.", "Undone: set."]


def test_where_the_ledger_and_the_save_disagree_the_save_wins():
    run("set ana.health-=3")
    run(f"{ADVENTURE} --walk --save g.json", "note one\n")
    shutil.copy("g.json", "earlier.json")
    run("dungeon --load g.json --walk", "note two\n")
    shutil.copy("earlier.json", "g.json")
    assert [record("undo")["undone"] for _ in range(2)] == ["note", "set"]


def test_a_walk_with_no_campaign_makes_no_ledger():
    os.remove("rpgtool.toml")
    run("dungeon --walk --save g.json", "note one\n")
    assert "Undone: note" in out("dungeon --load g.json --walk", "undo\n") and not LEDGER.exists()


@pytest.mark.parametrize("edited, who, key", [
    (PARTY.replace("Piers Tallow", "Peter"), "peter", "health"), (PARTY.replace("health", "HP"), "piers", "hp"),
    ("wits,name,health\n3,Peter,8\n2,Ana Reed,7\n", "peter", "health"),
])
def test_a_wound_follows_a_new_name_where_the_file_leaves_no_doubt(edited, who, key):
    run("set piers.health-=3")
    Path("party.csv").write_text(edited)
    assert quietly(f"who {who}")["values"][key] == 5
    # The next change makes that last, though his numbers are then edited.
    quietly("set ana.wits+=1")
    Path("party.csv").write_text(edited.replace("8", "9"))
    assert quietly(f"who {who}")["values"][key] == 6


@pytest.mark.parametrize("edited, old, new, who, key", [
    (PARTY.replace("Piers Tallow,8", "Peter,9"), "piers", "peter", "peter", "health"),
    (PARTY.replace("health", "hp").replace("8", "9"), "health", "hp", "piers", "hp"),
])
def test_in_doubt_every_command_warns_until_it_is_told(edited, old, new, who, key):
    run("set piers.health-=3")
    Path("party.csv").write_text(edited)
    for args in ("who", "roll d6+wits --as ana", "set ana.wits+=1", "play"):
        assert f"set --rename {old}" in run(args).stderr
    assert quietly(f"set --rename {old} {new}")["now"] == 6
    assert quietly(f"who {who}")["values"][key] == 6
    run("undo")
    assert "set --forget" in run("who").stderr
    run(f"set --forget {old}")
    assert quietly(f"who {who}")["values"][key] == 9


def test_a_dead_goblins_wounds_do_not_pass_to_his_twin():
    Path("party.csv").write_text("name,health\nGoblin 1,7\nGoblin 2,7\n")
    run("set goblin1.health-=7")
    for rows in ("Goblin 2,7", "Goblin 2,7\nGoblin 3,7", "Wolf,7\nBear,9", "Goblin 1,7\nGoblin 1,7"):
        Path("party.csv").write_text(f"name,health\n{rows}\n")
        done = run("who --json")
        assert '"health":0' not in done.stdout and "set --rename goblin_1" in done.stderr


@pytest.mark.parametrize("name, text, stays", [
    ("party.tsv", PARTY.replace(",", "\t"), True), ("crew.csv", PARTY.replace("Piers", "Peter"), False),
    ("party.json", '{"name":"Piers Tallow","values":{"health":5,"wits":3},"start":{"health":8},"kept":true}', False),
])
def test_a_file_that_may_be_the_old_one_earns_a_warning(name, text, stays):
    run("set piers.health-=3")
    Path(name).write_text(text)
    Path("rpgtool.toml").write_text(f"format = 1\npeople = ['{name}']\n")
    if not stays:
        os.remove("party.csv")
    assert "set --rename piers_tallow" in run("roll d6+health --as tallow").stderr


def test_undo_in_a_copy_of_a_save_leaves_the_first_as_it_is():
    run("set ana.health-=3")
    run("dungeon --walk --save g.json", "note one\nnote two\n")
    first = Path("g.json").read_text()
    assert out("play", "dungeon --load g.json --save h.json --walk\nundo\nundo\n").count("Undone: note.") == 2
    assert Path("g.json").read_text() == first and health("ana") == 4


def test_a_change_belongs_to_that_files_person_wherever_the_file_goes():
    for name in ("fight1.csv", "fight2.csv"):
        Path(name).write_text("name,health\nGoblin,7\n")
    run("set goblin.health-=2 --people fight1.csv")
    assert health("goblin", "--people fight2.csv") == 7
    shutil.move("fight1.csv", "tables/ambush.csv")
    assert health("goblin", "--people tables/ambush.csv") == 5


def test_a_note_that_is_renamed_keeps_its_wounds():
    Path("vault").mkdir()
    for name, full in ("Bo", 4), ("Cy", 6):
        Path(f"vault/{name}.md").write_text(f"---\nhealth: {full}\n---\n")
    run("set bo.health-=1 --people vault")
    os.rename("vault/Bo.md", "vault/Boris.md")
    assert health("boris", "--people vault") == 3


def test_one_whom_the_ledger_added_can_be_renamed():
    run("set --new Bia health=5")
    run("set bia.health-=1")
    run("set --rename bia 'Bia Lark'")
    assert (record("who lark")["name"], health("lark")) == ("Bia Lark", 4)


@pytest.mark.parametrize("has_a_campaign_file", [True, False])
def test_a_folder_below_has_the_same_ledger(has_a_campaign_file):
    if not has_a_campaign_file:
        os.remove("rpgtool.toml")
    run("set ana.health-=1 --people party.csv")
    assert out("set ana.health-=1 --people ../party.csv -q", cwd="tables") == "5\n"
    assert list(Path().rglob("rpgtool.ledger")) == [LEDGER]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_another_users_campaign_file_above_is_not_read():
    os.chown("rpgtool.toml", 12345, -1)
    assert "no people here" in error("who ana", cwd="tables")


def test_a_ledger_that_is_not_read_is_named():
    run("set ana.health-=1")
    shutil.copy(LEDGER, "rpgtool (Ana's conflicted copy).ledger")
    assert "is a conflicted copy" in run("who").stderr
    os.rename("rpgtool.toml", "fen.toml")
    assert "rpgtool.ledger lies unused" in run("who --campaign fen.toml").stderr


@pytest.mark.parametrize("start", ["", '{"format":1,"changes":[{"do":"shift","name":"Ana Reed","key":"health","number":-1}]}\n'])
def test_after_a_merge_the_change_that_was_named_is_the_one_undone(start):
    LEDGER.write_text(start)
    if not start:
        run("set ana.health-=1")
    common = LEDGER.read_text()
    branches = []
    for args in ("set piers.health-=2", "undo"):
        LEDGER.write_text(common)
        run(args)
        branches.append(LEDGER.read_text()[len(common):])
    LEDGER.write_text(common + "".join(branches) + branches[0])
    assert (health("ana"), health("piers")) == (7, 6)


def test_with_no_campaign_file_the_first_ledger_is_found_from_either_folder():
    os.remove("rpgtool.toml")
    run("set ana.health-=1 --people ../party.csv", cwd="tables")
    assert health("ana", "--people party.csv") == 6
    Path("tables/crew.csv").write_text("name,health\nBo,4\n")
    run("set bo.health-=1 --people tables/crew.csv")
    assert health("bo", "--people crew.csv", cwd="tables") == 3


def test_a_ledger_is_summed_up_with_nothing_lost():
    Path("other.csv").write_text("name,health\nGoblin,7\n")
    run("play", "set piers.health=1\nset piers.health+=2\nset --reset piers\n" * 9 + "set ana.health-=1\nset ana.wits=1\nset ana.wits+=1\n" * 9 +
        "set --base ana.wits+=2\nset ana.fear=2\nset ana.fear+=1\nset --new Bia health=5\n"
        "set bia.health-=2\nnpc --keep\nset goblin.health-=3 --people other.csv\n")
    before, old = records("who --people other.csv"), LEDGER.read_text()
    assert "rpgtool.ledger.~1~" in run("set --compact").stderr
    assert records("who --people other.csv") == before and Path("rpgtool.ledger.~1~").read_text() == old
    assert len(LEDGER.read_text().splitlines()) < 16
    run("set --reset ana")
    assert record("who ana")["values"] == {"health": 7, "wits": 4}


@pytest.mark.parametrize("format_, expected", [(1, {"wits": 1, "health": 5}), (2, {"wits": 1, "health": 3})])
def test_a_ledger_of_each_format_opens_and_can_be_added_to(format_, expected):
    shutil.copytree(CASES / f"campaign-{format_}", "old")
    stored = Path("old/game.ledger").read_text("utf-8")
    assert quietly("who teo --campaign old/game.toml")["values"] == expected
    before = records("who --campaign old/game.toml")
    run("set teo.wits+=1 --campaign old/game.toml")
    assert record("undo --campaign old/game.toml")["changes"][0]["now"] == 1
    assert records("who --campaign old/game.toml") == before and Path("old/game.ledger").read_text("utf-8").startswith(stored)


def test_the_fingerprints_of_format_2_still_know_a_renamed_person():
    shutil.copytree(CASES / "campaign-2", "old")
    Path("old/crew.csv").write_text("name,life,wits\nLuz,7,3\nRui Vaz,6,2\n")
    assert quietly("who rui --campaign old/game.toml")["values"]["life"] == 5
    Path("old/crew.csv").write_text("name,health,wits\nLux,7,3\nRui Vaz,6,2\n")
    assert health("lux", "--campaign old/game.toml") == 4
