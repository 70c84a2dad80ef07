"""`voice-host demo`: a short game between synthesised players, heard through the real ears."""

import sys
import threading
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from voice_host.audio.devices.portaudio import find_device
from voice_host.audio.files import write_recording
from voice_host.audio.samples import Sound
from voice_host.cli.console import download_progress, warn
from voice_host.cli.game_options import GameName, read_decks
from voice_host.ears.recognisers.choose import Profile
from voice_host.errors import HostError, InputError
from voice_host.games.registry import GAMES
from voice_host.host.host import Host
from voice_host.host.messages import Fault
from voice_host.host.options import Options, Preferences
from voice_host.host.people import Signup
from voice_host.language.language import Language
from voice_host.language.request import Team
from voice_host.runtime.pipeline import SoundOptions, chosen_models
from voice_host.runtime.simulation import DemoPlayers, Simulation
from voice_host.runtime.transports.outside_a_game import play_aloud
from voice_host.runtime.transports.simulated_room import SimulatedRoom
from voice_host.screens.terminal.plain import PlainScreen
from voice_host.voice.choose import Voice, open_voice


class _DemoHost(Host):
    def take_fault(self, fault: Fault) -> None:
        """End the demo, since its players can neither type nor wait for a repair."""
        raise HostError(f"The host's {fault.part} failed, so the demo stops. Run `voice-host doctor` to find out why.")


class _SharedVoice:
    """The host and the players take turns with one model, since a second would need 140 MB more."""

    def __init__(self, voice: Voice) -> None:
        self._voice, self._lock = voice, threading.Lock()

    def render(self, text: str, speed: float = 1.0) -> Sound:
        with self._lock:
            return self._voice.render(text, speed)

    def close(self) -> None:
        self._voice.close()


def demo(
    game: Annotated[GameName, Argument(help="The game to show.")] = "activity",
    seed: Annotated[int, Option(help="Another seed gives another game.")] = 1,
    play: Annotated[bool, Option("--play", help="Play the sound afterwards.")] = False,
    save: Annotated[Path | None, Option(metavar="FILE", help="Save the sound as .wav, .flac or .ogg.")] = None,
) -> None:
    """Show a short game between synthesised players. It needs no sound card."""
    if save and not (save.parent.is_dir() and save.suffix.lower() in (".wav", ".flac", ".ogg")):
        raise InputError(f"Cannot save to {save}. Name a .wav, .flac or .ogg file in a folder that exists.")
    loudspeaker = find_device("output") if play else None
    language = Language()
    names, in_teams = language.grammar.names, GAMES[game].lineup_question == "teams"
    playing = names.offered_team_names()[:2] if in_teams else names.offered_player_names()[:3]
    signup = Signup(tuple(map(Team, playing)), solo=not in_teams)
    host = _DemoHost(Options(language, GAMES, read_decks(game, None), seed, str(game), signup), Preferences())
    room, screen = SimulatedRoom(), PlainScreen(language.lines, sys.stdout)
    screen.write("The players are synthesised. The host hears them through its real ears.")
    with ExitStack() as cleanup:
        with download_progress() as progress:
            voice = cleanup.enter_context(closing(_SharedVoice(open_voice("piper", progress, warn))))
            options = SoundOptions(profile=Profile.LIGHT)  # the smaller download
            models = chosen_models(language, options, progress, lambda _, message: warn(message))
            ears = models.ears(0)
            ears.warm_up()  # so that a broken model is named before the game begins
            models = replace(models, ears=lambda _: ears, voice=lambda _: voice)
            simulation = cleanup.enter_context(closing(Simulation(host, room, models, [screen])))
        DemoPlayers(simulation, voice, seed, screen.write).play_to_the_end()
    if save:
        write_recording(save, room.recording)
    if loudspeaker:
        play_aloud(room.recording, loudspeaker)
