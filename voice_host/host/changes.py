"""Puts whatever a command changes outside the rules on the timeline, and brings it back."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from typing import Any, TypeVar

import msgspec

from voice_host.host.command import Undo
from voice_host.host.dialogue import Dialogue
from voice_host.host.people import Person
from voice_host.host.timeline import Bookmark, Note, Patch
from voice_host.rules import Id

_Fields = TypeVar("_Fields")


@contextmanager
def noting(dialogue: Dialogue, command: str, undo: Undo) -> Iterator[None]:
    """A command that only moves the conversation on is a step too, until the phase is over."""
    if undo is Undo.NO_STEP:
        yield
        return
    timeline = dialogue.timeline
    steps, talk, then = timeline.steps, dialogue.talk(), _settings(dialogue)
    yield
    if undo is Undo.IMPOSSIBLE:
        timeline.play(Note(command, {"talk": {}}, {}))
    if undo is Undo.IMPOSSIBLE or dialogue.successor:
        return
    now, made = _settings(dialogue), timeline.made_since(steps)
    now["people"] = {one: now["people"][one] for one in then["people"]}  # an old step may still name a newcomer
    before, after = _changed(then, now), _changed(now, then)
    if made:
        own = next((step for step in reversed(made) if not timeline.is_dealing(step)), made[0])
        if before:
            timeline.play(Note(command, before, after, back=made[::-1].index(own) + 1))
        if own is made[-1] and dialogue.breaks_off(own):
            timeline.play(Bookmark(talk))
        return
    if not before or dialogue.phase != talk["phase"]:  # or else the clock has only been fitted to a setting
        before |= _changed({"talk": talk}, {"talk": dialogue.talk()})
    if before:
        timeline.play(Note(command, before, after))


def put_in_force(dialogue: Dialogue, patch: Patch) -> None:
    table = dialogue.table
    table.preferences = replace(
        _patched(table.preferences, patch.get("preferences", {})),
        people=_people(table.preferences.people, patch.get("remembered", {})),
    )
    table.people.update(_people({}, patch.get("people", {})))
    table.evening = _patched(table.evening, patch.get("evening", {}))
    table.voices.is_kept = patch.get("voices", {}).get("is_kept", table.voices.is_kept)
    dialogue.house = _patched(dialogue.house, patch.get("house", {}))
    if talk := patch.get("talk"):
        dialogue.return_to(dialogue.talk() | talk)
    else:
        dialogue.retime()


def _settings(dialogue: Dialogue) -> Patch:
    table = dialogue.table
    sections = {
        "preferences": replace(table.preferences, people={}),
        "remembered": table.preferences.people,
        "people": dict(table.people),
        "evening": table.evening,
        "voices": {"is_kept": table.voices.is_kept},
        "house": asdict(dialogue.house) if dialogue.house else {},
    }
    return dict(msgspec.to_builtins(sections))


def _changed(wanted: Patch, other: Patch) -> Patch:
    """The values of `wanted` that the `other` has differently."""
    differences = {
        section: {
            name: values.get(name) for name in values | other[section] if values.get(name) != other[section].get(name)
        }
        for section, values in wanted.items()
    }
    return {section: values for section, values in differences.items() if values}


def _patched(fields: _Fields, values: dict[str, Any]) -> _Fields:
    return msgspec.convert(msgspec.to_builtins(fields) | values, type(fields)) if values else fields


def _people(people: dict[Id, Person], values: dict[str, Any]) -> dict[Id, Person]:
    merged = msgspec.to_builtins(people) | values
    return {one: msgspec.convert(fields, Person) for one, fields in merged.items() if fields}
