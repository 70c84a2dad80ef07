"""Before a game: waits to be called, asks for what the options left open, and then begins the game."""

from dataclasses import replace
from functools import partial

from voice_host.host.dialogue import Dialogue, Handlers, Table
from voice_host.host.game import Game, GameDialogue
from voice_host.host.options import Lineup, check_names, roll_call
from voice_host.host.phases import Traits
from voice_host.host.scene import Scene
from voice_host.host.setup.tutorial import TutorialDialogue
from voice_host.language.intents.grammar import Context, Intent
from voice_host.language.listening import Listening
from voice_host.rules import IllegalMove, Side

_SETUP = {"setup": Traits(leads_to={"setup"})}
_WAITING = {"waiting": Traits(leads_to={"waiting"})}


class SetupDialogue(Dialogue):
    """A `lineup` is settled, while a `proposed` one still needs a yes."""

    topic = "setup"
    phases = _SETUP

    def __init__(self, table: Table, game: str | None, lineup: Lineup | None, proposed: Lineup | None = None) -> None:
        super().__init__(table)
        self._games, self._names = table.options.games, self.language.grammar.names
        games = self._games.values()
        suitable = [one for one in games if one.name == game or (not game and lineup and one.suits(lineup))]
        self._game = suitable[0] if len(suitable) == 1 else None
        self._game_was_named = self._game is not None
        self._lineup = lineup
        self._proposed = proposed
        self._question = "game"
        self._wants_tutorial = False

    def begin(self) -> None:
        if self.table.options.tutorial:
            self.table.options = replace(self.table.options, tutorial=False)
            self._wants_tutorial = True
            self._go_on()
            return
        if self._game and self._lineup:
            self._start(self._game, self._lineup)
            return
        self.explain("hello_again" if self.table.preferences.last_lineup else "hello")
        if self.table.memory.unfinished():
            self.explain("unfinished")
        last_game, last = self._games.get(self.table.preferences.last_game), self.table.preferences.last_lineup
        game = self._game or last_game
        if not (self._lineup or self._proposed) and game and last and game.suits(last):
            self._game, self._proposed = game, last
            self._open(f"same_{game.lineup_question}")
            self.say(
                "same_as_last_time", game=self.lines.phrase(f"{game.name}.title"), names=roll_call(self.lines, last)
            )
        else:
            self._go_on()

    def ask(self) -> None:
        if self._proposed and self._game:
            self.say("is_that_right", names=roll_call(self.lines, self._proposed))
        else:
            self.say(f"ask_{self._question}", games=self.lines.listing(_of_each_game(self, "title"), "or_else"))

    def handlers(self) -> Handlers:
        return {
            "game": lambda intent: self._choose_game(str(intent.value)),
            "teach": self._teach,
            "lets_play": lambda intent: self._choose_game(str(intent.value)) if intent.value else self.ask(),
            "eyes_free": lambda _: self._set_eyes_free(True),
            "eyes_free_off": lambda _: self._set_eyes_free(False),
            "where": lambda _: self.ask(),
            "rules": lambda _: self.say("rules", games=" ".join(_of_each_game(self, "in_a_sentence"))),
            "yes": self._accept,
            "no": self._reject,
            "team_count": self._name_teams,
            "player_count": self._name_players,
            "new_names": self._propose,
            "variant": self._choose_variant,
        }

    def listening(self) -> Listening:
        return Listening(context=Context(self._question, options=_of_each_game(self, "title")))

    def scene(self) -> Scene:
        facts = {name: value for game in self._candidates for name, value in game.facts_before_play.items()}
        return Scene("setup", self.lines.line("setup.headline" if self._game else "setup.headline_game"), facts=facts)

    @property
    def _candidates(self) -> list[Game]:
        return [self._game] if self._game else list(self._games.values())

    def _open(self, question: str) -> None:
        self._question = question
        self.enter("setup")

    def _go_on(self) -> None:
        game, lineup = self._game, self._lineup
        if game is None:
            self._open("game")
        elif self._wants_tutorial:
            back = partial(SetupDialogue, self.table, game.name, lineup, self._proposed)
            self.successor = TutorialDialogue(self.table, game.name, back, self.scene())
            return
        elif lineup is None:
            self._open(f"same_{game.lineup_question}" if self._proposed else game.lineup_question)
        elif not lineup.variant and (question := game.variant_question(lineup)):
            self._open(question)
        else:
            self._start(game, lineup)
            return
        self.ask()

    def _choose_game(self, name: str) -> None:
        self._game, self._game_was_named = self._games[name], True
        self._lineup, self._proposed = (
            lineup if lineup and self._game.suits(lineup) else None for lineup in (self._lineup, self._proposed)
        )
        self._go_on()

    def _teach(self, _: Intent) -> None:
        self._wants_tutorial = True
        self._game, self._proposed = self._game if self._game_was_named else None, None
        self._go_on()

    def _set_eyes_free(self, on: bool) -> None:
        self.table.options = replace(self.table.options, eyes_free=on)
        self.say("host.eyes_free_on" if on else "host.eyes_free_off", names=self.lines.phrase("words.everybody"))
        self.ask()

    def _accept(self, _: Intent) -> None:
        self._lineup, self._proposed = self._proposed, None
        self._go_on()

    def _reject(self, _: Intent) -> None:
        self._game, self._proposed = self._game if self._game_was_named else None, None
        self._go_on()

    def _name_teams(self, intent: Intent) -> None:
        self._settle(_first(self._names.offered_team_names(), intent, "team_count"))

    def _name_players(self, intent: Intent) -> None:
        self._settle(replace(_first(self._names.offered_player_names(), intent, "player_count"), solo=True))

    def _propose(self, intent: Intent) -> None:
        """Names that the host did not offer may have been misheard, or may be chat, so it reads them back."""
        lineup = Lineup(tuple(map(Side, intent.names)), solo=self._question.endswith("players"))
        self._settle(
            lineup, sure=set(intent.names) <= {*self._names.offered_team_names(), *self._names.offered_player_names()}
        )

    def _settle(self, lineup: Lineup, sure: bool = True) -> None:
        suitable = [game for game in self._candidates if game.suits(lineup)]
        (suitable or self._candidates)[0].check_lineup(lineup)
        check_names(self._names, lineup)
        self._game, self._game_was_named = suitable[0] if len(suitable) == 1 else None, True
        self._lineup, self._proposed = (lineup, None) if sure else (None, lineup)
        self._go_on()

    def _choose_variant(self, intent: Intent) -> None:
        if self._game and self._lineup:
            self._start(self._game, replace(self._lineup, variant=str(intent.value)))

    def _start(self, game: Game, lineup: Lineup) -> None:
        try:
            self.successor = game.new(self.table, lineup)
        except IllegalMove as refusal:  # the deck does not suit
            self.say(f"refusals.{refusal.reason}")
            self._game = None
            self._go_on()
        else:
            self.table.remember(last_game=game.name, last_lineup=lineup)


def another_game(played: GameDialogue, name: str) -> SetupDialogue:
    """For the same people, if they can play it. A name that is no game's means the other one."""
    table, lineup = played.table, played.lineup
    if name == played.topic:
        return SetupDialogue(table, name, lineup)
    games = table.options.games
    name = name if name in games else next(other for other in games if other != played.topic)
    everybody = tuple(Side(player) for side in lineup.sides for player in side.players)
    regroupings = (replace(lineup, variant=""), Lineup(everybody, solo=True))
    return SetupDialogue(table, name, None, next(filter(games[name].suits, regroupings), None))


def _of_each_game(dialogue: Dialogue, line: str) -> tuple[str, ...]:
    return tuple(dialogue.lines.phrase(f"{game}.{line}") for game in dialogue.table.options.games)


def _first(offered: tuple[str, ...], intent: Intent, refusal: str) -> Lineup:
    if int(intent.value or 0) > len(offered):
        raise IllegalMove(refusal)
    return Lineup(tuple(map(Side, offered[: int(intent.value or 0)])))


class WaitingDialogue(Dialogue):
    topic = "waiting"
    phases = _WAITING

    def begin(self) -> None:
        self.enter("waiting")
        self.explain("ask")

    def ask(self) -> None:
        self.say("ask")

    def handlers(self) -> Handlers:
        games = self.lines.listing(_of_each_game(self, "in_a_phrase"), "and_also")
        return {"lets_play": self._wake, "rules": lambda _: self.say("rules", games=games)}

    def listening(self) -> Listening:
        return Listening(idle=True)

    def scene(self) -> Scene:
        return Scene("waiting", self.lines.line("waiting.headline"))

    def _wake(self, intent: Intent) -> None:
        options = self.table.options
        game = str(intent.value) if intent.value else options.game
        self.table.narrator.start_afresh(but_for=f"{self.topic}.ask")  # these may be other people
        self.successor = SetupDialogue(self.table, game, options.lineup if game == options.game else None)
