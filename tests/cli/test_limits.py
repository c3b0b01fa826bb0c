"""Each limit of docs/limits.md is refused as one, within 1 GiB. pytest's --durations=0 tells how long that takes."""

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


# Each has words of its error, the arguments, and the files to make.
LIMITS = {
    "dice": ("limit of 1,000,000 dice in a record; roll fewer", "roll 1000001d6", {}),
    "dice that explode": ("limit of 1,000,000 dice in a record; reroll or explode", "roll 900000d2!", {}),
    "sides": ("limit of 1,000,000,000 sides", "roll d1000000001", {}),
    "bytes of an expression": ("expression is over the limit of 4,096 bytes", "roll " + "d6+" * 1400 + "1", {}),
    "levels of an expression": ("limit of 64 levels", "roll " + "(" * 70 + "d6" + ")" * 70, {}),
    "results": ("limit of 1,000 results", "roll '1001 x d6'", {}),
    "members": ("limit of 1,000,000 members", "roll '{1001 x {1000 x 1}}'", {}),
    "steps": ("limit of 5,000,000 steps", "roll '{900000 x (" + "+".join(["d1"] + ["a"] * 30) + ")}' --set a=1", {}),
    "text of a roll": ("limit of 32 MiB as text", "roll '{400000 x d6[" + "a" * 200 + "]}'", {}),
    "words": ("words are over the limit of 4,096 bytes", "roll 'a = \"" + "x" * 3000 + "\"; if d1 = 1 then a + a else a'", {}),
    "values of --vary": ("--vary is over the limit of 1,000 values", "roll n --odds --vary n=1..1001", {}),
    "attributes": ("65 attributes were named; give from 1 to the limit of 64", "attrs --names " + ",".join(f"a{n}" for n in range(65)), {}),
    "a score": ("limit of 1,000,000,000 either side of 0", "attrs --max 1000000001", {}),
    "blocks": ("limit of 1,000,000 blocks", "dungeon --blocks 500001 --levels 2", {}),
    "blocks for chambers": ("limit of 1,000,000 blocks", "dungeon --chambers 900000", {}),
    "blocks for steps": ("limit of 1,000,000 blocks", "dungeon --steps 999999 --pieces chamber,chamber,chamber,chamber,chamber,chamber --seed a", {}),
    "levels of a game": ("limit of 1,000 levels", "dungeon --levels 1001 --walk", {}),
    "a picture": ("pixels across, over the limit of 16,000", "dungeon --seed a --grid-px 1000 -o a.png", {}),
    "a second screen": ("pixels across, over the limit of 16,000", "dungeon --seed a --walk --show a.png --grid-px 1000", {}),
    "bytes of a table": ("a.md is over the limit of 16 MiB", "table a.md", {"a.md": sized(16 * MIB + 1)}),
    "bytes of a theme": ("a.md is over the limit of 16 MiB", "dungeon --theme a.md", {"a.md": sized(16 * MIB + 1)}),
    "lines of a table": ("limit of 1,000,000 lines", "table a.txt", {"a.txt": holding(lambda: "a\n" * 1000001)}),
    "cells": ("or 2,000,000 cells", "table a.csv", {"a.csv": holding(lambda: "a,b,c,d,e\n" * 600000)}),
    "marks of Markdown": ("limit of 1,000,000 marks", "table a.md", {"a.md": holding(lambda: "- *a* *b* *c*\n" * 200000)}),
    "tags of HTML": ("limit of 1,000,000 tags", "table a.html", {"a.html": holding(lambda: "<ul>" + "<li>a</li>" * 1000001)}),
    "open tags of HTML": ("limit of 2,000 tags that are open", "table a.html", {"a.html": holding(lambda: "<div>" * 2001 + "<ul><li>a</ul>")}),
    "open tags of a large page": ("limit of 163 tags that are open", "table a.html", {"a.html": holding(lambda: "<div><br>" * 200 + "<br>" * 764000)}),
    "memory for HTML": ("limit of 512 MiB of memory", "table a.html", {"a.html": holding(lambda: "".join(f"<p><b id={n}>x" for n in range(400)) + "<p>x" * 20000)}),
    "attributes of HTML": ("limit on attributes", "table a.html", {"a.html": holding(lambda: "<p " + " ".join(f"a{n}" for n in range(20000)) + ">")}),
    "depth of front matter": ("nested past the limit of 64 levels", "who --people a.md", {"a.md": holding(lambda: "---\na: " + "{" * 100000 + "\n---\n")}),
    "values of a table's JSON": ("limit of 4,000,000 values", "table a.json", {"a.json": holding(lambda: "[" + "[[[1]]]," * 1000000 + "1]")}),
    "depth of JSON": ("nested past the limit of 64 levels", "table a.json", {"a.json": holding(lambda: "[" * 100000)}),
    "references": ("limit of 32 deep; shorten the chain", "table a.md", {"a.md": holding(lambda: chained_tables(40, "{{T{0}}}"))}),
    "text of a record": ("limit of 1 MiB in a record", "table a.md", {"a.md": holding(lambda: chained_tables(30, "{{T{0}}} {{T{0}}}"))}),
    "people singled out": ("--reroll are over the limit of 1,000 people", "npc -n 1001 --cast name=" + ",".join(f"a{n}" for n in range(1001)), {}),
    "bytes of a sheet": ("a.toml is over the limit of 1 MiB", "npc --sheet a.toml", {"a.toml": sized(MIB + 1)}),
    "entries of a sheet": ("limit of 1,000 entries", "npc --sheet a.toml", {"a.toml": holding(lambda: "format = 1\n[fields]\n" + "".join(f'f{n} = "a"\n' for n in range(1001)))}),
    "dots of a key": ("limit of 200 dots", "who", campaign(lambda: "a" + ".a" * 100000 + " = 1\n")),
    "named rolls in all": ("limit of 256 KiB", "roll r_29", campaign(doubling_rolls)),
    "named rolls within each other": ("limit of 8,192 bytes", "roll r_4", campaign(nested_rolls)),
    "bytes of a campaign": ("rpgtool.toml is over the limit of 1 MiB", "who", {"rpgtool.toml": sized(MIB + 1)}),
    "people": ("limit of 100,000 people", "who --people a.csv", {"a.csv": holding(lambda: "name,wits\n" + "".join(f"p{n},1\n" for n in range(100001)))}),
    "values of a person": ("a is over the limit of 1,000 values", "who --people a.json", {"a.json": holding(lambda: json.dumps({"name": "a", **{f"v{n}": 1 for n in range(1001)}}))}),
    "parts of a record": ("limit of 1,000,000 values", "who --people a.json", {"a.json": holding(lambda: json.dumps({"name": "a", "list": [1] * 1000001}))}),
    "bytes of people": ("a.csv is over the limit of 64 MiB", "who --people a.csv", {"a.csv": sized(64 * MIB + 1)}),
    "people kept at once": ("limit of 10,000 people at once", "npc --keep -n 10001", {}),
    "a ledger": ("rpgtool.ledger is over the limit of 128 MiB", "who", {"rpgtool.ledger": sized(128 * MIB + 1)}),
    "a save": ("a.json is over the limit of 128 MiB", "dungeon --load a.json", {"a.json": sized(128 * MIB + 1)}),
}


def cap_memory():
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (1024 * MIB, 1024 * MIB))


@pytest.mark.parametrize("limit", LIMITS)
def test_a_limit_is_refused_as_one(limit):
    words, args, files = LIMITS[limit]
    for name, make in files.items():
        make(Path(name))
    assert words in run(args, code=2, preexec_fn=cap_memory).stderr


@pytest.mark.parametrize("lines, words", [("d6" * 40000 + "\n", "limit of 65,536 bytes"), ("".join(f"let r_{n} = d6\n" for n in range(1001)), "limit of 1,000 rolls named")],
                         ids=["bytes of a line", "rolls named by let"])
def test_a_prompt_refuses_a_line_past_a_limit_and_goes_on(lines, words):
    result = run("play", lines + "7d1\n", preexec_fn=cap_memory)
    assert words in result.stderr and "= 7" in result.stdout
