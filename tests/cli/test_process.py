"""What only a real process meets: the shell's files, signals, locks, locales and the terminal."""

import json
import os
import resource
import signal
import subprocess
import threading
from pathlib import Path

import pytest
from conftest import PROGRAM, SANITIZED, Terminal, command, error, out, run
from PIL import Image


def shell(line):
    return subprocess.run(["bash", "-c", line.replace("rpgtool", '"$0"'), PROGRAM], stdin=subprocess.DEVNULL,
                          capture_output=True, encoding="utf-8", timeout=120, check=False)


def notes_in(save):
    return [move["text"] for move in json.loads(Path(save).read_text("utf-8"))["moves"] if "text" in move]


def exploring(args):
    return subprocess.Popen(command(f"dungeon --explore {args}"), stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                            stderr=subprocess.PIPE, encoding="utf-8", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))


def wait_for(process, words):
    assert any(words in line for line in process.stdout)


@pytest.mark.parametrize("line", ["rpgtool table - -o t.txt <t.txt", "rpgtool roll -o t.txt <t.txt",
                                  "rpgtool roll 1d6 --dice ask -o t.txt <t.txt",
                                  "ln t.txt hard.txt; rpgtool table hard.txt -o t.txt",
                                  "ln -s t.txt soft.txt; rpgtool table t.txt -o soft.txt"])
def test_an_input_is_not_replaced_under_another_name(line):
    Path("t.txt").write_text("5\n")
    result = shell(line)
    assert result.returncode == 2 and "would replace" in result.stderr
    assert Path("t.txt").read_text() == "5\n"


@pytest.mark.parametrize("output", ["/dev/stderr 2>>log", "/dev/stdout >>log", "/dev/fd/3 3>>log"])
def test_a_file_that_the_shell_opened_is_added_to(output):
    assert shell(f"echo before >log; rpgtool roll 1d6 --dice 4 -q -o {output}").returncode == 0
    assert Path("log").read_text() == "before\n4\n"


def test_output_to_dev_stdout_takes_its_place_among_other_output():
    shell("{ echo before; rpgtool roll 1d6 --dice 4 -q -o /dev/stdout; echo after; } >log")
    assert Path("log").read_text() == "before\n4\nafter\n"


def test_a_game_is_written_to_a_named_pipe():
    os.mkfifo("pipe")
    read = []
    reader = threading.Thread(target=lambda: read.append(Path("pipe").read_text()), daemon=True)
    reader.start()
    run("dungeon --explore --dice 2 --json -o pipe", "1\n")
    reader.join(60)
    assert len(json.loads(read[0])["levels"][0]["blocks"]) == 2


def test_with_standard_error_closed_a_warning_goes_nowhere():
    assert shell("rpgtool roll '2d6>=7' -o w.json 2>&-").returncode == 0
    assert json.loads(Path("w.json").read_text())["total"] == 0


def test_input_that_cannot_be_read_is_not_an_end_of_input():
    result = shell("rpgtool roll <tables")
    assert result.returncode == 2 and "cannot read standard input" in result.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP], ids=lambda stop: stop.name)
def test_a_signal_sends_an_unwritten_game_to_a_rescue_file(stop):
    with exploring("-o x.json") as process:
        print("note kept", file=process.stdin, flush=True)
        wait_for(process, "Noted")
        process.send_signal(stop)
        assert process.wait(60) == -stop
    assert notes_in("dungeon-1.json") == ["kept"] and not list(Path().glob(".rpgtool*"))


def test_ctrl_c_at_the_prompt_does_the_same():
    terminal = Terminal("dungeon --explore -o x.json")
    terminal.read_until("> ")
    terminal.answer("note kept\n", "Noted.\r\n> ")
    terminal.answer("\x03", "dungeon-1.json")
    assert terminal.process.wait(60) == -signal.SIGINT and notes_in("dungeon-1.json") == ["kept"]


def test_so_does_a_closed_pipe():
    with exploring("-o x.json") as process:
        wait_for(process, "Exits")
        process.stdout.close()
        print("note kept", file=process.stdin, flush=True)
        assert process.wait(60) == 1
    assert notes_in("dungeon-1.json") == ["kept"]


def test_so_does_a_full_disk():
    run("dungeon --explore --json -o /dev/full", "note kept\n", code=1)
    assert notes_in("dungeon-1.json") == ["kept"]


def test_of_programs_that_move_at_once_on_one_save_none_loses_its_move():
    run("dungeon --explore --save a.json")
    processes = [exploring("--load a.json") for _ in range(8)]
    for process in processes:
        wait_for(process, "Exits")
    for number, process in enumerate(processes):
        print(f"note {number}", file=process.stdin, flush=True)
    for process in processes:
        process.communicate(timeout=60)
    assert sorted(process.returncode for process in processes) == [0] + [1] * 7
    kept = [note for save in ["a.json", *Path().glob("dungeon-*.json")] for note in notes_in(save)]
    assert sorted(kept) == list("01234567")


def test_the_draft_of_a_killed_program_is_cleared_by_the_next():
    Path("out").mkdir()
    for _ in range(3):
        with exploring("-o out/x.json") as process:
            wait_for(process, "Exits")
            process.kill()
        assert len(os.listdir("out")) == 1
    run("dungeon --save out/a.json")
    assert os.listdir("out") == ["a.json"]


def test_a_closed_pipe_does_not_stop_the_notes():
    assert shell("set -o pipefail; rpgtool npc -n 3000 --out-dir vault | true").returncode == 0
    assert len(os.listdir("vault")) == 3000


def test_the_prompt_reads_utf8_in_any_locale_and_drops_no_byte():
    terminal = Terminal("roll --dice 5,3", LC_ALL="C", NO_COLOR="1")
    terminal.read_until("roll> ")
    terminal.answer("1d6−2\n", "= 3\r\nroll> ")
    terminal.answer("2×1d6\n", "= 6\r\nroll> ")
    terminal.type("2")
    os.write(terminal.side, b"\xd71d6\n")  # The × of Latin-1.
    assert "unexpected" in terminal.read_until("^")
    terminal.type("quit\n")
    assert terminal.process.wait(30) == 0


def test_a_terminal_gets_errors_wrapped_between_words():
    args = "attrs --names a,b --total 99"
    lines = Terminal(args).read_until("2 to 10").splitlines()
    assert len(lines) > 1 and max(map(len, lines)) < 80
    assert " ".join(lines) == run(args, code=2).stderr.strip()


@pytest.mark.skipif(SANITIZED, reason="the sanitizers need more address space")
def test_running_out_of_memory_in_exact_odds_is_exit_1():
    cap = 60_000 << 10
    result = run("roll 300d300 --odds --exact", code=1, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (cap, cap)))
    assert "out of memory" in result.stderr


def test_a_huge_level_is_drawn_as_its_bare_floor():
    args = "dungeon --seed a --blocks 200001"
    assert "only its floor" in run(f"{args} --grid-px 1 -o map.png").stderr
    floor = out(f"{args} -q").count(".")
    assert Image.open("map.png").histogram()[0] == pytest.approx(floor, abs=100)


def test_a_signal_rescues_a_game_that_was_to_go_to_standard_output():
    with exploring("--json") as process:
        print("note kept", file=process.stdin, flush=True)
        assert any("Noted" in line for line in process.stderr)
        process.terminate()
        assert process.wait(60) == -signal.SIGTERM
    assert notes_in("dungeon-1.json") == ["kept"]


def test_a_link_to_no_file_yet_stays_a_link():
    Path("link.txt").symlink_to("real.txt")
    run("roll 1d6 --dice 3 -q -o link.txt")
    assert Path("link.txt").is_symlink() and Path("real.txt").read_text() == "3\n"


def test_a_games_tables_are_read_by_the_name_of_their_link():
    Path("blob").write_text("# Places\n- a barn\n")
    Path("mine.md").symlink_to("blob")
    assert "a barn" in out("dungeon --seed a --tables mine.md --save a.json")


def test_the_limit_on_a_line_is_exact():
    run("dungeon --explore", "note " + "a" * (65536 - 5) + "\n")
    assert "limit" in run("dungeon --explore", "note " + "a" * (65536 - 4) + "\n", code=2).stderr


def test_links_that_go_round_are_not_replaced():
    Path("loop").symlink_to("loop")
    assert "symbolic links" in error("roll d6 -o loop")
    assert Path("loop").is_symlink()
