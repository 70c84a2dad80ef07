"""`voice-host` with the real Whisper and Piper, which fail when a file in $FAULTS tells them to.

Every name looked up and every address reached from Python is noted in that folder too.
"""

import os
import sys
import threading
from pathlib import Path

FOLDER = Path(os.environ["FAULTS"])
NETWORK_EVENTS = ("socket.connect", "socket.send", "socket.getaddrinfo", "socket.gethostby", "socket.getnameinfo")


def note(event, arguments):
    if event.startswith(NETWORK_EVENTS):
        with (FOLDER / "network").open("a") as log:
            print(event, arguments, file=log)


def sabotage(owner, method, part, keeper):
    real, patience, count = getattr(owner, method), keeper.STUCK_AFTER, Strikes.one_too_many

    def be_patient_again(strikes):
        keeper.STUCK_AFTER = patience
        return count(strikes)

    def faulty(*arguments, **options):
        if (order := FOLDER / part).exists():
            how = order.read_text()
            order.unlink()
            if how == "crash":
                raise RuntimeError("private words")
            keeper.STUCK_AFTER = 1.0
            threading.Event().wait()
        return real(*arguments, **options)

    setattr(owner, method, faulty)
    Strikes.one_too_many = be_patient_again


if __name__ == "__main__":
    sys.addaudithook(note)

    from voice_host.cli.main import main
    from voice_host.ears.recognisers.whisper import Whisper
    from voice_host.runtime import kept_ears, kept_voice
    from voice_host.runtime.patience import Strikes
    from voice_host.voice.piper_voice import PiperVoice

    sabotage(Whisper, "hear", "recogniser", kept_ears)
    sabotage(PiperVoice, "render", "voice", kept_voice)
    main()
