"""Connects to an ESPHome device. It is sent no text, and none of its settings is changed."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress

from aioesphomeapi import core
from aioesphomeapi.client import APIClient
from aioesphomeapi.model import VoiceAssistantFeature

from voice_host.audio.link import HostEnd
from voice_host.audio.samples import EAR_RATE, Samples, Sound
from voice_host.errors import HostError
from voice_host.runtime.transports import satellite_link as causes
from voice_host.runtime.transports.esphome.conversation import SILENCE, Conversation, Ended
from voice_host.runtime.transports.esphome.entities import usable
from voice_host.runtime.transports.esphome.ring import Ring
from voice_host.runtime.transports.esphome.sound_files import SoundFiles
from voice_host.runtime.transports.satellite_link import PATIENCE, Address
from voice_host.screens.device_panel import Glow

_log = logging.getLogger(__name__)

_NEEDED = VoiceAssistantFeature.API_AUDIO | VoiceAssistantFeature.ANNOUNCE | VoiceAssistantFeature.START_CONVERSATION
_KEY_ERRORS = (
    core.RequiresEncryptionAPIError,
    core.InvalidEncryptionKeyAPIError,
    core.EncryptionPlaintextAPIError,
    core.EncryptionHelloAPIError,
)


def _client(address: Address) -> APIClient:
    try:
        key = address.key()
    except HostError as damage:  # to the file of keys, which must not end a game
        _log.warning("%s", damage)
        raise Ended(causes.NO_KEY) from None
    return APIClient(address.host, address.port, client_info="voice-host", noise_psk=key, provide_time=False)


async def _connect(client: APIClient) -> None:
    try:
        async with asyncio.timeout(2 * PATIENCE):
            await client.connect(login=True, log_errors=False)
    except _KEY_ERRORS:
        raise Ended(causes.NO_KEY) from None
    except (core.ProtocolAPIError, core.InvalidAuthAPIError):
        raise Ended(causes.WRONG) from None
    except (core.APIConnectionError, TimeoutError):
        raise Ended(causes.ABSENT) from None


async def refusal(address: Address) -> str | None:
    """The cause, if the device does not take a connection with the address's key."""
    client = _client(address)
    try:
        await _connect(client)
    except Ended as ended:
        return str(ended.args[0])
    finally:
        await client.disconnect(force=True)
    return None


class EsphomeLink:
    """The `RemoteEnd` of one device. `carry` runs in the given loop, and so does `on_double_press`."""

    plays_files = True
    has_loudspeaker = True

    def __init__(self, address: Address, host_end: HostEnd, loop: asyncio.AbstractEventLoop) -> None:
        self.name = ""
        self.on_double_press: Callable[[], None] = lambda: None
        self._address, self._host_end, self._loop = address, host_end, loop
        self._ring = Ring()
        self._conversation: Conversation | None = None

    def play(self, block: Samples, rate: int) -> None:
        self._soon(lambda conversation: conversation.play(Sound(block, rate)))

    def finish(self) -> None:
        """A file has its end in it."""

    def cut(self) -> bool:
        """Not every device stops an announcement when it is told to."""
        self._soon(lambda conversation: conversation.play(SILENCE))
        return True

    def glow(self, glow: Glow | None) -> None:
        self._soon(lambda conversation: conversation.glow(glow))

    async def carry(self) -> str:
        async with AsyncExitStack() as cleanup:
            try:
                conversation = await self._open(cleanup)
                first = await conversation.open_microphone(lambda: self._host_end.lose(causes.MUTED))
                self._conversation = conversation
                cleanup.callback(setattr, self, "_conversation", None)
                self._host_end.attach(self)
                self._host_end.note_round_trip(conversation.network)
                self._host_end.hear(first, EAR_RATE)
                while True:
                    self._host_end.hear(await conversation.next_block(), EAR_RATE)
            except Ended as ended:
                return str(ended.args[0])
            except (core.APIConnectionError, OSError) as error:
                _log.debug("The link ended: %s", error)
                return causes.LOST

    async def _open(self, cleanup: AsyncExitStack) -> Conversation:
        client = _client(self._address)
        cleanup.push_async_callback(client.disconnect, force=True)
        await _connect(client)
        async with asyncio.timeout(2 * PATIENCE):
            asked_at = time.monotonic()
            device = await client.device_info()
            network = time.monotonic() - asked_at
            entities = usable((await client.list_entities_services())[0])
        self.name = device.friendly_name or device.name
        if not entities or _NEEDED & ~device.voice_assistant_feature_flags:
            raise Ended(causes.UNFIT)
        try:
            files = SoundFiles(client.connected_address or self._address.host, entities.wants)
        except HostError:  # this computer's address has just gone
            raise Ended(causes.LOST) from None
        cleanup.push_async_callback(asyncio.to_thread, files.close)
        conversation = Conversation(client, entities, files, self._ring, network, self.on_double_press)
        cleanup.callback(conversation.close)
        return conversation

    def _soon(self, action: Callable[[Conversation], None]) -> None:
        def act() -> None:
            with suppress(core.APIConnectionError):  # `carry` is about to find that out
                if self._conversation:
                    action(self._conversation)

        with suppress(RuntimeError):  # the loop has been closed
            self._loop.call_soon_threadsafe(act)
