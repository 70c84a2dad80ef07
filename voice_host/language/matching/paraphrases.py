"""Other turns of phrase for a term: those that keep its meaning, and those that the table is asked about.

The rules are data, in a language's paraphrases.yaml, which explains their form.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import product
from typing import Any

from voice_host.language.matching.dictionary import Verb, dictionary
from voice_host.language.matching.phrases import Analyser

_MOST_WORDS = 9  # anything longer is a quotation
_SLOT = re.compile(r"(?:(\w+):)?([\w.!=]+)([+*?]?)")
_FIELD = re.compile(r"\{(\w+)(?::([\w|]+))?\}")


class Paraphrases:
    def __init__(self, analyser: Analyser, data: Mapping[str, Any]) -> None:
        self._analyser, self._data = analyser, data
        self._lists = {name: frozenset(words.split()) for name, words in data["classes"].items()}
        self.compounds = frozenset(data["compounds"].split(", "))
        self.denial = re.compile(data["denial"], re.IGNORECASE)

    @lru_cache(maxsize=256)
    def of(self, text: str, kind: str = "same") -> tuple[str, ...]:
        """Those that are the `same`, or that are `close`. The likeliest come first."""
        words = text.split()[self._analyser.normaliser.starts_with_article(text) :]
        if len(words) > _MOST_WORDS or (kind == "same" and " ".join(words).lower() in self.compounds):
            return ()
        found = [said for tagged in self._readings(words) for said in self._rewritten(tagged, kind)]
        found += self._with_a_synonym(" ".join(words).lower()) if kind == "close" else []
        return tuple(dict.fromkeys(found))

    def _readings(self, words: list[str]) -> Iterator[str]:
        """Each word with its classes. A lone compound is also read as its halves."""
        yield "".join(map(self._tagged, words))
        if len(words) == 1 and (halves := self._analyser.spoken.halves(words[0].lower())):
            yield "".join(self._tagged(half, "half") for half in halves)

    def _rewritten(self, tagged: str, kind: str) -> Iterator[str]:
        for pattern, rule in self._rules:
            if kind in rule and (found := pattern.fullmatch(tagged)):
                slots = {name: " ".join(re.findall(r"(\S+)\t", words)) for name, words in found.groupdict("").items()}
                for template in rule[kind]:
                    yield from self._filled(template, slots)

    def _filled(self, template: str, slots: Mapping[str, str]) -> Iterator[str]:
        def choices(name: str, forms: str) -> list[str]:
            if not (forms and (verb := self._verb(slots[name].lower()))):
                return [slots.get(name, "")]
            return [getattr(verb, form) for form in (self._data["any"] if forms == "any" else forms).split("|")]

        for chosen in product(*(choices(*field) for field in _FIELD.findall(template))):
            yield " ".join(_FIELD.sub("{}", template).format(*chosen).split())

    def _tagged(self, written: str, *also: str) -> str:
        known, lexicon, word = dictionary(), self._analyser.lexicon, written.lower().replace("’", "'")
        verb, forms = self._verb(word), self._analyser.forms.forms_of(word)
        is_small = word.replace("'", "") in lexicon.function_words | lexicon.loose_determiners
        singular = next((form for form in reversed(forms) if form in known.nouns), word)
        classes = {
            "word": True,
            "content": not is_small,
            "determiner": word.replace("'", "") in lexicon.loose_determiners,
            "noun": not is_small
            and (
                singular in known.nouns
                or singular in self._lists["thing"]
                or not (word in known.verbs or word in known.participles)
            ),
            "listed": singular in known.nouns or bool(verb),
            "counted": word in known.counted,
            "plural": singular != word and word not in known.nouns,
            "possessive": not is_small
            and word.removesuffix(lexicon.plurals.regular) != word.strip("'")
            and "'" in word,
            "capital": written[0].isupper(),
            "verb": verb and word in (verb.base, verb.gerund),
            "gerund": verb and word == verb.gerund,
            "doer": verb and word not in verb,
            "participle": word in known.participles and word not in known.verbs,
        } | {name: not words.isdisjoint({word, singular, verb and verb.base}) for name, words in self._lists.items()}
        return f"{written}\t,={word},{','.join([*filter(classes.get, classes), *also])},\n"

    def _verb(self, word: str) -> Verb | None:
        """By its base form, its gerund or its doer. One that the dictionary lacks, such as "texting", is regular."""
        verbs, endings = dictionary().verbs, self._data["endings"]
        stems = sorted(self._analyser.forms.stems(word) - {word}, key=len, reverse=True)
        if word in verbs or not stems:
            return verbs.get(word)
        if word.endswith(endings["doer"]):
            return next((verbs[stem] for stem in stems if stem in verbs), None)
        base = next((stem for stem in stems if stem in verbs or stem in dictionary().nouns), None)
        if not (base and word.endswith(endings["gerund"])) or word in dictionary().nouns:
            return None
        past = word.removesuffix(endings["gerund"]) + endings["past"]
        return Verb(base, past, past, word, base + endings["present"])

    def _with_a_synonym(self, text: str) -> Iterator[str]:
        for pattern, group in self._synonyms:
            if pattern.search(text):
                yield from (pattern.sub(other, text) for other in group)

    @cached_property
    def _synonyms(self) -> list[tuple[re.Pattern[str], list[str]]]:
        groups = [group.split("/") for group in self._data["synonyms"].split(", ")]
        return [(re.compile(rf"\b(?:{'|'.join(sorted(group, key=len, reverse=True))})s?\b"), group) for group in groups]

    @cached_property
    def _rules(self) -> list[tuple[re.Pattern[str], Mapping[str, Any]]]:
        return [
            (re.compile("".join(_slot_pattern(*slot) for slot in _SLOT.findall(shape))), rule)
            for rule in self._data["rules"]
            for shape in rule["shapes"]
        ]


def _slot_pattern(name: str, classes: str, times: str) -> str:
    tests = "".join(f"(?{'!' if one[0] == '!' else '='}.*,{one.lstrip('!')},)" for one in classes.split("."))
    return f"({f'?P<{name}>' if name else '?:'}(?:{tests}.*\\n){times})"
