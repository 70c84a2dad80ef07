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
    body = _part(name).safe_substitute(history_part=_part("history").template)
    return Template(_part("frame").safe_substitute(page=name, shapes=_part("shapes").template, body=body))


def _part(name: str) -> Template:
    return Template((_PAGES / f"{name}.html").read_text(encoding="utf-8"))
