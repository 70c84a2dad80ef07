"""How well the host understands people's own words: `python -m benchmarks.understanding [--spoken CORPUS]`.

A line is understood if the host ends where the plainest sentence for its label would have brought it.
"""

import csv
import random
import re
import time
import zlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from rigs.moments import Seat, seat_at
from rigs.speech.corpus import ENGLISH, Half, read_corpus
from rigs.speech.trials import Mixer
from voice_host.ears.ears import Ears, play_to
from voice_host.ears.recognisers.choose import open_recogniser
from voice_host.language.language import Language
from voice_host.models.cache import ensure_model
from voice_host.models.sentence_encoder import ENCODER
from voice_host.voice.synthesised_players import SynthesisedPlayers

LINES = Path(__file__).parent / "lines"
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
    is_harmless = asked or is_unchanged or seat.lines[-1:] in (["setup.is_that_right"], ["setup.ask_own_name"])
    if "chat" in labels and is_unchanged and not spoke:
        return Result.AT_ONCE, seat
    if "ask" in labels and is_harmless and spoke:
        return Result.AT_ONCE, seat
    if "nothing" in labels and is_unchanged and not asked and not any("unclear" in key for key in seat.lines):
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
        if did_nothing and any("unclear" in key for key in model.lines):
            continue
        if _folded(seat.facts) == _folded(model.facts) and (not did_nothing or seat.lines[:1] == model.lines[:1]):
            return True
    return False


def _folded(facts: object) -> str:
    return repr(facts).lower()


def _by_voice(corpus: Path) -> Callable[[Seat, str], None]:
    mixer, players, recogniser = (
        Mixer(read_corpus(corpus, Half.TUNING), 1),
        SynthesisedPlayers(),
        open_recogniser("whisper"),
    )

    def deliver(seat: Seat, said: str) -> None:
        ears, seed = Ears(recogniser, ENGLISH), zlib.crc32(said.encode()) // 2
        ears.listen(seat.host.listening)
        for report in play_to(ears, mixer.stage(players.say(said, seed), random.Random(seed))):
            seat.heard.append(report.heard)
            seat.session.take_report(report)
            ears.listen(seat.host.listening)

    return deliver


def benchmark(
    lines: Annotated[Path, typer.Option(help="Moments, lines and labels.")] = LINES / "said.tsv",
    half: Annotated[Half | None, typer.Option(help="Tune on the tuning half only. Without it, every line.")] = None,
    encoder: Annotated[bool, typer.Option(help="Match by meaning as well as by words.")] = True,
    spoken: Annotated[Path | None, typer.Option(help="A corpus for rooms and noise: synthesise the lines.")] = None,
    every: Annotated[int, typer.Option(min=1, help="Try only every so many lines.")] = 1,
    show: Annotated[bool, typer.Option("--show", help="List the lines that were not understood at once.")] = False,
) -> None:
    """Print how many lines were understood, and how many led to a wrong action."""
    language = ENGLISH if encoder and ensure_model(ENCODER) else Language()
    language.understanding.warm_up()
    chosen, seconds = [line for line in read_lines(lines) if half in (None, line.half)][::every], []

    def typed(seat: Seat, said: str) -> None:
        started = time.process_time()
        seat.say(said)
        seconds.append(time.process_time() - started)

    deliver, results = _by_voice(spoken) if spoken else typed, {False: Counter[Result](), True: Counter[Result]()}
    for line in chosen:
        result, seat = try_line(language, line, deliver)
        results[line.meant == "chat"][result] += 1
        if show and result is not Result.AT_ONCE:
            print(result, line.moment, line.said, line.meant, *seat.heard, *seat.lines[:2], sep=" ~ ", flush=True)
    for name, counts in (
        ("all", results[False] + results[True]),
        ("for the host", results[False]),
        ("chat", results[True]),
    ):
        at_once, asked, wrong = (counts[result] for result in (Result.AT_ONCE, Result.AFTER_A_QUESTION, Result.WRONG))
        total = max(counts.total(), 1)
        print(
            f"{name}: {counts.total()} lines, {(at_once + asked) / total:.1%} understood, "
            f"{at_once / total:.1%} with no question, {wrong} wrong ({wrong / total:.1%})"
        )
    if seconds:
        print(
            "A reply takes {:.0f} ms in the median, and {:.0f} ms for 95%.".format(
                *np.percentile(seconds, [50, 95]) * 1e3
            )
        )


if __name__ == "__main__":
    typer.run(benchmark)
