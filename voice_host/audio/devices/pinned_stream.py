"""Plays to one output of PulseAudio or PipeWire, and to no other.

When an output vanishes, these servers quietly move its streams to another. A stream can forbid that, but neither
PortAudio nor libpulse's simple interface has the flag, so this calls libpulse itself.
"""

import ctypes
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from ctypes import c_char_p, c_int, c_int64, c_size_t, c_uint32, c_void_p
from functools import cache
from typing import Any

from voice_host.audio.devices.portaudio import NoDevice
from voice_host.audio.samples import Samples

RATE = 48_000
_SAMPLE_BYTES = 4
_BUFFER_BYTES = round(0.1 * RATE) * _SAMPLE_BYTES
_STEP_SECONDS = 0.02
_CONNECT_SECONDS = 5.0
# From libpulse's headers.
_FLOAT32LE, _NO_AUTOSPAWN, _DONT_MOVE, _ADJUST_LATENCY, _UNSET = 5, 0x1, 0x200, 0x2000, 0xFFFFFFFF
_CONTEXT_READY, _STREAM_READY = 4, 2
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "mainloop_new": (c_void_p,),
    "mainloop_get_api": (c_void_p, c_void_p),
    "mainloop_iterate": (c_int, c_void_p, c_int, c_void_p),
    "mainloop_free": (None, c_void_p),
    "context_new": (c_void_p, c_void_p, c_char_p),
    "context_connect": (c_int, c_void_p, c_char_p, c_int, c_void_p),
    "context_get_state": (c_int, c_void_p),
    "context_disconnect": (None, c_void_p),
    "context_unref": (None, c_void_p),
    "stream_new": (c_void_p, c_void_p, c_char_p, c_void_p, c_void_p),
    "stream_connect_playback": (c_int, c_void_p, c_char_p, c_void_p, c_int, c_void_p, c_void_p),
    "stream_get_state": (c_int, c_void_p),
    "stream_get_device_name": (c_char_p, c_void_p),
    "stream_writable_size": (c_size_t, c_void_p),
    "stream_write": (c_int, c_void_p, c_char_p, c_size_t, c_void_p, c_int64, c_int),
    "stream_unref": (None, c_void_p),
}


class _SampleSpec(ctypes.Structure):
    _fields_ = (("format", c_int), ("rate", c_uint32), ("channels", ctypes.c_uint8))


class PinnedStream:
    """Ends when its sink does. `pull` is called on a thread of the stream's own."""

    def __init__(self, sink: str, pull: Callable[[int], Samples]) -> None:
        self._sink = sink.encode()
        self._pull = pull
        self._closing = threading.Event()
        with ExitStack() as cleanup:
            self._connect(cleanup)
            self._cleanup = cleanup.pop_all()
        self.last_callback = time.monotonic()
        self._thread = threading.Thread(target=self._feed, name="pinned stream", daemon=True)
        self._thread.start()

    @property
    def active(self) -> bool:
        return self._thread.is_alive()

    def close(self) -> None:
        self._closing.set()
        self._thread.join()
        self._cleanup.close()

    def _connect(self, cleanup: ExitStack) -> None:
        pulse = _libpulse()
        self._loop = pulse.pa_mainloop_new()
        cleanup.callback(pulse.pa_mainloop_free, self._loop)
        context = pulse.pa_context_new(pulse.pa_mainloop_get_api(self._loop), b"voice-host earpiece")
        cleanup.callback(pulse.pa_context_unref, context)
        cleanup.callback(pulse.pa_context_disconnect, context)
        pulse.pa_context_connect(context, None, _NO_AUTOSPAWN, None)
        self._await(lambda: pulse.pa_context_get_state(context), _CONTEXT_READY)
        self._stream = pulse.pa_stream_new(context, b"earpiece", ctypes.byref(_SampleSpec(_FLOAT32LE, RATE, 1)), None)
        cleanup.callback(pulse.pa_stream_unref, self._stream)
        buffering = (c_uint32 * 5)(_UNSET, _BUFFER_BYTES, _UNSET, _UNSET, _UNSET)
        pulse.pa_stream_connect_playback(self._stream, self._sink, buffering, _DONT_MOVE | _ADJUST_LATENCY, None, None)
        self._await(lambda: pulse.pa_stream_get_state(self._stream), _STREAM_READY)

    def _await(self, state: Callable[[], int], ready: int) -> None:
        """The states before `ready` lead up to it, and those after it are failures."""
        deadline = time.monotonic() + _CONNECT_SECONDS
        while state() < ready and time.monotonic() < deadline:
            time.sleep(_STEP_SECONDS)
            self._exchange_messages()
        if state() != ready:
            raise NoDevice(f"The output {self._sink.decode()!r} cannot be opened. Connect it, or choose another.")

    def _exchange_messages(self) -> None:
        while _libpulse().pa_mainloop_iterate(self._loop, 0, None) > 0:
            pass

    def _feed(self) -> None:
        pulse = _libpulse()
        # A stream that has ended has no device. One that the server put elsewhere is never given a sample.
        while pulse.pa_stream_get_device_name(self._stream) == self._sink:
            if count := min(pulse.pa_stream_writable_size(self._stream), _BUFFER_BYTES) // _SAMPLE_BYTES:
                block = self._pull(count).astype("<f4").tobytes()
                pulse.pa_stream_write(self._stream, block, len(block), None, 0, 0)
                self.last_callback = time.monotonic()
                self._exchange_messages()
            if self._closing.wait(_STEP_SECONDS):
                return
            self._exchange_messages()


@cache
def _libpulse() -> ctypes.CDLL:
    library = ctypes.CDLL("libpulse.so.0")
    for name, (result, *arguments) in _SIGNATURES.items():
        function = getattr(library, f"pa_{name}")
        function.restype, function.argtypes = result, arguments
    return library
