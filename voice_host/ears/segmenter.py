"""Cuts the stream into segments of talk by the VAD, and finds their endpoints. All figures are seconds of sound."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from voice_host.audio.samples import Samples
from voice_host.ears.recent_sound import Foreground, RecentSound
from voice_host.ears.recognisers.base import Hearing, Recogniser
from voice_host.ears.vad import FRAME, FRAME_SECONDS, Vad

PAUSE = 0.12  # of silence, after which the talk so far is looked at
END_OF_TALK = 0.45
END_OF_REMARK = 0.55  # for the loudest voice alone
LEAD_IN = 0.3  # the VAD fires late on a soft first sound, so a window starts a little before it
LONGEST_SENTENCE = 12.0
_LONE_GUESS = 1.2  # talk that goes on beyond this is running talk
_END_OF_COMMAND = 1.2
_PAUSE_IN_A_LIST = 0.5  # on top of the usual
_SHORTEST_WORD = 0.11  # the VAD fires for less on a clink, in which a model would find an answer
_LIVELY, _LIVELY_WITHIN = 7.0, 20.0  # so much running talk, within so long


class Stage(Enum):
    BLIP = auto()  # too short, so far, to be a word
    REMARK = auto()
    COMMAND = auto()  # the wake words have been heard


class Endpoint(Enum):
    NONE = auto()
    FOREGROUND = auto()  # the loudest voice has just finished, and only softer talk goes on
    PAUSE = auto()  # talk after the wake words has just stopped, perhaps before the command
    PENDING = auto()  # that pause goes on
    FINAL = auto()


@dataclass(frozen=True)
class Look:
    """One window, as the recogniser hears it."""

    hearing: Hearing
    start: float
    end: float
    cut_off: bool  # the loudest voice was still talking at its end
    talk_density: float
    is_lone: bool  # the loudest voice has said only a word or two


@dataclass
class Segment:
    """A stretch of talk with no real pause in it."""

    earliest: float  # where a window on it may start
    began: float
    last_voice: float
    reported_until: float
    look: Look | None = None  # the latest
    woke: float | None = None  # when the wake words began
    request: str | None = None  # the answer or command that the last look at unbroken talk found

    @property
    def stage(self) -> Stage:
        if self.woke is not None:
            return Stage.COMMAND
        return Stage.BLIP if self.last_voice - self.began < _SHORTEST_WORD else Stage.REMARK


class Segmenter:
    """`talk_density` runs from 0 at a table with only lone guesses to 1 at one that talks on and on."""

    def __init__(self, vad: Vad) -> None:
        self.recent = RecentSound(LONGEST_SENTENCE)
        self.foreground = Foreground(10)  # only the vowels, for the extent of a remark
        self.segment: Segment | None = None
        self.talk_density = self.last_voice = 0.0
        self.done_until = 0.0  # no window reaches back before this
        self.awaits_a_list = False  # people pause between its items
        self._vad = vad
        self._sounds = Foreground(16)  # down to the consonants, for the end of a word
        self._running_talk: deque[bool] = deque(maxlen=round(_LIVELY_WITHIN / FRAME_SECONDS))
        self._part_frame: Samples = np.zeros(0, dtype=np.float32)

    @property
    def now(self) -> float:
        return self.recent.now

    @property
    def lull(self) -> float:
        """For how long the loudest voice has been silent."""
        return self.now - self._sounds.last_heard

    def feed(self, block: Samples) -> Iterator[tuple[Samples, bool]]:
        """Takes in one frame at a time, and yields it with whether it is voiced."""
        sound = np.concatenate([self._part_frame, block], dtype=np.float32)
        whole, self._part_frame = np.split(sound, [len(sound) // FRAME * FRAME])
        for frame, voiced in zip(whole.reshape(-1, FRAME), self._vad.feed(whole), strict=True):
            self.recent.append(frame)
            now, began = self.now, self.now - FRAME_SECONDS
            self._sounds.feed(np.diff(frame), now, END_OF_REMARK)
            self.foreground.feed(frame, now, END_OF_REMARK + _PAUSE_IN_A_LIST * self.awaits_a_list)
            if voiced:
                self.segment = self.segment or Segment(max(began - LEAD_IN, self.done_until), began, now, began)
                self.last_voice = self.segment.last_voice = now
            self._running_talk.append(voiced and self.segment is not None and now - self.segment.began > _LONE_GUESS)
            self.talk_density = min(sum(self._running_talk) * FRAME_SECONDS / _LIVELY, 1.0) ** 2
            yield frame, voiced

    def endpoint(self, segment: Segment) -> Endpoint:
        silence, patience = self.now - segment.last_voice, _PAUSE_IN_A_LIST * self.awaits_a_list
        if silence < END_OF_TALK + patience:
            just_ended = 0 <= self.now - self.foreground.last_heard - END_OF_REMARK - patience < FRAME_SECONDS
            return Endpoint.FOREGROUND if just_ended and silence < PAUSE + patience else Endpoint.NONE
        if segment.stage is not Stage.COMMAND or silence >= _END_OF_COMMAND:
            return Endpoint.FINAL
        return Endpoint.PAUSE if silence - FRAME_SECONDS < END_OF_TALK + patience else Endpoint.PENDING

    def look(self, recogniser: Recogniser, start: float, cut_off: bool) -> Look:
        is_lone = self.foreground.last_heard - self.foreground.began <= _LONE_GUESS
        return Look(recogniser.hear(self.recent.since(start)), start, self.now, cut_off, self.talk_density, is_lone)

    def close(self, segment: Segment) -> None:
        """Ends the segment, and keeps its sound out of later windows."""
        self.segment, self.done_until = None, min(self.now, segment.last_voice + PAUSE)
