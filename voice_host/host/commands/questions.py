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
    some = request.given.who or game.unseeing
    private_ways.announce(game, tuple(one for one in some if one in game.unseeing))
    if not some or any(private_ways.way_for(game, one) in (None, "whisper") for one in some):
        game.say("whisperer")
