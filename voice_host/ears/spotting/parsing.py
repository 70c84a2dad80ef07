"""All that the ears ask of the parser: whether a transcript means anything, and whether two mean the same."""

from collections.abc import Callable

from rapidfuzz import fuzz

from voice_host.ears.recognisers.base import Hearing
from voice_host.language.intents.grammar import ATTENTION, Context
from voice_host.language.intents.understanding import Sureness
from voice_host.language.language import Language

ALIKE = 60  # per cent, by spelling


class Parser:
    def __init__(self, language: Language, context: Context) -> None:
        self.opening = f"{language.grammar.wake_words.capitalize()},"
        self._language, self._context = language, context

    def is_request(self, text: str) -> bool:
        """Whether it is one of the usual wordings of an answer or a command."""
        return self._exact(text) is not None

    def only_wakes(self, text: str) -> bool:
        return self._exact(text) == ATTENTION

    def agree(self, one: str, other: str) -> bool:
        return self._exact(one) == self._exact(other)

    def own_words(self, hearing: Hearing, verify: Callable[[str], object], *, woke: bool) -> tuple[str, bool] | None:
        """Gives an unprompted transcript that may be for the host, and whether it is trusted.

        It is if the larger model's means the same or, with no such model, if `verify` passes it.
        """
        understanding = self._language.understanding
        first = self._addressed(hearing.caption()) if woke else hearing.caption()
        parse = understanding.read(first, self._context)
        if not first or parse.sureness is Sureness.CHAT or parse.request == ATTENTION:
            return None
        if (second := hearing.second_caption()) is None:
            return (first, bool(parse.request and verify(first))) if parse.sureness >= Sureness.LOST else None
        second = self._addressed(second) if woke else second
        again = understanding.read(second, self._context)
        if again.sureness < Sureness.LOST or (
            understanding.is_addressed(second) and parse.request and not again.request
        ):
            return (first, False) if parse.sureness is Sureness.SURE or woke else None
        return second, again.request is not None and again.request == parse.request

    def contradicts(self, caption: str, proposal: str) -> bool:
        """Whether the caption shows that a prompt turned "not a five" into "five", or dropped a "don't"."""
        language, understanding = self._language, self._language.understanding
        caption = self._addressed(caption) if language.grammar.written_wake_words.search(proposal) else caption
        heard, words = language.words(caption), language.words(proposal)
        if len(heard) <= len(words):
            return False
        free = understanding.read(caption, self._context)
        if free.request == understanding.read(proposal, self._context).request:
            return False
        if free.sureness is Sureness.CHAT and set(words) < set(heard) - {heard[-1]}:
            return True  # "She'll be five in March"
        return free.sureness >= Sureness.FAIRLY or understanding.denies(caption) != understanding.denies(proposal)

    def _exact(self, text: str) -> object:
        return self._language.grammar.understand(text, self._context)

    def _addressed(self, text: str) -> str:
        """Puts in the wake words, which were heard by their sound, in place of any first words that are like them."""
        if self._language.understanding.is_addressed(text):
            return text
        words, wake = text.split(), self._language.grammar.wake_words
        count = max(range(len(wake.split()) + 2), key=lambda count: fuzz.ratio(" ".join(words[:count]).lower(), wake))
        is_alike = fuzz.ratio(" ".join(words[:count]).lower(), wake) >= ALIKE
        return " ".join([self.opening, *words[count * is_alike :]])
