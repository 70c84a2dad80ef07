"""Commands for people who come and go: in the set-up, in a game, and after it for the next."""

from collections.abc import Mapping
from dataclasses import replace

from voice_host.host.command import ANY, Commands, Lacks, Means, NeedsAYes, no_button_unless
from voice_host.host.commands.access import everybody
from voice_host.host.dialogue import Dialogue
from voice_host.host.reseating import found_or_new, reseat, settle, without
from voice_host.host.setup import proposals
from voice_host.language.request import Arguments, Request, Team
from voice_host.rules import Id, IllegalMove, Side

COMMANDS = Commands[Dialogue]()


def _has_teams(game: Dialogue) -> bool:
    return bool(game.lineup.sides) and not game.lineup.solo


def _teams(game: Dialogue) -> list[Id]:
    return [side.id for side in game.lineup.sides if _has_teams(game)]


def _needs_a_lineup(game: Dialogue, request: Request) -> str:
    return no_button_unless(game.lineup.sides, request)


def _who_joins(game: Dialogue, request: Request) -> Request:
    """Somebody whose name is taken may be changing teams, or may be another of that name."""
    given, lineup = request.given, game.lineup
    if unseated := tuple(one for one in given.who if one not in lineup.everybody):
        here = tuple(one for one in given.who if one not in unseated)
        given = replace(given, who=here, names=(*given.names, *map(game.name, unseated)))
    if given.who:
        newcomers = Request("joins", Arguments(names=(*given.names, *map(game.name, given.who)), team=given.team))
        is_a_move = given.team and _has_teams(game) and lineup.side_of(given.team) != lineup.side_of(given.who[0])
        asked = [Request("moves", given)] * bool(is_a_move) + [newcomers]
        raise NeedsAYes(*(replace(one, why="namesake") for one in asked))
    if not given.names:
        raise Lacks("who")
    return replace(request, given=given)


@COMMANDS.add(menus={"team": _teams}, unless=_needs_a_lineup, prepare=_who_joins)
def joins(game: Dialogue, request: Request) -> None:
    _bring_in(game, request.given)


def _who_moves_where(game: Dialogue, request: Request) -> Request:
    """Of two teams, the other need not be named."""
    given, lineup = request.given, game.lineup
    if not (given.who or given.names) or set(given.who) & set(_teams(game)):
        raise Lacks("who", replace(request, given=Arguments(team=given.team)))
    others = [side.id for side in lineup.sides if not set(side.players) & set(given.who)]
    if not (given.team or len(others) == 1):
        raise Means(replace(request, command="trade")) if len(given.who) == 2 and not request.is_tap else Lacks("team")
    return request.giving(Arguments(team=given.team or others[0]))


@COMMANDS.add(
    when=_has_teams,
    menus={"who": lambda game: game.lineup.players, "team": _teams},
    unless=lambda game, request: no_button_unless(game.lineup.players, request),
    prepare=_who_moves_where,
)
def moves(game: Dialogue, request: Request) -> None:
    _bring_in(game, request.given)


def _who_trades(game: Dialogue, request: Request) -> Request:
    who = request.given.who
    if len(who) != 2:
        raise Means(replace(request, command="moves")) if len(who) > 2 else Lacks("who")
    if not set(who) <= set(game.lineup.players) or game.lineup.side_of(who[0]) == game.lineup.side_of(who[1]):
        raise IllegalMove("no_trade")
    return request


@COMMANDS.add(when=_has_teams, takes={"who": ANY}, prepare=_who_trades)
def trade(game: Dialogue, request: Request) -> None:
    _exchange(game, dict(zip(request.given.who, reversed(request.given.who), strict=True)))


def _who_replaces_whom(game: Dialogue, request: Request) -> Request:
    """Beside a newcomer, whoever is at the table goes. Where that one was never named, the other just joins."""
    given = request.given
    given = replace(given, who=(), but=given.but or given.who[-1:]) if given.names else given
    if not (given.who or given.names):
        raise Lacks("who")
    if not (leaving := tuple(one for one in given.but if one in game.lineup.players)):
        raise Means(replace(request, command="joins", given=replace(given, but=())))
    return replace(request, given=replace(given, but=leaving))


@COMMANDS.add(prepare=_who_replaces_whom)
def replaces(game: Dialogue, request: Request) -> None:
    given = request.given
    _exchange(game, dict(zip(given.but, (*given.who, *found_or_new(game, given.names, [])), strict=False)))


def _who_leaves(game: Dialogue, request: Request) -> Request:
    """A stranger may be of a team that has no names."""
    is_known = game.lineup.players and not game.partly_named
    if (request.given.names and is_known) or not (request.whose or request.given.names):
        raise Lacks("who")
    return request


@COMMANDS.add(menus={"who": everybody}, unless=_needs_a_lineup, is_personal=True, prepare=_who_leaves)
def leaves(game: Dialogue, request: Request) -> None:
    given, lineup = request.given, game.lineup
    leaving = given.who or (request.by,) * (not given.names)
    before = reseat(game, tuple(side for side in without(lineup.sides, leaving) if side.id not in leaving))
    teams = {side.id for side in lineup.sides}
    gone = (
        one
        for one in (*lineup.everybody, *game.table.unseated)
        if one not in everybody(game) and one in (*leaving, *teams)
    )
    game.say("host.left", names=game.lines.listing([*map(game.called, gone), *given.names]))
    settle(game, lineup.sides, before)


def _spare_team_names(game: Dialogue) -> list[str]:
    offered = game.language.grammar.names.offered_team_names()
    return [name for name in offered if not game.table.people.called(name, everybody(game))]


def _against_another_team(game: Dialogue, request: Request) -> str:
    is_full = len(game.lineup.sides) >= len(game.language.grammar.names.offered_team_names())
    return "team_count" if is_full and (request.is_tap or not game.is_under_way) else ""


@COMMANDS.add(when=_has_teams, unless=_against_another_team)
def add_team(game: Dialogue, request: Request) -> None:
    given, sides = next(iter(request.given.teams), Team(request.given.text, request.given.names)), game.lineup.sides
    name = given.name or next(iter(_spare_team_names(game)), "")
    team = game.table.people.enrol(name, everybody(game), is_team=True) if name else ""
    players = found_or_new(game, given.players, beside=[team] * bool(team))
    before = reseat(game, (*without(sides, players), Side(team, players)), {team: len(players) < 2})
    game.say("host.new_team" if game.is_under_way else "host.welcome", names=game.name(team))
    if game.is_under_way:
        game.say_standing()
    settle(game, sides, before)


@COMMANDS.query(when=lambda game: game.lineup.sides)
def who_plays(game: Dialogue, _: Request) -> None:
    game.say("host.who_plays", names=proposals.in_words(game, game.lineup))


def _exchange(game: Dialogue, new_for_old: Mapping[Id, Id]) -> None:
    """Each takes the very place of the one before them."""
    lineup = game.lineup
    rest = without(lineup.sides, set(new_for_old.values()) - set(new_for_old))
    sides = (
        Side(new_for_old.get(side.id, side.id), tuple(new_for_old.get(one, one) for one in side.players))
        for side in rest
    )
    before = reseat(game, tuple(dict.fromkeys(sides)))
    who_plays(game, Request("who_plays"))
    settle(game, lineup.sides, before)


def _bring_in(game: Dialogue, given: Arguments) -> None:
    """With no team named, each goes to the smallest."""
    lineup, coming = game.lineup, list(given.who)
    for name in given.names:
        coming.append(game.table.people.enrol(name, (*lineup.everybody, *coming)))
    if lineup.solo:
        before = reseat(game, (*lineup.sides, *map(Side, coming)))
        game.say("host.welcome", names=game.names(coming))
        if game.is_under_way:
            game.say_standing()
    else:
        sides, team = without(lineup.sides, coming), lineup.side_of(given.team)
        for one in coming:
            joined = (team or min(sides, key=lambda side: len(side.players))).id
            sides = tuple(Side(side.id, (*side.players, one)) if side.id == joined else side for side in sides)
        before = reseat(game, sides)
        for side in sides:
            if joining := [one for one in coming if one in side.players]:
                game.say("host.joined", names=game.names(joining), team=game.called(side.id))
    settle(game, lineup.sides, before)
