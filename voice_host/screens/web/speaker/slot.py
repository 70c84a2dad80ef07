"""Which one device is the speaker. Everything here runs in the server's loop."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from voice_host.audio.link import HostEnd
from voice_host.audio.samples import Samples
from voice_host.language.lines import Lines
from voice_host.screens.web.access import TooManyTries
from voice_host.screens.web.certificate import Certificate
from voice_host.screens.web.speaker.approval import REQUEST_SECONDS, ApprovalRequest, Approvals, Approved
from voice_host.screens.web.speaker.link import Link, TokenBucket

_log = logging.getLogger(__name__)

GONE_SECONDS = 2.0
_LINK_CHARGE = 0.25  # seconds taken from the bucket
_LISTENING, _SILENT = "listening", "browser"


@dataclass(frozen=True)
class SpeakerSetup:
    """`tell` reaches whoever reads the host's terminal or journal."""

    host_end: HostEnd
    certificate: Certificate
    approved: Approved
    tell: Callable[[str], None]


class SpeakerStatus(StrEnum):
    READY = "ready"
    ASKING = "asking"
    DECLINED = "declined"
    TAKEN = "taken"
    UNKNOWN = "unknown"


class OutOfOrder(Exception):
    """A block is missing, so the link must be made afresh."""


class SpeakerSlot:
    """Holds the one device that is the speaker. `on_change` is called when the pages have something new to show."""

    def __init__(self, lines: Lines, setup: SpeakerSetup, on_change: Callable[[], None]) -> None:
        self._lines = lines
        self._host_end, self._tell = setup.host_end, setup.tell
        self._approvals = Approvals(setup.approved)
        self._on_change = on_change
        self._bucket = TokenBucket()
        self._link: Link | None = None
        self._state = ""  # or that it listens, or the cause of its loss
        self._watch: asyncio.TimerHandle | None = None

    def for_terminal(self) -> str:
        """It only reads, so it is for any thread."""
        return "\n".join(map(self._question, self._approvals.waiting))

    def for_table(self) -> dict[str, object]:
        return {"state": self._state}

    def for_phone(self, address: str) -> dict[str, object]:
        requests = [
            {"id": request.id, "number": request.number, "own": request.address == address}
            for request in self._approvals.waiting
        ]
        return self.for_table() | {"requests": requests}

    def status(self, device: str, page: str) -> SpeakerStatus:
        if request := self._approvals.request_of(device):
            return {None: SpeakerStatus.ASKING, True: SpeakerStatus.READY, False: SpeakerStatus.DECLINED}[
                request.allowed
            ]
        if (link := self._link) and not link.is_closed and (link.device, link.page) != (device, page):
            return SpeakerStatus.TAKEN
        return SpeakerStatus.READY if self._approvals.knows(device) else SpeakerStatus.UNKNOWN

    def number_of(self, device: str) -> int | None:
        request = self._approvals.request_of(device)
        return request.number if request else None

    def ask(self, device: str, page: str, address: str, *, taking_over: bool) -> None:
        """Puts the question to the table, unless the device needs no answer or is waiting for one."""
        if self.status(device, page) is SpeakerStatus.DECLINED:
            self._approvals.withdraw(device)
        status = self.status(device, page)
        if status is SpeakerStatus.UNKNOWN or (status is SpeakerStatus.TAKEN and taking_over):
            self._tell(self._question(self._approvals.ask(device, address)))
            asyncio.get_running_loop().call_later(REQUEST_SECONDS + 1, self._on_change)
        self._on_change()

    def answer(self, request_id: str, address: str, *, allowed: bool) -> bool:
        was_waiting = self._approvals.answer(request_id, address, allowed=allowed)
        self._on_change()
        return was_waiting

    def accepts_code(self, device: str, typed: str) -> bool:
        if accepted := self._approvals.accepts_code(device, typed):
            self._on_change()
        return accepted

    def open(self, device: str, page: str, rate: int) -> Link | None:
        """The host hears of the link with its first block."""
        if self.status(device, page) is not SpeakerStatus.READY:
            return None
        self._spend(_LINK_CHARGE)
        self._approvals.withdraw(device)  # the table's yes displaces another speaker only once
        self.close()
        self._link = Link(device, page, rate)
        self._expect_sound()
        return self._link

    def link(self, device: str, link_id: str) -> Link | None:
        link = self._link
        return link if link and not link.is_closed and (link.device, link.id) == (device, link_id) else None

    def hear(self, link: Link, number: int, block: Samples, round_trip: float | None) -> None:
        """A block that comes again, because its answer was lost, counts once."""
        if number > link.blocks_heard or not link.is_followed:
            raise OutOfOrder
        self._spend(len(block) / link.rate)
        if number < link.blocks_heard:
            return
        if number == 0:
            self._host_end.attach(link)
            self._become(_LISTENING)
        link.blocks_heard += 1
        if round_trip is not None:
            self._host_end.note_round_trip(round_trip)
        self._host_end.hear(block, link.rate)
        self._expect_sound()

    def lose(self, device: str, page: str, cause: str) -> None:
        if self._link and (self._link.device, self._link.page) == (device, page):
            self.close()
            if self._state == _LISTENING:
                self._host_end.lose(cause)
                self._become(cause)

    def give_up(self, device: str, page: str) -> None:
        """A page that was reloaded may give up what the one before it had."""
        self._approvals.withdraw(device)
        if (link := self._link) and link.device == device and (link.page == page or link.is_closed):
            self.close()
            self._link = None
            if self._state:
                self._host_end.release()
            self._become("")
        self._on_change()

    def close(self) -> None:
        if self._link:
            self._link.close()

    def _question(self, request: ApprovalRequest) -> str:
        fields = {"address": request.address, "number": request.number, "code": request.code}
        return self._lines.phrase("invitation.speaker_asks", **fields)

    def _spend(self, seconds: float) -> None:
        if not self._bucket.spend(seconds):
            raise TooManyTries

    def _expect_sound(self) -> None:
        if self._watch:
            self._watch.cancel()
        self._watch = asyncio.get_running_loop().call_later(GONE_SECONDS, self._fall_silent)

    def _fall_silent(self) -> None:
        """What comes after so long is stale. The host has noticed the silence by itself."""
        self.close()
        if self._state == _LISTENING:
            self._become(_SILENT)

    def _become(self, state: str) -> None:
        if state != self._state:
            _log.info("The speaker's state is now: %s", state or "given up")
            self._state = state
            self._on_change()
