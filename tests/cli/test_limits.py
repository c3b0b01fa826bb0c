"""Each limit of docs/scripting.md is refused as one, within 1 GiB. pytest's --durations=0 tells how long that takes."""

import json
import os
import resource
from pathlib import Path

import pytest
from conftest import SANITIZED, run

MIB = 1 << 20


def sized(size):
    def make(path):
        path.touch()
        os.truncate(path, size)
    return make


def holding(text):
    """`text` is a function, so that none is made before its test."""
    return lambda path: path.write_text(text(), "utf-8")


def campaign(text):
    return {"rpgtool.toml": holding(lambda: "format = 1\n" + text())}


def doubling_rolls():
    return '[rolls]\nr_0 = "d6"\n' + "".join(f'r_{n} = "r_{n - 1} + r_{n - 1}"\n' for n in range(1, 30))


def nested_rolls():
    return '[rolls]\nr_0 = "d6"\n' + "".join(f'r_{n} = "r_{n - 1}{" + 1" * 900}"\n' for n in range(1, 5))


def chained_tables(count, row):
    return "".join(f"# T{n}\n- {row.format(n + 1)}\n" for n in range(count)) + f"# T{count}\n- the end\n"


LIMITS = {
    "dice": ("roll 1000001d6", {}),
    "dice that explode": ("roll 900000d2!", {}),
    "sides": ("roll d1000000001", {}),
    "bytes of an expression": ("roll " + "d6+" * 1400 + "1", {}),
    "levels of an expression": ("roll " + "(" * 70 + "d6" + ")" * 70, {}),
    "results": ("roll '1001 x d6'", {}),
    "members": ("roll '{1001 x {1000 x 1}}'", {}),
    "steps": ("roll '{900000 x (" + "+".join(["d1"] + ["a"] * 30) + ")}' --set a=1", {}),
    "text of a roll": ("roll '{400000 x d6[" + "a" * 200 + "]}'", {}),
    "words": ("roll 'a = \"" + "x" * 3000 + "\"; if d1 = 1 then a + a else a'", {}),
    "values of --vary": ("roll n --odds --vary n=1..1001", {}),
    "attributes": ("attrs --names " + ",".join(f"a{n}" for n in range(65)), {}),
    "a score": ("attrs --max 1000000001", {}),
    "blocks": ("dungeon --blocks 500001 --levels 2", {}),
    "blocks for chambers": ("dungeon --chambers 900000", {}),
    "blocks for steps": ("dungeon --steps 999999 --pieces chamber,chamber,chamber,chamber,chamber,chamber --seed a", {}),
    "levels of a game": ("dungeon --levels 1001 --walk", {}),
    "a picture": ("dungeon --grid-px 1000 -o a.png", {}),
    "a second screen": ("dungeon --walk --show a.png --grid-px 1000", {}),
    "bytes of a table": ("table a.md", {"a.md": sized(16 * MIB + 1)}),
    "bytes of a theme": ("dungeon --theme a.md", {"a.md": sized(16 * MIB + 1)}),
    "lines of a table": ("table a.txt", {"a.txt": holding(lambda: "a\n" * 1000001)}),
    "cells": ("table a.csv", {"a.csv": holding(lambda: "a,b,c,d,e\n" * 600000)}),
    "marks of Markdown": ("table a.md", {"a.md": holding(lambda: "- *a* *b* *c*\n" * 200000)}),
    "tags of HTML": ("table a.html", {"a.html": holding(lambda: "<ul>" + "<li>a</li>" * 1000001)}),
    "open tags of HTML": ("table a.html", {"a.html": holding(lambda: "<div>" * 100000 + "<ul><li>a</ul>")}),
    "depth of JSON": ("table a.json", {"a.json": holding(lambda: "[" * 100000)}),
    "references": ("table a.md", {"a.md": holding(lambda: chained_tables(40, "{{T{0}}}"))}),
    "text of a record": ("table a.md", {"a.md": holding(lambda: chained_tables(30, "{{T{0}}} {{T{0}}}"))}),
    "people singled out": ("npc -n 1001 --cast name=" + ",".join(f"a{n}" for n in range(1001)), {}),
    "bytes of a sheet": ("npc --sheet a.toml", {"a.toml": sized(MIB + 1)}),
    "entries of a sheet": ("npc --sheet a.toml", {"a.toml": holding(lambda: "format = 1\n[fields]\n" + "".join(f'f{n} = "a"\n' for n in range(1001)))}),
    "dots of a line": ("who", campaign(lambda: "a" + ".a" * 100000 + " = 1\n")),
    "named rolls in all": ("roll r_29", campaign(doubling_rolls)),
    "named rolls within each other": ("roll r_4", campaign(nested_rolls)),
    "bytes of a campaign": ("who", {"rpgtool.toml": sized(MIB + 1)}),
    "people": ("who --people a.csv", {"a.csv": holding(lambda: "name,wits\n" + "".join(f"p{n},1\n" for n in range(100001)))}),
    "values of a person": ("who --people a.json", {"a.json": holding(lambda: json.dumps({"name": "a", **{f"v{n}": 1 for n in range(1001)}}))}),
    "parts of a record": ("who --people a.json", {"a.json": holding(lambda: json.dumps({"name": "a", "list": [1] * 1000001}))}),
    "bytes of people": ("who --people a.csv", {"a.csv": sized(64 * MIB + 1)}),
    "people kept at once": ("npc --keep -n 10001", {}),
    "a ledger": ("who", {"rpgtool.ledger": sized(128 * MIB + 1)}),
    "a save": ("dungeon --load a.json", {"a.json": sized(128 * MIB + 1)}),
}


def cap_memory():
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (1024 * MIB, 1024 * MIB))


@pytest.mark.parametrize("limit", LIMITS)
def test_a_limit_is_refused_as_one(limit):
    args, files = LIMITS[limit]
    for name, make in files.items():
        make(Path(name))
    assert "limit" in run(args, code=2, preexec_fn=cap_memory).stderr


@pytest.mark.parametrize("lines", ["d6" * 40000 + "\n", "".join(f"let r_{n} = d6\n" for n in range(1001))], ids=["bytes of a line", "rolls named by let"])
def test_a_prompt_refuses_a_line_past_a_limit_and_goes_on(lines):
    result = run("play", lines + "7d1\n", preexec_fn=cap_memory)
    assert "limit" in result.stderr and "= 7" in result.stdout
