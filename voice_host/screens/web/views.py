"""All that a browser is ever told about the game. Each function starts from what its viewer may see."""

from voice_host.host.scene import Scene, Secret
from voice_host.host.secrecy import Viewer, as_seen_by
from voice_host.language import lines
from voice_host.screens.web import commands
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
    return _common(scene, moment) | {
        "seat": seat,
        "seats": scene.seats,
        "at_hand": commands.at_hand(scene),
        "commands": commands.grouped(scene, seat),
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


def _common(scene: Scene, moment: Moment) -> View:
    fields = ("step", "phase", "headline", "caption", "heard", "clock", "choices", "scores", "winners", "recap")
    shown = {field: getattr(scene, field) for field in (*fields, "rows", "ballot")}
    return shown | {"signal": moment.signal, "ended": moment.ended, "history": moment.history}


def _mode_name(mode: str) -> str:
    return lines.phrase(f"modes.{mode}") if lines.has(f"modes.{mode}") else mode
