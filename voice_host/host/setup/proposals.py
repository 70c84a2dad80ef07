"""Makes a lineup out of what people said about themselves, and puts it into words."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.host.dialogue import Dialogue
from voice_host.host.people import Lineup, Signup
from voice_host.language.language import Language
from voice_host.language.request import SPEAKER, Team
from voice_host.rules import IllegalMove

FEWEST_FOR_TEAMS = 4
_MOST_IN_TWO_TEAMS = 8


def teams_for(heads: int) -> int:
    return 3 if heads > _MOST_IN_TWO_TEAMS else 2


def split_into_teams(players: tuple[str, ...], teams: int = 0) -> list[Team]:
    """Deals them out in turn, since people list the adults first."""
    teams = teams or teams_for(len(players))
    return [Team("", players[team::teams]) for team in range(teams)]


def with_team_names(language: Language, teams: Sequence[Team]) -> Signup:
    """Names the teams that were given by their players. If only some were, their players are their name."""
    offered = language.grammar.names.offered_team_names()
    if len(teams) > len(offered):
        raise IllegalMove("team_count")
    spare = (name for name in offered if name not in {team.name for team in teams})

    def named(team: Team) -> Team:
        if team.name:
            return team
        if all(one.players for one in teams) or SPEAKER in team.players or not team.players:
            return replace(team, name=next(spare))
        return Team(language.lines.listing(team.players))

    return Signup(tuple(map(named, teams)))


def with_speaker_called(name: str, signup: Signup) -> Signup:
    """Where that name is in it already, "me" was the same person."""
    new = [name] * (name not in signup.names)

    def filled(*names: str) -> tuple[str, ...]:
        return tuple(one for old in names for one in (new if old == SPEAKER else [old]))

    teams = (Team(one, filled(*team.players)) for team in signup.teams for one in filled(team.name))
    return replace(signup, teams=tuple(teams))


def in_words(dialogue: Dialogue, lineup: Lineup) -> str:
    if lineup.solo or not any(side.players or " " in dialogue.name(side.id) for side in lineup.sides):
        return dialogue.roll_call(lineup)
    teams = [
        dialogue.lines.phrase("setup.team_of", team=dialogue.called(side.id), players=dialogue.names(side.players))
        if side.players
        else dialogue.called(side.id)
        for side in lineup.sides
    ]
    return dialogue.lines.listing(teams, "against")
