"""Where PulseAudio or PipeWire has connected this program: they move a stream without a word when its device goes."""

import os
from dataclasses import dataclass
from typing import Any

from voice_host.audio.devices import Direction


@dataclass(frozen=True)
class Route:
    """`device` is None unless the stream is on a real one. `present` names all that the server has."""

    device: str | None
    present: frozenset[str]
    muted: bool = False


def own_routes() -> dict[Direction, Route]:
    """Empty without a server. A frozen server keeps the caller waiting."""
    try:
        import pulsectl  # late, because the import itself fails where libpulse is missing
    except (ImportError, OSError):
        return {}
    try:
        with pulsectl.Pulse("voice-host") as server:
            sources = {stream.source for stream in server.source_output_list() if _is_own(stream)}
            sinks = {stream.sink for stream in server.sink_input_list() if _is_own(stream)}
            return {"input": _route(sources, server.source_list()), "output": _route(sinks, server.sink_list())}
    except (pulsectl.PulseError, pulsectl.PulseDisconnected):
        return {}


def _is_own(stream: Any) -> bool:
    return bool(stream.proplist.get("application.process.id") == str(os.getpid()) and stream.name != "earpiece")


def _route(used: set[int], devices: list[Any]) -> Route:
    present = frozenset(device.name for device in devices)
    for device in devices:
        if device.index in used and device.name != "auto_null" and not device.name.endswith(".monitor"):
            return Route(device.name, present, bool(device.mute))
    return Route(None, present)
