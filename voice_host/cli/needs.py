"""What `play` would use on this computer, given its settings."""

from pathlib import Path

from typer import Context

from voice_host.ears.choose import RECOGNISERS, SECOND_OPINION, Profile, fitting_profile, window_seconds
from voice_host.runtime.sound_options import SoundOptions
from voice_host.store.models import cache_folder, is_cached
from voice_host.voice.choose import PIPER_MODELS


def saved_sound_options(context: Context, data_dir: Path | None) -> SoundOptions:
    """The settings are read by `play`'s own parser, so they are accepted or refused exactly as it would."""
    root = context.find_root()
    play = root.command.get_command(root, "play")  # type: ignore[attr-defined]
    given = play.make_context("play", [f"--data-dir={data_dir}"] if data_dir else []).params
    chosen = {name: given[name] for name in ("microphone", "speaker", "voice", "recogniser", "threads", "profile")}
    return SoundOptions(**chosen, model=Path(given["model"]) if given["model"] else None, earpiece=given["earpiece"])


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


def time_whisper(options: SoundOptions) -> float | None:
    """Seconds for each window, or None if Whisper is not used or not here. It fetches nothing."""
    name = RECOGNISERS["whisper"]
    if options.recogniser != "whisper" or not (options.model or is_cached(name)):
        return None
    from voice_host.ears.whisper_model import WhisperModel  # slow to import

    model = WhisperModel(options.model or cache_folder() / name, options.threads, padding=1.2)
    return window_seconds(model, options.threads)
