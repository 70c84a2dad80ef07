"""A sentence made ready to be searched: its clauses, what it mentions, and what it takes back."""

# A language lasts as long as the program, so the caches on its methods keep nothing alive.
# ruff: noqa: B019

import re
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import Any

from voice_host.language.intents.names import Names
from voice_host.language.intents.numbers import Numbers
from voice_host.language.matching.normalise import Normaliser

CLAUSE_END = re.compile(r"[,.;:!?…]+(?:\s|$)|\s[-–—]+\s|—")
_NAME = re.compile(r"\bsam(\d+)\b")

Choices = Mapping[str, Hashable]


@dataclass(frozen=True)
class Mention:
    """`before` and `after` are the rest of the sentence."""

    value: Any
    before: str
    after: str
    is_refused: bool = False


class Sentences:
    """Sentences here are plain text, in which the known name at each place has become "sam0", "sam1" and so on."""

    def __init__(self, rules: dict[str, Any], normaliser: Normaliser, names: Names, numbers: Numbers) -> None:
        self.rules, self._numbers = rules, numbers
        self._words, self._names = normaliser.words, names
        self._rewrites = [(re.compile(pattern), instead) for pattern, instead in rules["rewrites"]]

    @lru_cache(maxsize=16)
    def choices(self, name: str) -> Choices:
        return {word.lower(): value for value, words in self.rules["choices"][name].items() for word in words}

    def plain(self, text: str, known: tuple[str, ...]) -> str:
        clauses = (" ".join(self._words(clause)) for clause in CLAUSE_END.split(self._numbers.spelled(text)))
        plain = " , ".join(filter(None, clauses))
        if aliases := self._names.aliases(known):
            plain = _any_of(tuple(aliases)).sub(lambda found: f"sam{known.index(aliases[found[0]])}", plain)
        plain = re.sub(r"\b(the|team) (?=sam\d)", "", plain)
        for pattern, instead in self._rewrites:
            plain = pattern.sub(instead, plain)
        alikes = self.rules["sound_alikes"]
        return tidy(_any_of(tuple(alikes["words"])).sub(self._number_if_meant, tidy(plain)))

    def masked(self, plain: str) -> str:
        """With one word for all names, one for all numbers and one for all games, since they mean the same."""
        masks = self.rules["masks"]
        if _NAME.search(plain) and " and " in plain:
            strangers = self.strangers(plain)
            plain = re.sub(r"\w+", lambda word: masks["name"] if word[0] in strangers else word[0], plain)
        plain = _NAME.sub(masks["name"], plain).replace(f"{masks['name']}s", masks["name"])
        plain = re.sub(rf"\b({masks['name']}( ,| and| , and)? )+(?={masks['name']}\b)", f"{masks['name']} and ", plain)
        titles = tuple(words[0].lower() for words in self.rules["choices"]["game"].values())
        plain = _any_of(titles).sub(masks["game"], plain)
        return self._numbers.pattern.sub(masks["number"], plain)

    def with_games_masked(self, plain: str) -> str:
        """Where a game is to be chosen, "the drawing one" names it too."""
        return _any_of(tuple(self.choices("game"))).sub(self.rules["masks"]["game"], plain)

    def corrected(self, plain: str) -> str:
        """With "put Ann on four, no wait, five", she goes on five. Any other second thought replaces all before it."""
        *_, found = None, *re.finditer(self.rules["second_thoughts"], plain)
        if not found or not (head := tidy(plain[: found.start()])) or not (tail := tidy(plain[found.end() :])):
            return plain
        head = self.corrected(head)
        # Words that the head has already, or that say nothing, leave a name or a number to be put in its place.
        spare = {*self.rules["idle_words"], *(word for word in head.split() if not _NAME.fullmatch(word))}
        core = " ".join(word for word in tail.split() if word not in spare or self._numbers.find(word))
        for kind in (_NAME, self._numbers.pattern):
            if kind.fullmatch(core) and (earlier := list(kind.finditer(head))):
                return head[: earlier[-1].start()] + core + head[earlier[-1].end() :]
        return tail

    def names_in(self, plain: str, known: tuple[str, ...]) -> list[Mention]:
        return self.mentions(plain, {f"sam{place}": name for place, name in enumerate(known)})

    def numbers_in(self, plain: str) -> list[Mention]:
        return self._with_refusals(plain, [(one.value, one.start, one.end) for one in self._numbers.find(plain)])

    def mentions(self, plain: str, choices: Choices) -> list[Mention]:
        places = _any_of(tuple(choices)).finditer(plain) if choices else ()
        return self._with_refusals(plain, [(choices[place[0]], *place.span()) for place in places])

    def _with_refusals(self, plain: str, places: list[tuple[Any, int, int]]) -> list[Mention]:
        """A refusal reaches along a list: "not Ann or Ben", "except Ann, Ben", "Ann and Ben didn't"."""
        found = [Mention(value, plain[:start], plain[end:]) for value, start, end in places]
        gaps = [set(plain[one[2] : other[1]].split()) for one, other in pairwise(places)]
        joiners, excepting = set(self.rules["joiners"]), False
        refused: list[bool] = []
        for at, mention in enumerate(found):
            gap, since_last = (gaps[at - 1], mention.before[places[at - 1][2] :]) if at else ({""}, mention.before)
            excepting = self.has("excepted_before", since_last) or (excepting and gap <= joiners | {","})
            carried = bool(at and refused[-1] and gap and gap <= joiners)
            refused.append(excepting or carried or self.has("refused_before", since_last))
        trailing = False
        for at in reversed(range(len(found))):
            trailing = self.has("refused_after", found[at].after) or (trailing and gaps[at] <= joiners | {","})
            refused[at] |= trailing
        return [replace(mention, is_refused=flag) for mention, flag in zip(found, refused, strict=True)]

    def strangers(self, plain: str) -> list[str]:
        """What stands in a list of names, and is no known one."""
        lone = [piece.strip() for piece in re.split(r",|\band\b", plain) if len(piece.split()) == 1]
        usual = {*self.rules["common_words"].split(), *self.rules["idle_words"], "everyone", "nobody"}
        return [word for word in lone if word not in usual and not _NAME.fullmatch(word) and not word.endswith("ly")]

    def has(self, pattern: str, plain: str) -> bool:
        return re.search(self.rules[pattern], plain) is not None

    def _number_if_meant(self, found: re.Match[str]) -> str:
        alikes, before, after = self.rules["sound_alikes"], found.string[: found.start()], found.string[found.end() :]
        ends = re.match(r"$| ,", after) and re.search(rf"(?<!\w)({alikes['before']}) ?$", before)
        return str(alikes["words"][found[0]]) if ends or re.match(rf" ({alikes['after']})\b", after) else found[0]


def tidy(plain: str) -> str:
    return " , ".join(filter(None, (" ".join(clause.split()) for clause in plain.split(","))))


def values_of(mentions: Iterable[Mention], *, refused: bool = False) -> list[Any]:
    return list(dict.fromkeys(mention.value for mention in mentions if mention.is_refused == refused))


@lru_cache(maxsize=64)
def _any_of(phrases: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(phrases, key=len, reverse=True)))})\b")
