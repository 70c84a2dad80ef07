"""What players ask about any game. The answers change nothing."""

from voice_host.host import private_ways
from voice_host.host.command import Commands
from voice_host.host.game import GameDialogue
from voice_host.language.request import Request

COMMANDS = Commands[GameDialogue]()


@COMMANDS.query()
def turn_length(game: GameDialogue, _: Request) -> None:
    if game.clock and game.clock.audible:
        game.say_time_left()
    elif seconds := game.clock_seconds():
        game.say("host.turn_length", time=game.lines.duration(seconds))
    else:
        game.say("refusals.no_clock")


@COMMANDS.query()
def who_whispers(game: GameDialogue, request: Request) -> None:
    needy = private_ways.in_need(game)
    some = tuple(one for one in request.given.who or needy if one in needy)
    private_ways.announce(game, some)
    if not some:
        game.say("whisperer")
