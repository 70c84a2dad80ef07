"""Joins the host to the world: gives it its inputs, saves what it decides, and then carries out its effects."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from voice_host.host.host import Host
from voice_host.host.messages import AwaitEars, Effect, Fault, FromPhone, Hush, Judged, Notice, Reveal, Say, Tone
from voice_host.host.options import Invitation
from voice_host.host.secrecy import as_seen_by, may_see
from voice_host.language.listening import Listening
from voice_host.language.request import Request
from voice_host.runtime.listener import News, Settled
from voice_host.runtime.speech import Speech
from voice_host.screens.base import Screen

_log = logging.getLogger(__name__)

_SAVE_CLOCK_EVERY = 1.0


class Listens(Protocol):
    @property
    def hears_talk(self) -> bool: ...

    def listen(self, listening: Listening) -> None: ...

    def await_settling(self, tag: int, now: float) -> None: ...


@dataclass
class Senses:
    """Any may be missing: the game then goes on by keyboard, or in captions."""

    loudspeaker: Speech | None = None
    listener: Listens | None = None
    earpiece: Speech | None = None

    @property
    def speaking(self) -> bool:
        return any(output and output.playlist.busy for output in (self.loudspeaker, self.earpiece))


class Session:
    """Has no thread and no clock of its own."""

    def __init__(self, host: Host, senses: Senses, screens: Sequence[Screen], save: Callable[[Host], None]) -> None:
        self.host = host
        self._senses = senses
        self._screens = screens
        self._save = save
        self._saved_at = 0.0
        self._phase = ""
        self._listening: Listening | None = None

    def start(self) -> None:
        self._carry_out()
        self._show()

    def take_line(self, text: str) -> None:
        command, _, rest = text.partition(" ")
        if command == "/as":
            self.host.take_line_as(rest)
        else:
            self.host.take_line(text)
        self._carry_out()
        self._show(after_line=True)

    def take_from_phone(self, sent: FromPhone) -> None:
        self.host.take_from_phone(sent)
        self._carry_out()
        self._show()

    def take_request(self, request: Request) -> None:
        self.host.take_request(request)
        self._carry_out()
        self._show()

    def take_invitation(self, invitation: Invitation) -> None:
        self.host.take_invitation(invitation)
        self._carry_out()
        self._show()

    def take_wait(self, seconds: float) -> None:
        """Time that passes by a typed line, as if the host talked in no time at all."""
        self._pass(seconds, speaking=False)
        self._show(after_line=True)

    def take_report(self, report: News) -> None:
        if isinstance(report, Settled):
            self.host.ears_settled(report.tag)
        elif isinstance(report, Fault):
            _log.warning("%s: %s", "Mended" if report.mended else "Fault", report.cause or report.part)
            self.host.take_fault(report)
        elif isinstance(report, Notice):
            _log.warning("Notice: %s", report.name)
            self.host.mention(report.name)
        else:
            self.host.take_report(report)
        self._carry_out()
        self._show()

    def advance(self, seconds: float) -> None:
        self._pass(seconds, self._senses.speaking)
        self._show()

    def save(self) -> None:
        self._save(self.host)
        self._saved_at = self.host.table.now

    def _pass(self, seconds: float, speaking: bool) -> None:
        listener = self._senses.listener
        while seconds > 0:
            seconds = self.host.advance(seconds, speaking, bool(listener and listener.hears_talk))
            self._carry_out()

    def _carry_out(self) -> None:
        effects = self.host.take_effects()
        if effects or self.host.table.now - self._saved_at >= _SAVE_CLOCK_EVERY:
            self.save()
        if self._senses.listener and self._listening != (listening := self.host.listening):
            self._listening = listening
            self._senses.listener.listen(listening)
        for effect in effects:
            _log.info("%s", _describe(effect))
            self._sound(effect)
            for screen in self._screens:
                if not isinstance(effect, Reveal) or may_see(screen.viewer, effect.secret):
                    screen.perform(effect)
            if isinstance(effect, AwaitEars):
                self._await_ears(effect.tag)

    def _sound(self, effect: Effect) -> None:
        if not (speech := self._senses.loudspeaker):
            return
        speech.speed, speech.playlist.volume = self.host.table.preferences.speed, self.host.table.preferences.volume
        match effect:
            case Say(text):
                speech.say(text)
            case Tone(name, example):
                speech.sound(name, may_interrupt=not example)
            case Hush():
                speech.playlist.clear()

    def _await_ears(self, tag: int) -> None:
        if self._senses.listener:
            self._senses.listener.await_settling(tag, self.host.table.now)
        else:
            self.host.ears_settled(tag)
            self._carry_out()

    def _show(self, *, after_line: bool = False) -> None:
        scene = self.host.scene
        if scene.phase != self._phase:
            self._phase = scene.phase
            _log.info("Phase: %s", scene.phase)
        for screen in self._screens:
            screen.show(as_seen_by(screen.viewer, scene), after_line=after_line)


def _describe(effect: Effect) -> str:
    """Has no word that was said, heard or dealt."""
    match effect:
        case Tone(name):
            return f"Tone: {name}"
        case Judged(verdict):
            return f"Verdict: {verdict}"
    return type(effect).__name__
