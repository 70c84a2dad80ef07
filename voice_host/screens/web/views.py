"""All that a browser is ever told: the pages, and views of the game, which start from what their viewer may see."""

import json
from functools import cache
from html import escape
from pathlib import Path
from string import Template

from voice_host.host.scene import Action, Scene, Secret
from voice_host.host.secrecy import Viewer, as_seen_by
from voice_host.language.lines import Lines
from voice_host.screens.web.feed import Snapshot

View = dict[str, object]
_PAGES = Path(__file__).parent / "pages"


def words(lines: Lines) -> dict[str, str]:
    return {**lines.sections["screen"], **lines.sections["page"]}


def page(lines: Lines, name: str, **fields: str) -> str:
    texts = words(lines) | {"all_words": json.dumps(words(lines))} | fields
    return _template(name).substitute({key: escape(text) for key, text in texts.items()})


@cache
def _template(name: str) -> Template:
    body = _part(name).safe_substitute(history_part=_part("history").template)
    return Template(_part("frame").safe_substitute(page=name, shapes=_part("shapes").template, body=body))


def _part(name: str) -> Template:
    return Template((_PAGES / f"{name}.html").read_text(encoding="utf-8"))


def for_table(lines: Lines, snapshot: Snapshot, address: str) -> View:
    scene = as_seen_by(Viewer.TABLE, snapshot.scene)
    track = [
        {"colour": space.colour, "mode": space.mode, "label": _mode_name(lines, space.mode)} for space in scene.track
    ]
    return _common(scene, snapshot) | {"track": track, "address": address}


def for_phone(lines: Lines, snapshot: Snapshot, seat: str | None) -> View:
    """Says whose secrets there are to look at, but holds none of their words."""
    seat = seat if seat in snapshot.scene.seats else None
    scene = as_seen_by(Viewer.PHONE, snapshot.scene, seat)
    return _common(scene, snapshot) | {
        "seat": seat,
        "seats": scene.seats,
        "at_hand": at_hand(lines, scene),
        "commands": grouped(lines, scene, seat),
        "finish": len(scene.track) + 1 if scene.track else None,
        "correctable": [score.name for score in scene.scores if scene.correctable],
        "several": scene.several,
        "blanks": scene.blanks,
        "secrets": [_cover(secret) for secret in scene.secrets],
    }


def revealed(scene: Scene, seat: str | None) -> list[View]:
    return [
        _cover(secret) | {"terms": [{"text": term.text, "note": term.note, "red": term.red} for term in secret.terms]}
        for secret in as_seen_by(Viewer.PHONE, scene, seat).secrets
    ]


def _cover(secret: Secret) -> View:
    """`numbers` are those by which its owner is to choose among the terms."""
    numbers = [term.facts["number"] for term in secret.terms if "number" in term.facts]
    return {"to": secret.to, "fresh": secret.fresh, "numbers": numbers}


def _common(scene: Scene, snapshot: Snapshot) -> View:
    fields = ("step", "phase", "headline", "caption", "heard", "clock", "choices", "scores", "winners", "recap")
    shown = {field: getattr(scene, field) for field in (*fields, "rows", "ballot")}
    return shown | {"signal": snapshot.signal, "ended": snapshot.ended, "history": snapshot.history}


def _mode_name(lines: Lines, mode: str) -> str:
    return lines.phrase(f"modes.{mode}") if lines.has(f"modes.{mode}") else mode


def at_hand(lines: Lines, scene: Scene) -> list[Action]:
    # Somebody who is reading a secret would take "got it" to mean "understood".
    reading = any(secret.fresh for secret in scene.secrets)
    return [] if reading else _labelled(scene, lines.sections["page_commands"]["at_hand"])


def grouped(lines: Lines, scene: Scene, seat: str | None) -> dict[str, list[Action]]:
    """The others, by the names of the page's groups. A command that no group claims belongs to the game."""
    layout = lines.sections["page_commands"]
    groups = {name: _labelled(scene, labels) for name, labels in layout["groups"].items()}
    placed = {*at_hand(lines, scene), *(command for group in groups.values() for command in group)}
    own = [Action(label, sentence.format(name=seat)) for label, sentence in layout["own"].items()] if seat else []
    return groups | {"game": [command for command in _distinct(scene) if command not in placed], "own": own}


def _labelled(scene: Scene, labels: list[str]) -> list[Action]:
    return [command for label in labels for command in _distinct(scene) if command.label == label]


def _distinct(scene: Scene) -> list[Action]:
    """Two buttons of one name cannot be told apart by ear, so an answer takes the place of its command."""
    return [command for command in scene.commands if command.label not in scene.choices]
