"""Asks one window whether it holds the wake words or a command."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from voice_host.ears.recognisers.base import Hearing, Score, Wording, wording_of
from voice_host.language.intents.grammar import ATTENTION, Context, Intent
from voice_host.language.language import Language

_ALIKE = 60
_SHORTEST_COMMAND = 0.1  # seconds
PUNCTUATION = '.,!?"'


@dataclass(frozen=True)
class Thresholds:
    """The highest log-odds against at which each kind is believed, and how much each `repeat` of a guess takes off.

    At a lively table chance has many tries, so a guess that is `buried` in the talk gets that much added, and one
    that stands out as little as half of it. A `lone` word has no sentence to tell it from its lookalikes.
    """

    hit: float = -0.35
    unsure_hit: float = 1.3
    loose_match: float = -0.7
    repeat: float = 0.6
    buried: float = 4.35
    lone: float = 0.8
    answer: float = 0.4
    wake_words: float = -1.5
    command: float = -0.5


@dataclass(frozen=True)
class SpottedIntent:
    intent: Intent
    heard: str
    score: Score


class Spotter:
    def __init__(self, language: Language, thresholds: Thresholds) -> None:
        self.language = language
        self.thresholds = thresholds
        self._grammar = language.grammar
        self.wake = self._grammar.written_wake_words
        self._opening = f"{self._grammar.wake_words.capitalize()},"

    def wording(self, text: str) -> Wording:
        return wording_of(self.language, text)

    def believes(self, hearing: Hearing, text: str, threshold: float) -> Score | None:
        score = hearing.verify(self.wording(text), threshold)
        return score if score.log_odds <= threshold else None

    def hints_for(self, context: Context) -> tuple[str, ...]:
        commands = self._grammar.command_hints() if context.attentive else ()
        return (*commands, self._grammar.wake_words, *self._grammar.answer_hints(context))

    def with_wake_words(self, text: str) -> str:
        """In place of the first words, if those are like them."""
        words, wake = text.split(), self._grammar.wake_words
        count = max(range(len(wake.split()) + 2), key=lambda count: fuzz.ratio(" ".join(words[:count]).lower(), wake))
        is_alike = fuzz.ratio(" ".join(words[:count]).lower(), wake) >= _ALIKE
        return " ".join([self._opening, *words[count * is_alike :]])

    def spot_wake_words(self, hearing: Hearing) -> Score | None:
        return self.believes(hearing, self._grammar.wake_words, self.thresholds.wake_words)

    def spot_command(self, hearing: Hearing, context: Context) -> SpottedIntent | None:
        """Find a command that begins with the wake words, whatever talk comes before or after it."""
        attention, wake_words = None, self.spot_wake_words(hearing)
        for text in self._possible_commands(hearing, context):
            spotted = self._command_in(hearing, text, context)
            if spotted and spotted.intent == ATTENTION:
                attention = attention or spotted
            # Where the wake words come last, "master" alone can pass for "master, faster".
            elif spotted and not (wake_words and abs(spotted.score.ended - wake_words.ended) < _SHORTEST_COMMAND):
                return spotted
        return attention

    def _possible_commands(self, hearing: Hearing, context: Context) -> Iterator[str]:
        """The second is slow, since its prompt has every command."""
        yield hearing.transcribe(self.hints_for(context))
        yield (hinted := hearing.transcribe((*self._grammar.command_hints(), *context.names), opening=self._opening))
        yield self._nearest_command(hinted, context)

    def _nearest_command(self, text: str, context: Context) -> str:
        """Mends "counted" to "count it"."""
        said, commands = (
            " ".join(self.language.words(text.removeprefix(self._opening))),
            self._grammar.command_examples(context.names),
        )
        nearest = process.extractOne(said, commands, scorer=fuzz.ratio, score_cutoff=_ALIKE)
        return f"{self._opening} {nearest[0]}." if nearest else ""

    def _command_in(self, hearing: Hearing, text: str, context: Context) -> SpottedIntent | None:
        for found in reversed(list(self.wake.finditer(text))):
            rest = text[found.start() :]
            for end in sorted({len(rest), *(stop.end() for stop in re.finditer(r"[.,!?]", rest))}, reverse=True):
                intent = self._grammar.understand(rest[:end], context)
                is_whole = intent != ATTENTION or end == len(rest)
                if intent and is_whole and (score := self.believes(hearing, rest[:end], self.thresholds.command)):
                    return SpottedIntent(intent, rest[:end], score)
        return None
