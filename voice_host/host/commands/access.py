"""Commands that fit the host to its players: what they are called, who cannot see, and who needs more time."""

from collections.abc import Mapping
from dataclasses import replace

from msgspec import structs

from voice_host.decks import packs
from voice_host.host import private_ways
from voice_host.host.command import ANY, Commands, Lacks, NeedsAYes, no_button_unless
from voice_host.host.dialogue import Dialogue
from voice_host.host.people import LONGEST_STRETCH, Way
from voice_host.language.request import Arguments, Request
from voice_host.rules import Id, IllegalMove

COMMANDS, NAMING = Commands[Dialogue](), Commands[Dialogue]()
_STRETCHES = (1, 1.5, 2, 3, 5, 7, LONGEST_STRETCH)


def everybody(dialogue: Dialogue) -> tuple[Id, ...]:
    return dialogue.lineup.everybody


def _has_people(dialogue: Dialogue) -> bool:
    return bool(dialogue.lineup.sides)


def _whose_name(dialogue: Dialogue, request: Request) -> Request:
    """A player may stand for their team."""
    given = request.given
    team = dialogue.lineup.side_of(given.team)
    if not (one := next(iter((*given.but, *given.who)), team.id if team else request.by)):
        raise Lacks("who")
    return replace(request, given=replace(given, who=(one,), but=(), names=()))


@NAMING.add(
    "rename",
    "spell_name",
    when=_has_people,
    takes={"text": ANY},
    menus={"who": everybody},
    prepare=_whose_name,
    is_personal=True,
)
def rename(dialogue: Dialogue, request: Request) -> None:
    """As an answer about two namesakes, it has a name for the second, or one for each."""
    given, one = request.given, request.given.who[0]
    renamed = {one: given.text if request.is_tap else given.text[0].upper() + given.text[1:]}
    if request.why == "namesake" and given.teams[1:]:
        first = dialogue.table.people.called(dialogue.name(one).rpartition(" ")[0], everybody(dialogue))
        renamed = {first or one: given.teams[0].name} | renamed
    give_names(dialogue, renamed)


def give_names(dialogue: Dialogue, names: Mapping[Id, str]) -> None:
    """What the table has told of somebody by that name, with no place in the game, is now told of its bearer."""
    table = dialogue.table
    for one, name in names.items():
        if table.people.is_unsayable(name):
            raise IllegalMove("unsayable_name")
        if table.people.called(name, set(everybody(dialogue)) - {one}) or list(names.values()).count(name) > 1:
            raise IllegalMove("same_name")
    for one, name in names.items():
        before, facts = dialogue.called(one), {"said_as": ""}
        if told_of := table.people.called(name, set(table.unseated) - {one}):
            facts = structs.asdict(person := structs.replace(table.people[told_of], is_unseated=False))
            table.people[told_of] = person
        table.tell(one, **facts | {"name": name, "is_team": table.people[one].is_team})
        dialogue.say("host.renamed", before=before, name=dialogue.called(one))


@NAMING.add(
    takes={"who": ANY, "text": ANY},
    menus={"who": everybody},
    when=lambda dialogue: not dialogue.listening().idle,
    is_personal=True,
    is_a_fact=True,
)
def pronounce(dialogue: Dialogue, request: Request) -> None:
    if dialogue.table.people.is_unsayable(request.given.text):
        raise IllegalMove("unsayable_name")
    dialogue.table.tell(one := request.whose or "", said_as=request.given.text)
    dialogue.say("host.pronounced", name=dialogue.called(one))


def _is_so_already(game: Dialogue, request: Request, **facts: object) -> str:
    people = [game.table.people[one] for one in request.given.who or everybody(game)]
    is_so = all(getattr(person, fact) == value for person in people for fact, value in facts.items())
    return no_button_unless(not is_so, request)


def _against_eyes_free(game: Dialogue, request: Request) -> str:
    on = request.command == "eyes_free"
    return (
        _is_so_already(game, request, eyes_free=on)
        if game.house
        else no_button_unless(game.table.evening.eyes_free != on, request)
    )


@COMMANDS.add("eyes_free", "eyes_free_off", unless=_against_eyes_free, is_a_fact=True)
def set_eyes_free(game: Dialogue, request: Request) -> None:
    """With nobody named it is for everybody, also for those who are named later in the set-up."""
    given, on = request.given, request.command == "eyes_free"
    some = given.who or ((given.team,) if given.team else everybody(game) if game.house else ())
    for one in some:
        game.table.tell(one, eyes_free=on)
    if not some:
        game.table.choose(eyes_free=on)
    game.say("host.eyes_free_on" if on else "host.eyes_free_off", names=_in_words(game, some))
    if not game.house:
        game.ask()
    elif on:
        private_ways.announce(game, some)


def _against_reading(game: Dialogue, request: Request) -> str:
    return _is_so_already(game, request, reads=request.command == "can_read") if request.given.who else ""


@COMMANDS.add("cannot_read", "can_read", takes={"who": ANY}, unless=_against_reading, is_personal=True, is_a_fact=True)
def tell_of_reading(game: Dialogue, request: Request) -> None:
    """Who cannot read is taken to be a young child, unless their age has been told."""
    some, reads = request.given.who or (request.by or "",), request.command == "can_read"
    for one in some:
        game.table.tell(one, reads=reads, easier=game.table.people[one].easier or ("" if reads else packs.YOUNG))
    if reads:
        game.say("host.can_read", names=game.names(some))
    else:
        game.table.has_asked_about_children = True
        private_ways.announce(game, some)
    game.take_new_words()
    if not game.house:
        game.ask()


def _against_a_way(game: Dialogue, request: Request) -> str:
    if request.given.text not in private_ways.open_ways(game):
        return f"no_way_{request.given.text}"
    return no_button_unless(request.whose or private_ways.in_need(game), request)


def _whisperer_or_whispered_to(game: Dialogue, request: Request) -> Request:
    """Somebody who has needed no help so far may only have offered theirs."""
    given, needy = request.given, private_ways.in_need(game)
    is_doubtful = not (request.is_sure or request.is_confirmed or given.team) and given.text == Way.WHISPER
    if is_doubtful and needy and given.who and given.who[0] not in needy:
        raise NeedsAYes(replace(request, given=Arguments(text=given.text, team=given.who[0]), why="helper"), request)
    return replace(request, why="helper") if given.team and not given.who and given.text == Way.WHISPER else request


@COMMANDS.add(takes={"text": tuple(Way)}, unless=_against_a_way, prepare=_whisperer_or_whispered_to, is_a_fact=True)
def private_way(game: Dialogue, request: Request) -> None:
    """For a whisper, the `team` may be the player who is to whisper."""
    if not (some := (request.whose,) if request.whose else private_ways.in_need(game)):
        raise Lacks("who")
    if (helper := request.given.team) and request.given.text == Way.WHISPER and not game.table.people[helper].is_team:
        game.table.agree(whisperers=tuple(dict.fromkeys((helper, *game.table.evening.agreed.whisperers))))
    for one in some:
        game.table.tell(one, way=Way(request.given.text))
    for one in (one for one in some if one not in game.unseeing and game.table.people[one].easier):
        game.table.tell(one, reads=False)  # a child who needs a whisper can see
    if new := tuple(one for one in some if one not in game.unseeing and game.table.people[one].reads):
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
    is_a_fact=True,
)
def stretch(game: Dialogue, request: Request) -> None:
    if not (some := request.given.who or everybody(game)):
        raise IllegalMove("players_first")
    _stretch(game, some, request.number)


def _next_stretches(game: Dialogue, request: Request) -> list[float]:
    direction = 1 if request.command == "stretch_more" else -1
    current = game.table.people[request.given.who[0]].stretch or LONGEST_STRETCH + 1
    return [factor for factor in _STRETCHES[::direction] if (factor - current) * direction > 0]


@COMMANDS.add(
    "stretch_more",
    "stretch_less",
    takes={"who": ANY},
    unless=lambda game, request: "" if _next_stretches(game, request) else "clock_limit",
    is_a_fact=True,
)
def step_the_stretch(game: Dialogue, request: Request) -> None:
    _stretch(game, request.given.who, _next_stretches(game, request)[0])


def _stretch(game: Dialogue, some: tuple[Id, ...], factor: float) -> None:
    for one in some:
        game.table.tell(one, stretch=float(factor))
    game.retime()
    line = {0.0: "clock_off", 1.0: "clock_usual"}.get(factor, "clock_stretched")
    game.say(f"host.{line}", names=_in_words(game, some), factor=f"{factor:g}")


def _in_words(game: Dialogue, some: tuple[Id, ...]) -> str:
    return game.lines.phrase("words.everybody") if some in ((), everybody(game)) else game.names(some)
