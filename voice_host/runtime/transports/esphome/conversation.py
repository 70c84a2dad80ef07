"""Keeps a connected device's microphone open, and has it play files.

The microphone opens after an announcement that starts a conversation. Most events of a voice assistant would close it
again, and so would another announcement, so none is sent, and all other sound goes to the media player.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import numpy as np
from aioesphomeapi.client import APIClient
from aioesphomeapi.core import APIConnectionError
from aioesphomeapi.model import EntityState, Event, LightState, MediaPlayerCommand, SwitchState

from voice_host.audio.samples import EAR_RATE, Samples, Sound
from voice_host.runtime.transports import satellite_link as causes
from voice_host.runtime.transports.esphome.entities import DOUBLE_PRESS, Entities
from voice_host.runtime.transports.esphome.ring import Ring
from voice_host.runtime.transports.esphome.sound_files import SoundFiles
from voice_host.runtime.transports.satellite_link import PATIENCE
from voice_host.screens.device_panel import Glow

SILENCE = Sound(np.zeros(EAR_RATE // 100, np.float32), EAR_RATE)
_SOUND_BY_API = 0  # in place of a UDP port
_LONGEST_START = 5.0
_LONGEST_GAP = 1.0  # in the microphone's sound, before the device is asked whether it is there
_FULL_SCALE = 32768


class Ended(Exception):
    """Its argument is the cause."""


class Conversation:
    """Lasts from the subscription until the microphone closes. Its methods are for the client's loop."""

    def __init__(
        self,
        client: APIClient,
        entities: Entities,
        files: SoundFiles,
        ring: Ring,
        network: float,
        on_double_press: Callable[[], None],
    ) -> None:
        self.network = network
        self._client, self._entities, self._files = client, entities, files
        self._on_double_press = on_double_press
        self._ring = ring
        self._inbox: asyncio.Queue[bytes | str] = asyncio.Queue()  # sound, or the cause of its end
        self._is_muted = self._is_open = False
        self._knows_the_switch = asyncio.Event()
        client.subscribe_states(self._take_state)
        self._unsubscribe = client.subscribe_voice_assistant(
            handle_start=self._take_start, handle_stop=self._take_stop, handle_audio=self._take_sound
        )

    async def open_microphone(self, on_muted: Callable[[], None]) -> Samples:
        """Gives its first block."""
        # One that serves another client tells us of no wake word. Neither does one that has none, so we try anyway.
        configuration = await self._client.get_voice_assistant_configuration(PATIENCE)
        with suppress(TimeoutError):
            async with asyncio.timeout(0 if self._entities.mute is None else _LONGEST_GAP):
                await self._knows_the_switch.wait()
        if self._is_muted:
            on_muted()
        while self._is_muted:
            await asyncio.sleep(_LONGEST_GAP / 2)
            await self._ping()
        if configuration.max_active_wake_words:
            # A Voice PE would queue the announcement behind a file of our last link, and then forget the conversation.
            self._client.media_player_command(self._entities.player, command=MediaPlayerCommand.STOP, announcement=True)
            await self._ping()
        self._inbox = asyncio.Queue()
        try:
            async with asyncio.timeout(_LONGEST_START):
                await self._client.send_voice_assistant_announcement_await_response(
                    self._files.offer(SILENCE), 2 * _LONGEST_START, start_conversation=True
                )
                first = _decoded(await self._inbox.get())
        except TimeoutError:
            await self._ping()
            if not (self._files.was_fetched or configuration.max_active_wake_words):
                raise Ended(causes.HELD) from None
            raise Ended(causes.TAKEN if self._files.was_fetched else causes.BLOCKED) from None
        if not self._files.was_fetched:
            raise Ended(causes.BLOCKED)
        self._is_open = True
        self.glow(None)
        return first

    async def next_block(self) -> Samples:
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_GAP):  # wait_for may swallow a cancellation
                return _decoded(await self._inbox.get())
        await self._ping()
        if self._inbox.empty():  # what the network had held up came before the answer
            raise Ended(causes.TAKEN)
        return _decoded(self._inbox.get_nowait())

    def play(self, sound: Sound) -> None:
        self._client.media_player_command(self._entities.player, media_url=self._files.offer(sound), announcement=True)

    def glow(self, glow: Glow | None) -> None:
        self._ring.show(self._client, glow)

    def close(self) -> None:
        with suppress(APIConnectionError):
            self._ring.restore(self._client)
            self._unsubscribe()

    async def _ping(self) -> None:
        await self._client.get_voice_assistant_configuration(PATIENCE / 2)

    def _take_state(self, state: EntityState) -> None:
        match state:
            case SwitchState(key=self._entities.mute):
                self._is_muted = state.state
                self._knows_the_switch.set()
                if state.state:
                    self._inbox.put_nowait(causes.MUTED)
            # linux-voice-assistant tells each new client of its last press.
            case Event(key=self._entities.button) if state.event_type == DOUBLE_PRESS and self._is_open:
                self._on_double_press()
            case LightState(key=self._entities.ring):
                self._ring.note(state)

    async def _take_start(self, *_: object) -> int:
        return _SOUND_BY_API

    async def _take_stop(self, _: bool) -> None:
        self._inbox.put_nowait(causes.STOPPED)

    async def _take_sound(self, sound: bytes, _other_channel: bytes | None = None) -> None:
        self._inbox.put_nowait(sound)


def _decoded(news: bytes | str) -> Samples:
    if isinstance(news, str):
        raise Ended(news)
    return np.frombuffer(news, "<i2", len(news) // 2).astype(np.float32) / np.float32(_FULL_SCALE)
