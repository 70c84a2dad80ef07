"""Messages and progress bars. They go to stderr, which leaves stdout to the game."""

import logging
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager

from rich import progress as bars
from rich.console import Console

from voice_host.errors import HostError
from voice_host.language.lines import Lines
from voice_host.models.cache import OnProgress
from voice_host.runtime.announcer import Announcer
from voice_host.runtime.transports.outside_a_game import find_loudspeaker
from voice_host.runtime.transports.satellite_link import Address
from voice_host.screens.base import printable

_log = logging.getLogger(__name__)


def warn(message: str) -> None:
    print(f"voice-host: {printable(message)}", file=sys.stderr, flush=True)


def announcing(
    lines: Lines, speaker: str | None, satellite: Address | None = None
) -> AbstractContextManager[Announcer]:
    if not satellite:
        return closing(Announcer(lines, lambda: find_loudspeaker(speaker)))
    from voice_host.runtime.transports.satellite_visit import visit  # slow to import

    return closing(Announcer(lines, lambda: lambda sound: visit(lines, satellite, sound)))


@contextmanager
def errors_aloud(lines: Lines, speaker: str | None, satellite: Address | None = None) -> Iterator[None]:
    """For a table with no screen, or a player who cannot see it."""
    try:
        yield
    except HostError as error:
        _log.exception("Ending with status %d", error.exit_status)
        warn(str(error))
        with announcing(lines, speaker, satellite) as announcer:
            announcer.say(str(error))
        sys.exit(error.exit_status)


@contextmanager
def download_progress(also: OnProgress | None = None) -> Iterator[OnProgress]:
    """Shows nothing unless something is fetched."""
    console = Console(stderr=True)
    columns = (
        bars.TextColumn("{task.description}"),
        bars.BarColumn(),
        bars.DownloadColumn(),
        bars.TimeRemainingColumn(),
    )
    display = bars.Progress(*columns, console=console, redirect_stdout=False, transient=True)
    tasks: dict[str, bars.TaskID] = {}

    def report(title: str, done: int, total: int) -> None:
        if title not in tasks:
            console.print(f"Fetching {title} ({total / 1e6:.0f} MB). This is needed only once.", markup=False)
            tasks[title] = display.add_task(title, total=total)
            if console.is_terminal:
                display.start()
        display.update(tasks[title], completed=done)
        if also:
            also(title, done, total)

    try:
        yield report
    finally:
        if display.live.is_started:
            display.stop()
