"""Abstratus for three to six as one reducer. Players are known by their place, and scores are derived, never stored."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from voice_host.games.abstratus.rules import scoring
from voice_host.games.abstratus.rules.pieces import LEVELS, Setup, Variant, draw
from voice_host.games.abstratus.rules.scoring import Matches, Outcome
from voice_host.rules import IllegalMove

ROW = 6
_CHILDRENS_LEVELS = (1, 1, 2, 2)


@dataclass(frozen=True)
class Deal:
    """Begins a round, or begins it afresh. With the bought box the words are unknown, and both are empty."""

    words: tuple[str, ...]
    row: tuple[str, ...]


@dataclass(frozen=True)
class Vote:
    """For each player's sculpture, a place in the row."""

    player: int
    places: tuple[int, ...]


@dataclass(frozen=True)
class Matched:
    """Who matched the next builder's word. The last answer scores the round."""

    guessers: tuple[int, ...]


@dataclass(frozen=True)
class SetScore:
    player: int
    points: int


@dataclass(frozen=True)
class Undo:
    pass


Move = Deal | Vote | Matched | SetScore | Undo


@dataclass(frozen=True)
class Round:
    words: tuple[str, ...]
    row: tuple[str, ...]
    votes: tuple[Vote, ...] = ()
    matches: Matches = ()

    def matched_by_vote(self, builder: int) -> set[int]:
        right = {vote.player for vote in self.votes if self.row[vote.places[builder]] == self.words[builder]}
        return right - {builder}


@dataclass(frozen=True)
class Correction:
    player: int
    points: int
    after_rounds: int


@dataclass(frozen=True)
class BeforeAnswer:
    done: tuple[Round, ...]
    round: Round


@dataclass(frozen=True)
class State:
    setup: Setup
    done: tuple[Round, ...] = ()
    round: Round | None = None
    seen: tuple[str, ...] = ()
    history: tuple[BeforeAnswer | Correction, ...] = ()

    @property
    def scores(self) -> tuple[int, ...]:
        return self._totals(len(self.done))

    @property
    def outcome(self) -> Outcome:
        return scoring.outcome([self._totals(rounds) for rounds in range(1, len(self.done) + 1)])

    @property
    def level(self) -> int:
        levels = _CHILDRENS_LEVELS if self.setup.variant is Variant.CHILDREN else LEVELS
        return levels[-1] if self.outcome.tied else levels[min(len(self.done), len(levels) - 1)]

    def _totals(self, rounds: int) -> tuple[int, ...]:
        earned = [scoring.points(past.matches) for past in self.done[:rounds]]
        made = [past for past in self.history if isinstance(past, Correction) and past.after_rounds <= rounds]
        return tuple(
            sum(points[player].total for points in earned) + sum(fix.points for fix in made if fix.player == player)
            for player in range(len(self.setup.players))
        )


def apply(state: State, move: Move) -> State:
    match move:
        case Deal(words, row):
            if state.outcome.winner is not None:
                raise IllegalMove("not_now")
            return replace(state, round=Round(words, row), seen=(*state.seen, *row))
        case Vote():
            return _vote(state, move)
        case Matched(guessers):
            return _matched(state, tuple(sorted(set(guessers))))
        case SetScore(player, points):
            correction = Correction(player, points - state.scores[player], len(state.done))
            return replace(state, history=(*state.history, correction))
        case Undo():
            return _undo(state)


def deal(state: State, own_words: Sequence[str] = (), drawn: Sequence[str] = ()) -> Deal:
    """By the game's seed, unless the players have `drawn` cards. Each round brings one new word of their own."""
    chance, seen = random.Random(f"{state.setup.seed}/{len(state.seen)}"), (*state.setup.seen, *state.seen)
    novel = [] if drawn else [word for word in own_words if word not in seen][:1]
    pile = [word for word in state.setup.pile(state.level) if word not in (*drawn, *novel)]
    row = [*drawn, *novel, *draw(pile, ROW - len(drawn) - len(novel), seen, chance)]
    players = len(state.setup.players)
    return Deal(tuple(drawn or chance.sample(row[:players], players)), tuple(chance.sample(row, ROW)))


def check_piles(setup: Setup) -> None:
    levels = _CHILDRENS_LEVELS if setup.variant is Variant.CHILDREN else LEVELS
    if any(len(setup.pile(level)) < ROW for level in levels):
        raise IllegalMove("pile_too_small")


def _vote(state: State, vote: Vote) -> State:
    if state.round is None or state.round.matches or not state.round.row:
        raise IllegalMove("not_now")
    if len(vote.places) != len(state.setup.players) or not set(vote.places) <= set(range(ROW)):
        raise IllegalMove("incomplete_vote")
    if len(set(vote.places)) < len(vote.places):
        raise IllegalMove("word_used_twice")
    votes = (*(other for other in state.round.votes if other.player != vote.player), vote)
    return replace(state, round=replace(state.round, votes=votes))


def _matched(state: State, guessers: tuple[int, ...]) -> State:
    if state.round is None:
        raise IllegalMove("not_now")
    if len(state.round.matches) in guessers:
        raise IllegalMove("own_guesser")
    answered = replace(state.round, matches=(*state.round.matches, guessers))
    state = replace(state, round=answered, history=(*state.history, BeforeAnswer(state.done, state.round)))
    if len(answered.matches) < len(state.setup.players):
        return state
    return replace(state, done=(*state.done, answered), round=None)


def _undo(state: State) -> State:
    """An answer that is taken back is the table's to give again, so the votes no longer decide it."""
    if not state.history:
        raise IllegalMove("nothing_to_undo")
    last, state = state.history[-1], replace(state, history=state.history[:-1])
    if isinstance(last, Correction):
        return state
    return replace(state, done=last.done, round=replace(last.round, votes=()))
