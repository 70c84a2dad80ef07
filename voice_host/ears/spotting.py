"""Propose and check: ask one window whether it holds the term, a command or an answer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from voice_host.ears.recogniser import Check, Hearing
from voice_host.games.terms import Term
from voice_host.language import data
from voice_host.language.grammar import ATTENTION, WAKE_WORDS, Context, Intent, answer_hints, command_hints, understand
from voice_host.language.listening import Listening
from voice_host.language.matching import Strictness, Verdict, accepted_forms, match

PUNCTUATION = '.,!?"'
_WAKE_FORMS = "|".join(form.replace(" ", r"\W*") for form in data.load("sentences")["wake"])
WAKE = re.compile(rf"\b(?:{_WAKE_FORMS})\b", re.IGNORECASE)


@dataclass(frozen=True)
class Limits:
    """The most doubt, in nats, at which each kind of thing is believed."""

    hit: float = 2.5
    unsure_hit: float = 5.0
    answer: float = 3.0
    command: float = 4.0


@dataclass(frozen=True)
class SpottedGuess:
    verdict: Verdict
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
    term, context = listening.term, listening.context
    commands = command_hints() if context.attentive else ()
    expected = accepted_forms(term, listening.strictness)[::-1] if term else answer_hints(context)
    return hearing.transcribe((*commands, WAKE_WORDS, *expected))


def spot_guess(hearing: Hearing, text: str, term: Term, strictness: Strictness, limits: Limits) -> SpottedGuess | None:
    verdict = match(term, text, strictness).verdict
    if verdict is Verdict.MISS:
        return None
    words = text.split()

    def holds_it(first: int, last: int) -> bool:
        return match(term, " ".join(words[first:last]), strictness).verdict is verdict

    last = next(last for last in range(1, len(words) + 1) if holds_it(0, last))
    first = next(first for first in reversed(range(last)) if holds_it(first, last))
    phrase = " ".join(words[first:last])
    check = hearing.check(" ".join(words[:first]), phrase, " ".join(words[last:]))
    if check.doubt > (limits.unsure_hit if verdict is Verdict.HIT else limits.hit):
        return None
    # Whisper often says a lone guess twice, so only a different word shows that the talk went on past it.
    followed = last < len(words) and not phrase.lower().startswith(words[last].lower().strip(PUNCTUATION))
    verdict = verdict if check.doubt <= limits.hit else Verdict.NEAR
    return SpottedGuess(verdict, phrase.strip(PUNCTUATION), check, followed)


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


def spot_answer(hearing: Hearing, text: str, context: Context, limits: Limits) -> SpottedIntent | None:
    for candidate in _with_free_transcript(hearing, text):
        if (intent := understand(candidate, context)) and not WAKE.search(candidate):
            check = hearing.check("", candidate, "")
            if check.doubt <= limits.answer:
                return SpottedIntent(intent, candidate, check)
    return None


def _with_free_transcript(hearing: Hearing, text: str) -> Iterator[str]:
    yield text
    yield hearing.transcribe()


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
