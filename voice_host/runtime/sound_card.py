"""Opens the real microphone and loudspeaker, with the models and threads that serve them."""

import gc
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from voice_host.audio.devices import Device, Direction, NoDevice, Stream, find_device
from voice_host.audio.playlist import Playlist
from voice_host.audio.private_output import PrivateOutput, find_private_output
from voice_host.audio.samples import Samples
from voice_host.ears.choose import Profile, open_recogniser
from voice_host.ears.ears import Ears
from voice_host.errors import InputError
from voice_host.language import matching
from voice_host.runtime.earpiece import Earpiece
from voice_host.runtime.listener import Listener
from voice_host.runtime.loop import Loop
from voice_host.runtime.microphone import Microphone
from voice_host.runtime.session import Senses
from voice_host.runtime.sound_options import SoundOptions
from voice_host.runtime.speaker import Speaker
from voice_host.screens.base import Screen
from voice_host.store.models import Progress
from voice_host.voice.choose import open_voice

_DRAIN_SECONDS = 0.2  # closing a stream loses what is still in its buffer


class SoundCard:
    """A device that is missing is done without, and `problems` says why. An earpiece is never done without."""

    def __init__(self, options: SoundOptions, loop: Loop, cleanup: ExitStack, progress: Progress) -> None:
        self.senses = Senses()
        self.problems: list[str] = []
        self.screens: list[Screen] = []
        self._options = options
        self._loop = loop
        self._cleanup = cleanup
        self._progress = progress
        self._microphone: Microphone | None = None
        room_in, room_out = self._find("input", options.microphone), self._find("output", options.speaker)
        ear = None if options.earpiece is None else find_private_output(options.earpiece, room_out)
        matching.warm_up()
        # Loading a model holds the interpreter for longer than a device can wait, so the streams come last.
        speaker = self._load_speaker(room_out.rate) if room_out else None
        whisperer = ear and (speaker.beside(Playlist(ear.rate)) if speaker else self._load_speaker(ear.rate))
        listener = self._load_listener() if room_in else None
        _favour_the_callbacks()
        if room_out and speaker:
            with self._doing_without():
                self._attach_speaker(speaker, room_out)
        if ear and whisperer:
            self._attach_earpiece(whisperer, ear)
        if room_in and listener:
            with self._doing_without():
                self._attach_microphone(listener, room_in)

    def level(self) -> float | None:
        return self._microphone.level if self._microphone else None

    def _find(self, direction: Direction, wanted: str | None) -> Device | None:
        with self._doing_without():
            return find_device(direction, wanted)
        return None

    @contextmanager
    def _doing_without(self) -> Iterator[None]:
        try:
            yield
        except NoDevice as error:
            if str(error) not in self.problems:
                self.problems.append(str(error))

    def _load_speaker(self, rate: int) -> Speaker:
        voice = open_voice(self._options.voice, self._progress, self.problems.append)
        self._cleanup.callback(voice.close)
        speaker = Speaker(voice, Playlist(rate), self._loop.post_failure)
        self._cleanup.callback(speaker.close)
        speaker.warm_up()
        return speaker

    def _attach_speaker(self, speaker: Speaker, device: Device) -> None:
        def pull(count: int) -> Samples:
            block = speaker.playlist.pull(count)
            return self._microphone.note_played(block) if self._microphone else block

        self._cleanup.callback(Stream.playing(device, pull).close)
        self._cleanup.callback(time.sleep, _DRAIN_SECONDS)
        self.senses.speaker = speaker

    def _attach_earpiece(self, speaker: Speaker, output: PrivateOutput) -> None:
        earpiece = Earpiece(output, speaker, self.senses.speaker, self._loop.post_report)
        self._cleanup.callback(earpiece.close)
        try:
            earpiece.start()
        except NoDevice as error:
            raise InputError(f"The earpiece cannot be used. {error}") from error
        self.screens.append(earpiece)
        self.senses.earpiece = speaker

    def _load_listener(self) -> Listener:
        options = self._options
        recogniser = open_recogniser(
            options.recogniser,
            threads=options.threads,
            model=options.model,
            profile=Profile(options.profile),
            progress=self._progress,
            warn=self.problems.append,
        )
        return Listener(Ears(recogniser), self._loop.post_report)

    def _attach_microphone(self, listener: Listener, device: Device) -> None:
        speaker = self.senses.speaker
        microphone = Microphone(device.rate, speaker.playlist if speaker else None, listener.hear)
        stream = Stream.recording(device, microphone.capture)
        self._keep_doing(microphone.work, "microphone")
        self._keep_doing(listener.work, "ears")
        self._cleanup.callback(microphone.close)
        self._cleanup.callback(stream.close)
        self._microphone, self.senses.listener = microphone, listener

    def _keep_doing(self, work: Callable[[], None], name: str) -> None:
        def run() -> None:
            try:
                while True:
                    work()
            except Exception as error:
                self._loop.post_failure(error)

        threading.Thread(target=run, name=name, daemon=True).start()


def _favour_the_callbacks() -> None:
    """They are Python too, so they wait for any other thread's turn, and for the garbage collector."""
    sys.setswitchinterval(0.001)
    gc.freeze()
