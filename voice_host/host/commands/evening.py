"""From one game to the next, and the lists of commands that games begin with."""

from dataclasses import replace
from typing import Any

from voice_host.host import finale, private_ways, recollection
from voice_host.host.command import ANY, Commands, NeedsAYes, Undo, no_button_unless
from voice_host.host.commands import (
    access,
    agreements,
    anywhere,
    clocks,
    ending,
    naming,
    own_terms,
    questions,
    roster,
    words,
)
from voice_host.host.evening_game import EveningGame
from voice_host.host.game import GameDialogue
from voice_host.host.setup import introductions
from voice_host.host.setup.answers import game_called
from voice_host.host.setup.questions import SetupDialogue, another_game
from voice_host.language.request import Request
from voice_host.rules import Ending

_SWITCHES = Commands[GameDialogue]()


def welcome(game: GameDialogue) -> None:
    game.say("welcome", names=game.roll_call(game.lineup))
    if not game.table.narrator.has_said("host.wake_rule"):
        game.say("host.wake_rule")
    recollection.greet(game)


def open_game(game: EveningGame[Any]) -> None:
    if minutes := game.table.evening.minutes:  # part of the set-up, so it is nothing to take back
        game.timeline.play(Ending(minutes * 60.0, by_the_clock=True))
        game.say_limit()
    if not game.table.earlier:
        private_ways.announce(game, private_ways.in_need(game))
    own_terms.name_unplaced_guests(game)
    words.tell_of_writers(game, game.house.packs)
    introductions.offer(game)


def _leaves_a_game(game: GameDialogue, request: Request) -> str:
    """A game that is under way is left only on a yes. It stays in the journal."""
    return "leaving" if game.is_under_way and not request.is_confirmed else ""


@_SWITCHES.answer("again", undo=Undo.NO_STEP)
@_SWITCHES.answer("game", takes={"text": ANY}, undo=Undo.NO_STEP)
@_SWITCHES.add("new_game", "other_game", confirm=_leaves_a_game, undo=Undo.NO_STEP)
def play_another(game: GameDialogue, request: Request) -> None:
    is_the_same = request.command != "other_game" and not request.given.text
    wanted = game.topic if is_the_same else game_called(game, request.given.text)
    _leave_behind(game)
    game.successor = another_game(game, wanted)


@_SWITCHES.add(confirm=_leaves_a_game, undo=Undo.NO_STEP)
def change_teams(game: GameDialogue, _: Request) -> None:
    _leave_behind(game)
    game.successor = SetupDialogue(game.table, game.topic, None, offers_the_last=False)


@_SWITCHES.add(undo=Undo.NO_STEP, unless=lambda _, request: no_button_unless(False, request))
def lets_play(game: GameDialogue, request: Request) -> None:
    if not game.is_under_way:
        play_another(game, request)
    elif request.given.text in ("", game.topic):
        game.ask()
    else:
        raise NeedsAYes(Request("other_game"))


def _against_another_order(game: GameDialogue, request: Request) -> str:
    if game.is_under_way and not game.is_untouched:
        return "order_stays"
    return no_button_unless(False, request)


@_SWITCHES.add(unless=_against_another_order, undo=Undo.NO_STEP)
def starts(game: GameDialogue, request: Request) -> None:
    """With no side named, it is the one after the last winners, or after the first."""
    sides, winners = game.lineup.sides, [one for played in game.highlights() for one in played.winners][-1:]
    named = [side for one in request.given.who if (side := game.lineup.side_of(one))]
    first = sides.index(named[0]) if named else 1 + next((at for at, side in enumerate(sides) if side.id in winners), 0)
    _leave_behind(game)
    game.successor = SetupDialogue(game.table, game.topic, replace(game.lineup, sides=sides[first:] + sides[:first]))


def _leave_behind(game: GameDialogue) -> None:
    table = game.table
    if not finale.series_is_open(game):
        table.agree(best_of=0)
    table.left_behind, table.earlier = game, game.highlights()
    table.played.append(game)
    table.choose(guest_terms=game.guest_terms_left())


FOR_ANY_GAME = (
    anywhere.COMMANDS
    | access.COMMANDS
    | words.COMMANDS
    | own_terms.COMMANDS
    | agreements.COMMANDS
    | questions.COMMANDS
    | introductions.INVITING
    | _SWITCHES
)
FOR_AN_EVENING_GAME = FOR_ANY_GAME | clocks.COMMANDS | ending.COMMANDS | roster.COMMANDS | naming.COMMANDS
