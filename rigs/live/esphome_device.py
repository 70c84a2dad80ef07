"""A stand-in for a Voice PE or, with `last_client_wins`, for linux-voice-assistant. It has a room of its own.

It is as strict as the stricter of the two: a message that the host has no business sending is noted as a violation.
"""

import asyncio
import io
import itertools
import socket
import struct
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import httpx
import numpy as np
import soundfile
from aioesphomeapi import api_pb2
from aioesphomeapi.model import MediaPlayerCommand, VoiceAssistantFeature

from rigs.live.esphome_wire import Wire
from rigs.live.network import LOOPBACK, free_port
from voice_host.audio.samples import EAR_RATE, Samples, Sound

api: Any = api_pb2  # generated, with no types
_PLAYER, _MUTE, _RING, _LAMP, _BUTTON = range(1, 6)
_BLOCK = 512
_LOST_END = EAR_RATE // 10
_STATES_AFTER = 0.1
_HARMLESS = ("AuthenticationRequest", "ConnectRequest")


@dataclass
class Device:
    key: str | None = None
    last_client_wins: bool = False
    features: int = sum(VoiceAssistantFeature[name] for name in ("API_AUDIO", "ANNOUNCE", "START_CONVERSATION"))
    can_fetch: bool = True
    is_full: bool = False  # it hangs up on any client
    echo: float = 0.3
    start_delays: tuple[float, ...] = (0.3, 0.5, 0.4)
    port: int = field(default_factory=free_port)

    def __post_init__(self) -> None:
        self.subscriber: Wire | None = None
        self.is_streaming = self.is_muted = False
        self.urls: list[str] = []
        self.played: list[Samples] = []  # block by block
        self.lights: list[Any] = []
        self.violations: list[str] = []
        self._last_press: list[Any] = []
        self._wires: list[Wire] = []
        self._sound: Samples = np.zeros(0, np.float32)
        self._talk: Samples = np.zeros(0, np.float32)
        self._delays = itertools.cycle(self.start_delays)
        self._tasks: set[asyncio.Task[None]] = set()
        self._loop = asyncio.new_event_loop()

    @property
    def uri(self) -> str:
        return f"esphome://{LOOPBACK}:{self.port}"

    @property
    def is_playing(self) -> bool:
        return bool(len(self._sound) or self._tasks)

    # What people do, from any thread.

    def speak(self, samples: Samples) -> None:
        self._soon(setattr, self, "_talk", samples)
        time.sleep(len(samples) / EAR_RATE)

    def click(self) -> None:
        """The wake word does the same."""
        self._soon(self._stop_streaming)

    def mute(self, is_muted: bool) -> None:
        self.is_muted = is_muted
        self._soon(self._tell_all, api.SwitchStateResponse(key=_MUTE, state=is_muted))

    def press(self, kind: str) -> None:
        self._last_press = [api.EventResponse(key=_BUTTON, event_type=kind)]
        self._soon(self._tell_all, *self._last_press)

    def drop_links(self) -> None:
        for wire in list(self._wires):
            self._soon(wire.close)

    @contextmanager
    def switched_on(self) -> Iterator["Device"]:
        server = self._loop.run_until_complete(asyncio.start_server(self._serve, LOOPBACK, self.port))
        done = asyncio.Event()

        def run() -> None:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(self._run_the_room(done))
                server.close()

        (thread := threading.Thread(target=run)).start()
        try:
            yield self
        finally:
            self._soon(done.set)
            thread.join()

    def _soon(self, action: Callable[..., None], *arguments: object) -> None:
        self._loop.call_soon_threadsafe(action, *arguments)

    async def _run_the_room(self, done: asyncio.Event) -> None:
        noise, began = np.random.default_rng(0), time.monotonic()
        while not done.is_set():
            await asyncio.sleep(began + len(self.played) * _BLOCK / EAR_RATE - time.monotonic())
            (sound, self._sound), (talk, self._talk) = (np.split(one, [_BLOCK]) for one in (self._sound, self._talk))
            self.played.append(np.pad(sound, (0, _BLOCK - len(sound))))
            heard = self.echo * self.played[-1] + np.pad(talk, (0, _BLOCK - len(talk))) + noise.normal(0, 3e-4, _BLOCK)
            if self.is_streaming and self.subscriber:
                data = (heard.clip(-1, 1) * 32767 * (not self.is_muted)).astype("<i2").tobytes()
                self.subscriber.send(api.VoiceAssistantAudio(data=data))

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._wires.append(wire := Wire(reader, writer))
        if self.last_client_wins:
            self.subscriber, self.is_streaming = wire, False
        with suppress(OSError, EOFError, asyncio.CancelledError):
            if self.is_full:
                writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
                await reader.read(1)
                raise ConnectionError
            if self.key:
                await wire.shake_hands("kitchen", self.key)
            while True:
                self._take(wire, await wire.read())
        wire.close()
        self._wires.remove(wire)
        if wire is self.subscriber:
            self.subscriber, self.is_streaming = None, False

    def _take(self, wire: Wire, message: Any) -> None:
        is_subscriber = wire is self.subscriber
        match name := type(message).__name__:
            case "HelloRequest":
                wire.send(api.HelloResponse(api_version_major=1, api_version_minor=10, name="kitchen"))
            case "PingRequest":
                wire.send(api.PingResponse())
            case "DisconnectRequest":
                wire.send(api.DisconnectResponse())
                wire.close()
            case "DeviceInfoRequest":
                wire.send(api.DeviceInfoResponse(name="kitchen", voice_assistant_feature_flags=self.features))
            case "ListEntitiesRequest":
                wire.send(*_entities())
            case "SubscribeStatesRequest":
                self._loop.call_later(_STATES_AFTER, self._tell_states, wire)
            case "SubscribeVoiceAssistantRequest":
                if not self.last_client_wins and (is_subscriber or not self.subscriber):
                    self.subscriber, self.is_streaming = wire if message.subscribe else None, False
            case "VoiceAssistantConfigurationRequest":
                most = int(is_subscriber or self.last_client_wins)
                wire.send(api.VoiceAssistantConfigurationResponse(max_active_wake_words=most))
            case "VoiceAssistantAnnounceRequest" if not message.text:
                if is_subscriber:
                    self.is_streaming = False
                if is_subscriber and (self.last_client_wins or not self.is_playing):  # or it is queued, and times out
                    self._play(message.media_id, lambda: self._end_announcement(wire, message.start_conversation))
            case "VoiceAssistantResponse" if not message.port:
                self.is_streaming = is_subscriber and not message.error
            case "MediaPlayerCommandRequest" if message.announcement and message.command == MediaPlayerCommand.STOP:
                self._stop_playing()
            case "MediaPlayerCommandRequest" if message.announcement and not message.has_volume:
                self._play(message.media_url, lambda: None)
            case "LightCommandRequest" if message.key == _RING:
                self.lights.append(message)
            case _:  # such as an event, which closes the microphone, or a change to what the device stores
                self.violations += [name] * (name not in _HARMLESS)

    def _play(self, url: str, then: Callable[[], None]) -> None:
        """A new URL cuts off the last, and a file loses its end."""

        async def fetch() -> None:
            sound, asked_at = np.zeros(0, np.float32), time.monotonic()
            if self.can_fetch:
                async with httpx.AsyncClient(trust_env=False, verify=False) as client:
                    sound = self._decoded((await client.get(url)).raise_for_status().content)[:-_LOST_END]
            await asyncio.sleep(asked_at + next(self._delays) - time.monotonic())
            self._sound = sound
            then()

        self.urls.append(url)
        self._stop_playing()
        self._tasks.add(task := asyncio.create_task(fetch()))
        task.add_done_callback(self._tasks.discard)

    def _stop_playing(self) -> None:
        while self._tasks:
            self._tasks.pop().cancel()
        self._sound = self._sound[:0]

    def _tell_states(self, wire: Wire) -> None:
        ring = {"state": False, "brightness": 0.5, "red": 0.25, "green": 0.5, "blue": 1}
        ring |= {name: getattr(last, name) for last in self.lights[-1:] for name in ring}
        wire.send(api.SwitchStateResponse(key=_MUTE, state=self.is_muted), api.LightStateResponse(key=_RING, **ring))
        wire.send(*self._last_press)

    def _decoded(self, data: bytes) -> Samples:
        with soundfile.SoundFile(io.BytesIO(data)) as file:
            if (found := (file.format, file.subtype, file.samplerate, file.channels)) != ("FLAC", "PCM_16", 48_000, 1):
                self.violations.append(f"a file of {found}")
            return Sound(file.read(dtype="float32"), file.samplerate).at(EAR_RATE)

    def _end_announcement(self, wire: Wire, starts_a_conversation: bool) -> None:
        wire.send(api.VoiceAssistantAnnounceFinished(success=True))
        wire.send(*[api.VoiceAssistantRequest(start=True)] * starts_a_conversation)

    def _stop_streaming(self) -> None:
        if self.is_streaming and self.subscriber:
            self.is_streaming = False
            self.subscriber.send(api.VoiceAssistantRequest(start=False))

    def _tell_all(self, message: Any) -> None:
        for wire in self._wires:
            wire.send(message)


def _entities() -> Iterator[Any]:
    formats = [
        api.MediaPlayerSupportedFormat(format="flac", sample_rate=48_000, num_channels=channels, purpose=purpose)
        for purpose, channels in enumerate((2, 1))  # for music, and for announcements
    ]
    yield api.ListEntitiesMediaPlayerResponse(key=_PLAYER, name="Media Player", supported_formats=formats)
    yield api.ListEntitiesSwitchResponse(key=_MUTE, name="Mute")
    yield api.ListEntitiesLightResponse(key=_LAMP, name="String lights")
    yield api.ListEntitiesLightResponse(key=_RING, name="LED Ring")
    yield api.ListEntitiesEventResponse(key=_BUTTON, name="Button press", event_types=["double_press", "long_press"])
    yield api.ListEntitiesDoneResponse()
