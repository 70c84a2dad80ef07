"""Asks PulseAudio or PipeWire about its outputs, which it calls sinks, and where it has connected this program."""

import logging
import os
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar

import numpy as np

from voice_host.audio.devices.portaudio import Device, Direction, Stream

_log = logging.getLogger(__name__)

_ROUTING_SECONDS = 0.3

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Sink:
    """`port` tells a card's headphone socket from its loudspeakers. A filter passes its sound on to a `master`."""

    name: str
    port: str | None = None
    description: str = field(default="", compare=False)
    master: str | None = field(default=None, compare=False)
    index: int = field(default=0, compare=False)


def list_sinks() -> list[Sink]:
    sinks = _from_the_server(lambda server: server.sink_list()) or []
    return [
        Sink(
            sink.name,
            sink.port_active.name if sink.port_active else None,
            sink.description,
            sink.proplist.get("device.master_device"),
            sink.index,
        )
        for sink in sinks
    ]


def sink_behind(device: Device) -> Sink | None:
    """Where a PortAudio device really plays, which is found by playing silence to it."""
    if not list_sinks():
        return None
    before = _own_streams()
    with closing(Stream.playing(device, lambda count: np.zeros(count, dtype=np.float32))):
        time.sleep(_ROUTING_SECONDS)
        reached = {sink for stream, sink in _own_streams().items() if stream not in before}
    return next((past_filters(sink) for sink in list_sinks() if sink.index in reached), None)


def past_filters(sink: Sink) -> Sink:
    master = next((other for other in list_sinks() if other.name == sink.master), None)
    return past_filters(master) if master else sink


def _own_streams() -> dict[int, int]:
    own = str(os.getpid())
    streams = _from_the_server(lambda server: server.sink_input_list()) or []
    return {each.index: each.sink for each in streams if each.proplist.get("application.process.id", own) == own}


def _from_the_server(ask: Callable[[Any], Answer]) -> Answer | None:
    """None without a server. A frozen server keeps the caller waiting."""
    try:
        import pulsectl  # late, because the import itself fails where libpulse is missing
    except (ImportError, OSError) as error:
        _log_once(type(error).__name__)
        return None
    try:
        with pulsectl.Pulse("voice-host") as server:
            return ask(server)
    except (pulsectl.PulseError, pulsectl.PulseDisconnected) as error:
        _log_once(type(error).__name__)
        return None


@cache
def _log_once(_kind: str) -> None:
    """Many computers have no server, and it is asked every few seconds."""
    _log.info("No sound server answers", exc_info=True)


@dataclass(frozen=True)
class Route:
    """`device` is None unless the stream is on a real one. `present` names all that the server has."""

    device: str | None
    present: frozenset[str]
    muted: bool = False


def own_routes() -> dict[Direction, Route]:
    def ask(server: Any) -> dict[Direction, Route]:
        sources = {stream.source for stream in server.source_output_list() if _is_own(stream)}
        sinks = {stream.sink for stream in server.sink_input_list() if _is_own(stream)}
        return {"input": _route(sources, server.source_list()), "output": _route(sinks, server.sink_list())}

    return _from_the_server(ask) or {}


def _is_own(stream: Any) -> bool:
    return bool(stream.proplist.get("application.process.id") == str(os.getpid()) and stream.name != "earpiece")


def _route(used: set[int], devices: list[Any]) -> Route:
    present = frozenset(device.name for device in devices)
    for device in devices:
        if device.index in used and device.name != "auto_null" and not device.name.endswith(".monitor"):
            return Route(device.name, present, bool(device.mute))
    return Route(None, present)
