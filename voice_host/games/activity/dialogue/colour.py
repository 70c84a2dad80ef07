"""Notices what a good host would remark on: a quick guess, a run, a comeback, and the story of the game."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from voice_host.games.activity.dialogue.commentary import side_name
from voice_host.games.activity.rules.state import PastTurn, Standing, State
from voice_host.host import recollection
from voice_host.host.dialogue import Dialogue
from voice_host.host.tally import Feat, Highlights, Merit
from voice_host.rules import Id

_QUICK_SECONDS, _LAST_SECONDS = 6, 3
_LONG_RUN = 4
_FAR_BEHIND, _WORTH_A_MENTION, _CLOSE = 7, 4, 5  # spaces


def remark_on_turn(host: Dialogue, state: State, took: float | None, left: float | None) -> None:
    """`state` is after the turn. `took` and `left` are the clock's seconds, if one ran."""
    *earlier, last = _turns(state)
    times = [turn.took for turn in earlier if turn.guesser is not None and turn.took is not None]
    if last.guesser is not None and took is not None and recollection.tell_of_a_quick_guess(host, took, times):
        return
    any(host.remark(line, **fields) for line, fields in _worth_a_remark(host, state, took, left))


def is_far_behind(state: State) -> bool:
    """Whether the side whose turn it is, is so even if it guesses this term."""
    return _deficit(state.standing, state.sides[state.side].id) - (state.value or 0) >= _FAR_BEHIND


def tell_the_game(host: Dialogue, state: State) -> None:
    """One thing about the win, and a kind word for the others."""
    winner, turns = state.sides[state.standing.winners[0]].id, _turns(state)
    losers = [side_name(host, state, at) for at in range(len(state.sides)) if at not in state.standing.winners]
    guessed, lead = sum(turn.guesser is not None for turn in turns), -_deficit(state.standing, winner)
    if (behind := _furthest_behind(state, winner)) >= _FAR_BEHIND:
        host.remark("win_from_behind", spaces=behind)
    elif guessed and len(turns) > 1:
        host.remark("win_recap", guessed=guessed, turns=len(turns))
    if losers:
        is_close = 0 < lead <= _CLOSE and len(losers) == 1 and bool(turns) and not state.standing.clinchers
        host.remark(
            "so_close" if is_close else "kind_word",
            names=host.lines.listing(losers),
            spaces=host.lines.counted(lead, "space"),
        )


def highlights(state: State) -> Highlights:
    """A comeback is the widest gap to the lead that a side has closed."""
    guesses = [
        Feat(turn.by or then.sides[turn.guesser].id, turn.took, then.task.term.text)
        for turn in _turns(state)
        if turn.guesser is not None and turn.took is not None
        if (then := replace(state, standing=turn.before, hand=turn.hand)).task
    ]
    comebacks = []
    for side in state.sides:
        gaps = [_deficit(standing, side.id) for standing in _after_each_round(state)]
        level = max(turn for turn, gap in enumerate([0, *gaps]) if gap <= 0)
        if (gap := max(gaps[:level], default=0)) >= _WORTH_A_MENTION:
            comebacks.append(Feat(side.id, gap))
    return Highlights(
        bool(state.standing.winners),
        tuple(state.sides[side].id for side in state.standing.winners),
        min(guesses, key=lambda feat: feat.amount, default=None),
        max(comebacks, key=lambda feat: feat.amount, default=None),
        "space",
        tuple(turn.by for turn in _turns(state) if turn.by),
        merits=tuple(_merits(state)) if state.standing.winners else (),
    )


def _merits(state: State) -> Iterator[Merit]:
    """A superlative goes only to those who share the top."""
    played = [
        (turn, then.presenter, then.task, then.value or 0)
        for turn in _turns(state)
        if (then := replace(state, standing=turn.before, hand=turn.hand)).task
    ]
    played.sort(key=lambda one: -one[3])
    guessed = [(turn, who, task) for turn, who, task, _ in played if task and turn.guesser is not None]
    timed = sorted(
        ((max(round(turn.took), 1), who, task.term.text) for turn, who, task in guessed if turn.took is not None)
    )
    yield from (
        Merit("quickest", who, term, seconds) for seconds, who, term in timed[:1] if term and seconds > 1 and timed[1:]
    )
    for kind, some in (
        ("best_guesser", (turn.by for turn, *_ in guessed if turn.by)),
        ("most_across", (who for _, who, _ in guessed)),
    ):
        counts = Counter(some).most_common()
        is_alone = len(counts) == 1 or (counts and counts[0][1] > counts[1][1])
        yield from (Merit(kind, who, count=count) for who, count in counts[:1] if count > 1 and is_alone)
    yield from (Merit("got_across", who, task.term.text) for _, who, task in guessed if task.term.text)
    missed = ((who, task.term.text) for turn, who, task, _ in played if task and turn.guesser is None and not turn.foul)
    yield from (Merit("brave_try", who, term) for who, term in missed if term)


def _after_each_round(state: State) -> list[Standing]:
    """A side that has only not had its turn yet is not behind."""
    standings = [standing for standing in (*(turn.before for turn in _turns(state)), state.standing) if not standing.up]
    return standings + [state.standing] * bool(state.standing.winners)


def _worth_a_remark(
    host: Dialogue, state: State, took: float | None, left: float | None
) -> Iterator[tuple[str, dict[str, object]]]:
    """The rarest first."""
    turn = _turns(state)[-1]
    side = _side_of(turn)
    results = _results(state, side)
    before = list(takewhile(lambda result: result != results[-1], reversed(results[:-1])))
    run = len(list(takewhile(lambda result: result == results[-1], reversed(results))))
    fields: dict[str, object] = {"side": side_name(host, state, turn.before.up), "count": run}
    if not results[-1]:
        if run % _LONG_RUN == 0:
            yield "misses_running", fields
        return
    behind, had_caught_up = (
        _furthest_behind(state, side, since_leading=True),
        _deficit(turn.before, side) <= 0,
    )
    if behind >= _FAR_BEHIND and _deficit(state.standing, side) <= 0 and not had_caught_up:
        yield "comeback", fields | {"spaces": behind}
    if len(before) >= _LONG_RUN - 1:
        yield "at_last", fields
    if took is not None and took <= _QUICK_SECONDS:
        yield "quick", fields | {"time": host.lines.counted(max(round(took), 1), "second")}
    if left is not None and left <= _LAST_SECONDS:
        yield "just_in_time", fields
    if run % _LONG_RUN == 0:
        yield "hits_running", fields


def _results(state: State, side: Id) -> list[bool]:
    """Whether each of its own turns went well."""
    own = (turn for turn in _turns(state) if _side_of(turn) == side)
    return [turn.guesser is not None if state.setup.solo else turn.guesser == turn.before.up for turn in own]


def _turns(state: State) -> list[PastTurn]:
    return [past for past in state.history if isinstance(past, PastTurn)]


def _side_of(turn: PastTurn) -> Id:
    return turn.before.seats[turn.before.up].side.id


def _deficit(standing: Standing, side: Id) -> int:
    """A side that had not joined yet was not behind."""
    spaces = {seat.side.id: space for seat, space in zip(standing.seats, standing.positions, strict=True)}
    own = spaces.pop(side, None)
    return 0 if own is None else max(spaces.values()) - own


def _furthest_behind(state: State, side: Id, *, since_leading: bool = False) -> int:
    deficits = (_deficit(turn.before, side) for turn in reversed(_turns(state)) if not turn.before.up)
    return max(takewhile(lambda deficit: deficit > 0 or not since_leading, deficits), default=0)
