"""Stands in for the sounddevice module, with devices that are not at hand."""

from types import SimpleNamespace


class FakePortAudio:
    """Each device is a name, a host API, and the rates that it takes in and gives out."""

    class PortAudioError(Exception):
        pass

    def __init__(self, *devices):
        self.devices, self.streams = list(devices), {}
        self.default = SimpleNamespace(device={"input": 0, "output": 0})

    def query_devices(self):
        # As in PortAudio's ALSA code, where the rate found for playback overwrites that for capture.
        return [
            {
                "index": index,
                "name": name,
                "hostapi": api,
                "default_samplerate": float((gives or takes)[0]),
                "max_input_channels": int(bool(takes)),
                "max_output_channels": 2 * bool(gives),
            }
            for index, (name, api, takes, gives) in enumerate(self.devices)
        ]

    def query_hostapis(self, api):
        return {"name": api}

    def check_input_settings(self, device, samplerate, **_):
        self._check(samplerate, self.devices[device][2])

    def check_output_settings(self, device, samplerate, **_):
        self._check(samplerate, self.devices[device][3])

    def InputStream(self, **settings):
        self.check_input_settings(**settings)
        return self._stream("input", settings)

    def OutputStream(self, **settings):
        self.check_output_settings(**settings)
        return self._stream("output", settings)

    def _check(self, rate, rates):
        if rate not in rates:
            raise self.PortAudioError("Invalid sample rate")

    def _stream(self, direction, settings):
        calls = dict.fromkeys(("start", "abort", "close"), lambda **_: None)
        self.streams[direction] = SimpleNamespace(active=True, **calls, **settings)
        return self.streams[direction]
