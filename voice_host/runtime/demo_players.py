"""Synthesised players, who know the secret and play along."""

import random
from collections.abc import Callable, Iterator

from voice_host.audio.samples import Sound
from voice_host.errors import HostError
from voice_host.host.host import Host
from voice_host.host.scene import Scene
from voice_host.language import lines
from voice_host.runtime.simulated_room import SimulatedRoom
from voice_host.voice.choose import Voice

_PITCHES = (0.84, 1.14, 0.92, 1.07)  # one voice, played slower or faster, makes several people
_PATIENCE_SECONDS = 2.0
_MOST_REMARKS = 150
_NOT_UNDERSTOOD = "The host could not understand the synthesised players. Try another --seed."


class DemoPlayers:
    def __init__(self, host: Host, room: SimulatedRoom, voice: Voice, seed: int, write: Callable[[str], None]) -> None:
        self._host = host
        self._room = room
        self._voice = voice
        self._chance = random.Random(seed)
        self._write = write

    def play_to_the_end(self) -> None:
        remarks = self._remarks()
        for _ in range(_MOST_REMARKS):
            self._room.wait_for_the_host()
            self._room.wait(0.5)
            if self._host.is_done:
                return
            self._say(next(remarks))
        raise HostError(_NOT_UNDERSTOOD)

    def _remarks(self) -> Iterator[str]:
        """Each remark is chosen only when it is due, from the scene of that moment."""
        section = f"demo_{self._host.dialogue.topic}"
        yield from lines.wordings(f"{section}.opening")
        while True:
            scene, step = self._host.scene, self._host.table.step
            if not lines.has(f"{section}.{scene.phase}"):
                raise HostError(_NOT_UNDERSTOOD)
            for key in (f"{section}.{scene.phase}{again}" for again in ("", "_2", "_3", "_4")):
                if self._host.table.step == step and lines.has(key):
                    yield self._chance.choice(lines.wordings(key, **_fields(scene)))

    def _say(self, text: str) -> None:
        scene = self._host.scene
        side = next((index for index, score in enumerate(scene.scores) if score.active), 0)
        self._write(lines.phrase("demo.player_says", name=scene.scores[side].name, text=text))
        pitch = _PITCHES[side % len(_PITCHES)]
        speech = self._voice.render(text, speed=0.95 / pitch)
        headline = scene.headline
        self._room.play(Sound(speech.samples * 0.6, round(speech.rate * pitch)))
        for _ in range(round(_PATIENCE_SECONDS * 10)):
            if self._host.scene.headline == headline:
                self._room.wait(0.1)


def _fields(scene: Scene) -> dict[str, str]:
    return {
        "term": scene.secrets[0].terms[0].text if scene.secrets else "",
        "other": next(iter(scene.several), ""),
        "others": lines.listing(scene.several),
        "side": next((score.name for score in scene.scores if score.active), ""),
    }
