"""Whose turn it is, who is at the table, and who has won a game that ends early."""

from dataclasses import replace

from voice_host.games.activity.rules.pieces import FINISH, TEAM_COUNTS
from voice_host.games.activity.rules.state import Seat, Standing
from voice_host.rules import Id, IllegalMove, Reseat

_FEWEST_ALONE = 3


def after_turn(standing: Standing, guesser: int | None) -> Standing:
    seats = tuple(
        replace(
            seat,
            presenter=(seat.presenter + (at == standing.up)) % (len(seat.side.players) or 1),
            guessed=seat.guessed + (at == guesser),
        )
        for at, seat in enumerate(standing.seats)
    )
    return _called_up(replace(standing, seats=seats, turns=standing.turns + 1), standing.up + 1)


def with_presenter(standing: Standing, player: Id) -> Standing:
    if not any(player in seat.side.players for seat in standing.seats):
        raise IllegalMove("no_such_presenter")
    seats = (
        replace(seat, presenter=seat.side.players.index(player)) if player in seat.side.players else seat
        for seat in standing.seats
    )
    return replace(standing, seats=tuple(seats))


def check_roster(roster: Reseat, solo: bool) -> None:
    if len(roster.sides) < (_FEWEST_ALONE if solo else TEAM_COUNTS[0]):
        raise IllegalMove("too_few")
    if len(roster.sides) > TEAM_COUNTS[-1]:
        raise IllegalMove("too_many")


def reseated(standing: Standing, roster: Reseat) -> Standing:
    """A newcomer starts level with the last piece. Those who stay keep their place in the order."""
    before = {seat.side.id: at for at, seat in enumerate(standing.seats)}
    staying = [before[side.id] for side in roster.sides if side.id in before]
    last = min(standing.positions[at] for at in staying)
    seats = []
    for side in roster.sides:
        old = standing.seats[before[side.id]] if side.id in before else Seat(side)
        due = (*old.side.players[old.presenter :], *old.side.players[: old.presenter])
        presenter = next((side.players.index(player) for player in due if player in side.players), 0)
        seats.append(Seat(side, side.id in roster.partly_named, presenter, old.guessed))
    positions = tuple(standing.positions[before[side.id]] if side.id in before else last for side in roster.sides)
    return _called_up(
        replace(standing, positions=positions, seats=tuple(seats)), sum(at < standing.up for at in staying)
    )


def decided(standing: Standing) -> Standing:
    """Of a game that has ended early: the furthest wins, then whoever guessed more terms, and then it is shared."""
    if not standing.closed or FINISH in standing.positions:
        return standing
    if standing.clinchers:
        return replace(standing, winners=standing.clinchers)
    merits = [(space, seat.guessed) for space, seat in zip(standing.positions, standing.seats, strict=True)]
    return replace(standing, winners=tuple(at for at, merit in enumerate(merits) if merit == max(merits)))


def _called_up(standing: Standing, side: int) -> Standing:
    is_round_over = side == len(standing.seats)
    closed = standing.closed or (is_round_over and standing.ending.last_round)
    return decided(replace(standing, up=side % len(standing.seats), closed=closed))
