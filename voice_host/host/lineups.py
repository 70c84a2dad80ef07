"""Checks that everybody at the table can be named aloud."""

from voice_host.games.base import IllegalMove
from voice_host.host.options import Lineup
from voice_host.language import lines, names

LONGEST_NAME = 40


def check_names(lineup: Lineup) -> None:
    if not all(names.spoken(name) and name.isprintable() and len(name) <= LONGEST_NAME for name in lineup.names):
        raise IllegalMove("unsayable_name")
    if len({names.spoken(name).replace(" ", "") for name in lineup.names}) < len(lineup.names):
        raise IllegalMove("same_name")


def roll_call(lineup: Lineup) -> str:
    return lines.listing(side.name if lineup.solo else lines.team(side.name) for side in lineup.sides)
