"""`play` as a real process: on a terminal, and behind a bot."""

import json
import os
import re
import shlex
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from conftest import SANITIZED, Terminal, command, out, records, run


@pytest.fixture(autouse=True)
def campaign(scratch):
    shutil.copytree("examples/campaign", ".", dirs_exist_ok=True)


def sit_down():
    terminal = Terminal("play", XDG_STATE_HOME=str(Path("state").resolve()))
    terminal.read_until("> ")
    return terminal


def leave(terminal):
    terminal.type("\x04")
    assert terminal.process.wait(60) == 0


@pytest.mark.parametrize("keys, completed", [
    ("willp\t", "willpower "), ("as pie\t", "as piers "), ("d6+ines.dex\t", "d6+ines.dexterity"), ("initi\t", "initiative "),
    ("table wea\t", "table Weather "), ("5 --rules v2\t", "5 --rules v20 "), ("npc --ke\t", "npc --keep "),
    ("rpgtool table wea\t", "rpgtool table Weather "), ("table\x16\twea\t", "table\\011Weather "),
])
def test_tab_completes(keys, completed):
    terminal = sit_down()
    terminal.answer(keys + "\n", "\n> " if not keys.startswith("as") else "Tallow> ")
    leave(terminal)
    kept = Path("state/rpgtool/history").read_text().splitlines()[-1]
    assert kept.replace("\\040", " ") == completed.strip()


def test_history_outlasts_the_run():
    first = sit_down()
    first.answer("1000+d1\n", "1001")
    leave(first)
    second = sit_down()
    second.answer("\x1b[A\n", "1001")
    leave(second)


def test_ctrl_c_never_ends_the_evening():
    terminal = sit_down()
    terminal.answer("nonsense", "nonsense")
    terminal.answer("\x03", "> ")
    terminal.answer("1000+d1\n", "1001")
    for line in ("3d6 -n 99999999999 -q -o many.txt\n", "1000d20kh500 --odds\n", "d6 --dice ask\n"):
        terminal.answer(line, line[-6:-1])
        time.sleep(0.3)
        os.write(terminal.side, b"\x03")
        terminal.read_until("stopped")
    terminal.answer("2000+d1\n", "2001")
    leave(terminal)
    assert not Path("many.txt").exists()


def test_every_line_gets_one_line_in_answer():
    lines = [b"", b"d6", b"quit", b"help", b"\xff\xfe", b"9" * 200_000, b"d6 # \x1b[31m\xe2\x80\xa8", b"npc --help", b"again", b"1000+d1"]
    done = subprocess.run(command("play --json"), input=b"\n".join(lines), capture_output=True, check=True)
    replies = [json.loads(line) for line in done.stdout.split(b"\n")[:-1]]
    assert ["error" in reply for reply in replies] == [False, False, True, False, True, True, False, False, False, False]
    assert replies[0] == {"records": [], "text": "", "warnings": []}
    assert "\x1b" not in replies[6]["text"]
    assert replies[-1]["records"][0]["total"] == 1001 and replies[-1]["records"][0]["seed"] is None


def options_with_paths():
    for name in ("attrs", "roll", "dungeon", "table", "npc", "set", "who", "play"):
        for option in re.findall(r"(--[\w-]+) (?:FILE|DIR)", out(f"{name} --help").split("Examples")[1]):
            yield name, option


def test_no_option_lets_a_line_reach_a_file():
    operands = {"roll": "d6", "table": "Weather", "set": "ana.wits=1", "dungeon": "--blocks 5"}
    lines = [f"{name} {operands.get(name, '')} {option} {path}" for name, option in options_with_paths()
             for path in ("party.csv", "rpgtool.toml", "notes", "new.txt")]
    lines += ["table party.csv", "table -", "set ana.wits=1", "set --undo", "npc --keep", "play --init", "dungeon --explore", "roll"]
    before = sorted(Path().rglob("*"))
    replies = records("play", "\n".join(lines))
    assert len(replies) == len(lines) > 80
    assert [line for line, reply in zip(lines, replies) if "error" not in reply] == []
    assert sorted(Path().rglob("*")) == before


@pytest.mark.parametrize("line, word", [
    ("d6 --dice 6", "dice"), ("npc --seed a", "dice"), ("d6 --skip 9", "dice"), ("d6 --rng seeded", "dice"), ("d6 --dice ask", "dice"),
    ("d6 -n 101", "100 records"), ("d6 --as party -n 34", "100 records"), ("101 x d6 --odds", "100 records"),
    ("50000d6", "1 MiB"), ("1000000d1", "1 MiB"), ("dungeon --blocks 1000000", "second"), ("1000d20kh500 --odds", "limit"),
    ("let pbta = 12", "already"), ("d6 --format csv", "format"),
])
def test_a_line_keeps_within_a_strangers_limits(line, word):
    refused, after = records("play --seed a", line + "\nd6 -n 100\n")
    assert word in refused["error"]
    assert len(after["records"]) == 100


def test_a_bots_text_and_records_are_of_the_same_dice():
    lines = ["d100", "initiative --as party", "npc", "table Tracks", "attrs -n 2", "dungeon --blocks 4"]
    replies = records("play --seed a", "\n".join(lines))
    assert [each["index"] for reply in replies for each in reply["records"]] == list(range(9))
    for line, reply in zip(lines, replies):
        words = shlex.split(line if line.split()[0] in ("npc", "table", "attrs", "dungeon") else "roll " + line)
        alone = [*words, "--seed", "a", "--skip", str(reply["records"][0]["index"])]
        assert reply["records"] == records(alone)
        assert reply["text"].splitlines() == [each for each in out(alone).splitlines() if not each.startswith("seed a")]


@pytest.mark.skipif(SANITIZED, reason="the sanitizers hold freed memory back")
def test_a_bots_memory_stays_level():
    with subprocess.Popen(command("play --json"), stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as bot:
        def kilobytes_after(rounds):
            for number in rounds:
                for line in ("pbta +1", f"let a{number} = d6", f"wrong{number}", "table Tracks"):
                    print(line, file=bot.stdin, flush=True)
                    bot.stdout.readline()
            return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{bot.pid}/status").read_text()).group(1))

        assert kilobytes_after(range(1000)) + 300 > kilobytes_after(range(1000, 2000))


@pytest.mark.parametrize("name", ["set", "who", "play"])
def test_the_examples_in_help_work(name):
    out("set piers.vitality=6 piers.physical=2 party.luck=1")
    if name == "play":
        Path("rpgtool.toml").unlink()
    examples = re.findall(r"^  rpgtool (.+?)(?:  |$)", out(f"{name} --help"), re.M)
    assert len(examples) >= 3
    for example in examples:
        run(example)


@pytest.mark.parametrize("line, words", [("help willpower", "rpgtool willpower"), ("rpgtool 3d1", "= 3"), ("bo.hp -= 3", "type: set bo.hp -= 3")])
def test_a_line_is_taken_as_it_was_meant(line, words):
    result = run("play", line + "\n")
    assert words in result.stdout + result.stderr


def test_real_dice_say_whose_they_are():
    Path("p.csv").write_text("name,hp\nAl,1\nBo,2\n")
    asked = run("roll d6 --people p.csv --as p --dice ask", "3\n4\n").stderr
    assert "d6, Al, d6, die 1" in asked and "d6, Bo, d6, die 1" in asked


def test_a_reroll_at_a_prompt_counts_from_that_lines_first_person():
    def names(more):
        return out("play --seed a", f"npc -n 2 -q\nnpc -n 2 -q {more}\n").splitlines()

    assert [a == b for a, b in zip(names(""), names("--reroll 1.name"))] == [True, True, True, False]


def test_a_dash_and_h_can_be_part_of_a_roll():
    assert out("roll -q --set h=2 -- 5d1 -h") == "3\n"


def replies_of_a_bot(options, *lines):
    return [json.loads(line) for line in out(f"play --json {options}", "\n".join(lines)).splitlines()]


def test_a_campaigns_bot_knows_people_as_players_do():
    out("""set --new Spy hp=31 'plan="kills the duke"' 'occupation="cook"'""")
    lines = ["who spy", "who", "d1+spy.hp", "d1+hp --as spy", "d1+ana.wits", "npc --set name=Bram --set physical=4", "d1+bram.physical"]
    spy, everyone, dotted, rolled_as, ana, _, bram = replies = replies_of_a_bot("", *lines)
    assert "cook" in spy["text"] and "Spy" not in everyone["text"] and "Ana" in everyone["text"]
    assert "duke" not in json.dumps(replies) and "31" not in json.dumps([spy, dotted, rolled_as])
    assert dotted["code"] == rolled_as["code"] == "not_allowed"
    assert (ana["records"][0]["total"], bram["records"][0]["total"]) == (3, 5)
    assert "spy" not in json.dumps(replies_of_a_bot("", "who all", "who zzz", "d6+wits --as all")).lower()
    assert replies_of_a_bot("--gm", "d1+spy.hp")[0]["records"][0]["total"] == 32


def test_a_bot_with_no_campaign_file_rolls_for_those_whom_it_is_given():
    Path("rpgtool.toml").unlink()
    out("npc --set name=Bram --set physical=4 -o town.json")
    assert replies_of_a_bot("--people town.json --people party.csv", "d1+bram.physical")[0]["records"][0]["total"] == 5


def test_a_change_to_the_campaigns_rules_holds_from_the_next_line():
    terminal = sit_down()
    terminal.answer("3\n", "(v20)")
    Path("rpgtool.toml").write_text(Path("rpgtool.toml").read_text("utf-8").replace('"v20"', '"exalted"'), "utf-8")
    assert "3d10" in terminal.answer("3\n", "(exalted)")
    leave(terminal)
