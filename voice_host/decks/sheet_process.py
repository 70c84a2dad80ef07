"""Reads a workbook's sheets in a child process, which is stopped if it takes too much memory or time.

A few kilobytes of workbook can ask a spreadsheet library for gigabytes, and calamine aborts when it cannot have them.
"""

import logging
import os
import pickle
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import psutil

from voice_host.decks.sheets import OUT_OF_MEMORY, TOO_LARGE, Sheet, WorkbookError
from voice_host.errors import InputError

MOST_MEMORY_MEGABYTES = 600
MOST_SECONDS = 120.0

_WATCH_SECONDS = 0.03
_log = logging.getLogger(__name__)


def read_within_limits(path: Path, data: bytes) -> dict[str, Sheet]:
    try:
        return _ask_child(data)
    except WorkbookError as error:
        _log.info("A workbook was refused (%s).", ", ".join(getattr(error, "__notes__", ["over a limit"])))
        raise InputError(f"The deck {path} {error}") from error


def _ask_child(data: bytes) -> dict[str, Sheet]:
    # The child finds its modules where this process does, and so not in the current folder.
    command = [sys.executable, "-P", "-c", "from voice_host.decks.sheets import answer_parent; answer_parent()"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    pipe, deadline = subprocess.PIPE, time.monotonic() + MOST_SECONDS
    with (
        subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=environment) as child,
        ThreadPoolExecutor(1) as pool,
    ):
        try:
            output = pool.submit(child.communicate, data)
            while not wait([output], _WATCH_SECONDS).done:
                if _megabytes(child.pid) > MOST_MEMORY_MEGABYTES:
                    raise WorkbookError(TOO_LARGE.format(f"needs more than {MOST_MEMORY_MEGABYTES} MB of memory"))
                if time.monotonic() > deadline:
                    raise WorkbookError(TOO_LARGE.format(f"takes more than {MOST_SECONDS:.0f} seconds to read"))
        finally:
            child.kill()
    if child.returncode:
        _log.warning("The workbook's reader ended with status %s.", child.returncode)
        raise WorkbookError(OUT_OF_MEMORY)
    answer: dict[str, Sheet] | WorkbookError = pickle.loads(output.result()[0])
    if isinstance(answer, WorkbookError):
        raise answer
    return answer


def _megabytes(pid: int) -> float:
    """With its own children, since in a Windows virtual environment python.exe only starts the real one."""
    try:
        process = psutil.Process(pid)
        return sum(one.memory_info().rss for one in (process, *process.children())) / 1e6
    except psutil.Error as error:
        _log.debug("The workbook's reader has just ended: %s", error)
        return 0
