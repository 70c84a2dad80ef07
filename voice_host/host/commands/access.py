"""Commands that fit the host to its players: what they are called, who cannot see, and who needs more time."""

from voice_host.host import private_ways
from voice_host.host.command import ANY, Commands, no_button_unless
from voice_host.host.dialogue import Dialogue
from voice_host.host.game import GameDialogue
from voice_host.host.people import LONGEST_STRETCH, Way
from voice_host.language.request import Arguments, Request
from voice_host.rules import Id, IllegalMove

COMMANDS, NAMING = Commands[GameDialogue](), Commands[Dialogue]()
_STRETCHES = (1, 1.5, 2, 3, 5, 7, LONGEST_STRETCH)


def everybody(dialogue: Dialogue) -> tuple[Id, ...]:
    return dialogue.lineup.everybody


def _has_people(dialogue: Dialogue) -> bool:
    return bool(dialogue.lineup.sides)


@NAMING.add(when=_has_people, menus={"who": everybody}, is_personal=True)
def rename(dialogue: Dialogue, request: Request) -> None:
    """As an answer about two namesakes, it has a name for the second, or one for each."""
    table, given = dialogue.table, request.given
    if request.is_answer and (second := table.naming):
        first = table.people.called(dialogue.name(second).rpartition(" ")[0], everybody(dialogue))
        renamed = dict(zip((second, first or second), reversed(given.names), strict=False))
    elif request.whose and given.text:
        renamed = {request.whose: given.text if request.is_tap else given.text[0].upper() + given.text[1:]}
    else:
        raise IllegalMove("lacks_something" if request.whose else "lacks_who")
    for one, name in renamed.items():
        if table.people.is_unsayable(name):
            raise IllegalMove("unsayable_name")
        if table.people.called(name, set(everybody(dialogue)) - {one}) or list(renamed.values()).count(name) > 1:
            raise IllegalMove("same_name")
    for one, name in reversed(renamed.items()):
        before = dialogue.called(one)
        table.tell(one, name=name, said_as="")
        dialogue.say("host.renamed", before=before, name=dialogue.called(one))
    if request.is_answer:
        dialogue.ask()


@NAMING.add(when=_has_people, takes={"who": ANY, "text": ANY}, menus={"who": everybody}, is_personal=True)
def pronounce(dialogue: Dialogue, request: Request) -> None:
    if dialogue.table.people.is_unsayable(request.given.text):
        raise IllegalMove("unsayable_name")
    dialogue.table.tell(one := request.whose or "", said_as=request.given.text)
    dialogue.say("host.pronounced", name=dialogue.called(one))


def _is_so_already(game: GameDialogue, request: Request, **facts: object) -> str:
    people = (game.table.people[one] for one in request.given.who or everybody(game))
    is_so = all(getattr(person, fact) == value for person in people for fact, value in facts.items())
    return no_button_unless(not is_so, request)


@COMMANDS.add(
    "eyes_free",
    "eyes_free_off",
    unless=lambda game, request: _is_so_already(game, request, eyes_free=request.command == "eyes_free"),
)
def set_eyes_free(game: GameDialogue, request: Request) -> None:
    some, on = request.given.who or everybody(game), request.command == "eyes_free"
    for one in some:
        game.table.tell(one, eyes_free=on)
    game.say("host.eyes_free_on" if on else "host.eyes_free_off", names=_in_words(game, some))
    if on:
        private_ways.announce(game, some)


def _against_a_way(game: GameDialogue, request: Request) -> str:
    if request.given.text not in private_ways.open_ways(game):
        return f"no_way_{request.given.text}"
    return "" if request.whose or game.unseeing else "lacks_who"


@COMMANDS.add(takes={"text": tuple(Way)}, unless=_against_a_way)
def private_way(game: GameDialogue, request: Request) -> None:
    some = (request.whose,) if request.whose else game.unseeing
    for one in some:
        game.table.tell(one, way=Way(request.given.text))
    if new := tuple(one for one in some if one not in game.unseeing):
        set_eyes_free(game, Request("eyes_free", Arguments(who=new)))
    else:
        private_ways.announce(game, some)


@COMMANDS.add(
    takes={"number": ANY},
    unless=lambda game, request: (
        _is_so_already(game, request, stretch=request.number)
        if 0 <= request.number <= LONGEST_STRETCH
        else "clock_limit"
    ),
)
def stretch(game: GameDialogue, request: Request) -> None:
    _stretch(game, request.given.who or everybody(game), request.number)


def _next_stretches(game: GameDialogue, request: Request) -> list[float]:
    direction = 1 if request.command == "stretch_more" else -1
    current = game.table.people[request.given.who[0]].stretch or LONGEST_STRETCH + 1
    return [factor for factor in _STRETCHES[::direction] if (factor - current) * direction > 0]


@COMMANDS.add(
    "stretch_more",
    "stretch_less",
    takes={"who": ANY},
    unless=lambda game, request: "" if _next_stretches(game, request) else "clock_limit",
)
def step_the_stretch(game: GameDialogue, request: Request) -> None:
    _stretch(game, request.given.who[:1], _next_stretches(game, request)[0])


def _stretch(game: GameDialogue, some: tuple[Id, ...], factor: float) -> None:
    for one in some:
        game.table.tell(one, stretch=float(factor))
    game.retime()
    line = {0.0: "clock_off", 1.0: "clock_usual"}.get(factor, "clock_stretched")
    game.say(f"host.{line}", names=_in_words(game, some), factor=f"{factor:g}")


def _in_words(game: GameDialogue, some: tuple[Id, ...]) -> str:
    return game.lines.phrase("words.everybody") if some == everybody(game) else game.names(some)
