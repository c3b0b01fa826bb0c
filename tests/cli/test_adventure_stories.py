"""An adventure's shapes, its town, its sequel and its handouts."""

import html
import json
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest
from conftest import CASES, error, out, record, records, run

ADVENTURE = "dungeon --adventure --seed a"
SHAPES = ["scheme", "lair", "rescue", "theft"]


def contents_of(dungeon):
    return [chamber["contents"] for level in dungeon["levels"] for chamber in level["chambers"]]


def names_in(town):
    return [person["name"] for person in town["people"]]


@pytest.mark.parametrize("shape", SHAPES)
def test_shape_picks_one_and_a_batch_deals_its_plots(shape):
    dungeons = records(f"{ADVENTURE} --theme mine --shape {shape} -n 8")
    assert {each["adventure"]["shape"] for each in dungeons} == {shape} and len({each["adventure"]["goal"]["text"][:30] for each in dungeons}) == 8


def test_no_shape_is_most_of_them():
    shapes = Counter(each["adventure"]["shape"] for each in records(f"{ADVENTURE} --theme temple -n 44"))
    assert shapes == {"scheme": 20, "lair": 8, "rescue": 8, "theft": 8}


def test_finales_that_were_written_for_schemes_get_no_other_shape():
    Path("own.md").write_text("## Finales\n\n| Plan | Sway | Scene | Prize |\n|---|---|---|---|\n| To rule. | Tea. | {$villain} talks. | A cup. |\n")
    assert {each["adventure"]["shape"] for each in records(f"{ADVENTURE} --theme own.md -n 30")} == {"scheme"}
    assert "under Shape" in error(f"{ADVENTURE} --theme own.md --shape lair")


def test_a_beast_has_no_field_that_only_a_person_could():
    beast = record(f"{ADVENTURE} --shape lair --sheet examples/modern/sheet.toml")["adventure"]["villain"]["npc"]
    assert {key for key, text in beast["fields"].items() if text} <= {"pronouns", "look", "manner", "carries"}


def test_a_town_and_a_sequel_are_rolled_again_from_their_own_dice():
    run(f"{ADVENTURE} --town new --save a.json")
    for options in ("--adventure --town new", "--after a.json"):
        explained = record(f"dungeon {options} --seed b --explain")
        again = record(f"dungeon {options} --dice " + ",".join(str(roll["face"]) for roll in explained["rolls"]))
        assert (again["adventure"], again["levels"]) == (explained["adventure"], explained["levels"])


def test_a_town_changes_nothing_else_and_players_see_none_of_it():
    bare, with_town = record(ADVENTURE), record(f"{ADVENTURE} --town new")
    assert [each["detail"] for each in contents_of(bare)] == [each["detail"] for each in contents_of(with_town)]
    assert with_town["adventure"]["town"]["traitor"] not in out(f"{ADVENTURE} --town new --view player --format html")


def test_keep_adds_the_people_once_as_a_group():
    town = record(f"{ADVENTURE} --town new --keep --save a.json")["adventure"]["town"]
    run("dungeon --load a.json --keep")
    assert [each["name"] for each in records(["who", town["name"]])] == [each["name"] for each in records("who")] == names_in(town)
    assert record(["who", town["patron"]])["words"]["secret"] in json.dumps(town, ensure_ascii=False)


@pytest.mark.parametrize("count, cast", [(2, 6), (7, 7), (30, 8)])
def test_a_group_is_cast_as_it_is(count, cast):
    people = {f"Name{n} Folk{n}": {"Job": f"job {n}", "Secret": f"secret {n}"} for n in range(count)}
    Path("folk.csv").write_text("Name,Job,Secret,Age\n" + "".join(f"{name},{each['Job']},{each['Secret']},30\n" for name, each in people.items()))
    Path("party.csv").write_text("Name,HP\nAna,3\n")
    town = record(f"{ADVENTURE} --town all --people folk.csv --people party.csv")["adventure"]["town"]
    own = [person for person in town["people"] if person["name"] in people]
    assert (len(town["people"]), len(own)) == (cast, min(count, cast)) and "Ana" not in names_in(town)
    for person in own:
        assert {key.lower(): text for key, text in person["fields"].items()} == {key.lower(): text for key, text in people[person["name"]].items()}
    assert list(Path().glob("*.ledger")) == []


def test_the_dead_and_namesakes_get_no_part():
    Path("folk.csv").write_text("Name,Status,Dead\nOlaf,DEAD,\nUna,,yes\nGuard,well,\nGuard,ill,\nInga,well,no\n")
    names = names_in(record(f"{ADVENTURE} --town folk --people folk.csv")["adventure"]["town"])
    assert names[:2] == ["Guard", "Inga"] and len(set(names)) == 6 and not {"Olaf", "Una"} & set(names)


@pytest.mark.parametrize("health", ["hp", "@hp", "(hp)", "hp - wounds"])
def test_whoever_is_down_by_the_games_rule_gets_no_part(health):
    Path("folk.csv").write_text("Name,HP,Wounds,Trade\nOlaf,0,0,smith\nInga,4,0,cook\nUna,,,priest\n")
    Path("rpgtool.toml").write_text(f'format = 1\npeople = ["folk.csv"]\n[fight]\ninitiative = "d6"\nhealth = "{health}"\n')
    names = names_in(record(f"{ADVENTURE} --town folk")["adventure"]["town"])
    assert names[:2] == ["Inga", "Una"] and "Olaf" not in names


def test_a_sequel_keeps_the_sheet():
    first = record(f"{ADVENTURE} --shape scheme --sheet examples/adventurer/sheet.toml --save a.json")
    run("dungeon --after a.json --save b.json")
    assert record("dungeon --after b.json")["adventure"]["villain"]["npc"]["attributes"].keys() == first["adventure"]["villain"]["npc"]["attributes"].keys()


@pytest.mark.parametrize("options, words", [
    ("--adventure --town folk", "--town new"), ("--town new", "--adventure"), ("--adventure --keep", "--town new"), ("--adventure --shape liar", "'lair'"),
    ("--after stocked.json", "--adventure"), ("--after none.json", "none.json"), ("--load stocked.json --town new", "--load"),
    ("--after a.json -o a.json", "a.json"), ("--after a.json --save a.json", "never replaces"), ("--after a.json --explore", "--walk")])
def test_what_cannot_be_done_is_refused_with_its_fix(options, words):
    run("dungeon --stock --save stocked.json")
    run(f"{ADVENTURE} --save a.json")
    assert words in error(f"dungeon {options}")


def rows_of(dungeon):
    """Its texts, less the names and numbers that a row may be filled with."""
    plot = dungeon["adventure"]
    texts = [each[part] for each in contents_of(dungeon) for part in ("place", "detail", "treasure", "sign") if each.get(part)]
    texts += [door[part]["text"] for level in dungeon["levels"] for door in level["doors"] for part in ("key", "clue") if part in door]
    texts += [dungeon["title"], plot["hook"], *plot["history"].split(". ")[:1], *plot["town"]["road"], *(each["text"] for each in plot["town"]["parts"].values())]
    texts += [plot["villain"]["npc"]["fields"][part] for part in ("look", "manner", "carries")]
    return {re.sub(r"\d+|north|east|south|west", "", text.replace(plot["villain"]["npc"]["name"], "")) for text in texts}


@pytest.mark.parametrize("seed", "abcde")
def test_a_chain_of_sequels_keeps_its_town_brings_a_faction_back_and_repeats_nothing(seed):
    chain = [record(f"dungeon --adventure --town new --chambers 6 --seed {seed} --save 0.json")]
    for number in range(3):
        chain.append(record(f"dungeon --after {number}.json --chambers 6 --seed {seed} --save {number + 1}.json"))
    for before, after in zip(chain, chain[1:]):
        old, new = before["adventure"], after["adventure"]
        assert (new["after"], new["theme"]) == (before["title"], old["theme"])
        assert [new["town"][part] for part in ("name", "inn", "shop", "people")] == [old["town"][part] for part in ("name", "inn", "shop", "people")]
        assert not {new["town"][part] for part in ("patron", "mourner", "traitor")} & {old["town"][part] for part in ("patron", "mourner", "traitor")}
        (returned,) = [each for each in new["factions"] if each["name"] in [faction["name"] for faction in old["factions"]]]
        assert returned["returned"]
        threads = [old["villain"]["npc"]["name"], old["town"]["traitor"], returned["name"], *re.findall(r"[A-Z]\w+", old["town"]["parts"]["mourner"]["text"])[1:]]
        threads += re.findall(r"the ((?:\w+ )?[A-Z][\w']+)", old["history"].split(". Now ")[-1])
        assert any(thread in new["hook"] for thread in threads)
    assert [text for text, times in Counter(text for each in chain for text in rows_of(each)).items() if times > 1] == []
    towns = [each["adventure"]["town"] for each in chain]
    assert towns[0]["traitor"] not in [towns[2][part] for part in ("patron", "mourner", "traitor")] or len(towns[0]["people"]) == 6
    assert f"{towns[0]['traitor']} was in league with" in " ".join(out("dungeon --load 3.json").split())
    assert len({each["adventure"]["villain"]["npc"]["name"] for each in chain}) == 4


def test_a_long_chain_goes_on_when_its_tables_have_run_out():
    run(f"{ADVENTURE} --town new --shape lair --chambers 3 --save 0.json")
    for number in range(14):
        plot = record(f"dungeon --after {number}.json --shape lair --chambers 3 --seed {number} --save {number + 1}.json")["adventure"]
        assert plot["factions"][0]["name"] != plot["factions"][1]["name"] and plot["villain"]["npc"]["name"] in plot["history"]
        assert "swear" not in plot["villain"]["text"] and "clock" not in plot


def test_a_sequel_keeps_the_language_and_may_change_the_theme():
    first = record(f"{ADVENTURE} --lang pt --theme mine --town new --save a.json")["adventure"]
    page = out("dungeon --after a.json --theme crypt")
    assert "Facções" in page and first["town"]["name"] in page and first["factions"][0]["name"][3:] in " ".join(page.split())


def test_a_save_of_format_2_has_a_sequel():
    shutil.copy(CASES / "save-2.json", "old.json")
    old = record("dungeon --load old.json")
    for new in records("dungeon --after old.json --seed a -n 20"):
        assert new["adventure"]["history"][:40] != old["adventure"]["history"][:40]
        assert not {each["place"] for each in contents_of(old)} & {each["place"] for each in contents_of(new)}


def test_a_villain_who_outlived_the_finale_is_the_next_hook():
    shutil.copytree(CASES / "skirmish", ".", dirs_exist_ok=True)
    dungeon = record(f"{ADVENTURE} --shape scheme --for party --chambers 1 --save a.json")
    (finale,) = [chamber for chamber in dungeon["levels"][0]["chambers"] if chamber["contents"].get("role") == "finale"]
    villain, minion = (foe["name"] for foe in finale["contents"]["foes"])
    lines = [f"go near {finale['number']}", "unlock", f"go {finale['number']}", "fight", f"set '{minion} 1.hp=0'", "end"]
    assert run("play", "dungeon --load a.json --walk\n" + "\n".join(lines) + "\n").stderr == ""
    Path("own.md").write_text("## Sequels\n\n| With | Text |\n|---|---|\n| survivor | {$before.villain} lives. |\n| any | All is quiet. |\n")
    assert record("dungeon --after a.json --tables own.md")["adventure"]["hook"].startswith(f"{villain} lives.")


@pytest.mark.parametrize("lang", ["en", "pt"])
def test_the_handouts_have_all_that_signs_and_clues_quote_and_nothing_that_is_the_game_masters(lang):
    options = f"{ADVENTURE} --levels 3 --town new --lang {lang}"
    dungeon = record(options)
    slips = [html.unescape(slip) for slip in re.findall(r"<i>(.*?)</i>", out(f"{options} --format html").split('<section class="handouts">')[1])]
    texts = [text for each in contents_of(dungeon) for text in [each.get("sign", ""), *each.get("traces", [])]]
    quoted = [quote for text in texts for quote in re.findall(r'["“](.*?)["”]', text)]
    clues = [door["clue"]["text"] for level in dungeon["levels"] for door in level["doors"] if "clue" in door]
    assert len(quoted) > 3 and all(any(each in slip for slip in slips) for each in quoted + clues)
    assert not any(re.search(r"\((chamber|câmara) \d", slip) for slip in slips)


def test_each_theme_is_drawn_its_own_way_from_a_save_too():
    Path("own.md").write_text("## Base\n\n- mine\n\n## Traps\n\n- An eel.\n")
    pictures = {}
    for theme in ("crypt", "mine", "temple", "own.md"):
        options = f"dungeon --seed a --blocks 20 --theme {theme} --title T --view player --format svg"
        pictures[theme] = out(options)
        assert out(f"{options} --save {theme}.json") == pictures[theme]
    assert len({pictures[theme] for theme in ("crypt", "mine", "temple")}) == 3 and pictures["own.md"] == pictures["mine"]


def test_an_exit_names_one_place():
    for exits in re.findall(r"\*\*Exits:\*\* (.*)", out(f"{ADVENTURE} --levels 3 -n 10 --format markdown")):
        for each in re.sub(r" \\?\(.*?\)", "", exits).split("; "):
            assert re.search(r", to (\d+|(fork|dead end) [a-z]+|a passage|the (entrance|stairs up|stairs down))$", each), each
