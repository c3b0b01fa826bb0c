"""dungeon --walk and --show, and the compass at --explore."""

import json
import re
import shutil
from pathlib import Path

import pytest
from conftest import CASES, Terminal, error, out, record, run
from PIL import Image

# A corridor runs east to a crossing at (2, 0). South of that is chamber 1, of one block. East of it, the passage bends
# north to a dead end at (3, -1), and the crossing's north side is a dead end too.
SMALL = "dungeon --literal --dice 2,5,1,3,1,6,1,1,1,1,1"
ADVENTURE = "dungeon --adventure --levels 3 --seed tonight"


def party(dungeon):
    return dungeon["party"]["level"], dungeon["party"]["x"], dungeon["party"]["y"]


def seen(dungeon):
    return {(level["level"], block["x"], block["y"]) for level in dungeon["levels"] for block in level["blocks"] if block.get("seen")}


def walk(lines, options=""):
    return run(f"dungeon --load a.json --walk {options}", lines)


def state(options=""):
    return record(f"dungeon --load a.json {options}")


def with_door(fastening):
    """A save of format 1, in which chamber 1 has a door on its east side, to a dead end at (2, 0)."""
    run("dungeon --literal --dice 6,1,1,6,5,1,1,1 --save a.json")
    save = json.loads(Path("a.json").read_text("utf-8"))
    save["moves"][0]["doors"] = [{"level": 1, "door": 0, "is": fastening}]
    Path("a.json").write_text(json.dumps(save), "utf-8")


@pytest.mark.parametrize("lines, place", [
    ("", (0, 0)), ("east", (2, 0)), ("E\ne", (3, -1)), ("e\nsouth", (2, 1)), ("e\nn\ns\nw", (0, 0)), ("go 1", (2, 1)), ("go 1\ngo entrance", (0, 0)),
    ("e\ne\nundo", (2, 0)), ("e\nundo\nundo", (0, 0)), ("north", (0, 0)), ("e\ne 2", (2, 0)), ("go 2\n1\ngo", (0, 0))])
def test_the_party_goes_as_far_as_the_next_stop(lines, place):
    assert party(record(f"{SMALL} --walk", lines + "\n")) == (1, *place)


def test_a_walk_is_saved_and_goes_on_with_its_undo():
    run(f"{SMALL} --save a.json")
    assert "party" not in state()
    walk("e\ns\n")
    assert seen(state()) == {(1, 0, 0), (1, 1, 0), (1, 2, 0), (1, 2, 1)}
    assert "A chamber of 15 by 15 ft. Ways on: north." in walk("").stdout
    walk("undo\n")
    assert (party(state()), len(seen(state()))) == ((1, 2, 0), 3)


def test_the_key_numbers_exits_as_they_are_typed_and_names_the_next_place_alone():
    told = " ".join(out(f"{ADVENTURE} --walk", "key 7\nkey 3\n").split())
    assert "Ways on: north, north 2." in told and "north, to 8; north 2, to fork h" in told and "key in 1), to fork c" in told


def test_portuguese_has_its_own_compass_and_metres():
    assert "Uma câmara de 4,5 por 4,5 m. Caminhos: norte." in out(f"{SMALL} --walk --lang pt", "leste\nsul\n")


def test_a_locked_door_holds_until_it_is_unlocked():
    with_door("locked")
    assert "the east door of chamber 1 is locked" in walk("e\ne\n").stderr
    assert party(state()) == (1, 1, 0)
    assert "is locked" in walk("unlock\nundo\ne\n").stderr
    walk("unlock\ne\n")
    assert party(state()) == (1, 2, 0)


def test_a_secret_door_is_wall_until_it_is_found():
    with_door("secret")
    result = walk("search\ne\ne\n", "--view player")
    assert "no way east" in result.stderr and "door" not in result.stdout.replace("no secret door here", "")
    (level,) = state("--view player")["levels"]
    assert (level["doors"], level["exits"], level["blocks"][1]["open"]) == ([], [], "w")
    walk("search\n")
    (level,) = state("--view player")["levels"]
    assert (level["doors"], level["exits"]) == ([{"x": 1, "y": 0, "side": "e", "opens": "in"}], [{"x": 1, "y": 0, "side": "e"}])


def lines_to_the_villain(dungeon):
    """Fetches each key, and opens each lock from the nearest on."""
    lines = []
    for level in dungeon["levels"]:
        numbers = {chamber["id"]: chamber["number"] for chamber in level["chambers"]}
        goal = numbers[dungeon["adventure"]["villain"]["chamber"]] if level is dungeon["levels"][-1] else "stairs"
        for door in level["doors"]:
            if "key" in door:
                lines += [f"go near {numbers[door['key']['chamber']]}", f"go near {goal}", "unlock"]
        lines += [f"go {goal}", "down"]
    return "\n".join(lines[:-1]) + "\n"


@pytest.mark.parametrize("seed", "abcde")
def test_an_adventure_is_walked_from_the_entrance_to_the_villain(seed):
    dungeon = record(f"dungeon --adventure --levels 3 --seed {seed} --save a.json")
    assert walk(lines_to_the_villain(dungeon)).stderr == ""
    after = state()
    (block,) = [block for block in after["levels"][2]["blocks"] if (3, block["x"], block["y"]) == party(after)]
    assert block["chamber"] == dungeon["adventure"]["villain"]["chamber"]
    view = state("--view player")
    assert {(level["level"], block["x"], block["y"]) for level in view["levels"] for block in level["blocks"]} == seen(after)


def test_go_tells_what_is_in_the_way_and_where_its_key_is():
    (level, *_) = record(f"{ADVENTURE} --save a.json")["levels"]
    numbers = {chamber["id"]: chamber["number"] for chamber in level["chambers"]}
    (key,) = [door["key"] for door in level["doors"] if "key" in door]
    result = walk("go stairs\ndown\n")
    assert f"key in {numbers[key['chamber']]}" in result.stderr and "no stairs down have been found" in result.stderr
    assert party(state()) == (1, 0, 0)
    assert [level["level"] for level in state("--view player")["levels"]] == [1]


def test_the_tables_are_rolled_by_seed_or_by_real_dice_beside_any_roll():
    dungeon = record(f"{ADVENTURE} --save a.json")
    told = " ".join(walk("wander\nrumour 2\n7d1+1\nnpc\n", "--dice 5").stdout.split())
    assert f"(5) {dungeon['levels'][0]['wanderers'][4]}" in told and f"(2) {dungeon['adventure']['rumours'][1]['text']}" in told
    assert "= 8" in told and "Vitality" in told
    assert out(f"{ADVENTURE} --walk", "wander\n" * 9) == out(f"{ADVENTURE} --walk", "wander\n" * 9)
    assert "--adventure" in run(f"{SMALL} --walk", "wander\n").stderr


def test_the_villain_is_rolled_for_and_stays_wounded():
    villain = record(f"{ADVENTURE} --save a.json")["adventure"]["villain"]["npc"]
    name, vitality = villain["name"].split()[0], villain["derived"]["vitality"]
    terminal = Terminal("dungeon --load a.json --walk", NO_COLOR="1")
    terminal.read_until("\n> ")
    assert f"{vitality - 2} of {vitality}" in terminal.answer(f"set {name}.vitality -= 2\n", "\n> ")
    terminal.answer("e\n", "\n> ")
    terminal.answer(f"set {name}.luck = 1\n", "\n> ")
    assert "Luck 1 → none" in terminal.answer("undo\n", "\n> ")
    terminal.type("quit\n")
    terminal.process.wait()
    assert f"= {vitality - 1}" in walk(f"d1 + {name}.vitality\n").stdout and walk("who\n").stdout.count(villain["name"]) == 1


def test_a_prompt_for_the_players_tells_nothing_of_the_key():
    dungeon = record(f"{ADVENTURE} --save a.json")
    result = walk("e\ne\nn\nlook\nmap\nkey 1\ngo 2\nplot\nwander\nrumour\n", "--view player")
    told = " ".join((result.stdout + result.stderr).split())
    first = next(chamber["contents"] for chamber in dungeon["levels"][0]["chambers"] if chamber["number"] == 1)
    assert first["impression"] in told and first["detail"] not in told and "tonight" not in told
    assert result.stderr.count("is for the game master, and this") == 5


def test_the_second_screen_has_what_was_seen_in_a_frame_that_seldom_moves():
    dungeon = record(f"{ADVENTURE} --save a.json")
    walk("", "--show s.svg")
    first = Path("s.svg").read_text("utf-8")
    walk("go 1\n", "--show s.svg")
    later = Path("s.svg").read_text("utf-8")
    assert len(later) > len(first) and later.split("\n")[0] == first.split("\n")[0]
    assert re.findall(r"<text[^>]*>IN<", first) == re.findall(r"<text[^>]*>IN<", later) != []
    assert set(re.findall(r">([^<>\n]+)</text>", later)) == {dungeon["title"], "Level 1", "IN", "?", "@", "door", "stairs", "1 square = 5 ft", "N"}
    walk("undo\n", "--show s.svg")
    assert Path("s.svg").read_text("utf-8") == first

    walk(lines_to_the_villain(dungeon), "--show s.png --grid-px 5")
    assert [side % (5 * 18) for side in Image.open("s.png").size] == [0, 0]
    walk("", "--show s.html")
    assert 'http-equiv="refresh"' in Path("s.html").read_text("utf-8")
    assert "replace" in error("dungeon --adventure --walk --save b.html --show b.html")


def test_a_save_of_format_2_opens_whole():
    shutil.copy(CASES / "save-2.json", "a.json")
    saved, dungeon = json.loads(Path("a.json").read_text("utf-8"))["moves"][0], state()
    assert dungeon["title"] == saved["title"]
    assert [dungeon["adventure"][part] for part in ("theme", "history", "hook")] == [saved["adventure"][part] for part in ("theme", "history", "hook")]
    assert [chamber["contents"]["place"] for level in dungeon["levels"] for chamber in level["chambers"]] == [chamber["place"] for chamber in saved["chambers"]]
    for level, plotted in zip(dungeon["levels"], saved["adventure"]["levels"], strict=True):
        assert (level["furniture"], level["wanderers"]) == (plotted["furniture"], [each["text"] for each in plotted["wanderers"]])
    assert dungeon["party"]["level"] == 2 and any(door.get("opened") for door in dungeon["levels"][0]["doors"])
    walk("undo\n" * 20)
    assert (party(state()), len(seen(state()))) == ((1, 0, 0), 1)


def test_each_prompt_sends_the_others_saves_to_it():
    run("dungeon --explore --save e.json")
    run("dungeon --adventure --save a.json")
    assert "--explore" in error("dungeon --load e.json --walk") and "--walk" in error("dungeon --load a.json --explore")


def test_exploring_by_the_compass_digs_or_walks():
    by_compass = record("dungeon --explore --dice 2,5,1,2 --save a.json", "e\neast\nn\ns\ne\nw\nw\n")
    assert by_compass["levels"] == record("dungeon --explore --dice 2,5,1,2", "1\n1\n1\n1\n")["levels"]
    assert "The entrance. Ways on: east." in out("dungeon --load a.json --explore", "look\n")


def test_exploring_tells_what_is_found_and_the_computers_dice_only_if_asked():
    plain, explained = (out(f"dungeon --explore --seed a {options}", "1\n") for options in ("", "--explain"))
    assert "Ways on: " in plain and "east of (0, 0)" not in plain and re.search(r"\(\d\) east of \(0, 0\)", explained)


@pytest.mark.parametrize("options", ["--adventure --walk", "--stock --steps 60 --save a.json"])
def test_the_map_and_each_move_fit_a_small_terminal(options):
    if "--walk" not in options:
        run(f"dungeon --seed tonight {options}")
    terminal = Terminal(f"dungeon --seed tonight {options}" if "--walk" in options else "dungeon --load a.json --explore", NO_COLOR="1")
    terminal.read_until("\n> ")
    for line in ("e", "look", "map"):
        rows = terminal.answer(line + "\n", "\n> ").split("\n")[1:]
        assert all(len(row) < 80 for row in rows)
        assert not any("█" in row for row in rows[:-24]) and any("@" in row for row in rows[-24:])
    terminal.type("quit\n")
    assert terminal.process.wait() == 0


def test_the_second_screen_spares_the_game_masters_page():
    out("dungeon --adventure --seed a --save a.json -o a.html")
    page = Path("a.html").read_text("utf-8")
    assert "--show did not write" in error("dungeon --load a.json --walk --show a.html")
    assert Path("a.html").read_text("utf-8") == page
    for _ in range(2):
        out("dungeon --load a.json --walk --show table.html", "look\n")


def test_a_walk_within_play_asks_for_real_dice_too():
    out("dungeon --adventure --seed a --save a.json")
    assert "(5)" in out("play --dice ask", "dungeon --load a.json --walk\nwander\n5\n")


def test_a_door_that_was_unlocked_is_drawn_so():
    out("dungeon --stock --seed b --blocks 30 --save w.json")

    def locks():
        return out("dungeon --load w.json").count(", locked")

    before = locks()
    out("dungeon --load w.json --walk", "go near 4\ngo 4\nunlock\n")
    assert locks() < before


def test_the_second_screen_does_not_tell_the_dungeons_size():
    for blocks in (10, 500):
        out(f"dungeon --seed a --blocks {blocks} --walk --show {blocks}.svg")
    assert Path("10.svg").read_text("utf-8") == Path("500.svg").read_text("utf-8")


def test_a_note_in_a_dungeon_has_the_limit_of_any_other():
    out(f"{SMALL} --save a.json")
    assert "over the limit" in walk("note " + "a" * 5000 + "\n").stderr
    assert not state()["levels"][0].get("notes")
