"""Twelve phones on loopback: how soon a tap reaches them all, and whether the host hears as well with them.

The phones are WebSocket clients in this process, so the times leave out Wi-Fi and a browser's drawing.
"""

import json
import math
import random
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import cycle, islice
from pathlib import Path
from typing import Annotated
from uuid import uuid4

import httpx
import numpy as np
import typer
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, connect

from rigs.live.host import LiveHost
from rigs.live.sound_card import Card, virtual_card
from rigs.speech.corpus import Clip, Half, read_corpus
from voice_host.audio.samples import EAR_RATE

_PHONES = 12
_TARGET_SECONDS = 0.1
_BETWEEN_TAPS = 0.25
_TURN: tuple[Mapping[str, object], ...] = (
    {"command": "pile", "given": {"number": 3}},
    {"command": "ready"},
    {"command": "undo"},
)


class Phone:
    def __init__(self, socket: ClientConnection) -> None:
        self._arrivals = [(json.loads(socket.recv(10))["step"], time.monotonic())]
        threading.Thread(target=self._listen, args=[socket], daemon=True).start()

    @property
    def step(self) -> int:
        return int(self._arrivals[-1][0])

    def left(self, step: int) -> float:
        """When the phone first heard of a later step."""
        return next((at for seen, at in self._arrivals if seen > step), math.inf)

    def _listen(self, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            for message in socket:
                self._arrivals.append((json.loads(message)["step"], time.monotonic()))


class Party:
    def __init__(self, host: LiveHost, cleanup: ExitStack) -> None:
        link = next(page["url"] for page in host.of("page") if page["role"] == "player")
        url = httpx.URL(link).copy_with(host="127.0.0.1")
        self._client = cleanup.enter_context(httpx.Client(base_url=url, trust_env=False))
        live = f"{url.copy_with(scheme='ws')}/live"
        self.phones = [Phone(cleanup.enter_context(connect(live, proxy=None))) for _ in range(_PHONES)]

    def tap(self, request: Mapping[str, object]) -> tuple[int, float]:
        """The step that was tapped in, and when."""
        step, sent = self.phones[0].step, time.monotonic()
        self._client.post("tap", json={**request, "step": step, "id": uuid4().hex})
        return step, sent

    @contextmanager
    def typing(self, host: LiveHost) -> Iterator[None]:
        """Wrong guesses, each of which goes out to every phone."""
        done = threading.Event()

        def type_guesses() -> None:
            guesses = cycle(("a teapot", "a walrus"))
            while not done.wait(_BETWEEN_TAPS):
                if host.state["phase"] == "present":
                    self.tap({"sentence": next(guesses)})

        (typist := threading.Thread(target=type_guesses)).start()
        try:
            yield
        finally:
            done.set()
            typist.join()


def _time_updates(card: Card, party: Party, talk: list[Clip], taps: int) -> None:
    length = round(taps * _BETWEEN_TAPS * EAR_RATE)
    chatter = np.resize(np.concatenate([clip.read() for clip in talk[:20]]), length)
    (room := threading.Thread(target=card.speak, args=[chatter])).start()
    tapped = []
    for request in islice(cycle(_TURN), taps):
        tapped.append(party.tap(request))
        time.sleep(_BETWEEN_TAPS)
    room.join()
    delays = np.array([phone.left(step) - sent for step, sent in tapped for phone in party.phones])
    median, high, most = np.percentile(delays, [50, 95, 100], method="higher") * 1000
    print(
        f"tap to update, during talk: {np.mean(delays <= _TARGET_SECONDS):.1%} of {len(delays)} within 100 ms; "
        f"median {median:.0f} ms, 95% within {high:.0f} ms, most {most:.0f} ms"
    )


def _hearing(card: Card, host: LiveHost, clips: list[Clip]) -> str:
    heard, cpu, began = 0, host.cpu_seconds, time.monotonic()
    for clip in clips:
        host.type("three", "ready")
        time.sleep(0.8)
        states = len(host.of("state"))
        card.speak(clip.read())
        heard += host.changes_after(states, 2.5) and host.state["phase"] == "choose_card"
        host.type("game master, undo")
    return f"heard {heard} of {len(clips)}, on {(host.cpu_seconds - cpu) / (time.monotonic() - began):.2f} of a core"


def benchmark(
    corpus: Path,
    taps: Annotated[int, typer.Option(min=1)] = 60,
    guesses: Annotated[int, typer.Option(min=1, help="The same recordings are played with and without phones.")] = 12,
    seed: Annotated[int, typer.Option(help="Chooses the term and its recordings.")] = 0,
) -> None:
    """Time the updates of twelve phones, and count the guesses that are heard with and without them."""
    chance, everything = random.Random(seed), read_corpus(corpus, Half.REPORTING)
    terms = [clip for clip in everything if clip.kind == "term" and len(clip.text) >= 7]
    term = chance.choice(terms).text
    spoken = [clip for clip in terms if clip.text == term]
    clips = chance.sample(spoken, min(guesses, len(spoken)))
    with virtual_card() as card, tempfile.TemporaryDirectory() as folder:
        (deck := Path(folder) / "deck.csv").write_text(f"term,open\n{term},no\n")
        play = ["play", "--team", "Foxes", "--team", "Owls", "--deck", deck, "--data-dir", folder]
        for options in ([], ["--phones"]):
            with LiveHost(*play, *options, env=card.env, module="rigs.live.counted_host") as host, ExitStack() as end:
                time.sleep(3)
                host.type("game master, put the Foxes on one")
                if options:
                    party = Party(host, end)
                    with party.typing(host):
                        print(f"with {_PHONES} phones: {_hearing(card, host, clips)}")
                    _time_updates(card, party, [clip for clip in everything if clip.kind == "talk"], taps)
                else:
                    print(f"without phones: {_hearing(card, host, clips)}")
                host.finish()
                print("dropouts:", {each["of"]: each["count"] for each in host.of("dropouts")})


if __name__ == "__main__":
    typer.run(benchmark)
