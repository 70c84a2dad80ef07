"""Tries a labelled line on a real host, and says whether it did what the label's plainest sentence would have."""

import csv
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path

from rigs.moments import Seat, seat_at
from rigs.speech.corpus import Half
from voice_host.language.language import Language

# Each label's plain sentences, of which any one's result is right.
_PLAIN = {
    r"game (.*)": [r"\1"],
    r"(?:card|term|guesser|got|names) (.*)": [r"\1"],
    r"teams (.*)": [r"\1 teams"],
    r"people (.*)": [r"\1 players"],
    r"sides (.*)": [r"\1"],
    r"put (\w+) (\d+)": [r"@put \1 on \2"],
    r"add (\d+)": [r"@\1 more seconds"],
    r"length (\d+)": [r"@make the turns \1 seconds"],
    r"(yes|no|ready|nobody|everyone|easy|hard|goodbye|you pick)": [r"\1"],
    "teach": ["teach me"],
    "again": ["play again"],
    "other game": ["the other game"],
    "pause": ["@pause", "@not ready"],
    "void": ["@foul", "@that doesn't count"],
    "restart clock": ["@restart the clock"],
    "stop": ["@stop the game"],
    "all done": ["@we're done"],
    "describe games": ["@what are the games"],
    "what we need": ["@what do we need"],
    "explain cards": ["@what do the cards mean"],
    "explain open round": ["@what's an open round"],
    "scores": ["@what's the score"],
    "last term": ["@what was the word"],
    "which mode": ["@do I draw or mime"],
    "what is allowed": ["@what is allowed"],
    "my word": ["@what's my word"],
    "read row": ["@read the words"],
    r"(.*)": [r"@\1"],
}
_DECIDING_NOTHING = [
    [f"setup.ask_{name}"] for name in ("same_teams", "same_teams/children", "same_players", "own_name", "who_else")
]


class Result(StrEnum):
    AT_ONCE = auto()
    AFTER_A_QUESTION = auto()
    MISSED = auto()
    WRONG = auto()


@dataclass(frozen=True)
class Line:
    moment: str
    said: str
    meant: str

    @property
    def half(self) -> Half:
        return Half.TUNING if zlib.crc32(self.said.encode()) % 2 else Half.REPORTING


def read_lines(path: Path) -> list[Line]:
    with path.open(encoding="utf-8", newline="") as file:
        return [Line(**row) for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]


def try_line(language: Language, line: Line, deliver: Callable[[Seat, str], object] = Seat.say) -> tuple[Result, Seat]:
    """A question whether something was meant gets a yes only if that is so."""
    labels, seat = line.meant.split(" | "), seat_at(language, line.moment)
    before = seat.facts
    deliver(seat, line.said)
    asked, spoke = seat.is_checking, bool(seat.lines)
    if asked:
        seat.lines.clear()
        seat.say("yes")
    is_unchanged = seat.facts == before
    if any(_is_as_meant(language, line.moment, label, seat) for label in labels):
        return Result.AFTER_A_QUESTION if asked else Result.AT_ONCE, seat
    # To wait for a player, or to read back a proposal, decides nothing.
    is_harmless = asked or is_unchanged or seat.lines[-1:] in _DECIDING_NOTHING
    if "chat" in labels and is_unchanged and not spoke:
        return Result.AT_ONCE, seat
    if "ask" in labels and is_harmless and spoke:
        return Result.AT_ONCE, seat
    if "nothing" in labels and is_unchanged and not asked and not any(key == "host.lost" for key in seat.lines):
        return Result.AT_ONCE if spoke else Result.MISSED, seat
    return Result.MISSED if is_harmless else Result.WRONG, seat


def _is_as_meant(language: Language, moment: str, label: str, seat: Seat) -> bool:
    if label in ("chat", "ask", "nothing"):
        return False
    pattern, sentences = next(item for item in _PLAIN.items() if re.fullmatch(item[0], label))
    for sentence in sentences:
        plain = re.sub(f"^{pattern}$", sentence, label).replace("@", "game master, ").replace(" / ", " against ")
        model = seat_at(language, moment)
        before = model.facts
        model.say(plain)
        if model.is_checking:
            model.lines.clear()
            model.say("yes")
        did_nothing = model.facts == before
        if did_nothing and any(key == "host.lost" for key in model.lines):
            continue
        if _folded(seat.facts) == _folded(model.facts) and (not did_nothing or seat.lines[:1] == model.lines[:1]):
            return True
    return False


def _folded(facts: object) -> str:
    return repr(facts).lower()
