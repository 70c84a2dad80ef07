"""Takes the microphone's sound to the ears: resampled, free of the host's own voice, and watched for interruptions."""

from collections.abc import Callable
from queue import SimpleQueue

import numpy as np
import soxr

from voice_host.audio.playlist import Playlist
from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.echo_guard import EchoGuard
from voice_host.host.messages import Notice
from voice_host.language.listening import Listening

_QUIET_BEFORE_GOING_ON = 0.9  # long enough for an answer to be understood, which drops the rest of the speech
_LONGEST_HOLD = 3.5
_HOLDS_PER_SPEECH = 2  # at a table that never stops talking, the host must still get its words out

MUTED_AFTER = 30.0  # some speakerphones give exact zeros whenever nobody talks
DEAD_SILENCE_AFTER = 5.0  # other microphones always hiss, so that their silence is soon believed
# Seconds of unbroken sound that show a hiss: at the start, and once the microphone has been exactly silent.
HISS_AT_FIRST, HISS_AFTER_SILENCE = 3.0, 120.0
_LONGEST_GAP_IN_A_HISS = 1.0
CLIPPING_AFTER = 1.0  # seconds of clipped blocks: more than a shout or a knock on the table
CLIPPING_FORGOTTEN_AFTER = 60.0
_FULL_SCALE = 0.98
_CLIPPED_SHARE = 0.02


class Microphone:
    """`capture` and `note_played` are for the audio callbacks; `work` does the rest, on another thread."""

    def __init__(
        self, playlist: Playlist | None, deliver: Callable[[Samples], None], inspect: Callable[[Samples, float], None]
    ) -> None:
        self.level = 0.0
        self._inspect = inspect
        self._deliver = deliver
        self._barge_in = BargeIn(playlist) if playlist else None
        self._guard = EchoGuard()
        self._played_rate = playlist.rate if playlist else EAR_RATE
        self._jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._resamplers: dict[tuple[bool, int], soxr.ResampleStream] = {}
        self._closed = False

    @property
    def has_work(self) -> bool:
        return not self._jobs.empty()

    def capture(self, block: Samples, rate: int) -> None:
        self._jobs.put(lambda: self._handle(True, rate, block))

    def note_played(self, block: Samples) -> Samples:
        self._jobs.put(lambda: self._handle(False, self._played_rate, block))
        return block

    def start_afresh(self) -> None:
        """Forgets the echo's path, once the blocks that came before have been handled."""
        self._jobs.put(self._guard.start_afresh)

    def recheck_delay(self) -> None:
        self._jobs.put(self._guard.recheck_delay)

    def close(self) -> None:
        """The working thread outlives the program, and soxr complains at exit of any resampler that it still holds."""
        self._closed = True
        self._resamplers.clear()

    def work(self) -> None:
        """Handles one block, and waits for it if need be."""
        job = self._jobs.get()
        if not self._closed:
            job()

    def _handle(self, captured: bool, rate: int, block: Samples) -> None:
        if not (resampler := self._resamplers.get((captured, rate))):
            resampler = self._resamplers[captured, rate] = soxr.ResampleStream(rate, EAR_RATE, 1, quality="LQ")
        heard = resampler.resample_chunk(block)
        if not captured:
            self._guard.played(heard)
            return
        self.level = float(np.sqrt(np.mean(block**2)))
        self._inspect(block, len(block) / rate)
        self._deliver(self._guard.clean(heard))
        if self._barge_in:
            self._barge_in.update(self._guard.player_is_talking, len(heard) / EAR_RATE)


class BargeIn:
    """The host stops for a player who talks over it, and goes on if that was only chat."""

    def __init__(self, playlist: Playlist) -> None:
        self._playlist = playlist
        self._holds = 0
        self._held_for: float | None = None
        self._quiet_for = _QUIET_BEFORE_GOING_ON

    def update(self, player_is_talking: bool, seconds: float) -> None:
        # Talk that was already going on when the host began is no interruption.
        interrupts = player_is_talking and self._quiet_for >= _QUIET_BEFORE_GOING_ON / 2
        self._quiet_for = 0.0 if player_is_talking else self._quiet_for + seconds
        if not self._playlist.talking:
            self._holds = 0
        if self._held_for is not None:
            self._held_for += seconds
            if self._quiet_for >= _QUIET_BEFORE_GOING_ON or self._held_for >= _LONGEST_HOLD or not self._holds:
                self._held_for = None
                self._playlist.release()
        elif interrupts and self._playlist.talking and self._holds < _HOLDS_PER_SPEECH:
            self._holds += 1
            self._held_for = 0.0
            self._playlist.hold()


class Levels:
    """Notices a microphone that is silent or that clips. Neither stops the game, since either may be a false alarm."""

    def __init__(self, post: Callable[[Notice], None]) -> None:
        self._post = post
        self._tag = 0
        self._silent_for = self._ignored_for = self._clipped_for = self._since_clipping = 0.0
        self._hiss_needed = HISS_AT_FIRST
        self._mentioned: set[str] = set()

    def take(self, block: Samples, seconds: float, listening: Listening, silence_notice: str | None = None) -> None:
        """`silence_notice` is the cause of a silence, where the system tells it."""
        peak = float(np.abs(block).max())
        awaited = bool(listening.term or listening.context.question) and not listening.silence_is_usual
        # A game that moves on is being played, if only by keyboard.
        self._ignored_for = self._ignored_for + seconds if awaited and not peak and listening.tag == self._tag else 0.0
        self._tag = listening.tag
        if peak:
            self._note_sound(seconds)
        else:
            self._note_silence(seconds, awaited, silence_notice)
        self._note_clipping(block, peak, seconds, awaited)

    def _note_sound(self, seconds: float) -> None:
        if self._silent_for >= _LONGEST_GAP_IN_A_HISS:
            self._hiss_needed = HISS_AFTER_SILENCE
        self._hiss_needed -= seconds
        self._silent_for = 0.0
        self._mentioned.discard("silence")

    def _note_silence(self, seconds: float, awaited: bool, known_cause: str | None) -> None:
        """Behind some sound servers a device that is unplugged raises nothing, and just gives zeros."""
        self._silent_for += seconds
        if known_cause:
            if awaited or known_cause != "muted":  # between games, people mute a microphone on purpose
                self._mention("silence", known_cause)
        elif self._hiss_needed <= 0 and self._silent_for >= DEAD_SILENCE_AFTER:
            self._mention("silence", "dead_silence")
        elif self._ignored_for >= MUTED_AFTER:
            self._mention("silence", "muted")

    def _note_clipping(self, block: Samples, peak: float, seconds: float, awaited: bool) -> None:
        self._since_clipping += seconds
        if peak >= _FULL_SCALE and np.mean(np.abs(block) >= _FULL_SCALE) >= _CLIPPED_SHARE:
            self._clipped_for, self._since_clipping = self._clipped_for + seconds, 0.0
        if self._since_clipping >= CLIPPING_FORGOTTEN_AFTER:
            self._clipped_for = 0.0
            self._mentioned.discard("clipping")
        elif awaited and self._clipped_for >= CLIPPING_AFTER:
            self._mention("clipping", "clipping")

    def _mention(self, trouble: str, notice: str) -> None:
        if trouble not in self._mentioned:
            self._mentioned.add(trouble)
            self._post(Notice(notice))
