"""Reads who is playing from `--team`, `--players` and `--variant`."""

from collections.abc import Sequence

from voice_host.errors import InputError
from voice_host.games.base import IllegalMove, Side
from voice_host.host.games import GAMES
from voice_host.host.lineups import check_names
from voice_host.host.options import Lineup
from voice_host.language import lines
from voice_host.language.names import spoken


def read_lineup(game: str | None, teams: Sequence[str], players: str | None, variant: str = "") -> Lineup | None:
    if teams and players is not None:
        raise InputError("--team and --players cannot be mixed. Name a team's players as in --team Foxes:Ann,Ben")
    if teams:
        lineup = Lineup(tuple(map(_team, teams)), variant=variant)
    elif players is not None:
        lineup = Lineup(tuple(map(Side, names_in(players))), solo=True, variant=variant)
    elif variant:
        raise InputError("--variant needs --players. Without both, the host asks.")
    else:
        return None
    candidates = [GAMES[game]] if game else list(GAMES.values())[:: -1 if lineup.solo else 1]
    try:
        next((one for one in candidates if one.suits(lineup)), candidates[0]).check_lineup(lineup)
        check_names(lineup)
    except IllegalMove as refusal:
        given = ", ".join(map(repr, lineup.names)) or "no name"
        reason = lines.line(f"refusals.{refusal.reason}")
        raise InputError(f"{'--team' if teams else '--players'} gave {given}. {reason}") from None
    return lineup


def check_named(names: Sequence[str], lineup: Lineup | None) -> None:
    for name in names:
        if lineup and spoken(name) not in map(spoken, lineup.names):
            raise InputError(
                f"--eyes-free-for gave {name!r}, who is not playing. Name one of: {', '.join(lineup.names)}."
            )


def names_in(text: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in text.split(",") if name.strip())


def _team(text: str) -> Side:
    name, _, players = text.partition(":")
    return Side(name.strip(), names_in(players))
