"""The talk that is going on, when the ears look at it, and at how much of it. All figures are seconds of sound."""

from dataclasses import dataclass
from enum import Enum, auto

from voice_host.ears.spotting.guesses import Look
from voice_host.ears.spotting.recent_sound import RecentSound
from voice_host.ears.vad import FRAME_SECONDS
from voice_host.language.intents.grammar import Intent
from voice_host.language.language import Language
from voice_host.language.listening import Listening

_SHORTEST_WORD = 0.11  # the VAD opens for less on a clink, in which Whisper would find an answer


class Stage(Enum):
    QUIET = auto()
    BLIP = auto()  # too short, so far, to be a word
    REMARK = auto()
    COMMAND = auto()  # the wake words have been heard


class Load(Enum):
    """How far the ears have fallen behind."""

    PUNCTUAL = auto()
    LATE = auto()  # they look less often
    HURRIED = auto()  # they also do without transcripts in a turn


@dataclass
class Talk:
    """A stretch of talk with no real pause in it."""

    earliest: float
    began: float
    last_voice: float
    reported_until: float
    look: Look | None = None
    woke: float | None = None
    intent: Intent | None = None

    @property
    def stage(self) -> Stage:
        if self.woke is not None:
            return Stage.COMMAND
        return Stage.BLIP if self.last_voice - self.began < _SHORTEST_WORD else Stage.REMARK

    @property
    def looked_until(self) -> float:
        return self.look.end if self.look else self.began

    @property
    def is_all_seen(self) -> bool:
        return self.look is not None and not self.look.cut_off and self.look.end >= self.last_voice


PAUSE = 0.12  # of silence, after which the talk so far is looked at
LULL = 0.15  # the same, for the loudest voice alone
WINDOW, COMMAND_WINDOW = 3.0, 6.0
# Between looks at unbroken talk.
_SECOND_LOOK = 0.2
_AT_A_LULL = 0.55  # of the stride
_LONG_STRIDE = 1.5  # for ears that are late, and at a lively table
_STRIDE_WITH_NO_GUESS = 1.1
_HURRIED_STRIDE = 1.8
_A_WORD, _LOUDER = 0.6, 3.0  # decibels


class Pace:
    def __init__(self, language: Language, stride: float) -> None:
        self.load = Load.PUNCTUAL
        self.talk_density = 0.0
        self._language = language
        self._usual_stride = stride

    def look_is_due(self, talk: Talk, recent: RecentSound, lull: float, *, awaits_guess: bool, glimpsed: bool) -> bool:
        """The term is `glimpsed` if the last look had it at its very edge."""
        now, waited = recent.now, recent.now - talk.looked_until
        if talk.stage is Stage.BLIP:
            return False
        if self.load is Load.HURRIED:
            return waited >= _HURRIED_STRIDE and now == talk.last_voice
        # At a lively table every breath is a pause, so only a louder voice brings a look forward.
        is_babble = self.talk_density == 1 and talk.look and not glimpsed and waited < self._stride
        if is_babble and (lull < LULL or recent.prominence(now - lull - _A_WORD, now - lull) < _LOUDER):
            return False
        if now - talk.last_voice >= PAUSE:
            return talk.looked_until < talk.last_voice + PAUSE / 2 and not talk.is_all_seen
        if not awaits_guess:
            return waited >= max(self._stride, _STRIDE_WITH_NO_GUESS)
        if lull >= LULL and waited >= max(lull, self._stride * _AT_A_LULL * (talk.look is not None)):
            return True
        # Most talk is over before a first look is due.
        stride = self._stride if talk.look else max(self._stride, _STRIDE_WITH_NO_GUESS)
        # A lull that has just begun is worth waiting for.
        return waited >= (_SECOND_LOOK if glimpsed else stride) + (LULL if lull > FRAME_SECONDS else 0)

    def window(self, listening: Listening) -> float:
        """A guess stands out best with little other talk before it, so the window only just holds the term."""
        if self._language.grammar.awaits_a_list(listening.context):
            return COMMAND_WINDOW
        if not listening.term or self.load is Load.HURRIED:
            return WINDOW
        letters = max(map(len, self._language.matcher.accepted_forms(listening.term, listening.strictness)), default=0)
        return min(0.6 + self._stride + 0.06 * max(letters, 10), COMMAND_WINDOW)

    @property
    def between_captions(self) -> float:
        return WINDOW * (1 + 2 * self.talk_density)

    @property
    def _stride(self) -> float:
        return max(self._usual_stride, 0.0 if self.load is Load.PUNCTUAL and self.talk_density < 1 else _LONG_STRIDE)
