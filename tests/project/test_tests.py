"""ctest runs the C++ tests by their folders' tags, so one without its tag would be compiled and never run."""

import os
import re
import subprocess
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]


def test_every_compiled_test_has_the_tag_of_a_folder_that_is_run():
    program = Path(os.environ["RPGTOOL"]).with_name("rpgtool_tests")
    folders = sorted({source.parent.name for source in TESTS.glob("*/*_test.cpp")})

    def count(*tags):
        listing = subprocess.run([program, "--list-tests", *tags], capture_output=True, encoding="utf-8", check=False).stdout
        return int(re.search(r"(\d+) (?:matching )?test cases?\s*$", listing)[1])

    written = sum(len(re.findall(r"^TEST_CASE\(", source.read_text("utf-8"), re.M)) for source in TESTS.rglob("*.cpp"))
    assert count(",".join(f"[{folder}]" for folder in folders)) == count() == written
