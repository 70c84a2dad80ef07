"""Hears people's own words, by transcripts that no prompt has coloured."""

from dataclasses import dataclass

from voice_host.ears.recognisers.base import Hearing
from voice_host.ears.spotting.spotter import Spotter
from voice_host.language.intents.grammar import ATTENTION, Context
from voice_host.language.intents.understanding import Reading, Sureness


@dataclass(frozen=True)
class FreeSpeech:
    heard: str
    trusted: bool


def spot_free_speech(spotter: Spotter, hearing: Hearing, context: Context, *, woke: bool) -> FreeSpeech | None:
    """It is trusted only if a second opinion finds the same meaning. Most chat ends at the first transcript."""
    understanding = spotter.language.understanding

    def read(text: str) -> tuple[str, Reading]:
        if woke and not understanding.is_addressed(text):  # the wake words were heard by their sound, and misspelled
            text = spotter.with_wake_words(text)
        return text, understanding.read(text, context)

    first, reading = read(hearing.caption())
    if not first or reading.sureness is Sureness.CHAT or reading.intent == ATTENTION:
        return None
    if (better := hearing.second_caption()) is None:
        is_believed = bool(reading.intent and spotter.believes(hearing, first, spotter.thresholds.command))
        return FreeSpeech(first, is_believed) if reading.sureness >= Sureness.LOST else None
    second, again = read(better)
    if again.sureness < Sureness.LOST or (
        understanding.is_addressed(second) and again.intent is None and reading.intent
    ):
        return FreeSpeech(first, False) if reading.sureness is Sureness.SURE or woke else None
    return FreeSpeech(second, again.intent is not None and again.intent == reading.intent)


def contradicts(spotter: Spotter, hearing: Hearing, context: Context, proposal: str) -> bool:
    """A prompt of the choices turns "not a five" into "five", and one of the commands drops a "don't"."""
    understanding, caption = spotter.language.understanding, hearing.caption()
    if spotter.wake.search(proposal) and not understanding.is_addressed(caption):
        caption = spotter.with_wake_words(caption)
    heard, words = spotter.language.words(caption), spotter.language.words(proposal)
    if len(heard) <= len(words):
        return False
    free = understanding.read(caption, context)
    if free.intent == understanding.read(proposal, context).intent:
        return False
    if free.sureness is Sureness.CHAT and set(words) < set(heard) - {heard[-1]}:
        return True  # "She'll be five in March"
    return free.sureness >= Sureness.FAIRLY or understanding.denies(caption) != understanding.denies(proposal)
