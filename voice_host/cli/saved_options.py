"""The options in the settings file, and the models that they call for on this computer."""

import os
from collections.abc import Set
from dataclasses import fields, replace
from pathlib import Path
from typing import Annotated

from typer import BadParameter, Context, Option

from voice_host.ears.recognisers.choose import (
    RECOGNISERS,
    SECOND_OPINION,
    Profile,
    fitting_profile,
    load_moonshine,
    load_whisper,
    window_seconds,
)
from voice_host.errors import InputError
from voice_host.models.cache import cache_folder, is_cached
from voice_host.runtime.pipeline import SoundOptions
from voice_host.runtime.transports.satellite_link import parse_address
from voice_host.store.folders import data_folder
from voice_host.store.settings import FILE_NAME, did_you_mean, load_settings
from voice_host.voice.choose import PIPER_MODELS

_NOT_SETTINGS = ("data_dir", "resume", "text", "json", "clock", "check")


def _take_defaults(context: Context, chosen: Path | None) -> Path | None:
    folder = data_folder(chosen)
    options = {parameter.name: parameter for parameter in context.command.params if parameter.name not in _NOT_SETTINGS}
    context.default_map = {}
    for key, value in load_settings(folder).options.items():
        place, name = f"{key!r} under [options] in {folder / FILE_NAME}", key.replace("-", "_")
        if name not in options:
            raise InputError(f"{place} is no option of `voice-host play`. {did_you_mean(key, options)}")
        read = os.path.expanduser if options[name].metavar in ("FILE", "FOLDER", "DIR") else str
        given = [read(str(one)) for one in value] if isinstance(value, list) else read(str(value))
        given = [given] if options[name].multiple and isinstance(given, str) else given
        try:
            options[name].process_value(context, given)
        except BadParameter as error:
            raise InputError(f"{place} is wrong: {error} Mend it, or delete the line.") from None
        context.default_map[name] = given
    return chosen


DataDir = Annotated[Path | None, Option(metavar="DIR", help="Where games and settings are kept.")]
DataDirWithDefaults = Annotated[
    Path | None,
    Option(metavar="DIR", help="Where games and settings are kept.", is_eager=True, callback=_take_defaults),
]
SatelliteAddress = Annotated[
    str | None,
    Option(metavar="URI", help="A smart speaker in place of the sound card: esphome://HOST or tcp://HOST:PORT."),
]


def chosen_satellite(satellite: str | None, typed: Set[str]) -> str | None:
    """One from the settings gives way to the options that were `typed` in its place."""
    rivals = sorted(typed & {"text", "microphone", "speaker", "earpiece"})
    if satellite is None or (rivals and "satellite" not in typed):
        return None
    if rivals:
        raise InputError(f"--satellite carries all the sound, so it cannot go with --{rivals[0]}. Leave one out.")
    parse_address(satellite)
    return satellite


def saved_sound_options(context: Context, data_dir: Path | None) -> SoundOptions:
    """The settings are read by `play`'s own parser, so they are accepted or refused exactly as it would."""
    root = context.find_root()
    play = root.command.get_command(root, "play")  # type: ignore[attr-defined]
    given = play.make_context("play", [f"--data-dir={data_dir}"] if data_dir else []).params
    chosen = {field.name: given[field.name] for field in fields(SoundOptions)}
    return replace(SoundOptions(**chosen), model=Path(given["model"]) if given["model"] else None)


def needed_models(options: SoundOptions, seconds_per_window: float | None = None) -> list[str]:
    names = [PIPER_MODELS[options.voice]] if options.voice in PIPER_MODELS else []
    if options.model is None:
        names.append(RECOGNISERS[options.recogniser])
        if options.recogniser == "whisper" and profile_for(options, seconds_per_window) is Profile.ACCURATE:
            names.append(SECOND_OPINION)
    return names


def profile_for(options: SoundOptions, seconds_per_window: float | None) -> Profile:
    if options.profile == Profile.AUTO and seconds_per_window is not None:
        return fitting_profile(seconds_per_window)
    return Profile(options.profile)


def time_recogniser(options: SoundOptions) -> float | None:
    """Seconds for each window, or None for Vosk and for a model that is not here. It fetches nothing."""
    name = RECOGNISERS["whisper"]
    if options.recogniser != "whisper" or not (options.model or is_cached(name)):
        return None
    load = load_whisper if options.model else load_moonshine
    return window_seconds(load(options.model or cache_folder() / name, options.threads), options.threads)
