"""A room with no sound card, on virtual time: samples pass straight between the players and the pipeline."""

import numpy as np

from voice_host.audio.samples import Samples, Sound
from voice_host.runtime.transports.base import Connection, Transport

RATE = 22_050


class SimulatedRoom(Transport):
    """Has no echo, and keeps all that is said in it."""

    real_time = False
    microphone_rate = loudspeaker_rate = RATE
    _connection: Connection

    def __init__(self) -> None:
        self.position = 0  # in samples
        self._recorded = bytearray()

    def start(self, connection: Connection) -> None:
        self._connection = connection

    def exchange(self, players: Samples) -> None:
        """Lets as much time pass as the players' block lasts."""
        self._recorded += (players + self._connection.pull_loudspeaker(len(players))).tobytes()
        self._connection.capture(players, RATE)
        self.position += len(players)

    @property
    def recording(self) -> Sound:
        """The host and the players together."""
        return Sound(np.frombuffer(self._recorded, dtype=np.float32).copy(), RATE)
