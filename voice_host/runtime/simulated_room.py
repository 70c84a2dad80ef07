"""A room with no sound card, on virtual time: the real ears and voice, with samples passed straight between them."""

import numpy as np

from voice_host.audio.playlist import Playlist
from voice_host.audio.samples import Samples, Sound
from voice_host.ears.ears import Ears
from voice_host.ears.recognisers.base import Recogniser
from voice_host.errors import HostError
from voice_host.host.host import Host
from voice_host.runtime.listener import Listener, News
from voice_host.runtime.microphone import Microphone
from voice_host.runtime.session import Senses, Session
from voice_host.runtime.speaker import Speaker
from voice_host.screens.base import Screen
from voice_host.voice.choose import Voice

RATE = 22_050
_BLOCK = RATE // 50


class SimulatedRoom:
    def __init__(self, host: Host, voice: Voice, recogniser: Recogniser, screen: Screen) -> None:
        self._heard: list[Samples] = []
        self._reports: list[News] = []
        self._speaker = Speaker(voice, Playlist(RATE), _raise)
        self._listener = Listener(Ears(recogniser), self._reports.append)
        self._microphone = Microphone(RATE, self._speaker.playlist, self._listener.hear)
        self._session = Session(host, Senses(self._speaker, self._listener), [screen], save=lambda _: None)
        self._session.start()

    @property
    def recording(self) -> Sound:
        """The host and the players together."""
        return Sound(np.concatenate(self._heard), RATE)

    def play(self, speech: Sound) -> None:
        samples = speech.at(RATE)
        for block in np.pad(samples, (0, -len(samples) % _BLOCK)).reshape(-1, _BLOCK):
            self._step(block)

    def wait(self, seconds: float) -> None:
        self.play(Sound(np.zeros(round(seconds * RATE), dtype=np.float32), RATE))

    def wait_for_the_host(self) -> None:
        while self._speaker.playlist.busy:
            self.wait(0.1)

    def close(self) -> None:
        self._speaker.close()

    def _step(self, players: Samples) -> None:
        self._speaker.wait_until_rendered()
        self._heard.append(players + self._microphone.note_played(self._speaker.playlist.pull(_BLOCK)))
        self._microphone.capture(players)
        for stage in (self._microphone, self._listener):
            while stage.has_work:
                stage.work()
        self._session.advance(_BLOCK / RATE)
        while self._reports:
            self._session.take_report(self._reports.pop(0))


def _raise(error: HostError) -> None:
    raise error
