"""What players ask about a game of Activity. The answers change nothing."""

from voice_host.games.activity.dialogue import commentary
from voice_host.games.activity.dialogue.phases import Phase
from voice_host.games.activity.dialogue.routing import ActivityDialogue
from voice_host.games.activity.rules import reducer
from voice_host.games.activity.rules.pieces import Mode
from voice_host.host.command import Commands
from voice_host.language.request import Request
from voice_host.rules import IllegalMove

COMMANDS = Commands[ActivityDialogue]()


@COMMANDS.query()
def where(game: ActivityDialogue, _: Request) -> None:
    game.say_standing()
    game.say_whose_turn()


@COMMANDS.query()
def whose_turn(game: ActivityDialogue, _: Request) -> None:
    game.say_whose_turn()


@COMMANDS.query()
def ahead(game: ActivityDialogue, _: Request) -> None:
    if game.traits.final:
        game.say("host.game_is_over")
    else:
        commentary.look_ahead(game, game.state, game.turns.modes)


@COMMANDS.query()
def rules(game: ActivityDialogue, _: Request) -> None:
    """In a turn, the rules of its mode come first."""
    if game.state.task and (mode := _mode(game)):
        game.say(f"mode_rules.{mode}")
    game.say("rules")
    if game.unseeing:
        game.say("spoken_modes_rule")


@COMMANDS.query()
def allowed(game: ActivityDialogue, _: Request) -> None:
    """Between turns the question may be about any mode."""
    if game.clock and not game.clock.audible:
        game.clock.held = True
    for mode in [_mode(game)] if game.state.task and _mode(game) else Mode:
        game.say(f"mode_rules.{mode}")


@COMMANDS.query()
def which_mode(game: ActivityDialogue, _: Request) -> None:
    if mode := _mode(game):
        game.say("mode", mode=game.lines.phrase(f"modes.{mode}"))
    else:
        game.say("mode_unknown")


@COMMANDS.query()
def last_term(game: ActivityDialogue, _: Request) -> None:
    if game.progress.time_is_up and game.phase is not Phase.PRESENT:
        term = game.turns.term.text
    elif game.state.hand:
        raise IllegalMove("still_secret")
    else:
        task = reducer.last_turn(game.state).task
        term = task.term.text if task else ""
    game.say("last_term", term=term)


def _mode(game: ActivityDialogue) -> str | None:
    """Of this turn, if the host knows it yet."""
    state, modes = game.state, game.turns.modes
    if game.turns.from_the_box or not (state.task or state.slot is not None):
        return None
    return modes.of(state.task) if state.task else modes.at(state.slot or 0)
