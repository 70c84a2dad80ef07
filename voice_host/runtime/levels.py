"""Notices a microphone that is muted or that clips. Neither stops the game, since either may be a false alarm."""

from collections.abc import Callable

import numpy as np

from voice_host.audio.samples import Samples
from voice_host.host.messages import Notice
from voice_host.language.listening import Listening

MUTED_AFTER = 30.0  # some speakerphones give exact zeros whenever nobody talks
CLIPPING_AFTER = 1.0  # seconds of clipped blocks: more than a shout or a knock on the table
CLIPPING_FORGOTTEN_AFTER = 60.0
_FULL_SCALE = 0.98
_CLIPPED_SHARE = 0.02


class Levels:
    def __init__(self, post: Callable[[Notice], None]) -> None:
        self._post = post
        self._tag = 0
        self._silent_for = self._clipped_for = self._since_clipping = 0.0
        self._mentioned: set[str] = set()

    def take(self, block: Samples, seconds: float, listening: Listening, *, known_muted: bool = False) -> None:
        peak = float(np.abs(block).max())
        awaited = bool(listening.term or listening.context.question)
        # A game that moves on is being played, if only by keyboard.
        self._silent_for = self._silent_for + seconds if awaited and not peak and listening.tag == self._tag else 0.0
        self._tag = listening.tag
        if peak:
            self._mentioned.discard("muted")
        elif self._silent_for >= MUTED_AFTER or (awaited and known_muted):
            self._mention("muted")

        self._since_clipping += seconds
        if peak >= _FULL_SCALE and np.mean(np.abs(block) >= _FULL_SCALE) >= _CLIPPED_SHARE:
            self._clipped_for, self._since_clipping = self._clipped_for + seconds, 0.0
        if self._since_clipping >= CLIPPING_FORGOTTEN_AFTER:
            self._clipped_for = 0.0
            self._mentioned.discard("clipping")
        elif awaited and self._clipped_for >= CLIPPING_AFTER:
            self._mention("clipping")

    def _mention(self, name: str) -> None:
        if name not in self._mentioned:
            self._mentioned.add(name)
            self._post(Notice(name))
