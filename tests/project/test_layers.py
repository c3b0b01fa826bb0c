"""A folder includes only those on earlier lines of the layout in docs/architecture.md."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def lines_of_the_layout():
    """Each folder's line, from 0."""
    layout = re.search(r"^```text\n(text/.*?)^```", (ROOT / "docs" / "architecture.md").read_text("utf-8"), re.M | re.S).group(1)
    return {folder: number for number, line in enumerate(layout.splitlines())
            for folder in re.findall(r"(\w+)/", line.split("   ")[0])}


def folder_of(path):
    """Public headers lie in the same folders, below rpgtool/, and error.hpp goes with the lowest."""
    parts = [part for part in Path(path).parts if part not in ("src", "include", "rpgtool")]
    return parts[0] if len(parts) > 1 else "text"


def includes():
    for source in [*(ROOT / "src").rglob("*.[ch]pp"), *(ROOT / "include").rglob("*.hpp")]:
        for header in re.findall(r'^#include "(.*)"', source.read_text("utf-8"), re.M):
            yield source.relative_to(ROOT), header


def test_the_layout_has_just_the_folders_that_there_are():
    assert set(lines_of_the_layout()) == {folder_of(source) for source, _ in includes()}


def test_includes_only_go_down():
    line = lines_of_the_layout()
    assert [(str(source), header) for source, header in includes()
            if folder_of(header) != folder_of(source) and line[folder_of(header)] >= line[folder_of(source)]] == []


def test_public_headers_include_no_private_one():
    assert [header for source, header in includes() if source.parts[0] == "include" and not header.startswith("rpgtool/")] == []


def test_only_the_disk_and_the_terminal_reach_the_system():
    calls = re.compile(r"\b(std::(cout|cerr|cin|[io]fstream|fopen|getenv)|STD(IN|OUT|ERR)_FILENO|fs::(exists|is_\w+|canonical|absolute))\b")
    reaching = [str(source.relative_to(ROOT / "src")) for source in (ROOT / "src").rglob("*.[ch]pp") if calls.search(source.read_text("utf-8"))]
    assert [name for name in reaching if not name.startswith(("cli/", "platform/"))] == []
