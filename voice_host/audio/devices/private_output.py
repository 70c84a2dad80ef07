"""An output for one listener: it is not the loudspeaker, and its sound can never end up there."""

import logging
import re
import time
from collections.abc import Callable

from voice_host.audio.devices import pinned_stream
from voice_host.audio.devices.pinned_stream import PinnedStream
from voice_host.audio.devices.portaudio import Device, NoDevice, Stream, at_a_supported_rate, list_devices
from voice_host.audio.devices.sound_server import Sink, list_sinks, past_filters, sink_behind
from voice_host.audio.samples import Samples
from voice_host.errors import InputError

_log = logging.getLogger(__name__)

_DEAD_AFTER_SECONDS = 3.0
# These stand for whichever output the system favours at the moment.
_ALIASES = re.compile(r"(sys)?default$|dmix$|pulse$|pipewire$|Microsoft Sound Mapper|Primary Sound Driver")
_SHORTENED_NAME = 31  # Windows lists a device several times, once with its name cut to this length
_KERNEL_STREAMING = "Windows WDM-KS"  # lists the drivers' pins under names of their own, and shuts out other programs


class PrivateOutput:
    def __init__(self, target: Sink | Device) -> None:
        self.rate = target.rate if isinstance(target, Device) else pinned_stream.RATE
        self._target = target
        self._stream: Stream | PinnedStream | None = None

    @property
    def working(self) -> bool:
        """A device that dies raises nothing: it just stops asking for sound."""
        if not (stream := self._stream) or not stream.active:
            return False
        return time.monotonic() - stream.last_callback < _DEAD_AFTER_SECONDS and self._is_listed()

    def open(self, pull: Callable[[int], Samples]) -> None:
        self.close()
        target = self._target
        if not self._is_listed():
            raise NoDevice(f"The earpiece {target.name!r} has gone. Connect it, and start again.")
        self._stream = Stream.playing(target, pull) if isinstance(target, Device) else PinnedStream(target.name, pull)

    def close(self) -> None:
        stream, self._stream = self._stream, None
        if stream:
            stream.close()

    def _is_listed(self) -> bool:
        return isinstance(self._target, Device) or self._target in list_sinks()


def find_private_output(wanted: str, loudspeaker: Device | None) -> PrivateOutput:
    """`wanted` is the number, the name or part of the name of a PortAudio device or of a sound server's sink."""
    try:
        named = _named(wanted)
        named = at_a_supported_rate(named) if isinstance(named, Device) else named
        target = past_filters(named) if isinstance(named, Sink) else sink_behind(named) or named
    except NoDevice as error:
        raise InputError(f"The earpiece cannot be used. {error}") from error
    if loudspeaker and (named == loudspeaker or _is_same(target, loudspeaker)):
        raise InputError(
            f"The earpiece {wanted!r} is the loudspeaker, so everybody would hear the secret. Choose another "
            "earpiece, or make the loudspeaker the system's default output, or name it with --speaker."
        )
    if isinstance(target, Device) and _ALIASES.match(target.name):
        raise InputError(f"{target.name!r} may lead to the loudspeaker at any time. Name the earpiece itself.")
    _log.info("The earpiece is %s", target)
    return PrivateOutput(target)


def _named(wanted: str) -> Sink | Device:
    devices, sinks = list_devices("output"), list_sinks()
    exact: list[Sink | Device] = [device for device in devices if wanted in (str(device.index), device.name)]
    exact += [sink for sink in sinks if wanted and wanted in (sink.name, sink.description)]
    if exact:
        return exact[0]
    part = wanted.strip().casefold()
    # A secret is not entrusted to a guess: part of a name must fit one output alone, and a number must be exact.
    if part and not part.isdigit():
        fitting: list[Sink | Device] = [sink for sink in sinks if part in f"{sink.name} {sink.description}".casefold()]
        fitting = fitting or [*_each_once([device for device in devices if part in device.name.casefold()])]
        if len(fitting) == 1:
            return fitting[0]
        if fitting:
            raise InputError(f"The earpiece {wanted!r} could be several outputs. Choose one of: {_listing(fitting)}.")
    cure = f"Connect it, or choose one of: {_listing([*sinks, *devices])}." if sinks or devices else "Connect it."
    raise InputError(f"There is no earpiece called {wanted!r}. {cure}")


def _each_once(devices: list[Device]) -> list[Device]:
    """Leaves out what another host API has listed already. Two of one name under one API are two devices."""
    devices = [device for device in devices if device.host_api != _KERNEL_STREAMING] or devices
    first_api: dict[str, str] = {}
    return [
        device
        for device in devices
        if first_api.setdefault(device.name[:_SHORTENED_NAME].strip(), device.host_api) == device.host_api
    ]


def _listing(outputs: list[Sink | Device]) -> str:
    return ", ".join(
        f"{each.name} ({each.description})" if isinstance(each, Sink) else f"{each.index} ({each.name})"
        for each in outputs
    )


def _is_same(target: Sink | Device, loudspeaker: Device) -> bool:
    if isinstance(target, Device):
        return loudspeaker.name in (target.name, target.name[:_SHORTENED_NAME]) or (
            target.name == loudspeaker.name[:_SHORTENED_NAME]
        )
    try:
        return target == sink_behind(loudspeaker)
    except NoDevice:
        _log.info("The loudspeaker cannot be compared with the earpiece", exc_info=True)
        return False  # A loudspeaker that cannot be opened is done without.
