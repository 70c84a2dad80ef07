"""The figures of the improvised evenings: `python -m benchmarks.conversation [ROUND] [--spoken CORPUS]`."""

import random
import statistics
import zlib
from collections.abc import Callable, Sequence
from itertools import takewhile
from pathlib import Path
from typing import Annotated

import typer

from rigs.evenings import FOLDER, Line, in_short, read_evening
from rigs.speech.corpus import ENGLISH, Half, read_corpus
from rigs.speech.trials import Mixer
from voice_host.ears.ears import Ears, play_to
from voice_host.ears.recognisers.choose import open_recogniser
from voice_host.language.listening import Listening, Utterance
from voice_host.rules import Term
from voice_host.voice.synthesised_players import SynthesisedPlayers

_CARD_IS_DEALT = ("choose_term", "memorise", "deal")


def _share(name: str, some: Sequence[Line], test: Callable[[Line], object]) -> None:
    count = sum(bool(test(line)) for line in some)
    print(f"{name}: {count} of {len(some)}, {count / max(len(some), 1):.1%}")


def _by_voice(corpus: Path) -> Callable[[Line], bool]:
    """Whether a synthesised line means what the typed one does. A new name need only be found: it is read back."""
    mixer, players = Mixer(read_corpus(corpus, Half.TUNING), 1), SynthesisedPlayers()
    recogniser = open_recogniser("whisper")

    def meaning(text: str, line: Line) -> list[object]:
        return [
            (
                one.command,
                one.value if one.given.number is not None or not one.given.teams else "",
                one.given.who,
                one.given.team,
                len(one.given.names),
                [len(team.players) for team in one.given.teams],
            )
            for one in ENGLISH.understanding.read(text, line.context).requests
            if one.command != "attention"
        ]

    def is_heard(line: Line) -> bool:
        ears, seed = Ears(recogniser, ENGLISH), zlib.crc32(line.said.encode()) // 2
        term = Term("animal lover") if line.phase == "present" and not line.context.question else None
        ears.listen(Listening(1, line.context, term))
        reports = play_to(ears, mixer.stage(players.say(line.said, seed), random.Random(seed)))
        heard = [report.heard for report in reports if isinstance(report, Utterance) and not report.is_a_scrap]
        if not (is_same := [one for text in heard for one in meaning(text, line)] == meaning(line.said, line)):
            print(
                line.said, *heard, in_short(ENGLISH.understanding.read(line.said, line.context)), sep=" ~ ", flush=True
            )
        return is_same

    return is_heard


def benchmark(
    name: Annotated[str | None, typer.Argument(help="A round, or `openings`. Without it, the last round.")] = None,
    spoken: Annotated[Path | None, typer.Option(help="A corpus for rooms and noise: synthesise the lines.")] = None,
    every: Annotated[int, typer.Option(min=1, help="Synthesise only every so many lines.")] = 1,
) -> None:
    """Print the verdicts that a round got at first sight."""
    folder = FOLDER / name if name else max(FOLDER.glob("[0-9]*"), key=lambda path: int(path.name))
    evenings = [list(read_evening(path)) for path in sorted(folder.iterdir())]
    lines = [line for evening in evenings for line in evening]
    for_the_host = [line for line in lines if line.is_for_the_host]
    _share("Followed", for_the_host, lambda line: line.was_followed)
    _share("  with no question", for_the_host, lambda line: line.verdict == "right")
    _share(
        "  with the wake words",
        [line for line in for_the_host if ENGLISH.grammar.is_addressed(line.said)],
        lambda line: line.was_followed,
    )
    _share("Wrong actions", lines, lambda line: line.verdict == "wrong")
    _share("Silence", for_the_host, lambda line: line.verdict == "silence")
    _share(
        "Chat that got a reply", [line for line in lines if line.wanted == "chat"], lambda line: line.verdict != "right"
    )
    firsts = [sum(1 for _ in takewhile(lambda line: line.phase not in _CARD_IS_DEALT, evening)) for evening in evenings]
    print(f"Lines to the first card: {sorted(firsts)}, median {statistics.median(firsts):g}")
    if spoken:
        is_heard = _by_voice(spoken)
        _share(
            "Followed as synthesised speech", for_the_host[::every], lambda line: line.was_followed and is_heard(line)
        )


if __name__ == "__main__":
    typer.run(benchmark)
