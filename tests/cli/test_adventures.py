"""Adventures as users meet them: options, themes, rerolls, saves, pages and Foundry's files."""

import html
import json
import re
import shutil
from pathlib import Path

import pytest
from conftest import CASES, error, out, record, records, run
from PIL import Image

ADVENTURE = "dungeon --adventure --levels 3 --seed tonight"


def contents_of(dungeon):
    return {(level["level"], chamber.get("number", chamber["id"])): chamber["contents"] for level in dungeon["levels"] for chamber in level["chambers"]}


def table(name, header, *rows):
    return f"## {name}\n\n| {header} |\n{'|---' * (header.count('|') + 1)}|\n" + "".join(f"| {row} |\n" for row in rows) + "\n"


def write(name, text):
    Path(name).write_text(text, "utf-8")


def test_an_adventure_is_rolled_again_from_its_own_dice():
    explained = record(f"{ADVENTURE} --explain")
    again = record(["dungeon", "--adventure", "--levels", "3", "--dice", ",".join(str(roll["face"]) for roll in explained["rolls"])])
    assert (again["adventure"], again["levels"]) == (explained["adventure"], explained["levels"])
    assert re.findall(r"pass (\d), the", out(f"{ADVENTURE} --explain")) == list("1234567")


def test_a_batch_deals_its_plots_and_rolls_its_themes():
    assert len({each["title"] for each in records("dungeon --adventure --theme mine --seed a -n 20")}) == 20
    assert {each["adventure"]["theme"] for each in records("dungeon --adventure --seed a -n 20")} == {"crypt", "mine", "temple"}


@pytest.mark.parametrize("theme", ["crypt", "mine", "temple"])
def test_a_seed_is_the_same_adventure_in_both_languages(theme):
    for english, portuguese in zip(*(records(f"{ADVENTURE} --theme {theme} --lang {lang} -n 10") for lang in ("en", "pt"))):
        assert [level["furniture"] for level in english["levels"]] == [level["furniture"] for level in portuguese["levels"]]
        assert english["adventure"]["history"] != portuguese["adventure"]["history"]


@pytest.mark.parametrize("wanted", [1, 7, 40])
def test_chambers_digs_until_each_level_has_enough(wanted):
    for dungeon in records(f"dungeon --chambers {wanted} --levels 2 -n 20"):
        assert all(len(level["chambers"]) >= wanted for level in dungeon["levels"])


@pytest.mark.parametrize("options, words", [
    ("--adventure --blocks 1", "--chambers"), ("--adventure --explore", "whole map"), ("--theme cript", "did you mean 'crypt'"),
    ("--sheet player", "--adventure"), ("--adventure --reroll 1.99", "choose from 1 to"), ("--adventure --reroll 4.1", "no level 4"),
    ("--adventure --levels 2 --reroll 3", "as in 1.3"), ("--adventure --reroll 1,2", "such as 2.5"), ("--reroll 1.1", "--stock"),
    ("--title ' '", "empty"), ("--chambers 9 --size 2x2", "larger size"), ("--chambers 2 --literal", "leave one out"),
    ("--chambers 2 --pieces turn,turn,turn,turn,turn,turn", "no face gives"), ("--chambers 600000 --levels 2", "limit"),
    ("--format foundry", "--out-dir"), ("--out-dir x --json", "--format foundry"), ("--out-dir x --grid-px 19", "20"), ("--out-dir x -n 2", "one dungeon"),
    ("--show a.png", "--walk"), ("--walk --show a.txt", ".png"), ("--walk --explore", "--explore"),
])
def test_what_cannot_be_done_is_refused_with_its_fix(options, words):
    assert words in error(f"dungeon --seed a {options}")


@pytest.mark.parametrize("lang", ["en", "pt"])
def test_a_theme_that_is_written_out_gives_the_same_adventure(lang):
    run(f"dungeon --init ours --theme temple --lang {lang}")
    assert sorted(path.name for path in Path("ours").iterdir()) == ["temple.md", "temple.toml"]
    for theme in ("ours/temple.md", "ours", "temple --sheet ours/temple.toml"):
        result = run(f"{ADVENTURE} --lang {lang} --theme {theme}")
        assert (result.stdout, result.stderr) == (out(f"{ADVENTURE} --lang {lang} --theme temple"), "")


def test_a_users_theme_changes_only_its_own_tables():
    write("eels.md", "## Base\n\n- Mine\n\n## Traps\n\n- An eel.\n- Two eels.\n\n## Looks\n\n- wet\n")
    ours, shipped = record(f"{ADVENTURE} --theme eels.md"), record(f"{ADVENTURE} --theme mine")
    assert {each["detail"] for each in contents_of(ours).values() if each["kind"] == "trap"} == {"An eel.", "Two eels."}
    assert (ours["adventure"]["theme"], ours["adventure"]["villain"]["npc"]["fields"]["look"]) == ("eels", "wet")
    assert ours["adventure"]["history"] == shipped["adventure"]["history"]
    assert [level["doors"] for level in ours["levels"]] == [level["doors"] for level in shipped["levels"]]


@pytest.mark.parametrize("options", ["--adventure --levels 3 -n 20", "--levels 3 -n 20", "--explore"])
def test_places_and_creatures_suit_their_chambers(options):
    rows = [f"{size} {number} | {size}" for size in ("small", "MEDIUM", "large") for number in "ab"]
    write("sized.md", table("Places", "Place | Size", *rows) + table("Creatures", "Size | Creature", "large | whale", "small, medium | mouse"))
    seen = set()
    for dungeon in records(f"dungeon --seed a --theme sized.md {options}", "1\n" * 30 + "dig\n1\n" * 60):
        for chamber in (chamber for level in dungeon["levels"] for chamber in level["chambers"]):
            size = "small" if chamber["size"] == 1 else "MEDIUM" if chamber["size"] <= 4 else "large"
            assert chamber["contents"]["place"].startswith(size)
            assert chamber["contents"]["detail"] != ("mouse" if size == "large" else "whale")
            seen.add(size)
    assert len(seen) == 3


def test_a_spreadsheets_empty_column_is_passed_over():
    write("Traps.csv", "Notes,Trap,Threat\n,A pit.,deadly\n,A net.,Nuisance\n")
    traps = {(each["detail"], each["threat"]) for each in contents_of(record(f"{ADVENTURE} --theme Traps.csv")).values() if each["kind"] == "trap"}
    assert traps == {("A pit.", "deadly"), ("A net.", "nuisance")}


def test_all_that_a_chamber_speaks_of_is_on_its_map():
    write("full.md", table("Places", "Place | Furniture", "Store | water, Tombs") + "## Oddities\n\n- A hum.\n")
    for dungeon in records("dungeon --adventure --theme full.md --seed a -n 40"):
        (level,) = dungeon["levels"]
        for chamber in level["chambers"]:
            kinds = [piece["kind"] for piece in level["furniture"] if piece["chamber"] == chamber["id"]]
            assert kinds.count("water") == 1 and kinds.count("tomb") >= 2


@pytest.mark.parametrize("text, words", [
    (table("Places", "Place | Size", "Hall | any", "Cell | tiny"), "bad.md:6: unknown size 'tiny'"),
    (table("Places", "Place | Furniture", "Hall | pilars", "Cell | bed"), "bad.md:5: unknown furniture"),
    (table("Traps", "Trap | Threat", "Pit | awful", "Net | fair"), "unknown threat"), (table("Signs", "With | Sign", "flood | Mud.", "fire | Ash."), "'any'"),
    ("## Factions\n\n- Rats\n", "needs a column 'Name'"), ("## Plots\n\n- Rats hold it.\n", "'Plots' has no column"),
    ("## Base\n\n- swamp\n", "no shipped theme"), ("## Hooks\n\n- Find {$plot.Gaol}.\n", "bad.md:3 asks for"),
    ("## Hooks\n\n- Ask {$faction.Name}.\n", "bad.md:3: $faction.name has no value"), ("## Soups\n\n- Leek\n", "replaces no table"),
    ("## Rumors\n\n- Gold!\n", "did you mean 'Rumours'"), (table("Places", "Name | Description", "Hall | It is big.", "Cell | It is small."), "head it Look"),
])
def test_a_slip_in_a_theme_is_told_with_its_place(text, words):
    write("bad.md", text)
    assert words in error("dungeon --adventure --seed a --theme bad.md")


def test_rumours_with_no_false_tellings_warn():
    write("talk.md", "## Rumours\n\n- The well is cursed.\n")
    assert "talk.md:3: 'Rumours' has no column 'False'" in run(f"{ADVENTURE} --theme talk.md").stderr


def test_the_villain_comes_from_any_sheet_and_outlasts_it():
    villain = record(f"{ADVENTURE} --sheet examples/adventurer/sheet.toml --save a.json")["adventure"]["villain"]["npc"]
    assert villain["attributes"].keys() == record("npc --sheet examples/adventurer/sheet.toml")["attributes"].keys()
    page = out(f"{ADVENTURE} --sheet examples/adventurer/sheet.toml --format html")
    shutil.rmtree("examples")
    assert out("dungeon --load a.json --format html") == page


def test_a_reroll_changes_one_chamber_and_keeps_its_part():
    before = record(ADVENTURE)
    for level, number in [place for place in contents_of(before) if place[0] == 3]:
        after = record(f"{ADVENTURE} --reroll {level}.{number}")
        old, new = contents_of(before), contents_of(after)
        assert [place for place in old if old[place] != new[place]] == [(level, number)]
        assert [old[level, number].get(part) for part in ("kind", "sign")] == [new[level, number].get(part) for part in ("kind", "sign")]
        assert len({each["place"] for each in new.values()}) == len(new)
        assert (after["adventure"], after["levels"][2]["doors"]) == (before["adventure"], before["levels"][2]["doors"])
        for was, now in zip(before["levels"][2]["wanderers"], after["levels"][2]["wanderers"]):
            assert (was != now) == (was.endswith(f"(chamber {number})") and old[level, number]["detail"] != new[level, number]["detail"])


@pytest.mark.parametrize("rolled", [ADVENTURE, "dungeon --stock --levels 3 --seed a"])
def test_a_save_keeps_rerolls_and_a_title(rolled):
    run(f"{rolled} --save a.json")
    run("dungeon --load a.json --reroll 2.1 --title 'Łódź <b>'")
    once = record("dungeon --load a.json")
    run("dungeon --load a.json --reroll 2.1 --save b.json")
    assert once == record("dungeon --load a.json") == record(f"{rolled} --reroll 2.1 --title 'Łódź <b>'")
    assert once != record("dungeon --load b.json") == record(f"{rolled} --reroll 2.1 --reroll 2.1 --title 'Łódź <b>'")


def test_a_save_opens_the_same_with_its_theme_gone():
    write("eels.md", "## Traps\n\n- An eel.\n")
    first = record(f"{ADVENTURE} --theme eels.md --save a.json")
    assert "replace" in error("dungeon --load a.json -o eels.md")
    Path("eels.md").rename("moved.md")
    assert record("dungeon --load a.json") == first
    run("dungeon --load a.json --walk", "e\nwander\n")
    assert "--theme" in error("dungeon --load a.json --reroll 1.1")
    run("dungeon --load a.json --reroll 1.1 --theme moved.md")


def test_a_save_has_the_newest_format():
    for number, options in enumerate(["--stock --title a", "--adventure", "--theme mine", "--chambers 3", "--walk"]):
        run(f"dungeon {options} --save {number}.json")
        assert json.loads(Path(f"{number}.json").read_text("utf-8"))["format"] == 3


def test_a_users_own_keys_in_a_save_survive_moves_undo_and_rerolls():
    def objects(save):
        first = save["moves"][0]
        return [save, save["options"], first, first["chambers"][1], first["adventure"], first["adventure"]["villain"], save["moves"][1]]

    run("dungeon --adventure --seed vault --walk --save a.json")
    save = json.loads(Path("a.json").read_text("utf-8"))
    own = [{"n": [n, -1.5e-7, 10 ** 30, True, None, [], {}], 'é "\\': '[,:"\n\t\0'} for n in range(len(objects(save)))]
    for holder, value in zip(objects(save), own):
        holder["mine"] = value
    Path("a.json").write_text(json.dumps(save))
    run("dungeon --load a.json --walk", "note one\nnote two\nundo\n")
    run("dungeon --load a.json --reroll 1.1 --reroll 1.2 --title Other")
    run("dungeon --load a.json --save b.json")
    for name in "a.json", "b.json":
        save = json.loads(Path(name).read_text("utf-8"))
        assert [holder["mine"] for holder in objects(save)] == own
        assert save["moves"][-2] == {"do": "note", "text": "one"}


@pytest.mark.parametrize("path, value", [
    (["finale", "level"], 9), (["finale", "chamber"], 0), (["villain", "numbers"], []), (["villain", "subtitle"], [99]), (["levels"], []),
    (["levels", 0, "numbers"], [1, 1]), (["levels", 0, "furniture", 0, "width"], 2000000000), (["levels", 0, "openers", 0, "chamber"], 99),
    (["levels", 0, "openers", 0, "door", "x"], 99), (["factions"], [])])
def test_a_plot_that_speaks_of_what_is_not_there_is_refused(path, value):
    save = json.loads((CASES / "save-2.json").read_text("utf-8"))
    part = save["moves"][0]["adventure"]
    for step in path[:-1]:
        part = part[step]
    part[path[-1]] = value
    write("a.json", json.dumps(save))
    assert "damaged" in error("dungeon --load a.json")


def test_the_players_get_none_of_the_plot_and_no_trap():
    whole, seen = record(ADVENTURE), record(f"{ADVENTURE} --view player")
    assert not re.search(r'"(adventure|wanderers|contents|number|key|clue|locked|secret|trap)"', json.dumps(seen))
    for level, view in zip(whole["levels"], seen["levels"]):
        known = {chamber["id"] for chamber in view["chambers"]}
        assert view["furniture"] == [piece for piece in level["furniture"] if piece["kind"] != "trap" and piece["chamber"] in known]
    for form in ("text", "html", "markdown"):
        assert whole["adventure"]["villain"]["npc"]["name"] not in out(f"{ADVENTURE} --view player --format {form}")


def test_the_pages_have_all_the_plot_and_each_chambers_size_and_exits():
    dungeon, page = record(ADVENTURE), out(f"{ADVENTURE} --format html")
    cover, *sheets, _handouts = [html.unescape(re.sub(r"<[^>]*>", "", section)) for section in page.split("</section>")[:-1]]
    plot = dungeon["adventure"]
    assert all(text in cover for text in [plot["history"], plot["hook"], plot["goal"]["text"], *(each["text"] for each in plot["factions"] + plot["rumours"])])
    assert len(sheets) == 3
    for level, sheet in zip(dungeon["levels"], sheets):
        assert all(wanderer in sheet for wanderer in level["wanderers"])
        for chamber in level["chambers"]:
            blocks = [block for block in level["blocks"] if block.get("chamber") == chamber["id"]]
            feet = [15 * len({block[axis] for block in blocks}) for axis in "xy"]
            (entry,) = [line for line in sheet.split("\n") if line.startswith(f"{chamber['number']}. {chamber['contents']['place']}, {feet[0]} by {feet[1]} ft")]
            found = [door[part] for door in level["doors"] for part in ("key", "clue") if part in door]
            assert "Exits: " in entry and all(each["text"] in entry for each in found if each["chamber"] == chamber["id"])


def test_letters_beyond_ascii_are_drawn_as_themselves():
    pictures = set()
    for title in ("Łódź", "Lódź", "?ódź", "Łodź", "日ódź"):
        run(["dungeon", "--seed", "a", "--blocks", "2", "--grid-px", "20", "--title", title, "-o", "a.png"])
        pictures.add(Path("a.png").read_bytes())
    assert len(pictures) == 5


def test_foundry_gets_real_doors_and_a_journal_that_rolls_nothing():
    dungeon = record(f"{ADVENTURE} --save a.json")
    run("dungeon --load a.json --walk", "note Lose [[1d6]] and @Actor[x] <i>.\n")
    run("dungeon --load a.json --format foundry --out-dir 'our eels' --grid-px 20")
    for level in dungeon["levels"]:
        scene = json.loads(Path(f"our eels/scene-{level['level']}.json").read_text("utf-8"))
        assert (scene["background"]["src"], scene["padding"], scene["_stats"]["coreVersion"]) == (f"our%20eels/level-{level['level']}.png", 0, "12.331")
        assert Image.open(f"our eels/level-{level['level']}.png").size == (scene["width"], scene["height"])
        ids = [each["_id"] for each in scene["walls"] + scene["notes"]]
        assert len(set(ids)) == len(ids) and all(re.fullmatch("[a-zA-Z0-9]{16}", each) for each in ids)
        assert sorted(int(note["text"]) for note in scene["notes"]) == list(range(1, len(level["chambers"]) + 1))

        # The walls' own corner tells where the level lies in its picture.
        floor = [(x, y) for y, row in enumerate(level["grid"]) for x, square in enumerate(row) if square == "."]
        corner = [min(wall["c"][axis] for wall in scene["walls"]) / 20 - min(square[axis] for square in floor) - 3 * level["bounds"]["xy"[axis]] for axis in (0, 1)]
        middles = {"n": (1.5, 0), "e": (3, 1.5), "s": (1.5, 3), "w": (0, 1.5)}
        expected = {tuple(corner[axis] + 3 * door["xy"[axis]] + middles[door["side"]][axis] for axis in (0, 1)): (2 if "secret" in door else 1, 2 if "locked" in door else 0)
                    for door in level["doors"]}
        assert {((x + x2) / 40, (y + y2) / 40): (wall["door"], wall["ds"]) for wall in scene["walls"] if wall["door"] for x, y, x2, y2 in [wall["c"]]} == expected

    pages = json.loads(Path("our eels/journal.json").read_text("utf-8"))["pages"]
    assert len(pages) == 1 + 3 + len(contents_of(dungeon))
    text = "".join(page["text"]["content"] for page in pages)
    assert not re.search(r"\[\[|@Actor\[", text) and "Lose [[1d6]] and @Actor[x] &lt;i&gt;." in text.replace("\u2060", "")


def test_a_chamber_that_speaks_of_a_faction_can_be_rolled_again():
    Path("own.md").write_text("".join(f"# {name}\n- A spy of {{$faction.Name}}\n\n" for name in ("Creatures", "Traps", "Treasure")))
    out("dungeon --adventure --tables own.md --seed a --save s.json")
    assert "A spy of " in out("dungeon --load s.json --tables own.md --reroll 1.2")
    Path("own.md").write_text("# Creatures\n- A spy of {$faction}")
    assert "name one of its columns" in error("dungeon --adventure --tables own.md --seed a")
