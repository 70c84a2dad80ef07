"""Runs a command with a virtual sound card. See scripts/virtual-sound-card."""

import argparse
import signal
import subprocess
import sys

from rigs.live.sound_card import virtual_card


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="scripts/virtual-sound-card",
        description="Run a command with a virtual sound card of its own, and exit with its status.",
        epilog="The command can speak into the microphone with `paplay -d room FILE`, "
        "and record the loudspeaker with `parec -d speaker.monitor`.",
    )
    parser.add_argument("--echo", type=float, metavar="DB", help="the microphone hears the loudspeaker at this gain")
    parser.add_argument("command")
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    try:
        with (
            virtual_card(options.echo) as card,
            subprocess.Popen([options.command, *options.arguments], env=card.env) as child,
        ):
            signal.signal(signal.SIGINT, signal.SIG_IGN)  # a terminal sends it to the command too
            signal.signal(signal.SIGTERM, lambda *_: child.terminate())
            status = child.wait()
    except (OSError, RuntimeError) as error:
        parser.error(str(error))
    return status if status >= 0 else 128 - status


if __name__ == "__main__":
    sys.exit(main())
