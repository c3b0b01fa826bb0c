"""The dice language through the whole program: worked cases, and each way of showing a roll or its odds."""

import csv
import json
import re
from fractions import Fraction
from xml.etree import ElementTree

import pytest
import test_docs
from conftest import CASES, error, out, record, records, run
from test_cases import only_what_is_expected

WORKED = [json.loads(line) for line in (CASES / "language.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("case", WORKED, ids=lambda case: " ".join(case["args"]))
def test_case(case):
    if "error" in case:
        assert case["error"].lower() in error(case["args"]).lower()
    elif "odds" in case:
        for precision in ([], ["--exact"]):
            listed = {str(each.get("value", each.get("outcome"))): each for each in record(case["args"] + precision)["outcomes"]}
            for outcome, chance in case["odds"].items():
                assert listed[outcome]["probability"] == pytest.approx(float(Fraction(chance)))
                assert listed[outcome].get("fraction") == (chance if precision else None)
    else:
        done = run([*case["args"], "--json"])
        assert only_what_is_expected(json.loads(done.stdout), case["expect"]) == case["expect"]
        assert case["warning"] in done.stderr if "warning" in case else done.stderr == ""


@pytest.mark.parametrize("args, shown", [
    ("'d20+5>=15' --dice 12", "d20 [12]+5>=15 → 17 against 15: yes"),
    ("'d20>=ac' --set ac=15 --dice 3 --lang pt", "d20>=ac [3] → 3 contra 15: não"),
    ("'r = d20; if r = 20 then 4d6 else (d6+1) # hit' --dice 7,2",
     "r = d20 [7] = 7\nif r = 20 → 7 against 20: no\nd6 [2]+1 = 3  # hit"),
    ("'( if d2 = 1 then 5 )' --dice 2", "  if d2 = 1 [2] → 2 against 1: no\n( 0 ) = 0"),
    ("'{d2 x (a = d4; a*a)}' --dice 2,3,4", "  a = d4 [3] = 3\n  a = d4 [4] = 4\n{d2 [2] x (a*a, a*a)} = 25"),
    ("'d6 vs 4' --dice 1", "d6 [1] vs 4 → 1 against 4: the second wins by 3"),
    ("'a = d2; a; a+1' --dice 1,2 -n 2 -q", "1\t2\n2\t3"),
    ("\"'a\tb'; d2\" --dice 1 -q", "a b\t1"),
])
def test_what_is_shown(args, shown):
    assert out("roll " + args) == shown + "\n"


def test_explain_tells_of_names_branches_and_listed_faces():
    rolls = record("roll 'r = d{5,9}; if r > 5 then d4' --dice 2,3 --explain")["rolls"]
    assert [(each["sides"], each.get("then")) for each in rolls] == [(2, ["d{5,9}, die 1, by its place in the list: 9", "r = 9", "if r > 5: yes"]), (4, None)]


def test_real_dice_are_asked_for_only_in_the_branch_taken():
    done = run("roll 'if d20 >= 11 then d8 else d4' --dice ask -q", "3\n2\n")
    assert done.stdout == "2\n"
    assert "d4" in done.stderr and "d8" not in done.stderr


def table(args):
    return list(csv.DictReader(out(f"roll {args} --format csv").splitlines()))


def test_csv_has_a_row_for_each_result():
    rows = table("""'a = d6; "=x"; a vs d4; pool(1)' --dice 3,4,7""")
    assert [[row[column] for column in ("expression", "faces", "total", "outcome")] for row in rows] == [
        ['"=x"', "3", "", "'=x"], ["a vs d4", "4", "-1", "second"], ["pool(1)", "7", "1", "success"]]


def test_a_line_of_input_keeps_its_quotes_and_takes_options():
    lines = '"a  -d # b" + "!" # c\nn + 1 --set n=1 -d 9\n'
    words, pool = records("roll --dice 9,8", lines)
    assert (words["outcome"], words["label"], pool["waves"], pool["total"]) == ("a  -d # b!", "c", [[9, 8]], 1)


def test_an_option_that_could_be_a_name_is_refused():
    assert "- x with a space" in error("roll", "x = 2; 5 -x\n")


def test_several_results_have_their_odds_side_by_side():
    assert [each["mean"] for each in records("roll '2 x d4; d2' --odds")] == [2.5, 2.5, 1.5]
    assert [list(row.values()) for row in table("'d2; 2d2' --odds")] == [
        ["1", "0.5", "0"], ["2", "0.5", "0.25"], ["3", "0", "0.5"], ["4", "0", "0.25"]]
    picture = ElementTree.fromstring(out("roll 'd2; 2d2>=2 # <&>' --odds --format svg"))
    widths = [float(bar.get("width")) for bar in picture.findall("{*}rect")[1:]]
    assert [width / max(widths) for width in widths] == [0.5, 1, 1, 1, 0.5]


@pytest.mark.parametrize("line, column, figures", [
    ("(n)d2", "mean", [1.5, 3]),
    ("(n)d2kh = 2", "yes", [1 / 2, 3 / 4]),
    ('if count((n)d2 = 2) = 2 then "both" else "fewer"', "both", [0, 1 / 4]),
    ("n", "success", [0.5, 0.5**2 + 2 * 0.5 * 0.4]),
    ("d2 vs n", "first", [1 / 2, 0]),
])
def test_vary_gives_the_figure_that_suits_the_result(line, column, figures):
    assert [float(row[column]) for row in table(f"'{line}' --odds --vary n=1..2")] == pytest.approx(figures)
    assert [each["with"] for each in records(f"roll '{line}' --odds --vary n=1,2")] == [{"n": 1}, {"n": 2}]


@pytest.mark.parametrize("args, cause", [
    ("n --vary n=1..2", "--odds"), ("n --odds --vary n=1-3", "two dots"), ("n --odds --vary n=3..1", "1..3"),
    ("n --odds --vary n=1..1001", "limit"), ("n --odds --vary n=1 --set N=2", "leave one out"), ("--odds --vary n=1", "needs a roll"),
    ("d6/n --odds --vary n=0..1", "with n=0"), ("'n x d6' --odds --vary n=1..2", "number of results"),
    ("d6+n --set n", "NAME=N"), ("d6+n --set n=d4", "whole numbers"), ("d6+n --set n=1 --set N=2", "twice"),
    ("3d0 3d1", "quotes"), ("'d6; 5d10' -d 8", "pool(5)"), ("'{300000 x pool(1)}'", "as text"),
])
def test_a_bad_option_names_its_cause(args, cause):
    assert cause in error("roll " + args)


@pytest.mark.parametrize("name, args", [
    ("roll", """'w = "a"; r = d6; w + "b" # c' --explain"""), ("roll", "3 vs 2"), ("roll", "'a = pool(2); a + 1; pool(a); d6 vs 3; \"w\"'"),
    ("pool", "'a = d4; b = pool(2); pool(a + b) # c'"), ("odds", "'\"a\"; d2 vs d2; pool(d2)' --odds --exact"),
    ("odds", "n --odds --vary n=1..2"),
])
def test_records_fit_their_schema(name, args):
    test_docs.test_records_fit_their_schema(name, "roll " + args)


def test_a_sheet_may_use_the_language_and_keep_names_that_it_reserves(tmp_path):
    sheet = tmp_path / "sheet.toml"
    sheet.write_text('format = 1\n[attributes]\nor = "d6"\nt2 = "d6"\nif = "d6"\n[derived]\nbest = "max(or, t2) + if"\n')
    assert "9" in re.findall(r"\d+", out(["npc", "--sheet", str(sheet), "--dice", "2,5,4"]))


def test_an_entry_that_only_looks_like_the_language_stays_text(tmp_path):
    entries = tmp_path / "t.txt"
    entries.write_text("[[d6 or d8]] [[max(d6, 2)]] [[d4+1]]\n")
    assert out(["table", str(entries), "--dice", "3", "-q"]) == "[[d6 or d8]] [[max(d6, 2)]] 4\n"


def test_a_rolled_low_end_keeps_the_high_end():
    odds = record(["roll", "n = d2; d{(n)..3}", "--odds", "--exact"])
    assert [(each["value"], each["fraction"]) for each in odds["outcomes"]] == [(1, "1/6"), (2, "5/12"), (3, "5/12")]
    assert out(["roll", "n = d2; d{(n)..6}", "--dice", "2,5", "-q"]) == "6\n"


def test_a_penetrating_die_can_count_a_value_that_is_no_face():
    result = run(["roll", "d6=0!p", "--dice", "6,1", "-q"])
    assert (result.stdout, result.stderr) == ("1\n", "")


def test_a_pool_has_one_edition():
    assert "rules is given twice" in error(["roll", "pool(5, rules=v20, rules=v5)"])


@pytest.mark.parametrize("line, total", [('has("fire, cold", "fire")', 1), ('"wary" = "calm"', 0)])
def test_a_question_about_words_is_no_pool(line, total):
    rolled = record(["roll", line])
    assert (rolled["total"], rolled["terms"]) == (total, []) and "waves" not in rolled


def test_names_that_double_are_looked_at_once():
    sums = "; ".join(f"a{n + 1} = a{n} + a{n}" for n in range(50))
    assert record(["roll", f'a0 = ("x" + "y" = "z"); {sums}; dice_of(a50) + d1'])["total"] == 1
    branches = "; ".join(f"a{n + 1} = if d2 = 1 then a{n} else a{n}" for n in range(50))
    assert record(["roll", f"a0 = pool(1); {branches}; detail(a50)", "--rules", "v20", "--dice", "1" + ",1" * 50])["outcome"] == "botch"


def test_a_gap_too_wide_for_32_bits_is_refused():
    assert "too large" in error(["roll", "4d{-1000000000,431655765}kh3", "--odds"])
