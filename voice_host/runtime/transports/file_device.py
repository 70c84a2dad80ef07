"""Supplies a remote loudspeaker that plays only whole files, each of which cuts off the last."""

import math

import numpy as np

from voice_host.audio.link import RemoteEnd
from voice_host.audio.samples import Samples
from voice_host.runtime.transports.base import Connection
from voice_host.runtime.transports.remote_device import BLOCK, RemoteDevice

_SILENCE_SKIPPED = 15  # blocks at a time: the device's slow start stands for the gap between two sentences


class FileDevice(RemoteDevice):
    """All that is ready is sent as one file, and the playlist is then pulled in real time, as by a sound card.

    Where the two part, for an interruption or an alert, another file is sent.
    """

    def __init__(self, connection: Connection, remote_end: RemoteEnd, rate: int) -> None:
        super().__init__(connection, remote_end, rate, lead=math.inf)
        self._size = round(BLOCK * rate)
        self._expected: Samples = np.zeros(0, np.float32)  # the rest of the file, from where the playlist is
        self._played_out_at = 0.0

    def supply(self, now: float) -> None:
        if not self._clock.position:
            return
        due = self._clock.due(now)
        self._follow(due)
        for _ in range(_SILENCE_SKIPPED):
            if self._open or due < self._played_out_at or (block := self._connection.pull_ahead(self._size)) is None:
                return
            if block.any():
                self._send(np.concatenate([block, self._connection.upcoming(self._size)]), due)

    def _follow(self, due: float) -> None:
        while self._open and self._open.ends - len(self._expected) / self._rate <= due:
            expected, self._expected = np.split(self._expected, [self._size])
            block = self._connection.pull_ahead(len(expected))
            if block is None or not np.array_equal(block, expected):
                self._break_off(due)
                if block is not None and (rest := self._connection.upcoming(self._size)).any():
                    self._send(np.concatenate([block, rest]), due)
                else:
                    self._remote_end.cut()
                    self._played_out_at = due
            elif not len(self._expected):
                self._open = None

    def _send(self, samples: Samples, due: float) -> None:
        """The first block has been pulled."""
        sound = self._begin(due)
        sound.samples = np.trim_zeros(samples, "b")
        self._expected = sound.samples[self._size :]
        self._open = sound if len(self._expected) else None
        self._played_out_at = sound.ends + self.round_trip.most
        self._remote_end.play(sound.samples, self._rate)
        self._remote_end.finish()
