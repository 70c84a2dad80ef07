"""Commands that make a term easier: a hint for the guessers, or another mode for the presenter."""

from dataclasses import replace

from voice_host.games.activity.dialogue import briefing
from voice_host.games.activity.dialogue.phases import Phase
from voice_host.games.activity.dialogue.routing import ActivityDialogue
from voice_host.games.activity.rules.pieces import Mode
from voice_host.games.activity.rules.state import ChangeMode, Hint
from voice_host.host.command import Commands, IfUnsure, Means, NeedsAYes, Undo, no_button_unless
from voice_host.language.request import Request

COMMANDS = Commands[ActivityDialogue]()


def _against_a_hint(game: ActivityDialogue, request: Request) -> str:
    if game.turns.from_the_box:
        return "no_hint_from_the_box"
    if not game.table.evening.agreed.allows_hints:
        return "no_hints"
    if game.phase not in (Phase.MEMORISE, Phase.PRESENT):
        return "no_term_yet"
    if not (kind := _kind(game, request)):
        return "no_more_hints"
    return "" if kind in game.language.hints.about(game.turns.term) else "no_such_hint"


def _given(game: ActivityDialogue) -> list[str]:
    return [hint.kind for hint in game.state.hand.hints] if game.state.hand else []


def _kind(game: ActivityDialogue, request: Request) -> str:
    """With none asked for, it is the next."""
    left = (one for one in game.language.hints.about(game.turns.term) if one not in _given(game))
    return request.given.text or next(left, "")


def _may_cost(game: ActivityDialogue, request: Request) -> str:
    return "doubtful" if game.table.evening.agreed.hint_cost and not (request.is_sure or request.is_confirmed) else ""


@COMMANDS.add(
    unless=_against_a_hint,
    confirm=_may_cost,
    seats=lambda game: game.lineup.everybody if game.state.is_open else game.presenting_seats(),
    if_unsure=IfUnsure.OBEY,
    undo=Undo.NO_STEP,
)
def hints(game: ActivityDialogue, request: Request) -> None:
    """One that is asked for again is free."""
    kind = _kind(game, request)
    game.say("host.as_given", text=game.language.hints.about(game.turns.term)[kind])
    if kind not in _given(game):
        game.turns.play(hint := Hint(kind, game.table.evening.agreed.hint_cost))
        if hint.cost:
            game.say("hint_costs", spaces=game.lines.counted(hint.cost, "space"))


@COMMANDS.query(unless=lambda _, request: no_button_unless(False, request))
def hint(_: ActivityDialogue, request: Request) -> None:
    """The exact words for one belong to Abstratus's entry."""
    raise Means(replace(request, command="hints"))


def _others(game: ActivityDialogue) -> list[Mode]:
    """Explaining comes first, since any term can be explained."""
    modes, task = game.turns.modes, game.state.task
    allowed = (mode for mode in (Mode.EXPLAIN, Mode.DRAW, Mode.MIME) if mode in modes.allowed)
    return [mode for mode in allowed if task and modes.of(replace(task, mode=mode)) != modes.of(task)]


def _against_another_mode(game: ActivityDialogue, request: Request) -> str:
    if game.turns.from_the_box or game.phase is not Phase.MEMORISE:
        return "mode_before_the_clock"
    if game.state.task and request.given.text == game.turns.modes.of(game.state.task):
        return "mode_already"
    return "" if _others(game) and request.given.text in ("", *_others(game)) else "mode_not_open"


def _needs_the_tables_leave(game: ActivityDialogue, request: Request) -> Request:
    request = request.with_value(request.given.text or str(_others(game)[0]))
    if game.state.task and briefing.has_its_own_mode(game, game.state.task) and not request.is_confirmed:
        raise NeedsAYes(request)
    return request


@COMMANDS.add(unless=_against_another_mode, prepare=_needs_the_tables_leave, seats=ActivityDialogue.presenting_seats)
def other_mode(game: ActivityDialogue, request: Request) -> None:
    game.turns.play(ChangeMode(Mode(request.given.text)))
    game.turns.show_card()
