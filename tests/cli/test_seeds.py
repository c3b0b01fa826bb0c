"""Guards against drift. Users have stored seeds and files, so a line of these catalogues must never change."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest
from conftest import CASES, out, record, records

CATALOGUE = [json.loads(line) for line in (CASES / "seeds.jsonl").read_text("utf-8").splitlines()]
WHOLE_OUTPUTS = [json.loads(line) for line in (CASES / "whole-outputs.jsonl").read_text("utf-8").splitlines()]


def layout_digest(dungeon):
    """Of the layout alone, since later releases may add fields and reword the shipped tables."""
    layout = [[[[block[key] for key in ("x", "y", "kind", "open")] for block in level["blocks"]],
               [[door["x"], door["y"], door["side"], door["opens"], door.get("secret"), door.get("locked")] for door in level["doors"]],
               [[stair[key] for key in ("x", "y", "to")] for stair in level["stairs"]]] for level in dungeon["levels"]]
    return hashlib.sha256(json.dumps(layout).encode()).hexdigest()[:16]


def floor_digest(dungeon):
    """An adventure's locks and secret doors go with its plot, which may change."""
    return layout_digest({"levels": [{**level, "doors": []} for level in dungeon["levels"]]})


def result_in_skirmish(args):
    shutil.copytree(CASES / "skirmish", ".", dirs_exist_ok=True)
    if args.startswith("do"):
        return "; ".join(f"{each['outcome']} {[change['now'] for change in each['changes']]}" for each in records(args))
    if "--odds" in args:
        odds = record(args)
        return " ".join(str(side.get("fraction", side["wins"])) for side in odds["sides"]) + f" in {odds['rounds']}"
    seed = args.split("--seed")[1]
    out(args)
    out(f"play --seed {seed}", "auto\n" * 6)
    return "; ".join(f"{each['name']} {each['initiative']} {each['health']}" for each in record("fight")["order"])


def result_of(args):
    if args.startswith(("do ", "fight")):
        return result_in_skirmish(args)
    if "--adventure" in args:
        return floor_digest(record(args))
    if args.startswith("dungeon"):
        return layout_digest(record(args))
    if args.startswith("npc"):
        return " ".join(map(str, record(args)["attributes"].values()))
    return out(args + " -q").strip().replace("\n", "; ")


@pytest.mark.parametrize("entry", CATALOGUE, ids=lambda entry: entry["args"])
def test_seed_gives_what_it_always_has(entry):
    assert result_of(entry["args"]) == entry["gives"]


@pytest.mark.parametrize("entry", WHOLE_OUTPUTS, ids=lambda entry: entry["args"])
def test_every_processor_gives_the_same_bytes(entry):
    """Unlike a seed's, these digests are renewed when a plot, a shipped table or a format changes."""
    assert whole_digest(entry) == entry["gives"]


def whole_digest(entry):
    shutil.copytree(CASES / "skirmish", ".", dirs_exist_ok=True)
    text = out(entry["args"], entry.get("typed", ""))
    if "--save" in entry["args"]:
        text += Path("save.json").read_text("utf-8").replace(str(Path.cwd()), "")
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def test_save_of_format_1_opens_whole_and_goes_on():
    shutil.copy(CASES / "save-1.json", "save.json")
    dungeon = record("dungeon --load save.json")
    moves = json.loads((CASES / "save-1.json").read_text("utf-8"))["moves"]
    assert layout_digest(dungeon) == "826facc4b0642c71"
    assert dungeon["levels"][0]["notes"][0]["text"] == "the floor is wet"
    places = [chamber["contents"]["place"] for level in dungeon["levels"] for chamber in level["chambers"]]
    assert places == [chamber["place"] for move in moves for chamber in move.get("chambers", [])]
    assert layout_digest(record("dungeon --load save.json --explore", "undo\n1\n")) == layout_digest(dungeon)


def test_save_of_format_3_keeps_its_foes_town_and_dead():
    shutil.copy(CASES / "save-3-foes.json", "save.json")
    dungeon, (first, *moves) = record("dungeon --load save.json"), json.loads(Path("save.json").read_text("utf-8"))["moves"]
    (fight,) = [move for move in moves if "dead" in move]
    (saved,) = [each["encounter"] for each in first["chambers"] if each["chamber"] == fight["at"]["chamber"]]
    (contents,) = [each["contents"] for each in dungeon["levels"][0]["chambers"] if each["id"] == fight["at"]["chamber"]]
    assert [(foe["name"], foe["stat_line"], foe.get("dead", 0)) for foe in contents["foes"]] == [
        (foe["name"], foe["stat_line"], dead) for foe, dead in zip(saved["foes"], fight["dead"])]
    assert (contents["odds"], contents["taken_by"]) == (saved["odds"], "Ana Reed")
    assert dungeon["adventure"]["town"]["traitor"] == first["adventure"]["town"]["traitor"]["name"]


def test_sheet_of_format_1_opens_whole():
    npc = record(["npc", "--sheet", str(CASES / "sheet-1.toml"), "--dice", "4,4,3,2,4"])
    assert npc["attributes"] == {"grit": 0, "wit": 2}
    assert npc["derived"] == {"luck": 7}
    assert (npc["name"], npc["fields"]) == ("angry at 12", {"part": "State", "age": "12"})
