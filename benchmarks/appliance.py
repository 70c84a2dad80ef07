"""`voice-host serve` through a virtual sound card: its load in a quiet room, and its memory from game to game."""

import tempfile
import time
from typing import Annotated

import numpy as np
import psutil
import typer

from rigs.live.host import LiveHost
from rigs.live.sound_card import Card, virtual_card
from voice_host.audio.samples import EAR_RATE
from voice_host.voice.synthesised_players import SynthesisedPlayers

_HISS = 10 ** (-60 / 20)
_SETTLE_SECONDS = 12  # for a greeting or a farewell, and the watch for an echo after it
_CHUNKS = (200, 20)  # milliseconds: as the host asks for them, and as another program may force them to be
_ANSWERS = {
    "choose_card": "five",
    "choose_term": "one",
    "memorise": "ready",
    "who_guessed": "the Foxes",
    "deal": "ready",
}
_ANSWERS |= {
    "present": "game master, got it",
    "build": "game master, we're done",
    "vote": "ready",
    "paused": "carry on",
}
_SET_UP = (["Activity", "two teams"], ["Abstratus", "three", "no"])


def _load_while_waiting(card: Card, host: LiveHost, seconds: int, milliseconds: int) -> float:
    hiss = np.random.default_rng(0).normal(0, _HISS, seconds * EAR_RATE).astype(np.float32)
    started, spent = time.monotonic(), host.cpu_seconds
    card.speak(hiss, milliseconds)
    return (host.cpu_seconds - spent) / (time.monotonic() - started)


def _play(card: Card, host: LiveHost, number: int, speakers: SynthesisedPlayers) -> None:
    """Mostly typed, to be quick. The host speaks throughout, and hears a few synthesised remarks in each game."""
    game, *answers = _SET_UP[number % 2]
    host.type(f"game master, let's play {game}", *answers)
    remarks = 0
    while (state := host.state)["phase"] != "over":
        if state["phase"] in ("present", "build") and remarks < 2:
            remarks += 1
            card.speak(speakers.say(f"Is it some sort of {host.of('secret')[-1]['term']}, do you think?", number % 2))
            time.sleep(1)
            continue
        host.type(_ANSWERS.get(state["phase"], "everyone" if state.get("asking") == "Fox" else "nobody"))
        time.sleep(0.1)
    host.type("goodbye")
    time.sleep(_SETTLE_SECONDS)


def benchmark(
    seconds: Annotated[int, typer.Option(min=1, help="Of waiting.")] = 60,
    games: Annotated[int, typer.Option(min=0, help="Activity and Abstratus in turn.")] = 10,
) -> None:
    speakers, megabytes = SynthesisedPlayers(), []
    with (
        virtual_card() as card,
        tempfile.TemporaryDirectory() as folder,
        LiveHost("serve", "--data-dir", folder, env=card.env) as host,
    ):
        time.sleep(_SETTLE_SECONDS)
        for milliseconds in _CHUNKS:
            load = _load_while_waiting(card, host, seconds, milliseconds)
            print(f"waiting in a quiet room, fed every {milliseconds} ms: {load:.1%} of a core", flush=True)
        for number in range(games):
            _play(card, host, number, speakers)
            megabytes.append(psutil.Process(host.process.pid).memory_info().rss / 1e6)
            print(f"after game {number + 1}: {megabytes[-1]:.0f} MB", flush=True)
    if megabytes:
        print(f"from the least to the most: {max(megabytes) / min(megabytes) - 1:.1%}")


if __name__ == "__main__":
    typer.run(benchmark)
