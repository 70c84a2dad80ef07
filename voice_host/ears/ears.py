"""Turns a stream of sound into reports: decides when to look at it, and says each thing once.

All times come from counting samples, so a recording is judged exactly as the microphone would be.
"""

from dataclasses import dataclass

import numpy as np

from voice_host.audio.samples import Samples
from voice_host.ears.gate import FRAME, FRAME_SECONDS, Gate
from voice_host.ears.recogniser import Hearing, Recogniser
from voice_host.ears.spotting import (
    Limits,
    SpottedIntent,
    propose,
    spot_answer,
    spot_command,
    spot_guess,
    spot_wake_words,
)
from voice_host.ears.tape import Tape
from voice_host.language.grammar import ATTENTION, Intent
from voice_host.language.listening import Guess, Listening, Report, Utterance
from voice_host.language.matching import Verdict

# Seconds of silence after which the talk so far is looked at; is over; is over though a command is unfinished.
PAUSE = 0.12
END_OF_TALK = 0.45
END_OF_COMMAND = 1.2
# Seconds of sound in one look. The gate opens late on a soft first sound, so a window starts a little before it.
WINDOW = 3.0
COMMAND_WINDOW = 6.0
LEAD_IN = 0.3
UNHURRIED_STRIDE = 1.1
# A term this close to the edge of a window may be the start of something else, so it gets a second look.
EDGE = 0.8
SECOND_LOOK = 0.2
# Seconds for which an unsure guess waits to become a sure one.
SECOND_CHANCE = 1.0
# The gate takes up to the first of these to notice talk; nothing is waited for longer than the second.
GATE_DELAY = 0.15
LONGEST_WAIT = 2.5


@dataclass(frozen=True)
class _Look:
    hearing: Hearing
    proposal: str
    start: float
    end: float


@dataclass
class _Talk:
    """A stretch of talk with no real pause in it."""

    earliest: float
    began: float
    last_voice: float
    reported_until: float
    look: _Look | None = None
    woke: float | None = None
    intent: Intent | None = None
    near: Guess | None = None
    glimpsed: bool = False

    @property
    def looked_until(self) -> float:
        return self.look.end if self.look else self.began


class Ears:
    """Use from one thread. `feed` runs the recogniser, so it must not be called from an audio callback."""

    def __init__(self, recogniser: Recogniser, *, gate: Gate | None = None, limits: Limits | None = None) -> None:
        self._recogniser = recogniser
        self._gate = gate or Gate()
        self._limits = limits or Limits()
        self._tape = Tape(COMMAND_WINDOW + 1)
        self._part_frame: Samples = np.zeros(0, dtype=np.float32)
        self._listening = Listening()
        self._talk: _Talk | None = None
        self._done_until = 0.0
        self._guessed_until = 0.0
        self._hit = False
        self._reports: list[Report] = []

    @property
    def now(self) -> float:
        """Seconds of sound taken in, to the last whole frame."""
        return self._tape.now

    def listen(self, listening: Listening) -> None:
        """Listen for something else from now on. Under a new tag, only a command that has begun carries over."""
        old = self._listening
        if listening == old:
            return
        if self._talk and self._talk.woke is None:
            if listening.tag != old.tag:
                self._forget_talk()
            elif self.now - self._talk.last_voice >= PAUSE:
                self._finish(self._talk)
        if not self._talk:
            self._done_until = self.now
        if (listening.tag, listening.term) != (old.tag, old.term):
            self._hit = False
            self._guessed_until = self.now
        self._listening = listening

    def feed(self, block: Samples) -> list[Report]:
        """Take 16 kHz sound in a block of any size."""
        sound = np.concatenate([self._part_frame, block], dtype=np.float32)
        whole = len(sound) // FRAME * FRAME
        self._part_frame = sound[whole:]
        for frame in sound[:whole].reshape(-1, FRAME):
            self._tape.append(frame)
            self._step(voiced=any(self._gate.feed(frame)))
        return self._take_reports()

    def flush(self) -> list[Report]:
        """Judge what is left at the end of a recording."""
        if self._talk:
            self._finish(self._talk)
        return self._take_reports()

    def settled(self, moment: float) -> bool:
        """Whether all talk that began before `moment` has been judged."""
        if self._reports or self.now < moment + GATE_DELAY:
            return False
        return self._talk is None or self._talk.began >= moment + GATE_DELAY or self.now >= moment + LONGEST_WAIT

    def _step(self, voiced: bool) -> None:
        if voiced and not self._talk:
            began = self.now - FRAME_SECONDS
            self._talk = _Talk(max(began - LEAD_IN, self._done_until), began, self.now, reported_until=began)
        if not (talk := self._talk):
            return
        if voiced:
            talk.last_voice = self.now
        silence = self.now - talk.last_voice
        if silence < END_OF_TALK:
            paused = silence >= PAUSE and talk.looked_until < talk.last_voice + PAUSE / 2
            if paused or (voiced and self.now - talk.looked_until >= self._stride(talk)):
                self._follow(talk, self._look(talk))
        elif talk.woke is None or silence >= END_OF_COMMAND:
            self._finish(talk)
        elif silence - FRAME_SECONDS < END_OF_TALK:
            self._obey_finished_command(talk)

    def _stride(self, talk: _Talk) -> float:
        if talk.glimpsed:
            return SECOND_LOOK
        # Most talk is over before a first look is due, and only a guess is worth a hurry.
        hurried = talk.look and self._listening.term and not self._hit
        return self._recogniser.stride if hurried else max(self._recogniser.stride, UNHURRIED_STRIDE)

    def _look(self, talk: _Talk) -> _Look:
        start = self.now - WINDOW if talk.woke is None else max(talk.woke - LEAD_IN, self.now - COMMAND_WINDOW)
        start = max(start, talk.earliest)
        hearing = self._recogniser.hear(self._tape.since(start))
        talk.look = look = _Look(hearing, propose(hearing, self._listening), start, self.now)
        if talk.woke is None and (wake_words := spot_wake_words(hearing, look.proposal, self._limits)):
            talk.woke = start + wake_words.began
        self._judge_guess(talk, look, look.proposal)
        return look

    def _follow(self, talk: _Talk, look: _Look) -> None:
        """Report what cannot wait for a pause, since a lively table may never leave one."""
        if talk.near and self.now - talk.near.ended >= SECOND_CHANCE:
            self._report_guess(talk, talk.near)
        if self.now > talk.last_voice and self.now - talk.began < WINDOW:
            return
        spotted = self._spot_intent(talk, look)
        intent = spotted.intent if spotted and spotted.intent != ATTENTION else None
        # The same meaning in two looks running shows that the speaker has finished, though others have not.
        if spotted and intent and intent == talk.intent and self.now == talk.last_voice:
            self._report_intent(talk, look, spotted)
            return
        talk.intent = intent
        if talk.woke is not None and self.now - talk.woke > COMMAND_WINDOW - LEAD_IN:
            talk.woke = None
        if talk.woke is None and not talk.near and self.now - talk.reported_until >= WINDOW - LEAD_IN:
            self._report_other_talk(talk, look.hearing)

    def _obey_finished_command(self, talk: _Talk) -> None:
        if talk.look and (spotted := self._spot_intent(talk, talk.look)) and spotted.intent != ATTENTION:
            self._report_intent(talk, talk.look, spotted)

    def _finish(self, talk: _Talk) -> None:
        look = talk.look if talk.look and talk.look.end >= talk.last_voice else self._look(talk)
        if spotted := self._spot_intent(talk, look):
            self._report_intent(talk, look, spotted)
            return
        self._judge_guess(talk, look, look.hearing.transcribe(), finished=True)
        self._judge_guess(talk, look, look.proposal, finished=True)
        if talk.near:
            self._report_guess(talk, talk.near)
        if talk.reported_until == talk.began:
            self._report_other_talk(talk, look.hearing)
        elif talk.last_voice - talk.reported_until >= END_OF_TALK:
            self._report_other_talk(talk, self._recogniser.hear(self._tape.since(talk.reported_until)))
        self._forget_talk()

    def _spot_intent(self, talk: _Talk, look: _Look) -> SpottedIntent | None:
        context = self._listening.context
        if talk.woke is not None:
            return spot_command(look.hearing, look.proposal, context, self._limits)
        if context.attentive or (context.question and not self._listening.term):
            return spot_answer(look.hearing, look.proposal, context, self._limits)
        return None

    def _judge_guess(self, talk: _Talk, look: _Look, text: str, finished: bool = False) -> None:
        term = self._listening.term
        glimpsed_before, talk.glimpsed = talk.glimpsed, False
        if not term or self._hit:
            return
        spotted = spot_guess(look.hearing, text, term, self._listening.strictness, self._limits)
        if not spotted:
            return
        began = max(look.start + spotted.check.began, talk.began)
        ended = max(min(look.start + spotted.check.ended, talk.last_voice), began)
        if ended <= self._guessed_until:
            return
        cut_off = not finished and look.end == talk.last_voice and not spotted.followed and look.end - ended < EDGE
        if cut_off and not (glimpsed_before and spotted.verdict is Verdict.HIT):
            talk.glimpsed = not glimpsed_before
            return
        guess = Guess(self._listening.tag, spotted.verdict, spotted.heard, began, ended)
        if guess.verdict is Verdict.HIT:
            self._report_guess(talk, guess)
        elif not talk.near and (began + ended) / 2 >= talk.reported_until:
            talk.near = guess

    def _report_guess(self, talk: _Talk, guess: Guess) -> None:
        self._reports.append(guess)
        self._hit = guess.verdict is Verdict.HIT
        talk.near = None
        talk.reported_until = self.now

    def _report_intent(self, talk: _Talk, look: _Look, spotted: SpottedIntent) -> None:
        if talk.near:
            self._report_guess(talk, talk.near)
        began = max(look.start + spotted.check.began, talk.began)
        self._reports.append(Utterance(self._listening.tag, spotted.heard, True, began, talk.last_voice))
        self._forget_talk()

    def _report_other_talk(self, talk: _Talk, hearing: Hearing) -> None:
        # Unprompted, because a transcript that leans towards the term would give it away.
        heard, tag = hearing.transcribe(), self._listening.tag
        span = talk.reported_until, talk.last_voice
        talk.reported_until = self.now
        if any(map(str.isalnum, heard)) and hearing.check("", heard, "").doubt <= self._limits.answer:
            in_turn = self._listening.term is not None
            self._reports.append(
                Guess(tag, Verdict.MISS, heard, *span) if in_turn else Utterance(tag, heard, False, *span)
            )

    def _forget_talk(self) -> None:
        if self._talk:
            self._done_until = min(self.now, self._talk.last_voice + PAUSE)
        self._talk = None

    def _take_reports(self) -> list[Report]:
        reports, self._reports = self._reports, []
        return reports
