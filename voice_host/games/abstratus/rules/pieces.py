"""What is in the box, and how words are drawn from it."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from voice_host.rules import Id, IllegalMove

LEVELS = (1, 2, 3, 4)
PLAYER_COUNTS = range(2, 7)


class Variant(StrEnum):
    FULL = "full"
    CHILDREN = "children"
    EASY = "easy"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Word:
    """A word with no level belongs to every pile."""

    text: str
    level: int | None = None


@dataclass(frozen=True)
class Setup:
    """All that is fixed before the first deal. `seen` holds the words of earlier evenings, oldest first."""

    players: tuple[Id, ...]
    words: tuple[Word, ...]
    variant: Variant = Variant.FULL
    seed: int = 0
    seen: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        check_players(len(self.players), self.variant)

    def pile(self, level: int | None) -> list[str]:
        """A level that the deck has no word for borrows them all."""
        own = [word.text for word in self.words if word.level in (level, None)]
        return own if own and level else [word.text for word in self.words]


def variants_for(players: int) -> tuple[Variant, Variant]:
    """The usual one comes first."""
    return (Variant.EASY, Variant.HARD) if players == 2 else (Variant.FULL, Variant.CHILDREN)


def check_players(players: int, variant: str) -> None:
    if players not in PLAYER_COUNTS:
        raise IllegalMove("player_count")
    if variant not in variants_for(players):
        raise IllegalMove("wrong_variant")


def draw(pile: Sequence[str], count: int, seen: Sequence[str], chance: random.Random) -> list[str]:
    """Unseen words come first, and then those unseen for longest, so that a short pile is in effect reshuffled."""
    if len(pile) < count:
        raise IllegalMove("pile_too_small")
    last_seen = {word: age for age, word in enumerate(seen, 1)}
    return sorted(chance.sample(pile, len(pile)), key=lambda word: last_seen.get(word, 0))[:count]
