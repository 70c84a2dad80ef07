"""Keeps the host's own voice from the ears, and notices a player who talks over it.

The ears understand the faintest rest of an echo. So while the host speaks, they get silence unless a player does.
"""

from collections import deque
from enum import Enum, auto

import numpy as np

from voice_host.audio.echo.canceller import EchoCanceller
from voice_host.audio.echo.likeness import SEARCHED, STRETCH, likeness
from voice_host.audio.echo.playback_log import AHEAD, PlaybackLog
from voice_host.audio.echo.tracks import HOP, Track, hops
from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.vad import Vad

LOOK_BACK = hops(0.32)
_TONE_LOOK_BACK = hops(0.05)  # only until the VAD can tell that the host has begun to speak
_TAIL_AFTER = 0.6  # seconds of silence after which only reverberation can still arrive
_ECHO_SECONDS = 1.6  # the longest latency, and then the room's reverberation
_WATCH_SECONDS = 4.0  # a host that has stopped for a player must learn when the player has finished
_EVIDENCE, _EVIDENCE_WITHIN = 4, hops(0.16)
_VOWEL_HOPS = 4
_TALK_ENDS = hops(0.1)
_STAYS_OPEN = hops(0.35)
_OUTLASTS_A_SCRAP, _SCRAP_LOOK_BACK = hops(0.6), hops(0.9)  # so much talk, within so long
_UNLIKE_THE_HOST, _ENOUGH_UNLIKE = 0.16, hops(0.16)  # of such talk, less will do
_IN_FLIGHT = hops(0.4)
_NEVER = 10**9


class Duty(Enum):
    OFF = auto()  # the loudspeaker has long been silent
    GUARDING = auto()  # an echo is possible
    WATCHING = auto()  # the echo is over, but a player who interrupted may still be talking


class EchoGuard:
    """Both streams are at 16 kHz. `clean` returns one sample for each that it is given, in order.

    While an echo is possible it keeps up to LOOK_BACK + 2 hops back, or more for a remote device. At other times it
    returns its block unchanged.
    """

    def __init__(self) -> None:
        self._host_vad = Vad(0.6)
        self._player_vad = Vad(0.4)
        self.start_afresh()

    def start_afresh(self) -> None:
        """For streams that have been opened again, since their echo then comes with another delay."""
        self._log = PlaybackLog()
        self._heard = Track()
        self._canceller = EchoCanceller(self._log, self._heard)
        self._duty = Duty.OFF
        self._cleaned_to = 0
        self._delivered_to = 0
        self._held: deque[Samples] = deque()
        self._foreign: deque[bool] = deque(maxlen=_EVIDENCE_WITHIN)
        self._talk: deque[bool] = deque(maxlen=_SCRAP_LOOK_BACK)
        self._unlike: deque[bool] = deque(maxlen=_SCRAP_LOOK_BACK)
        self._voiced = False
        self._vowel_for = 0
        self._talked_first = False
        self._since_host = self._since_player = _NEVER

    def recheck_delay(self) -> None:
        """For a sound that has a stream of its own, whose echo comes a little sooner or later than the last one's."""
        self._canceller.recheck_delay()

    @property
    def player_is_talking(self) -> bool:
        """Talk that was going on before the host broke a long silence does not count until it has paused."""
        return self._since_player < _TALK_ENDS and not self._talked_first

    def played(self, block: Samples) -> None:
        self._log.add(block)

    def clean(self, block: Samples) -> Samples:
        if not len(block):
            return block
        if self._duty is not Duty.GUARDING and self._log.silent_seconds < _ECHO_SECONDS:
            self._begin_guarding()
        echo_is_over = self._log.silent_seconds >= _ECHO_SECONDS
        self._heard.append(np.nan_to_num(block))
        self._log.advance(len(block))
        if self._duty is not Duty.GUARDING:
            self._watch(block)
            return block
        ready: list[Samples] = [block[:0]]
        while self._cleaned_to + HOP <= self._heard.end:
            self._cleaned_to += HOP
            ready += self._step()
        if echo_is_over:
            ready += [*self._held, self._heard.before(self._heard.end, self._heard.end - self._delivered_to)]
            self._held.clear()
            self._duty = Duty.WATCHING
        return np.concatenate(ready)

    def _begin_guarding(self) -> None:
        was, self._duty = self._duty, Duty.GUARDING
        self._cleaned_to = self._delivered_to = self._heard.end
        self._canceller.wake(self._heard.end)
        self._since_host = _NEVER
        self._foreign.clear()
        self._talk.clear()
        self._unlike.clear()
        if was is Duty.OFF:
            self._talked_first = any(self._player_vad.feed(self._heard.before(self._heard.end, EAR_RATE // 2))[-5:])
            self._since_player = 0 if self._talked_first else _NEVER

    def _watch(self, block: Samples) -> None:
        self._duty = Duty.WATCHING if self._log.silent_seconds < _WATCH_SECONDS else Duty.OFF
        if self._duty is Duty.OFF:
            self._since_player = _NEVER
            return
        for voiced in self._player_vad.feed(block):
            self._note_player(voiced, 2)

    def _step(self) -> list[Samples]:
        now = self._log.now - (self._heard.end - self._cleaned_to)
        self._since_host = 0 if any(self._host_vad.feed(self._log.read(now))) else self._since_host + 1
        speech = self._since_host < hops(_ECHO_SECONDS)
        hop = self._canceller.step(self._cleaned_to, now, speech=speech, player=self._since_player < _TALK_ENDS)
        self._foreign.append(hop.foreign)
        for voiced in self._player_vad.feed(hop.strict):
            self._voiced = voiced
        # The VAD misses some short words that have had holes cut in them, so a clear vowel will do as well.
        self._vowel_for = self._vowel_for + 1 if hop.vowel else 0
        self._talk.append(self._vowel_for >= _VOWEL_HOPS or (self._voiced and sum(self._foreign) >= _EVIDENCE))
        self._unlike.append(self._talk[-1] and self._may_be_a_scrap() and self._is_unlike_the_host(now))
        self._note_player(self._talk[-1] and not self._may_be_a_scrap(), 1)
        # The first hop to come out is from before the guarding began, and has been delivered.
        if self._cleaned_to - HOP > self._delivered_to:
            self._held.append(hop.gentle)
            self._delivered_to += HOP
        return self._release(speech)

    def _may_be_a_scrap(self) -> bool:
        is_short = sum(self._talk) < _OUTLASTS_A_SCRAP and sum(self._unlike) < _ENOUGH_UNLIKE
        is_new = self._since_player >= _STAYS_OPEN and is_short
        return is_new and self._canceller.is_unsure and self._since_host < _IN_FLIGHT

    def _is_unlike_the_host(self, now: int) -> bool:
        heard, played = self._heard.before(self._cleaned_to, STRETCH), self._log.track.before(now + AHEAD, SEARCHED)
        return likeness(heard, played) < _UNLIKE_THE_HOST

    def _release(self, speech: bool) -> list[Samples]:
        # The ears are waiting for the silence after an answer, so holding it back would delay the host's reply.
        answered = self._since_player < self._since_host and self._log.silent_seconds > _TAIL_AFTER
        is_open = answered or self._since_player < _STAYS_OPEN
        look_back = _SCRAP_LOOK_BACK if self._canceller.is_unsure and self._since_host < _IN_FLIGHT else LOOK_BACK
        kept = 0 if is_open else look_back if speech else _TONE_LOOK_BACK
        due = [self._held.popleft() for _ in range(len(self._held) - kept)]
        return due if is_open or not speech else [np.zeros_like(hop) for hop in due]

    def _note_player(self, talking: bool, elapsed: int) -> None:
        self._since_player = 0 if talking else self._since_player + elapsed
        self._talked_first &= self._since_player < _STAYS_OPEN
