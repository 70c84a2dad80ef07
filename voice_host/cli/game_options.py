"""Reads what is played, and by whom, from the command line."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING

from voice_host.decks import packs
from voice_host.decks.reader import merge_repeats, read_deck
from voice_host.errors import InputError, shortened
from voice_host.games.registry import GAMES
from voice_host.host.options import Options, Preferences
from voice_host.host.people import LONGEST_NAME, MODES, People, Signup
from voice_host.host.table import Table
from voice_host.language.language import Language
from voice_host.language.request import Team
from voice_host.rules import Entry, IllegalMove

if TYPE_CHECKING:
    GameName = str
    VariantName = str
else:
    GameName = StrEnum("GameName", list(GAMES))
    VariantName = StrEnum("VariantName", [str(variant) for game in GAMES.values() for variant in game.variants])


def read_decks(
    game: str | None, deck: Path | None, printed_packs: Sequence[str] | None = None, language: Language | None = None
) -> dict[str, list[Entry]]:
    """The table's own deck is for the game that is named, or for any. On paper, its packs are part of it."""
    own, decks = read_deck(deck, language, as_printed=printed_packs is not None) if deck else [], {}
    for name, one in GAMES.items():
        mixed = [*own * (game in (name, None)), *packs.entries(name, printed_packs or (), on_paper=True)]
        decks[name] = (merge_repeats(_off_their_cards(mixed)) if printed_packs else mixed) or read_deck(one.deck)
    return decks


def _off_their_cards(entries: Sequence[Entry]) -> Sequence[Entry]:
    """Ready-made cards are kept only if the whole deck is made of them."""
    return entries if all(entry.card for entry in entries) else [replace(one, card=None, open=None) for one in entries]


def read_easier(given: Sequence[str]) -> dict[str, str]:
    easier = {}
    for name, _, age in (one.partition(":") for one in given):
        pack = packs.for_age(int(age)) if age.strip().isdecimal() and len(age) < 4 else None if age else packs.OLDER
        if not pack:
            raise InputError(
                f"--easier-for takes a name, or a name and an age up to {packs.OLDEST_CHILD}, as in Ann:6."
            )
        easier[name.strip()] = pack
    return easier


def read_modes(language: Language, given: str | None) -> tuple[str, ...] | None:
    if given is None:
        return None
    modes = {language.deck_words.modes.get(name.casefold()) for name in names_in(given)}
    if not modes or None in modes:
        raise InputError(
            f"--modes gave {shortened(given, 80)!r}. Name draw, explain or mime, with commas between them."
        )
    return tuple(mode for mode in MODES if mode in modes)


def check_deck_suits(options: Options) -> None:
    if options.game and options.signup:
        table = Table(options, Preferences())
        try:
            GAMES[options.game].new(table, table.people.line_up(options.signup))
        except IllegalMove as refusal:
            raise InputError(options.language.lines.line(f"refusals.{refusal.reason}")) from None


def read_signup(
    language: Language, game: str | None, teams: Sequence[str], players: str | None, variant: str = ""
) -> Signup | None:
    if teams and players is not None:
        raise InputError("--team and --players cannot be mixed. Name a team's players as in --team Foxes:Ann,Ben")
    if teams:
        signup = Signup(tuple(map(_team, teams)), variant=variant)
    elif players is not None:
        signup = Signup(tuple(map(Team, names_in(players))), solo=True, variant=variant)
    elif variant:
        raise InputError("--variant needs --players. Without both, the host asks.")
    else:
        return None
    candidates = [GAMES[game]] if game else list(GAMES.values())[:: -1 if signup.solo else 1]
    try:
        lineup = People(language.grammar.names.spoken).line_up(signup)
        next((one for one in candidates if one.suits(lineup)), candidates[0]).check_lineup(lineup)
    except IllegalMove as refusal:
        given = ", ".join(repr(shortened(name, 2 * LONGEST_NAME)) for name in signup.names) or "no name"
        reason = language.lines.line(f"refusals.{refusal.reason}")
        raise InputError(f"{'--team' if teams else '--players'} gave {given}. {reason}") from None
    return signup


def check_named_players(options: Options) -> None:
    spoken, signup = options.language.grammar.names.spoken, options.signup
    for option, names in (("--eyes-free-for", options.eyes_free_for), ("--easier-for", options.easier)):
        for name in names:
            if signup and spoken(name) not in map(spoken, signup.names):
                given = shortened(name, 2 * LONGEST_NAME)
                raise InputError(
                    f"{option} gave {given!r}, who is not playing. Name one of: {', '.join(signup.names)}."
                )


def names_in(text: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in text.split(",") if name.strip())


def _team(text: str) -> Team:
    name, _, players = text.partition(":")
    return Team(name.strip(), names_in(players))
