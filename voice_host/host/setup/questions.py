"""Before a game: asks for what the options left open, and then begins the game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from voice_host.host.command import ANY, Commands, IfUnsure, no_button_unless
from voice_host.host.commands import anywhere, ending, words
from voice_host.host.dialogue import Dialogue
from voice_host.host.game import Game, GameDialogue
from voice_host.host.options import QUICK_GAME
from voice_host.host.people import Lineup, Signup
from voice_host.host.phases import Traits
from voice_host.host.scene import Scene
from voice_host.host.setup import proposals
from voice_host.host.setup.proposals import FEWEST_FOR_TEAMS
from voice_host.host.setup.tutorial import TutorialDialogue
from voice_host.host.table import Table
from voice_host.language.intents.lineups import SPEAKER
from voice_host.language.listening import Listening
from voice_host.language.request import Request, Team
from voice_host.rules import IllegalMove, Side

_COMMANDS = Commands["SetupDialogue"]()
_READ_BACK = IfUnsure.OBEY


@dataclass
class Answers:
    """A `lineup` is settled, while a `proposed` one still needs a yes."""

    game: str | None
    lineup: Lineup | None
    proposed: Lineup | None
    game_was_named: bool
    question: str = "game"
    wants_tutorial: bool = False
    without_a_name: Signup | None = None  # it has a "me" in it


class SetupDialogue(Dialogue):
    topic = "setup"
    phases = {"setup": Traits(leads_to={"setup"})}  # noqa: RUF012
    progress: Answers

    def __init__(
        self,
        table: Table,
        game: str | None,
        lineup: Lineup | None,
        proposed: Lineup | None = None,
        *,
        offers_the_last: bool = True,
    ) -> None:
        super().__init__(table)
        self.commands = anywhere.COMMANDS | words.COMMANDS | _COMMANDS
        self._offers_the_last = offers_the_last
        self._games, self._names = table.options.games, self.language.grammar.names
        suitable = [
            name for name, one in self._games.items() if name == game or (not game and lineup and one.suits(lineup))
        ]
        game = suitable[0] if len(suitable) == 1 else None
        self.progress = Answers(game, lineup, proposed, game_was_named=bool(game))

    @classmethod
    def from_options(cls, table: Table, game: str | None) -> "SetupDialogue":
        signup = table.options.signup if game == table.options.game else None
        return cls(table, game, table.people.line_up(signup) if signup else None)

    @property
    def lineup(self) -> Lineup:
        return self.progress.lineup or self.progress.proposed or Lineup()

    def begin(self) -> None:
        table, answers = self.table, self.progress
        if table.options.tutorial:
            table.options, answers.wants_tutorial = replace(table.options, tutorial=False), True
            self._go_on()
            return
        if self._game and answers.lineup:
            self._start(self._game, answers.lineup)
            return
        if not table.left_behind:
            self.explain("hello_again" if table.preferences.last_lineup else "hello")
            if table.memory.unfinished():
                self.explain("unfinished")
        if not table.evening.minutes:
            self.explain("quick_offer")
        game = self._game or self._games.get(table.preferences.last_game)
        if (
            self._offers_the_last
            and not self.lineup.sides
            and game
            and (last := table.last_lineup())
            and game.suits(last)
        ):
            answers.game, answers.proposed = game.name, last
            self._open(f"same_{game.lineup_question}")
            self.say("same_as_last_time", game=self.lines.phrase(f"{game.name}.title"), names=self.roll_call(last))
        else:
            self._go_on()

    def ask(self) -> None:
        if self.progress.proposed and self._game:
            self.say("is_that_right", names=proposals.in_words(self, self.progress.proposed))
        else:
            self.say(f"ask_{self.progress.question}", games=self.lines.listing(self.of_each_game("title"), "or_else"))

    def listening(self) -> Listening:
        return Listening(context=self.context(self.progress.question, self.of_each_game("title")))

    def scene(self) -> Scene:
        facts = {name: value for game in self._candidates for name, value in game.facts_before_play.items()}
        return Scene("setup", self.lines.line("setup.headline" if self._game else "setup.headline_game"), facts=facts)

    @property
    def _game(self) -> Game | None:
        return self._games.get(self.progress.game or "")

    @property
    def _candidates(self) -> list[Game]:
        return [self._game] if self._game else list(self._games.values())

    @property
    def _plays_in_teams(self) -> bool:
        return self._game is not None and self._game.lineup_question == "teams"

    @_COMMANDS.add("lets_play", unless=lambda _, request: no_button_unless(False, request))
    @_COMMANDS.answer("game", takes={"text": ANY})
    def _take_game(self, request: Request) -> None:
        if game := game_called(self, request.given.text):
            self._choose_game(game, sum(request.given.numbers))
        else:
            self.ask()

    @_COMMANDS.answer("you_pick")
    def _pick_for_them(self, _: Request) -> None:
        if self.progress.question == "game":
            game = list(self._games)[self.table.next_seed % len(self._games)]
            self.say("picked", game=self.lines.phrase(f"{game}.title"))
            self._choose_game(game)
        elif self._game and self.progress.lineup:
            self._start(self._game, self.progress.lineup)
        else:
            self._name_teams(Request.of("team_count", 2))

    @_COMMANDS.answer("teach")
    def _teach(self, _: Request) -> None:
        self.progress.wants_tutorial = True
        self._drop_the_proposal()
        if not self._game:
            self.say("will_teach")
        self._go_on()

    @_COMMANDS.query("where")
    def _where(self, _: Request) -> None:
        self.ask()

    @_COMMANDS.add(
        "eyes_free",
        "eyes_free_off",
        unless=lambda setup, request: no_button_unless(
            setup.table.evening.eyes_free != (request.command == "eyes_free"), request
        ),
    )
    def _set_eyes_free(self, request: Request) -> None:
        on, some = request.command == "eyes_free", request.given.who
        for one in some:
            self.table.tell(one, eyes_free=on)
        if not some:
            self.table.choose(eyes_free=on)
        names = self.names(some) or self.lines.phrase("words.everybody")
        self.say("host.eyes_free_on" if on else "host.eyes_free_off", names=names)
        self.ask()

    @_COMMANDS.add("no_limit", unless=lambda setup, request: no_button_unless(setup.minutes_left, request))
    @_COMMANDS.add("quick_game")
    @_COMMANDS.add("time_limit", takes={"number": ANY}, unless=ending.against_a_limit)
    def _set_limit(self, request: Request) -> None:
        minutes = {"no_limit": None, "quick_game": QUICK_GAME}.get(request.command, request.number)
        self.table.choose(minutes=minutes)
        self.say("limit" if minutes else "host.no_limit", time=self.lines.counted(minutes or 0, "minute"))
        self.ask()

    @_COMMANDS.answer("yes")
    def _accept(self, _: Request) -> None:
        self.progress.lineup, self.progress.proposed = self.progress.proposed, None
        self._go_on()

    @_COMMANDS.answer("no")
    def _reject(self, _: Request) -> None:
        self._drop_the_proposal()
        self._go_on()

    @_COMMANDS.answer("team_count", takes={"number": ANY})
    def _name_teams(self, request: Request) -> None:
        offered = self._names.offered_team_names()
        if request.number > len(offered) and self._plays_in_teams:  # "six" is no number of teams, so it is the people
            self._name_players(request)
        else:
            self._settle(_first(offered, request.number, "team_count"))

    @_COMMANDS.answer("player_count", takes={"number": ANY})
    def _name_players(self, request: Request) -> None:
        heads, offered = request.number, self._names.offered_player_names()
        if heads >= FEWEST_FOR_TEAMS and (self._plays_in_teams or (not self._game and heads > len(offered))):
            self.say("proposal", heads=heads, teams=(teams := proposals.teams_for(heads)))
            self._settle(_first(self._names.offered_team_names(), teams, "team_count"), sure=False)
        else:
            self._settle(replace(_first(offered, heads, "player_count"), solo=True))

    @_COMMANDS.add("sign_up", if_unsure=IfUnsure.OBEY)
    def _sign_up(self, request: Request) -> None:
        """Takes the page's form: teams with their players, or players alone."""
        teams, names = request.given.teams, request.given.names
        if teams and names:
            raise IllegalMove("all_in_teams")
        if teams:
            self._settle(proposals.with_team_names(self.language, teams))
        elif len(names) >= FEWEST_FOR_TEAMS and self._needs_teams(len(names)):
            self._split(request)
        else:
            self._settle(Signup(tuple(map(Team, names)), solo=True))

    @_COMMANDS.add("new_names", takes={"names": ANY}, if_unsure=_READ_BACK, is_personal=True)
    def _propose(self, request: Request) -> None:
        """Names that the host did not offer may have been misheard, or may be chat, so it reads them back."""
        names, offered = request.given.names, self._names.offered_team_names()
        are_players = len(names) > len(offered) or SPEAKER in names or self.progress.question == "all_names"
        are_players |= proposals.are_people(self.lines, names)
        if self._needs_teams(len(names)) and are_players and len(names) >= FEWEST_FOR_TEAMS:
            self._split(request)
            return
        signup = Signup(tuple(map(Team, names)), solo=are_players or not self._plays_in_teams)
        self._take_heard(signup, request, sure=set(names) <= {*offered, *self._names.offered_player_names()})

    @_COMMANDS.add("split", takes={"names": ANY}, if_unsure=_READ_BACK, is_personal=True)
    def _split(self, request: Request) -> None:
        in_teams = next(game for game in self._games.values() if game.lineup_question == "teams")
        self.progress.game = (self._game or in_teams).name
        if len(request.given.names) < FEWEST_FOR_TEAMS:
            self._propose(request)
        elif not 0 <= request.number <= len(request.given.names):
            raise IllegalMove("team_count")
        else:
            self._propose_teams(proposals.split_into_teams(request.given.names, request.number), request)

    @_COMMANDS.add("sides", takes={"teams": ANY}, if_unsure=_READ_BACK, is_personal=True)
    def _take_teams(self, request: Request) -> None:
        self._propose_teams(request.given.teams, request)

    @_COMMANDS.answer("own_name", takes={"text": ANY}, if_unsure=_READ_BACK)
    def _name_the_speaker(self, request: Request) -> None:
        if signup := self.progress.without_a_name:
            self._take_heard(proposals.with_speaker_called(request.given.text, signup), request)

    @_COMMANDS.answer("split_us", if_unsure=IfUnsure.OBEY)
    def _ask_for_all_names(self, _: Request) -> None:
        self._ask_for("all_names")

    @_COMMANDS.answer("variant", takes={"text": ANY})
    def _choose_variant(self, request: Request) -> None:
        if self._game and self.progress.lineup:
            self._game.check_lineup(lineup := replace(self.progress.lineup, variant=request.given.text))
            self._start(self._game, lineup)

    def _needs_teams(self, heads: int) -> bool:
        return self._plays_in_teams or (not self._game and heads > len(self._names.offered_player_names()))

    def _open(self, question: str) -> None:
        self.progress.question = question
        self.enter("setup")

    def _go_on(self) -> None:
        game, answers = self._game, self.progress
        if game is None:
            self._open("game")
        elif answers.wants_tutorial:
            back = partial(SetupDialogue, self.table, game.name, answers.lineup, answers.proposed)
            self.successor = TutorialDialogue(self.table, game.name, back, self.scene())
            return
        elif answers.lineup is None:
            self._open(f"same_{game.lineup_question}" if answers.proposed else game.lineup_question)
        elif not answers.lineup.variant and (question := game.variant_question(answers.lineup)):
            self._open(question)
        else:
            self._start(game, answers.lineup)
            return
        self.ask()

    def _ask_for(self, question: str) -> None:
        self.progress.proposed = None
        self._open(question)
        self.ask()

    def _drop_the_proposal(self) -> None:
        answers = self.progress
        answers.game, answers.proposed = answers.game if answers.game_was_named else None, None

    def _choose_game(self, name: str, heads: int = 0) -> None:
        answers = self.progress
        answers.game, answers.game_was_named = name, True
        answers.lineup, answers.proposed = (
            lineup if lineup and self._games[name].suits(lineup) else None
            for lineup in (answers.lineup, answers.proposed)
        )
        if heads:
            try:
                self._name_players(Request.of("player_count", heads))
                return
            except IllegalMove as refusal:
                self.say(f"refusals.{refusal.reason}")
        self._go_on()

    def _propose_teams(self, teams: Sequence[Team], request: Request) -> None:
        if self._plays_in_teams:
            self._take_heard(proposals.with_team_names(self.language, teams), request)
        else:
            names = tuple(name for team in teams for name in team.players or [team.name])
            self._propose(replace(request, given=replace(request.given, names=names)))

    def _take_heard(self, signup: Signup, request: Request, *, sure: bool = False) -> None:
        signup = proposals.with_speaker_called(self.name(request.by), signup) if request.by else signup
        if SPEAKER in signup.names:
            self.progress.without_a_name = signup
            self._ask_for("own_name")
        elif twins := [name for name in signup.names if self.language.names_alike(name, signup.names)]:
            self.say("sound_alike", names=self.lines.listing(twins))
        else:
            self._settle(signup, sure)

    def _settle(self, signup: Signup, sure: bool = True) -> None:
        lineup, answers = self.table.people.line_up(signup), self.progress
        suitable = [game for game in self._candidates if game.suits(lineup)]
        (suitable or self._candidates)[0].check_lineup(lineup)
        answers.game, answers.game_was_named = suitable[0].name if len(suitable) == 1 else None, True
        answers.lineup, answers.proposed = (lineup, None) if sure else (None, lineup)
        self._go_on()

    def _start(self, game: Game, lineup: Lineup) -> None:
        try:
            self.table.seat(lineup.everybody)
            self.successor = game.new(self.table, lineup)
        except IllegalMove as refusal:  # the deck does not suit
            self.say(f"refusals.{refusal.reason}")
            self.progress.game = None
            self._go_on()
        else:
            self.table.remember_lineup(game.name, lineup)


def game_called(dialogue: Dialogue, text: str) -> str | None:
    """By its name or its title."""
    titles = dict(zip(dialogue.of_each_game("title"), dialogue.table.options.games, strict=True))
    return text if text in titles.values() else titles.get(text)


def another_game(played: GameDialogue, name: str | None) -> SetupDialogue:
    """Sets up that game, or with no name the other one, for the same people: regrouped, if they must be."""
    table, lineup, games = played.table, played.lineup, played.table.options.games
    if name == played.topic and games[name].suits(lineup):
        return SetupDialogue(table, name, lineup)
    name = name or next(other for other in games if other != played.topic)
    regroupings = [replace(lineup, variant=""), Lineup(tuple(map(Side, lineup.players)), solo=True)]
    if len(lineup.players) >= FEWEST_FOR_TEAMS:
        teams = proposals.split_into_teams(tuple(map(played.name, lineup.players)))
        regroupings.append(table.people.line_up(proposals.with_team_names(played.language, teams)))
    return SetupDialogue(
        table, name, None, next(filter(games[name].suits, regroupings), None), offers_the_last=name != played.topic
    )


def _first(offered: tuple[str, ...], count: int, refusal: str) -> Signup:
    if not 0 <= count <= len(offered):
        raise IllegalMove(refusal)
    return Signup(tuple(map(Team, offered[:count])))
