"""A game in the simulated room, on virtual time, and the demo's synthesised players."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import cache

import numpy as np

from voice_host.audio.samples import Samples, Sound
from voice_host.errors import HostError
from voice_host.host.host import Host
from voice_host.host.scene import Scene
from voice_host.language.lines import Lines
from voice_host.runtime.listener import News
from voice_host.runtime.pipeline import Models, Pipeline
from voice_host.runtime.session import Session
from voice_host.runtime.transports.simulated_room import RATE, SimulatedRoom
from voice_host.runtime.watchdog import TICK_SECONDS
from voice_host.screens.base import Screen
from voice_host.voice.choose import Voice

_BLOCK, _SILENT_BLOCK = RATE // 25, RATE // 10  # most of the work on silence is for each block
_LONGEST_SPEECH = 300.0
_PITCHES = (0.84, 1.14, 0.92, 1.07)  # one voice, played slower or faster, makes several people
_PATIENCE_SECONDS = 2.0
_MOST_REMARKS = 150
_NOT_UNDERSTOOD = "The host could not understand the synthesised players. Try another --seed."


class Simulation:
    """Is to the simulated room what the main loop and the threads are to a real one. Time passes only in its calls."""

    def __init__(self, host: Host, room: SimulatedRoom, models: Models, screens: Sequence[Screen]) -> None:
        self.room = room
        self._news: list[News] = []
        self._ticked_at = 0
        self._pipeline = Pipeline(room, models, self._news.append, _raise)
        self._senses = self._pipeline.senses
        self.session = Session(host, self._senses, [*self._pipeline.screens, *screens], save=lambda _: None)
        self.session.start()

    def play(self, speech: Sound) -> None:
        samples = speech.at(RATE)
        for block in np.pad(samples, (0, -len(samples) % _BLOCK)).reshape(-1, _BLOCK):
            self._step(block)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds * RATE / _SILENT_BLOCK)):
            self._step(np.zeros(_SILENT_BLOCK, dtype=np.float32))

    def wait_until(self, condition: Callable[[], object], seconds: float) -> bool:
        for _ in range(round(seconds * 10)):
            if condition():
                break
            self.wait(0.1)
        return bool(condition())

    def wait_for_the_host(self) -> None:
        if not self.wait_until(lambda: not self._senses.speaking, _LONGEST_SPEECH):
            raise HostError("The host never finished talking. Please report this.")

    def close(self) -> None:
        self._pipeline.close()

    def _step(self, players: Samples) -> None:
        self._pipeline.catch_up()
        self.room.exchange(players)
        self._pipeline.catch_up()
        if self.room.position - self._ticked_at >= TICK_SECONDS * RATE:
            self._ticked_at = self.room.position
            self._pipeline.tick()
        self.session.advance(len(players) / RATE)
        while self._news:
            self.session.take_report(self._news.pop(0))


def _raise(error: BaseException) -> None:
    raise error


class DemoPlayers:
    """They know the secret, and play along."""

    def __init__(self, game: Simulation, voice: Voice, seed: int, write: Callable[[str], None]) -> None:
        self._host = game.session.host
        self._lines = self._host.dialogue.lines
        self._game = game
        self._render = cache(voice.render)
        self._chance = random.Random(seed)
        self._write = write

    def play_to_the_end(self) -> None:
        remarks = self._remarks()
        for _ in range(_MOST_REMARKS):
            self._game.wait_for_the_host()
            self._game.wait(0.5)
            if self._host.is_done:
                return
            if (remark := next(remarks, None)) is None:
                break
            self._say(remark)
        raise HostError(_NOT_UNDERSTOOD)

    def _remarks(self) -> Iterator[str]:
        """Each remark is chosen only when it is due, from the scene of that moment."""
        section = f"demo_{self._host.dialogue.topic}"
        yield from self._lines.wordings(f"{section}.opening")
        while self._lines.has(f"{section}.{self._host.scene.phase}"):  # or this would go round without ever yielding
            scene, step = self._host.scene, self._host.table.step
            for key in (f"{section}.{scene.phase}{again}" for again in ("", "_2", "_3", "_4")):
                if self._host.table.step == step and self._lines.has(key):
                    yield self._chance.choice(self._lines.wordings(key, **_fields(self._lines, scene)))

    def _say(self, text: str) -> None:
        scene = self._host.scene
        side = next((index for index, score in enumerate(scene.scores) if score.active), 0)
        self._write(self._lines.phrase("demo.player_says", name=scene.scores[side].name, text=text))
        pitch = _PITCHES[side % len(_PITCHES)]
        speech = self._render(text, speed=0.95 / pitch)
        headline = scene.headline
        self._game.play(Sound(speech.samples * 0.6, round(speech.rate * pitch)))
        self._game.wait_until(lambda: self._host.scene.headline != headline, _PATIENCE_SECONDS)


def _fields(lines: Lines, scene: Scene) -> dict[str, str]:
    others = [scene.seats[one] for one in scene.several]
    return {
        "term": scene.secrets[0].terms[0].text if scene.secrets else "",
        "other": next(iter(others), ""),
        "others": lines.listing(others),
        "side": next((score.name for score in scene.scores if score.active), ""),
    }
