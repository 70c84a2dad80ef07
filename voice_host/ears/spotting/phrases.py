"""Propose and check: ask one window whether it holds the term or a command."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rapidfuzz import fuzz, process

from voice_host.ears.recognisers.base import Check, Hearing
from voice_host.language import data
from voice_host.language.intents.grammar import (
    ATTENTION,
    WAKE_WORDS,
    Context,
    Intent,
    answer_hints,
    command_examples,
    command_hints,
    understand,
)
from voice_host.language.listening import Listening
from voice_host.language.matching.matcher import Verdict, accepted_forms, match
from voice_host.language.matching.normalise import words
from voice_host.language.matching.pronunciation import sounds

_OPENING = f"{WAKE_WORDS.capitalize()},"
_ALIKE = 60
# A word of this many letters has many neighbours that sound like it. So it gets more doubt, and most of all if the
# transcript with no hints does not have it.
_SHORT_WORD, _SHORT_AGREED, _SHORT_DISPUTED = 6, 1.0, 3.5
_WELL_BURIED = 1.0  # doubt
PUNCTUATION = '.,!?"'
_WAKE_FORMS = "|".join(form.replace(" ", r"\W*") for form in data.load("sentences")["wake"])
WAKE = re.compile(rf"\b(?:{_WAKE_FORMS})\b", re.IGNORECASE)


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


def propose(hearing: Hearing, listening: Listening) -> str:
    """The one transcript that every look pays for, leaning towards all that matters now."""
    return hearing.transcribe(hints_for(listening))


def suspect_term(hearing: Hearing, listening: Listening) -> str:
    """A transcript with the term in it, if the proposal has none and came close to one."""
    term, strictness = listening.term, listening.strictness
    if not term or match(term, propose(hearing, listening), strictness).verdict is Verdict.HIT:
        return ""
    return hearing.suspect(hints_for(listening), accepted_forms(term, strictness))


def hints_for(listening: Listening) -> tuple[str, ...]:
    term, context = listening.term, listening.context
    commands = command_hints() if context.attentive else ()
    expected = accepted_forms(term, listening.strictness)[::-1] if term else answer_hints(context)
    return (*commands, WAKE_WORDS, *expected)


def spot_guess(
    hearing: Hearing, text: str, listening: Listening, limits: Limits, *, quick: bool = False, handicap: float = 0.0
) -> SpottedGuess | None:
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
    before, after = " ".join(said[:first]), " ".join(said[last:]) if followed else ""
    check = hearing.check(before, phrase, after, quick=quick, handicap=handicap)
    if not quick and _is_short(phrase, handicap) and check.doubt <= limits.unsure_hit:
        agreed = set(words(phrase)) <= set(words(hearing.transcribe()))
        check = replace(check, doubt=check.doubt + (_SHORT_AGREED if agreed else _SHORT_DISPUTED))
    if not quick and check.doubt > (limits.unsure_hit if verdict is Verdict.HIT else limits.loose_match):
        return None
    return SpottedGuess(verdict is Verdict.HIT, phrase.strip(PUNCTUATION), check, followed)


def _is_short(phrase: str, handicap: float) -> bool:
    if len(phrase.strip(PUNCTUATION)) <= _SHORT_WORD:
        return True
    # In running talk, chance also finds a word that is long only on paper, such as "teacher".
    spoken = [sounds(word) for word in words(phrase)]
    return handicap >= _WELL_BURIED and all(spoken) and sum(len(ways[0]) for ways in spoken) <= _SHORT_WORD


def spot_wake_words(hearing: Hearing, text: str, limits: Limits) -> Check | None:
    found = WAKE.search(text)
    if not found:
        return None
    # Only a quick check, since the whole command gets a full one.
    check = hearing.check(text[: found.start()].strip(), found.group(), "", quick=True)
    return check if check.doubt <= limits.wake_words else None


def spot_command(
    hearing: Hearing, text: str, context: Context, limits: Limits, *, finished: bool
) -> SpottedIntent | None:
    """Find a command that begins with the wake words, whatever talk comes before or after it."""
    spotted = _command_in(hearing, text, context, limits)
    if spotted and spotted.intent != ATTENTION:
        return spotted
    for candidate in _possible_commands(hearing, context, finished):
        if (found := _command_in(hearing, candidate, context, limits)) and found.intent != ATTENTION:
            return found
    return spotted


def _possible_commands(hearing: Hearing, context: Context, finished: bool) -> Iterator[str]:
    """Each is slower than the last. Even the first is slow, since its prompt has every command."""
    hints = (*command_hints(), *context.names)
    yield (hinted := hearing.transcribe(hints, opening=_OPENING))
    yield _nearest_command(hinted, context)
    if finished and understand(hinted, context) != ATTENTION:
        yield (reconsidered := hearing.reconsider(hints, _OPENING))
        yield _nearest_command(reconsidered, context)


def _nearest_command(text: str, context: Context) -> str:
    """Mends "counted" to "count it"."""
    said = " ".join(words(text.removeprefix(_OPENING)))
    nearest = process.extractOne(said, command_examples(context.names), scorer=fuzz.ratio, score_cutoff=_ALIKE)
    return f"{_OPENING} {nearest[0]}." if nearest else ""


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
