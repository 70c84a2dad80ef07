"""Commands for people who come and go. Once a game is won, they change who plays the next."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from voice_host.host.command import ANY, Commands, NeedsAYes
from voice_host.host.commands.access import everybody
from voice_host.host.evening_game import EveningGame
from voice_host.host.setup import introductions, proposals
from voice_host.language.request import Arguments, Request
from voice_host.rules import Id, IllegalMove, Reseat, Side

COMMANDS = Commands[EveningGame[Any]]()
LARGEST_TEAM = 20
Sides = tuple[Side, ...]


def _has_teams(game: EveningGame[Any]) -> bool:
    return not game.lineup.solo


def _teams(game: EveningGame[Any]) -> list[Id]:
    return [side.id for side in game.lineup.sides if _has_teams(game)]


@COMMANDS.add(menus={"team": _teams})
def joins(game: EveningGame[Any], request: Request) -> None:
    """Somebody whose name is taken may be changing teams, or may be another of that name."""
    given = request.given
    if given.who:
        newcomers = Request("joins", Arguments(names=(*given.names, *map(game.name, given.who)), team=given.team))
        is_a_move = (
            given.team and _has_teams(game) and game.lineup.side_of(given.team) != game.lineup.side_of(given.who[0])
        )
        asked = [Request("moves", given)] * bool(is_a_move) + [newcomers]
        raise NeedsAYes(*(replace(one, why="namesake") for one in asked))
    if not given.names:
        raise IllegalMove("lacks_who")
    _bring_in(game, given)


@COMMANDS.add(
    when=_has_teams,
    takes={"who": ANY, "team": ANY},
    menus={"who": lambda game: game.lineup.players, "team": _teams},
)
def moves(game: EveningGame[Any], request: Request) -> None:
    if not set(request.given.who) <= set(game.lineup.players):
        raise IllegalMove("lacks_who")
    _bring_in(game, request.given)


@COMMANDS.add(takes={"who": ANY}, menus={"who": everybody}, is_personal=True)
def leaves(game: EveningGame[Any], request: Request) -> None:
    leaving, lineup = request.given.who or (request.by,), game.lineup
    before = _reseat(game, tuple(side for side in _without(lineup.sides, leaving) if side.id not in leaving))
    teams = {side.id for side in lineup.sides}
    gone = (one for one in lineup.everybody if one not in everybody(game) and one in (*leaving, *teams))
    game.say("host.left", names=game.lines.listing(map(game.called, gone)))
    _settle(game, lineup.sides, before)


def _spare_team_names(game: EveningGame[Any]) -> list[str]:
    offered = game.language.grammar.names.offered_team_names()
    return [name for name in offered if not game.table.people.called(name, everybody(game))]


def _against_another_team(game: EveningGame[Any], request: Request) -> str:
    is_full = len(game.lineup.sides) >= len(game.language.grammar.names.offered_team_names())
    return "team_count" if is_full and (request.is_tap or not game.is_under_way) else ""


@COMMANDS.add(when=_has_teams, unless=_against_another_team)
def add_team(game: EveningGame[Any], request: Request) -> None:
    sides, name = game.lineup.sides, request.given.text or next(iter(_spare_team_names(game)), "")
    team = game.table.people.enrol(name, everybody(game), is_team=True) if name else ""
    players = _found_or_new(game, request.given.names, beside=[team] * bool(team))
    before = _reseat(game, (*_without(sides, players), Side(team, players)), {team: len(players) < 2})
    game.say("host.new_team" if game.is_under_way else "host.welcome", names=game.name(team))
    if game.is_under_way:
        game.say_standing()
    _settle(game, sides, before)


@COMMANDS.add(when=_has_teams, takes={"teams": ANY})
def members(game: EveningGame[Any], request: Request) -> None:
    sides = game.lineup.sides
    named: dict[Id, tuple[Id, ...]] = {}
    for team in request.given.teams:
        if not (side := game.lineup.side_of(game.table.people.called(team.name, everybody(game)))):
            raise IllegalMove("not_playing")
        named[side.id] = _found_or_new(game, team.players, beside=[one for some in named.values() for one in some])
    others = _without(sides, (one for players in named.values() for one in players))
    changed = tuple(Side(side.id, named.get(side.id, side.players)) for side in others)
    before = _reseat(game, changed, {team: len(players) < 2 for team, players in named.items()})
    who_plays(game, request)
    _settle(game, sides, before)


@COMMANDS.query()
def who_plays(game: EveningGame[Any], _: Request) -> None:
    game.say("host.who_plays", names=proposals.in_words(game, game.lineup))


def _bring_in(game: EveningGame[Any], given: Arguments) -> None:
    """With no team named, each goes to the smallest."""
    lineup, coming = game.lineup, list(given.who)
    for name in given.names:
        coming.append(game.table.people.enrol(name, (*lineup.everybody, *coming)))
    if lineup.solo:
        before = _reseat(game, (*lineup.sides, *map(Side, coming)))
        game.say("host.welcome", names=game.names(coming))
        if game.is_under_way:
            game.say_standing()
    else:
        sides, team = _without(lineup.sides, coming), lineup.side_of(given.team)
        for one in coming:
            joined = (team or min(sides, key=lambda side: len(side.players))).id
            sides = tuple(Side(side.id, (*side.players, one)) if side.id == joined else side for side in sides)
        before = _reseat(game, sides)
        for side in sides:
            if joining := [one for one in coming if one in side.players]:
                game.say("host.joined", names=game.names(joining), team=game.called(side.id))
    _settle(game, lineup.sides, before)


def _found_or_new(game: EveningGame[Any], names: Iterable[str], beside: list[Id]) -> tuple[Id, ...]:
    """A name is that of somebody at the table the first time, and a namesake's after that."""
    people, found = game.table.people, list[Id]()
    for name in names:
        here = people.called(name, (one for one in game.lineup.players if one not in (*beside, *found)))
        found.append(here or people.enrol(name, (*everybody(game), *beside, *found)))
    return tuple(found)


def _reseat(game: EveningGame[Any], sides: Sides, partly: dict[Id, bool] | None = None) -> object:
    """Gives the state before. A team goes when its last member does, unless it is `partly` named."""
    before, lineup = game.state, game.lineup
    partly = dict.fromkeys(game.roster.partly_named, True) | (partly or {})
    partly |= {side.id: True for side in lineup.sides if not (side.players or lineup.solo or side.id in partly)}
    sides = tuple(side for side in sides if lineup.solo or side.players or partly.get(side.id))
    move = Reseat(sides, tuple(side.id for side in sides if partly.get(side.id)))
    if any(len(side.players) > LARGEST_TEAM for side in sides) or len(sides) > LARGEST_TEAM:
        raise IllegalMove("team_too_large")
    if not game.is_under_way:
        game.house.next_lineup = replace(lineup, sides=sides)
    elif move != game.roster:
        _check(game, move)
        game.timeline.play(move)
    game.table.seat(one for one in everybody(game) if one not in lineup.everybody)
    return before


def _check(game: EveningGame[Any], move: Reseat) -> None:
    try:
        game.check_roster(move)
    except IllegalMove as refusal:
        if len(move.sides) == len(game.lineup.sides) or refusal.reason not in ("too_few", "too_many"):
            raise
        game.say(refusal.reason)
        way_out = Request("end_game", why="too_few") if refusal.reason == "too_few" else Request("change_teams")
        raise NeedsAYes(way_out) from None


def _settle(game: EveningGame[Any], sides_before: Sides, before: object) -> None:
    if not game.is_under_way:
        game.ask()
        return
    for side in game.lineup.sides:
        if len(side.players) == 1 and side.id not in game.roster.partly_named and side not in sides_before:
            game.say("host.alone", name=game.name(side.players[0]), team=game.called(side.id))
    were_here = {one for side in sides_before for one in (side.id, *side.players)}
    if set(game.lineup.players) - were_here and game.known_voices():
        introductions.offer(game)
    game.settle(before)


def _without(sides: Iterable[Side], some: Iterable[Id | None]) -> Sides:
    leaving = set(some)
    return tuple(Side(side.id, tuple(one for one in side.players if one not in leaving)) for side in sides)
