"""Tells an answer to the open question from chat."""

from collections.abc import Iterator

from voice_host.ears.recognisers.base import Hearing
from voice_host.ears.spotting.spotter import SpottedIntent, Spotter
from voice_host.language.intents.grammar import Context

_LONGEST_ANSWER, _LONGEST_MISHEARD_ANSWER = 7, 2  # words
_SECONDS_PER_WORD = 0.6
_SPARE_WORDS, _SPARE_WORDS_AGREED = 2, 4  # time for the "um" that Whisper leaves out


def spot_answer(spotter: Spotter, hearing: Hearing, context: Context, remark_seconds: float) -> SpottedIntent | None:
    grammar, words = spotter.language.grammar, spotter.language.words
    is_list = grammar.awaits_a_list(context)
    for candidate, threshold in _possible_answers(spotter, hearing, context):
        if not (intent := grammar.understand(candidate, context)) or spotter.wake.search(candidate):
            continue
        # Whisper may reduce a whole line of chat to one of the choices, most of all when it is told them.
        said, unaided = set(words(candidate)), hearing.transcribe()
        agreed = grammar.understand(unaided, context) == intent
        spare_words = _SPARE_WORDS_AGREED if agreed else _SPARE_WORDS
        too_long = not is_list and remark_seconds > _SECONDS_PER_WORD * (len(words(candidate)) + spare_words)
        is_wordy = not agreed and len(set(words(unaided))) > 2 * len(said) + is_list
        if too_long or (is_wordy and remark_seconds > _SECONDS_PER_WORD):
            continue
        if is_wordy:  # It may count on from a lone "three", or the remark may be the loudest word of some chat.
            threshold = spotter.thresholds.hit - spotter.thresholds.lone
        # It also writes a lone word twice.
        once = words(candidate)[0] if len(said) == 1 else candidate
        if score := spotter.believes(hearing, once, threshold):
            return SpottedIntent(intent, candidate, score)
    return None


def _possible_answers(spotter: Spotter, hearing: Hearing, context: Context) -> Iterator[tuple[str, float]]:
    """Each with its threshold. A choice that no transcript has must be as sure as a lone guess."""
    threshold = spotter.thresholds.answer
    grammar, words, hints = spotter.language.grammar, spotter.language.words, spotter.hints_for(context)
    yield (proposal := hearing.transcribe(hints)), threshold
    if len(words(proposal)) <= _LONGEST_ANSWER:
        yield hearing.transcribe(), threshold
    if grammar.awaits_a_list(context) and (vocabulary := grammar.answer_vocabulary(context)):
        yield hearing.transcribe_within(hints, vocabulary), threshold
    # Only a remark as short as an answer can be a misheard one, or one with a stray word before it.
    choices = grammar.answer_hints(context)
    named = sum(choice.lower() in words(proposal) for choice in choices)
    if choices and len(set(words(proposal))) <= _LONGEST_MISHEARD_ANSWER and named <= 1:
        for choice in sorted(choices, key=lambda choice: hearing.estimate(spotter.wording(choice)).log_odds)[:2]:
            yield choice, spotter.thresholds.hit - spotter.thresholds.lone
