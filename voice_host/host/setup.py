"""Asks for what the options left open, and then begins the game."""

from voice_host.games.base import IllegalMove, Side
from voice_host.host.dialogue import Dialogue, Handlers, Table
from voice_host.host.games import GAMES
from voice_host.host.lineups import check_names, roll_call
from voice_host.host.options import Lineup
from voice_host.host.scene import Scene
from voice_host.language import lines, names
from voice_host.language.grammar import Context, Intent
from voice_host.language.listening import Listening


class SetupDialogue(Dialogue):
    topic = "setup"

    def __init__(self, table: Table, lineup: Lineup | None) -> None:
        super().__init__(table)
        self._game = GAMES["activity"]
        self._given = lineup
        self._proposed = table.preferences.last_lineup

    def begin(self) -> None:
        if self._given:
            self._start(self._given)
            return
        self.enter("setup")
        self.explain("hello")
        if self._proposed:
            self.say("same_as_last_time", names=roll_call(self._proposed))
        else:
            self.ask()

    def ask(self) -> None:
        if self._proposed:
            self.say("is_that_right", names=roll_call(self._proposed))
        else:
            self.say("teams")

    def handlers(self) -> Handlers:
        return {
            "yes": self._accept,
            "no": self._reject,
            "team_count": self._name_teams,
            "player_count": self._name_players,
            "new_names": self._propose,
        }

    def listening(self) -> Listening:
        return Listening(context=Context("same_teams" if self._proposed else "teams"))

    def scene(self) -> Scene:
        return Scene("setup", lines.line("setup.headline"), facts=self._game.facts_before_play)

    def _accept(self, _: Intent) -> None:
        if self._proposed:
            self._start(self._proposed)

    def _reject(self, _: Intent) -> None:
        self._offer(None)

    def _name_teams(self, intent: Intent) -> None:
        offered = names.offered_team_names()
        if int(intent.value or 0) > len(offered):
            raise IllegalMove("team_count")
        self._start(_lineup(offered[: int(intent.value or 0)]))

    def _name_players(self, intent: Intent) -> None:
        if intent.value != 3:
            raise IllegalMove("three_players")
        self._start(_lineup(names.offered_player_names()[:3], solo=True))

    def _propose(self, intent: Intent) -> None:
        """Names that the host did not offer may have been misheard, or may be chat, so it reads them back."""
        lineup = _lineup(intent.names)
        self._check(lineup)
        if set(intent.names) <= set(names.offered_team_names()):
            self._start(lineup)
        else:
            self._offer(lineup)

    def _offer(self, lineup: Lineup | None) -> None:
        self._proposed = lineup
        self.enter("setup")
        self.ask()

    def _check(self, lineup: Lineup) -> None:
        self._game.check_lineup(lineup)
        check_names(lineup)

    def _start(self, lineup: Lineup) -> None:
        self._check(lineup)
        self.table.remember(last_lineup=lineup)
        self.successor = self._game.new(self.table, lineup)


def _lineup(named: tuple[str, ...], solo: bool = False) -> Lineup:
    return Lineup(tuple(map(Side, named)), solo)
