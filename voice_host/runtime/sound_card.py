"""Opens the real microphone and loudspeaker, with the models and threads that serve them."""

import gc
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from voice_host.audio.devices.portaudio import Device, Direction, NoDevice, find_device
from voice_host.audio.devices.private_output import PrivateOutput, find_private_output
from voice_host.audio.playlist import Playlist
from voice_host.ears.ears import Ears
from voice_host.ears.recognisers.choose import SECOND_OPINION, Profile, open_recogniser
from voice_host.errors import InputError
from voice_host.language.matching import matcher
from voice_host.models.cache import OnProgress, is_cached
from voice_host.runtime.earpiece import Earpiece
from voice_host.runtime.kept_ears import KeptEars
from voice_host.runtime.kept_voice import KeptVoice
from voice_host.runtime.loop import Loop
from voice_host.runtime.room_devices import RoomDevices
from voice_host.runtime.session import Senses
from voice_host.runtime.sound_options import SoundOptions
from voice_host.runtime.speaker import Speaker
from voice_host.screens.base import Screen


class SoundCard:
    """A device that is missing is done without, and `problems` says why. An earpiece is never done without."""

    def __init__(self, options: SoundOptions, loop: Loop, cleanup: ExitStack, progress: OnProgress) -> None:
        self.senses = Senses()
        self.problems: list[str] = []
        self.screens: list[Screen] = []
        self._options = options
        self._loop = loop
        self._cleanup = cleanup
        self._progress = progress
        self._room = RoomDevices(loop)
        room_in, room_out = self._find("input", options.microphone), self._find("output", options.speaker)
        ear = None if options.earpiece is None else find_private_output(options.earpiece, room_out)
        matcher.warm_up()
        # Loading a model holds the interpreter for longer than a device can wait, so the streams come last.
        speaker = self._load_speaker(room_out.rate) if room_out else None
        whisperer = ear and (speaker.beside(Playlist(ear.rate)) if speaker else self._load_speaker(ear.rate))
        listener = self._load_listener() if room_in else None
        _favour_the_callbacks()
        cleanup.callback(self._room.close)
        if room_out and speaker:
            with self._doing_without():
                self._room.attach_loudspeaker(room_out, speaker.playlist)
                self.senses.speaker = speaker
        if ear and whisperer:
            self._attach_earpiece(whisperer, ear)
        if room_in and listener:
            with self._doing_without():
                self._room.attach_microphone(room_in, listener)
                self.senses.listener = listener
        self._room.watch()

    def level(self) -> float | None:
        return self._room.level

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
        voice = KeptVoice(self._options.voice, self._progress, self.problems.append, self._loop.post_report)
        speaker = Speaker(voice, Playlist(rate), lambda _: None)  # the voice reports its own faults
        self._cleanup.callback(speaker.close)
        self._cleanup.callback(voice.close)  # first, or the speaker would wait for a stuck line
        speaker.warm_up()
        return speaker

    def _attach_earpiece(self, speaker: Speaker, output: PrivateOutput) -> None:
        earpiece = Earpiece(output, speaker, self.senses.speaker, self._loop.post_report)
        self._cleanup.callback(earpiece.close)
        try:
            earpiece.start()
        except NoDevice as error:
            raise InputError(f"The earpiece cannot be used. {error}") from error
        self.screens.append(earpiece)
        self.senses.earpiece = speaker

    def _load_listener(self) -> KeptEars:
        profile = Profile(self._options.profile)

        def reload() -> Ears:
            """Nothing is fetched in the middle of a game."""
            return self._load_ears(profile if is_cached(SECOND_OPINION) else Profile.LIGHT, None)

        ears = KeptEars(self._load_ears(profile, self._progress), reload, self._loop.post_report)
        self._cleanup.callback(ears.close)
        return ears

    def _load_ears(self, profile: Profile, progress: OnProgress | None) -> Ears:
        options = self._options
        recogniser = open_recogniser(
            options.recogniser,
            threads=options.threads,
            model=options.model,
            profile=profile,
            progress=progress,
            warn=self.problems.append,
        )
        return Ears(recogniser)


def _favour_the_callbacks() -> None:
    """They are Python too, so they wait for any other thread's turn, and for the garbage collector."""
    sys.setswitchinterval(0.001)
    gc.freeze()
