"""The shared view and the form that leads to it use only what Chromium 69 has.

No browser of that age is at hand for the tests, so the files are held to lists of what is known to work there.
Before adding a name, look it up in MDN's tables of compatibility.
"""

import re
from collections import defaultdict
from pathlib import Path

import esprima
import pytest

from voice_host.screens import web

STATIC = Path(web.__file__).parent / "static"
SHEETS = ("base.css", "parts.css", "table.css", "join.css")

CALLS = """
    String WebSocket abs addEventListener append assign captureStream catch ceil clearInterval clearTimeout close
    createElement createElementNS every fetch fillRect filter flatMap floor forEach from getContext getElementById
    Boolean includes indexOf isArray join map matchMedia max min now padStart parse play prepend querySelector
    querySelectorAll remove replace resolve setAttribute setInterval setProperty setTimeout sign slice some split
    stringify then toggle vibrate EventSource CustomEvent Set add delete dispatchEvent
"""
STYLES = """
    -webkit-mask ::after ::before :active :empty :not :only-child :root align-content align-items align-self
    animation background border border-collapse border-color border-radius border-top border-width bottom box-shadow
    box-sizing break-inside brightness( calc( color column-gap columns conic-gradient( content cursor display
    drop-shadow( em fill filter flex flex-basis flex-direction flex-wrap font font-size font-style
    font-variant-numeric font-weight fr gap grid-area grid-auto-rows grid-column grid-template grid-template-columns
    height justify-content justify-items left letter-spacing line-height list-style margin margin-bottom margin-left
    margin-right margin-top max-height max-width min-height min-width minmax( opacity order outline outline-offset
    overflow overflow-wrap padding padding-bottom padding-top place-content place-items pointer-events position px
    radial-gradient( rem repeat( right s stroke stroke-linecap stroke-linejoin stroke-width text-align top
    touch-action transform transition translate( turn var( vh vmin vw white-space width z-index
    column-fill grid-row padding-left break-after text-overflow
"""
# Chromium 69 drops these, and is none the worse. The video and `captureStream` stand in for `wakeLock.request`.
DISPENSABLE = {"aspect-ratio", "forced-color-adjust", "mask", ":focus-visible", "request", "release"}


def scripts(name="table.js"):
    text = (STATIC / name).read_text()
    imported = re.findall(r'^import .*"\./(.+)";', text, re.MULTILINE)
    return {name: text} | {each: source for module in imported for each, source in scripts(module).items()}


def too_new_in_script(text):
    """esprima reads ES2017 and object spread, all of which Chromium 69 has."""
    called, own = set(), set()

    def note(node, _):
        if node.type in ("CallExpression", "NewExpression"):
            called.add(node.callee.property.name if node.callee.property else node.callee.name)
        own.update(each.name for each in (node.id, node.local, *(node.params or ())) if each)
        if node.type == "Property" and node.shorthand:
            own.add(node.key.name)

    try:
        esprima.parseModule(text, delegate=note)
    except esprima.Error as error:
        return {str(error)}
    return called - own - set(CALLS.split()) - DISPENSABLE


def too_new_in_sheet(text):
    text = re.sub(r'/\*.*?\*/|"[^"]*"|@supports [^{]*\{[^{]*\{[^}]*\}\s*\}', "", text, flags=re.DOTALL)
    used, bodies = set(), defaultdict(str)
    for selector, body in re.findall(r"([^{}]+)\{([^{}]*)\}", text):
        used.update(re.findall(r"::?[a-z-]+", selector), re.findall(r":not\([^)]*[, ]", selector))
        used.update(re.findall(r"(?:^|[;\s])(?!--)([a-z-]+):", body), re.findall(r"[a-z-]+\(", body))
        used.update(re.findall(r"(?<![#\w])[\d.]+([a-z]+)\b", body))
        bodies[selector.strip()] += body
    if any("gap:" in body and re.search(r"display: (inline-)?flex", body) for body in bodies.values()):
        used.add("gap in a flex box")
    return used - set(STYLES.split()) - DISPENSABLE


def test_the_scripts_of_the_shared_view_use_nothing_newer():
    assert {"board.js", "dom.js"} < scripts().keys()
    assert {name: found for name, text in scripts().items() if (found := too_new_in_script(text))} == {}


def test_its_styles_use_nothing_newer():
    assert too_new_in_sheet("".join((STATIC / name).read_text() for name in SHEETS)) == set()


@pytest.mark.parametrize(
    "script", ["const a = await b;", "a?.b;", "a ?? b;", "a ||= b;", "a.replaceChildren();", "structuredClone(a);"]
)
def test_a_newer_script_would_be_noticed(script):
    assert too_new_in_script(script)


@pytest.mark.parametrize(
    "sheet",
    [
        "a { inset: 0; }",
        "a:has(b) { top: 0; }",
        "a:not(b, i) { top: 0; }",
        "a { top: min(1px, 1em); }",
        "a { height: 100dvh; }",
        "a { display: flex; } a { gap: 1em; }",
    ],
)
def test_a_newer_style_would_be_noticed(sheet):
    assert too_new_in_sheet(sheet)
