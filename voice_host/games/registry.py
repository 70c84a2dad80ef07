"""The games that the host knows."""

from collections.abc import Mapping

from voice_host.games.abstratus.game import ABSTRATUS
from voice_host.games.activity.game import ACTIVITY
from voice_host.host.dialogue import Table
from voice_host.host.game import Game, GameDialogue
from voice_host.host.record import SavedGame

GAMES: Mapping[str, Game] = {game.name: game for game in (ACTIVITY, ABSTRATUS)}


def restore(table: Table, saved: SavedGame) -> GameDialogue:
    game = GAMES[saved.game].restore(table, saved)
    game.saved_as = saved.id
    return game
