"""A device's end of ESPHome's API: the library's messages in plain frames, or in Noise's if there is a key."""

import asyncio
import base64
import struct
from typing import Any

from aioesphomeapi.core import MESSAGE_TYPE_TO_PROTO
from cryptography.exceptions import InvalidTag
from noise.connection import NoiseConnection

_TYPES = {message: number for number, message in MESSAGE_TYPE_TO_PROTO.items()}
_PLAIN, _ENCRYPTED = b"\0", b"\1"


class Wire:
    """A client that is refused raises ConnectionError."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._noise: Any = None

    async def shake_hands(self, name: str, key: str) -> None:
        await self._read_frame()
        self._write_frame(_ENCRYPTED + name.encode() + b"\0")
        noise = NoiseConnection.from_name(b"Noise_NNpsk0_25519_ChaChaPoly_SHA256")
        noise.set_as_responder()
        noise.set_psks(base64.b64decode(key))
        noise.set_prologue(b"NoiseAPIInit\0\0")
        noise.start_handshake()
        try:
            noise.read_message((await self._read_frame())[1:])
        except InvalidTag:
            self._write_frame(b"\1Handshake MAC failure")
            raise ConnectionError from None
        self._write_frame(b"\0" + noise.write_message())
        self._noise = noise

    async def read(self) -> Any:
        if self._noise:
            packet = self._noise.decrypt(await self._read_frame())
            return MESSAGE_TYPE_TO_PROTO[int.from_bytes(packet[:2])].FromString(packet[4:])
        if await self._reader.readexactly(1) != _PLAIN:
            self._writer.write(b"\0Bad indicator byte")
            raise ConnectionError
        size, kind = await self._read_number(), await self._read_number()
        return MESSAGE_TYPE_TO_PROTO[kind].FromString(await self._reader.readexactly(size))

    def send(self, *messages: Any) -> None:
        for message in () if self._writer.is_closing() else messages:
            kind, data = _TYPES[type(message)], message.SerializeToString()
            if self._noise:
                self._write_frame(self._noise.encrypt(struct.pack(">HH", kind, len(data)) + data))
            else:
                self._writer.write(_PLAIN + _number(len(data)) + _number(kind) + data)

    def close(self) -> None:
        self._writer.close()

    async def _read_frame(self) -> bytes:
        head = await self._reader.readexactly(3)
        if head[:1] != _ENCRYPTED:
            self._write_frame(b"\1Bad indicator byte")
            raise ConnectionError
        return await self._reader.readexactly(int.from_bytes(head[1:]))

    def _write_frame(self, data: bytes) -> None:
        self._writer.write(_ENCRYPTED + len(data).to_bytes(2) + data)

    async def _read_number(self) -> int:
        (byte,) = await self._reader.readexactly(1)
        return byte if byte < 0x80 else byte - 0x80 + (await self._read_number() << 7)


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)
