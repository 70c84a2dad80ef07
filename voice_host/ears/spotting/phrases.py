"""Propose and check: ask one window whether it holds the term or a command."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rapidfuzz import fuzz, process

from voice_host.ears.recognisers.base import Check, Hearing
from voice_host.language.intents.grammar import ATTENTION, Context, Intent
from voice_host.language.language import Language
from voice_host.language.listening import Listening
from voice_host.language.matching.matcher import Verdict

_ALIKE = 60
# A word of this many letters has many neighbours that sound like it. So it gets more doubt, and most of all if the
# transcript with no hints does not have it.
_SHORT_WORD, _SHORT_AGREED, _SHORT_DISPUTED = 6, 1.0, 3.5
_WELL_BURIED = 1.0  # doubt
PUNCTUATION = '.,!?"'


@dataclass(frozen=True)
class Limits:
    """The most doubt at which each kind of thing is believed, and how much each `repeat` of a guess takes off.

    A guess that is `buried` in talk as loud as itself gets that much more, for running talk offers chance many tries.
    """

    hit: float = -1.0
    unsure_hit: float = 1.0
    loose_match: float = 0.0
    repeat: float = 0.5
    buried: float = 2.0
    answer: float = 0.75
    disputed_answer: float = 0.25
    long_answer: float = 1.5  # more than those two
    wake_words: float = 1.0
    command: float = 0.0


@dataclass(frozen=True)
class SpottedGuess:
    """It is the `whole` term or a variant, or else a loose match. It is `followed` if the talk went on past it."""

    whole: bool
    heard: str
    check: Check
    followed: bool


@dataclass(frozen=True)
class SpottedIntent:
    intent: Intent
    heard: str
    check: Check


class Spotter:
    def __init__(self, language: Language, limits: Limits) -> None:
        self.language = language
        self.limits = limits
        forms = "|".join(form.replace(" ", r"\W*") for form in language.grammar.sentences["wake"])
        self.wake = re.compile(rf"\b(?:{forms})\b", re.IGNORECASE)
        self._opening = f"{language.grammar.wake_words.capitalize()},"

    def propose(self, hearing: Hearing, listening: Listening) -> str:
        """The one transcript that every look pays for, leaning towards all that matters now."""
        return hearing.transcribe(self.hints_for(listening))

    def suspect_term(self, hearing: Hearing, listening: Listening) -> str:
        """A transcript with the term in it, if the proposal has none and came close to one."""
        term, strictness = listening.term, listening.strictness
        if (
            not term
            or self.language.matcher.match(term, self.propose(hearing, listening), strictness).verdict is Verdict.HIT
        ):
            return ""
        return hearing.suspect(self.hints_for(listening), self.language.matcher.accepted_forms(term, strictness))

    def hints_for(self, listening: Listening) -> tuple[str, ...]:
        term, context = listening.term, listening.context
        commands = self.language.grammar.command_hints() if context.attentive else ()
        expected = (
            self.language.matcher.accepted_forms(term, listening.strictness)[::-1]
            if term
            else self.language.grammar.answer_hints(context)
        )
        return (*commands, self.language.grammar.wake_words, *expected)

    def spot_guess(
        self, hearing: Hearing, text: str, listening: Listening, *, quick: bool = False, handicap: float = 0.0
    ) -> SpottedGuess | None:
        said = text.split()

        def verdict_on(first: int, last: int) -> Verdict:
            stretch = " ".join(said[first:last])
            return (
                self.language.matcher.match(listening.term, stretch, listening.strictness).verdict
                if listening.term
                else Verdict.MISS
            )

        if (verdict := verdict_on(0, len(said))) is Verdict.MISS:
            return None
        last = next(last for last in range(1, len(said) + 1) if verdict_on(0, last) is verdict)
        first = next(first for first in reversed(range(last)) if verdict_on(first, last) is verdict)
        phrase = " ".join(said[first:last])
        # Whisper may say a lone guess twice, so only a different word shows that the talk went on past it.
        followed = last < len(said) and not phrase.lower().startswith(said[last].lower().strip(PUNCTUATION))
        before, after = " ".join(said[:first]), " ".join(said[last:]) if followed else ""
        check = hearing.check(before, phrase, after, quick=quick, handicap=handicap)
        if not quick and self._is_short(phrase, handicap) and check.doubt <= self.limits.unsure_hit:
            agreed = set(self.language.words(phrase)) <= set(self.language.words(hearing.transcribe()))
            check = replace(check, doubt=check.doubt + (_SHORT_AGREED if agreed else _SHORT_DISPUTED))
        if not quick and check.doubt > (self.limits.unsure_hit if verdict is Verdict.HIT else self.limits.loose_match):
            return None
        return SpottedGuess(verdict is Verdict.HIT, phrase.strip(PUNCTUATION), check, followed)

    def _is_short(self, phrase: str, handicap: float) -> bool:
        if len(phrase.strip(PUNCTUATION)) <= _SHORT_WORD:
            return True
        # In running talk, chance also finds a word that is long only on paper, such as "teacher".
        spoken = [self.language.analyser.spoken.sounds(word) for word in self.language.words(phrase)]
        return handicap >= _WELL_BURIED and all(spoken) and sum(len(ways[0]) for ways in spoken) <= _SHORT_WORD

    def spot_wake_words(self, hearing: Hearing, text: str) -> Check | None:
        found = self.wake.search(text)
        if not found:
            return None
        # Only a quick check, since the whole command gets a full one.
        check = hearing.check(text[: found.start()].strip(), found.group(), "", quick=True)
        return check if check.doubt <= self.limits.wake_words else None

    def spot_command(self, hearing: Hearing, text: str, context: Context, *, finished: bool) -> SpottedIntent | None:
        """Find a command that begins with the wake words, whatever talk comes before or after it."""
        spotted = self._command_in(hearing, text, context)
        if spotted and spotted.intent != ATTENTION:
            return spotted
        for candidate in self._possible_commands(hearing, context, finished):
            if (found := self._command_in(hearing, candidate, context)) and found.intent != ATTENTION:
                return found
        return spotted

    def _possible_commands(self, hearing: Hearing, context: Context, finished: bool) -> Iterator[str]:
        """Each is slower than the last. Even the first is slow, since its prompt has every command."""
        hints = (*self.language.grammar.command_hints(), *context.names)
        yield (hinted := hearing.transcribe(hints, opening=self._opening))
        yield self._nearest_command(hinted, context)
        if finished and self.language.grammar.understand(hinted, context) != ATTENTION:
            yield (reconsidered := hearing.reconsider(hints, self._opening))
            yield self._nearest_command(reconsidered, context)

    def _nearest_command(self, text: str, context: Context) -> str:
        """Mends "counted" to "count it"."""
        said = " ".join(self.language.words(text.removeprefix(self._opening)))
        nearest = process.extractOne(
            said, self.language.grammar.command_examples(context.names), scorer=fuzz.ratio, score_cutoff=_ALIKE
        )
        return f"{self._opening} {nearest[0]}." if nearest else ""

    def _command_in(self, hearing: Hearing, text: str, context: Context) -> SpottedIntent | None:
        for found in reversed(list(self.wake.finditer(text))):
            before, rest = text[: found.start()].strip(), text[found.start() :]
            ends = {len(rest), *(stop.end() for stop in re.finditer(r"[.,!?]", rest))}
            for end in sorted(ends, reverse=True):
                intent = self.language.grammar.understand(rest[:end], context)
                if intent and (intent != ATTENTION or end == len(rest)):
                    check = hearing.check(before, rest[:end], rest[end:].strip())
                    if check.doubt <= self.limits.command:
                        return SpottedIntent(intent, rest[:end], check)
        return None
