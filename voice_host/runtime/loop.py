"""The main loop. Other threads only post to its inbox, so the host is touched by one thread alone."""

import logging
import math
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue

from voice_host.host.messages import FromPhone
from voice_host.host.options import Invitation
from voice_host.language.request import Request
from voice_host.runtime.listener import News
from voice_host.runtime.session import Senses, Session

_log = logging.getLogger(__name__)

_TICK_SECONDS, _IDLE_TICK_SECONDS = 0.05, 0.5
_LONGEST_FAREWELL = 20.0
_LONGEST_LINE = 4096

Job = Callable[[Session], None]


class Loop:
    def __init__(self, *, manual_clock: bool, warn: Callable[[str], None]) -> None:
        self._manual_clock = manual_clock
        self._warn = warn
        self._inbox: SimpleQueue[Job] = SimpleQueue()
        self._stopped = False

    def post(self, job: Job) -> None:
        self._inbox.put(job)

    def post_line(self, text: str) -> None:
        self.post(lambda session: self._take_line(session, text))

    def post_from_phone(self, sent: FromPhone) -> None:
        self.post(lambda session: session.take_from_phone(sent))

    def post_request(self, request: Request) -> None:
        self.post(lambda session: session.take_request(request))

    def post_invitation(self, invitation: Invitation) -> None:
        self.post(lambda session: session.take_invitation(invitation))

    def post_report(self, report: News) -> None:
        self.post(lambda session: session.take_report(report))

    def post_failure(self, error: BaseException) -> None:
        def fail(_: Session) -> None:
            raise error

        self.post(fail)

    def stop(self) -> None:
        """Safe in a signal handler."""
        self._stopped = True

    def read_stdin(self, *, stop_at_end: bool, intercept: Callable[[str], bool] = lambda _: False) -> None:
        """`intercept` sees each line first, in the main thread, and says whether it has dealt with it."""

        def take(text: str) -> Job:
            return lambda session: None if intercept(text) else self._take_line(session, text)

        def read() -> None:
            # Not sys.stdin, whose lock would be held by this thread when the interpreter exits.
            try:
                with open(0, encoding="utf-8-sig", errors="replace", closefd=False) as stdin:
                    for line in stdin if sys.stdin else ():
                        self.post(take(line[:_LONGEST_LINE].strip()))
            except OSError:
                _log.exception("The keyboard cannot be read")
            if stop_at_end:
                self.post(lambda _: self.stop())

        threading.Thread(target=read, name="stdin", daemon=True).start()

    def run(self, session: Session, senses: Senses) -> None:
        session.start()
        then = time.monotonic()
        while not self._stopped and not session.host.is_done:
            try:
                job = self._inbox.get(timeout=_IDLE_TICK_SECONDS if session.host.listening.idle else _TICK_SECONDS)
            except Empty:
                job = None
            now = time.monotonic()
            if not self._manual_clock:
                session.advance(now - then)
            then = now
            if job:
                job(session)
        session.save()
        while senses.speaking and not self._stopped and time.monotonic() - then < _LONGEST_FAREWELL:
            time.sleep(_TICK_SECONDS)

    def _take_line(self, session: Session, text: str) -> None:
        command, _, argument = text.partition(" ")
        if command == "/wait":
            session.take_wait(self._seconds_to_wait(argument))
        else:
            session.take_line(text)

    def _seconds_to_wait(self, argument: str) -> float:
        with suppress(ValueError):
            if self._manual_clock and 0 <= (seconds := float(argument)) < math.inf:
                return seconds
        self._warn("/wait needs --clock manual and a number of seconds, as in: /wait 10")
        return 0.0
