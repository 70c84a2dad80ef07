"""Tells an answer to the open question from chat."""

from collections.abc import Iterator

from voice_host.ears.recognisers.base import Hearing
from voice_host.ears.spotting.phrases import PUNCTUATION, SpottedIntent, Spotter
from voice_host.language.listening import Listening

_LONGEST_ANSWER, _LONGEST_MISHEARD_ANSWER = 7, 2  # words
_SECONDS_PER_WORD = 0.6
_SPARE_WORDS, _SPARE_WORDS_AGREED = 2, 4  # time for the "um" that Whisper leaves out
_LONG_ANSWER = 6  # letters


def spot_answer(
    spotter: Spotter, hearing: Hearing, listening: Listening, remark_seconds: float
) -> SpottedIntent | None:
    grammar, words, limits = spotter.language.grammar, spotter.language.words, spotter.limits
    is_list = grammar.awaits_a_list(listening.context)
    for before, candidate in _possible_answers(spotter, hearing, listening):
        if not (intent := grammar.understand(candidate, listening.context)) or spotter.wake.search(candidate):
            continue
        # Whisper may reduce a whole line of chat to one of the choices, most of all when it is told them.
        said, unaided = set(words(candidate)), hearing.transcribe()
        agreed = grammar.understand(unaided, listening.context) == intent
        spare_words = _SPARE_WORDS_AGREED if agreed else _SPARE_WORDS
        too_long = not is_list and remark_seconds > _SECONDS_PER_WORD * (len(words(candidate)) + spare_words)
        if too_long or (not agreed and len(set(words(unaided))) > 2 * len(said) + is_list):
            continue
        check = hearing.check(before, candidate, "")
        # Noise is often mistaken for "no" or "five", and seldom for anything longer.
        allowance = limits.long_answer * (len(candidate.strip(PUNCTUATION)) >= _LONG_ANSWER or is_list)
        if check.doubt <= (limits.answer if agreed else limits.disputed_answer) + allowance:
            return SpottedIntent(intent, candidate, check)
    return None


def _possible_answers(spotter: Spotter, hearing: Hearing, listening: Listening) -> Iterator[tuple[str, str]]:
    """Each with whatever was heard before it."""
    grammar, words = spotter.language.grammar, spotter.language.words
    yield "", (proposal := spotter.propose(hearing, listening))
    if len(words(proposal)) <= _LONGEST_ANSWER:
        yield "", hearing.transcribe()
    if grammar.awaits_a_list(listening.context) and (vocabulary := grammar.answer_vocabulary(listening.context)):
        yield "", hearing.transcribe_within(spotter.hints_for(listening), vocabulary)
    # Only a remark as short as an answer can be a misheard one, or one with a stray word before it.
    if len(set(words(proposal))) <= _LONGEST_MISHEARD_ANSWER:
        choices = grammar.answer_hints(listening.context)
        before, stop, answer = hearing.suspect(spotter.hints_for(listening), choices).rpartition(". ")
        if sum(choice.lower() in words(proposal) for choice in choices) <= 1:
            yield before + stop.strip(), answer
