"""Commands that withdraw a ruling by its name, or have a turn played again."""

from dataclasses import replace

from voice_host.games.activity.commands.rulings import LAST_TURN, THIS_TURN, is_presented, last_turn
from voice_host.games.activity.dialogue import credit
from voice_host.games.activity.dialogue.phases import Phase
from voice_host.games.activity.dialogue.routing import ActivityDialogue
from voice_host.games.activity.rules.state import PastCorrection, PastTurn, Place, Strike, Withdraw
from voice_host.host.command import Commands, NeedsAYes
from voice_host.language.request import Request

COMMANDS = Commands[ActivityDialogue]()


def _last_foul(game: ActivityDialogue) -> tuple[int, PastTurn] | None:
    history = reversed(list(enumerate(game.state.history)))
    return next(((at, past) for at, past in history if isinstance(past, PastTurn) and past.foul), None)


def _against_withdrawing_a_foul(game: ActivityDialogue, _: Request) -> str:
    if game.progress.foul_called or game.phase is Phase.TALKED:
        return ""
    if not (found := _last_foul(game)):
        return "no_foul_called"
    return "foul_too_old" if _was_cut_short(found[1]) and found[1] is not last_turn(game) else ""


def _was_cut_short(turn: PastTurn) -> bool:
    return bool(turn.foul and turn.foul.guesser is None)


@COMMANDS.add(unless=_against_withdrawing_a_foul)
def withdraw_foul(game: ActivityDialogue, _: Request) -> None:
    """A turn that had been guessed counts again. One that the foul cut short is played again, if it was the last."""
    if game.phase is Phase.TALKED:
        game.turns.rule_on_talking(is_a_foul=False)
    elif game.progress.foul_called or not (found := _last_foul(game)):
        game.progress.foul_called = False
        game.say("no_foul")
    elif _was_cut_short(found[1]):
        game.say("no_foul")
        _strike(game)
    else:
        _withdraw(game, found[0], "no_foul")


def _last_placing(game: ActivityDialogue, request: Request) -> int | None:
    named = {side.id for one in request.given.who if (side := game.lineup.side_of(one))}
    for at, past in reversed(list(enumerate(game.state.history))):
        move = past.move if isinstance(past, PastCorrection) else None
        if isinstance(move, Place) and (not named or past.before.seats[move.side].side.id in named):
            return at
    return None


@COMMANDS.add(unless=lambda game, request: "no_correction" if _last_placing(game, request) is None else "")
def withdraw_move(game: ActivityDialogue, request: Request) -> None:
    _withdraw(game, _last_placing(game, request) or 0, "no_correction")


def _withdraw(game: ActivityDialogue, at: int, line: str) -> None:
    before = game.state
    game.turns.play(Withdraw(at))
    game.say(line)
    game.say_standing()
    game.settle(before)


def _strike(game: ActivityDialogue) -> None:
    game.turns.play(Strike())
    game.say("goes_again")
    game.turns.next_turn()


def _which_turn(game: ActivityDialogue, request: Request) -> Request:
    """While a new card is being read, it may be either, unless a side is named."""
    state, named = game.state, {credit.side_of(game.state, one) for one in request.given.who}
    if request.why or not (state.task and last_turn(game)) or (is_presented(game) and named <= {state.side}):
        return replace(request, why=request.why or (THIS_TURN if state.task else LAST_TURN))
    if named:
        return replace(request, why=THIS_TURN if state.side in named else LAST_TURN)
    raise NeedsAYes(*(replace(request, why=turn) for turn in (LAST_TURN, THIS_TURN)))


@COMMANDS.add(unless=lambda game, _: "" if game.state.task or last_turn(game) else "no_turn_yet", prepare=_which_turn)
def replay(game: ActivityDialogue, request: Request) -> None:
    if request.why == THIS_TURN and not game.progress.amending:
        game.turns.replay()
    else:
        _strike(game)
