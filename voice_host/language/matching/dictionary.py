"""Which words are nouns and verbs, and a verb's forms, from LemmInflect's table."""

import gzip
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple


class Verb(NamedTuple):
    base: str
    past: str
    participle: str
    gerund: str
    present: str


class Dictionary(NamedTuple):
    verbs: dict[str, Verb]  # by the base form and by the gerund
    participles: frozenset[str]
    bases: dict[str, str]  # of past forms
    nouns: frozenset[str]
    counted: frozenset[str]  # nouns that usually have a plural: "building", but not "shopping"


@cache
def dictionary() -> Dictionary:
    """The library's own reader would keep 55 MB of dictionaries, and load numpy."""
    table = Path(str(distribution("lemminflect").locate_file("lemminflect/resources/infl_lu.csv.gz")))
    verbs, nouns, counted = dict[str, Verb](), set[str](), set[str]()
    for line in gzip.decompress(table.read_bytes()).decode().splitlines():
        word, kind, *forms = (cell.partition("/")[0] for cell in line.split(","))
        if kind == "noun":
            nouns.add(word)
            counted.update([word] * (forms[0] != word))
        elif kind == "verb":
            past, participle, gerund, present = forms
            verbs[word] = Verb(word, past, participle or past, gerund, present)
            verbs.setdefault(gerund, verbs[word])  # "putting" is of "put", and not of "putt"
    participles = frozenset(verb.participle for verb in verbs.values())
    bases = {form: verb.base for verb in verbs.values() for form in (verb.past, verb.participle)}
    return Dictionary(verbs, participles, bases, frozenset(nouns), frozenset(counted))
