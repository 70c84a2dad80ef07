"""The whole product through a virtual sound card: its start, its delays, its load and its dropouts.

The room is recorded with the loudspeaker's echo in it, so that a guess and its chime lie on one time line.
"""

import random
import tempfile
import time
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from rigs.echo.scenes import onset_of
from rigs.live.host import LiveHost
from rigs.live.sound_card import AUDIBLE, Card, Recording, find, virtual_card
from rigs.speech import acoustics
from rigs.speech.corpus import Clip, Half, read_corpus
from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.audio.tones import tone

_ECHO = -10
_PLAYER_LEVEL = 0.1
_PLAY = ("play", "--team", "Foxes", "--team", "Owls")
# No two replies begin alike, so none of them has been rendered before.
_COMMANDS = ("time left", "put the Owls on 12", "where are we", "give up", "help", "louder", "quieter", "count it")
_CARDS = ("three", "four", "five")


def _word_end(speech: Samples) -> int:
    """The end of the last 20 ms within 25 dB of the loudest."""
    frame = EAR_RATE // 50
    power = (speech[: len(speech) // frame * frame].reshape(-1, frame) ** 2).mean(axis=1)
    return int(np.flatnonzero(power > power.max() / 10**2.5)[-1] + 1) * frame


def _time_to_sound(room: Recording, start: int) -> float:
    return (room.wait_for_sound(start) - start) / EAR_RATE


def _word_to_chime(speech: Samples, heard: Samples) -> float:
    return (find(tone("hit").at(EAR_RATE), heard)[0] - find(speech, heard)[0] - _word_end(speech)) / EAR_RATE


def _chime_delay(card: Card, room: Recording, host: LiveHost, clip: Clip) -> float | None:
    host.type("three", "ready")
    time.sleep(0.8)
    start, states, speech = room.position, len(host.of("state")), clip.read()
    card.speak(speech)
    if not host.changes_after(states, 2.5):
        host.type("game master, undo")
        return None
    time.sleep(0.8)
    heard = room.between(start)
    host.type("game master, undo")
    return _word_to_chime(speech, heard)


def _speech_delay(room: Recording, host: LiveHost, command: str) -> float:
    """From a typed command to the sound of an answer that the host has never rendered before."""
    room.wait_for_silence()
    start = room.position
    host.type(f"game master, {command}")
    delay = _time_to_sound(room, start)
    host.type("game master, time left")  # cuts a long reply short
    return delay


def _stop_delay(card: Card, room: Recording, host: LiveHost, speech: Samples, wait: float) -> tuple[float, bool]:
    """From the start of an answer over the rules to silence at the loudspeaker, and whether the answer was taken."""
    room.wait_for_silence()
    with card.recording() as loudspeaker:
        start = room.position
        host.type("game master, the rules")
        began = loudspeaker.wait_for_sound(0)
        time.sleep(wait)
        states = len(host.of("state"))
        card.speak(speech)
        taken = host.changes_after(states, 2.5) and host.state["phase"] == "memorise"
        time.sleep(0.5)
        played, heard = loudspeaker.between(began), room.between(start)
    host.type("game master, undo" if taken else "game master, time left")
    onset = find(speech, heard)[0] + onset_of(speech) - find(played[: EAR_RATE // 2], heard)[0]
    sounding = np.flatnonzero(np.abs(played[onset:]) > AUDIBLE)
    # No pause of the host's own is as long as this.
    pauses = np.flatnonzero(np.diff(sounding, prepend=0, append=len(played) + EAR_RATE) > 0.4 * EAR_RATE)
    return float(np.append(0, sounding)[pauses[0]] / EAR_RATE), taken


def _chatter(clips: list[Clip], seconds: int) -> Samples:
    talk = [clip.read() for clip in clips if clip.kind == "talk"][:seconds]
    run_together = [acoustics.at_level(each[onset_of(each) : _word_end(each)], _PLAYER_LEVEL) for each in talk]
    return np.resize(np.concatenate(run_together), seconds * EAR_RATE)


def _non_stop(card: Card, room: Recording, host: LiveHost, talk: Samples, guess: Samples) -> None:
    """A turn of talk with no pause. A guess at its end shows how far behind the ears have fallen."""
    host.type("game master, put the Foxes on one", "three", "ready")
    room.wait_for_silence()
    start, cpu, states = room.position, host.cpu_seconds, len(host.of("state"))
    card.speak(np.concatenate([talk, guess]))
    share = (host.cpu_seconds - cpu) / ((room.position - start) / EAR_RATE)
    print(f"{len(talk) // EAR_RATE} s of non-stop talk: {share:.2f} of a core, {host.peak_megabytes:.0f} MB")
    if len(host.of("state")) > states and host.of("state")[states]["at"] < time.monotonic() - len(guess) / EAR_RATE:
        print("backlog: unknown, since the turn ended early")
    elif host.changes_after(states, 20):
        time.sleep(0.8)
        delay = _word_to_chime(guess, room.between(start + len(talk) - EAR_RATE))
        print(f"backlog: a guess at its end chimed after {delay:.2f} s")
    else:
        print("backlog: unknown, since a guess at its end was not heard")


def _spread(name: str, values: list[float], unit: str = "s") -> None:
    if not values:
        return
    median, high = np.percentile(values, [50, 95])
    print(f"{name}: median {median:.2f} {unit}, 95% within {high:.2f} {unit}, most {max(values):.2f} (n={len(values)})")


def benchmark(
    corpus: Path,
    starts: Annotated[int, typer.Option(min=1, help="Each start has a term of its own.")] = 8,
    guesses: Annotated[int, typer.Option(min=0, help="For each start.")] = 5,
    replies: Annotated[int, typer.Option(min=0, max=len(_COMMANDS), help="Typed commands, for each start.")] = 4,
    interruptions: Annotated[int, typer.Option(min=0, help="For each start.")] = 2,
    talk: Annotated[int, typer.Option(min=0, max=240, help="Seconds of non-stop talk, in the last start.")] = 60,
    profile: Annotated[str | None, typer.Option(help="Passed on to the host.")] = None,
) -> None:
    """Time the host's first word, its chime, its answers and its silences, as a recording of the room shows them."""
    chance, everything = random.Random(0), read_corpus(corpus, Half.REPORTING)
    clips = [clip for clip in everything if clip.kind == "term" and len(clip.text) >= 7]
    cards = [clip for clip in everything if clip.kind == "command" and clip.text in _CARDS]
    first_words, chimes, answers, stops, peaks, dropouts = [], [], [], [], [], []
    with virtual_card(_ECHO) as card, card.recording("room") as room, tempfile.TemporaryDirectory() as folder:
        deck = Path(folder) / "deck.csv"
        options = ["--deck", deck, "--data-dir", folder, "--seconds", talk + 60]
        options += ["--profile", profile] if profile else []
        for number in range(starts):
            term = chance.choice(clips).text
            spoken = [clip for clip in clips if clip.text == term]
            deck.write_text(f"term,open\n{term},no\n")
            room.wait_for_silence()
            start = room.position
            with LiveHost(*_PLAY, *options, env=card.env, module="rigs.live.counted_host") as host:
                first_words.append(_time_to_sound(room, start))
                time.sleep(3)
                host.type("game master, put the Foxes on one")
                answers += [_speech_delay(room, host, command) for command in _COMMANDS[:replies]]
                chimes += [_chime_delay(card, room, host, chance.choice(spoken)) for _ in range(guesses)]
                for _ in range(interruptions):
                    answer = acoustics.at_level(chance.choice(cards).read(), _PLAYER_LEVEL)
                    stops.append(_stop_delay(card, room, host, answer, chance.uniform(0.7, 2)))
                if talk and number == starts - 1:
                    _non_stop(card, room, host, _chatter(everything, talk), chance.choice(spoken).read())
                peaks.append(host.peak_megabytes)
                host.finish()
                dropouts += host.of("dropouts")
    _spread("start to first word", first_words)
    _spread("word's end to chime", [delay for delay in chimes if delay is not None])
    print(f"guesses heard: {sum(delay is not None for delay in chimes)} of {len(chimes)}")
    _spread("typed command to speech", answers)
    _spread("interruption to silence", [delay for delay, _ in stops])
    print(f"silent within 300 ms: {sum(delay <= 0.3 for delay, _ in stops)} of {len(stops)}")
    print(f"interruptions understood: {sum(taken for _, taken in stops)} of {len(stops)}")
    for direction in ("input", "output"):
        print(f"{direction} dropouts in each start: {[each['count'] for each in dropouts if each['of'] == direction]}")
    print(f"peak memory: {max(peaks):.0f} MB")


if __name__ == "__main__":
    typer.run(benchmark)
