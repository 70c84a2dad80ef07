"""Commands that end a game early: at a time limit, after a last round, or at once."""

from dataclasses import replace
from typing import Any

from voice_host.host.command import ANY, Command, Commands, IfUnsure, Means, NeedsAYes, Undo, no_button_unless
from voice_host.host.dialogue import Dialogue
from voice_host.host.evening_game import EveningGame
from voice_host.host.options import LONGEST_GAME, QUICK_GAME
from voice_host.language.intents.numbers import DIAL
from voice_host.language.request import Request
from voice_host.rules import Ending

_LONGEST_EVENING = 4 * 60  # minutes
_MOST_ROUNDS = 50


def is_under_way(dialogue: Dialogue) -> bool:
    return dialogue.is_under_way


def _stop_at(dialogue: Dialogue, request: Request) -> None:
    now = dialogue.table.options.started_at + dialogue.table.now / 60
    minutes = max(round((request.number - now) % DIAL), 1)
    raise Means(replace(Request.of("time_limit", minutes), is_sure=request.is_sure and minutes <= _LONGEST_EVENING))


stopping_at = Command(_stop_at, takes={"number": ANY}, if_unsure=IfUnsure.OBEY, undo=Undo.NO_STEP)
COMMANDS = Commands[EveningGame[Any]](stop_at=stopping_at)


def against_a_limit(_: Dialogue, request: Request) -> str:
    return "" if request.given.number is None or 0 < request.number <= LONGEST_GAME else "game_limit"


def _has_a_limit(game: EveningGame[Any]) -> bool:
    return game.is_under_way and game.ending != Ending()


@COMMANDS.add(
    "quick_game", when=is_under_way, unless=lambda game, request: no_button_unless(not _has_a_limit(game), request)
)
@COMMANDS.add(when=is_under_way, takes={"number": ANY}, unless=against_a_limit)
def time_limit(game: EveningGame[Any], request: Request) -> None:
    minutes = QUICK_GAME if request.command == "quick_game" else request.number
    game.timeline.play(Ending(game.house.played + minutes * 60))
    game.say_limit()
    game.watch_the_limit()


@COMMANDS.add(when=is_under_way, unless=lambda game, request: no_button_unless(_has_a_limit(game), request))
def no_limit(game: EveningGame[Any], _: Request) -> None:
    game.house.rounds = 0
    if _has_a_limit(game):
        game.timeline.play(Ending())
    game.say("host.no_limit")


@COMMANDS.add(when=is_under_way, unless=lambda game, request: no_button_unless(not game.ending.last_round, request))
def last_round(game: EveningGame[Any], _: Request) -> None:
    game.call_last_round(by_the_clock=False)


def against_rounds(_: Dialogue, request: Request) -> str:
    return "" if request.given.number is None or 0 < request.number <= _MOST_ROUNDS else "round_limit"


@COMMANDS.add(when=is_under_way, takes={"number": ANY}, unless=against_rounds)
def rounds(game: EveningGame[Any], request: Request) -> None:
    game.house.rounds = request.number
    if game.ending.last_round and request.number > game.rounds_played + 1:
        game.timeline.play(replace(game.ending, last_round=False, by_the_clock=False))
    game.say("host.rounds", rounds=game.lines.counted(request.number, "round"))
    game.watch_the_limit()


def _against_sudden_death(game: EveningGame[Any], request: Request) -> str:
    if not game.has_rivals:
        return "win_together"
    return no_button_unless(game.is_under_way and not game.ending.next_wins, request)


@COMMANDS.add(unless=_against_sudden_death)
def next_wins(game: EveningGame[Any], _: Request) -> None:
    """Once a game is over, it is a decider, which is a game of its own."""
    if not game.is_under_way:
        game.table.deferred += (Request("next_wins", is_confirmed=True),)
        raise Means(Request("new_game"))
    game.timeline.play(game.next_wins())
    game.sound("last_round")
    game.announce_last_round()


@COMMANDS.query(when=_has_a_limit)
def game_length(game: EveningGame[Any], _: Request) -> None:
    game.say_limit()


def _objects_to_ending(game: EveningGame[Any], request: Request) -> Request:
    if game.is_under_way and not request.why and (objection := game.objection_to_ending()):
        raise NeedsAYes(replace(request, why=objection), *[Request("last_round")] * (not game.ending.last_round))
    return request if game.is_under_way else replace(request, is_confirmed=True)


@COMMANDS.add(unless=lambda game, request: no_button_unless(game.is_under_way, request), prepare=_objects_to_ending)
def end_game(game: EveningGame[Any], _: Request) -> None:
    if not game.is_under_way:
        game.say_standing()
        return
    before = game.state
    game.timeline.play(replace(game.ending, now=True, by_the_clock=False))
    game.settle(before)
