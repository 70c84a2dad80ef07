"""The games that the host knows."""

from collections.abc import Mapping

from voice_host.host.abstratus.game import ABSTRATUS
from voice_host.host.activity.game import ACTIVITY
from voice_host.host.game_dialogue import Game

GAMES: Mapping[str, Game] = {game.name: game for game in (ACTIVITY, ABSTRATUS)}
