"""These tests run the real program, as a user would. RPGTOOL names it; ctest sets that."""

import json
import os
import pty
import select
import shlex
import shutil
import struct
import subprocess
import termios
import time
from fcntl import ioctl
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
CASES = Path(__file__).resolve().parent / "cases"
PROGRAM = os.environ.get("RPGTOOL", str(ROOT / "build" / "rpgtool"))
# Sanitizers and emulators are slow, and reserve far more address space than any cap allows.
SANITIZED = "RPGTOOL_SANITIZED" in os.environ or bool(os.environ.get("RPGTOOL_EMULATOR"))


def command(args):
    return [PROGRAM, *(shlex.split(args) if isinstance(args, str) else args)]


def run(args, stdin="", code=0, **options):
    result = subprocess.run(command(args), input=stdin, capture_output=True, encoding="utf-8", timeout=120, **options)
    assert result.returncode == code, result.stderr
    return result


def out(args, stdin="", **options):
    return run(args, stdin, **options).stdout


def records(args, stdin="", **options):
    return [json.loads(line) for line in out([*command(args)[1:], "--json"], stdin, **options).split("\n") if line]


def record(args, stdin="", **options):
    (only,) = records(args, stdin, **options)
    return only


def error(args, stdin="", **options):
    result = run(args, stdin, code=2, **options)
    assert result.stdout == ""
    assert result.stderr.count("rpgtool: ") == 1
    return result.stderr


class Terminal:
    """The program on a terminal of 80 by 24."""

    def __init__(self, args, **env):
        self.side, far = pty.openpty()
        ioctl(far, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        self.process = subprocess.Popen(command(args), stdin=far, stdout=far, stderr=far, start_new_session=True,
                                        preexec_fn=lambda: ioctl(0, termios.TIOCSCTTY, 0),
                                        env={**os.environ, "TERM": "xterm", "LC_ALL": "C.UTF-8", **env})
        os.close(far)

    def read_until(self, ending):
        seen = b""
        deadline = time.monotonic() + 60
        while ending.encode() not in seen:
            assert select.select([self.side], [], [], max(0, deadline - time.monotonic()))[0], seen
            seen += os.read(self.side, 65536)
        return seen.decode(errors="replace").replace("\r", "")

    def type(self, keys):
        # Until the line editor has taken the terminal, the keys would be the terminal's to interpret.
        while termios.tcgetattr(self.side)[3] & termios.ICANON:
            assert self.process.poll() is None
            time.sleep(0.01)
        os.write(self.side, keys.encode())

    def answer(self, keys, ending):
        self.type(keys)
        return self.read_until(ending)


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    """Each test runs in a folder of its own, with the sample tables and the examples at hand."""
    shutil.copytree(CASES / "tables", tmp_path / "tables")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    for name in ("RPGTOOL_RULES", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
