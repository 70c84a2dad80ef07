"""Picks out of a device's entities those that a game can use."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from aioesphomeapi.model import (
    EntityInfo,
    EventInfo,
    LightInfo,
    MediaPlayerFormatPurpose,
    MediaPlayerInfo,
    SwitchInfo,
)

from voice_host.runtime.transports.esphome.sound_files import Format

DOUBLE_PRESS = "double_press"
_FORMATS = ("flac", "wav", "mp3")
_RING = re.compile(r"\b(ring|leds?)\b", re.IGNORECASE)  # and not a lamp that the device also runs


@dataclass(frozen=True)
class Entities:
    """Each is known by its key, which is unique only among those of its kind."""

    player: int
    wants: Format
    mute: int | None
    ring: int | None
    button: int | None


def usable(listed: Sequence[EntityInfo]) -> Entities | None:
    """There are none without a media player."""
    if not (player := next((each for each in listed if isinstance(each, MediaPlayerInfo)), None)):
        return None
    mutes = (each.key for each in listed if isinstance(each, SwitchInfo) and each.name.lower() == "mute")
    rings = (each.key for each in listed if isinstance(each, LightInfo) and _RING.search(each.name))
    buttons = (each.key for each in listed if isinstance(each, EventInfo) and DOUBLE_PRESS in each.event_types)
    return Entities(player.key, _format_of(player), next(mutes, None), next(rings, None), next(buttons, None))


def _format_of(player: MediaPlayerInfo) -> Format:
    """A zero, or no format at all, means that any will do."""
    usual = Format()
    offered = [each for each in player.supported_formats if each.format in _FORMATS]
    offered.sort(key=lambda each: each.purpose != MediaPlayerFormatPurpose.ANNOUNCEMENT)
    formats = (
        Format(each.format, each.sample_rate or usual.rate, each.num_channels or usual.channels) for each in offered
    )
    return next(formats, usual)
