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
    whispered_to = [
        one for one in some if private_ways.way_for(game, one) == "whisper" and not game.table.people[one].is_team
    ]
    private_ways.announce(game, tuple(one for one in some if one not in whispered_to))
    for one in whispered_to:
        game.say("private.whisperer", whisperer=private_ways.whisperer(game, one), name=game.name(one))
    if not some:
        game.say("whisperer")
