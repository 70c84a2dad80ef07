import os
import subprocess
import sys
from pathlib import Path

TESTS = """
import pytest
from tests import repeats

@pytest.mark.repeats(repeated=2)
@pytest.mark.parametrize("tries", [3, 4])
def test_insisting(tries):
    for _ in repeats.attempts(tries):
        repeats.count(said=1)

def test_typing():
    repeats.count(typed=1)

def test_silent():
    pass
"""


def test_repeats_are_bounded_and_reported_from_a_worker(tmp_path):
    (tmp_path / "test_talk.py").write_text(TESTS)
    command = [sys.executable, "-m", "pytest", "-p", "xdist.plugin", "-p", "tests.repeats", "--numprocesses", "1"]
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parent.parent), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    output = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=120).stdout
    lines = [" ".join(line.split()) for line in output.splitlines()]
    assert "2 failed, 2 passed" in lines[-1]
    assert {"repeated: 3, and the test allows 2", "typed: 1, and the test allows 0"} <= set(lines)
    assert {"3 2 0 0 test_talk.py::test_insisting[3]", "7 5 1 0 in all"} <= set(lines)
