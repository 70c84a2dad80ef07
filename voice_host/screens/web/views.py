"""All that a browser is ever told: the pages, and views of the game, which start from what their viewer may see."""

import json
from functools import cache
from html import escape
from pathlib import Path
from string import Template

from voice_host.host.scene import Scene, Secret, SecretTerm
from voice_host.host.secrecy import Viewer, as_seen_by
from voice_host.language.lines import Lines
from voice_host.rules import Id
from voice_host.screens.base import mode_name
from voice_host.screens.web import controls
from voice_host.screens.web.feed import Snapshot
from voice_host.screens.web.strokes import SentDrawings, may_draw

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


def for_table(lines: Lines, snapshot: Snapshot, address: str, sent: SentDrawings) -> View:
    scene = as_seen_by(Viewer.TABLE, snapshot.scene)
    track = [
        {"colour": space.colour, "mode": space.mode, "label": mode_name(lines, space.mode)} for space in scene.track
    ]
    return _common(scene, snapshot) | sent.news(scene.sketch, scene.gallery) | {"track": track, "address": address}


def for_phone(snapshot: Snapshot, claimed: str | None, sent: SentDrawings) -> View:
    """Says whose secrets there are to look at, but holds none of their words.

    `claimed` is a seat, or is empty for a phone that is passed round, or None for one that has not been told which.
    A phone whose owner is not in the game is `seatless`, and gets none of a passed phone's secrets.
    """
    seats = snapshot.scene.seats
    seat = claimed if claimed in seats else None
    seatless = seat is None and claimed != ""
    scene = as_seen_by(Viewer.TABLE if seatless else Viewer.PHONE, snapshot.scene, seat)
    sketch = scene.sketch if may_draw(scene.sketch, seat) and not seatless else None
    return (
        _common(scene, snapshot)
        | sent.news(sketch, scene.gallery)
        | controls.for_seat(scene, seat)
        | {
            "headline": scene.own_headlines.get(seat or "", scene.headline),
            "seat": seat,
            "seats": list(seats),
            "seatless": seatless,
            "several": scene.several,
            "words": scene.words,
            "lists": [{"name": one.name, "terms": len(one.entries)} for one in scene.own_terms.lists],
            "secret_terms": len(scene.own_terms.secret),
            "secrets": [_cover(secret) for secret in scene.secrets],
        }
    )


def revealed(scene: Scene, seat: Id | None) -> list[View]:
    return [
        _cover(secret) | {"terms": [_term(term) for term in secret.terms]}
        for secret in as_seen_by(Viewer.PHONE, scene, seat).secrets
    ]


def _term(term: SecretTerm) -> View:
    return {"text": term.text, "note": term.note, "red": term.red} | ({"picture": term.picture} if term.picture else {})


def _cover(secret: Secret) -> View:
    """`numbers` are those by which its owner is to choose among the terms."""
    numbers = [term.facts["number"] for term in secret.terms if "number" in term.facts]
    return {"owner": secret.owner, "to": secret.to, "fresh": secret.fresh, "numbers": numbers, "via": secret.via}


def _common(scene: Scene, snapshot: Snapshot) -> View:
    fields = ("step", "phase", "headline", "caption", "heard", "clock", "scores", "winners", "recap")
    shown = {
        field: getattr(scene, field) for field in (*fields, "rows", "ballot", "limit", "tally", "awards", "results")
    }
    shown |= {"members": dict(scene.members), "names": dict(scene.seats)}
    return shown | {field: getattr(snapshot, field) for field in ("signal", "ended", "history", "run")}
