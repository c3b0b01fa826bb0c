"""Questions too large to walk, against fractions that are worked out here by other means."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, factorial

import pytest
from conftest import out, record


def odds(line):
    outcomes = record(["roll", line, "--odds", "--exact"])["outcomes"]
    return {each.get("value", each.get("outcome")): Fraction(each["fraction"]) for each in outcomes}


def mean(chances):
    return sum(value * chance for value, chance in chances.items())


def die(sides):
    return {face: Fraction(1, sides) for face in range(1, sides + 1)}


def mean_of_highest(dice, kept):
    """Each kept die adds 1 for every threshold that it reaches, and so many reach one as a sum of coins says."""
    total = 0
    for threshold in range(1, max(max(each) for each in dice) + 1):
        reaching = [Fraction(1)]
        for each in dice:
            chance = sum(part for face, part in each.items() if face >= threshold)
            reaching = [stay * (1 - chance) + rise * chance for stay, rise in zip(reaching + [0], [0] + reaching)]
        total += sum(min(count, kept) * chance for count, chance in enumerate(reaching))
    return total


def test_hits_and_glitches():
    expected = Counter()
    for hits in range(61):
        for ones in range(61 - hits):
            words = ("glitch" if hits else "critical glitch") if ones > 30 else "success" if hits >= 20 else "failure"
            expected[words] += Fraction(comb(60, hits) * comb(60 - hits, ones) * 2**hits * 3**(60 - hits - ones), 6**60)
    assert odds('p = 60d6; h = count(p >= 5); if count(p = 1) > 30 then (if h = 0 then "critical glitch" else "glitch") '
                'else if h >= 20 then "success" else "failure"') == expected


def test_a_hundred_attacks():
    chances = odds("{100 x (r = 2d20kh; if r = 20 then 4d6+5 else if r > 1 and r+7 >= 16 then 2d6+5)}")
    miss, critical = Fraction(8, 20)**2, 1 - Fraction(19, 20)**2
    assert chances[0] == miss**100
    assert mean(chances) == 100 * (critical * 19 + (1 - miss - critical) * 12)


def test_the_highest_dice_less_the_ones():
    chances = odds("p = 40d10; highest(p, 3) - count(p = 1)")
    assert chances[30] == Fraction(sum(comb(40, tens) * 8**(40 - tens) for tens in range(3, 41)), 10**40)
    assert mean(chances) == mean_of_highest([die(10)] * 40, 3) - 4


def test_the_best_half_of_sixty_scores():
    score = {total: Fraction(ways, 6**4) for total, ways in Counter(sum(sorted(dice)[1:]) for dice in product(range(1, 7), repeat=4)).items()}
    assert mean(odds("{60 x 4d6kh3}kh30")) == mean_of_highest([score] * 60, 30)


def test_a_chain_of_namings():
    expected = die(20)
    for _ in range(11):
        before, expected = expected, Counter()
        for total, chance in before.items():
            for face, part in die(20 if total >= 10 else 6).items():
                expected[total + face] += chance * part
    assert odds("a = d20; " + "a = a + (if a >= 10 then d20 else d6); " * 11 + "a") == expected


def test_the_largest_set():
    def at_most(size):
        ways = [Fraction(1)] + [0] * 40
        for _ in range(10):
            ways = [sum(ways[dice - here] / Fraction(factorial(here)) for here in range(min(size, dice) + 1)) for dice in range(41)]
        return ways[40] * factorial(40) / 10**40

    limits = [at_most(size) for size in range(41)]
    assert odds("highest(sets(40d10))") == {size: limits[size] - limits[size - 1] for size in range(4, 41)}


def test_the_best_of_mixed_dice():
    assert mean(odds("{8 x d6, 8 x d8, 8 x d10, 8 x d12}kh10")) == mean_of_highest([die(6), die(8), die(10), die(12)] * 8, 10)


def test_a_rolled_target_needs_no_list_of_the_dice():
    assert mean(odds("p = 30d20; t = d4 + 14; count(p >= t) - count(p = 1)")) == 30 * Fraction(45 - 10, 200)


@pytest.mark.parametrize("method", ["adjust", "reroll-extreme"])
def test_the_only_character_is_certain(method):
    assert [each["probability"] for each in record(f"attrs --total 3 --method {method} --odds")["outcomes"]] == [1]


def test_no_two_columns_of_odds_have_one_name():
    assert out(["roll", "2 x d4", "--odds", "--format", "csv"]).splitlines()[0] == "value,d4,d4_"
