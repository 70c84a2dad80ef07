"""`voice-host doctor` checks everything that play needs, and says how to cure what is wrong."""

import json as json_module
from dataclasses import asdict, replace
from typing import Annotated

from typer import Context, Exit, Option

from voice_host.cli.checks.finding import Findings
from voice_host.cli.checks.folder import check_folder
from voice_host.cli.checks.sound import check_sound
from voice_host.cli.checks.speech import check_speech
from voice_host.cli.console import announcing
from voice_host.cli.saved_options import DataDir, SatelliteAddress, chosen_satellite, saved_sound_options
from voice_host.language.language import Language
from voice_host.runtime.pipeline import SoundOptions
from voice_host.screens.base import printable
from voice_host.store.folders import data_folder


def doctor(
    context: Context,
    microphone: Annotated[str | None, Option(metavar="DEVICE", help="Its number, or part of its name.")] = None,
    speaker: Annotated[str | None, Option(metavar="DEVICE", help="Its number, or part of its name.")] = None,
    satellite: SatelliteAddress = None,
    data_dir: DataDir = None,
    json: Annotated[bool, Option("--json", help="Write the findings as one JSON object.")] = False,
) -> None:
    """Check the devices or the satellite, levels, echo, voices, models, speed and data folder. It plays a chord."""
    from voice_host.cli.checks.satellite import check_satellite, list_satellites  # slow to import

    typed = {name for name in ("microphone", "speaker", "satellite") if context.params[name] is not None}
    language, satellite = Language(), chosen_satellite(satellite, typed)
    findings, options = Findings(), SoundOptions()
    with findings.trying("data folder"):
        folder = data_folder(data_dir)
        with findings.trying("settings"):
            options = saved_sound_options(context, folder)
            satellite = satellite or chosen_satellite(options.satellite, typed)
            findings.add("settings", "ok", "They are valid.")
        check_folder(findings, language, folder)
    options = replace(options, microphone=microphone or options.microphone, speaker=speaker or options.speaker)
    address = None
    if satellite:
        address = check_satellite(findings, language.lines, satellite, data_dir)
    else:
        check_sound(findings, language.lines, options)
    list_satellites(findings)
    check_speech(findings, options)
    ready = all(finding.status != "problem" for finding in findings)
    summary = _summary(findings)
    if json:
        print(json_module.dumps({"ready": ready, "summary": summary, "findings": list(map(asdict, findings))}))
    else:
        for finding in findings:
            print(f"{finding.status:8} {finding.check}: {printable(finding.message)}")
        print(summary, flush=True)
    with announcing(language.lines, options.speaker, address) as announcer:
        announcer.say(summary)
    raise Exit(0 if ready else 1)


def _summary(findings: Findings) -> str:
    for status, opening in (("problem", "Not ready to play by voice. Check"), ("warning", "Ready to play, but check")):
        if checks := dict.fromkeys(finding.check for finding in findings if finding.status == status):
            return f"{opening} the {' and the '.join(checks)}."
    return "Ready to play."
