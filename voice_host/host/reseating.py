"""What every change of who plays has in common."""

from collections.abc import Iterable

from voice_host.host.dialogue import Dialogue
from voice_host.host.setup import introductions
from voice_host.language.request import SPEAKER
from voice_host.rules import Id, IllegalMove, Reseat, Side

LARGEST_TEAM = 20
Sides = tuple[Side, ...]


def found_or_new(game: Dialogue, names: Iterable[str], beside: list[Id]) -> tuple[Id, ...]:
    """A name is that of somebody at the table the first time, and a namesake's after that."""
    people, found = game.table.people, list[Id]()
    for name in (name for name in names if name != SPEAKER):
        here = people.called(name, (one for one in game.lineup.players if one not in (*beside, *found)))
        found.append(here or people.enrol(name, (*game.lineup.everybody, *beside, *found)))
    return tuple(found)


def reseat(game: Dialogue, sides: Sides, partly: dict[Id, bool] | None = None) -> object:
    """Gives the state before. A team goes when its last member does, unless it is `partly` named."""
    before, lineup = game.timeline.state, game.lineup
    partly = dict.fromkeys(game.partly_named, True) | (partly or {})
    partly |= {side.id: True for side in lineup.sides if not (side.players or lineup.solo or side.id in partly)}
    sides = tuple(side for side in sides if lineup.solo or side.players or partly.get(side.id))
    if any(len(side.players) > LARGEST_TEAM for side in sides) or len(sides) > LARGEST_TEAM:
        raise IllegalMove("team_too_large")
    game.reseat(Reseat(sides, tuple(side.id for side in sides if partly.get(side.id))))
    game.table.seat(one for one in game.lineup.everybody if one not in lineup.everybody)
    return before


def settle(game: Dialogue, sides_before: Sides, before: object) -> None:
    if not game.is_under_way:
        game.ask()
        return
    for side in game.lineup.sides:
        if len(side.players) == 1 and side.id not in game.partly_named and side not in sides_before:
            game.say("host.alone", name=game.name(side.players[0]), team=game.called(side.id))
    were_here = {one for side in sides_before for one in (side.id, *side.players)}
    if set(game.lineup.players) - were_here and game.known_voices():
        introductions.offer(game)
    game.settle(before)


def without(sides: Iterable[Side], some: Iterable[Id | None]) -> Sides:
    leaving = set(some)
    return tuple(Side(side.id, tuple(one for one in side.players if one not in leaving)) for side in sides)
