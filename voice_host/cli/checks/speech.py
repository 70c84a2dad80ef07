"""Checks the models, the voices and this computer's speed. Nothing is fetched."""

from contextlib import closing

from voice_host.cli.checks.finding import Findings, Status
from voice_host.cli.saved_options import needed_models, profile_for, time_recogniser
from voice_host.ears.recognisers.choose import RECOGNISERS, Profile, fitting_profile, open_recogniser
from voice_host.errors import InputError
from voice_host.models.cache import cache_folder, is_cached
from voice_host.models.manifest import find_model
from voice_host.models.receipt import find_damage
from voice_host.runtime.pipeline import SoundOptions
from voice_host.voice.choose import PIPER_MODELS, open_voice

_SLOWEST_WINDOW = 1.0  # The ears look about once a second.


def check_speech(findings: Findings, options: SoundOptions) -> None:
    needed = needed_models(options)
    sound = [name for name in needed if _check_model(findings, name)]
    _check_voices(findings, options.voice if PIPER_MODELS.get(options.voice) in sound else None)
    if options.model or RECOGNISERS[options.recogniser] in sound:
        with findings.trying("speed"):
            for name in needed_models(options, _check_speed(findings, options)):
                if name not in needed:
                    _check_model(findings, name)


def _check_model(findings: Findings, name: str) -> bool:
    cure = f"Run `voice-host models fetch {name}`, or with no network `voice-host models import PATH`."
    if not is_cached(name):
        findings.add("model", "warning", f"{name} is not here, so play will try to fetch it. {cure}")
    elif damage := find_damage(find_model(name), cache_folder() / name, thorough=True):
        status: Status = "warning" if name in PIPER_MODELS.values() else "problem"  # Play goes on.
        findings.add("model", status, f"{name} is damaged: {damage}. {cure}")
    else:
        findings.add("model", "ok", f"{name} is here.")
        return True
    return False


def _check_voices(findings: Findings, piper: str | None) -> None:
    """Either stands by for the other."""
    without_the_systems: Status = "problem"
    if piper:
        with findings.trying("voice", "warning"):
            _check_voice(findings, piper)
            without_the_systems = "warning"
    with findings.trying("voice", without_the_systems):
        _check_voice(findings, "system")


def _check_voice(findings: Findings, name: str) -> None:
    troubles: list[str] = []
    with closing(open_voice(name, None, troubles.append)) as voice:
        voice.render("Hello.")
    findings.add("voice", "warning" if troubles else "ok", " ".join(troubles) or f"The {name} voice works.")


def _check_speed(findings: Findings, options: SoundOptions) -> float | None:
    if options.model and not options.model.is_dir():
        raise InputError(f"There is no model folder at {options.model}. Mend `model` in the settings, or delete it.")
    if (seconds := time_recogniser(options)) is None:
        open_recogniser(options.recogniser, model=options.model)
        findings.add("speed", "ok", f"The {options.recogniser} recogniser loads. It is not timed.")
        return None
    profile = profile_for(options, seconds)
    measured = f"The recogniser takes {seconds:.2f} s for a window, and the profile is {profile}."
    if seconds > _SLOWEST_WINDOW:
        findings.add("speed", "warning", f"{measured} That is too slow: raise `threads` in the settings.")
    elif profile is Profile.ACCURATE and fitting_profile(seconds) is Profile.LIGHT:
        findings.add("speed", "warning", f'{measured} That asks too much: put profile = "light" in the settings.')
    else:
        findings.add("speed", "ok", measured)
    return seconds
