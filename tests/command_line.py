"""Runs the product as a user's script would."""

import json
import os
import subprocess
import sys

import pytest

_HUNG_AFTER = 120  # seconds


def run(*arguments, typed=(), env=None):
    try:
        return subprocess.run(
            [sys.executable, "-m", "voice_host", *map(str, arguments)],
            input="".join(f"{line}\n" for line in typed),
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, "PYTHONUTF8": "1", **(env or {})},
            timeout=_HUNG_AFTER,
        )
    except subprocess.TimeoutExpired as hung:
        pytest.fail(f"It never ended. Its last output:\n{(hung.stdout or b'')[-3000:].decode(errors='replace')}")


def events(result, kind=None):
    assert result.returncode == 0, result.stderr
    return [event for event in map(json.loads, result.stdout.splitlines()) if kind in (None, event["event"])]
