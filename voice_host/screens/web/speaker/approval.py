"""The table's say in which device may listen to it."""

import logging
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from voice_host.screens.web.access import LOCKOUT_SECONDS, CodeCheck, RateLimit, TooManyTries, new_code

_log = logging.getLogger(__name__)

REQUEST_SECONDS = 300
MOST_REQUESTS = 6  # in a minute, since each is put before every phone
_NUMBERS = range(10, 100)


class Approved(Protocol):
    """The devices that are remembered, each by the hash of its key."""

    def __contains__(self, device: str) -> bool: ...

    def add(self, device: str) -> None: ...


@dataclass
class ApprovalRequest:
    """The device and the phones both show the `number`. Only the host's terminal is told the `code`."""

    device: str
    address: str
    number: int
    made_at: float
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    code: str = field(default_factory=new_code)
    allowed: bool | None = None


class OwnRequest(Exception):
    """A shared view shows how to join, so the device that asks could join and answer itself."""


class Approvals:
    def __init__(self, approved: Approved, now: Callable[[], float] = time.monotonic) -> None:
        self._approved = approved
        self._now = now
        self._requests: list[ApprovalRequest] = []
        self._asking = RateLimit(MOST_REQUESTS, LOCKOUT_SECONDS, now)
        self._check = CodeCheck(now)

    @property
    def waiting(self) -> list[ApprovalRequest]:
        return [request for request in self._current() if request.allowed is None]

    def knows(self, device: str) -> bool:
        return device in self._approved

    def request_of(self, device: str) -> ApprovalRequest | None:
        return next((request for request in self._current() if request.device == device), None)

    def ask(self, device: str, address: str) -> ApprovalRequest:
        if not self._asking.admits():
            raise TooManyTries
        others = [each for each in self._current() if each.device != device and each.address != address]
        free = [number for number in _NUMBERS if all(number != each.number for each in others)]
        self._requests = [*others, request := ApprovalRequest(device, address, secrets.choice(free), self._now())]
        _log.info("A device at %s asks to be the speaker", address)
        return request

    def withdraw(self, device: str) -> None:
        self._requests = [request for request in self._current() if request.device != device]

    def answer(self, request_id: str, address: str, *, allowed: bool) -> bool:
        """For a player's phone at `address`. Says whether the request was still waiting."""
        request = next((each for each in self.waiting if each.id == request_id), None)
        if request and request.address == address:
            raise OwnRequest
        if request:
            self._decide(request, allowed=allowed)
        return request is not None

    def accepts_code(self, device: str, typed: str) -> bool:
        request = next((each for each in self.waiting if each.device == device), None)
        if not (request and self._check.accepts(typed, request.code)):
            return False
        self._decide(request, allowed=True)
        return True

    def _decide(self, request: ApprovalRequest, *, allowed: bool) -> None:
        request.allowed = allowed
        _log.info("The device at %s is %s as the speaker", request.address, "allowed" if allowed else "refused")
        if allowed:
            self._approved.add(request.device)

    def _current(self) -> list[ApprovalRequest]:
        return [request for request in self._requests if self._now() - request.made_at < REQUEST_SECONDS]
