"""A live host that hears and speaks through its own sound card or through a remote device."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager
from enum import StrEnum
from pathlib import Path

from rigs.live.host import LiveHost
from rigs.live.lva import lva
from rigs.live.network import LOOPBACK, Relay, relay
from rigs.live.satellite import satellite
from rigs.live.sound_card import Card
from rigs.live.tablet import tablet


class Device(StrEnum):
    SOUND_CARD = "sound-card"
    SATELLITE = "satellite"
    BROWSER = "browser"
    LVA = "lva"


_PROGRAMS: dict[Device, Callable[[Card], AbstractContextManager[int]]] = {Device.SATELLITE: satellite, Device.LVA: lva}


def without_a_sound_card() -> dict[str, str]:
    return {
        **os.environ,
        "ALSA_CONFIG_PATH": str(Path(__file__).with_name("no-card.conf")),
        "PULSE_SERVER": f"unix:{os.devnull}",
    }


@contextmanager
def hosted(
    device: Device, card: Card, *arguments: object, asking: Mapping[str, bool] | None = None
) -> Iterator[tuple[LiveHost, Relay]]:
    """The relay is the network between the host and the device. `asking` changes a browser's audio constraints."""
    with ExitStack() as stack:
        port = stack.enter_context(_PROGRAMS[device](card)) if device in _PROGRAMS else None
        network = stack.enter_context(relay(port))
        options = {
            Device.SOUND_CARD: [],
            Device.SATELLITE: ["--satellite", f"tcp://{LOOPBACK}:{network.port}"],
            Device.LVA: ["--satellite", f"esphome://{LOOPBACK}:{network.port}"],
            Device.BROWSER: ["--phones", "--address", LOOPBACK],
        }
        env = card.env if device is Device.SOUND_CARD else without_a_sound_card()
        host = stack.enter_context(LiveHost(*arguments, *options[device], env=env))
        if device is Device.BROWSER:
            pages = {page["role"]: page["url"] for page in host.of("page")}
            proxy = f"socks5://{LOOPBACK}:{network.port}"
            stack.enter_context(tablet(pages["table"], pages["player"], env=card.env, constraints=asking, proxy=proxy))
        yield host, network
