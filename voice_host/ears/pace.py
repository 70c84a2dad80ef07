"""When the ears look at the talk, and at how much of it. All figures are seconds of sound."""

from enum import Enum, auto

from voice_host.ears.segmenter import PAUSE, Segment, Segmenter, Stage
from voice_host.ears.vad import FRAME_SECONDS

LULL = 0.15  # a pause of the loudest voice alone
WINDOW, COMMAND_WINDOW = 3.0, 6.0
# Between looks at unbroken talk.
_SECOND_LOOK = 0.2
_AT_A_LULL = 0.55  # of the stride
_LONG_STRIDE = 1.5  # for ears that are late, and at a lively table
_STRIDE_WITH_NO_GUESS = 1.1
_HURRIED_STRIDE = 1.8
_A_WORD, _LOUDER = 0.6, 3.0  # decibels


class Load(Enum):
    """How far the ears have fallen behind."""

    PUNCTUAL = auto()
    LATE = auto()  # they look less often
    HURRIED = auto()  # they also do without transcripts in a turn


class Pace:
    def __init__(self, segmenter: Segmenter, stride: float) -> None:
        self.load = Load.PUNCTUAL
        self._segmenter = segmenter
        self._usual_stride = stride

    def look_is_due(self, segment: Segment, *, awaits_guess: bool, glimpsed: bool) -> bool:
        """The term is `glimpsed` if the last look had it at its very edge."""
        recent, lull, look = self._segmenter.recent, self._segmenter.lull, segment.look
        now, looked_until = recent.now, look.end if look else segment.began
        waited = now - looked_until
        if segment.stage is Stage.BLIP:
            return False
        if self.load is Load.HURRIED:
            return waited >= _HURRIED_STRIDE and now == segment.last_voice
        # At a lively table every breath is a pause, so only a louder voice brings a look forward.
        is_babble = self._segmenter.talk_density == 1 and look and not glimpsed and waited < self._stride
        if is_babble and (lull < LULL or recent.prominence(now - lull - _A_WORD, now - lull) < _LOUDER):
            return False
        if now - segment.last_voice >= PAUSE:
            is_all_seen = look and not look.cut_off and look.end >= segment.last_voice
            return looked_until < segment.last_voice + PAUSE / 2 and not is_all_seen
        if not awaits_guess:
            return waited >= max(self._stride, _STRIDE_WITH_NO_GUESS)
        if lull >= LULL and waited >= max(lull, self._stride * _AT_A_LULL * (look is not None)):
            return True
        # Most talk is over before a first look is due.
        stride = self._stride if look else max(self._stride, _STRIDE_WITH_NO_GUESS)
        # A lull that has just begun is worth waiting for.
        return waited >= (_SECOND_LOOK if glimpsed else stride) + (LULL if lull > FRAME_SECONDS else 0)

    def window(self, letters: int | None) -> float:
        """A guess stands out best with little talk before it, so the window only just holds a term of such length."""
        if self._segmenter.awaits_a_list:
            return COMMAND_WINDOW
        if letters is None or self.load is Load.HURRIED:
            return WINDOW
        return min(0.6 + self._stride + 0.06 * max(letters, 10), COMMAND_WINDOW)

    @property
    def _stride(self) -> float:
        is_calm = self.load is Load.PUNCTUAL and self._segmenter.talk_density < 1
        return self._usual_stride if is_calm else max(self._usual_stride, _LONG_STRIDE)
