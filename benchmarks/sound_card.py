"""The whole product through a virtual sound card: its start, its delays, and its memory.

The room is recorded with the loudspeaker's echo in it, so that a guess and its chime lie on one time line.
"""

import random
import tempfile
import time
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from benchmarks.corpus import Clip, Half, read_corpus
from benchmarks.rig import Card, LiveHost, Recording, find, virtual_card
from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.audio.tones import tone

_ECHO = -10
_AUDIBLE = 2e-3


def _word_end(speech: Samples) -> int:
    """The end of the last 20 ms within 25 dB of the loudest."""
    frame = EAR_RATE // 50
    power = (speech[: len(speech) // frame * frame].reshape(-1, frame) ** 2).mean(axis=1)
    return int(np.flatnonzero(power > power.max() / 10**2.5)[-1] + 1) * frame


def _time_to_sound(room: Recording, start: int) -> float:
    while not len(loud := np.flatnonzero(np.abs(room.between(start)) > _AUDIBLE)):
        time.sleep(0.02)
    return float(loud[0] / EAR_RATE)


def _chime_delay(card: Card, room: Recording, host: LiveHost, clip: Clip) -> float | None:
    host.type("three", "ready")
    time.sleep(0.8)
    start, states, speech = room.position, len(host.of("state")), clip.read()
    card.speak(speech)
    if not host.changes_after(states, 2.5):
        host.type("game master, undo")
        return None
    time.sleep(0.8)
    heard = room.between(start)
    host.type("game master, undo")
    return (find(tone("hit").at(EAR_RATE), heard)[0] - find(speech, heard)[0] - _word_end(speech)) / EAR_RATE


def _speech_delay(room: Recording, host: LiveHost, space: int) -> float:
    """From a typed command to the sound of an answer that the host has never rendered before."""
    host.type("game master, slower", "game master, faster")
    room.wait_for_silence()
    start = room.position
    host.type(f"game master, put the Owls on {space}")
    return _time_to_sound(room, start)


def _spread(name: str, values: list[float], unit: str = "s") -> None:
    median, high = np.percentile(values, [50, 95])
    print(f"{name}: median {median:.2f} {unit}, 95% within {high:.2f} {unit}, most {max(values):.2f} (n={len(values)})")


def benchmark(
    corpus: Path,
    wrapper: Annotated[Path, typer.Argument(help="Runs a command with a virtual sound card.")],
    starts: Annotated[int, typer.Option(min=1, help="Each start has a term of its own.")] = 8,
    guesses: Annotated[int, typer.Option(min=1, help="For each start.")] = 5,
    profile: Annotated[str | None, typer.Option(help="Passed on to the host.")] = None,
) -> None:
    """Time the host's first word, its chime and its answers, as a recording of the room shows them."""
    chance = random.Random(0)
    clips = [clip for clip in read_corpus(corpus, Half.REPORTING) if clip.kind == "term" and len(clip.text) >= 7]
    first_words, chimes, answers, peaks = [], [], [], []
    with virtual_card(wrapper, _ECHO) as card, card.recording("room") as room, tempfile.TemporaryDirectory() as folder:
        deck = Path(folder) / "deck.csv"
        options = ["--deck", deck, "--data-dir", folder, *(["--profile", profile] if profile else [])]
        for number in range(starts):
            term = chance.choice(clips).text
            deck.write_text(f"term,open\n{term},no\n")
            room.wait_for_silence()
            start = room.position
            with LiveHost("play", "--team", "Foxes", "--team", "Owls", *options, env=card.env) as host:
                first_words.append(_time_to_sound(room, start))
                room.wait_for_silence()
                host.type("game master, put the Foxes on one")
                answers += [_speech_delay(room, host, 10 + number * 3 + step) for step in range(2)]
                spoken = [clip for clip in clips if clip.text == term]
                chimes += [_chime_delay(card, room, host, chance.choice(spoken)) for _ in range(guesses)]
                peaks.append(host.peak_megabytes)
    _spread("start to first word", first_words)
    _spread("word's end to chime", [delay for delay in chimes if delay is not None])
    print(f"guesses heard: {sum(delay is not None for delay in chimes)} of {len(chimes)}")
    _spread("typed command to speech", answers)
    print(f"peak memory: {max(peaks):.0f} MB")


if __name__ == "__main__":
    typer.run(benchmark)
