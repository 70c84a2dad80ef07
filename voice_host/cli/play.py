"""`voice-host play` hosts a game, and `voice-host serve` waits to be asked for one."""

import logging
import random
import sys
import time
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Context, Option

from voice_host.cli.console import errors_aloud
from voice_host.cli.game_options import (
    GameName,
    VariantName,
    check_deck_suits,
    check_named_players,
    read_decks,
    read_easier,
    read_modes,
    read_signup,
)
from voice_host.cli.packs import Packs, checked_packs
from voice_host.cli.satellites import satellite_at
from voice_host.cli.saved_options import DataDirWithDefaults, SatelliteAddress, chosen_satellite
from voice_host.cli.wiring import Presentation, host_evening
from voice_host.decks.reader import read_deck
from voice_host.errors import InputError
from voice_host.games.registry import GAMES
from voice_host.host.options import LONGEST_CLOCK, LONGEST_GAME, MOST_SWAPS, Equipment, Options
from voice_host.language.language import Language
from voice_host.language.matching.matcher import Strictness
from voice_host.log import log_to
from voice_host.runtime.pipeline import SoundOptions
from voice_host.screens.web.certificate import Certificate
from voice_host.store.folders import data_folder
from voice_host.store.own_terms import load_own_terms

_log = logging.getLogger(__name__)

# Of any other option that is no switch, the log says only that it was given. A seed tells the terms, and names may.
_FIT_TO_LOG = (
    "game",
    "variant",
    "seconds",
    "minutes",
    "modes",
    "swaps",
    "card_bonus",
    "strictness",
    "port",
    "automation",
    "clock",
    "voice",
    "recogniser",
    "threads",
    "profile",
)


def play(
    context: Context,
    game: Annotated[GameName | None, Argument(help="The game to play. Without one, the host asks.")] = None,
    team: Annotated[
        list[str] | None, Option(metavar="NAME[:PLAYER,…]", help="A team. Repeat it, in the order of play.")
    ] = None,
    players: Annotated[str | None, Option(metavar="A,B,C", help="Single players, in order.")] = None,
    variant: Annotated[VariantName | None, Option(help="Abstratus for children, or for two players.")] = None,
    own_words: Annotated[
        Path | None, Option(metavar="FILE", help="Words to add to Abstratus's own, and to keep.")
    ] = None,
    deck: Annotated[Path | None, Option(metavar="FILE", help="Your own terms: a table or a list.")] = None,
    pack: Packs = None,
    easier_for: Annotated[
        list[str] | None, Option(metavar="NAME[:AGE]", help="A player who gets children's terms. It can be repeated.")
    ] = None,
    seed: Annotated[int | None, Option(help="The same seed and input give the same game.")] = None,
    seconds: Annotated[
        int | None, Option(min=0, max=LONGEST_CLOCK, help="The length of a turn; 0 is no clock.")
    ] = None,
    minutes: Annotated[
        int | None, Option(min=1, max=LONGEST_GAME, help="The game ends about then, after a last round.")
    ] = None,
    modes: Annotated[str | None, Option(metavar="draw,explain,mime", help="The modes that Activity uses.")] = None,
    swaps: Annotated[int, Option(min=0, max=MOST_SWAPS, help="How often a term may be swapped in one turn.")] = 1,
    card_bonus: Annotated[int, Option(min=-2, max=2, help="Added to every card's value.")] = 0,
    strictness: Annotated[Strictness | None, Option(help="What counts as the term.")] = None,
    confirm: Annotated[bool, Option("--confirm/--no-confirm", help="The table confirms every hit.")] = False,
    eyes_free: Annotated[
        bool, Option("--eyes-free/--no-eyes-free", help="Every team has a player who cannot see.")
    ] = False,
    eyes_free_for: Annotated[
        list[str] | None, Option(metavar="NAME", help="A player or a team that cannot see. It can be repeated.")
    ] = None,
    describe: Annotated[
        bool | None,
        Option("--describe/--no-describe", help="Eyes free: the sighted draw and mime, and say what they see."),
    ] = None,
    tutorial: Annotated[bool, Option("--tutorial", help="Learn by ear first, with a practice turn.")] = False,
    phones: Annotated[
        bool, Option("--phones/--no-phones", help="Serve pages for phones and for a shared screen.")
    ] = False,
    port: Annotated[int | None, Option(min=1, max=65535, help="The port for --phones.")] = None,
    address: Annotated[
        str | None, Option(metavar="IP", help="The one address to serve the pages on, with --phones.")
    ] = None,
    automation: Annotated[
        int | None, Option(metavar="PORT", min=1, max=65535, help="Offer events to home automation, and take lines.")
    ] = None,
    certificate: Annotated[
        Path | None, Option(metavar="FILE", help="Your own HTTPS certificate, for a tablet as the speaker.")
    ] = None,
    key: Annotated[Path | None, Option(metavar="FILE", help="The private key of --certificate.")] = None,
    paper: Annotated[bool, Option("--paper/--no-paper", help="Play with cards from `voice-host print`.")] = False,
    earpiece: Annotated[str | None, Option(metavar="DEVICE", help="A second output, for the secrets.")] = None,
    box: Annotated[bool, Option("--box/--no-box", help="Play with a bought box's own cards and board.")] = False,
    screen: Annotated[
        bool, Option("--screen/--no-screen", help="Show secrets on this screen as well as in those ways.")
    ] = False,
    resume: Annotated[bool, Option("--resume", help="Go on with the last unfinished game.")] = False,
    data_dir: DataDirWithDefaults = None,
    text: Annotated[bool, Option("--text", help="Play by keyboard: no microphone, loudspeaker or model.")] = False,
    plain: Annotated[
        bool, Option("--plain/--no-plain", help="Lines that are never redrawn, for a screen reader.")
    ] = False,
    json: Annotated[bool, Option("--json", help="Write events to stdout, one JSON object a line.")] = False,
    clock: Annotated[Literal["real", "manual"], Option(help="Manual time passes only by /wait SECONDS.")] = "real",
    microphone: Annotated[str | None, Option(metavar="DEVICE", help='Its number, part of its name, or "ask".')] = None,
    speaker: Annotated[str | None, Option(metavar="DEVICE", help="Its number, or part of its name.")] = None,
    satellite: SatelliteAddress = None,
    voice: Annotated[
        Literal["piper", "ljspeech", "john", "cori", "system"], Option(help="The host's voice.")
    ] = "piper",
    recogniser: Annotated[Literal["whisper", "vosk"], Option(help="What listens.")] = "whisper",
    model: Annotated[Path | None, Option(metavar="FOLDER", help="A model of your own for the recogniser.")] = None,
    threads: Annotated[int, Option(min=1, max=256, help="Threads for the recogniser.")] = 1,
    profile: Annotated[
        Literal["auto", "light", "accurate"], Option(help="How hard to listen; auto times this computer.")
    ] = "auto",
    log: Annotated[
        Path | None, Option(metavar="FILE", help="Add to a log for bug reports. It holds no secret.")
    ] = None,
    keep_turns: Annotated[
        Path | None, Option(metavar="DIR", help="Record each turn with its ruling, for `voice-host judge`.")
    ] = None,
    check: Annotated[bool, Option("--check", help="Only check the options and the settings.")] = False,
) -> None:
    """Host a game. With no teams or players, the host asks."""
    language = Language()
    typed = {
        name for name in context.params if getattr(context.get_parameter_source(name), "name", "") == "COMMANDLINE"
    }
    satellite = chosen_satellite(satellite, typed)
    if not (text or check):
        far_speaker = satellite_at(satellite, data_folder(data_dir)) if satellite else None
        context.with_resource(errors_aloud(language.lines, speaker, far_speaker))
    if log:
        log_to(log)
        _log.info("%s with %s", context.info_name, _describe(context.params))
    if box and (paper or earpiece or deck or pack):
        raise InputError(
            "With --box the host does not know the terms. Leave out --paper, --earpiece, --deck and --pack."
        )
    if (text or satellite) and "earpiece" not in typed:
        earpiece = None
    if text and earpiece:
        raise InputError("--text makes no sound, so it cannot use --earpiece. Leave out one of them.")
    if text and "keep_turns" in typed:
        raise InputError("--text has no microphone, so it cannot use --keep-turns. Leave out one of them.")
    own_certificate = _own_certificate(certificate, key)
    packs = checked_packs(
        language, game, pack, load_own_terms(data_folder(data_dir)).lists if pack and not paper else ()
    )
    serves = context.info_name == "serve"
    equipment = Equipment(phones, paper, box, screen, earpiece, address, satellite=satellite)
    options = Options(
        language,
        GAMES,
        channels=equipment.channels,
        equipment=equipment,
        game=str(game) if game else None,
        signup=read_signup(language, game, team or [], players, str(variant or "")),
        decks=read_decks(game, deck, packs if paper else None, language),
        packs=packs,
        own_decks=frozenset(name for name in GAMES if deck and game in (name, None)),
        easier=read_easier(easier_for or ()),
        eyes_free=eyes_free,
        eyes_free_for=tuple(eyes_free_for or ()),
        tutorial=tutorial,
        new_words=tuple(entry.term.text for entry in read_deck(own_words, language)) if own_words else (),
        seed=random.randrange(2**31) if seed is None else seed,
        seconds=seconds,
        minutes=minutes,
        modes=read_modes(language, modes),
        started_at=(now := time.localtime()).tm_hour * 60 + now.tm_min,
        swaps=swaps,
        describes=describe,
        card_bonus=card_bonus,
        strictness=strictness,
        confirm=confirm,
        serves=serves,
        stays=serves or bool(sys.stdin and sys.stdin.isatty()),
    )
    check_deck_suits(options)
    check_named_players(options)
    if check:
        return
    sound = None if text else SoundOptions(microphone, speaker, voice, recogniser, model, threads, profile, earpiece)
    presentation = Presentation(
        sound,
        json,
        clock == "manual",
        port,
        plain,
        frozenset(typed),
        automation,
        own_certificate,
        None if text else keep_turns,
    )
    host_evening(options, presentation, data_dir, resume=resume)
    _log.info("Ending with status 0")


def _own_certificate(certificate: Path | None, key: Path | None) -> Certificate | None:
    if not (certificate or key):
        return None
    if not (certificate and key):
        raise InputError("--certificate and --key go together. Give both, even if they are one file, or neither.")
    from voice_host.store.certificate import own_certificate  # slow to import

    return own_certificate(certificate, key)


def _describe(options: dict[str, object]) -> str:
    return " ".join(
        f"{name}={value if name in _FIT_TO_LOG or value is True else 'given'}"
        for name, value in options.items()
        if value is not None and value is not False and value != ()
    )
