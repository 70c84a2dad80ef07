"""Reads who is playing, in names that the host has never heard."""

import re
from typing import Any

from voice_host.language.matching.normalise import Normaliser
from voice_host.language.request import Arguments, Request, Team

_LONGEST_NAME, _LONGEST_WRITTEN_NAME = 3, 5  # words; anything longer is chat
SPEAKER = "?"  # stands for "me" until the host has asked


class Lineups:
    def __init__(self, rules: dict[str, Any], normaliser: Normaliser) -> None:
        self._rules = rules
        self._words = normaliser.words
        self._never = set(rules["never_names"].split())
        self._never_alone = set(rules["never_alone"].split())

    def read(self, text: str) -> Request | None:
        """A side that was given only by its players has no name."""
        bare = self._without("lead_in", self._without("splitting", text.strip(" .!?")))
        if (
            re.search(self._rules["splitting"], text.strip(" .!?"), re.IGNORECASE)
            and len(names := self.names(bare)) > 1
        ):
            counts = [
                self._rules["team_counts"].get(word) for word in re.findall(self._rules["counted_teams"], text.lower())
            ]
            return Request("split", Arguments(next(filter(None, counts), None), names=names), is_answer=True)
        listed = self._without("other_side", self._without("tail", self._without("lead_in", text.strip(" .!?"))))
        parts = re.split(self._rules["against"], listed, flags=re.IGNORECASE)
        sides = [self._side(part) for part in parts] if len(parts) > 1 else self._named_sides(listed)
        if len(sides) > 1 and all(sides):
            return Request("sides", Arguments(teams=tuple(filter(None, sides))), is_answer=True)
        names = self.names(listed)
        if len(run := listed.split()) > 2 and all(
            word.isalpha() and word.istitle() and self._name(word) for word in run
        ):
            names = tuple(map(self._name, run))
        is_introduced = (
            bool(names) and len(listed.split()) < len(text.split()) - 1 and listed[-1:] == "s" and not listed.islower()
        )
        return Request("new_names", Arguments(names=names), is_answer=True) if len(names) > 1 or is_introduced else None

    def nicknames(self, text: str) -> tuple[str, ...]:
        names = self.names(self._without("nickname", self._without("lead_in", text.strip(" .!"))))
        return names if len(names) <= 2 and SPEAKER not in names else ()

    def one_name(self, text: str) -> str | None:
        names = self.names(self._without("lead_in", text.strip(" .!")))
        return names[0] if len(names) == 1 and names[0] != SPEAKER else None

    def _side(self, text: str) -> Team | None:
        *team, members = re.split(self._rules["members"], text, maxsplit=1, flags=re.IGNORECASE)
        name, names = self.names(team[0]) if team else (), self.names(members)
        if not names or len(name) != len(team):
            return None
        return Team(name[0], names) if name else Team(names[0]) if len(names) == 1 else Team("", names)

    def _named_sides(self, text: str) -> list[Team | None]:
        """In "Foxes: Ann, Ben and Owls: Cat, Dan": each team's name is the last of the list before its players."""
        first, *lists = map(self.names, re.split(self._rules["members"], text, flags=re.IGNORECASE))
        if len(first) != 1 or len(lists) < 2 or not all(lists):
            return []
        teams = [first[0], *(names[-1] for names in lists[:-1])]
        return list(map(Team, teams, [*(names[:-1] for names in lists[:-1]), lists[-1]]))

    def names(self, text: str) -> tuple[str, ...]:
        pieces = (self._without("introduction", piece) for piece in re.split(self._rules["separator"], text) if piece)
        names = [self._name(re.sub(self._rules["article"], "", piece)) for piece in pieces if piece]
        return tuple(names) if all(names) else ()

    def is_written_as_a_name(self, text: str) -> bool:
        """Then it is one, whatever else its words may mean: "Tom 2", "Dr. Who", "My"."""
        is_shaped = all(
            word[0].isupper() or word.isdecimal() or word in self._rules["particles"] for word in text.split()
        )
        is_short = len(text.split()) <= _LONGEST_WRITTEN_NAME
        return text[:1].isupper() and is_shaped and is_short and text.lower() not in self._never_alone

    def _name(self, text: str) -> str:
        words = self._words(text)
        if " ".join(words) in self._rules["speaker"]:
            return SPEAKER
        if words and self.is_written_as_a_name(text):
            return text
        is_title = len(words) > 1 and (text.istitle() or words[0] in self._rules["name_openers"])
        if not 0 < len(words) <= _LONGEST_NAME or (self._never & set(words) and not is_title):
            return ""
        return text[0].upper() + text[1:] if is_title or len(words) < _LONGEST_NAME else ""

    def _without(self, pattern: str, text: str) -> str:
        return re.sub(self._rules[pattern], "", text, flags=re.IGNORECASE)
