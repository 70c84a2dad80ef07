"""A phone's buttons and forms: those of the commands' entries that would work just now, from each seat."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import msgspec

from voice_host.host.command import Command
from voice_host.host.commands import words
from voice_host.host.dialogue import Dialogue
from voice_host.host.dispatcher import Dispatcher, waiting_for
from voice_host.host.scene import Button, Controls, Field, Form
from voice_host.language.request import Arguments, Request
from voice_host.rules import Id

_OWN, _USUAL = "own", "game"  # groups


def controls(dispatcher: Dispatcher) -> Controls:
    dialogue, commands, context = dispatcher.dialogue, dispatcher.commands(), dispatcher.context()
    answers, awaited = [], None
    for label, request in dialogue.language.grammar.answers(context).items():
        command = commands.get(request.command)
        seats = _seats(dialogue, command, request) if command else (None, *dialogue.lineup.everybody)
        answers.append(Button(label, request, seats))
        awaited = awaited or (command and command.seats and waiting_for(dialogue, command.seats(dialogue)))
    doable = commands.keys() & dialogue.commands.keys()  # and not only replied to
    entries = [(name, commands[name], entry) for name, entry in dialogue.language.commands.items() if name in doable]
    return Controls(
        tuple(answers),
        tuple(button for entry in entries for button in _buttons(dialogue, *entry) if button.seats),
        tuple(form for entry in entries for form in _forms(dialogue, *entry) if form.seats),
        tuple(map(dialogue.name, awaited or ())),
    )


def _buttons(dialogue: Dialogue, name: str, command: Command[Dialogue], entry: dict[str, Any]) -> Iterator[Button]:
    for button in entry.get("buttons", ()):
        request, group = Request(name, msgspec.convert(button, Arguments)), button.get("group", _USUAL)
        if group != _OWN:
            seats, at_hand = _seats(dialogue, command, request), button.get("at_hand", {})
            yield Button(button["label"], request, seats, group, at_hand, command.is_personal)
        elif dialogue.is_under_way:
            for seat in dialogue.lineup.everybody:
                own = replace(request.giving(Arguments(who=(seat,))), is_tap=True)
                yield Button(button["label"], own, () if command.unless(dialogue, own) else (seat,), group)


def _forms(dialogue: Dialogue, name: str, command: Command[Dialogue], entry: dict[str, Any]) -> Iterator[Form]:
    """A field with an empty menu is left out, and with it a form that needs it."""
    for form in (one for one in entry.get("forms", ()) if one.get("game", dialogue.topic) == dialogue.topic):
        menus = {key: command.menus[key](dialogue) for key in form["fields"] if key in command.menus}
        fields = tuple(
            Field(key, label, tuple((one, _label(dialogue, key, one)) for one in menus.get(key, ())))
            for key, label in form["fields"].items()
            if menus.get(key, True)
        )
        if all(menu or key not in command.takes for key, menu in menus.items()):
            seats = _seats(dialogue, command, Request(name))
            yield Form(form["label"], name, fields, seats, form.get("group", _USUAL), command.is_personal)


def _label(dialogue: Dialogue, key: str, value: str) -> str:
    return words.title(dialogue, value) if key == "packs" else dialogue.name(value)


def _seats(dialogue: Dialogue, command: Command[Dialogue], request: Request) -> tuple[Id | None, ...]:
    allowed = command.seats and command.seats(dialogue)
    seats = (None, *(seat for seat in dialogue.lineup.everybody if not allowed or seat in allowed))
    tap = replace(request, by_phone=True, is_tap=True)
    if not command.is_personal:
        return () if command.unless(dialogue, tap) else seats
    return tuple(seat for seat in seats if not command.unless(dialogue, replace(tap, by=seat)))
