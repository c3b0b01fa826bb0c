"""No change that was confirmed is lost, whatever happens to the programs that write the ledger."""

import json
import resource
import subprocess
from pathlib import Path

import pytest
from conftest import command, error, out, record, run

LEDGER = Path("rpgtool.ledger")


@pytest.fixture(autouse=True)
def ana(scratch):
    Path("rpgtool.toml").write_text("format = 1\n[characters.ana]\ngold = 0\n")


def gold():
    return record("who ana")["values"]["gold"]


def start(args):
    return subprocess.Popen(command(args), stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")


def test_twenty_programs_at_once_each_see_the_one_before():
    programs = [start("play") for _ in range(20)]
    for program in programs:
        program.stdin.write("set ana.gold+=1 -q\n" * 5)
    for program in programs:
        program.stdin.flush()
    shown = [int(line) for program in programs for line in program.communicate()[0].split()]
    assert sorted(shown) == list(range(1, 101))
    assert gold() == 100


def test_a_kill_loses_nothing_that_was_shown():
    for lines_read in (1, 7, 30):
        before = gold()
        with start("play") as program:
            program.stdin.write("set ana.gold+=1 -q\n" * 500)
            program.stdin.flush()
            shown = [program.stdout.readline() for _ in range(lines_read)]
            program.kill()
            shown += program.stdout.readlines()
        assert before + len(shown) <= gold() <= before + len(shown) + 1


def test_a_line_cut_short_anywhere_costs_only_that_line():
    out("set ana.gold=5")
    whole = LEDGER.read_bytes()
    for torn in [whole[:size] for size in range(1, len(whole) - 1, 9)] + [b"\0" * 40]:
        LEDGER.write_bytes(whole + torn)
        done = run("set ana.gold+=1 -q")
        assert done.stdout == "6\n" and "rpgtool.ledger:2" in done.stderr
        assert [json.loads(line)["format"] for line in LEDGER.read_text().splitlines()] == [2, 2]
        (kept,) = Path().glob("rpgtool.ledger.~1~")
        assert kept.read_bytes() == torn
        kept.unlink()


def test_a_last_line_that_an_editor_left_open_counts():
    out("set ana.gold=5")
    LEDGER.write_text(LEDGER.read_text().strip())
    assert run("set ana.gold+=1").stderr == ""
    assert gold() == 6


@pytest.mark.parametrize("args", ["set ana.gold+=1", "npc --keep", "set --undo"])
def test_a_full_disk_confirms_nothing_and_harms_nothing(args):
    out("set ana.gold=5")
    before = LEDGER.read_bytes()
    done = run(args, code=1, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) + 10,) * 2))
    assert done.stdout == "" and "cannot write rpgtool.ledger" in done.stderr
    assert LEDGER.read_bytes() == before


@pytest.mark.parametrize("lines, message", [
    ('{"format":3,"spell":"new"}\n', "rpgtool.ledger:2: this ledger has format 3"),
    ('{"format":1,"changes":[{"do":"reset,"name":"ana"}]}\n', "rpgtool.ledger:2: this line of the ledger is damaged"),
    ("<<<<<<< HEAD\n", "rpgtool.ledger:2: this is a conflict marker"),
    ('{"format":1,"chan\n{"format":1,"undo":true}\n', "rpgtool.ledger:2: this line of the ledger is damaged"),
    ("Dear diary\n", "rpgtool.ledger:2"),
])
def test_a_ledger_that_cannot_be_read_is_left_as_it_is(lines, message):
    out("set ana.gold=5")
    LEDGER.write_text(LEDGER.read_text() + lines)
    before = LEDGER.read_bytes()
    assert message in error("set ana.gold+=1") and message in error("roll d6+ana.gold")
    assert LEDGER.read_bytes() == before


def test_a_running_prompt_sees_what_others_do_to_the_ledger():
    with start("play --json") as bot:
        def seen():
            print("who ana", file=bot.stdin, flush=True)
            return json.loads(bot.stdout.readline())["records"][0]["values"]["gold"]

        assert seen() == 0
        for args, expected in [("set ana.gold=3", 3), ("set ana.gold+=4", 7), ("set --undo", 3)]:
            out(args)
            assert seen() == expected
        LEDGER.unlink()
        for _ in range(5):
            out("set ana.gold+=10")
        assert seen() == 50


def test_a_change_that_is_refused_leaves_no_file():
    error("set --undo")
    error("set ana.gold+=9223372036854775807 ana.gold+=1")
    assert not LEDGER.exists()


@pytest.mark.parametrize("amount", ["dmg", "1d", "nobody.gold", "(1", "half(2)"])
def test_a_wrong_amount_is_an_error_and_the_evening_goes_on(amount):
    """A name too long to be stored within its string is what showed a double free."""
    out("set --new 'Aveline of the Long Marsh' vitality_in_all_weathers=9")
    line = f"set aveline.vitality_in_all_weathers-={amount}"
    error(line)
    assert out("play", f"{line}\nset ana.gold+=1 -q\n") == "1\n"
