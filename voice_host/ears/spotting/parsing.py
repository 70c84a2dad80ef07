"""All that the ears ask of the parser: whether a transcript means anything, and whether two mean the same."""

from collections.abc import Callable

from rapidfuzz import fuzz

from voice_host.ears.recognisers.base import Hearing
from voice_host.language.intents.grammar import ATTENTION, Context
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

        It is if it is plain and the larger model's means the same or, with no such model, if `verify` passes it.
        """
        understanding = self._language.understanding
        first = self._addressed(hearing.caption()) if woke else hearing.caption()
        parse = understanding.read(first, self._context)
        if not first or not parse.wants_a_reply or parse.requests == (ATTENTION,):
            return None
        if (second := hearing.second_caption(self._context.names)) is None:
            return (first, bool(parse.requests and verify(first))) if parse.requests or parse.is_addressed else None
        second = self._addressed(second) if woke else second
        again = understanding.read(second, self._context)
        if not again.requests and (parse.requests or not again.is_addressed):
            return (first, False) if parse.is_sure or woke else None
        return second, again.meaning == parse.meaning and (
            parse.is_sure or (parse.is_addressed and bool(parse.requests))
        )

    def contradicts(self, caption: str, proposal: str) -> bool:
        """Whether the caption shows that a prompt turned "not a five" into "five", or dropped a "don't"."""
        language, understanding = self._language, self._language.understanding
        caption = self._addressed(caption) if language.grammar.written_wake_words.search(proposal) else caption
        heard, words = language.words(caption), language.words(proposal)
        if len(heard) <= len(words):
            return False
        called = language.grammar.written_wake_words.search(caption)
        free = understanding.read(caption[called.start() if called else 0 :], self._context)  # others talked before
        if free.meaning == understanding.read(proposal, self._context).meaning:
            return False
        if not free.wants_a_reply and set(words) < set(heard) - {heard[-1]}:
            return True  # "She'll be five in March"
        return bool(free.requests) or understanding.denies(caption) != understanding.denies(proposal)

    def _exact(self, text: str) -> object:
        return self._language.grammar.understand(text, self._context)

    def _addressed(self, text: str) -> str:
        """Puts in the wake words, which were heard by their sound, in place of any first words that are like them."""
        if self._language.understanding.names_the_host(text):
            return text
        words, wake = text.split(), self._language.grammar.wake_words
        count = max(range(len(wake.split()) + 2), key=lambda count: fuzz.ratio(" ".join(words[:count]).lower(), wake))
        is_alike = fuzz.ratio(" ".join(words[:count]).lower(), wake) >= ALIKE
        return " ".join([self.opening, *words[count * is_alike :]])
