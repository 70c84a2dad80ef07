"""Checks a request's arguments against its command, and finds the people whom it names."""

from dataclasses import replace

from voice_host.host.command import Command, Lacks
from voice_host.host.dialogue import Dialogue
from voice_host.language.request import SPEAKER, Arguments, Request
from voice_host.rules import IllegalMove

_ASKED_AS = {"who": "who", "names": "who", "teams": "who", "team": "team", "text": "text"}


def with_the_speaker(request: Request) -> Request:
    if not request.by:
        return request
    who = tuple(request.by if one == SPEAKER else one for one in request.given.who)
    return replace(request, given=replace(request.given, who=who))


def complete(command: Command[Dialogue], request: Request, dialogue: Dialogue) -> Request:
    """Raises Lacks or IllegalMove if it cannot be obeyed as it is. Those from a page may be anything."""
    given, table = request.given, dialogue.table
    is_partial = SPEAKER in given.who or bool(given.names and "who" in command.takes and not command.is_a_fact)
    given = replace(
        given,
        who=tuple(one for one in given.who if one != SPEAKER),
        but=tuple(one for one in given.but if one != SPEAKER),
    )
    if not {*given.who, *given.but, *filter(None, [given.team])} <= {
        *dialogue.lineup.everybody,
        *(one for one, person in table.people.items() if person.is_unseated),
    }:
        raise IllegalMove("not_playing")
    if command.is_a_fact:
        # The same remark may just have given them a place.
        met = (table.people.called(name, dialogue.lineup.everybody) or table.meet(name) for name in given.names)
        given = replace(given, who=(*given.who, *met), names=())
    left = [one for one in command.takes.get("number") or () if one not in given.numbers]
    if given.number is None and len(left) == 1 and isinstance(left[0], int):  # "not a five or a four"
        given = replace(given, number=left[0])
    request = replace(request, given=given)
    if is_partial and ("who" in command.takes or command.is_a_fact):
        raise Lacks("who", request)
    for name, allowed in command.takes.items():
        value = request.whose if name == "who" and command.is_personal else getattr(given, name)
        if value in (None, "", ()):
            raise Lacks(_ASKED_AS.get(name, "value"), request)
        if allowed is not None and value not in allowed:
            raise IllegalMove("out_of_range")
    return request


def placing(fact: Request, dialogue: Dialogue) -> Request | None:
    """A fact about a stranger may also have told their team."""
    names = tuple(dialogue.name(one) for one in fact.given.who if one not in dialogue.lineup.everybody)
    return Request("joins", Arguments(names=names, team=fact.given.team)) if names and fact.given.team else None
