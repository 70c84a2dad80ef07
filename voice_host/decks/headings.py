"""Tells a list's titles and headings from its terms, and takes off bullets and numbers."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from voice_host.decks.cells import DeckFile
from voice_host.language.deck_words import DeckWords

# Any signs that no term begins with, a counter that a sign closes, or a message's time and sender; then perhaps a box.
_CLOSED = r"(?:[0-9]+(?:\.[0-9]+)*[a-z]?|[A-Za-z]|[ivxIVX]+)(?:\.?\)|(?:[.:]| [-–])\s(?![A-Z]\.))"  # not J. K. Rowling
_SENT = r"\[?(?=[^\]]{0,14}[0-9]:[0-9])[0-9][-0-9./:,APM ]{12,30}\]?"
_COUNTER = rf"{_SENT}[^:]{{1,40}}: |[(#]?(?:{_CLOSED}|[0-9]+[.)](?=[^\W\d]))|(?:#|[0-9]+\.)[0-9]+ |[①-⒛]"
_BOX = r"\[[ xX]?\] ?"
_MARKER = re.compile(
    rf"(?:{_COUNTER}|[^\w\s\"'“‘„«¿¡(\[|$£€*?#]+|#(?![A-Z]+\W)|\*(?!.*\*)|o\s|{_BOX})\s*(?:{_BOX})?(?=.*\w)"
)
_COUNTED = re.compile(r"\D{0,10}?([0-9]+)[^\w,;\t|]+(?=\w)")
_RULE = re.compile(r"[-=_*~]{3,}")
_MARKED = re.compile(rf".* {_SENT}|.*: <.*>|#+ .*|##.*|//.*|\[[^\]]*\]|.*:\**|[-=~]{{2,}}.*[-=~]{{2,}}")
_BOLD = re.compile(r"\*+([^*]+)\*+(?=$|:| [-–—] )")
_CELLS = re.compile(r"[\t|]|[,;].*[,;]|[,;]\S")
_ROWS_SEEN = 20
_LONGEST_INITIALS = 4  # NASA is a term


class Line(NamedTuple):
    number: int  # from 1
    text: str
    heading: str = ""  # the last one above it


def term_lines(file: DeckFile, lines: Sequence[Line]) -> list[Line]:
    """Picks the lines with terms from those that are not empty."""
    words, is_below_header = file.words, bool(file.skipped)
    rules = {line.number for line in lines if _RULE.fullmatch(line.text)}
    lines = [line for line in lines if line.number not in rules]
    starts = _block_starts(lines, rules)
    # A rule straight below a run of terms only divides the list.
    found = {line.number for line in lines if line.number + 1 in rules and line.number in starts}
    marked = {line.number for line in lines if _MARKED.fullmatch(line.text) or words.labelled_heading.match(line.text)}
    found |= set() if len(marked) == len(lines) > 2 else marked  # what every line has is a marker
    bold = {line.number for line in lines if _BOLD.fullmatch(line.text)}
    found |= bold if len(bold) * 2 <= len(lines) else set()
    found |= _difficulties(words, lines)
    rest = [line for line in lines if line.number not in found]
    marks = {line.number: mark[0] for line in rest if (mark := _MARKER.match(line.text))}
    signs = Counter(mark[0] for mark in marks.values())  # an emoji that only one line has is a part of its term
    bullets = {number: len(mark) for number, mark in marks.items() if mark[0] <= "◦" or signs[mark[0]] > 1}
    bullets = bullets if len(bullets) == len(rest) else _counting_up(rest) or bullets
    if len(bullets) * 2 >= len(rest) > 0:
        file.dropped.add("bullets or numbers")
        found |= _above_bullets(rest, bullets, starts)
    else:
        bullets = {}
        if len(found) <= 1 and rest:
            found |= _in_capitals(words, rest, starts) or _heading_each_block(words, rest, starts)
    if not is_below_header:
        found |= _title_and_header(words, lines, found, starts)
    terms, heading = [], ""
    for number, text, _ in lines:
        if number in found:
            file.skipped.append((number, text))
            # A comment has no say in the values.
            heading = "" if text.startswith("# ") else text.strip("#[]:*=-~ ")
        else:
            terms.append(Line(number, _without_stars(text[bullets.get(number, 0) :]), heading))
    return terms


def _block_starts(lines: Sequence[Line], rules: set[int]) -> set[int]:
    """The first line, and those below an empty one, unless all of them are."""
    filled = {line.number for line in lines}
    starts = {number for number in filled if number - 1 not in filled}
    is_telling = len(starts) < len(lines) or rules or (len(lines) == 2 and _CELLS.search(lines[1].text))
    return starts if is_telling else {line.number for line in lines[:1]}


def _difficulties(words: DeckWords, lines: Sequence[Line]) -> set[int]:
    """A list that starts with "Easy" and goes on to "Hard"."""
    found = [line for line in lines if len(line.text) > 1 and words.is_difficulty(line.text)]
    return {line.number for line in found} if 1 < len(found) <= len(lines) / 2 and found[0] in lines[:2] else set()


def _counting_up(lines: Sequence[Line]) -> dict[int, int]:
    """As in "1 lion" or "Card 1: lion". Only counting up tells that from "101 Dalmatians"."""
    marks = takewhile(bool, (_COUNTED.match(line.text) for line in lines))
    ends = [mark.end() for count, mark in enumerate(marks, 1) if mark and mark[1] == str(count)]
    return dict(zip((line.number for line in lines), ends, strict=True)) if len(ends) == len(lines) > 1 else {}


def _without_stars(text: str) -> str:
    bold = _BOLD.match(text)
    return bold[1].strip() + text[bold.end() :] or text if bold else text


def _above_bullets(lines: Sequence[Line], bullets: dict[int, int], starts: set[int]) -> set[int]:
    """Someone who adds a term at the end may leave out its bullet."""
    last = max(bullets)
    return {number for number, *_ in lines if number not in bullets and (number < last or number in starts)}


def _in_capitals(words: DeckWords, lines: Sequence[Line], starts: set[int]) -> set[int]:
    capitals = [line for line in lines[:-1] if line.text.isupper()]
    if len(capitals) * 2 > len(lines) or (lines[-1].text.isupper() and len(capitals) * 2 >= len(lines) - 1):
        return set()
    found = {line.number for line in capitals if words.is_category(line.text)}
    is_habit = any(line.number in found for line in lines[:2])
    long = [line for line in capitals if sum(map(str.isalpha, line.text)) > _LONGEST_INITIALS]
    found |= {line.number for line in long if line.number in starts or (is_habit and len(starts) == 1)}
    return found | {line.number for line in capitals if found and line.number in starts}


def _heading_each_block(words: DeckWords, lines: Sequence[Line], starts: set[int]) -> set[int]:
    pairs = pairwise(lines)
    firsts = [
        one for one, below in pairs if one.number in starts and below.number not in starts and "," not in one.text
    ]
    others = [line for line in lines if line.number not in starts]
    if len(firsts) < 2:
        return set()
    stand_out = all(line.text[0].isupper() for line in firsts) and _mostly_lower(others)
    are_named = sum(words.is_category(line.text) for line in firsts) * 2 > len(firsts)
    return {line.number for line in firsts} if stand_out or are_named else set()


def _title_and_header(words: DeckWords, lines: Sequence[Line], headings: set[int], starts: set[int]) -> set[int]:
    if not lines:
        return set()
    first, below = lines[0], lines[1:]
    found = {first.number} if below and _is_title(words, first, below, headings, starts) else set()
    header = next((line for line in lines if line.number not in found and line.number not in headings), None)
    if header and (words.names_terms(header.text) or (header is first and words.may_name_terms(header.text))):
        found.add(header.number)
    return found


def _is_title(words: DeckWords, first: Line, below: Sequence[Line], headings: set[int], starts: set[int]) -> bool:
    text, is_apart = first.text, below[0].number in starts
    if _MARKER.match(text) or _CELLS.search(text):
        return False
    if words.title.search(text) and (is_apart or (text[0].isupper() and (_mostly_lower(below) or " " in text))):
        return True
    if (below[0].number in headings and not below[0].text.startswith("# ")) or words.names_terms(below[0].text):
        return is_apart or (text[0].isupper() and (" " in text or _mostly_lower(below)))
    if all(_CELLS.search(line.text) for line in below[:_ROWS_SEEN]) and text[0].isupper():
        return True
    stands_out = text[0].isupper() and _mostly_lower(below)
    return (words.is_category(text) and (is_apart or (stands_out and " " not in text))) or (
        is_apart and " " in text and (stands_out or len(starts) == 2 < len(below))
    )


def _mostly_lower(lines: Sequence[Line]) -> bool:
    return sum(line.text[0].islower() for line in lines) * 2 > len(lines)
