"""Running a fight: its order, conditions, history, screen and bots."""

import itertools
import json
import random
import re
import shutil
from pathlib import Path

import pytest
import test_docs
from conftest import CASES, Terminal, error, out, record, records, run
from test_cases import only_what_is_expected
from test_games import house_rule, skirmish, value

__all__ = ["skirmish"]

WORKED = [json.loads(line) for line in (CASES / "fights.jsonl").read_text("utf-8").splitlines()]
# The order is Piers, Ana, Rat 1, Rat 2 and the hound.
START = "fight party vs 2 rat, hound --dice 10,15,11,3"


def last(args):
    return records(args)[-1]


def play(*lines):
    result = run("play", "\n".join(lines) + "\n")
    assert result.stderr == ""
    return result.stdout


def names(fight):
    return [each["name"] for each in fight["order"]]


def conditions(name):
    return next(each["conditions"] for each in record("fight")["order"] if each["name"] == name)


def replies(lines, options="--gm"):
    return [json.loads(line) for line in out(f"play --json {options}", "\n".join(lines) + "\n").splitlines()]


@pytest.mark.parametrize("case", WORKED, ids=lambda case: " ".join(case["args"]))
def test_case(case):
    for args in case.get("after", []):
        run(args)
    if "error" in case:
        assert case["error"] in error(case["args"]).lower()
    else:
        assert only_what_is_expected(last(case["args"]), case["expect"]) == case["expect"]


@pytest.mark.parametrize("name, args", [
    ("fight", "fight"), ("fight", "fight add 1d2 rat --hidden --explain"), ("fight", "fight next"), ("fight", "fight end"),
    ("fight_odds", "fight --odds --fights 9"), ("fight_odds", "fight ana vs n rat --odds --exact --vary n=1"), ("evening", "recap")])
def test_records_fit_their_schema(name, args):
    play(START, "mark ana prone")
    test_docs.test_records_fit_their_schema(name, args)


def test_dice_for_numbers_come_first_and_health_last():
    fight = record("fight ana vs 1d3 rat, hound --roll-health --dice 2,1,10,20,1,1,4,3")
    assert [(each["name"], each["initiative"], each["health"]) for each in fight["order"]] == [
        ("Bone Hound", 20, 13), ("Rat 1", 12, 2), ("Rat 2", 12, 7), ("Ana Reed", 4, 12)]
    assert record("do heal rat1 9")["changes"] == []


@pytest.mark.parametrize("words, expected", [
    ("Ana VS 2 RATS", ["Rat 1", "Rat 2"]), ("ana vs 2x rat,rat", ["Rat 1", "Rat 2", "Rat 3"]), ("ana versus bone hound ,", ["Bone Hound"]),
    ("ana vs old bones, 0 rat", ["Old Bones"]), ("ana vs 2 cave_troll:1, cave troll:3", ["Cave troll 1", "Cave troll 2", "Cave troll 3"]),
    ("ana vs piers_tallow:1", ["Piers tallow 1"]), ("ana, ana vs hound vs rat", ["Bone Hound", "Rat"])])
def test_sides_as_people_type_them(words, expected):
    assert sorted(names(record(f"fight {words}"))) == ["Ana Reed", *expected]


def test_copies_are_found_alone_and_together():
    play(START, "fight add 2 hound, rat king:1", "set rat.hp-=1 hound2.hp-=2 bonehound3.hp-=3 king.hp-=4")
    assert {each["name"]: each["health"] for each in record("fight")["order"] if each["side"] == 2} == {
        "Rat 1": 4, "Rat 2": 4, "Bone Hound": 13, "Bone Hound 2": 11, "Bone Hound 3": 10, "Rat king": 1}
    assert "strikes one at a time" in error("do sword rat --as ana")
    run("set rat1.hp=0")
    assert [each["target"] for each in records("do flame rat")] == ["Rat 2"]


def test_a_foe_has_its_rank_worked_in():
    run("fight ana vs chief:5")
    chief = record("who chief")
    assert (chief["values"]["hp"], chief["values"]["ac"]) == (13, 11)
    assert chief["attacks"] == [{"name": "strike", "bonus": 3, "damage": "1d4+2", "type": ""}]


def test_latecomers_take_their_place_and_the_turn_stays():
    play(START, "next")
    fight = record("fight add 2 rat, bones --side 1 --dice 20,3")
    assert names(fight) == ["Rat 3", "Rat 4", "Piers Tallow", "Ana Reed", "Rat 1", "Rat 2", "Old Bones", "Bone Hound"]
    assert (fight["turn"], fight["order"][0]["side"]) == ("Ana Reed", 1)
    run("fight remove rat4")
    assert names(record("fight add rat --dice 1"))[-2:] == ["Rat 5", "Bone Hound"]


def test_whoever_leaves_or_puts_off_their_turn_passes_it_on():
    run(START)
    assert record("fight move ana after hound")["turn"] == "Piers Tallow"
    fight = record("fight move piers before hound")
    assert (fight["turn"], names(fight)) == ("Rat 1", ["Rat 1", "Rat 2", "Piers Tallow", "Bone Hound", "Ana Reed"])
    assert record("fight remove rat")["turn"] == "Piers Tallow"
    assert "nobody called" in error("who rat1")
    assert record("fight remove hound")["winner"] == 1


@pytest.mark.parametrize("turns, move, then", [
    (4, "hound before piers", (2, "Bone Hound")), (1, "ana before piers", (1, "Rat 1")), (1, "ana before rat1", (1, "Ana Reed")),
    (2, "rat after hound", (1, "Bone Hound")), (4, "hound after rat2", (1, "Bone Hound")), (2, "hound before piers", (1, "Rat 1"))])
def test_a_move_never_replays_the_round(turns, move, then):
    play(START, *["next"] * turns)
    fight = record(f"fight move {move}")
    assert (fight["round"], fight["turn"]) == then


def test_a_turn_that_is_put_off_is_not_their_next():
    play(START, "mark hound prone --until start:piers", "mark rat1 prone --until end:piers", "fight move piers after ana", "next", "next")
    assert conditions("Bone Hound") == conditions("Rat 1") == ["prone"]


@pytest.mark.parametrize("typed, attacks_left", [
    ([], 2), (["rest"], 2), (["sword hound --as ana --dice 1"], 2), (["claws ana --dice 1"], 1), (["claws ana --dice 1"] * 3, 0), (["heal rat1 1"], 0),
    (["claws ana --dice 1", "undo"], 2), (["claws ana --dice 1", "fight add bones --dice 20"], 1), (["claws ana --dice 1", *["next"] * 5], 2)])
def test_auto_plays_only_what_is_left_of_a_turn(typed, attacks_left):
    play(START, *["next"] * 4, *typed)
    assert sum(each.get("character") == "Bone Hound" for each in records("fight auto --seed a")) == attacks_left


def test_a_creature_with_no_attack_passes_its_turn():
    with open("beasts.csv", "a", encoding="utf-8") as beasts:
        beasts.write("Moth,1,10,10,,\n")
    odds = record("fight ana vs 2 moth --odds")
    assert odds["sides"][0]["wins"] == 1 and "Moth has no attack that we could read, and does nothing." in odds["left_out"]
    run("fight ana vs moth --dice 1,20")
    assert record("fight auto")["turn"] == "Ana Reed"


def test_a_lone_creature_keeps_its_name_when_more_come():
    play("fight ana vs rat", "fight add 2 rat", "mark rat prone", "mark all_rat stunned")
    assert (conditions("Rat"), conditions("Rat 3")) == (["prone", "stunned"], ["stunned"])


def test_one_roll_for_a_side_and_a_new_order_each_round():
    house_rule("[fight]\nby_side = true\neach_round = true")
    assert names(record("fight party vs rat, hound --dice 1,20")) == ["Rat", "Bone Hound", "Ana Reed", "Piers Tallow"]
    assert record("fight add bones --dice ''")["order"][2] | {"name": "Old Bones", "initiative": 22} == record("fight")["order"][2]
    play(*["next"] * 4)
    assert out("fight next --dice 20,1").startswith("Order in round 2: Ana Reed, Piers Tallow, Rat, Bone Hound, Old Bones\n")


@pytest.mark.parametrize("until, between, turns", [
    ("--rounds 2", [], 10), ("--until start:piers", [], 5), ("--until end:piers", [], 6), ("--until start:rat2", [], 3), ("--until end:rat2", [], 4),
    ("--until end:rat2", ["set rat2.hp=0"], 3), ("--until start:rat1", ["fight remove rat1"], 2), ("--rounds 1", ["fight move piers before hound"], 8)])
def test_a_condition_ends_on_its_turn(until, between, turns):
    play(START, f"mark hound prone {until}", *between, *["next"] * (turns - 1))
    assert conditions("Bone Hound") == ["prone"]
    assert "Bone Hound: Prone ends" in out("fight next")
    assert conditions("Bone Hound") == []


def test_a_condition_that_is_given_afresh_loses_its_end():
    play(START, "mark hound,rat1 prone --rounds 1", "mark hound prone", "set rat1.prone=0", "set rat1.prone=1", *["next"] * 6)
    assert conditions("Bone Hound") == conditions("Rat 1") == ["prone"]


def test_any_word_is_a_condition_in_a_fight_or_out_of_one():
    run("mark ana reed prone on fire, dying=2")
    assert record("who ana")["conditions"] == [{"name": "prone", "value": 1}, {"name": "on_fire", "value": 1}, {"name": "dying", "value": 2}]
    run("unmark ana on fire")
    assert "on_fire" not in record("who ana")["values"]
    run("unmark party")
    assert record("who ana")["conditions"] == []
    assert "did you mean 'prone'" in run("mark ana pron").stderr


def test_next_never_hangs():
    play(START, "mark all stunned --rounds 3")
    assert last("fight next") | {"round": 4, "turn": "Piers Tallow"} == record("fight")
    run("mark all stunned")
    assert (record("fight next")["round"], record("fight auto")["round"]) == (5, 6)


def test_auto_stops_where_nobody_can_win():
    house_rule('[actions]\nattack = "0"')
    play(START, "mark party stunned")
    assert last("fight auto")["round"] == 101


def test_the_dying_have_their_turn():
    house_rule('[fight]\ndying = "ac = 14"\nwhen_dying = "rest"')
    play(START, "set party.hp=0", "mark ana stunned", "fight add bones --side 1 --dice 1")
    assert record("fight next")["turn"] == "Ana Reed"
    assert records("fight auto --seed a")[0]["changes"] == [{"character": "Ana Reed", "key": "hp", "was": 0, "now": 12}]


def test_the_dying_have_their_turn_in_a_fight_that_is_won():
    house_rule('[fight]\ndying = "ac = 14"\nwhen_dying = "rest"')
    play(START, "set ana.hp=0 rat1.hp=0 rat2.hp=0 hound.hp=0")
    assert out("fight next").startswith("Round 1 · Ana Reed")
    assert records("fight auto")[0]["changes"] == [{"character": "Ana Reed", "key": "hp", "was": 0, "now": 12}]


def test_the_end_takes_copies_and_timed_conditions_away():
    play(START, "mark ana,bones prone --rounds 9", "mark ana cursed", "set piers.hp-=3 rat.hp=0 hound.hp=0")
    assert "side 1 won in 1 round" in out("fight end")
    assert [each["name"] for each in records("who")] == ["Ana Reed", "Piers Tallow", "Straw Man", "Old Bones"]
    assert ([each["name"] for each in record("who ana")["conditions"]], record("who bones")["conditions"], value("piers", "hp")) == (["cursed"], [], 5)
    assert record("recap")["fights"] == [{"sides": ["Ana Reed, Piers Tallow", "2 × Rat, Bone Hound"], "winner": 1, "rounds": 1,
                                          "down": ["Rat 1", "Rat 2", "Bone Hound"], "open": False}]
    # A person who is later given a copy's name does not get its wounds.
    Path("others.csv").write_text("Name,HP\nBone Hound,9\nOld Bones,20\n", "utf-8")
    assert value("hound", "hp") == 9


def test_a_fight_outlasts_changes_to_the_files():
    play(START, "next", "sword hound --dice 15,5")
    before = record("fight")
    run("set --compact")
    Path("beasts.csv").write_text("Name,HP\nRat,99\n", "utf-8")
    assert record("fight") == before
    Path("party.csv").write_text(Path("party.csv").read_text("utf-8").replace("Ana Reed", "Anna Reid"), "utf-8")
    assert record("fight")["turn"] == "Anna Reid"
    Path("rpgtool.toml").write_text('format = 1\npeople = ["party.csv"]\n', "utf-8")
    assert "needs a game" in error("fight next")
    run("fight end")


def test_a_stored_fight_opens():
    shutil.copy(CASES / "fight-2" / "rpgtool.ledger", "rpgtool.ledger")
    Path("beasts.csv").write_text("Name,HP\nMoth,1\n", "utf-8")
    assert [(each["name"], each["health"], each["conditions"]) for each in record("fight")["order"]] == [
        ("Piers Tallow", 8, ["dying"]), ("Ana Reed", 12, []), ("Rat 2", 5, []), ("Bone Hound", 9, ["prone"]), ("Chief", 11, [])]
    assert conditions("Bone Hound") == ["prone"] and last("fight next")["turn"] == "Rat 2" and conditions("Bone Hound") == []
    assert record("do bite ana --dice 10,3")["changes"] == [{"character": "Ana Reed", "key": "hp", "was": 12, "now": 8}]


@pytest.mark.parametrize("game", ["5e", "cairn", "osr", "v20", "v5", "xr3"])
def test_undoing_everything_goes_back_through_each_moment(game):
    for name in ("rpgtool.toml", "party.csv"):
        Path(name).unlink()
    run(f"play --init --game {game}")
    rng = random.Random(game)
    def anyone():
        return rng.choice(["ana", "borin", "cora", "davi", "orc1", "orc2", "boss"])
    lines = [f"fight party vs 2 orc:{rng.randint(8, 20)}, boss:{rng.randint(15, 25)}"]
    for _ in range(30):
        lines.append(rng.choice(["auto", "auto", "auto", "next", f"attack {anyone()}", f"heal {anyone()} 2", f"mark {anyone()} dazed --rounds 1",
                                 f"mark {anyone()} stunned --until end:{anyone()}", "fight add orc --hidden", f"fight remove {anyone()}",
                                 f"fight move {anyone()} before {anyone()}"]))
    lines.append("end")

    def moments(steps):
        answers = replies([line for step in ["", *steps] for line in (step, "fight", "who")], "--gm --seed a")
        return [(fight.get("records"), people["records"]) for fight, people in zip(answers[1::3], answers[2::3])]
    forward = moments(lines)
    events = len(Path("rpgtool.ledger").read_text("utf-8").splitlines())
    assert events > 20
    backward = moments(["undo"] * events)
    assert backward[-1] == forward[0]
    # `auto` may be several turns, so the way back has more moments.
    remaining = iter(backward)
    assert all(moment in remaining for moment, _ in itertools.groupby(reversed(forward)))
    assert "nothing to undo" in error("undo")


@pytest.mark.parametrize("args, words", [
    ("fight party vs wyvern", "wyvern:2"), ("fight party vs rta", "did you mean 'rat'"), ("fight party vs", "side 2 has nobody"),
    ("fight party vs 0 rat", "side 2 has nobody"), ("fight party", "two sides"), ("fight party vs ana", "two sides"), ("fight party vs 2 bones", "bestiary"),
    ("fight party vs 3", "needs a creature"), ("fight party vs orc:x", "no rank"), ("fight party vs orc:9999", "limit"), ("fight nxt", "did you mean 'next'"),
    ("fight party vs 1d100+200 rat", "limit"), ("fight party vs rat --dice 3", "Piers Tallow"), ("fight next", "there is no fight"),
    ("fight party vs rat --game ironsworn", "no turns"), ("fight party vs rat --game cairn", "Ana Reed has no str; add it in party.csv:2"),
    ("mark ana prone --rounds 1", "only a fight"), ("mark ana hp", "is a value"), ("mark rat prone", "pattern"), ("unmark ana prone", "no condition")])
def test_bad_input_changes_nothing(args, words):
    assert words in error(args)
    assert not Path("rpgtool.ledger").exists()


@pytest.mark.parametrize("args, words", [
    (START, "fight end"), ("fight add ana", "in the fight already"), ("fight add ana --side 1", "adds nobody"), ("fight add 196 rat", "limit"), ("fight add rat --side 4", "at most 3"),
    ("fight remove bones", "fight add old_bones"), ("fight remove all_rat, party, hound", "leave nobody"), ("fight move ana", "before or after"),
    ("fight move ana before party", "beside themselves"), ("mark ana prone --until ana", "start: or end:"), ("fight next --hidden", "--hidden"),
    ("do sword rat1", "it is Piers Tallow's turn"), ("fight auto --dice 1,1,1,1,2", "ran out")])
def test_bad_input_leaves_the_fight_as_it_is(args, words):
    run(START)
    if "auto" in args:
        run("fight next")
        run("fight next")
    before = Path("rpgtool.ledger").read_bytes()
    assert words in error(args)
    assert Path("rpgtool.ledger").read_bytes() == before


def test_real_dice_are_asked_for_by_their_owners_names():
    questions = run("fight party vs 2 rat --dice ask", "1\n2\n20\n").stderr + run("fight auto --dice ask", "2\n1\n1\n1\n").stderr
    assert re.findall(r"^d\d+, ([^,]*),", questions, re.M) == ["Ana Reed", "Piers Tallow", "Rat", "Rat 1", "Rat 1", "Rat 2", "Rat 2"]


def test_a_seed_replays_a_fight():
    def fought():
        Path("rpgtool.ledger").unlink(missing_ok=True)
        return out("play --seed a", "fight party vs 1d4 rat\n" + "auto\n" * 5)
    assert fought() == fought()


def test_a_round_of_four_against_six_fits_the_screen():
    for name in ("rpgtool.toml", "party.csv"):
        Path(name).unlink()
    run("play --init --game 5e")
    run("fight party vs 6 orc:4 --dice 20,18,12,10,1")
    terminal = Terminal("play --seed a", NO_COLOR="1")
    terminal.read_until("javelin\r\n")
    terminal.read_until("")
    shown = ""
    for line, next_up in (("longsword orc1", "Borin"), ("mace orc2", "Cora"), ("shortbow orc3", "Davi"), ("fire bolt orc4", "Orc")):
        shown += terminal.answer(line + "\r", "→")
        shown += terminal.answer("\r", "Round 1 · " + next_up)
    shown += terminal.answer("auto\r", "javelin")
    assert len(shown.splitlines()) <= 24 and max(map(len, shown.splitlines())) <= 80
    # Ctrl-C drops a line, and is no Enter.
    terminal.answer("sw", "sw")
    terminal.answer("\x03", "> ")
    terminal.answer("d1+1\r", "= 2")
    assert (record("fight")["round"], record("fight")["turn"]) == (2, "Ana Reed")


def test_an_empty_line_in_a_pipe_passes_no_turn():
    play(START, "", "")
    assert record("fight")["turn"] == "Piers Tallow"


def test_the_screen_has_only_what_the_players_may_know():
    Path("beasts.csv").write_text("Name,HP,AC,Dex,Attacks\n<b>Ogre,7771,6662,10,club +5553 (1d4+4444)\nShade,9,9,10,touch +1 (1d4)\n", "utf-8")

    def screen(*lines):
        assert run("play --show table.html", "\n".join(lines) + "\n").stderr == ""
        return Path("table.html").read_text("utf-8").split("<body>")[1]
    page = screen("dungeon --adventure --seed a --walk", "fight party vs ogre --dice 20,10,1", "fight add shade --hidden --dice 2", "clock Storm 6 --open",
                  "clock Betrayal 4", "mark ogre charmed", "set ogre.hp-=5000", "sword shade --dice 15,1", "club piers --as ogre --dice 19,3")
    assert "<svg" in page and "Storm" in page and '<dt class="current">Ana Reed</dt><dd class="good">12</dd>' in page
    text = re.sub(r"<svg.*</svg>", "", page, flags=re.S)
    assert "&lt;b&gt;Ogre</dt><dd class=\"bad\">badly hurt" in text and "club on Piers Tallow: d20 [19], 1d4 [3] → hit" in text
    assert not re.search(r"\d{3}|Shade|Betrayal|harmed", text)
    assert "Shade" in screen("touch ana --as shade") and "Shade" not in screen("undo")
    assert "players' screen" in error("who -o table.html")


def test_a_bot_needs_gm_to_run_a_fight_and_still_names_no_file():
    started, hit, noted, *refused = replies([START, "mace rat1 --dice 15,2", "note hi", "fight -o a.txt", "who --people others.csv", "set --compact"])
    assert (started["records"][0]["turn"], hit["records"][0]["changes"][0]["now"], noted["text"]) == ("Piers Tallow", 2, "Noted.")
    assert [each["code"] for each in refused] == ["not_allowed", "bad_path", "not_allowed"] and not Path("a.txt").exists()

    run("fight add bones --hidden")
    seen, people, *refused = replies(["fight", "who", "next", "fight --odds", "mark ana prone", "undo", "who rat1"], "")
    assert [(each["health"], each["wounds"]) for each in seen["records"][0]["order"]] == [
        (8, "unhurt"), (12, "unhurt"), (None, "badly_hurt"), (None, "unhurt"), (None, "unhurt")]
    assert "Rat" not in people["text"] and all("error" in each for each in refused)


def test_in_portuguese():
    shown = out("play --lang pt", START.replace("fight", "luta").replace("vs", "contra") + "\nmarcar ana stunned --until fim:ana\npróximo\nluta tirar hound\nfim\n")
    assert "e perde o turno" in shown and "Rodada 1 · Rat 1" in shown and "nenhum lado venceu" in shown


def test_a_fighter_who_rolls_with_a_later_one_is_damage_to_the_ledger():
    house_rule("[fight]\neach_round = true")
    out("fight party vs 2 rat --seed a")
    ledger = Path("rpgtool.ledger")
    ledger.write_text(ledger.read_text("utf-8").replace('"rolls_with":0', '"rolls_with":1', 1), "utf-8")
    assert "fight" in error("fight next")


def test_a_built_foe_lists_each_name_of_a_value_once():
    out("fight ana vs guard:2 --seed a")
    for names in re.findall(r'"also":(\[.*?\])', Path("rpgtool.ledger").read_text("utf-8")) or [None]:
        assert len(set(json.loads(names))) == len(json.loads(names))


def test_players_see_the_health_of_the_party_alone_on_whichever_side():
    out("fight ogre:12, bones vs party --seed a")
    (reply,) = records("play", "fight\n")
    assert {each["name"] for each in reply["records"][0]["order"] if each["health"] is not None} == {"Ana Reed", "Piers Tallow"}


def test_one_of_the_party_joins_its_side_unless_told_otherwise():
    out("fight ana vs rat --seed a")
    sides = {each["name"]: each["side"] for each in last("fight add piers, hound --seed a")["order"]}
    assert (sides["Piers Tallow"], sides["Bone Hound"]) == (1, 2)
    out("undo")
    assert {each["name"]: each["side"] for each in last("fight add piers --side 2")["order"]}["Piers Tallow"] == 2


def test_a_copy_answers_to_its_name_as_the_order_shows_it():
    out("fight ana vs 2 hound --seed a")
    assert record("do sword hound 2 --as ana --dice 1")["target"] == "Bone Hound 2"
