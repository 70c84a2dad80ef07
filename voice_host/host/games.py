"""The games that the host knows."""

from collections.abc import Mapping

from voice_host.host.activity.dialogue import ActivityDialogue
from voice_host.host.game_dialogue import GameDialogue

GAMES: Mapping[str, type[GameDialogue]] = {game.topic: game for game in (ActivityDialogue,)}
