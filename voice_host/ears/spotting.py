"""Propose and check: ask one window whether it holds the term, a command or an answer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from voice_host.ears.recogniser import Check, Hearing
from voice_host.language import data
from voice_host.language.grammar import ATTENTION, WAKE_WORDS, Context, Intent, answer_hints, command_hints, understand
from voice_host.language.listening import Listening
from voice_host.language.matching import Verdict, accepted_forms, match
from voice_host.language.normalise import words

_LONGEST_MISHEARD_ANSWER = 2
PUNCTUATION = '.,!?"'
_WAKE_FORMS = "|".join(form.replace(" ", r"\W*") for form in data.load("sentences")["wake"])
WAKE = re.compile(rf"\b(?:{_WAKE_FORMS})\b", re.IGNORECASE)


@dataclass(frozen=True)
class Limits:
    """The most doubt at which each kind of thing is believed, and how much each `repeat` of a guess takes off."""

    hit: float = -0.5
    unsure_hit: float = 2.0
    repeat: float = 0.75
    answer: float = 2.0
    command: float = 0.5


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


def propose(hearing: Hearing, listening: Listening) -> str:
    """The one transcript that every look pays for, leaning towards all that matters now."""
    return hearing.transcribe(_hints(listening))


def suspect_term(hearing: Hearing, listening: Listening) -> str:
    """A transcript with the term in it, if the proposal has none and came close to one."""
    term, strictness = listening.term, listening.strictness
    if not term or match(term, propose(hearing, listening), strictness).verdict is Verdict.HIT:
        return ""
    return hearing.suspect(_hints(listening), accepted_forms(term, strictness))


def _hints(listening: Listening) -> tuple[str, ...]:
    term, context = listening.term, listening.context
    commands = command_hints() if context.attentive else ()
    expected = accepted_forms(term, listening.strictness)[::-1] if term else answer_hints(context)
    return (*commands, WAKE_WORDS, *expected)


def spot_guess(hearing: Hearing, text: str, listening: Listening, limits: Limits) -> SpottedGuess | None:
    said = text.split()

    def verdict_on(first: int, last: int) -> Verdict:
        stretch = " ".join(said[first:last])
        return match(listening.term, stretch, listening.strictness).verdict if listening.term else Verdict.MISS

    if (verdict := verdict_on(0, len(said))) is Verdict.MISS:
        return None
    last = next(last for last in range(1, len(said) + 1) if verdict_on(0, last) is verdict)
    first = next(first for first in reversed(range(last)) if verdict_on(first, last) is verdict)
    phrase = " ".join(said[first:last])
    # Whisper may say a lone guess twice, so only a different word shows that the talk went on past it.
    followed = last < len(said) and not phrase.lower().startswith(said[last].lower().strip(PUNCTUATION))
    check = hearing.check(" ".join(said[:first]), phrase, " ".join(said[last:]) if followed else "")
    if check.doubt > (limits.unsure_hit if verdict is Verdict.HIT else limits.hit):
        return None
    return SpottedGuess(verdict is Verdict.HIT, phrase.strip(PUNCTUATION), check, followed)


def spot_wake_words(hearing: Hearing, text: str, limits: Limits) -> Check | None:
    found = WAKE.search(text)
    if not found:
        return None
    check = hearing.check(text[: found.start()].strip(), found.group(), "")
    return check if check.doubt <= limits.command else None


def spot_command(hearing: Hearing, text: str, context: Context, limits: Limits) -> SpottedIntent | None:
    """Find a command that begins with the wake words, whatever talk comes before or after it."""
    spotted = _command_in(hearing, text, context, limits)
    if spotted and spotted.intent != ATTENTION:
        return spotted
    # Every command in the prompt is slow, so it is kept for when the short prompt was not enough.
    hinted = hearing.transcribe((*command_hints(), WAKE_WORDS))
    return _command_in(hearing, hinted, context, limits) or spotted


def spot_answer(hearing: Hearing, listening: Listening, limits: Limits) -> SpottedIntent | None:
    for candidate in _possible_answers(hearing, listening):
        if (intent := understand(candidate, listening.context)) and not WAKE.search(candidate):
            check = hearing.check("", candidate, "")
            if check.doubt <= limits.answer:
                return SpottedIntent(intent, candidate, check)
    return None


def _possible_answers(hearing: Hearing, listening: Listening) -> Iterator[str]:
    yield (proposal := propose(hearing, listening))
    yield hearing.transcribe()
    # Only a remark as short as an answer can be a misheard one.
    if len(set(words(proposal))) <= _LONGEST_MISHEARD_ANSWER:
        yield hearing.suspect(_hints(listening), answer_hints(listening.context))


def _command_in(hearing: Hearing, text: str, context: Context, limits: Limits) -> SpottedIntent | None:
    for found in reversed(list(WAKE.finditer(text))):
        before, rest = text[: found.start()].strip(), text[found.start() :]
        ends = {len(rest), *(stop.end() for stop in re.finditer(r"[.,!?]", rest))}
        for end in sorted(ends, reverse=True):
            intent = understand(rest[:end], context)
            if intent and (intent != ATTENTION or end == len(rest)):
                check = hearing.check(before, rest[:end], rest[end:].strip())
                if check.doubt <= limits.command:
                    return SpottedIntent(intent, rest[:end], check)
    return None
