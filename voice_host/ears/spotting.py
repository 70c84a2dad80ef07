"""Propose and check: ask one window whether it holds the term, a command or an answer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rapidfuzz import fuzz, process

from voice_host.ears.recogniser import Check, Hearing
from voice_host.language import data
from voice_host.language.grammar import (
    ATTENTION,
    WAKE_WORDS,
    Context,
    Intent,
    answer_hints,
    answer_vocabulary,
    awaits_a_list,
    command_examples,
    command_hints,
    understand,
)
from voice_host.language.listening import Listening
from voice_host.language.matching import Verdict, accepted_forms, match
from voice_host.language.normalise import words

_LONGEST_ANSWER, _LONGEST_MISHEARD_ANSWER = 7, 2  # words
_OPENING = f"{WAKE_WORDS.capitalize()},"
_ALIKE = 60
_SECONDS_PER_WORD = 0.6
_SPARE_WORDS, _SPARE_WORDS_AGREED = 2, 4  # time for the "um" that Whisper leaves out
# A word of this many letters has many neighbours that sound like it. So it gets more doubt, and most of all if the
# transcript with no hints does not have it.
_SHORT_WORD, _SHORT_AGREED, _SHORT_DISPUTED = 6, 1.0, 3.5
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


def spot_guess(
    hearing: Hearing, text: str, listening: Listening, limits: Limits, *, quick: bool = False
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
    check = hearing.check(" ".join(said[:first]), phrase, " ".join(said[last:]) if followed else "", quick=quick)
    if not quick and len(phrase.strip(PUNCTUATION)) <= _SHORT_WORD and check.doubt <= limits.unsure_hit:
        agreed = set(words(phrase)) <= set(words(hearing.transcribe()))
        check = replace(check, doubt=check.doubt + (_SHORT_AGREED if agreed else _SHORT_DISPUTED))
    if not quick and check.doubt > (limits.unsure_hit if verdict is Verdict.HIT else limits.loose_match):
        return None
    return SpottedGuess(verdict is Verdict.HIT, phrase.strip(PUNCTUATION), check, followed)


def spot_wake_words(hearing: Hearing, text: str, limits: Limits) -> Check | None:
    found = WAKE.search(text)
    if not found:
        return None
    # Only a quick check, since the whole command gets a full one.
    check = hearing.check(text[: found.start()].strip(), found.group(), "", quick=True)
    return check if check.doubt <= limits.wake_words else None


def spot_command(hearing: Hearing, text: str, context: Context, limits: Limits) -> SpottedIntent | None:
    """Find a command that begins with the wake words, whatever talk comes before or after it."""
    spotted = _command_in(hearing, text, context, limits)
    if spotted and spotted.intent != ATTENTION:
        return spotted
    # Every command in the prompt is slow, so it is kept for when the short prompt was not enough.
    hinted = hearing.transcribe((*command_hints(), *context.names), opening=_OPENING)
    for candidate in (hinted, _nearest_command(hinted, context)):
        if (found := _command_in(hearing, candidate, context, limits)) and found.intent != ATTENTION:
            return found
    return spotted


def _nearest_command(text: str, context: Context) -> str:
    """Mends "counted" to "count it"."""
    said = " ".join(words(text.removeprefix(_OPENING)))
    nearest = process.extractOne(said, command_examples(context.names), scorer=fuzz.ratio, score_cutoff=_ALIKE)
    return f"{_OPENING} {nearest[0]}." if nearest else ""


def spot_answer(hearing: Hearing, listening: Listening, limits: Limits, remark_seconds: float) -> SpottedIntent | None:
    is_list = awaits_a_list(listening.context)
    for before, candidate in _possible_answers(hearing, listening):
        if not (intent := understand(candidate, listening.context)) or WAKE.search(candidate):
            continue
        # Whisper may reduce a whole line of chat to one of the choices, most of all when it is told them.
        said, unaided = set(words(candidate)), hearing.transcribe()
        agreed = understand(unaided, listening.context) == intent
        spare_words = _SPARE_WORDS_AGREED if agreed else _SPARE_WORDS
        too_long = not is_list and remark_seconds > _SECONDS_PER_WORD * (len(words(candidate)) + spare_words)
        if too_long or (not agreed and len(set(words(unaided))) > 2 * len(said) + is_list):
            continue
        check = hearing.check(before, candidate, "")
        # Noise is often mistaken for "no" or "five", and seldom for anything longer.
        allowance = limits.long_answer * (len(candidate.strip(PUNCTUATION)) >= _SHORT_WORD or is_list)
        if check.doubt <= (limits.answer if agreed else limits.disputed_answer) + allowance:
            return SpottedIntent(intent, candidate, check)
    return None


def _possible_answers(hearing: Hearing, listening: Listening) -> Iterator[tuple[str, str]]:
    """Each with whatever was heard before it."""
    yield "", (proposal := propose(hearing, listening))
    if len(words(proposal)) <= _LONGEST_ANSWER:
        yield "", hearing.transcribe()
    if awaits_a_list(listening.context) and (vocabulary := answer_vocabulary(listening.context)):
        yield "", hearing.transcribe_within(_hints(listening), vocabulary)
    # Only a remark as short as an answer can be a misheard one, or one with a stray word before it.
    if len(set(words(proposal))) <= _LONGEST_MISHEARD_ANSWER:
        choices = answer_hints(listening.context)
        before, stop, answer = hearing.suspect(_hints(listening), choices).rpartition(". ")
        if sum(choice.lower() in words(proposal) for choice in choices) <= 1:
            yield before + stop.strip(), answer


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
