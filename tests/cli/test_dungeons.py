import base64
import io
import json
import re
import signal
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from conftest import Terminal, command, error, out, record, run
from PIL import Image


def layout(level):
    return level["blocks"], [(door["x"], door["y"], door["side"], door["opens"]) for door in level["doors"]]


def explored(moves, args="--seed a"):
    return record(f"dungeon --explore {args}", "\n".join(moves))


@pytest.mark.parametrize("seed", "abcde")
def test_levels_and_stocking_leave_the_first_layout_as_it_was(seed):
    assert layout(record(f"dungeon --seed {seed} --levels 3 --stock")["levels"][0]) == layout(record(f"dungeon --seed {seed}")["levels"][0])
    assert record(f"dungeon --seed {seed} --levels 2 --stock --save a.json") == record(f"dungeon --seed {seed} --levels 2 --stock") == record("dungeon --load a.json")


def test_the_text_map_shows_doors_and_thin_walls():
    # Two one-block chambers side by side, with a door between them that opens into the first.
    assert out("dungeon --ascii --steps 2 --dice 6,1,1,6,5,2,1,6,1,1,1,1").splitlines()[1:6] == [
        "      ################",
        "  ######. . .|. . . ##",
        "  ##IN. .  1D<.  2. ##",
        "  ######. . .|. . . ##",
        "      ################"]


def test_exploring_oldest_first_is_steps():
    assert explored(["1"] * 3) == record("dungeon --seed a --steps 3")


def test_a_typo_costs_nothing_and_undo_gives_the_dice_back():
    assert explored(["1", "99", "peice", "1 2", "piece", "", "2", "undo", "1"], "--dice 4,3,1") == explored(["1", "1"], "--dice 4,3,1")


def test_an_overruled_piece_keeps_its_roll_and_still_fits():
    block = explored(["1", "note here", "piece straight", "piece cross"], "--dice 1 --size 3x1")["levels"][0]["blocks"][1]
    assert (block["kind"], block["open"], block["rolled"]) == ("straight", "ew", 1)


def test_nothing_opens_by_itself():
    assert explored(["1", "1"], "--dice 1")["levels"][0]["exits"] == []
    assert explored(["1", "dig"], "--dice 1")["levels"][0]["exits"] == [{"x": 1, "y": 0, "side": "n"}]


def test_stairs_are_found_and_taken():
    first, second = explored(["down", "1", "down", "1"], "--levels 2 --dice 1,2")["levels"]
    assert first["stairs"] == [{"x": 1, "y": 0, "to": 2}] and second["stairs"] == [{"x": 1, "y": 0, "to": 1}]
    assert len(second["blocks"]) == 2


@pytest.mark.parametrize("dice", ["--seed a", "--seed b --dice 5,3,2,6,2,4,4"])
@pytest.mark.parametrize("stop", [0, 2, 3, 5])
def test_a_loaded_game_goes_on_as_if_it_had_never_stopped(dice, stop):
    moves = ["1", "2", "undo", "1", "1", "piece chamber", "note wet", "dig", "1", "1"]
    args = f"{dice} --levels 2 --stock --lang pt"
    explored(moves[:stop], f"{args} --save a.json")
    assert explored(moves[stop:], "--load a.json") == explored(moves, args) == record("dungeon --load a.json")


def test_two_games_on_one_save_do_not_overwrite_each_other():
    explored([], "--seed a --save a.json")
    terminal = Terminal("dungeon --load a.json --explore")
    terminal.read_until("> ")
    explored(["note theirs"], "--load a.json")
    terminal.answer("note ours\n", "not saved")
    terminal.type("quit\n")
    assert terminal.process.wait(30) == 0 and "theirs" in Path("a.json").read_text()


def test_a_game_that_cannot_be_drawn_is_kept():
    assert "dungeon-1.json" in run("dungeon --explore --dice 5 --grid-px 2000 -o map.png", "1\n", code=2).stderr
    assert len(record("dungeon --load dungeon-1.json")["levels"][0]["blocks"]) == 2


def test_ctrl_d_at_a_die_gives_up_only_that_move():
    terminal = Terminal("dungeon --explore --dice ask")
    terminal.read_until("> ")
    terminal.answer("1\n", "d6, ")
    terminal.answer("\x04", "> ")
    terminal.answer("1\n", "d6, ")
    terminal.answer("5\n", "cross")
    terminal.process.terminate()
    terminal.process.wait(30)


def test_an_explanation_leaves_out_moves_that_were_undone_or_failed():
    args = "dungeon --explore --explain --dice 5,2,6,1"
    assert record(args, "1\n2\ndig\nundo\nundo\n1\n")["rolls"] == record(args, "1\n1\n")["rolls"]
    cut_short = record("dungeon --explore --explain --dice ask", "1\n5\n1\n6 1\n")
    assert [die["face"] for die in cut_short["rolls"]] == [5]


@pytest.mark.parametrize("dice, words", [("2,9", "no face 9"), ("2", "ran out")])
def test_bad_dice_end_a_piped_game_which_can_go_on_with_others(dice, words):
    assert words in run(f"dungeon --explore --dice {dice} --save a.json", "1\n1\nnote never\n", code=2).stderr
    assert "never" not in Path("a.json").read_text()
    went_on = record("dungeon --explore --load a.json --dice '' --seed b", "1\n")
    assert went_on["seed"] == "b" and len(went_on["levels"][0]["blocks"]) > 2
    assert "--seed" in error("dungeon --explore --load a.json --seed c")


@pytest.mark.parametrize("args", ["dungeon --explore -o a-1.svg", "dungeon --levels 2 -o a.svg", "roll 3d6 -o a-1.svg --json"])
def test_output_never_replaces_a_save(args):
    explored(["1"], "--seed a --save a-1.svg")
    saved = Path("a-1.svg").read_text()
    assert "saved dungeon" in error(args, "1\n")
    assert Path("a-1.svg").read_text() == saved


def test_a_note_in_a_corridor_has_a_letter_on_the_map():
    explored(["1", "note a lever"], "--dice 2 --save a.json")
    text = out("dungeon --load a.json --ascii")
    assert "## a##" in text and "Corridor a." in text and "Note: a lever" in text


def test_a_killed_game_has_saved_its_last_step():
    with subprocess.Popen(command("dungeon --explore --dice 5 --save a.json"), stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as process:
        print("1", file=process.stdin, flush=True)
        assert any("cross" in line for line in process.stdout)
        process.send_signal(signal.SIGKILL)
    assert len(record("dungeon --load a.json")["levels"][0]["blocks"]) == 2


@pytest.mark.parametrize("damage, words", [
    (lambda text: text[:-20], "damaged"), (lambda text: text.replace('"format": 3', '"format": 4'), "newer"),
    (lambda text: text.replace('"dice": "5"', '"dice": "2"'), "damaged"), (lambda text: text.replace('"exit": 1', '"exit": -1'), "damaged"),
    (lambda text: "[]", "damaged"), (lambda text: "", "damaged"),
])
def test_a_bad_save_is_refused_by_name_and_left_untouched(damage, words):
    explored(["1"], "--dice 5 --save a.json")
    text = damage(Path("a.json").read_text())
    Path("a.json").write_text(text)
    message = error("dungeon --load a.json --explore", "1\n")
    assert "a.json" in message and words in message
    assert "exists" in error("dungeon --explore --save a.json")
    assert Path("a.json").read_text() == text


def test_exploring_fits_a_terminal_of_80_by_24():
    run("dungeon --seed a --steps 80 --pieces cross,cross,hammer,straight,turn,chamber --stock --save a.json")
    terminal = Terminal("dungeon --load a.json --explore", NO_COLOR="1")
    terminal.read_until("> ")
    for _ in range(15):
        screen = terminal.answer("1\n", "\n> ").splitlines()[1:]
        assert len(screen) <= 24 and max(map(len, screen)) <= 80 and "@" in "".join(screen)
    terminal.type("quit\n")
    assert terminal.process.wait(30) == 0


@pytest.mark.parametrize("name", ["json", "text", "markdown", "html", "svg"])
def test_the_players_see_no_secrets(name):
    (level,) = record("dungeon --seed a --stock")["levels"]
    shown = out(f"dungeon --seed a --stock --view player --format {name}" + (" --explain" if name in ("json", "text") else ""))
    assert any(door.get("secret") for door in level["doors"])
    assert not [chamber for chamber in level["chambers"] if chamber["contents"]["place"] in shown]
    assert "secret" not in shown and "locked" not in shown


def test_own_tables_replace_the_built_in_ones_at_every_depth():
    Path("mine.md").write_text("# Creatures\n- a big {Founders}\n\n# Founders\n- goose\n")
    contents = [chamber["contents"] for level in record("dungeon --seed a --levels 4 --tables mine.md")["levels"] for chamber in level["chambers"]]
    assert {each["detail"] for each in contents if each["kind"] == "creature"} == {"a big goose"}
    assert "Creatures" in error("dungeon --tables tables/slip.md")


def test_own_tables_that_nothing_rolls_on_earn_a_warning():
    Path("mine.md").write_text("# Creatures\n- {Geese}\n\n# Geese\n- goose\n\n# Treasures\n- egg\n")
    assert "nothing rolls on Treasures;" in run("dungeon --tables mine.md").stderr
    for language in ("en", "pt"):
        run(f"dungeon --init {language} --lang {language}")
        assert run(f"dungeon --tables {language}/stock.md --lang {language}").stderr == ""


def test_pictures_go_to_a_file_a_level_and_are_the_same_every_run():
    run("dungeon --seed a --levels 2 --blocks 9 --grid-px 20 -o map.png")
    run("dungeon --seed a --levels 2 --blocks 9 --grid-px 20 --level 2 -o again.png")
    assert Path("map-2.png").read_bytes() == Path("again.png").read_bytes() != Path("map-1.png").read_bytes()
    svg = ElementTree.fromstring(out("dungeon --seed '<&>' --blocks 9 --grid-px 20 --format svg"))
    assert int(svg.get("width")) % 20 == 0 and "<&>" in "".join(svg.itertext())


def test_a_picture_too_large_names_the_size_that_fits():
    fitting = int(re.search(r"--grid-px (\d+)", error("dungeon --seed a --grid-px 999 -o map.svg")).group(1))
    run(f"dungeon --seed a --grid-px {fitting} -o map.svg")
    error(f"dungeon --seed a --grid-px {fitting + 1} -o map.svg")


def unit_walls(line):
    """Each square's side along a line of whole points, as twice its middle."""
    for start, end in zip(line, line[1:]):
        (x0, x1), (y0, y1) = sorted((start["x"], end["x"])), sorted((start["y"], end["y"]))
        assert (x0 == x1) != (y0 == y1)
        yield from ((2 * x + 1, 2 * y0) for x in range(x0, x1))
        yield from ((2 * x0, 2 * y + 1) for y in range(y0, y1))


def lit_from(square, walls, size):
    lit, edge = {square}, [square]
    while edge:
        x, y = edge.pop()
        assert 0 < x < size["x"] and 0 < y < size["y"]
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            if (2 * x + 1 + dx, 2 * y + 1 + dy) not in walls and (x + dx, y + dy) not in lit:
                lit.add((x + dx, y + dy))
                edge.append((x + dx, y + dy))
    return lit


@pytest.mark.parametrize("args", [f"--seed {seed} {options}" for seed in "abcdef" for options in ("--stock", "--steps 12", "--size 5x5 --blocks 25")])
def test_light_fills_exactly_the_floor_and_walls_lie_on_the_pictures(args):
    (level,) = record(f"dungeon {args}")["levels"]
    vtt = json.loads(out(f"dungeon {args} --format uvtt --grid-px 30"))
    size = vtt["resolution"]["map_size"]
    sides = [side for line in vtt["line_of_sight"] for side in unit_walls(line)]
    walls = set(sides)
    assert len(sides) == len(walls)
    left, top = min(x for x, _ in walls) // 2, min(y for _, y in walls) // 2
    squares = [(x, y) for y, row in enumerate(level["grid"]) for x, square in enumerate(row) if square == "."]
    dx, dy = left - min(x for x, _ in squares), top - min(y for _, y in squares)
    entrance = (dx + 3 * -level["bounds"]["x"] + 1, dy + 3 * -level["bounds"]["y"] + 1)
    doorways = [tuple(2 * (entrance[i] + 3 * door["xy"[i]]) + 1 + {"n": (0, -3), "e": (3, 0), "s": (0, 3), "w": (-3, 0)}[door["side"]][i]
                      for i in (0, 1)) for door in level["doors"]]
    secret = {doorway for doorway, door in zip(doorways, level["doors"]) if door.get("secret")}
    assert secret <= walls
    assert lit_from(entrance, walls - secret, size) == {(x + dx, y + dy) for x, y in squares}

    picture = Image.open(io.BytesIO(base64.b64decode(vtt["image"]))).convert("L")
    assert picture.size == (size["x"] * 30, size["y"] * 30)
    assert all(picture.getpixel((x * 15, y * 15)) < 40 for x, y in walls)
    portals = {side for portal in vtt["portals"] for side in unit_walls(portal["bounds"])}
    assert not portals & walls and (len(portals) == len(level["doors"]) - len(secret) or "--steps" in args)
    for (x, y), door in zip(doorways, level["doors"]):
        assert (x, y) in portals | walls
        assert (picture.getpixel((x * 15, y * 15)) < 40) == (door.get("secret", False) or (x, y) in walls)
