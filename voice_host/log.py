"""The log for bug reports.

Our own modules never log a term, a line that was said or heard, or a token. Whatever they cannot vouch for is left
out here: the message of every exception, and the text of every other library's records.
"""

import faulthandler
import logging
import os
import platform
import re
import sys
import threading
import traceback
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from voice_host.errors import InputError

_log = logging.getLogger(__name__)

_PACKAGE = "voice_host"


def keep_quiet() -> None:
    """With no handler at all, Python would write warnings to stderr."""
    logging.getLogger().addHandler(logging.NullHandler())


def log_to(path: Path) -> None:
    """Adds to the file from now until the process ends."""
    try:
        file = path.expanduser().open("a", encoding="utf-8")
        print(f"--- voice-host on Python {platform.python_version()}, {platform.platform()}", file=file, flush=True)
    except (OSError, ValueError, RuntimeError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise InputError(
            f"Cannot write the log {path}: {reason}. Give --log a file in a folder that you can write to."
        ) from error
    handler = logging.StreamHandler(file)
    handler.setFormatter(_Formatter())
    logging.raiseExceptions = False  # or a full disk would print each record over the game
    logging.getLogger().addHandler(handler)
    logging.getLogger(_PACKAGE).setLevel(logging.INFO)
    faulthandler.enable(file)  # a crash in native code
    _log_what_nobody_catches()
    _log.info("%s processors; %s", os.cpu_count(), ", ".join(_versions()))


def _log_what_nobody_catches() -> None:
    in_threads, in_callbacks = threading.excepthook, sys.unraisablehook

    def thread_failed(failure: threading.ExceptHookArgs) -> None:
        _log.error("A thread failed", exc_info=failure.exc_value)
        in_threads(failure)

    def callback_failed(failure: "sys.UnraisableHookArgs") -> None:
        _log.error("A callback failed", exc_info=failure.exc_value)
        in_callbacks(failure)

    threading.excepthook, sys.unraisablehook = thread_failed, callback_failed


def _versions() -> Iterator[str]:
    needed = [line for line in metadata.requires("voice-host") or () if "extra ==" not in line]
    for name in dict.fromkeys(["voice-host", *(re.split(r"[^\w.-]", line)[0] for line in needed)]):
        for found in metadata.distributions(name=name):
            yield f"{name} {found.version}"


class _Formatter(logging.Formatter):
    """Only a record begins at the margin, and it is one line."""

    def format(self, record: logging.LogRecord) -> str:
        head = f"{self.formatTime(record)} {record.levelname} {record.name}: {_message(record)}"
        failure = _describe(record.exc_info[1]) if record.exc_info else ()
        return "\n    ".join(map(_one_line, [head, *failure]))


def _message(record: logging.LogRecord) -> str:
    if record.name.partition(".")[0] != _PACKAGE:
        return f"(text left out) {_place(record.pathname, record.lineno, record.funcName)}"
    text = str(_unquoted(record.msg))
    arguments = tuple(map(_unquoted, record.args)) if isinstance(record.args, tuple) else record.args
    return text % arguments if arguments else text


def _unquoted(value: object) -> object:
    if isinstance(value, OSError) and isinstance(value.errno, int):
        return f"{type(value).__name__} ({os.strerror(value.errno)})"
    return type(value).__name__ if isinstance(value, BaseException) else value


def _describe(error: BaseException | None) -> Iterator[str]:
    seen: set[int] = set()
    while error is not None and id(error) not in seen:
        yield f"{'after ' * bool(seen)}{_unquoted(error)}"
        for frame, number in traceback.walk_tb(error.__traceback__):
            yield f"  {_place(frame.f_code.co_filename, number, frame.f_code.co_name)}"
        seen.add(id(error))
        error = error.__cause__ or error.__context__


def _place(file: str, number: int, function: str) -> str:
    return f"{'/'.join(Path(file).parts[-2:])}:{number} in {function}"


def _one_line(text: str) -> str:
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in text)
