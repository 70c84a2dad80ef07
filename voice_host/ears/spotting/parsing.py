"""All that the ears ask of the parser: whether a transcript means anything, and whether two mean the same."""

from collections.abc import Callable

from rapidfuzz import fuzz

from voice_host.ears.recognisers.base import MOST_MADE_UP, Hearing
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

        It is if it is plain and the second model's means the same or, with no such model, if `verify` passes it.
        """
        captions = (hearing.caption(), hearing.second_caption(self._context.names))
        texts = [self._addressed(text) if woke else text for text in captions if text is not None]
        read = [(text, self._language.understanding.read(text, self._context)) for text in texts]
        wanted = [one for one in read if one[0] and one[1].wants_a_reply and one[1].requests != (ATTENTION,)]
        if not wanted:
            return None
        text, parse = max(reversed(wanted), key=lambda one: (one[1].is_sure, bool(one[1].requests)))
        if len(read) == 1:
            return (text, bool(parse.requests and verify(text))) if parse.requests or parse.is_addressed else None
        if read[0][1].meaning == read[1][1].meaning and parse.requests:
            return text, parse.is_sure or parse.is_addressed
        is_long = len(self._language.words(text)) > MOST_MADE_UP
        is_likely = parse.is_addressed or all(one.requests for _, one in read) or (parse.is_sure and is_long)
        return (text, False) if is_likely else None

    def contradicts(self, hearing: Hearing, proposal: str) -> bool:
        """Whether the captions show that a prompt turned "not a five" into "five", or dropped a "don't"."""
        if not self._contradicts(hearing.caption(), proposal):
            return False
        second = hearing.second_caption(())
        return not second or self._contradicts(second, proposal)

    def _contradicts(self, caption: str, proposal: str) -> bool:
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
