"""Abstratus for two, who win or lose together, as one reducer."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from voice_host.games.abstratus.rules.pieces import LEVELS, Setup, Variant, draw
from voice_host.rules import Ending, IllegalMove

_EASY_WORDS, _EASY_PICKS = 9, 2
_HARD_ROW = 5

Words = tuple[str, ...]


@dataclass(frozen=True)
class Show:
    """The words on show, and each player's picks in the order of their sculptures. With the box, both are empty."""

    rows: tuple[Words, ...]
    picks: tuple[Words, ...]


@dataclass(frozen=True)
class Pick:
    player: int
    words: Words


@dataclass(frozen=True)
class GuessWord:
    word: str


@dataclass(frozen=True)
class Rule:
    """The table says whether the next sculpture was guessed."""

    right: bool


@dataclass(frozen=True)
class CountLast:
    """The table says that the last guess was right after all."""


@dataclass(frozen=True)
class Undo:
    """Found in journals of formats 1 and 2 only."""


Move = Show | Pick | GuessWord | Rule | CountLast | Ending | Undo


@dataclass(frozen=True)
class State:
    """`found` has, for each guess so far, the word that it found or None. The players guess in turns."""

    setup: Setup
    rows: tuple[Words, ...] = ()
    picks: tuple[Words, ...] = ()
    found: tuple[str | None, ...] = ()
    ending: Ending = Ending()  # noqa: RUF009 (it is frozen)

    @property
    def guesser(self) -> int:
        return len(self.found) % 2

    @property
    def builder(self) -> int:
        return 1 - self.guesser

    @property
    def sculpture(self) -> int:
        return len(self.found) // 2

    @property
    def is_over(self) -> bool:
        return self.ending.now or self.sculpture == sculptures_each(self.setup)

    @property
    def is_won(self) -> bool:
        return self.sculpture == sculptures_each(self.setup) and None not in self.found

    @property
    def right_words(self) -> Words:
        """In the easy game, either of the other's words will do. In the hard one it must be this sculpture's."""
        picks = self.picks[self.builder] if self.picks else ()
        if self.setup.variant is Variant.HARD:
            return picks[self.sculpture : self.sculpture + 1]
        return tuple(word for word in picks if word not in self.found[self.guesser :: 2])


def sculptures_each(setup: Setup) -> int:
    return len(LEVELS) if setup.variant is Variant.HARD else _EASY_PICKS


def apply(state: State, move: Move) -> State:
    match move:
        case Show(rows, picks):
            return State(state.setup, rows, picks, ending=state.ending)
        case Pick(player, words):
            return _pick(state, player, words)
        case GuessWord(word):
            return _found(state, word if word in state.right_words else None)
        case Rule(right):
            return _found(state, next(iter(state.right_words), "") if right else None)
        case CountLast():
            if state.found[-1:] != (None,):
                raise IllegalMove("already_counted" if state.found else "nothing_played")
            return apply(apply(state, Undo()), Rule(True))
        case Ending():
            return replace(state, ending=move)
        case Undo():
            if not state.found:
                raise IllegalMove("nothing_to_undo")
            return replace(state, found=state.found[:-1])


def deal(setup: Setup, drawn: Sequence[Words] = ()) -> Show:
    """Words by the game's seed, with picks to start from. Cards that the players have `drawn` are their picks."""
    chance, hard = random.Random(setup.seed), setup.variant is Variant.HARD
    rows: list[Words] = []
    for index, level in enumerate(LEVELS if hard else [None]):
        given = dict.fromkeys(word for hand in drawn for word in (hand[index : index + 1] if hard else hand))
        taken = {word for row in (*rows, *drawn) for word in row}
        pile = setup.pile(level)
        count = (_HARD_ROW if hard else _EASY_WORDS) - len(given)
        row = [*given, *draw([word for word in pile if word not in taken], count, setup.seen, chance)]
        rows.append(tuple(chance.sample(row, len(row))))
    if drawn:
        return Show(tuple(rows), tuple(drawn))
    each = 1 if hard else _EASY_PICKS
    picks = [[word for row in rows for word in chance.sample(row, each)] for _ in setup.players]
    return Show(tuple(rows), tuple(tuple(chance.sample(words, len(words))) for words in picks))


def with_a_word(show: Show, word: str, player: int) -> Show:
    """It takes the place of one of that player's picks, which the other has not picked too if that can be."""
    if any(word in row for row in show.rows):
        return show
    old = min(show.picks[player], key=lambda pick: pick in show.picks[1 - player])
    rows, picks = (
        tuple(tuple(word if one == old else one for one in some) for some in part) for part in (show.rows, show.picks)
    )
    return Show(rows, picks)


def words_on_show(setup: Setup) -> int:
    return _HARD_ROW * len(LEVELS) if setup.variant is Variant.HARD else _EASY_WORDS


def hint(state: State) -> int:
    """The level of the sculpture that is being guessed: the only hint, and only in the hard game."""
    if state.setup.variant is not Variant.HARD or not state.right_words:
        raise IllegalMove("no_hint")
    return next(level for level, row in zip(LEVELS, state.rows, strict=True) if state.right_words[0] in row)


def _pick(state: State, player: int, words: Words) -> State:
    if state.found or not state.picks:
        raise IllegalMove("not_now")
    each = sculptures_each(state.setup) // len(state.rows)
    if len(words) != sculptures_each(state.setup) or any(len(set(row) & set(words)) != each for row in state.rows):
        raise IllegalMove(f"{state.setup.variant}_picks")
    return replace(state, picks=tuple(words if at == player else picks for at, picks in enumerate(state.picks)))


def _found(state: State, word: str | None) -> State:
    if state.is_over:
        raise IllegalMove("not_now")
    return replace(state, found=(*state.found, word))
