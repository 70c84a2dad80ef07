"""The other ways to write one word: its singular, its long form, its British or American spelling."""

from collections.abc import Iterator
from functools import lru_cache

from voice_host.language.matching.lexicon import Lexicon
from voice_host.language.matching.pronunciation import Pronunciations, cuts

_SHORTEST_STEM = 3


class WordForms:
    def __init__(self, lexicon: Lexicon, spoken: Pronunciations) -> None:
        self._lexicon = lexicon
        self._spoken = spoken

    @lru_cache(maxsize=8192)
    def forms_of(self, word: str) -> tuple[str, ...]:
        """The word, then all that it may stand for. Two words are the same if they share a form.

        Plurals lead to singulars and short forms to long ones, never back, or "St" would make "saint" equal "street".
        """
        known = self._lexicon
        if word in known.contractions:
            return word, *known.expansions.get(word, ())
        forms = [word.replace("'", "")]
        if word.endswith(known.possessive) and forms[0] not in known.function_words:
            forms.append(word.removesuffix(known.possessive).replace("'", ""))
        forms += [singular for form in forms for singular in self._singulars(form)]
        forms += [long for form in forms for long in known.abbreviations.get(form, ())]
        forms += [other for form in forms for other in self._respellings(form)]
        return tuple(dict.fromkeys((*forms, *known.expansions.get(word, ()))))

    def stems(self, word: str) -> set[str]:
        """The word and what it may be an inflection of: "run" for "running", "bake" for "baker"."""
        found = {word}
        for ending in self._lexicon.inflections:
            stem = word.removesuffix(ending)
            if stem != word and len(stem) >= _SHORTEST_STEM:
                found |= {stem, *(pattern.sub(change, stem) for pattern, change in self._lexicon.stem_changes)}
        return found

    def _singulars(self, word: str) -> list[str]:
        plurals, function_words = self._lexicon.plurals, self._lexicon.function_words
        if word in plurals.not_plurals or (word in function_words and not plurals.of_function_words.search(word)):
            return []
        found = [
            word.removesuffix(plural) + singular
            for plural, singulars in plurals.endings.items()
            if word.endswith(plural)
            for singular in singulars
        ]
        stem = word.removesuffix(plurals.after_regular)
        if stem != word and stem.endswith(plurals.regular) and self._only_looks_plural(stem):
            found.append(stem)
        if word.endswith(plurals.regular) and not self._only_looks_plural(word):
            found.append(word.removesuffix(plurals.regular))
        found = [stem for stem in found if self._spoken.begins_as(word, stem)] or found
        found += self._irregular_singulars(word)
        # "toes" is no plural of "to", though "cans" is one of "can".
        return [form for form in found if len(form) > 2 or (len(form) == 2 and form not in function_words)]

    def _only_looks_plural(self, word: str) -> bool:
        plurals, spoken = self._lexicon.plurals, self._spoken
        if plurals.singular.search(word) or word in plurals.not_plurals:
            return True
        if plurals.singular_by_sound.search(word) and spoken.sounds_singular(word):
            return True
        forms = (word, word.removesuffix(plurals.regular))
        return bool(plurals.singular_if_unknown.search(word)) and not any(map(spoken.is_word, forms))

    def _irregular_singulars(self, word: str) -> Iterator[str]:
        irregular = self._lexicon.plurals.irregular
        if word in irregular:
            yield irregular[word]
        for head, tail in cuts(word):
            if tail in irregular and (self._spoken.is_word(head) or self._spoken.is_word(head + irregular[tail])):
                yield head + irregular[tail]

    def _respellings(self, word: str) -> Iterator[str]:
        for table in (self._lexicon.american, self._lexicon.british):
            if word in table:
                yield table[word]
        american = self._lexicon.american
        for head, tail in cuts(word):  # compounds that the tables lack: "colourblind"
            if head in american and self._spoken.is_word(tail):
                yield american[head] + tail
            if tail in american and self._spoken.is_word(head):
                yield head + american[tail]
