"""`voice-host deck list`, and the packs that a command line names."""

import json
from collections.abc import Sequence
from typing import Annotated

from typer import Option

from voice_host.decks import packs
from voice_host.errors import InputError, shortened
from voice_host.games.registry import GAMES
from voice_host.host.own_terms import OWN, WordList
from voice_host.language.language import Language

Packs = Annotated[
    list[str] | None,
    Option("--pack", metavar="NAME", help="Built-in terms, from `deck list`, or a kept list. It can be repeated."),
]


def list_packs(as_json: Annotated[bool, Option("--json", help="Print them as one object.")] = False) -> None:
    """List the built-in packs of terms."""
    found = [
        {"name": name, "game": game, "language": packs.LANGUAGE, "terms": len(packs.entries(game, [name]))}
        for game in GAMES
        for name in packs.names(game)
    ]
    if as_json:
        print(json.dumps({"packs": found}))
        return
    for pack in found:
        print("{game:<10} {name:<15} {terms:>4} terms".format_map(pack))
    print("Choose with --pack NAME, which can be repeated. All are model-written.")


def checked_packs(
    language: Language, game: str | None, given: Sequence[str] | None, lists: Sequence[WordList] = ()
) -> tuple[str, ...]:
    """Takes everyday names, and those of the table's own `lists`."""
    known = dict.fromkeys(name for one in ([game] if game else GAMES) for name in packs.names(one))
    own = {tuple(language.words(one.name)): one.pack for one in lists}

    def called(name: str) -> list[str]:
        listed = own.get(tuple(language.words(name)))
        found = [listed] if listed else language.packs_called(name)
        if not (listed or (found and set(found) <= {*known, *[OWN] * bool(lists)})):
            which, names = f" of {game.capitalize()}" if game else "", ", ".join([*known, *(one.name for one in lists)])
            raise InputError(f"--pack gave {shortened(name, 80)!r}, which is no pack{which}. Name one of: {names}.")
        return found

    names = (name for one in given or () for name in ([one] if tuple(language.words(one)) in own else one.split(",")))
    return tuple(dict.fromkeys(pack for name in names for pack in called(name.strip())))
