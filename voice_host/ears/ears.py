"""Turns a stream of sound into reports, by handing each segment of talk to the processors in turn.

All times come from counting samples, so a recording is judged exactly as the microphone would be.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.captions import Captions
from voice_host.ears.embeddings.embedder import Embedder, embeddings_of
from voice_host.ears.embeddings.excerpts import Excerpts
from voice_host.ears.embeddings.outbox import Outbox
from voice_host.ears.embeddings.remarks import Remarks
from voice_host.ears.pace import COMMAND_WINDOW, LULL, WINDOW, Load, Pace
from voice_host.ears.recognisers.base import Recogniser
from voice_host.ears.segmenter import END_OF_TALK, LEAD_IN, PAUSE, Endpoint, Look, Segment, Segmenter, Stage
from voice_host.ears.spotting.guesses import Guesses
from voice_host.ears.spotting.requests import Requests
from voice_host.ears.spotting.spotter import Spotter
from voice_host.ears.vad import FRAME, Vad
from voice_host.language.language import Language
from voice_host.language.listening import Guess, Listening, Report, Utterance

VAD_DELAY = 0.15  # the longest that it takes to notice talk
LONGEST_WAIT = 2.5  # for talk to be judged


class Ears:
    """Use from one thread. `feed` runs the recogniser, so it must not be called from an audio callback."""

    def __init__(
        self, recogniser: Recogniser, language: Language, *, vad: Vad | None = None, embedder: Embedder = embeddings_of
    ) -> None:
        self._recogniser, self._language = recogniser, language
        self._listening = Listening()
        self._segmenter = segmenter = Segmenter(vad or Vad())
        self.pace = Pace(segmenter, recogniser.stride)
        self._guesses = Guesses(self._listening, language, segmenter, self._hear)
        self._requests = Requests(self._listening, language, segmenter, self.pace, self._hear)
        self._captions = Captions(segmenter, self.pace)
        self._excerpts, self._remarks, self._outbox = Excerpts(segmenter.recent), Remarks(), Outbox(embedder)
        self._requests_until = 0.0

    @property
    def now(self) -> float:
        """Seconds of sound taken in, to the last whole frame."""
        return self._segmenter.now

    @property
    def hears_talk(self) -> bool:
        return self._segmenter.segment is not None

    def warm_up(self) -> None:
        """Loads what a recogniser loads on first use, which would delay the first chime."""
        hearing = self._recogniser.hear(np.zeros(EAR_RATE // 2, dtype=np.float32))
        Spotter(self._language, self._listening.context).wake_words(hearing)
        hearing.transcribe()
        hearing.second_caption(())

    def listen(self, listening: Listening) -> None:
        """Listens for something else from now on. Under a new tag, only a command that has begun carries over."""
        old, segmenter = self._listening, self._segmenter
        if listening == old:
            return
        if (segment := segmenter.segment) and segment.stage is not Stage.COMMAND:
            if listening.tag != old.tag:
                segmenter.close(segment)
            elif self.now - segment.last_voice >= PAUSE:
                self._finish(segment)
        if not segmenter.segment:
            segmenter.done_until = self.now
        segmenter.awaits_a_list = self._language.grammar.awaits_a_list(listening.context)
        if (listening.tag, listening.term, listening.strictness) != (old.tag, old.term, old.strictness):
            self._guesses = Guesses(listening, self._language, segmenter, self._hear)
        if (listening.tag, listening.introducing) != (old.tag, old.introducing):
            self._remarks = Remarks()
        self._requests = Requests(listening, self._language, segmenter, self.pace, self._hear)
        self._listening = listening

    def feed(self, block: Samples) -> list[Guess | Utterance]:
        """Takes 16 kHz sound in a block of any size, and gives each report with its embedding."""
        self._take_in(block)
        return self._outbox.take()

    def feed_promptly(self, block: Samples) -> Iterator[Report]:
        """The same, but a hit is given before its embedding is made, which follows as a Voiceprint."""
        self._take_in(block)
        return self._outbox.take_promptly()

    def flush(self) -> list[Guess | Utterance]:
        """Judges what is left at the end of a recording."""
        if segment := self._segmenter.segment:
            self._finish(segment)
        self._report_guess(None, self._guesses.without_waiting())
        return self._outbox.take()

    def settled(self, moment: float) -> bool:
        """Whether all talk that began before `moment` has been judged."""
        if self._outbox.waiting or self._guesses.waits_since(moment) or self.now < moment + VAD_DELAY:
            return False
        segment = self._segmenter.segment
        return segment is None or segment.began >= moment + VAD_DELAY or self.now >= moment + LONGEST_WAIT

    def _take_in(self, block: Samples) -> None:
        for frame, voiced in self._segmenter.feed(block):
            if segment := self._segmenter.segment:
                self._step(segment, self._segmenter.endpoint(segment))
            self._report_guess(self._segmenter.segment, self._guesses.by_reaction())
            if self._listening.introducing and (remark := self._remarks.feed(frame, voiced, self.now)):
                self._report_introduction(*remark)

    def _step(self, segment: Segment, endpoint: Endpoint) -> None:
        if endpoint is Endpoint.FINAL:
            self._finish(segment)
        elif endpoint is Endpoint.PAUSE and segment.look:
            self._report_request(segment, self._requests.at_a_pause(segment, segment.look))
        elif endpoint in (Endpoint.NONE, Endpoint.FOREGROUND):
            glimpsed = self._guesses.wants_second_look(segment.look)
            if self.pace.look_is_due(segment, awaits_guess=self._guesses.is_open, glimpsed=glimpsed):
                self._follow(segment, self._look(segment))
            if endpoint is Endpoint.FOREGROUND and self._segmenter.segment:
                look = self._look(segment) if segment.stage is Stage.COMMAND else self._requests.look_back(segment)
                if look:
                    self._report_request(segment, self._requests.at_a_pause(segment, look))

    def _follow(self, segment: Segment, look: Look) -> None:
        """Reports what cannot wait for a pause, since a lively table may never leave one."""
        if self.now > segment.last_voice and self.now - segment.began < WINDOW:
            return
        if request := self._requests.in_unbroken_talk(segment, look):
            self._report_request(segment, request)
        elif segment.stage is not Stage.COMMAND and not self._guesses.in_doubt and self._captions.is_due(segment):
            self._read_transcript(segment, look)
            if not self._guesses.in_doubt and self._captions.is_due(segment):
                self._report_caption(segment, look)

    def _finish(self, segment: Segment) -> None:
        if segment.stage is Stage.BLIP:
            self._segmenter.segment = None  # the next window may take it in
            return
        look = segment.look if segment.look and segment.look.end >= segment.last_voice else self._look(segment)
        if request := self._requests.at_the_end(segment, look):
            self._report_request(segment, request)
            return
        look = replace(look, cut_off=False)
        self._report_guess(segment, self._guesses.by_sound(look))
        self._read_transcript(segment, look)
        if not self._guesses.in_doubt and self._captions.is_owed(segment):
            self._report_caption(segment, look)
        self._segmenter.close(segment)

    def _look(self, segment: Segment) -> Look:
        """Hears the latest talk, and seeks the wake words and the term in it."""
        start = self.now - self.pace.window(self._guesses.letters)
        if segment.woke is not None:
            start = max(segment.woke - LEAD_IN, self.now - COMMAND_WINDOW)
        cut_off = self.now == segment.last_voice and self._segmenter.lull < LULL
        segment.look = look = self._hear(max(start, segment.earliest), cut_off)
        self._requests.note_wake_words(segment, look)
        self._report_guess(segment, self._guesses.by_sound(look))
        return look

    def _hear(self, start: float, cut_off: bool = False) -> Look:
        self._excerpts.note_look(self.now - start)
        return self._segmenter.look(self._recogniser, start, cut_off)

    def _read_transcript(self, segment: Segment, look: Look) -> None:
        if self.pace.load is not Load.HURRIED:
            self._report_guess(segment, self._guesses.by_transcript(look))

    def _report_guess(self, segment: Segment | None, guess: Guess | None) -> None:
        """One that has waited may be from before the segment, or there may be none."""
        if guess:
            self._report(guess, min(segment.began, guess.began) if segment else guess.began)
            if segment and segment.began < guess.ended:
                segment.reported_until = self.now

    def _report_request(self, segment: Segment, request: Utterance | None) -> None:
        if request:
            self._report_guess(segment, self._guesses.without_waiting())
            if request.trusted or segment.stage is Stage.COMMAND or not self._listening.introducing:
                self._requests_until = request.ended
                self._report(request, segment.began)
            self._segmenter.close(segment)

    def _report(self, report: Guess | Utterance, talk_began: float) -> None:
        is_wanted = self._listening.wants_voices
        self._outbox.add(report, self._excerpts.around(report.began, report.ended, talk_began) if is_wanted else None)

    def _report_caption(self, segment: Segment, look: Look) -> None:
        if caption := self._captions.take(segment, look, self._listening):
            is_wanted = isinstance(caption, Guess) and self._listening.wants_voices and self.pace.load is Load.PUNCTUAL
            self._outbox.add(caption, self._excerpts.if_affordable(caption.began, caption.ended) if is_wanted else None)

    def _report_introduction(self, began: float, ended: float) -> None:
        segment = self._segmenter.segment
        if not (segment and segment.stage is Stage.COMMAND) and self._requests_until <= began:
            remark = Utterance(self._listening.tag, self._hear(began - LEAD_IN).hearing.caption(), False, began, ended)
            self._outbox.add(remark, self._excerpts.between(began, ended))


def with_silence_after(recording: Samples) -> Samples:
    """Pads a recording, since a microphone goes on after the last word."""
    return np.pad(recording, (0, round(END_OF_TALK * EAR_RATE)))


def play_to(ears: Ears, recording: Samples) -> Iterator[Guess | Utterance]:
    """Yields each report as it is made, when `ears.now` is the time of the decision."""
    sound = with_silence_after(recording)
    for start in range(0, len(sound), FRAME):
        yield from ears.feed(sound[start : start + FRAME])
    yield from ears.flush()
