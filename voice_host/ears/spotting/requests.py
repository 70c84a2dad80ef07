"""Finds the answer or the command in a segment, and whether it can be trusted. The host gets only its text."""

from collections.abc import Callable

from voice_host.ears.pace import COMMAND_WINDOW, Load, Pace
from voice_host.ears.segmenter import END_OF_REMARK, LEAD_IN, LONGEST_SENTENCE, Look, Segment, Segmenter, Stage
from voice_host.ears.spotting.spotter import Spotted, Spotter
from voice_host.language.language import Language
from voice_host.language.listening import Listening, Utterance

_LONGEST_REMARK = 2.0  # seconds with no pause, after which a request is looked for all the same


class Requests:
    """Lasts for one `Listening`. `hear` looks at the sound since a moment."""

    def __init__(
        self, listening: Listening, language: Language, segmenter: Segmenter, pace: Pace, hear: Callable[[float], Look]
    ) -> None:
        self._listening, self._segmenter, self._pace, self._hear = listening, segmenter, pace, hear
        self._spotter = Spotter(language, context := listening.context)
        self._parser = self._spotter.parser
        self._awaits_an_answer = context.attentive or context.checking or bool(context.asked and not listening.term)

    def note_wake_words(self, segment: Segment, look: Look) -> None:
        if segment.stage is not Stage.COMMAND and (wake_words := self._spotter.wake_words(look.hearing)):
            segment.woke = look.start + wake_words.began

    def look_back(self, segment: Segment) -> Look | None:
        """Hears the loudest voice's last remark by itself, outside a turn."""
        remark = self._segmenter.foreground
        if self._listening.term or self._pace.load is Load.HURRIED or remark.last_heard <= segment.began:
            return None
        look = self._hear(max(remark.began - LEAD_IN, segment.earliest, self._segmenter.now - COMMAND_WINDOW))
        self.note_wake_words(segment, look)
        return look

    def in_unbroken_talk(self, segment: Segment, look: Look) -> Utterance | None:
        """Takes what two looks running agree on, which shows that its speaker has finished though others have not."""
        now, before = self._segmenter.now, segment.request
        request = self.at_a_pause(segment, look) if now - (segment.woke or segment.began) >= _LONGEST_REMARK else None
        is_repeated = request and before and self._parser.agree(before, request.heard)
        # Outside a turn there is no hurry, and more may follow the comma.
        may_go_on = not self._listening.term and now - (segment.woke or segment.began) < COMMAND_WINDOW - LEAD_IN
        is_unfinished = (self._segmenter.awaits_a_list or may_go_on) and self._segmenter.lull < END_OF_REMARK
        if is_repeated and now == segment.last_voice and not is_unfinished:
            return request
        segment.request = request.heard if request else None
        if segment.woke is not None and now - segment.woke > COMMAND_WINDOW - LEAD_IN:
            segment.woke = None
        return None

    def at_a_pause(self, segment: Segment, look: Look) -> Utterance | None:
        """Takes one of the usual wordings, but not the wake words alone."""
        spotted = self._spot(segment, look)
        return self._trusted(segment, look, spotted) if spotted and not self._parser.only_wakes(spotted.heard) else None

    def at_the_end(self, segment: Segment, look: Look) -> Utterance | None:
        """Takes one of the usual wordings or else the speaker's own words, which may end with the wake words."""
        spotted = self._spot(segment, look)
        if (not spotted or self._parser.only_wakes(spotted.heard)) and (own := self._own_words(segment, look)):
            return own
        return self._trusted(segment, look, spotted) if spotted else None

    def _spot(self, segment: Segment, look: Look) -> Spotted | None:
        spotted, remark = None, self._segmenter.foreground
        if segment.stage is Stage.COMMAND:
            spotted = self._spotter.command(look.hearing)
        elif self._awaits_an_answer:
            seconds = min(remark.last_heard, segment.last_voice) - max(remark.began, segment.began)
            spotted = self._spotter.answer(look.hearing, seconds)
        return None if spotted and self._parser.contradicts(look.hearing, spotted.heard) else spotted

    def _trusted(self, segment: Segment, look: Look, spotted: Spotted) -> Utterance:
        began = max(look.start + spotted.score.began, segment.began)
        return Utterance(self._listening.tag, spotted.heard, True, began, segment.last_voice)

    def _own_words(self, segment: Segment, look: Look) -> Utterance | None:
        """Hears the whole segment, since its meaning may turn on its first words."""
        woke, start = segment.stage is Stage.COMMAND, max(segment.earliest, self._segmenter.now - LONGEST_SENTENCE)
        is_whole = start == segment.earliest
        may_answer = self._awaits_an_answer and not self._listening.introducing  # a battle cry may sound like one
        if not (woke or (may_answer and is_whole and self._pace.load is not Load.HURRIED)):
            return None
        hearing = (look if look.start <= start or not is_whole else self._hear(start)).hearing
        found = self._parser.own_words(hearing, lambda text: self._spotter.verify(hearing, text), woke=woke)
        return found and Utterance(self._listening.tag, *found, segment.began, segment.last_voice)
