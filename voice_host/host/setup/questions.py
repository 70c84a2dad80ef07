"""Before a game: takes whatever it is told, asks for what is still missing, and then begins the game."""

from copy import copy
from dataclasses import replace
from functools import partial

from voice_host.host.commands import naming, roster
from voice_host.host.dialogue import Dialogue
from voice_host.host.game import Game, GameDialogue
from voice_host.host.people import Lineup, Signup
from voice_host.host.phases import Traits
from voice_host.host.scene import Scene
from voice_host.host.setup import answers, players, proposals, settings
from voice_host.host.setup.form import NOBODY, Form, fitted
from voice_host.host.setup.tutorial import TutorialDialogue
from voice_host.host.table import Table
from voice_host.language.listening import Listening
from voice_host.language.request import Team
from voice_host.rules import IllegalMove, Reseat, Side


class SetupDialogue(Dialogue):
    """Its commands only fill the form. It moves on when a remark is over."""

    topic = "setup"
    phases = {"setup": Traits(leads_to={"setup"})}  # noqa: RUF012
    progress: Form

    def __init__(
        self,
        table: Table,
        game: str | None,
        lineup: Lineup | None,
        *,
        is_agreed: bool = True,
        offers_the_last: bool = True,
    ) -> None:
        super().__init__(table)
        self.commands = settings.BEFORE_A_GAME | roster.COMMANDS | naming.COMMANDS | players.COMMANDS | answers.COMMANDS
        self._offers_the_last, self._games = offers_the_last, table.options.games
        self.progress = Form(game, lineup or NOBODY, is_agreed and bool(lineup), game_was_named=bool(game))
        self._settled = copy(self.progress)  # as it was after the last remark
        self._read_back = ""

    @classmethod
    def from_options(cls, table: Table, game: str | None) -> "SetupDialogue":
        signup = table.options.signup if game == table.options.game else None
        return cls(table, game, table.people.line_up(signup) if signup else None)

    @property
    def lineup(self) -> Lineup:
        return self.progress.lineup

    def begin(self) -> None:
        table, form = self.table, self.progress
        self._infer_the_game()
        if table.options.tutorial:
            table.options, form.wants_tutorial = replace(table.options, tutorial=False), True
        elif self._game and form.is_agreed:
            self._start(self._game)
            return
        elif not table.left_behind:
            self.explain("hello_again" if table.preferences.last_lineup else "hello")
            if any(table.memory.unfinished_games()):
                self.explain("unfinished")
        if not (table.evening.minutes or form.wants_tutorial):
            self.explain("quick_offer")
        game, last = self._game or self._games.get(table.preferences.last_game), table.last_lineup()
        if (
            self._offers_the_last
            and not (form.lineup.sides or form.wants_tutorial)
            and game
            and last
            and game.suits(last)
        ):
            form.game, form.lineup = game.name, last
            self._open(f"same_{game.lineup_question}")
            self.say("ask_same_as_last_time", game=self.lines.phrase(f"{game.name}.title"), names=self.roll_call(last))
        else:
            self._go_on()

    def after_remark(self) -> None:
        # A dispute may be settled by a new name, which the form does not hold.
        if (self.progress != self._settled or self.progress.is_disputed) and not self.successor:
            self._go_on()

    def ask(self) -> None:
        form, table, question = self.progress, self.table, self.progress.question
        if form != self._settled:
            return  # the remark is not over
        if form.is_disputed and question.startswith("same"):
            question += "/disputed"
        elif question == "game" and not (form.lineup.sides or form.heads or form.wants_tutorial):
            question += "/and_who"
        elif question in ("teams", "same_teams") and form.has_children is None and not table.has_asked_about_children:
            table.has_asked_about_children, question = True, f"{question}/children"
        names, games = proposals.in_words(self, self.lineup), self.lines.listing(self.of_each_game("title"), "or_else")
        self.say(f"ask_{question}", names=names, games=games)

    def listening(self) -> Listening:
        return Listening(context=self.context(self.progress.question, self.of_each_game("title")))

    def scene(self) -> Scene:
        games = [self._game] if self._game else self._games.values()
        facts = {name: value for game in games for name, value in game.facts_before_play.items()}
        return Scene("setup", self.lines.line("setup.headline" if self._game else "setup.headline_game"), facts=facts)

    def styles(self) -> list[str]:
        return [self.topic, *super().styles()]

    def reseat(self, roster: Reseat) -> None:
        """A change that comes with a yes, as in "yes, but Grandma's not here", needs no second one."""
        form = self.progress
        form.lineup = replace(form.lineup, sides=roster.sides)
        form.is_agreed &= not self._settled.is_agreed

    def pick_up(self) -> None:
        self._settled = copy(self.progress)
        self.ask()

    @property
    def _game(self) -> Game | None:
        return self._games.get(self.progress.game or "")

    def _open(self, question: str) -> None:
        self.progress.question = question
        self._settled, self._read_back = copy(self.progress), proposals.in_words(self, self.lineup)
        self.enter("setup")

    def _go_on(self) -> None:
        if question := self._what_is_missing():
            self._open(question)
            self.ask()
        elif (game := self._game) and self.progress.wants_tutorial:
            form = replace(self.progress, wants_tutorial=False)
            self.successor = TutorialDialogue(
                self.table, game.name, partial(_continuing, self.table, form), self.scene()
            )
        elif game:
            self._start(game)

    def _what_is_missing(self) -> str | None:
        form = self.progress
        self._take_the_no()
        if form.without_a_name:
            return "own_name"
        self._infer_the_game()
        if not (game := self._game):
            return "game"
        if form.wants_tutorial:
            return None
        if question := self._fit_the_lineup(game):
            return question
        if not form.is_agreed:
            return f"same_{game.lineup_question}"
        question = None if form.lineup.variant else game.variant_question(form.lineup)
        return None if question == "children" and form.has_children is False else question

    def _take_the_no(self) -> None:
        """Names that the table has only just given are kept, to be put right."""
        form, before = self.progress, self._settled
        is_unchanged = proposals.in_words(self, form.lineup) == self._read_back
        is_refused = is_unchanged and (form.is_refused or form.is_disputed) and not form.is_agreed
        form.is_refused = False
        is_recounted = (form.heads, form.team_count) != (before.heads, before.team_count)
        is_fresh = bool(form.lineup.players) and form.lineup != self.table.preferences.last_lineup
        form.is_disputed = is_refused and is_fresh and not is_recounted
        if is_refused and not form.is_disputed:
            form.drop_the_lineup(before)

    def _infer_the_game(self) -> None:
        """From teams, or from a number of people that only one game takes."""
        form = self.progress
        heads = form.heads or len(form.lineup.players)
        in_teams = not form.lineup.solo or form.team_count or form.team_names
        in_teams = in_teams or heads > len(self.language.grammar.names.offered_player_names())
        suitable = [
            game.name
            for game in self._games.values()
            if (game.lineup_question == "teams" if in_teams else form.is_agreed and game.suits(form.lineup))
        ]
        if not form.game and len(suitable) == 1:
            form.game, form.game_was_named = suitable[0], True

    def _fit_the_lineup(self, game: Game) -> str | None:
        """Gives the question that is needed first, if any."""
        form = self.progress
        if form.lineup.solo and form.lineup.sides and not form.is_agreed:  # "I'm Tom, and Milo is nine"
            others = (Side(one) for one in self.table.unseated if one not in form.lineup.players)
            form.lineup = replace(form.lineup, sides=(*form.lineup.sides, *others))
        told = form.lineup
        if told.solo and len(told.sides) == 2 and game.lineup_question == "teams" and not (form.heads or form.speaker):
            form.lineup = told = self.table.people.line_up(Signup(tuple(Team(self.name(one)) for one in told.players)))
        if told.solo and told.sides and len(told.sides) < (form.heads or 2) and self._settled.question != "who_else":
            return "who_else"
        try:
            lineup = fitted(self, form, game)
            if len(lineup.sides) == 1 and told.sides:
                return "who_else"
            if lineup.sides:
                game.check_lineup(lineup)
        except IllegalMove as refusal:
            self.say(f"refusals.{refusal.reason}")
            if told.players and not told.solo:  # the table has only to put it right
                form.is_disputed, form.is_agreed = True, False
                return "same_teams"
            lineup, form.heads, form.team_count, form.team_names = NOBODY, 0, 0, ()
        if lineup != told:
            is_a_proposal = not (lineup.solo or told.sides or form.team_count or form.team_names)
            if is_a_proposal:
                self.say("proposal", heads=form.heads, teams=len(lineup.sides))
            form.lineup, form.is_agreed = lineup, not (is_a_proposal or told.sides or form.team_names)
        if not lineup.sides:
            return "all_names" if form.is_waiting_for_names else game.lineup_question
        return None

    def _start(self, game: Game) -> None:
        lineup = self.lineup
        try:
            self.table.seat(lineup.everybody)
            self.successor = game.new(self.table, lineup)
        except IllegalMove as refusal:  # the deck does not suit
            self.say(f"refusals.{refusal.reason}")
            self.progress.game = None
            self._open("game")
            self.ask()
        else:
            self.table.remember_lineup(game.name, lineup)


def _continuing(table: Table, form: Form) -> SetupDialogue:
    setup = SetupDialogue(table, form.game, None)
    setup.progress = form
    return setup


def another_game(played: GameDialogue, name: str | None) -> SetupDialogue:
    """Sets up that game, or with no name the other one, for the same people: regrouped, if they must be."""
    table, lineup, games = played.table, played.lineup, played.table.options.games
    if name == played.topic and games[name].suits(lineup):
        return SetupDialogue(table, name, lineup)
    name = name or next(other for other in games if other != played.topic)
    same_people = replace(lineup, variant="") if lineup.players else None
    return SetupDialogue(table, name, same_people, is_agreed=False, offers_the_last=name != played.topic)
