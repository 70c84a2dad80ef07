"""Abstratus for three to six as one reducer. Scores are derived, never stored."""

import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from voice_host.games.abstratus.rules import scoring
from voice_host.games.abstratus.rules.pieces import LEVELS, Setup, Variant, draw
from voice_host.games.abstratus.rules.scoring import Matches, Outcome
from voice_host.rules import Ending, Id, IllegalMove, Reseat

ROW = 6
_FEWEST = 3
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
class Rematch:
    """Puts right whether one player matched another's word, in the last round that has an answer for that builder."""

    builder: Id
    guesser: Id
    matched: bool


@dataclass(frozen=True)
class SetScore:
    player: int
    points: int


@dataclass(frozen=True)
class SwapWord:
    player: int
    word: str


@dataclass(frozen=True)
class Undo:
    """Found in journals of formats 1 and 2 only."""


Move = Deal | Vote | Matched | Rematch | SetScore | SwapWord | Reseat | Ending | Undo


@dataclass(frozen=True)
class Round:
    """Its moves know players by their place among its own `players`."""

    players: tuple[Id, ...]
    words: tuple[str, ...]
    row: tuple[str, ...]
    votes: tuple[Vote, ...] = ()
    matches: Matches = ()
    swapped: tuple[Id, ...] = ()  # its player, for each swap

    def matched_by_vote(self, builder: int) -> set[int]:
        right = {vote.player for vote in self.votes if self.row[vote.places[builder]] == self.words[builder]}
        return right - {builder}

    def points(self) -> dict[str, scoring.Points]:
        return dict(zip(self.players, scoring.points(self.matches), strict=True))

    def among(self, ids: Collection[str]) -> "Round":
        """The word of a player who has left stays in the row, as a decoy."""
        kept = [at for at, one in enumerate(self.players) if one in ids]
        return replace(
            self,
            players=tuple(self.players[at] for at in kept),
            words=tuple(word for at, word in enumerate(self.words) if at in kept),
            votes=tuple(
                Vote(kept.index(vote.player), tuple(vote.places[at] for at in kept))
                for vote in self.votes
                if vote.player in kept
            ),
            matches=tuple(
                tuple(kept.index(guesser) for guesser in guessers if guesser in kept)
                for builder, guessers in enumerate(self.matches)
                if builder in kept
            ),
        )


@dataclass(frozen=True)
class Correction:
    player: Id
    points: int
    after_rounds: int


@dataclass(frozen=True)
class BeforeAnswer:
    done: tuple[Round, ...]
    round: Round


@dataclass(frozen=True)
class State:
    """Somebody who joins is among the `players` at once, and in a round from the next deal."""

    setup: Setup
    players: tuple[Id, ...]
    done: tuple[Round, ...] = ()
    round: Round | None = None
    seen: tuple[str, ...] = ()
    history: tuple[BeforeAnswer | Correction, ...] = ()
    ending: Ending = Ending()  # noqa: RUF009 (it is frozen)
    last_round: int | None = None

    @classmethod
    def new(cls, setup: Setup) -> "State":
        return cls(setup, setup.players)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.totals(len(self.done))

    @property
    def outcome(self) -> Outcome:
        return scoring.outcome([self.totals(rounds) for rounds in range(1, len(self.done) + 1)])

    @property
    def winners(self) -> tuple[int, ...]:
        """A game that ends early has no play-off: a tie goes to the better guesser, and is then shared."""
        if self.ending.next_wins and self.last_round is not None and len(self.done) >= self.last_round:
            last, totals = self.done[-1].points(), dict(zip(self.players, self.scores, strict=True))
            best = [(last[one].total if one in last else -1, totals[one]) for one in self.players]
            return tuple(at for at, merit in enumerate(best) if merit == max(best))
        if (outcome := self.outcome).winner is not None:
            return (outcome.winner,)
        if not (self.ending.now or (self.last_round is not None and len(self.done) >= self.last_round)):
            return ()
        earned, scores = [past.points() for past in self.done], self.scores
        merits = {
            at: (scores[at], sum(points[one].guessing for points in earned if one in points))
            for at, one in enumerate(self.players)
            if at in outcome.tied or not outcome.tied
        }
        return tuple(at for at, merit in merits.items() if merit == max(merits.values()))

    @property
    def level(self) -> int:
        levels = _CHILDRENS_LEVELS if self.setup.variant is Variant.CHILDREN else LEVELS
        return levels[-1] if self.outcome.tied else levels[min(len(self.done), len(levels) - 1)]

    def last_answered(self, builder: Id) -> Round | None:
        rounds = reversed([*self.done, *filter(None, [self.round])])
        return next((played for played in rounds if builder in played.players[: len(played.matches)]), None)

    def totals(self, rounds: int) -> tuple[int, ...]:
        earned = [past.points() for past in self.done[:rounds]]
        made = [past for past in self.history if isinstance(past, Correction) and past.after_rounds <= rounds]
        return tuple(
            sum(points[one].total for points in earned if one in points)
            + sum(fix.points for fix in made if fix.player == one)
            for one in self.players
        )


def apply(state: State, move: Move) -> State:
    match move:
        case Deal(words, row):
            if state.winners:
                raise IllegalMove("not_now")
            return replace(state, round=Round(state.players, words, row), seen=(*state.seen, *row))
        case Vote():
            return _vote(state, move)
        case Matched(guessers):
            return _matched(state, tuple(sorted(set(guessers))))
        case Rematch():
            return _rematch(state, move)
        case SetScore(player, points):
            return _set_score(state, player, points)
        case SwapWord():
            return _swap(state, move)
        case Reseat():
            return _reseat(state, move)
        case Ending():
            last_round = (state.last_round or len(state.done) + 1) if move.last_round else None
            return replace(state, ending=move, last_round=last_round)
        case Undo():
            return _undo(state)


def deal(state: State, own_words: Sequence[str] = (), drawn: Sequence[str] = ()) -> Deal:
    """By the game's seed, unless the players have `drawn` cards. Each round brings one new word of their own."""
    chance, seen = _chance(state), (*state.setup.seen, *state.seen)
    novel = [] if drawn else [word for word in own_words if word not in seen][:1]
    pile = [word for word in state.setup.pile(state.level) if word not in (*drawn, *novel)]
    row = [*drawn, *novel, *draw(pile, ROW - len(drawn) - len(novel), seen, chance)]
    players = len(state.players)
    return Deal(tuple(drawn or chance.sample(row[:players], players)), tuple(chance.sample(row, ROW)))


def another_word(state: State, player: int) -> SwapWord:
    pile = [word for word in state.setup.pile(state.level) if not (state.round and word in state.round.row)]
    if not pile:
        raise IllegalMove("no_other_word")
    return SwapWord(player, *draw(pile, 1, (*state.setup.seen, *state.seen), _chance(state)))


def check_roster(state: State, roster: Reseat) -> None:
    """Those who are left in the round must be enough, too."""
    ids = {side.id for side in roster.sides}
    if len(ids & set(state.round.players if state.round else state.players)) < _FEWEST:
        raise IllegalMove("too_few")
    if len(ids) > ROW:
        raise IllegalMove("too_many")


def check_piles(setup: Setup) -> None:
    levels = _CHILDRENS_LEVELS if setup.variant is Variant.CHILDREN else LEVELS
    if any(len(setup.pile(level)) < ROW for level in levels):
        raise IllegalMove("pile_too_small")


def _vote(state: State, vote: Vote) -> State:
    if state.round is None or state.round.matches or not state.round.row:
        raise IllegalMove("not_now")
    if len(vote.places) != len(state.round.players) or not set(vote.places) <= set(range(ROW)):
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
    return _with_round(replace(state, history=(*state.history, BeforeAnswer(state.done, state.round))), answered)


def is_so_already(state: State, move: Rematch) -> bool:
    played = state.last_answered(move.builder)
    if not played or move.guesser not in played.players:
        return False
    builder, guesser = map(played.players.index, (move.builder, move.guesser))
    return (guesser in played.matches[builder]) == move.matched


def _rematch(state: State, move: Rematch) -> State:
    played = state.last_answered(move.builder)
    if not played or move.guesser not in played.players:
        raise IllegalMove("no_such_result")
    if move.guesser == move.builder:
        raise IllegalMove("own_guesser")
    builder, guesser = map(played.players.index, (move.builder, move.guesser))
    if is_so_already(state, move):
        raise IllegalMove("no_change")
    matches = tuple(
        tuple(sorted(set(some) ^ {guesser})) if at == builder else some for at, some in enumerate(played.matches)
    )
    mended = replace(played, matches=matches)
    if played is state.round:
        return replace(state, round=mended)
    return replace(state, done=tuple(mended if one is played else one for one in state.done))


def _with_round(state: State, played: Round) -> State:
    if len(played.matches) < len(played.players):
        return replace(state, round=played)
    return replace(state, done=(*state.done, played), round=None)


def _set_score(state: State, player: int, points: int) -> State:
    correction = Correction(state.players[player], points - state.scores[player], len(state.done))
    return replace(state, history=(*state.history, correction))


def _swap(state: State, swap: SwapWord) -> State:
    if not (played := state.round) or not played.words:
        raise IllegalMove("not_now")
    old = played.words[swap.player]
    words, row = (tuple(swap.word if word == old else word for word in some) for some in (played.words, played.row))
    swapped = replace(played, words=words, row=row, swapped=(*played.swapped, played.players[swap.player]))
    return replace(state, round=swapped, seen=(*state.seen, swap.word))


def _reseat(state: State, roster: Reseat) -> State:
    """A newcomer starts level with the last player, and one who comes back with no less than they had."""
    check_roster(state, roster)
    ids = tuple(side.id for side in roster.sides)
    lowest = min(score for one, score in zip(state.players, state.scores, strict=True) if one in ids)
    after = replace(state, players=ids)
    for at, one in enumerate(ids):
        if one not in state.players:
            after = _set_score(after, at, max(after.scores[at], lowest))
    return _with_round(after, state.round.among(ids)) if state.round else after


def _chance(state: State) -> random.Random:
    return random.Random(f"{state.setup.seed}/{len(state.seen)}")


def _undo(state: State) -> State:
    """An answer that is taken back is the table's to give again, so the votes no longer decide it."""
    if not state.history:
        raise IllegalMove("nothing_to_undo")
    last, state = state.history[-1], replace(state, history=state.history[:-1])
    if isinstance(last, Correction):
        return state
    return replace(state, done=last.done, round=replace(last.round, votes=()))
