"""Turns a stream of sound into reports: follows the talk from look to look, and says each thing once.

All times come from counting samples, so a recording is judged exactly as the microphone would be.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

import numpy as np

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.embeddings.embedder import Embedder, embeddings_of
from voice_host.ears.embeddings.excerpts import Excerpts
from voice_host.ears.embeddings.remarks import Remarks
from voice_host.ears.recognisers.base import Hearing, Recogniser
from voice_host.ears.spotting.answers import spot_answer
from voice_host.ears.spotting.free_speech import contradicts, spot_free_speech
from voice_host.ears.spotting.guesses import Guesses, Look, Search
from voice_host.ears.spotting.pace import COMMAND_WINDOW, LULL, PAUSE, WINDOW, Load, Pace, Stage, Talk
from voice_host.ears.spotting.recent_sound import Foreground, RecentSound
from voice_host.ears.spotting.spotter import SpottedIntent, Spotter, Thresholds
from voice_host.ears.vad import FRAME, FRAME_SECONDS, Vad
from voice_host.language.intents.grammar import ATTENTION
from voice_host.language.language import Language
from voice_host.language.listening import Guess, Listening, Report, Utterance, Voiceprint
from voice_host.language.matching.matcher import Verdict

# Seconds of silence after which talk is over; is over though a command is unfinished.
END_OF_TALK = 0.45
END_OF_COMMAND = 1.2
PAUSE_IN_A_LIST = 0.5  # on top of the usual
END_OF_REMARK = 0.55  # for the loudest voice alone
LEAD_IN = 0.3  # the VAD opens late on a soft first sound, so a window starts a little before it
LONGEST_REMARK = 2.0  # after this long with no pause, an answer or a command is looked for all the same
# The VAD takes up to the first of these to notice talk; nothing is waited for longer than the second.
VAD_DELAY = 0.15
LONGEST_WAIT = 2.5
_LONGEST_SENTENCE = COMMAND_WINDOW + 1
_RECENT_FRAMES = round(20 / FRAME_SECONDS)
_LONE_GUESS = 1.2  # seconds; talk that goes on beyond this is running talk
_LIVELY = 7.0  # seconds of running talk in the recent frames


class Ears:
    """Use from one thread. `feed` runs the recogniser, so it must not be called from an audio callback."""

    def __init__(
        self,
        recogniser: Recogniser,
        language: Language,
        *,
        vad: Vad | None = None,
        thresholds: Thresholds | None = None,
        embedder: Embedder = embeddings_of,
    ) -> None:
        self.pace = Pace(language, recogniser.stride)
        self._recogniser = recogniser
        self._vad = vad or Vad()
        self._spotter = Spotter(language, thresholds or Thresholds())
        self._awaits_a_list = language.grammar.awaits_a_list
        self._recent = RecentSound(_LONGEST_SENTENCE)
        self._sounds = Foreground(16)  # down to the consonants, for the end of a word
        self._foreground = Foreground(10)  # only the vowels, for the extent of a remark
        self._running_talk: deque[bool] = deque(maxlen=_RECENT_FRAMES)
        self._part_frame: Samples = np.zeros(0, dtype=np.float32)
        self._listening = Listening()
        self._guesses = Guesses(self._listening, self._spotter, self._recent)
        self._talk: Talk | None = None
        self._done_until = 0.0
        self._embedder = embedder
        self._excerpts = Excerpts(self._recent)
        self._remarks = Remarks()
        self._obeyed_until = 0.0
        self._reports: list[tuple[Guess | Utterance, Samples | None]] = []  # each with the sound for its print

    @property
    def now(self) -> float:
        """Seconds of sound taken in, to the last whole frame."""
        return self._recent.now

    @property
    def stage(self) -> Stage:
        return self._talk.stage if self._talk else Stage.QUIET

    def warm_up(self) -> None:
        """What a recogniser loads on first use would delay the first chime."""
        hearing = self._recogniser.hear(np.zeros(EAR_RATE // 2, dtype=np.float32))
        self._spotter.spot_wake_words(hearing)
        hearing.transcribe()

    def listen(self, listening: Listening) -> None:
        """Listen for something else from now on. Under a new tag, only a command that has begun carries over."""
        old = self._listening
        if listening == old:
            return
        if self._talk and self.stage is not Stage.COMMAND:
            if listening.tag != old.tag:
                self._forget_talk()
            elif self.now - self._talk.last_voice >= PAUSE:
                self._finish(self._talk)
        if not self._talk:
            self._done_until = self.now
        self._foreground.gap = END_OF_REMARK + PAUSE_IN_A_LIST * self._awaits_a_list(listening.context)
        if (listening.tag, listening.term, listening.strictness) != (old.tag, old.term, old.strictness):
            self._guesses = Guesses(listening, self._spotter, self._recent)
        if (listening.tag, listening.introducing) != (old.tag, old.introducing):
            self._remarks = Remarks()
        self._listening = listening

    def feed(self, block: Samples) -> list[Report]:
        """Take 16 kHz sound in a block of any size."""
        return list(self.feed_promptly(block))

    def feed_promptly(self, block: Samples) -> Iterator[Report]:
        """The same, but each print is made only once the reports before it have been taken."""
        sound = np.concatenate([self._part_frame, block], dtype=np.float32)
        whole = len(sound) // FRAME * FRAME
        self._part_frame = sound[whole:]
        for frame, voiced in zip(sound[:whole].reshape(-1, FRAME), self._vad.feed(sound[:whole]), strict=True):
            self._recent.append(frame)
            self._sounds.feed(np.diff(frame), self.now)
            self._foreground.feed(frame, self.now)
            self._running_talk.append(voiced and self._talk is not None and self.now - self._talk.began > _LONE_GUESS)
            self.pace.talk_density = min(sum(self._running_talk) * FRAME_SECONDS / _LIVELY, 1.0) ** 2
            self._step(voiced)
            if self._listening.introducing and (remark := self._remarks.feed(frame, voiced, self.now)):
                self._report_introduction(*remark)
        return self._take_reports()

    def flush(self) -> list[Report]:
        """Judge what is left at the end of a recording."""
        if self._talk:
            self._finish(self._talk)
        return list(self._take_reports())

    def settled(self, moment: float) -> bool:
        """Whether all talk that began before `moment` has been judged."""
        if self._reports or self.now < moment + VAD_DELAY:
            return False
        return self._talk is None or self._talk.began >= moment + VAD_DELAY or self.now >= moment + LONGEST_WAIT

    def _step(self, voiced: bool) -> None:
        if voiced and not self._talk:
            began = self.now - FRAME_SECONDS
            self._talk = Talk(max(began - LEAD_IN, self._done_until), began, self.now, reported_until=began)
        if not (talk := self._talk):
            return
        if voiced:
            talk.last_voice = self.now
        silence, patience = self.now - talk.last_voice, PAUSE_IN_A_LIST * self._awaits_a_list(self._listening.context)
        if silence < END_OF_TALK + patience:
            glimpsed = self._guesses.wants_second_look(talk.look)
            if self.pace.look_is_due(
                talk, self._recent, self._lull, awaits_guess=self._awaits_guess, glimpsed=glimpsed
            ):
                self._follow(talk, self._look(talk))
            just_ended = 0 <= self.now - self._foreground.last_heard - END_OF_REMARK - patience < FRAME_SECONDS
            if self._talk and silence < PAUSE + patience and just_ended:
                self._obey_foreground(talk)
        elif talk.stage is not Stage.COMMAND or silence >= END_OF_COMMAND:
            self._finish(talk)
        elif silence - FRAME_SECONDS < END_OF_TALK + patience and talk.look:
            self._obey(talk, talk.look)

    @property
    def _lull(self) -> float:
        return self.now - self._sounds.last_heard

    @property
    def _awaits_guess(self) -> bool:
        return self._guesses.search is Search.OPEN

    def _look(self, talk: Talk) -> Look:
        window = self.pace.window(self._listening)
        start = self.now - window if talk.woke is None else max(talk.woke - LEAD_IN, self.now - COMMAND_WINDOW)
        talk.look = look = self._hear(max(start, talk.earliest), self.now == talk.last_voice and self._lull < LULL)
        self._note_wake_words(talk, look)
        self._report_guess(talk, self._guesses.by_sound(look))
        return look

    def _hear(self, start: float, cut_off: bool = False) -> Look:
        self._excerpts.note_look(self.now - start)
        hearing, remark = self._recogniser.hear(self._recent.since(start)), self._foreground
        return Look(
            hearing, start, self.now, cut_off, self.pace.talk_density, remark.last_heard - remark.began <= _LONE_GUESS
        )

    def _note_wake_words(self, talk: Talk, look: Look) -> None:
        if talk.stage is not Stage.COMMAND and (wake_words := self._spotter.spot_wake_words(look.hearing)):
            talk.woke = look.start + wake_words.began

    def _follow(self, talk: Talk, look: Look) -> None:
        """Report what cannot wait for a pause, since a lively table may never leave one."""
        self._report_guess(talk, self._guesses.take_near(self.now, at_once=False))
        if self.now > talk.last_voice and self.now - talk.began < WINDOW:
            return
        is_overlong = self.now - (talk.woke or talk.began) >= LONGEST_REMARK
        spotted = self._spot_intent(talk, look) if is_overlong else None
        intent = spotted.intent if spotted and spotted.intent != ATTENTION else None
        # The same meaning in two looks running shows that the speaker has finished, though others have not.
        still_listing = self._awaits_a_list(self._listening.context) and self._lull < END_OF_REMARK
        if spotted and intent and intent == talk.intent and self.now == talk.last_voice and not still_listing:
            self._report_intent(talk, look, spotted)
            return
        talk.intent = intent
        if talk.woke is not None and self.now - talk.woke > COMMAND_WINDOW - LEAD_IN:
            talk.woke = None
        if talk.stage is not Stage.COMMAND and self._is_due_a_caption(talk):
            self._read_transcript(talk, look)
            if self._is_due_a_caption(talk):
                self._report_other_talk(talk, look.hearing)

    def _is_due_a_caption(self, talk: Talk) -> bool:
        return not self._guesses.near and self.now - talk.reported_until >= self.pace.between_captions - LEAD_IN

    def _obey_foreground(self, talk: Talk) -> None:
        """The loudest voice has finished, and only softer talk goes on."""
        if talk.stage is Stage.COMMAND:
            self._obey(talk, self._look(talk))
        elif (
            not self._listening.term and self.pace.load is not Load.HURRIED and self._foreground.last_heard > talk.began
        ):
            look = self._hear(max(self._foreground.began - LEAD_IN, talk.earliest, self.now - COMMAND_WINDOW))
            self._note_wake_words(talk, look)
            self._obey(talk, look)

    def _obey(self, talk: Talk, look: Look) -> None:
        if (spotted := self._spot_intent(talk, look)) and spotted.intent != ATTENTION:
            self._report_intent(talk, look, spotted)

    def _finish(self, talk: Talk) -> None:
        if talk.stage is Stage.BLIP:
            self._talk = None
            return
        look = talk.look if talk.look and talk.look.end >= talk.last_voice else self._look(talk)
        spotted = self._spot_intent(talk, look)
        # The wake words alone may be the end of a request.
        if (not spotted or spotted.intent == ATTENTION) and self._report_free_speech(talk, look):
            return
        if spotted:
            self._report_intent(talk, look, spotted)
            return
        look = replace(look, cut_off=False)
        self._report_guess(talk, self._guesses.by_sound(look))
        self._read_transcript(talk, look)
        self._report_guess(talk, self._guesses.take_near(self.now, at_once=True))
        if talk.reported_until == talk.began or talk.last_voice - talk.reported_until >= WINDOW / 2:
            self._report_other_talk(talk, look.hearing)
        self._forget_talk()

    def _spot_intent(self, talk: Talk, look: Look) -> SpottedIntent | None:
        context, spotted = self._listening.context, None
        if talk.stage is Stage.COMMAND:
            spotted = self._spotter.spot_command(look.hearing, context)
        elif self._awaits_an_answer:
            remark = min(self._foreground.last_heard, talk.last_voice) - max(self._foreground.began, talk.began)
            spotted = spot_answer(self._spotter, look.hearing, context, remark)
        return None if spotted and contradicts(self._spotter, look.hearing, context, spotted.heard) else spotted

    @property
    def _awaits_an_answer(self) -> bool:
        context = self._listening.context
        return context.attentive or bool((context.question or context.checking) and not self._listening.term)

    def _report_free_speech(self, talk: Talk, look: Look) -> bool:
        """The whole remark is needed, since its meaning may turn on its first words."""
        woke, start = talk.stage is Stage.COMMAND, max(talk.earliest, self.now - _LONGEST_SENTENCE)
        if not (woke or (self._awaits_an_answer and start == talk.earliest and self.pace.load is not Load.HURRIED)):
            return False
        whole = look if look.start <= start or (woke and start != talk.earliest) else self._hear(start)
        if not (free := spot_free_speech(self._spotter, whole.hearing, self._listening.context, woke=woke)):
            return False
        self._report_guess(talk, self._guesses.take_near(self.now, at_once=True))
        if woke or free.trusted or not self._listening.introducing:
            self._report_request(
                talk, Utterance(self._listening.tag, free.heard, free.trusted, talk.began, talk.last_voice)
            )
        self._forget_talk()
        return True

    def _read_transcript(self, talk: Talk, look: Look) -> None:
        if self.pace.load is not Load.HURRIED:
            self._report_guess(talk, self._guesses.by_transcript(look))

    def _report_guess(self, talk: Talk, guess: Guess | None) -> None:
        if guess:
            self._report_with_voice(talk, guess)
            talk.reported_until = self.now

    def _report_intent(self, talk: Talk, look: Look, spotted: SpottedIntent) -> None:
        self._report_guess(talk, self._guesses.take_near(self.now, at_once=True))
        began = max(look.start + spotted.score.began, talk.began)
        self._report_request(talk, Utterance(self._listening.tag, spotted.heard, True, began, talk.last_voice))
        self._forget_talk()

    def _report_other_talk(self, talk: Talk, hearing: Hearing) -> None:
        tag, span = self._listening.tag, (talk.reported_until, talk.last_voice)
        talk.reported_until = self.now
        if self._listening.introducing:
            return
        # Unprompted, because a transcript that leans towards the term would give it away.
        if self.pace.load is Load.HURRIED or not any(map(str.isalnum, heard := hearing.caption())):
            return
        in_turn = self._listening.term is not None
        overheard = Utterance(tag, heard, False, *span, is_a_scrap=span[0] != talk.began or self.now == talk.last_voice)
        has_time = in_turn and self._listening.wants_voices and self.pace.load is Load.PUNCTUAL
        sound = self._excerpts.if_affordable(*span) if has_time else None
        self._reports.append((Guess(tag, Verdict.MISS, heard, *span) if in_turn else overheard, sound))

    def _report_request(self, talk: Talk, request: Utterance) -> None:
        self._obeyed_until = request.ended
        self._report_with_voice(talk, request)

    def _report_with_voice(self, talk: Talk, report: Guess | Utterance) -> None:
        is_wanted = self._listening.wants_voices
        self._reports.append(
            (report, self._excerpts.around(report.began, report.ended, talk.began) if is_wanted else None)
        )

    def _report_introduction(self, began: float, ended: float) -> None:
        if self.stage is Stage.COMMAND or self._obeyed_until > began:
            return
        heard = self._hear(began - LEAD_IN).hearing.caption()
        remark = Utterance(self._listening.tag, heard, False, began, ended)
        self._reports.append((remark, self._excerpts.between(began, ended)))

    def _forget_talk(self) -> None:
        if self._talk:
            self._done_until = min(self.now, self._talk.last_voice + PAUSE)
        self._talk = None

    def _take_reports(self) -> Iterator[Report]:
        reports, self._reports = self._reports, []
        for report, sound in reports:
            if sound is not None and isinstance(report, Guess) and report.verdict is Verdict.HIT:
                yield replace(report, print_follows=True)
                yield Voiceprint(report.tag, self._embedder(sound))
            else:
                yield report if sound is None else replace(report, prints=self._embedder(sound))


def with_prints(reports: list[Report]) -> Iterator[Guess | Utterance]:
    """Joins each hit to the Voiceprint that follows it."""
    for report, following in zip_longest(reports, reports[1:]):
        if isinstance(report, Guess) and isinstance(following, Voiceprint):
            yield replace(report, prints=following.prints, print_follows=False)
        elif not isinstance(report, Voiceprint):
            yield report


def with_silence_after(recording: Samples) -> Samples:
    """A microphone goes on after the last word, where a trimmed recording does not."""
    return np.pad(recording, (0, round(END_OF_TALK * EAR_RATE)))


def play_to(ears: Ears, recording: Samples) -> Iterator[Guess | Utterance]:
    """Yield each report as it is made, when `ears.now` is the time of the decision."""
    sound = with_silence_after(recording)
    for start in range(0, len(sound), FRAME):
        yield from with_prints(ears.feed(sound[start : start + FRAME]))
    yield from with_prints(ears.flush())
