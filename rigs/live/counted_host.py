"""`voice-host`, with one more JSON event for each sound stream as it closes: how often it dropped out."""

import json
from unittest.mock import patch

from voice_host.audio.devices.portaudio import Stream
from voice_host.cli.main import main

_close = Stream.close


def _report_and_close(stream: Stream) -> None:
    print(json.dumps({"event": "dropouts", "of": stream.device.direction, "count": stream.dropouts}), flush=True)
    _close(stream)


if __name__ == "__main__":
    with patch.object(Stream, "close", _report_and_close):
        main()
