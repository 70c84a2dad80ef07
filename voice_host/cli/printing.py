"""`voice-host print`: makes the sheets for playing on paper."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from voice_host.cli.game_options import GameName, read_decks
from voice_host.cli.packs import Packs, checked_packs
from voice_host.errors import InputError
from voice_host.games.registry import GAMES
from voice_host.language.language import Language
from voice_host.screens.base import printable


def print_sheets(
    out: Annotated[Path, Option(metavar="FILE.pdf", help="The file to write.")],
    game: Annotated[GameName, Argument(help="The game to print.")] = "activity",
    deck: Annotated[Path | None, Option(metavar="FILE", help="Your own terms: a table or a list.")] = None,
    pack: Packs = None,
    paper: Annotated[Literal["a4", "letter"], Option(help="The size of the pages.")] = "a4",
    large: Annotated[bool, Option("--large", help="Large print: 18 points or more.")] = False,
) -> None:
    """Make a PDF of numbered cards, with a board or voting slips, for play --paper."""
    # The PDF library is slow to load, and no other command needs it.
    from voice_host.screens.paper.printout import write_printout

    with suppress(OSError):
        if out.samefile(deck or GAMES[game].deck):
            raise InputError(f"{out} is the deck itself. Give --out another name, such as {game}.pdf.")
    language = Language()
    entries = read_decks(game, deck, checked_packs(Language(), game, pack), language)[game]
    write_printout(out, language, GAMES[game], entries, paper, large)
    print(printable(f"Wrote {out}. Print it on one side of the paper; its first page says how to play."))
