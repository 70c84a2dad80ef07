"""All that a browser is ever told about the game. Each function starts from what its viewer may see."""

from voice_host.host.scene import Scene, Secret
from voice_host.host.secrecy import Viewer, as_seen_by
from voice_host.language import data, lines
from voice_host.screens.web.feed import Moment

View = dict[str, object]


def for_table(moment: Moment) -> View:
    scene = as_seen_by(Viewer.TABLE, moment.scene)
    track = [{"colour": space.colour, "mode": space.mode, "label": _mode_name(space.mode)} for space in scene.track]
    return _common(scene, moment) | {"track": track}


def for_phone(moment: Moment, seat: str | None) -> View:
    """Says whose secrets there are to look at, but holds none of their words."""
    seat = seat if seat in moment.scene.seats else None
    scene = as_seen_by(Viewer.PHONE, moment.scene, seat)
    # Somebody who is reading a secret would take "got it" to mean "understood".
    reading = any(secret.fresh for secret in scene.secrets)
    labels = () if reading else data.load("lines")["page_commands"]["at_hand"]
    at_hand = [command for label in labels for command in scene.commands if command.label == label]
    return _common(scene, moment) | {
        "seat": seat,
        "seats": scene.seats,
        "at_hand": at_hand,
        "commands": [command for command in scene.commands if command not in at_hand],
        "finish": len(scene.track) + 1 if scene.track else None,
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


def _common(scene: Scene, moment: Moment) -> View:
    fields = ("step", "phase", "headline", "caption", "heard", "clock", "choices", "scores", "winners", "recap")
    shown = {field: getattr(scene, field) for field in (*fields, "rows", "ballot")}
    return shown | {"signal": moment.signal, "ended": moment.ended}


def _mode_name(mode: str) -> str:
    return lines.phrase(f"modes.{mode}") if lines.has(f"modes.{mode}") else mode
