"""The sound card, satellites and a browser side by side, in real time: python -m benchmarks.speakers CORPUS

The room is recorded with the loudspeaker's echo in it, so that a guess and its chime lie on one time line.
"""

import itertools
import math
import statistics
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import numpy as np
import typer

from rigs.live.devices import Device, hosted
from rigs.live.host import LiveHost
from rigs.live.network import Relay
from rigs.live.sound_card import AUDIBLE, Card, Recording, find, virtual_card
from rigs.speech.corpus import Half, read_corpus
from rigs.speech.trials import TEAMS, Mixer, Trial
from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.audio.tones import tone
from voice_host.voice.synthesised_players import SynthesisedPlayers

_ECHO, _JITTER, _CUT, _LONGEST_GAP = -10, 0.2, 10, 0.9
_PROCESSING = ("echoCancellation", "noiseSuppression", "autoGainControl")
# Each reply has words in it that the host is listening for just then.
_PROMPTS = (
    "repeat",
    "help",
    "pause",
    "help",
    "carry on",
    "stop the game",
    "repeat",
    "no",
    "where are we",
)


@dataclass
class Table:
    card: Card
    room: Recording
    host: LiveHost
    network: Relay

    def begin_turn(self) -> None:
        self.host.type(*(f"game master, put the {team} on one" for team in TEAMS), "three", "ready")
        self.wait_for_the_host()

    def guess(self, trial: Trial) -> float | None:
        """Seconds from the word's end to the chime, if it was heard. The turn is over either device."""
        start, states = self.room.position, len(self.host.of("state"))
        self.card.speak(trial.sound)
        if not self.host.changes_after(states, 1.5):
            self.host.type("game master, give up")
            return None
        time.sleep(0.5)
        heard = self.room.between(start)
        assert trial.word_ends
        return (find(tone("hit").at(EAR_RATE), heard)[0] - find(trial.sound, heard)[0]) / EAR_RATE - trial.word_ends

    def wait_for_the_host(self, quiet: float = 0.8) -> None:
        self.room.wait_for_sound(self.room.position)
        self.room.wait_for_silence(quiet)


@dataclass(frozen=True)
class Setup:
    device: Device
    asking: dict[str, bool]
    jitter: float = 0.0

    @contextmanager
    def table(self, term: str | None) -> Iterator[Table]:
        with virtual_card(_ECHO) as card, card.recording("room") as room, TemporaryDirectory() as folder:
            (deck := Path(folder) / "deck.csv").write_text(f"term,open\n{term},no\n")
            options = ["activity", "--team", TEAMS[0], "--team", TEAMS[1], "--deck", deck, "--data-dir", folder]
            with hosted(self.device, card, "play", *options, asking=self.asking) as (host, network):
                network.jitter = self.jitter
                host.type("game master, where are we")
                (table := Table(card, room, host, network)).wait_for_the_host()
                yield table


def _guesses(setup: Setup, trials: Sequence[Trial]) -> str:
    """Each term has a host of its own."""
    delays, count = {}, len(trials)
    for term in dict.fromkeys(trial.term for trial in trials):
        with setup.table(term) as table:
            for number, trial in enumerate(trials):
                if trial.term == term:
                    table.begin_turn()
                    delays[number] = table.guess(trial)
    heard = sorted(delay for delay in delays.values() if delay is not None)
    if not heard:
        return f"none of {count} heard"
    missed = sorted(number for number, delay in delays.items() if delay is None)
    return (
        f"{len(heard)} of {count} heard (missed: {missed}); "
        f"chime after {statistics.median(heard):.2f} s, 95% within {heard[int(0.95 * len(heard))]:.2f} s"
    )


def _own_lines(table: Table, count: int) -> str:
    """Whatever the host does that nobody typed, it has heard from itself."""
    host, lines, obeyed = table.host, 0, []
    for prompt in itertools.cycle(_PROMPTS):
        said = len(host.of("say"))
        host.type(f"game master, {prompt}")
        lines, events = lines + len(host.of("say")) - said, len(host.events)
        table.wait_for_the_host(1.5)
        obeyed += [(prompt, event) for event in host.events[events:][:1]]
        if lines >= count and prompt == _PROMPTS[-1]:
            break
    return f"obeyed itself {len(obeyed)} times in {lines} lines: {obeyed}"


def _interruptions(table: Table, count: int) -> str:
    """From the start of a synthesised player's words until the loudspeaker has a gap longer than any of its own."""
    delays = []
    with closing(SynthesisedPlayers()) as players, table.card.recording() as loudspeaker:
        for number in range(count):
            words = players.say("Hang on a moment, who wants some more tea?", number)
            words = words[np.flatnonzero(np.abs(words) > 0.02)[0] :]
            table.host.type("game master, tell us the rules")
            loudspeaker.wait_for_sound(loudspeaker.position)
            time.sleep(1.5 + number % 4 / 3)
            in_room, played = table.room.position, loudspeaker.position
            table.card.speak(words)
            time.sleep(1)
            began = played + find(words, table.room.between(in_room))[0]
            loud = np.flatnonzero(np.abs(loudspeaker.between(began)) > AUDIBLE)
            edges = np.concatenate([[0], loud, [loudspeaker.position - began]])
            stops = edges[:-1][np.diff(edges) > _LONGEST_GAP * EAR_RATE]
            delays.append(stops[0] / EAR_RATE if len(stops) else math.inf)
            table.host.type("game master, where are we")
            table.wait_for_the_host(1.5)
    return f"stopped after {statistics.median(delays):.2f} s: {[round(float(delay), 2) for delay in sorted(delays)]}"


def _cut(table: Table, trial: Trial) -> str:
    table.begin_turn()
    host = table.host
    turn, secrets, cut_at = host.state["turn"], len(host.of("secret")), time.monotonic()
    table.network.cut(_CUT)
    if not host.until(lambda: host.state["phase"] == "paused", _CUT):
        return "no pause"
    paused_after, said = host.state["at"] - cut_at, len(host.of("say"))
    if not host.until(lambda: len(host.of("say")) > said, 4 * _CUT):
        return "it never came back"
    back_after = time.monotonic() - cut_at - _CUT
    table.wait_for_the_host()
    if not (by_itself := host.state["phase"] != "paused"):
        host.type("game master, carry on")
        table.wait_for_the_host()
    is_same = (host.state["phase"], host.state["turn"], len(host.of("secret"))) == ("present", turn, secrets)
    heard = table.guess(trial) is not None
    return (
        f"paused after {paused_after:.1f} s, back {back_after:.1f} s after its end; {is_same=}, {by_itself=}, {heard=}"
    )


def _evening(table: Table, trials: Sequence[Trial], talk: Sequence[Samples], minutes: int) -> Iterator[str]:
    """Turns with talk before the guess, on one host. Some have jitter, some a cut, and some a question after them."""
    host, counts = table.host, Counter[str]()
    ends = time.monotonic() + 60 * minutes
    for number, trial in enumerate(itertools.cycle(one for one in trials if one.term == trials[0].term), 1):
        table.network.jitter = _JITTER * (number // 10 % 2)
        if host.state["phase"] == "paused":
            counts["left paused"] += 1
            host.type("game master, carry on")
        if number % 15 == 0:
            counts["cuts"] += 1
            yield f"cut in turn {number}: {_cut(table, trial)}"
        else:
            table.begin_turn()
            table.card.speak(talk[number % len(talk)])
            counts["turns"] += 1
            counts["heard"] += table.guess(trial) is not None
        if number % 5 == 0:
            host.type("game master, stop the game")
            table.wait_for_the_host(1.5)
            host.type("game master, no")
        table.room.wait_for_silence()
        if (is_over := time.monotonic() > ends) or number % 30 == 0:
            load = host.cpu_seconds / (seconds := time.monotonic() - host.started)
            yield f"{seconds / 60:.0f} minutes: {dict(counts)}, {host.peak_megabytes:.0f} MB, {load:.2f} of a core"
        if is_over:
            return


def _rows(
    setup: Setup, trials: Sequence[Trial], guesses: int, lines: int, jittered: int, interruptions: int
) -> Iterator[str]:
    if interruptions:
        with setup.table(trials[0].term) as table:
            yield _interruptions(table, interruptions)
    if guesses:
        yield _guesses(setup, trials[:guesses])
    if lines:
        with setup.table(trials[0].term) as table:
            yield _own_lines(table, lines)
    if jittered and setup.device is not Device.SOUND_CARD:
        setup = replace(setup, jitter=_JITTER)
        yield f"with jitter: {_guesses(setup, trials[:jittered])}"
        with setup.table(trials[0].term) as table:
            yield f"with jitter: {_own_lines(table, lines // 3)}"
            yield f"cut for {_CUT} s: {_cut(table, trials[0])}"


def benchmark(
    corpus: Path,
    device: Annotated[list[Device] | None, typer.Option("--device", "--way", help="Without one, all but lva.")] = None,
    guesses: int = 100,
    lines: int = 100,
    interruptions: int = 10,
    jittered: Annotated[int, typer.Option(help="The first so many again, over a bad network.")] = 30,
    processing: Annotated[
        str | None, typer.Option(help=f"All that the browser is to use of {','.join(_PROCESSING)}.")
    ] = None,
    minutes: Annotated[int, typer.Option(help="Instead, play one evening of this length on each.")] = 0,
    at_once: Annotated[int, typer.Option(min=1, help="Devices that run at the same time.")] = 1,
) -> None:
    """Each device hears the same trials at `table`."""
    mixer = Mixer(read_corpus(corpus, Half.REPORTING), 1)
    trials = [mixer.trial("table", number) for number in range(max(guesses, jittered, 1))]
    asking = {} if processing is None else {name: name in processing for name in _PROCESSING}

    def rows(setup: Setup) -> Iterator[str]:
        if not minutes:
            yield from _rows(setup, trials, guesses, lines, jittered, interruptions)
            return
        with setup.table(trials[0].term) as table:
            yield from _evening(table, trials, [mixer.trial("chat", number).sound for number in range(40)], minutes)

    def run(one: Device) -> None:
        try:
            for row in rows(Setup(one, asking)):
                print(f"{one}: {row}", flush=True)
        except Exception as error:
            print(f"{one}: failed with {error!r}", flush=True)  # now, and not when the others have finished
            raise

    with ThreadPoolExecutor(at_once) as pool:
        list(pool.map(run, device or [one for one in Device if one is not Device.LVA]))


if __name__ == "__main__":
    typer.run(benchmark)
