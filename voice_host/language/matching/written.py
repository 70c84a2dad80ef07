"""The ways to say a term as people write it: with a note, with alternatives, with Roman numerals, letters or signs."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice

from voice_host.language.matching.lexicon import Lexicon
from voice_host.language.matching.normalise import Normaliser

_MOST_FORMS = 8
_NOTE = re.compile(r"(?<!\w)[(\[][^()\[\]]*[)\]](?!\w)|(?<=\w\w)\([^()]{3,}\)$")
_OPTIONAL_LETTERS = re.compile(r"(?<=\w)\((\w{1,2})\)")
_SLASH = re.compile(r"(?<=[^\W\d_][^\W\d_][^\W\d_])/(?=[^\W\d_]{2})|(?<=[^\W\d_]{2})/(?=[^\W\d_]{3})|(?<=\D) / (?=\D)")
_ROMAN = re.compile(r"(?<=\w )(?=[IVX])(X{0,3})(IX|IV|V?I{0,3})(?![\w'’-])", re.IGNORECASE)
_ONES = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_CAPITALS = re.compile(r"\b[A-Z]{2,5}\b")
_DOTTED = re.compile(r"\b[A-Za-z](?:\.[A-Za-z])+\b\.?")
_INVERTED = re.compile(r"([^,]+), (\w+)")
_GREEK = re.compile(r"(?<![^\W\d])[\u0391-\u03c9\u2126\u00b5](?![^\W\d])")
_LONGEST_ALTERNATIVE = 3  # words


class Written:
    def __init__(self, lexicon: Lexicon, normaliser: Normaliser) -> None:
        self._lexicon, self._normaliser = lexicon, normaliser
        self._code, self._rules, self._function_words = lexicon.code, lexicon.written, lexicon.function_words

    @lru_cache(maxsize=256)
    def forms(self, text: str) -> tuple[str, ...]:
        """Each is a right answer, and the usual one comes first."""
        forms = self._alternatives(text)
        for step in (*self._readings(), self._either, self._letters):
            forms = list(islice((read for form in forms for read in step(form)), _MOST_FORMS))
        return tuple(dict.fromkeys(forms))

    def aloud(self, text: str) -> str:
        """As the host says it."""
        bare = _OPTIONAL_LETTERS.sub(r"\1", _without_notes(text))
        said = [one.strip() for one in _SLASH.split(bare)]
        for step in self._readings():
            said = [next(step(one)) for one in said]
        return self._rules.either.join(said)

    def _readings(self) -> tuple[Callable[[str], Iterator[str]], ...]:
        return self._uninverted, self._numerals, self._with_signs_read, self._spelled_out

    def _uninverted(self, text: str) -> Iterator[str]:
        """An index has "Lion King, The", and may have "Chaplin, Charlie", but also "Paris, France"."""
        found = _INVERTED.fullmatch(text)
        is_an_article = found and found[2].lower() in self._lexicon.articles
        yield from [text] * (not is_an_article)
        if found and (is_an_article or text.istitle()):
            yield f"{found[2]} {found[1]}"

    def _either(self, text: str) -> Iterator[str]:
        """Either half of "sofa or couch" will do, but not of a saying."""
        yield text
        (*first, last), words = text.split(self._rules.either), self._normaliser.words(text)
        halves = [*(one.strip() for half in first for one in half.split(",") if one.strip()), last]
        small = self._function_words - self._lexicon.articles - self._rules.in_a_name - {self._rules.either.strip()}
        is_a_saying = "-".join(words) in self._rules.set_phrases or not small.isdisjoint(words)
        if not is_a_saying and all(len(half.split()) <= _LONGEST_ALTERNATIVE for half in halves):
            yield from halves

    def _spelled_out(self, text: str) -> Iterator[str]:
        """What a voice would misread comes first in words: a price, a year, "007", "Jr." and a lone Greek letter."""
        said = _GREEK.sub(lambda letter: f" {self._rules.greek.sub('', unicodedata.name(letter[0])).lower()} ", text)
        for token in reversed(self._normaliser.tokens(said)):
            written, end = said[token.start : token.end], token.end
            long = self._lexicon.abbreviations.get(written.lower(), ())
            if written[0] in self._lexicon.currencies or (written.isdecimal() and len(written) == 4):
                reading = token.readings[0]
            elif written.isdecimal() and written[0] == "0" and written[1:]:
                reading = token.readings[-1]
            elif len(long) == 1 and said[end : end + 1] == ".":
                reading, end = long[0], end + 1
            else:
                continue
            said = said[: token.start] + reading + said[end:]
        yield from dict.fromkeys((" ".join(said.split()), text))

    def _alternatives(self, text: str) -> list[str]:
        """In "fire engine/truck" the slash may part two names or two last words, so both readings count."""
        bare = _without_notes(text)
        found = []
        for spelling in dict.fromkeys((_OPTIONAL_LETTERS.sub(r"\1", bare), _OPTIONAL_LETTERS.sub("", bare))):
            found += (parts := [part.strip() for part in _SLASH.split(spelling)])
            if len(parts) == 2 and " / " not in spelling:
                (head, _, _), (_, _, tail) = parts[0].rpartition(" "), parts[1].partition(" ")
                if bool(head) != bool(tail):
                    found.append(f"{head} {parts[1]}" if head else f"{parts[0]} {tail}")
        return found

    def _numerals(self, text: str) -> Iterator[str]:
        """A lone letter may be just that, as in "Malcolm X", unless the word before it is one that is counted."""
        for found in _ROMAN.finditer(text):
            before = text[: found.start()].split()[-1]
            is_ruler, is_counted = before.lower() in self._rules.rulers, before.lower() in self._rules.counted
            is_sure = is_ruler or is_counted or (len(found[0]) > 1 and found[0].isupper())
            follows_a_name = before.istitle() and before.lower() not in self._function_words and found[0].isupper()
            is_a_word = found[0].lower() in self._rules.numeral_words and text[found.end() :].strip()[:1].islower()
            if found[0] and (is_sure or follows_a_name) and not is_a_word:
                number = 10 * len(found[1]) + _ONES.index(found[2].upper())
                counted, ruling = self._in_words(number)
                readings = [ruling, counted] if is_ruler else [counted, ruling] if is_sure else [found[0], counted]
                yield from (text[: found.start()] + reading + text[found.end() :] for reading in readings)
                break
        yield text

    def _in_words(self, number: int) -> tuple[str, str]:
        from num2words import num2words  # It loads every language, which most runs can do without.

        ordinal = num2words(number, lang=self._code, to="ordinal")
        return num2words(number, lang=self._code), self._rules.ruling.format(ordinal=ordinal)

    def _with_signs_read(self, text: str) -> Iterator[str]:
        for pattern, readings in self._rules.signs:
            if pattern.search(text):
                for reading in readings:
                    yield from self._with_signs_read(" ".join(pattern.sub(reading, text).split()))
                return
        yield text

    def _letters(self, text: str) -> Iterator[str]:
        """Letters that happen to spell a small word, as "U.S." does, are only letters."""

        def spelled(found: re.Match[str]) -> str:
            return " ".join(found[0].replace(".", "").upper())

        is_all_capitals = text.isupper() and " " in text and not _DOTTED.search(text)
        letters = [] if is_all_capitals else [*_DOTTED.findall(text), *_CAPITALS.findall(text)]
        if not any(one.replace(".", "").lower() in self._function_words - self._rules.also_letters for one in letters):
            yield text
        if letters:
            yield _CAPITALS.sub(spelled, _DOTTED.sub(spelled, text))


def _without_notes(text: str) -> str:
    return " ".join(_NOTE.sub(" ", text).split()) or text
