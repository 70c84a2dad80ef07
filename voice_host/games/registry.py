"""The games that the host knows, in the order in which it offers them."""

from collections.abc import Mapping
from importlib import import_module

from voice_host.host.game import Game

_FOLDERS = ("activity", "abstratus")

GAMES: Mapping[str, Game] = {name: import_module(f"voice_host.games.{name}.game").GAME for name in _FOLDERS}
