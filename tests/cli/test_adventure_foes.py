"""dungeon --for: foes that fit a party, their fights in a walk, and what the save remembers."""

import json
import re
import shutil
from pathlib import Path

import pytest
from conftest import CASES, SANITIZED, error, out, record, records, run

FITTED = "dungeon --adventure --for party --seed a"
BANDS = {"nuisance": (0.98, 1), "fair": (0.85, 0.98), "deadly": (0.5, 0.85), "overwhelming": (0, 0.5)}
GAMES = ["5e", "cairn", "osr", "v20", "v5", "xr3"]


@pytest.fixture
def skirmish(scratch):
    shutil.copytree(CASES / "skirmish", ".", dirs_exist_ok=True)


def chambers_of(dungeon):
    return {(level["level"], chamber["number"]): chamber["contents"] for level in dungeon["levels"] for chamber in level["chambers"]}


def fights_of(dungeon):
    """Each with its text."""
    fights = [(each["detail"], each) for each in chambers_of(dungeon).values() if each["kind"] == "creature"]
    return fights + [(text, each) for level in dungeon["levels"] for text, each in zip(level["wanderers"], level["wanderer_foes"]) if "chamber" not in each]


def side_of(fight):
    return ", ".join(f"{foe['count']} {foe['name']}:{foe['rank']}" if foe["rank"] is not None else f"{foe['count']} {foe['creature']}" for foe in fight["foes"])


def check_odds(fight):
    odds = record(["fight", "party", "vs", side_of(fight), "--odds", "--seed", "another"])
    assert fight["odds"]["wins"] == pytest.approx(odds["sides"][0]["wins"], abs=0.02)
    assert fight["odds"]["anyone_falls"] == pytest.approx(odds["anyone_falls"], abs=0.02)


def creatures(*rows, header="Creature | Foes | Threat"):
    Path("own.md").write_text(f"## Creatures\n\n| {header} |\n{'|---' * (header.count('|') + 1)}|\n" + "".join(f"| {row} |\n" for row in rows), "utf-8")


def monsters_of(dungeon):
    return [each for each in chambers_of(dungeon).values() if each["kind"] == "creature" and each.get("role") in (None, "hoard")]


@pytest.mark.skipif(SANITIZED, reason="millions of fights")
@pytest.mark.parametrize("game", GAMES)
def test_in_each_game_the_odds_are_the_fights_and_nine_in_ten_are_as_meant(game):
    run(f"play --init --game {game}")
    dungeons = records(f"{FITTED} --levels 3 -n 6")
    fights = [fight for dungeon in dungeons for _, fight in fights_of(dungeon)]
    assert all(BANDS[each["threat"]][0] <= each["odds"]["wins"] <= BANDS[each["threat"]][1] for each in fights)
    assert sum(each["threat"] == each["meant"] for each in fights) >= 0.9 * len(fights) > 100
    for threat in ("nuisance", "fair", "deadly"):
        for fight in list({len(each["foes"]): each for each in fights if each["meant"] == threat}.values()):
            check_odds(fight)
    traps = {each["threat"]: each["trap"] for dungeon in dungeons for each in chambers_of(dungeon).values() if each["kind"] == "trap"}
    assert traps["nuisance"]["rank"] < traps["fair"]["rank"] < traps["deadly"]["rank"] and len({trap["stat_line"] for trap in traps.values()}) == 3


@pytest.mark.parametrize("lang", ["en", "pt"])
@pytest.mark.parametrize("theme", ["crypt", "mine", "temple"])
def test_every_row_says_who_is_there_and_its_text_follows_the_count(skirmish, theme, lang):
    for dungeon in records(f"{FITTED} --levels 3 --theme {theme} --lang {lang} -n {4 if SANITIZED else 88}"):
        assert dungeon["adventure"]["for"]["party"] == ["Ana Reed", "Piers Tallow"]
        for text, fight in fights_of(dungeon):
            assert all(foe["name"] not in ("Creature", "Wanderer", "Criatura", "Errante") and foe["stat_line"] for foe in fight["foes"]), text
            counts = {foe["count"] for foe in fight["foes"]}
            for told in (text, fight.get("in_sight", "")):
                assert "#" not in told and set(map(int, re.findall(r"\d+", told)[:1])) <= counts or counts <= {1, 2, 3}, told
        finale = dungeon["adventure"]["villain"]
        (chamber,) = [each for each in dungeon["levels"][-1]["chambers"] if each["id"] == finale["chamber"]]
        assert chamber["contents"]["foes"][0]["name"] == finale["npc"]["name"]


def test_a_foe_has_the_values_of_its_rank_and_the_key_prints_them(skirmish):
    dungeon, key = record(FITTED), " ".join(out(FITTED).split())
    for _, fight in fights_of(dungeon):
        for foe in fight["foes"]:
            rank = foe["rank"]
            assert (foe["values"]["hp"], foe["values"]["ac"], foe["attacks"][0]["bonus"]) == (3 + 2 * rank, 10 + rank // 3, 1 + rank // 2)
            assert f"{foe['name']}, rank {rank}: HP {3 + 2 * rank}, AC {10 + rank // 3}; strike +{1 + rank // 2}" in key
    deadly = next(fight for _, fight in fights_of(dungeon) if fight["threat"] == "deadly")
    assert f"deadly: the party wins {round(100 * deadly['odds']['wins'])}%" in key and "What the odds assume" in key


def test_fitting_takes_no_dice_and_counts_the_party_as_unhurt(skirmish):
    fitted = record(f"{FITTED} --explain")
    assert [roll["face"] for roll in fitted["rolls"]] == [roll["face"] for roll in record("dungeon --adventure --seed a --explain")["rolls"]]
    assert re.search(r"1\.\d+: against .*:\d+ the party wins \d+%", out(f"{FITTED} --explain"))
    run("set ana.hp=1")
    run("mark piers prone")
    assert record(FITTED)["levels"] == fitted["levels"]


def test_what_the_party_has_gained_counts(skirmish):
    run(["set", 'ana.attacks="sword +9 (2d8+6)"', "ana.ac=22"])
    check_odds(next(fight for _, fight in fights_of(record(FITTED)) if fight["meant"] == "deadly"))


@pytest.mark.parametrize("game, wounds", [("5e", "ana.hp=0 ana.death_failures=2"), ("v5", "ana.health=2 borin.aggravated=2"), ("cairn", "ana.hp=0 ana.str=4")])
def test_each_games_own_wounds_are_left_out(game, wounds):
    run(f"play --init --game {game}")
    unhurt = record(f"{FITTED} --chambers 1")
    run(f"set {wounds}")
    assert record(f"{FITTED} --chambers 1") == unhurt


def test_the_count_is_what_the_dice_gave_and_no_other_number(skirmish):
    creatures("A 10-foot pit holds {1d2+11} vermin, 3 days old. | # vermin:rat | fair")
    for each in monsters_of(record(f"{FITTED} --theme own.md")):
        assert each["detail"] == f"A 10-foot pit holds {each['foes'][0]['count']} vermin, 3 days old."


def test_a_creature_of_the_bestiary_is_fitted_by_its_count(skirmish):
    creatures("{1d2+11} vermin swarm. | # vermin:rat | fair")
    monsters = monsters_of(record(f"{FITTED} --theme own.md"))
    assert monsters
    for each in monsters:
        (foe,) = each["foes"]
        assert (foe["name"], foe["rank"], foe["creature"], each["detail"]) == ("Vermin", None, "rat", f"{foe['count']} vermin swarm.")
        assert foe["count"] < 12 and each["threat"] == "fair" and foe["values"]["hp"] == record("who rat")["values"]["hp"]
    check_odds(monsters[0])


def test_where_no_rank_meets_the_band_the_true_threat_is_printed(skirmish):
    creatures("A horde. | 40 orc | fair")
    for each in monsters_of(record(f"{FITTED} --theme own.md")):
        assert (each["threat"], each["meant"], each["foes"][0]["rank"]) == ("overwhelming", "fair", 0)
    assert "overwhelming: the party wins under 1%" in " ".join(out(f"{FITTED} --theme own.md").split())


@pytest.mark.parametrize("header, row", [("Creature | Threat", "An eel. | deadly"), ("Foes | Threat", "An eel. | deadly"), ("Creature | FOES | Threat", "An eel. | | Deadly")])
def test_a_row_that_says_nothing_gets_one_foe(skirmish, header, row):
    creatures(row, header=header)
    assert {(each["detail"], each["threat"], len(each["foes"]), each["foes"][0]["count"]) for each in monsters_of(record(f"{FITTED} --theme own.md"))} == {("An eel.", "deadly", 1, 1)}


@pytest.mark.parametrize("foes, words", [("# eel", "own.md:5: the # in"), ("0 eel", "from 1 to 200"), ("3", "names no foe"), ("1d4 eel", "in braces"), ("2-4 eels", "in braces"),
                                         ("3 eels and 1 pike", "commas between"), ("2 eel:kraken", "no bestiary")])
def test_a_slip_in_foes_is_told(skirmish, foes, words):
    creatures(f"Eels. | {foes} | fair")
    assert words in error(f"{FITTED} --theme own.md")


@pytest.mark.parametrize("trap", ['bonus = "rank"\ndamage = "1d6 + rank"', 'attacks.blade = { bonus = "rank", damage = "1d6 + rank" }'])
def test_traps_get_numbers_where_the_game_has_them(skirmish, trap):
    def traps():
        return [each for each in chambers_of(record(FITTED)).values() if each["kind"] == "trap"]

    assert traps() and not any("trap" in each for each in traps())
    Path("rpgtool.toml").write_text(Path("rpgtool.toml").read_text() + f"\n[trap]\n{trap}\n")
    assert all(each["trap"]["attacks"][0]["bonus"] == each["trap"]["rank"] for each in traps())


@pytest.mark.parametrize("options, words", [
    ("--adventure --for party", "game = "), ("--adventure --for party --game ironsworn", "[fight]"), ("--adventure --for party --game bare.toml", "[foe]"),
    ("--adventure --for party --game 5e", "party.csv"), ("--adventure --for ''", "--for party"), ("--for party", "--adventure"),
    ("--load stocked.json --for party", "--adventure")])
def test_for_says_what_to_add(options, words):
    Path("bare.toml").write_text('format = 1\n[values]\nhp = {}\n[fight]\ninitiative = "d6"\nhealth = "hp"\n')
    run("dungeon --stock --save stocked.json")
    assert words in error(f"dungeon {options}")


def test_a_save_keeps_its_numbers_until_it_is_fitted_again(skirmish):
    first = record(f"{FITTED} --town new --save a.json")
    page = out("dungeon --load a.json --format html")
    with Path("party.csv").open("a") as party:
        party.write("Cora Wren,40,16,16,bow +9 (2d6+5)\n")
    Path("skirmish.toml").write_text(Path("skirmish.toml").read_text().replace("3 + 2 * rank", "5 + 3 * rank"))
    assert record("dungeon --load a.json") == first
    again = record("dungeon --load a.json --for party")
    assert record("dungeon --load a.json") == again and again["adventure"]["for"]["party"][-1] == "Cora Wren"
    assert all(foe["values"]["hp"] == 5 + 3 * foe["rank"] for _, fight in fights_of(again) for foe in fight["foes"])
    check_odds(fights_of(again)[0][1])
    run("undo")
    Path("rpgtool.toml").unlink()
    assert out("dungeon --load a.json --format html") == page


def test_a_chamber_that_is_rolled_again_gets_numbers(skirmish):
    before = chambers_of(record(f"{FITTED} --save a.json"))
    for place in [place for place, each in before.items() if each["kind"] == "creature"]:
        dungeon = record(f"dungeon --load a.json --reroll {place[1]}")
        assert all(fight["foes"][0]["stat_line"] for _, fight in fights_of(dungeon))
    assert chambers_of(dungeon) != before


def test_a_save_of_format_2_can_be_given_foes(skirmish):
    shutil.copy(CASES / "save-2.json", "old.json")
    before, after = record("dungeon --load old.json"), record("dungeon --load old.json --for party")
    assert [each["detail"] for each in chambers_of(after).values()] == [each["detail"] for each in chambers_of(before).values()]
    assert {len(fight["foes"]) for _, fight in fights_of(after)} == {1}
    assert after["adventure"]["villain"]["npc"]["name"] in [fight["foes"][0]["name"] for _, fight in fights_of(after)]


def test_a_creature_that_the_history_speaks_of_is_on_the_map_and_stays():
    Path("own.md").write_text("## Ruins\n\n| Tag | Text |\n|---|---|\n| worm | A worm came. |\n\n## Creatures\n\n| With | Creature |\n|---|---|\n| worm | The worm. |\n| any | A rat. |\n")
    for dungeon in records("dungeon --adventure --theme own.md --levels 2 --seed a -n 50"):
        assert [each["detail"] for each in chambers_of(dungeon).values()].count("The worm.") == 1
    ((_, number),) = [place for place, each in chambers_of(record("dungeon --adventure --theme own.md --seed a")).items() if each["detail"] == "The worm."]
    assert chambers_of(record(f"dungeon --adventure --theme own.md --seed a --reroll {number}"))[1, number]["detail"] == "The worm."


# In a walk.

@pytest.fixture
def den(skirmish):
    """The number of a chamber of three eels and a treasure, where the party stands."""
    creatures("{1d1+2} eels lie here. | # eel:0 | Look, # eels. | Eels, swimming. | nuisance", header="Creature | Foes | Seen | Wanders | Threat")
    with Path("own.md").open("a") as theme:
        theme.write("\n## Treasure\n\n| Treasure | Taken |\n|---|---|\n| A pearl, worth {1d1*70} coins, lies here. | pearl worth # |\n")
    Path("party.csv").write_text("Name,HP,AC,Dex,Attacks\nAna Reed,20,14,16,sword +15 (1d8+9)\nPiers,8,12,10,mace +3 (1d6+1)\n")
    options = "dungeon --adventure --seed a --theme own.md --chambers 5 --shape scheme"
    skip = next(each["index"] for each in records(f"{options} -n 100")
                if (first := chambers_of(each)[1, 1]) in monsters_of(each) and first["treasure"] and "role" not in first)
    run(f"{options} --skip {skip} --for party --save a.json")
    assert walk("go 1").stderr == ""
    return 1


def walk(*lines):
    return run("play", "dungeon --load a.json --walk\n" + "".join(f"{line}\n" for line in lines))


def told(*lines):
    result = walk(*lines)
    return " ".join((result.stdout + result.stderr).split())


def dead_in(number):
    return chambers_of(record("dungeon --load a.json"))[1, number]["foes"][0].get("dead", 0)


def test_what_is_in_sight_is_read_aloud_and_players_get_no_more(den):
    assert "Look, 3 eels." in told()
    seen = run("dungeon --load a.json --walk --view player", "fight\ntake ana\ntown\n")
    assert "Look, 3 eels." in " ".join(seen.stdout.split()) and "rank" not in seen.stdout + seen.stderr and seen.stderr.count("rpgtool: ") == 3
    assert not re.search("foes|odds|Eel|passages", json.dumps(record("dungeon --load a.json --view player")))


def test_the_dead_stay_dead_and_the_rest_fight_again(den):
    walk("fight", "set eel1.hp=0 eel2.hp=0", "fight remove eel2", "end")
    assert dead_in(den) == 2 and "Still here: 1 × Eel." in told() and "Dead: 2 × Eel" in told()
    walk("fight", "set eel.hp=0", "end")
    assert dead_in(den) == 3 and "eels" not in told() and "nobody left here" in told("fight")
    assert "(1) Nobody comes. Dead: 3 × Eel." in told("wander 1") and "1: Nobody comes." in told("key")
    assert [fight["down"] for fight in record("recap")["fights"]] == [["Eel 1"], ["Eel"]]
    run("dungeon --load a.json --for party")
    assert dead_in(den) == 3


def test_a_fight_has_the_numbers_of_the_save_whatever_became_of_the_game(den):
    Path("skirmish.toml").write_text(Path("skirmish.toml").read_text().replace("3 + 2 * rank", "50"))
    walk("fight")
    assert record("who eel1")["values"]["hp"] == 3


@pytest.mark.parametrize("in_the_walk", [True, False])
def test_the_end_of_a_fight_marks_the_save_wherever_it_is_typed_and_one_undo_takes_both_back(den, in_the_walk):
    walk("fight", "set eel.hp=0")
    walk("end") if in_the_walk else run("fight end")
    assert dead_in(den) == 3
    walk("undo") if in_the_walk else run("undo")
    assert dead_in(den) == 0 and "Eel 3" in out("fight")


@pytest.mark.parametrize("change", ["dungeon --load a.json --title Other", "dungeon --load a.json --for party"])
def test_the_dead_are_marked_though_the_save_was_changed_or_moved_in_the_fight(den, change):
    walk("fight", "set eel.hp=0")
    run(change)
    Path("a.json").rename("b.json")
    run("play", "dungeon --load b.json --walk\nend\n")
    Path("b.json").rename("a.json")
    assert dead_in(den) == 3


def test_nothing_puts_the_save_and_the_ledger_out_of_step(den):
    assert "type 'quit'" in told("dungeon --load a.json --for party")
    walk("take ana")
    assert "rpgtool undo" in run("dungeon --load a.json --walk", "undo\n").stderr
    assert "gone with Ana Reed" in told() and "treasure" in record("who ana")["words"]


def test_two_kinds_of_one_name_keep_their_own_dead(skirmish):
    creatures("Eels. | 1 eel:6, 3 eel:1 | fair")
    dungeon = record(f"{FITTED} --theme own.md --save a.json")
    number = min(place[1] for place, each in chambers_of(dungeon).items() if each["detail"] == "Eels.")
    walk(f"go near {number}", "unlock", "search", f"go {number}", "fight", "set eel4.hp=0", "end")
    assert [foe.get("dead", 0) for foe in chambers_of(record("dungeon --load a.json"))[1, number]["foes"]] == [0, 1]


def test_a_walk_tells_of_the_plots_clock(skirmish):
    clock = record(f"{FITTED} --shape rescue --save a.json")["adventure"]["clock"]
    start = f"clock {clock['name']} {clock['size']}"
    assert f"'{start}' starts" in told() and clock["stages"][0]["text"] not in told(start, f"clock {clock['name']} +1", "look")
    assert clock["stages"][1]["text"] in told(f"clock {clock['name']} +3", "look")
    assert clock["stages"][1]["text"][:30] not in out("dungeon --load a.json --walk --view player")


def test_a_wanderer_is_fought_where_it_is_met(den):
    assert "Met just now" in told("go entrance", "wander 6", "look", "fight")
    foe = record("dungeon --load a.json")["levels"][0]["wanderer_foes"][5]["foes"][0]
    assert foe["name"] in out("fight")
    walk("end", "wander 1", "fight", "set eel.hp=0", "end")
    assert dead_in(den) == 3 and "nobody here to fight" in told("fight")


def test_a_treasure_is_taken_once_and_outlasts_a_reset(den):
    assert "say who takes it" in told("take") and "Ana Reed takes: pearl worth 70" in told("take ana")
    assert "nothing to undo" in error("set --undo")
    run("set --reset all")
    assert record("who ana")["words"]["treasure"] == "pearl worth 70"
    assert "Treasure (gone with Ana Reed)" in told() and "has taken it already" in told("take piers")
    while "treasure" in record("who ana")["words"]:
        run("undo")
    assert "taken_by" not in chambers_of(record("dungeon --load a.json"))[1, den]


@pytest.mark.parametrize("part, value", [("count", 0), ("dead", 9), ("numbers", None), ("numbers", {"name": 3})])
def test_foes_that_were_edited_into_nonsense_are_refused(den, part, value):
    save = json.loads(Path("a.json").read_text("utf-8"))
    next(each for each in save["moves"][0]["chambers"] if "encounter" in each)["encounter"]["foes"][0][part] = value
    Path("a.json").write_text(json.dumps(save))
    assert "damaged" in error("dungeon --load a.json")


def test_the_dead_are_not_of_the_party_nor_of_a_sequels_town(skirmish):
    town = record(f"{FITTED} --chambers 3 --town new --keep --save a.json")["adventure"]["town"]
    dead, gone, *living = (person["name"] for person in town["people"])
    for line in (["mark", dead, "dead"], ["set", "--remove", gone], ["mark", "piers", "dead"]):
        out(line)
    sequel = record("dungeon --after a.json --for party --chambers 3 --seed b")["adventure"]
    names = [person["name"] for person in sequel["town"]["people"]]
    assert names[:len(living)] == living and not {dead, gone} & set(names) and sequel["town"]["name"] == town["name"]
    assert "Piers" not in json.dumps(sequel["for"]) and "Ana" in json.dumps(sequel["for"])


def test_a_towns_people_have_the_numbers_of_the_campaigns_game(skirmish):
    name = record(f"{FITTED} --chambers 3 --town new --keep")["adventure"]["town"]["people"][0]["name"]
    person = record(["who", name])
    assert (person["values"]["hp"], person["values"]["ac"]) == (3, 10) and "physical" not in person["values"] and person["words"]["secret"]


def test_a_walk_tells_of_a_fight_that_is_still_open(skirmish):
    out(f"{FITTED} --chambers 3 --save a.json")
    assert "still open" not in out("dungeon --load a.json --walk")
    out("fight ana vs rat")
    assert "still open" in out("dungeon --load a.json --walk")
