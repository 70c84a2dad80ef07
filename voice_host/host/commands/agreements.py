"""Commands about what the table agrees for the evening: the modes, the price of a hint, and a series."""

from dataclasses import replace

from voice_host.host import finale
from voice_host.host.command import ANY, Commands, Means, no_button_unless
from voice_host.host.dialogue import Dialogue
from voice_host.host.people import MODES
from voice_host.language.request import Request
from voice_host.rules import Id

COMMANDS = Commands[Dialogue]()
_DEAREST_HINT, _LONGEST_SERIES = 5, 9


def _for_whom(request: Request) -> tuple[Id, ...]:
    """Nobody is the whole table."""
    return request.given.who or tuple(filter(None, [request.given.team]))


def _modes(now: tuple[str, ...], request: Request) -> tuple[str, ...]:
    asked = {request.given.text}
    wanted = {"only_mode": asked, "with_mode": {*now} | asked, "without_mode": {*now} - asked}.get(
        request.command, {*MODES}
    )
    return tuple(mode for mode in MODES if mode in wanted)


def _against_modes(dialogue: Dialogue, request: Request) -> str:
    table = dialogue.table
    before = [table.people[one].modes for one in _for_whom(request)] or [table.evening.agreed.modes]
    if not all(_modes(modes, request) for modes in before):
        return "no_mode_left"
    return no_button_unless(
        dialogue.topic != "abstratus" and any(_modes(modes, request) != modes for modes in before), request
    )


@COMMANDS.add("all_modes", unless=_against_modes, is_a_fact=True)
@COMMANDS.add("only_mode", "with_mode", "without_mode", takes={"text": MODES}, unless=_against_modes, is_a_fact=True)
def choose_modes(dialogue: Dialogue, request: Request) -> None:
    table = dialogue.table
    for one in _for_whom(request):
        modes = _modes(table.people[one].modes, request)
        table.tell(one, draws="draw" in modes, explains="explain" in modes, mimes="mime" in modes)
        dialogue.say(
            "agreed.modes_for" + "/all" * (modes == MODES), name=dialogue.called(one), modes=_in_words(dialogue, modes)
        )
    if not _for_whom(request):
        table.agree(modes=_modes(table.evening.agreed.modes, request))
        dialogue.say("agreed.modes", modes=_in_words(dialogue, table.evening.agreed.modes))
    dialogue.take_new_modes()


@COMMANDS.query()
def which_modes(dialogue: Dialogue, _: Request) -> None:
    modes = dialogue.table.evening.agreed.modes
    dialogue.say("agreed.all_modes", modes=_in_words(dialogue, MODES))
    if modes != MODES:
        dialogue.say("agreed.modes_in_use", modes=_in_words(dialogue, modes))
    if not dialogue.traits.silent:
        dialogue.ask()


def _in_words(dialogue: Dialogue, modes: tuple[str, ...]) -> str:
    return dialogue.lines.listing(dialogue.lines.phrase(f"mode_names.{mode}") for mode in modes)


@COMMANDS.add("no_mime", "can_mime", takes={"who": ANY}, is_personal=True, is_a_fact=True)
def tell_of_miming(dialogue: Dialogue, request: Request) -> None:
    command, who = (
        "with_mode" if request.command == "can_mime" else "without_mode",
        request.given.who or (request.by or "",),
    )
    raise Means(replace(Request.of(command, "mime", who=who), is_confirmed=True))


def _against_a_cost(dialogue: Dialogue, request: Request) -> str:
    if not 0 <= request.number <= _DEAREST_HINT:
        return "hint_limit"
    agreed = dialogue.table.evening.agreed
    is_a_change = request.number != agreed.hint_cost or not agreed.allows_hints
    return no_button_unless(dialogue.topic != "abstratus" and is_a_change, request)


@COMMANDS.add(takes={"number": ANY}, unless=_against_a_cost)
def hint_cost(dialogue: Dialogue, request: Request) -> None:
    dialogue.table.agree(hint_cost=request.number, allows_hints=True)
    dialogue.say(
        "agreed.hint_cost" if request.number else "agreed.free_hints",
        spaces=dialogue.lines.counted(request.number, "space"),
    )
    if not dialogue.house:
        dialogue.ask()


@COMMANDS.add(
    unless=lambda dialogue, request: no_button_unless(
        dialogue.topic != "abstratus" and dialogue.table.evening.agreed.allows_hints, request
    )
)
def no_hints(dialogue: Dialogue, _: Request) -> None:
    dialogue.table.agree(allows_hints=False)
    dialogue.say("agreed.no_hints")
    if not dialogue.house:
        dialogue.ask()


def _against_a_series(dialogue: Dialogue, request: Request) -> str:
    if request.number not in range(1, _LONGEST_SERIES + 1, 2):
        return "series_length"
    return no_button_unless(request.number != dialogue.table.evening.agreed.best_of, request)


@COMMANDS.add(takes={"number": ANY}, unless=_against_a_series)
def best_of(dialogue: Dialogue, request: Request) -> None:
    """This evening's games count towards it, unless they would have decided it already."""
    table = dialogue.table
    table.agree(
        best_of=request.number, series_from=table.evening.agreed.series_from * bool(table.evening.agreed.best_of)
    )
    if not finale.series_is_open(dialogue):
        table.agree(series_from=sum(game.is_over for game in dialogue.highlights()))
    finale.say_series(dialogue)
    if dialogue.traits.final:
        raise Means(Request("new_game"))
    if not dialogue.house:
        dialogue.ask()
