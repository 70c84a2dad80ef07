"""A room with no sound card, on virtual time: samples pass straight between the players and the pipeline."""

import numpy as np

from voice_host.audio.samples import Samples, Sound
from voice_host.runtime.transports.base import Connection, Transport

RATE = 22_050
_ECHO_DELAY = RATE // 10


class SimulatedRoom(Transport):
    """With an `echo`, the microphone hears the loudspeaker at that many decibels."""

    real_time = False
    microphone_rate = loudspeaker_rate = RATE
    _connection: Connection

    def __init__(self, *, echo: float | None = None, earpiece: bool = False) -> None:
        self.earpiece_rate = RATE if earpiece else None
        self.position = 0  # in samples
        self._echo_gain = 0.0 if echo is None else 10 ** (echo / 20)
        self._on_its_way: Samples = np.zeros(_ECHO_DELAY, dtype=np.float32)
        self._tracks: dict[str, bytearray] = {name: bytearray() for name in ("players", "loudspeaker", "earpiece")}

    def start(self, connection: Connection) -> None:
        self._connection = connection

    def exchange(self, players: Samples) -> None:
        """Lets as much time pass as the players' block lasts."""
        count = len(players)
        played = self._connection.pull_loudspeaker(count)
        echo, self._on_its_way = np.split(np.concatenate([self._on_its_way, played]), [count])
        self._connection.capture(players + self._echo_gain * echo, RATE)
        self._tracks["players"] += players.tobytes()
        self._tracks["loudspeaker"] += played.tobytes()
        if self.earpiece_rate:
            self._tracks["earpiece"] += self._connection.pull_earpiece(count).tobytes()
        self.position += count

    def track(self, name: str, start: int = 0, end: int | None = None) -> Sound:
        """What the "players", the "loudspeaker" or the "earpiece" gave between two positions."""
        return Sound(np.frombuffer(self._tracks[name], dtype=np.float32)[start:end].copy(), RATE)

    @property
    def recording(self) -> Sound:
        """The host and the players together."""
        return Sound(self.track("players").samples + self.track("loudspeaker").samples, RATE)
