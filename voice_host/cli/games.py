"""The games, as the command line sees them."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING

from voice_host.decks.entries import Entry
from voice_host.decks.reader import read_deck
from voice_host.errors import InputError
from voice_host.games.base import IllegalMove
from voice_host.host.dialogue import Table
from voice_host.host.games import GAMES
from voice_host.host.narrator import Narrator
from voice_host.host.options import Options, Preferences
from voice_host.language import lines

if TYPE_CHECKING:
    GameName = str
else:
    GameName = StrEnum("GameName", list(GAMES))


def read_decks(game: str | None, deck: Path | None) -> dict[str, list[Entry]]:
    """The table's own deck is for the game that is named, or for any."""
    own = read_deck(deck) if deck else None
    return {name: own if own and game in (name, None) else read_deck(one.deck) for name, one in GAMES.items()}


def check_deck_suits(options: Options) -> None:
    if options.game and options.lineup:
        try:
            GAMES[options.game].new(Table(options, Preferences(), Narrator(0)), options.lineup)
        except IllegalMove as refusal:
            raise InputError(lines.line(f"refusals.{refusal.reason}")) from None
