"""Commands that tell the names of those who play already: of the teams, and of their players."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.host.command import ANY, Commands, Lacks, Means, NeedsAYes
from voice_host.host.commands.access import give_names
from voice_host.host.commands.roster import who_plays
from voice_host.host.dialogue import Dialogue
from voice_host.host.reseating import found_or_new, reseat, settle, without
from voice_host.host.setup import proposals
from voice_host.language.request import SPEAKER, Arguments, Request, Team
from voice_host.rules import Id, IllegalMove, Side

COMMANDS = Commands[Dialogue]()


def _in_teams(game: Dialogue, request: Request) -> Request:
    """With no teams, it has a name for each player. A plain list is dealt out to teams that have no names yet."""
    given, lineup = request.given, game.lineup
    names = given.names or tuple(name for team in given.teams for name in team.players or [team.name])
    if not names:
        raise Lacks("who")
    if lineup.solo:
        if len(names) != len(lineup.players):
            raise NeedsAYes(Request("change_teams"))
        return replace(request, given=Arguments(names=names))
    if given.names and (lineup.players or len(names) < 2 * len(lineup.sides)):
        is_new = not any(game.table.people.called(name, lineup.players) for name in names)
        raise NeedsAYes(Request("joins", given) if is_new else Request("change_teams"))
    teams = given.teams or tuple(proposals.split_into_teams(names, len(lineup.sides)))
    if len(teams) == 1 and not _side_of(game, teams[0]) and game.is_under_way:
        other = Request.of("rename", teams[0].name) if teams[0].name else Request("moves", Arguments(names=names))
        raise Means(other)
    return replace(request, given=Arguments(teams=teams))


@COMMANDS.add(when=lambda game: not game.lineup.solo, takes={"teams": ANY}, prepare=_in_teams)
def team_names(game: Dialogue, request: Request) -> None:
    """Players in it only show which team is meant."""
    teams = _paired(game, request.given.teams)
    if not (new := {one: team.name for one, team in teams.items() if team.name not in ("", game.name(one))}):
        game.ask()
    give_names(game, new)


@COMMANDS.add(when=lambda game: game.lineup.sides, prepare=_in_teams)
def members(game: Dialogue, request: Request) -> None:
    if game.lineup.solo:
        _name_the_players(game, request.given.names)
        return
    sides, teams = game.lineup.sides, _paired(game, request.given.teams)
    team_names(game, request)
    named: dict[Id, tuple[Id, ...]] = {}
    for one, team in teams.items():
        if team.players:
            named[one] = found_or_new(game, team.players, beside=[one for some in named.values() for one in some])
    if named:
        others = without(sides, (one for players in named.values() for one in players))
        changed = tuple(Side(side.id, named.get(side.id, side.players)) for side in others)
        before = reseat(game, changed, {one: len(named[one]) < 2 or SPEAKER in teams[one].players for one in named})
        game.table.narrator.drop_question()
        who_plays(game, request)
        settle(game, sides, before)


def _side_of(game: Dialogue, team: Team) -> Id | None:
    """By its name, or else by its first known player."""
    known = (game.table.people.called(name, game.lineup.everybody) for name in (team.name, *team.players) if name)
    return next((side.id for one in known if (side := game.lineup.side_of(one))), None)


def _paired(game: Dialogue, teams: Sequence[Team]) -> dict[Id, Team]:
    """Those that are not known go to the sides that are left, in order."""
    found = {one: team for team in reversed(teams) if (one := _side_of(game, team))}
    spare = [side.id for side in game.lineup.sides if side.id not in found]
    unplaced = [team for team in teams if team not in found.values()]
    if len(unplaced) > len(spare):
        raise IllegalMove("team_count")
    return found | dict(zip(spare, unplaced, strict=False))


def _name_the_players(game: Dialogue, names: tuple[str, ...]) -> None:
    players = game.lineup.players
    kept = {name: game.table.people.called(name, players) for name in names}
    new = zip(
        (one for one in players if one not in kept.values()), (name for name in names if not kept[name]), strict=False
    )
    give_names(game, {one: name for one, name in new if name != SPEAKER})
    game.ask()
