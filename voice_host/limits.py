"""For work on a file that may be huge: a child process that is watched, and a pause for the garbage collector."""

import gc
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import psutil

_WATCH_SECONDS = 0.03


def run_in_a_child(function: Callable[[], None], argument: str, *, megabytes: float, seconds: float) -> bytes:
    """Gives what the function writes to stdout. Raises MemoryError, TimeoutError or ChildProcessError."""
    # The child finds its modules where this process does, and so not in the current folder.
    program = f"from {function.__module__} import {function.__name__} as run; run()"
    command, environment = [sys.executable, "-P", "-c", program, argument], {"PYTHONPATH": os.pathsep.join(sys.path)}
    null, deadline, output = subprocess.DEVNULL, time.monotonic() + seconds, None
    with subprocess.Popen(
        command, stdin=null, stdout=subprocess.PIPE, stderr=null, env=os.environ | environment
    ) as child:
        try:
            while output is None:
                if _megabytes(child.pid) > megabytes:
                    raise MemoryError
                if time.monotonic() > deadline:
                    raise TimeoutError
                with suppress(subprocess.TimeoutExpired):
                    output, _ = child.communicate(timeout=_WATCH_SECONDS)
        finally:
            child.kill()
    if child.returncode:
        raise ChildProcessError(child.returncode)
    return output


def _megabytes(pid: int) -> float:
    """A process's memory with its children's, since in a Windows virtual environment python.exe starts the real one."""
    try:
        process = psutil.Process(pid)
        return sum(one.memory_info().rss for one in (process, *process.children())) / 1e6
    except psutil.Error:  # it has just ended
        return 0


@contextmanager
def collector_paused() -> Iterator[None]:
    """The garbage collector would walk a growing deck again and again, and find nothing to free."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
