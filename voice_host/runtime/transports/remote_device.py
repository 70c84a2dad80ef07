"""Keeps a remote loudspeaker supplied, and its sound in step with its microphone. It has no thread and no clock."""

import logging

import numpy as np
import soxr

from voice_host.audio.echo.tracks import Track
from voice_host.audio.link import RemoteEnd
from voice_host.audio.remote_timing import COMPARED, LONGEST_ROUND_TRIP, RemoteClock, RoundTrip, SentSound, find_echo
from voice_host.audio.samples import EAR_RATE, Samples, Sound
from voice_host.runtime.transports.base import Connection

_log = logging.getLogger(__name__)

LEAD = 0.35  # seconds sent ahead: more than Wi-Fi's jitter, but what is sent cannot be taken back
BLOCK = 0.02
_EARLY = 0.1  # the echo guard copes with an echo that is late, but not with one that is early
_EARLY_FOR_A_FILE = 0.2  # whose start varies by as much
_GUARDS_REACH = 0.42
_QUICK_PLAYER = 0.35  # a slower one is waiting for its buffer to fill
_SEARCH_EVERY = 0.25


class RemoteDevice:
    """Lasts for one attachment. Each sound is sent and ended by itself, since some players start only at its end."""

    def __init__(self, connection: Connection, remote_end: RemoteEnd, rate: int, lead: float = LEAD) -> None:
        self.round_trip = RoundTrip(plays_files=remote_end.plays_files)
        self.lead = lead
        self._connection = connection
        self._remote_end = remote_end
        self._rate = rate
        self._early = _EARLY_FOR_A_FILE if remote_end.plays_files else _EARLY
        self._clock = RemoteClock()
        self._heard = Track()
        self._resamplers: dict[int, soxr.ResampleStream] = {}
        self._sounds: list[SentSound] = []
        self._open: SentSound | None = None
        self._sought: SentSound | None = None
        self._searched_at = 0.0
        self._knows_its_delay = False

    @property
    def is_sending(self) -> bool:
        return self._open is not None

    def is_sounding(self, now: float) -> bool:
        return any(self._clock.due(now) < sound.ends + self.round_trip.usual for sound in self._sounds[-1:])

    def lag(self, now: float) -> float:
        """Seconds of the stream that are still to come before a sound that is sent now."""
        return min(max(self._clock.due(now) - self._clock.position, 0) + self.round_trip.usual, LONGEST_ROUND_TRIP)

    def supply(self, now: float) -> None:
        if not self._clock.position:
            return
        due = self._clock.due(now)
        while True:
            if self._connection.take_cut() and self._remote_end.cut():
                self._break_off(due)
            if self._free_at(due) >= due + self.lead:
                return
            block = self._connection.pull_ahead(round(BLOCK * self._rate))
            if block is None and self._open:
                self._open = None
                self._remote_end.finish()
            if block is None or not (self._open or block.any()):  # the latter while a line is being rendered
                return
            sound = self._open = self._open or self._begin(due)
            sound.samples = np.concatenate([sound.samples, block])
            self._remote_end.play(block, self._rate)

    def hear(self, block: Samples, rate: int, now: float) -> None:
        first = round(self._clock.position * self._rate)
        self._clock.advance(len(block) / rate, now)
        position = self._clock.position
        if rate not in self._resamplers:
            self._resamplers[rate] = soxr.ResampleStream(rate, EAR_RATE, 1, quality="QQ")
        self._heard.append(self._resamplers[rate].resample_chunk(block))
        self._search()
        sounding = np.zeros(round(position * self._rate) - first, np.float32)
        for sound in self._sounds:
            sound.mix_into(sounding, first)
            sound.drop_before(position - LONGEST_ROUND_TRIP - 2 * COMPARED)
        self._sounds = [sound for sound in self._sounds if sound is self._open or len(sound.samples)]
        if any(0 < position - sound.begins - sound.delay <= len(block) / rate for sound in self._sounds):
            self._connection.recheck_echo()
        # Until the delay is known, the guard may take the host's own voice for a player's. It gets neither stream, or
        # it would learn that there is no echo.
        if self._sought and not self._knows_its_delay:
            sounding, block = np.zeros_like(sounding), np.zeros_like(block)
        self._connection.note_sounding(sounding)
        self._connection.capture(block, rate)

    def _free_at(self, due: float) -> float:
        return max([due, *(sound.ends for sound in self._sounds[-1:])])

    def _break_off(self, due: float) -> None:
        self._open = None
        for sound in self._sounds:
            sound.end_at(due)

    def _begin(self, due: float) -> SentSound:
        sound = SentSound(self._free_at(due), self._rate, max(self.round_trip.least - self._early, 0))
        self._sounds.append(sound)
        # A sentence that is begun again would pass for a late echo of its first try.
        self._sought = sound if self._knows_its_delay else self._sought or sound
        return sound

    def _search(self) -> None:
        """Looks for the echo of one sound's start, for as long as it could take."""
        sound, position = self._sought, self._clock.position
        if not sound or position - self._searched_at < _SEARCH_EVERY:
            return
        self._searched_at = position
        if sound.ends - sound.begins < COMPARED:
            self._sought = sound if sound is self._open else None
            return
        played = Sound(sound.samples[: round(COMPARED * self._rate)], self._rate).at(EAR_RATE)
        heard = self._heard.before(self._heard.end, max(self._heard.end - round(sound.begins * EAR_RATE), 0))
        if (delay := find_echo(played, heard)) is not None:
            self._sought = None
            self._take_echo(sound, delay)
        elif position - sound.begins > COMPARED + LONGEST_ROUND_TRIP:
            self._sought, self._knows_its_delay = None, True  # a device that cancels its own echo

    def _take_echo(self, sound: SentSound, delay: float) -> None:
        if not self.round_trip.echoes:
            _log.info("The round trip is %.2f s, of which %.2f s are the network's", delay, self.round_trip.network)
        if not sound.delay <= delay <= sound.delay + _GUARDS_REACH:
            self.round_trip.echoes.clear()
            for each in self._sounds:
                each.delay = max(delay - self._early, 0)
            self._connection.forget_echo()
        self.round_trip.echoes.append(delay)
        waited = delay - self.round_trip.network - _QUICK_PLAYER
        if waited > _EARLY and self.lead == LEAD and not self._knows_its_delay:
            # With more sent ahead, the next sound will start sooner, by a time that has to be measured again.
            self.lead += waited + _QUICK_PLAYER
        else:
            self._knows_its_delay = True
