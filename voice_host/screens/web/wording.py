"""Fills the pages with the words of the line files."""

from functools import cache
from html import escape
from pathlib import Path
from string import Template

from voice_host.language import data

_PAGES = Path(__file__).parent / "pages"


def words() -> dict[str, str]:
    lines = data.load("lines")
    return {**lines["screen"], **lines["page"]}


def page(name: str, **fields: str) -> str:
    return _template(name).substitute({key: escape(text) for key, text in (words() | fields).items()})


@cache
def _template(name: str) -> Template:
    frame, shapes, body = ((_PAGES / f"{each}.html").read_text(encoding="utf-8") for each in ("frame", "shapes", name))
    return Template(Template(frame).safe_substitute(page=name, shapes=shapes, body=body))
