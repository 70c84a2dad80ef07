"""Runs the product as a user's script would."""

import atexit
import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

_HUNG_AFTER = 120  # seconds


def run(*arguments, typed=(), env=None, fresh=False):
    """Runs one command in a process of its own.

    That process is forked from one that has done the imports. It is a new interpreter if it needs an environment or a
    folder of its own, which imports may read, or if it is to be `fresh`, with another seed for the hashes of strings.
    """
    arguments, text = list(map(str, arguments)), "".join(f"{line}\n" for line in typed)
    try:
        if not fresh and not env and _surroundings() == _USUAL_SURROUNDINGS:
            return _fork_server().run(arguments, text)
        return subprocess.run(
            [sys.executable, "-m", "voice_host", *arguments],
            input=text,
            capture_output=True,
            encoding="utf-8",
            env=_surroundings()[0] | (env or {}),
            timeout=_HUNG_AFTER,
        )
    except subprocess.TimeoutExpired as hung:
        pytest.fail(f"It never ended. Its last output:\n{(hung.stdout or b'')[-3000:].decode(errors='replace')}")


def _surroundings():
    return {name: value for name, value in os.environ.items() if "PYTEST" not in name} | {"PYTHONUTF8": "1"}, Path.cwd()


_USUAL_SURROUNDINGS = _surroundings()


class _ForkServer:
    """Talks to tests/fork_server.py, whose standard streams are three files that are emptied for each command."""

    def __init__(self, stack):
        self._streams = [stack.enter_context(tempfile.TemporaryFile(buffering=0)) for _ in range(3)]  # noqa: SIM115
        (their_requests, requests), (answers, their_answers) = os.pipe(), os.pipe()
        theirs = their_requests, their_answers
        command = [sys.executable, "-m", "tests.fork_server", *map(str, theirs)]
        streams = dict(zip(("stdin", "stdout", "stderr"), self._streams, strict=True))
        stack.enter_context(subprocess.Popen(command, pass_fds=theirs, env=_surroundings()[0], **streams))
        for descriptor in theirs:
            os.close(descriptor)
        self._requests = stack.enter_context(os.fdopen(requests, "w"))
        self._answers = stack.enter_context(os.fdopen(answers))

    def run(self, arguments, text):
        self._streams[0].write(text.encode())
        self._streams[0].seek(0)
        print(json.dumps(arguments), file=self._requests, flush=True)
        child = self._answers.readline()
        assert child, self._take_output()[1].decode()
        timer = threading.Timer(_HUNG_AFTER, os.kill, [int(child), signal.SIGKILL])
        timer.start()
        try:
            status = int(self._answers.readline())
        except BaseException:  # such as the test's own timeout, after which the next test must find the server free
            os.kill(int(child), signal.SIGKILL)
            self._answers.readline()
            raise
        finally:
            timer.cancel()
            stdout, stderr = self._take_output()
        if status == -signal.SIGKILL:
            raise subprocess.TimeoutExpired(arguments, _HUNG_AFTER, stdout)
        return subprocess.CompletedProcess(arguments, status, stdout.decode(), stderr.decode())

    def _take_output(self):
        contents = []
        for stream in self._streams:
            stream.seek(0)
            contents.append(stream.read())
            stream.seek(0)
            stream.truncate()
        return contents[1:]


@cache
def _fork_server():
    atexit.register((stack := ExitStack()).close)
    return _ForkServer(stack)


def events(result, kind=None):
    assert result.returncode == 0, result.stderr
    return [event for event in map(json.loads, result.stdout.splitlines()) if kind in (None, event["event"])]
