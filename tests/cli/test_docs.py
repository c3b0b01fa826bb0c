"""The commands in the README and the manual are run, and the JSON Schemas are checked against real output."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import jsonschema
import pytest
from conftest import CASES, PROGRAM, ROOT, records

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def shell(line, typed=""):
    path = f"{Path(PROGRAM).parent}:{os.environ['PATH']}"
    return subprocess.run(["bash", "-o", "pipefail", "-c", line], env={**os.environ, "PATH": path}, input=typed, encoding="utf-8",
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=120, check=False)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_is_true(page):
    """A `console` block's output must match, with … for any lines; its `> ` lines are typed at the command's prompt.
    A `sh` block must succeed. `bash` blocks build and install."""
    text = page.read_text("utf-8")
    for name, content in re.findall(r"Save this as `(.*?)`:\n\n```\w*\n(.*?)^```", text, re.M | re.S):
        Path(name).write_text(content, "utf-8")
    # A block that starts at the prompt goes on from the one before.
    text = re.sub(r"^```\n(?:(?!```).*\n)*```console\n(?=> \S)", "", text, flags=re.M)
    for kind, block in re.findall(r"^```(console|sh)\n(.*?)^```", text, re.M | re.S):
        if kind == "sh":
            result = shell("set -e\n" + block)
            assert result.returncode == 0, block + result.stdout
            continue
        for line, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
            # The marker of a fight's turn is a `>` too, with more spaces after it.
            output = shell(line, "".join(re.findall(r"^> (\S.*\n)", shown, re.M))).stdout
            shown = re.sub(r"^> \S.*\n", "", shown, flags=re.M)
            assert re.fullmatch(re.escape(shown).replace("…\\\n", "(?:.*\n)*"), output), f"{line}\n{output}"


def test_the_tutorial_is_short():
    assert len(re.findall(r"^(?:\$ |> \S|rpgtool )", (ROOT / "docs" / "tutorial.md").read_text("utf-8"), re.M)) < 25


def test_the_readme_lists_every_page():
    listed = set(re.findall(r"\]\(docs/([\w-]+\.md)\)", (ROOT / "README.md").read_text("utf-8")))
    assert listed == {page.name for page in (ROOT / "docs").glob("*.md")}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if heading:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert heading in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], path


@pytest.mark.parametrize("name, args", [
    ("attrs", "attrs --explain -n 5 --method chaotic"), ("attrs", "attrs --rng system --names a,b"),
    ("roll", "roll '3d6r1!!kh2+(4d10>7f1) # a' --explain -n 30"), ("pool", "roll 5 -x -n 20"),
    ("pool", "roll '5 # a' --rules v5 --hunger 2 -n 50"), ("pool", "roll 0 --rules chronicles -n 20"),
    ("odds", "roll '1d6! # a' --odds --exact"), ("odds", "roll 5 --rules v20 --odds --exact"),
    ("odds", "attrs --odds --method all"), ("odds", "table tables/notes.md --odds --exact"), ("grid", "roll --odds --grid --exact"),
    ("table", "table tables/layouts.md --name Cargo --each"), ("table", "table tables/notes.md --explain -n 9"),
    ("npc", "npc -n 5 --explain --ties"), ("npc", "npc --load examples/campaign/party.csv"), ("npc", "npc --sheet examples/adventurer/sheet.toml"),
    ("dungeon", "dungeon --levels 2 --stock --explain -n 3"), ("dungeon", "dungeon --explore --seed a"),
    ("listed_table", "table tables/layouts.md --list"), ("finding", "table gap.md --check"),
    ("dungeon", "dungeon --adventure --levels 3 -n 3"), ("dungeon", "dungeon --adventure --walk"),
    ("dungeon", "dungeon --adventure --levels 2 --shape theft --town new --for party --campaign skirmish/rpgtool.toml"),
])
def test_records_fit_their_schema(name, args):
    schema = json.loads((ROOT / "docs" / "records.schema.json").read_text("utf-8"))
    jsonschema.Draft202012Validator.check_schema(schema)
    # Users' copies must allow the fields of later releases, but ours must describe every field there is.
    close(schema["$defs"])
    validator = jsonschema.Draft202012Validator({"$defs": schema["$defs"], "$ref": f"#/$defs/{name}"})
    Path("gap.md").write_text("| d4 | Loot |\n|--|--|\n| 1 | Rope |\n| 2 | Salt |\n", "utf-8")
    shutil.copytree(CASES / "skirmish", "skirmish")
    rolled = records(args, "1\nnote a\n")
    assert rolled
    for each in rolled:
        validator.validate(each)
        assert not validator.is_valid({**each, "undescribed": 1})


def close(schema):
    """Makes a schema refuse properties that it does not describe."""
    for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        close(part)
    if isinstance(schema, dict) and schema.get("type") == "object":
        schema.setdefault("additionalProperties", False)
