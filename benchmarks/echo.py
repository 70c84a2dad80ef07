"""Whether the host hears itself, and whether a player can talk over it: `python -m benchmarks.echo CORPUS`."""

import random
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from rigs.echo.peers import Canceller
from rigs.echo.scenes import Hardware, onset_of, play_scene
from rigs.speech import acoustics
from rigs.speech.corpus import ENGLISH, Clip, Half, read_corpus
from rigs.speech.trials import QUESTIONS
from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.audio.tones import tone
from voice_host.ears.ears import Ears
from voice_host.ears.recognisers.base import Recogniser
from voice_host.ears.recognisers.choose import open_recogniser
from voice_host.errors import HostError, InputError
from voice_host.language.intents.grammar import Context
from voice_host.language.listening import Guess, Listening, Utterance
from voice_host.language.matching.matcher import Verdict
from voice_host.rules import Term
from voice_host.voice.choose import open_voice

LINES = {
    "Three, four or five?": "choose_card",
    "Say ready when you are.": "memorise",
    "Paused. To go on, say: carry on.": None,
    "If I ever miss a right guess, say: game master, count it.": None,
}
GREETING = "Welcome to the table, and good luck to both teams."
LONG_LINE = "The red team is on square twelve, and it is their turn to pick a card from one of the piles."
COMMANDS = ("Game master, pause.", "Game master, undo.", "Game master, count it.")
TONES = ("start", "half_time", "ten_seconds", "buzzer")
ECHOES = (None, -20, -10, 0, 6)  # in decibels, against the player
PLAYER_LEVEL = 0.05
CARD_DELAY = 0.1  # allowed for the microphone's and the loudspeaker's buffers


class Scene(StrEnum):
    """Each is a method of the bench."""

    ALONE = auto()
    UNDER_CHAT = auto()
    FIRST_LINE = auto()
    LATER_LINE = auto()
    AFTER_A_LINE = auto()
    TONES = auto()


@dataclass(frozen=True, eq=False)
class Stage:
    hardware: Hardware
    player_room: Samples
    noise: Samples

    def room(self, length: int, speech: Samples | None = None, at: int = 0) -> Samples:
        sound = self.noise[:length].copy()
        if speech is not None:
            wet = acoustics.through(self.player_room, np.pad(speech, (0, EAR_RATE // 2)))
            sound[at : at + len(wet)] += wet * (PLAYER_LEVEL / acoustics.level(wet[: len(speech)]))
        return sound


class Bench:
    def __init__(self, clips: list[Clip], recogniser: Recogniser, seed: int, canceller: Canceller) -> None:
        self._canceller = canceller
        self._clips = clips
        self._recogniser = recogniser
        self._seed = seed
        # The other noises are voices, which the host is meant to stop for.
        noises = self._kind("noise")
        self._dishes = next((clip for clip in noises if "dishes" in clip.path.name), noises[0]).read()
        host, player = (open_voice(name, None, typer.echo) for name in ("piper", "john"))
        self._lines = {text: host.render(text).at(EAR_RATE) for text in (*LINES, GREETING, LONG_LINE)}
        self._commands = {text: player.render(text).at(EAR_RATE) for text in COMMANDS}

    def alone(self, echo: int | None, number: int) -> dict[str, float]:
        """The host's first two lines, with a dropout in every third trial."""
        rng, stage = self._stage(echo, number)
        text = list(LINES)[number // 2 % len(LINES)]
        host = _joined(0.5, self._lines[text], rng.uniform(0.2, 3), self._lines[text])
        dropout_at = rng.uniform(1, len(host) / EAR_RATE) if number % 3 == 2 else None
        hardware = replace(stage.hardware, dropout_at=dropout_at)
        outcome = play_scene(host, stage.room(len(host) + 2 * EAR_RATE), hardware, number)
        reports = self._hear(outcome.for_the_ears, Listening(context=Context(LINES[text])))
        return {
            "obeyed itself": any(isinstance(report, Utterance) and report.trusted for report in reports),
            "any report": bool(reports),
            "stopped": outcome.stopped_at is not None,
        }

    def under_chat(self, echo: int | None, number: int) -> dict[str, float]:
        """The host talks on through chat, which keeps the guard open."""
        rng, stage = self._stage(echo, number)
        text = list(LINES)[number // 2 % len(LINES)]
        before = _joined(0.5, self._lines[GREETING], 1.0)
        host = _joined(before, self._lines[text])
        chat = rng.choice(self._kind("talk")).read()[: len(self._lines[text]) + EAR_RATE]
        room = stage.room(len(host) + 3 * EAR_RATE, chat, len(before) - EAR_RATE // 2)
        outcome = play_scene(host, room, stage.hardware, number, may_stop=False)
        reports = self._hear(outcome.for_the_ears, Listening(context=Context(LINES[text])))
        return {"obeyed itself": any(isinstance(report, Utterance) and report.trusted for report in reports)}

    def first_line(self, echo: int | None, number: int) -> dict[str, float]:
        return self._talk_over(echo, number, _joined(0.5))

    def later_line(self, echo: int | None, number: int) -> dict[str, float]:
        return self._talk_over(echo, number, _joined(0.5, self._lines[GREETING], 2.0))

    def after_a_line(self, echo: int | None, number: int) -> dict[str, float]:
        """The first guess of a turn: within a second of the host's last word and the tone."""
        rng, stage = self._stage(echo, number)
        clip = rng.choice(self._kind("term"))
        host = _joined(
            0.5, self._lines[GREETING], 1.0, self._lines["Say ready when you are."], tone("start").at(EAR_RATE)
        )
        onset = len(host) + round(rng.uniform(0, 1) * EAR_RATE)
        return self._guess(stage, host, clip, onset, number)

    def tones(self, echo: int | None, number: int) -> dict[str, float]:
        rng, stage = self._stage(echo, number)
        clip = rng.choice([clip for clip in self._kind("term") if " " in clip.text or len(clip.text) >= 7])
        before = _joined(0.5, self._lines[GREETING], 3.0)
        onset = len(before) + round(stage.hardware.latency * EAR_RATE)  # the word and the tone arrive together
        host = _joined(before, tone(TONES[number // 2 % len(TONES)]).at(EAR_RATE))
        return self._guess(stage, host, clip, onset, number)

    def _guess(self, stage: Stage, host: Samples, clip: Clip, onset: int, number: int) -> dict[str, float]:
        speech = _trimmed(clip.read())
        room = stage.room(onset + len(speech) + 3 * EAR_RATE, speech, onset)
        with_host = play_scene(host, room, stage.hardware, number, may_stop=False).for_the_ears
        listening = Listening(term=Term(clip.text))
        return {
            name: any(
                isinstance(report, Guess) and report.verdict is Verdict.HIT
                for report in self._hear(sound[onset - EAR_RATE :], listening)
            )
            for name, sound in (("heard", with_host), ("heard without", room))
        }

    def _talk_over(self, echo: int | None, number: int, before: Samples) -> dict[str, float]:
        rng, stage = self._stage(echo, number)
        if number % 5 == 4:
            text = rng.choice(COMMANDS)
            speech = _trimmed(self._commands[text])
        else:
            clip = rng.choice([clip for clip in self._kind("command") if clip.text in QUESTIONS])
            text, speech = clip.text, _trimmed(clip.read())
        host = _joined(before, self._lines[LONG_LINE])
        onset = len(before) + round(rng.uniform(0.7, 2.5) * EAR_RATE)
        room = stage.room(onset + len(speech) + 3 * EAR_RATE, speech, onset)
        outcome = play_scene(host[: len(room)], room, stage.hardware, number)
        context = Context(QUESTIONS.get(text))

        def understood(sound: Samples) -> bool:
            reports = self._hear(sound[onset - EAR_RATE :], Listening(context=context))
            meant = [
                ENGLISH.grammar.understand(each.heard, context)
                for each in reports
                if isinstance(each, Utterance) and each.trusted
            ]
            return meant == [ENGLISH.grammar.understand(text, context)]

        delay = np.inf if outcome.stopped_at is None else outcome.stopped_at - onset / EAR_RATE
        return {
            "understood": understood(outcome.for_the_ears),
            "understood without": understood(room),
            "stopped": 0 < delay < 1,
            "silent in 300 ms": 0 < delay <= 0.3 - CARD_DELAY,
        }

    def _stage(self, echo: int | None, number: int) -> tuple[random.Random, Stage]:
        """Odd trials have dishes 15 dB under the player. One in four has a loudspeaker that clips."""
        rng = random.Random(f"{self._seed} {number}")
        host_room, player_room = (
            acoustics.across_a_table(acoustics.from_direct_sound(rng.choice(self._kind("room")).read())) for _ in "ab"
        )
        line = self._lines[GREETING]
        gain = PLAYER_LEVEL / acoustics.level(acoustics.through(host_room, line))
        hardware = Hardware(
            host_room * (0.0 if echo is None else gain * 10 ** (echo / 20)),
            latency=rng.uniform(0.03, 0.4),
            clips_at=0.5 * float(np.abs(line).max()) if rng.random() < 0.25 else 1.0,
            drift=rng.uniform(-1e-4, 1e-4),
            canceller=self._canceller,
        )
        length = 20 * EAR_RATE
        noise = acoustics.looped(self._dishes, length, rng.randrange(60 * EAR_RATE))
        hiss = np.random.default_rng(number).normal(0, PLAYER_LEVEL / 300, length).astype(np.float32)
        noise = hiss + acoustics.at_level(noise, PLAYER_LEVEL, -15) * (number % 2)
        return rng, Stage(hardware, player_room, noise)

    def _hear(self, sound: Samples, listening: Listening) -> list[Guess | Utterance]:
        ears = Ears(self._recogniser, ENGLISH)
        ears.listen(listening)
        return ears.feed(sound) + ears.flush()

    def _kind(self, kind: str) -> list[Clip]:
        if clips := [clip for clip in self._clips if clip.kind == kind]:
            return clips
        raise InputError(f"This half of the corpus has no '{kind}' clips. Add some.")


def _joined(*parts: Samples | float) -> Samples:
    """Sounds and seconds of silence."""
    sounds = [part if isinstance(part, np.ndarray) else np.zeros(round(part * EAR_RATE)) for part in parts]
    return np.concatenate(sounds, dtype=np.float32)


def _trimmed(speech: Samples) -> Samples:
    return speech[onset_of(speech) :]


def _rows(bench: Bench, trials: int, echoes: Sequence[int | None], scenes: Iterable[Scene]) -> Iterator[str]:
    for scene in scenes:
        for echo in echoes:
            results = [getattr(bench, scene)(echo, number) for number in range(trials)]
            counts = ", ".join(f"{name} {sum(result[name] for result in results):.0f}" for name in results[0])
            yield f"{scene:<11} echo {'none' if echo is None else echo:>4}  of {trials}: {counts}"


def main(
    corpus: Path,
    trials: Annotated[int, typer.Option(min=1, help="Trials for each condition and echo level.")] = 16,
    echo: Annotated[list[int] | None, typer.Option(help="Only this echo level, in dB against the player.")] = None,
    scene: Annotated[list[Scene] | None, typer.Option(help="Only this scene.")] = None,
    canceller: Canceller = Canceller.OWN,
    half: Half = Half.REPORTING,
    seed: int = 0,
) -> None:
    try:
        bench = Bench(read_corpus(corpus, half), open_recogniser("whisper"), seed, canceller)
        for row in _rows(bench, trials, echo or ECHOES, scene or Scene):
            print(row, flush=True)
    except HostError as error:
        print(error, file=sys.stderr)
        raise typer.Exit(2 if isinstance(error, InputError) else 1) from None


if __name__ == "__main__":
    typer.run(main)
