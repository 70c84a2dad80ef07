"""What the table has told the host before a game, in whatever order, and the lineup that follows from it."""

from dataclasses import dataclass, replace

from voice_host.host.dialogue import Dialogue
from voice_host.host.game import Game
from voice_host.host.people import Lineup, Signup
from voice_host.host.setup import proposals
from voice_host.language.request import Team
from voice_host.rules import IllegalMove, Side

NOBODY = Lineup(solo=True)


@dataclass
class Form:
    """A `lineup` that is not agreed is read back, since names may have been misheard, or may have been chat."""

    game: str | None
    lineup: Lineup
    is_agreed: bool
    game_was_named: bool
    question: str = "game"
    heads: int = 0
    team_count: int = 0
    team_names: tuple[str, ...] = ()  # that wait for their teams
    has_children: bool | None = None
    speaker: str = ""  # whoever has given their own name
    without_a_name: Signup | None = None  # it has a "me" in it
    is_waiting_for_names: bool = False  # to make the teams from
    is_refused: bool = False  # until the remark is over, since a correction may follow the no
    is_disputed: bool = False  # the table has said no to the names, and not yet what is wrong
    wants_tutorial: bool = False

    def drop_the_lineup(self, before: "Form") -> None:
        """With the counts that made it, but for those that came with the no."""
        self.game, self.lineup = self.game if self.game_was_named else None, NOBODY
        self.heads *= self.heads != before.heads
        self.team_count *= self.team_count != before.team_count
        self.team_names *= self.team_names != before.team_names


def form_of(setup: Dialogue) -> Form:
    form: Form = setup.progress
    return form


def fitted(setup: Dialogue, form: Form, game: Game) -> Lineup:
    """The form's lineup, grouped as the game needs it. With no names, the counts make one. May raise IllegalMove."""
    lineup, people, offered = form.lineup, setup.table.people, setup.language.grammar.names
    if game.lineup_question != "teams":
        if lineup.sides or not form.heads:
            return lineup if lineup.solo else Lineup(tuple(map(Side, lineup.players)), solo=True)
        return people.line_up(_first(offered.offered_player_names(), form.heads, "player_count", solo=True))
    names = tuple(map(setup.name, lineup.players))
    if lineup.solo and len(names) >= proposals.FEWEST_FOR_TEAMS:
        teams = proposals.split_into_teams(names, form.team_count)
    elif lineup.sides or form.is_waiting_for_names:
        return lineup
    elif form.team_count or form.team_names[1:] or form.heads >= proposals.FEWEST_FOR_TEAMS:
        teams = [Team("")] * (
            form.team_count or len(form.team_names[1:] and form.team_names) or proposals.teams_for(form.heads)
        )
    else:
        return people.line_up(_first(offered.offered_player_names(), form.heads, "player_count", solo=True))
    named = [replace(team, name=name) for team, name in zip(teams, form.team_names, strict=False)]
    return people.line_up(proposals.with_team_names(setup.language, [*named, *teams[len(named) :]]))


def _first(offered: tuple[str, ...], count: int, refusal: str, *, solo: bool) -> Signup:
    if not 0 <= count <= len(offered):
        raise IllegalMove(refusal)
    return Signup(tuple(map(Team, offered[:count])), solo)
