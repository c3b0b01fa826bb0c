"""A fight's odds, against a calculation that shares nothing with rpgtool's. The shipped games are in fight_test.cpp."""

import itertools
import json
import time
from collections import Counter
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
from conftest import Terminal, error, out, record, records, run
from test_games import house_rule, skirmish

__all__ = ["skirmish"]

GAME = """format = 1
people = ["few.csv"]
[values]
hp = { min = 0, max = "start" }
[conditions]
stunned = { skips = true }
[actions]
attack = "target.hp -= if d4 <= weapon.bonus then weapon.damage"
[actions.blast]
once = "harm = weapon.damage"
roll = "target.hp -= if d2 = 1 then harm"
[fight]
initiative = "d3 + quick"
ties = "quick"
health = "hp"
down = "hp <= 0"
"""


class Fighter(NamedTuple):
    """Hits on `hits` in 4 for a d`die`, `swings` times a turn. A blast has one use, two targets and a d2."""
    hp: int
    quick: int
    hits: int
    die: int
    swings: int = 1
    blast: int = 0


FEW = {"Ada": Fighter(4, 1, 3, 2), "Bo": Fighter(3, 0, 2, 3, blast=1), "Cy": Fighter(3, 1, 1, 2, swings=2), "Di": Fighter(2, 0, 2, 2),
       "Ed": Fighter(2, 0, 0, 2), "Flo": Fighter(3, 2, 0, 2)}


def write_game(more=""):
    rows = [f'{name},{each.hp},{each.quick},"{each.swings} fists +{each.hits} (1d{each.die})'
            f'{"; bomb (1d2, action=blast, uses 1, targets 2)" * each.blast}"' for name, each in FEW.items()]
    Path("few.csv").write_text("\n".join(["Name,HP,Quick,Attacks", *rows]), "utf-8")
    Path("rpgtool.toml").write_text(GAME + more, "utf-8")


def by_the_rules(sides, aims=("weakest", "random"), each_round=False, by_side=False, order=None, stunned=None):
    """Plays all ways at once, a turn at a time, until next to nothing is left. `stunned` is who loses their first turns, and how many."""
    names = [name for side in sides for name in side]
    side_of = [number for number, side in enumerate(sides) for _ in side]
    people = [FEW[name] for name in names]
    everyone = range(len(names))
    rollers = [side_of.index(side_of[i]) if by_side else i for i in everyone]
    orders = Counter()
    for faces in itertools.product((1, 2, 3), repeat=len(names)):
        ranks = [(-faces[i] - people[i].quick, -people[i].quick, i) for i in rollers]
        orders[tuple(sorted(everyone, key=ranks.__getitem__))] += 3.0 ** -len(names)

    def sides_up(hp):
        return {side_of[i] for i in everyone if hp[i] > 0}

    def targets(who, hp, most):
        foes = [i for i in everyone if hp[i] > 0 and side_of[i] != side_of[who]]
        if aims[min(side_of[who], len(aims) - 1)] == "weakest":
            return [sorted(foes, key=hp.__getitem__)[:most]]
        return list(itertools.combinations(foes, min(most, len(foes))))

    def wounded(hp, wounds):
        return tuple(max(0, left - wounds.get(i, 0)) for i, left in enumerate(hp))

    @cache
    def after_turn(who, hp, has_blast):
        ends = Counter()
        if has_blast:
            choices = targets(who, hp, 2)
            for caught, harm in itertools.product(choices, (1, 2)):
                for hits in itertools.product((0, harm), repeat=len(caught)):
                    ends[wounded(hp, dict(zip(caught, hits)))] += 0.5 ** (1 + len(caught)) / len(choices)
            return ends
        ends[hp] = 1
        for _ in range(people[who].swings):
            before, ends = ends, Counter()
            for now, chance in before.items():
                choices = targets(who, now, 1)
                for caught, roll, harm in itertools.product(choices, range(1, 5), range(1, people[who].die + 1)):
                    ends[wounded(now, dict.fromkeys(caught, harm * (roll <= people[who].hits)))] += chance / len(choices) / 4 / people[who].die
        return ends

    start = (tuple(each.hp for each in people), tuple(each.blast for each in people))
    live = {(tuple(map(names.index, order)), *start): 1} if order else {(each, *start): chance for each, chance in orders.items()}
    wins, falls, anyone, rounds = [0] * len(sides), [0] * len(names), 0, 0
    for number in itertools.count(1):
        for place in everyone:
            before, live = live, Counter()
            for (turns, hp, blasts), chance in before.items():
                who = turns[place]
                if hp[who] == 0 or stunned and names[who] == stunned[0] and number <= stunned[1]:
                    live[turns, hp, blasts] += chance
                    continue
                for now, share in after_turn(who, hp, blasts[who]).items():
                    if len(sides_up(now)) > 1:
                        live[turns, now, (*blasts[:who], 0, *blasts[who + 1:])] += chance * share
                        continue
                    wins[min(sides_up(now))] += chance * share
                    falls = [old + chance * share * (left == 0) for old, left in zip(falls, now)]
                    anyone += chance * share * (0 in now[:len(sides[0])])
                    rounds += chance * share * number
        if sum(live.values()) < 1e-11:
            return [*wins, *falls, anyone, rounds]
        if each_round:
            before, live = live, Counter()
            for (_, hp, blasts), chance in before.items():
                live[hp, blasts] += chance
            live = {(turns, *state): chance * share for state, chance in live.items() for turns, share in orders.items()}


def figures(odds):
    return [*(side["wins"] for side in odds["sides"]), *(each["falls"] for each in odds["people"]), odds["anyone_falls"], odds["rounds"]]


def check(question, expected):
    for method in ("", "--exact"):
        odds = record(f"{question} --odds {method}")
        assert (odds["method"], odds["margin"], odds["undecided"]) == ("exact", 0, 0)
        assert figures(odds) == pytest.approx(expected, abs=1e-8)
    assert sum(Fraction(side["fraction"]) for side in odds["sides"]) == 1
    sampled = record(f"{question} --odds --fights 8000")
    assert (sampled["method"], sampled["fights"]) == ("sampled", 8000)
    assert figures(sampled)[:-1] == pytest.approx(expected[:-1], abs=2 * sampled["margin"])
    assert sampled["rounds"] == pytest.approx(expected[-1], rel=0.03)


@pytest.mark.parametrize("words, options", [
    ("Ada vs Cy", {}), ("Ada,Bo vs Cy,Di", {}), ("Ada,Bo vs Cy,Di", {"aims": ("random", "weakest")}), ("Bo vs Cy,Di,Ed", {"aims": ("random",)}),
    ("Ada vs Bo vs Cy", {}), ("Ada,Bo vs Cy", {"each_round": True}), ("Di,Ada vs Cy,Bo", {"by_side": True}),
    ("Di,Ada vs Cy,Bo", {"by_side": True, "each_round": True})])
def test_odds_follow_the_rules(words, options):
    write_game("".join(f"{key} = true\n" for key in options if key != "aims"))
    aims = ",".join(options.get("aims", ("weakest", "random")))
    check(f"fight {words} --aim {aims}", by_the_rules([side.split(",") for side in words.split(" vs ")], **options))


@pytest.mark.parametrize("until, lost", [("--rounds 2", 2), ("--until end:cy", 1), ("--until start:cy", 0), ("--until end:ada", 1)])
def test_odds_from_the_middle_let_conditions_end(until, lost):
    write_game()
    run("fight ada,di vs cy --dice 3,1,2")
    run(f"mark cy stunned {until}")
    before = Path("rpgtool.ledger").read_bytes()
    check("fight", by_the_rules([["Ada", "Di"], ["Cy"]], order=["Ada", "Cy", "Di"], stunned=("Cy", lost)))
    assert Path("rpgtool.ledger").read_bytes() == before


def test_people_start_as_they_stand():
    write_game()
    run("set ada.hp=1 cy.hp=1")
    # Ada wins the ties, so goes first 6 times in 9. She hits 3 in 4, and Cy with two fists 7 in 16.
    first = Fraction(3, 4) / (1 - Fraction(1, 4) * Fraction(9, 16))
    assert Fraction(record("fight ada vs cy --odds --exact")["sides"][0]["fraction"]) == first * (Fraction(6, 9) + Fraction(3, 9) * Fraction(9, 16))


def test_an_attack_that_was_typed_is_not_counted_again():
    write_game()
    run("set ada.hp=1 cy.hp=1")
    run("fight ada vs cy --dice 3,1")
    first = Fraction(3, 4) / (1 - Fraction(1, 4) * Fraction(9, 16))
    assert Fraction(record("fight --odds --exact")["sides"][0]["fraction"]) == first
    run("do attack cy --dice 4,1")
    assert Fraction(record("fight --odds --exact")["sides"][0]["fraction"]) == first * Fraction(9, 16)


def test_a_fight_that_nobody_can_win_is_undecided():
    write_game()
    for more in ("", "--exact", "--fights 50"):
        odds = record(f"fight ed vs flo --odds {more}")
        assert (odds["undecided"], odds["rounds"], [side["wins"] for side in odds["sides"]]) == (1, None, [0, 0])
    # Bo's bomb is his side's one hope: it takes Ed if it shows 2 and catches him.
    Path("few.csv").write_text(Path("few.csv").read_text("utf-8").replace("+2 (1d3)", "+0 (1d3)"), "utf-8")
    odds = record("fight bo vs ed --odds --exact")
    assert ([side["fraction"] for side in odds["sides"]], odds["undecided"], odds["rounds"]) == (["1/4", "0/1"], 0.75, 1)


def test_healing_and_explosions_have_no_fractions():
    for attack, method in (("target.hp -= d2; self.hp += d2 - 1", "sampled"), ("target.hp -= d4!", "exact")):
        write_game()
        Path("rpgtool.toml").write_text(GAME.replace("target.hp -= if d4 <= weapon.bonus then weapon.damage", attack), "utf-8")
        odds = record("fight ada vs flo --odds")
        assert odds["method"] == method and odds["margin"] <= 0.005
        assert "leave --exact out" in error("fight ada vs flo --odds --exact")


@pytest.mark.parametrize("rules, attack, winner, rounds", [
    # Words that change: the second blow finds them marked, and only a marked one is hurt.
    ('values.tags = { default = "" }', 'target.tags += "seen"; target.hp -= if has(target.tags, "seen") then 9', 2, 2),
    # A default follows what it is worked out from: Ada's guard is 3, and Flo's 6.
    ('values.guard = { default = "3 * quick" }', "target.quick -= 1; target.guard -= 1; target.hp -= if target.guard < 0 then 9", 2, 2),
    # A value that changes is no die to be doubled.
    ('values.rage = { default = 0 }\nrolls.blow = "rage + 1"', "self.rage += 1; target.hp -= dice_of(blow) + (rage = 3) * 9", 2, 4),
    # A bound that moves: Flo, who goes first, can take Ada no lower than Ada's own count of turns allows.
    ('values.turns = { default = 0 }\nvalues.life = { default = 5, min = "3 - turns" }', "self.turns += 1; target.life -= 9; target.hp -= if target.life = 0 then 9", 1, 4),
])
def test_a_fight_with_no_dice_goes_as_its_odds_say(rules, attack, winner, rounds):
    write_game()
    Path("rpgtool.toml").write_text(f"""format = 1\npeople = ["few.csv"]\n{rules}\nactions.attack = '{attack}'
fight = {{ initiative = "start_of(quick)", health = "hp" }}""", "utf-8")
    for method in ("--exact", "--fights 3"):
        odds = record(f"fight ada vs flo --odds {method}")
        assert (odds["sides"][winner - 1]["wins"], odds["rounds"]) == (1, rounds)
    last = json.loads(out("play --json --gm", "fight ada vs flo\n" + "auto\n" * 9).splitlines()[-1])["records"][-1]
    assert (last["winner"], last["round"]) == (winner, rounds)


def test_dice_for_numbers_count_each_fight_by_its_chance():
    each = records("fight ana vs n rat --odds --exact --vary n=1..2")
    assert [one["with"] for one in each] == [{"n": 1}, {"n": 2}]
    mixed = record("fight ana vs 1d2 rat --odds --exact")
    assert Fraction(mixed["sides"][0]["fraction"]) == sum(Fraction(one["sides"][0]["fraction"]) for one in each) / 2
    assert mixed["people"][2] == {"name": "Rat 2", "side": 2, "falls": pytest.approx(each[1]["people"][2]["falls"] / 2)}


def test_ranks_can_be_varied():
    assert [one["sides"] for one in records("fight ana vs thug:r --odds --vary r=0,5")] == [record(f"fight ana vs thug:{rank} --odds")["sides"] for rank in (0, 5)]
    assert "reads the name" in error("fight ana vs rat --odds --vary n=1..3")


def test_a_large_fight_is_sampled_to_half_a_point_by_a_fixed_seed():
    odds = record("fight party vs 6 rat --odds")
    assert (odds["method"], odds["fights"]) == ("sampled", 40000) and odds["margin"] < 0.005
    few = "fight party vs 4 rat --odds --fights 500"
    assert out(few) == out(few) != out(few + " --seed other")
    assert "Sampled from 500 fights" in out(few)
    assert out(few + " --format svg").count("<rect") > 6


def test_what_was_left_out_is_named():
    Path("lair.md").write_text("""# Ash Drake
**Armor Class** 15
**Hit Points** 40
**Ember Skin.** Whoever touches the drake is burned.
**Spellcasting.** It knows these spells. At will: light, fog cloud 1/day each: *fly*
### Actions
**Bite.** Melee Weapon Attack: +5 to hit. Hit: 7 (1d8 + 3) piercing damage, and the target is grappled.
**Cinders (Recharge 6).** Each creature in a cone must make a DC 12 Dexterity saving throw, taking 7 (2d6) fire damage on a failed save.

# Bog Walker
9 HP, 12 STR, 8 DEX, 6 WIL, fist (d6)

It is made of peat, and will regenerate by night.
""", "utf-8")
    left_out = "\n".join(record("fight party vs ash drake, bog walker --bestiary lair.md --odds --fights 10")["left_out"])
    for words in ("Tactics", "Nobody moves, flees", "Ember Skin", "fog cloud, fly", "part of Bite", "part of Cinders", "Cinders is taken to catch every foe",
                  "Bog Walker, not counted: Regenerate"):
        assert words in left_out


@pytest.mark.parametrize("args, words", [
    ("party vs 9 hound --odds --exact", "do without exact fractions"), ("party vs 6 rat --odds --fights 999999999999", "limit"),
    ("ana vs straw --odds", "Straw Man has no attack"), ("--odds", "there is no fight"), ("party vs 1d4! rat --odds", "explode"),
    ("party vs 300 rat --odds", "limit of 200"), ("party vs rat --odds --aim best", "weakest, random"), ("party vs rat --fights 9", "--odds")])
def test_refusals(args, words):
    assert words in error("fight " + args)
    assert not Path("rpgtool.ledger").exists()


def test_ctrl_c_stops_a_long_question():
    house_rule('[foe]\nhp = "60"')
    terminal = Terminal("play", NO_COLOR="1")
    terminal.read_until("> ")
    terminal.answer("fight 5 ox:1 vs 5 elk:1 --odds --fights 60000\r", "\n")
    time.sleep(0.3)
    terminal.process.send_signal(2)
    assert "wins" not in terminal.read_until("> ")
    assert "= 2" in terminal.answer("d1+1\r", "= 2")


def test_a_name_of_several_words_can_vary():
    assert [each["with"] for each in records("fight ana vs how_many rat --odds --vary how_many=1..2")] == [{"how_many": 1}, {"how_many": 2}]
