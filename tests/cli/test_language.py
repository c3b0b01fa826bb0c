"""The dice language through the whole program: worked cases, and each way of showing a roll or its odds."""

import json
from fractions import Fraction

import pytest
from conftest import CASES, error, record, run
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
