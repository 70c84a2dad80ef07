"""Commands about the clock of a turn or a round: for good, or for this once."""

from typing import Any

from voice_host.host.command import ANY, Commands
from voice_host.host.evening_game import EveningGame
from voice_host.host.options import LONGEST_CLOCK
from voice_host.language.request import Request

COMMANDS = Commands[EveningGame[Any]]()


def _length(game: EveningGame[Any], request: Request) -> int:
    steps = {"more_time": 1, "less_time": -1}.get(request.command)
    return game.house.seconds + steps * game.clock_step if steps else request.number


def _against_a_length(game: EveningGame[Any], request: Request) -> str:
    if not game.house.seconds and request.command != "set_time":
        return "no_clock"
    return "" if 0 < _length(game, request) <= LONGEST_CLOCK else "clock_limit"


@COMMANDS.add("more_time", "less_time", unless=_against_a_length)
@COMMANDS.add(takes={"number": ANY}, unless=_against_a_length)
def set_time(game: EveningGame[Any], request: Request) -> None:
    game.house.seconds = seconds = _length(game, request)
    game.table.remember(**{game.clock_preference: seconds})
    game.retime()
    game.say("new_length", time=game.lines.counted(seconds, "second"))
    if request.command == "more_time":
        game.explain("extra_time_rule")


def _extra(game: EveningGame[Any], request: Request) -> int:
    return request.number if request.command == "add_time" else 2 * game.clock_step


def _against_extra_time(game: EveningGame[Any], request: Request) -> str:
    if game.traits.final or not game.clock_seconds():
        return "not_now" if game.traits.final else "no_clock"
    return "" if 0 < _extra(game, request) <= LONGEST_CLOCK - game.house.extra else "clock_limit"


@COMMANDS.add("extra_time", unless=_against_extra_time)
@COMMANDS.add(takes={"number": ANY}, unless=_against_extra_time)
def add_time(game: EveningGame[Any], request: Request) -> None:
    game.house.extra += _extra(game, request)
    game.retime()
    if game.clock and game.clock.audible:
        game.say_time_left()
    else:
        game.say("extra_time", time=game.lines.duration(game.clock_seconds()))


@COMMANDS.add(
    unless=lambda game, _: "" if game.clock and game.clock.audible and game.clock.remaining else "no_clock_running"
)
def restart_clock(game: EveningGame[Any], _: Request) -> None:
    assert game.clock
    game.clock.remaining = game.clock.total
    game.say_time_left()
