"""Asks one window whether it holds the wake words, a command or an answer, in their usual wordings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from voice_host.ears.recognisers.base import Hearing, Score, wording_of
from voice_host.ears.spotting.parsing import ALIKE, Parser
from voice_host.language.intents.grammar import Context
from voice_host.language.language import Language

_SHORTEST_COMMAND = 0.1  # seconds
_LONGEST_ANSWER, _LONGEST_MISHEARD_ANSWER = 7, 2  # words
_SECONDS_PER_WORD = 0.6
_SPARE_WORDS, _SPARE_WORDS_AGREED = 2, 4  # time for the "um" that a transcript leaves out


class Thresholds:
    """The highest log-odds against at which each kind is believed, and how much each `repeat` of a guess takes off.

    At a lively table chance has many tries, so a guess that is `buried` in the talk gets that much added, and one
    that stands out as little as half of it. A `lone` word has no sentence to tell it from its lookalikes.
    A short one has rhymes, so unless it is a `sure_hit` it waits for the table's `assent` or `denial`.
    With a yes, even an `assented` guess is a hit.
    """

    sure_hit = -2.2
    hit = -0.5
    unsure_hit = 1.1
    assented = 2.0
    assent, denial = -0.5, 0.7
    loose_match = -0.7
    repeat = 0.6
    buried = 4.35
    lone = 0.6
    answer = -0.9
    wake_words = -1.5
    command = -0.5


@dataclass(frozen=True)
class Spotted:
    heard: str
    score: Score


class Spotter:
    def __init__(self, language: Language, context: Context) -> None:
        self.parser = Parser(language, context)
        self._language, self._grammar, self._context = language, language.grammar, context

    def verify(self, hearing: Hearing, text: str, threshold: float = Thresholds.command) -> Score | None:
        score = hearing.verify(wording_of(self._language, text), threshold)
        return score if score.log_odds <= threshold else None

    def wake_words(self, hearing: Hearing) -> Score | None:
        return self.verify(hearing, self._grammar.wake_words, Thresholds.wake_words)

    def command(self, hearing: Hearing) -> Spotted | None:
        """Finds a command that begins with the wake words, whatever talk comes before or after it."""
        attention, wake_words = None, self.wake_words(hearing)
        for text in self._possible_commands(hearing):
            spotted = self._command_in(hearing, text)
            if spotted and self.parser.only_wakes(spotted.heard):
                attention = attention or spotted
            # Where the wake words come last, "master" alone can pass for "master, faster".
            elif spotted and not (wake_words and abs(spotted.score.ended - wake_words.ended) < _SHORTEST_COMMAND):
                return spotted
        return attention

    def answer(self, hearing: Hearing, remark_seconds: float) -> Spotted | None:
        """Finds an answer to the open question, and tells it from chat."""
        words, is_list = self._language.words, self._grammar.awaits_a_list(self._context)
        best: Spotted | None = None
        for candidate, threshold in self._possible_answers(hearing):
            if not self.parser.is_request(candidate) or self._grammar.written_wake_words.search(candidate):
                continue
            # A model may reduce a whole line of chat to one of the choices, most of all when it is told them.
            said, unaided = words(candidate), hearing.transcribe()
            agreed = self.parser.agree(unaided, candidate)
            spare_words = _SPARE_WORDS_AGREED if agreed else _SPARE_WORDS
            too_long = not is_list and remark_seconds > _SECONDS_PER_WORD * (len(said) + spare_words)
            is_wordy = not agreed and len(set(words(unaided))) > 2 * len(set(said)) + is_list
            if too_long or (is_wordy and remark_seconds > _SECONDS_PER_WORD):
                continue
            if is_wordy:  # It may count on from a lone "three", or the remark may be the loudest word of some chat.
                threshold = Thresholds.hit - Thresholds.lone
            once = said[0] if len(set(said)) == 1 else candidate  # It also writes a lone word twice.
            if (score := self.verify(hearing, once, threshold)) and (not best or score.log_odds < best.score.log_odds):
                best = Spotted(candidate, score)
                if score.log_odds <= Thresholds.sure_hit:
                    break
        return best

    def _hints(self) -> tuple[str, ...]:
        commands = self._grammar.command_hints() if self._context.attentive else ()
        return (*commands, self._grammar.wake_words, *self._grammar.answer_hints(self._context))

    def _possible_answers(self, hearing: Hearing) -> Iterator[tuple[str, float]]:
        """Yields each with its threshold. A choice that no transcript has must be as sure as a lone guess."""
        language, grammar, context, hints = self._language, self._grammar, self._context, self._hints()
        yield (proposal := hearing.transcribe(hints)), Thresholds.answer
        if len(words := language.words(proposal)) <= _LONGEST_ANSWER:
            yield hearing.transcribe(), Thresholds.answer
        if grammar.awaits_a_list(context) and (vocabulary := grammar.answer_vocabulary(context)):
            yield hearing.transcribe(hints, vocabulary=vocabulary), Thresholds.answer
        # Only a remark as short as an answer can be a misheard one, or one with a stray word before it.
        choices = grammar.answer_hints(context)
        if len(set(words)) <= _LONGEST_MISHEARD_ANSWER and sum(choice.lower() in words for choice in choices) <= 1:
            for choice in sorted(choices, key=lambda one: hearing.estimate(wording_of(language, one)).log_odds)[:2]:
                yield choice, Thresholds.hit - Thresholds.lone

    def _possible_commands(self, hearing: Hearing) -> Iterator[str]:
        """The second is slow, since its prompt has every command. The third mends "counted" to "count it"."""
        grammar, names, opening = self._grammar, self._context.names, self.parser.opening
        yield hearing.transcribe(self._hints())
        yield (hinted := hearing.transcribe((*grammar.command_hints(), *names), opening=opening))
        said = " ".join(self._language.words(hinted.removeprefix(opening)))
        if nearest := process.extractOne(said, grammar.command_examples(names), scorer=fuzz.ratio, score_cutoff=ALIKE):
            yield f"{opening} {nearest[0]}."

    def _command_in(self, hearing: Hearing, text: str) -> Spotted | None:
        for found in reversed(list(self._grammar.written_wake_words.finditer(text))):
            rest = text[found.start() :]
            for end in sorted({len(rest), *(stop.end() for stop in re.finditer(r"[.,!?]", rest))}, reverse=True):
                said = rest[:end]
                is_whole = said == rest or not self.parser.only_wakes(said)
                if is_whole and self.parser.is_request(said) and (score := self.verify(hearing, said)):
                    return Spotted(said, score)
        return None
