"""The commands of the set-up that say who plays: counts, names and teams, in any order."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.host.command import ANY, Commands, IfUnsure, Lacks, Means, no_button_unless
from voice_host.host.commands import naming
from voice_host.host.dialogue import Dialogue
from voice_host.host.people import Lineup, Signup
from voice_host.host.setup import proposals
from voice_host.host.setup.form import NOBODY, Form, form_of
from voice_host.language.request import SPEAKER, Request, Team
from voice_host.rules import IllegalMove, Side

COMMANDS = Commands[Dialogue]()
_READ_BACK = IfUnsure.OBEY


@COMMANDS.add()
def same_as_before(setup: Dialogue, _: Request) -> None:
    form = form_of(setup)
    if not (lineup := form.lineup if form.lineup.sides else setup.table.last_lineup()):
        raise IllegalMove("no_last_lineup")
    form.lineup, form.is_agreed = lineup, form.question.startswith("same")


@COMMANDS.add(takes={"number": ANY})
def team_count(setup: Dialogue, request: Request) -> None:
    form, count = form_of(setup), request.number
    if count > len(setup.language.grammar.names.offered_team_names()) and form.question == "teams":
        raise Means(Request.of("player_count", count))  # "six" is no number of teams, so it is the people
    if not 2 <= count <= len(setup.language.grammar.names.offered_team_names()):
        raise IllegalMove("team_count")
    if not form.lineup.solo and count != len(form.lineup.sides):
        _ungroup(form)
    form.team_count, form.is_waiting_for_names = count, form.is_waiting_for_names and form.question != "all_names"
    form.is_agreed |= not form.lineup.solo and not form.lineup.players and form.question.startswith("same")


@COMMANDS.add(takes={"number": ANY})
def player_count(setup: Dialogue, request: Request) -> None:
    form = form_of(setup)
    if request.number < 1:
        raise IllegalMove("player_count")
    too_few_for_the_teams = not form.lineup.solo and request.number < 2 * len(form.lineup.sides)
    if too_few_for_the_teams or (form.question == "same_players" and len(form.lineup.players) != request.number):
        form.lineup = NOBODY
    form.heads, form.is_waiting_for_names = request.number, form.is_waiting_for_names and form.question != "all_names"
    setup.ask()


@COMMANDS.add(
    "split_us", "change_teams", if_unsure=_READ_BACK, unless=lambda _, request: no_button_unless(False, request)
)
def split_us(setup: Dialogue, request: Request) -> None:
    form, games = form_of(setup), setup.table.options.games.values()
    form.game = form.game or next(game.name for game in games if game.lineup_question == "teams")
    _ungroup(form)
    form.team_count = request.number or form.team_count
    form.is_waiting_for_names = not form.lineup.sides
    if request.given.names[1:]:
        lineup(setup, request)


@COMMANDS.add(if_unsure=IfUnsure.OBEY)
def sign_up(setup: Dialogue, request: Request) -> None:
    """Takes the page's form: teams with their players, or players alone."""
    teams, names, form = request.given.teams, request.given.names, form_of(setup)
    if teams and names:
        raise IllegalMove("all_in_teams")
    signup = proposals.with_team_names(setup.language, teams) if teams else Signup(tuple(map(Team, names)), solo=True)
    lineup, games = setup.table.people.line_up(signup), setup.table.options.games
    candidates = [games[form.game]] if form.game else list(games.values())
    if teams or len(names) < proposals.FEWEST_FOR_TEAMS:
        next((game for game in candidates if game.suits(lineup)), candidates[0]).check_lineup(lineup)
    form.lineup, form.is_agreed, form.heads, form.team_count = lineup, True, 0, 0


@COMMANDS.add(if_unsure=_READ_BACK, is_personal=True)
def lineup(setup: Dialogue, request: Request) -> None:
    form, given = form_of(setup), request.given
    teams = [
        Team(team.players[0])
        if len(team.players) == 1 < len(given.teams) and not team.name and team.players != (SPEAKER,)
        else team
        for team in given.teams
    ]
    if not (teams or given.names):
        raise Lacks("who")
    game = setup.table.options.games.get(form.game or "")
    if game and game.lineup_question != "teams" and form.game_was_named and teams:
        given = replace(given, names=tuple(name for team in teams for name in team.players or [team.name]))
    here = [setup.name(one) for one in form.lineup.players]
    if given.names[1:] and set(given.names) < set(here) and len(form.lineup.sides) == 2 and not form.lineup.solo:
        teams = [Team("", given.names), Team("", tuple(name for name in here if name not in given.names))]
        given = replace(given, names=())  # "Ann and Ben against the rest"
    if given.names:
        form.team_count = next(
            (count for count in given.numbers if 2 <= count <= len(given.names) / 2), form.team_count
        )
        is_left_out = form.speaker and not form.lineup.sides and len(given.names) != form.heads
        names = (SPEAKER,) * bool(is_left_out and SPEAKER not in given.names) + given.names  # "I'm Jo, here with…"
        signup = Signup(tuple(map(Team, names)), solo=True)
    elif _is_about_its_teams(form.lineup, teams):
        raise Means(replace(request, command="members"))
    elif form.lineup.players and form.lineup.solo and not any(team.players for team in teams):
        form.team_names, form.team_count = tuple(team.name for team in teams), len(teams)
        return
    else:
        signup = Signup(tuple(teams))
    _take_names(setup, signup, setup.name(request.by) if request.by else form.speaker)


@COMMANDS.add(takes={"teams": ANY}, if_unsure=_READ_BACK)
def team_names(setup: Dialogue, request: Request) -> None:
    form = form_of(setup)
    if form.lineup.solo or len(request.given.teams) > len(form.lineup.sides):
        _ungroup(form)
        form.team_names = tuple(team.name for team in request.given.teams)
    else:
        naming.team_names(setup, request)
        setup.ask()


@COMMANDS.add(if_unsure=_READ_BACK)
def own_name(setup: Dialogue, request: Request) -> None:
    """Until somebody lists the players, it is only a greeting."""
    form, given = form_of(setup), request.given
    if not (name := next(iter([*given.names, *map(setup.name, given.who)]), "")):
        raise Lacks("who")
    if given.names[1:]:
        raise Means(Request("lineup", given))
    form.speaker = name
    if form.without_a_name:
        _take_names(setup, form.without_a_name, name)
    elif form.question in ("teams", "players", "all_names", "who_else") and form.lineup.solo and not given.who:
        _take_names(setup, Signup((Team(name),), solo=True), name)
    else:
        setup.say("greeting", name=name)


def _is_about_its_teams(lineup: Lineup, teams: Sequence[Team]) -> bool:
    """Whether it tells of one of the teams that there are, or only names them."""
    only_names = lineup.players and len(teams) == len(lineup.sides) and not any(team.players for team in teams)
    return not lineup.solo and len(lineup.sides) > 1 and bool(len(teams) == 1 or only_names)


def _ungroup(form: Form) -> None:
    if not form.lineup.solo:
        form.lineup, form.is_agreed = Lineup(tuple(map(Side, form.lineup.players)), solo=True), False


def _take_names(setup: Dialogue, signup: Signup, speaker: str) -> None:
    """Names are added to a lineup that still lacks some, and otherwise take its place."""
    form = form_of(setup)
    people = [name for team in signup.teams for name in team.players or [team.name]]
    if SPEAKER in people[:-1] and len(people) == form.heads + 1:  # "five of us: me, Helen, Tom…" has six
        speaker = speaker or people[people.index(SPEAKER) + 1]
    if len(missing := {setup.name(one) for one in form.lineup.players} - set(people)) == 1 and SPEAKER in people:
        speaker = speaker or missing.pop()
    signup = proposals.with_speaker_called(speaker, signup) if speaker else signup
    form.without_a_name = signup if SPEAKER in signup.names else None
    if form.without_a_name:
        return
    if twins := [name for name in signup.names if setup.language.names_alike(name, signup.names)]:
        setup.say("sound_alike", names=setup.lines.listing(twins))
        return
    if not signup.solo and sum(not team.players for team in signup.teams) == 1 < len(signup.teams):
        rest = tuple(name for name in map(setup.name, form.lineup.players) if name not in signup.names)
        # "Ann and Ben are the Foxes, and the other two are the Owls."
        signup = replace(signup, teams=tuple(replace(team, players=team.players or rest) for team in signup.teams))
    so_far = [Team(setup.name(side.id), tuple(map(setup.name, side.players))) for side in form.lineup.sides]
    if form.lineup.solo != signup.solo or (len(so_far) > 1 and form.question != "who_else" and len(signup.teams) > 1):
        so_far = []
    teams = _merged(so_far, signup.teams)
    if not signup.solo:
        teams = proposals.with_team_names(setup.language, teams).teams
    offered = setup.language.grammar.names
    is_offered = {name for team in teams for name in (team.name, *team.players)} <= {
        *offered.offered_team_names(),
        *offered.offered_player_names(),
    }
    form.lineup, form.is_agreed = setup.table.people.line_up(Signup(teams, signup.solo)), is_offered
    form.is_waiting_for_names = False


def _merged(old: Sequence[Team], new: Sequence[Team]) -> tuple[Team, ...]:
    return (*(team for team in old if team.name not in {one.name for one in new}), *new)
