"""A game in the simulated room, with the real pipeline, ears and voice, and synthesised players."""

import json
import re
from dataclasses import replace
from functools import cache

import numpy as np

from rigs.live.sound_card import AUDIBLE
from tests import repeats
from tests.english import ENGLISH
from voice_host.audio.samples import EAR_RATE, Sound
from voice_host.cli.game_options import read_decks
from voice_host.games.registry import GAMES
from voice_host.host.host import Host
from voice_host.host.options import Channel, Options, Preferences
from voice_host.runtime.pipeline import SoundOptions, chosen_models
from voice_host.runtime.simulation import Simulation
from voice_host.runtime.transports.simulated_room import RATE, SimulatedRoom
from voice_host.screens.json_lines import JsonLines
from voice_host.voice.synthesised_players import SynthesisedPlayers

CLEAR_SPEAKERS = (0, 1, 9, 10)
EVERYTHING, NOTHING = "", "$^"


class SparingVoice:
    """Rendering is most of a game's work, so only the sentences that fit `aloud()` are rendered."""

    def __init__(self, load, aloud):
        self._load, self._aloud, self._voice = load, aloud, None

    def render(self, text, speed=1.0):
        if not re.search(self._aloud(), text):
            return Sound(np.zeros(0, np.float32), EAR_RATE)
        self._voice = self._voice or self._load()
        return self._voice.render(text, speed)

    def close(self):
        if self._voice:
            self._voice.close()


def sparing(models, aloud):
    return replace(models, voice=lambda restarts: SparingVoice(lambda: models.voice(restarts), aloud))


class Room(SimulatedRoom):
    """Keeps each output's sound apart. With an `echo`, the microphone hears the loudspeaker at that many decibels."""

    def __init__(self, echo, earpiece):
        super().__init__()
        self.earpiece_rate = RATE if earpiece else None
        self._echo_gain = 0.0 if echo is None else 10 ** (echo / 20)
        self._on_its_way = np.zeros(RATE // 10, dtype=np.float32)
        self._tracks = {name: bytearray() for name in ("players", "loudspeaker", "earpiece")}

    def exchange(self, players):
        count = len(players)
        played = self._connection.pull_loudspeaker(count)
        echo, self._on_its_way = np.split(np.concatenate([self._on_its_way, played]), [count])
        self._connection.capture(players + self._echo_gain * echo, RATE)
        self._tracks["players"] += players.tobytes()
        self._tracks["loudspeaker"] += played.tobytes()
        if self.earpiece_rate:
            self._tracks["earpiece"] += self._connection.pull_earpiece(count).tobytes()
        self.position += count

    def track(self, name, start, end):
        """What the "players", the "loudspeaker" or the "earpiece" gave between two positions."""
        return Sound(np.frombuffer(self._tracks[name], dtype=np.float32)[start:end].copy(), RATE)


class Game:
    """Each opens its own voices, whose variation is seeded as they open, so the order of tests changes nothing."""

    def __init__(self, game=None, lineup=None, *, deck=None, aloud=NOTHING, echo=None, earpiece=False, **options):
        self.events, self.aloud, self._understood = [], aloud, set()
        channels = frozenset({Channel.EARPIECE if earpiece else Channel.SCREEN})
        options["own_decks"] = frozenset(GAMES if deck else ())
        host = Host(
            Options(ENGLISH, GAMES, read_decks(game, deck), 1, game, lineup, channels=channels, **options),
            Preferences(),
        )
        models = sparing(chosen_models(ENGLISH, SoundOptions(profile="light"), None, print), lambda: self.aloud)
        self.room = Room(echo, earpiece)
        self.simulation = Simulation(host, self.room, models, [JsonLines(self)])
        self.until, self.wait = self.simulation.wait_until, self.simulation.wait
        self.wait_for_the_host = self.simulation.wait_for_the_host
        self._players = SynthesisedPlayers()
        self._rendered = cache(self._players.say)

    def write(self, text):
        if text.strip():
            self.events.append(json.loads(text))

    def flush(self):
        """It is the file that the events are written to."""

    def close(self):
        self.simulation.close()
        self._players.close()

    def of(self, kind):
        return [event for event in self.events if event["event"] == kind]

    @property
    def state(self):
        return self.of("state")[-1]

    @property
    def lines(self):
        return [event["text"] for event in self.of("say")]

    def heard(self, track, start=0, end=None):
        return self.room.track(track, start, end).at(EAR_RATE)

    def type(self, *lines):
        for line in lines:
            self.simulation.session.take_line(line)

    def play(self, samples):
        self.simulation.play(Sound(samples, EAR_RATE))

    def speak(self, text, attempt=0):
        repeats.count(said=1)
        self.play(self._rendered(text, CLEAR_SPEAKERS[attempt % len(CLEAR_SPEAKERS)]))

    def gets_reply(self, text, reply=".", attempt=0):
        """Says it once the host has finished, and tells whether it gave that reply."""
        self.wait_for_the_host()
        since = len(self.lines)
        self.speak(text, attempt)
        return self.until(lambda: re.search(reply, " ".join(self.lines[since:])), 3)

    def insist(self, text, reply="."):
        """Somebody else repeats it until the host replies, as people would.

        A remark that has been heard in this situation before is typed, since the same samples would show nothing new.
        """
        since, situation = len(self.lines), (text, self.state["phase"], self.state.get("asking"))
        if situation in self._understood:
            self.wait_for_the_host()
            repeats.count(typed=1)
            self.type(text)
            assert re.search(reply, " ".join(self.lines[since:])), f"{text!r}: {self.lines[-5:]}"
            return
        replies = (self.gets_reply(text, reply, attempt) for attempt in repeats.attempts(len(CLEAR_SPEAKERS)))
        assert any(replies), f"{text!r}: {self.lines[-5:]}"
        self._understood.add(situation)


def seconds_of_sound(samples):
    return (abs(samples) > AUDIBLE).sum() / EAR_RATE
