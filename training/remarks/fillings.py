"""Fills an example's choices and placeholders, for one imagined table."""

import random
import re
from collections.abc import Callable
from pathlib import Path

import yaml
from num2words import num2words

PARTS: dict[str, list[str]] = {
    name: [one.strip() for one in listed.split("|")]
    for name, listed in yaml.safe_load((Path(__file__).parent / "parts.yaml").read_text(encoding="utf-8")).items()
}
Pieces = list[tuple[str, str | None]]  # of text, each with its role
_RANGES = {
    "pile": (3, 5),
    "yes": (2, 5),
    "slot": (1, 6),
    "team_count": (2, 4),
    "split_us": (2, 4),
    "word": (1, 9),
    "place": (1, 48),
    "advance": (1, 8),
    "retreat": (1, 6),
    "hint_cost": (1, 3),
    "best_of": (3, 7),
}
_ROLES = {"new": "who", "letters": "text"} | dict.fromkeys(
    ("n", "nth", "short", "long", "clock", "game", "pack", "option"), "value"
)
_SOUND_ALIKES = {"one": ["won"], "two": ["to", "too"], "three": ["free", "tree"], "four": ["for"], "eight": ["ate"]}
_UNTAGGED = ("other", "notn", "host")


class Filler:
    """`players` and `teams` are those whom the host knows."""

    def __init__(self, chance: random.Random, *, knows_players: bool, knows_teams: bool) -> None:
        self._chance = chance
        self.players = [self._name() for _ in range(6 * knows_players)]
        self.teams = [self._team() for _ in range(3 * knows_teams)]
        self.options = chance.sample(PARTS["options"], 6)

    def part(self, name: str) -> str:
        return self._expanded(self._chance.choice(PARTS[name]).replace("/", "|"))

    def fill(self, example: str, label: str) -> Pieces:
        def number(found: re.Match[str]) -> str:
            low, high = _RANGES.get(label, (2, self._chance.choice([6, 6, 12, 30])))
            return self._number(self._chance.randint(low, 999 if high > 30 and self._chance.random() < 0.1 else high))

        text = re.sub(r"\{names\}", lambda _: self._list(label), self._expanded(example))
        text = re.sub(r"\{any\}", lambda _: self._either(label), text)
        pieces: Pieces = []
        for found in re.finditer(r"<(\w+):([^>]*)>|\{(\w+)\}|[^<{]+", text):
            slot, filled = found[3], found[2] or found[0]
            filled = re.sub(r"\{(?:n|notn)\}", number, filled)
            filled = re.sub(r"\{(\w+)\}", lambda inner: self._slot(inner[1], label), filled)
            role = found[1] or (None if not slot or slot in _UNTAGGED else _ROLES.get(slot, slot))
            pieces.append((filled, None if role == "slip" else role))
        return pieces

    def _slot(self, slot: str, label: str) -> str:
        chance = self._chance
        if slot in ("who", "not", "other"):
            is_known = self.players and chance.random() < (0.4 if label in ("lineup", "own_name") else 0.85)
            return chance.choice(self.players) if is_known else self._name()
        if slot == "team":
            is_known = self.teams and chance.random() < (0.2 if label in ("team_names", "add_team") else 0.9)
            return chance.choice(self.teams) if is_known else self._team()
        if slot == "text":
            return self._sound() if label == "pronounce" else chance.choice([self._name, self._team])()
        if slot in ("short", "long", "clock"):
            return re.sub(r"(\d+)-(\d+)", lambda span: self._number(self._between(span)), self.part(slot))
        makers: dict[str, Callable[[], str]] = {
            "new": self._name,
            "age": lambda: self._number(chance.randint(3, 13) if chance.random() < 0.85 else chance.randint(14, 95)),
            "option": lambda: chance.choice(self.options),
            "letters": lambda: chance.choice(["-", " ", ", ", ". "]).join(chance.choice(PARTS["names"]).upper()),
        }
        return makers[slot]() if slot in makers else self.part(slot)

    def _between(self, span: re.Match[str]) -> int:
        number = self._chance.randint(int(span[1]), int(span[2]))
        return number - number % 5 if number > 10 and self._chance.random() < 0.8 else number

    def _number(self, number: int) -> str:
        words = str(num2words(number)).replace("-", self._chance.choice("- "))
        if words in _SOUND_ALIKES and self._chance.random() < 0.05:  # as a recogniser may write it
            return self._chance.choice(_SOUND_ALIKES[words])
        return words if self._chance.random() < 0.7 else str(number)

    def _either(self, label: str) -> str:
        is_a_team = self._chance.random() < (0.7 if self.teams else 0.05)
        return self._chance.choice(["the {team}"] * 3 + ["{team}"]) if is_a_team else "{who}"

    def _list(self, label: str) -> str:
        chance = self._chance
        people = [
            self.part("described") if label != "guessers" and chance.random() < 0.12 else "{who}"
            for _ in range(chance.choice([2, 2, 2, 3, 3, 4, 4, 5, 6] if label != "guessers" else [2, 2, 3, 4]))
        ]
        if chance.random() < 0.2:
            people[chance.choice([0, 0, -1])] = self.part("speaker")
        return (
            chance.choice([", "] * 9 + [" and ", " "]).join(people[:-1])
            + self.part("and").replace("_", " ")
            + people[-1]
        )

    def _name(self) -> str:
        draw, name = self._chance.random(), self._chance.choice(PARTS["names"])
        if draw < 0.12:
            return self.part("relatives")
        if draw < 0.26:
            return self.part("awkward_names").replace("@", name)
        return self._sound().replace("-", "").capitalize() if draw < 0.35 else name

    def _team(self) -> str:
        draw = self._chance.random()
        if draw < 0.3:
            return self.part("usual_teams")
        return (
            self.part("teams").replace("@", self._name())
            if draw < 0.75
            else f"{self.part('team_starts')} {self.part('team_ends')}"
        )

    def _sound(self) -> str:
        return "-".join(self.part("syllables") for _ in range(self._chance.choice([1, 2, 2, 3])))

    def _expanded(self, text: str) -> str:
        return re.sub(r"\(([^()]*)\)", lambda choice: self._chance.choice(choice[1].split("|")), text)
