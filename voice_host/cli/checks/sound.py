"""Checks the devices, the microphone's level, and how loudly it hears the loudspeaker."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np

from voice_host.audio.devices.portaudio import Device, Direction, find_device, microphone_is_denied
from voice_host.audio.devices.private_output import find_private_output
from voice_host.audio.samples import EAR_RATE, Sound
from voice_host.cli.checks.finding import Finding, Findings
from voice_host.language.lines import Lines
from voice_host.runtime.pipeline import ASK, SoundOptions
from voice_host.runtime.transports.outside_a_game import play_aloud, record

_PITCHES = (392, 523, 659, 784, 1047, 1319, 1568)  # A chord, because a room may swallow any one note.
_PITCH_WIDTH = 6
_LISTENING_SECONDS = 2.0
_SILENT_DB, _LOW_DB = -90, -60
_FULL_SCALE, _MOST_CLIPPED = 0.98, 0.002
_FAINTEST_ECHO_DB, _LOUDEST_ECHO_DB = -60, 0


def check_sound(findings: Findings, lines: Lines, options: SoundOptions) -> None:
    microphone = _find(findings, "microphone", "input", None if options.microphone == ASK else options.microphone)
    speaker = _find(findings, "loudspeaker", "output", options.speaker)
    if options.earpiece:
        with findings.trying("earpiece"):
            find_private_output(options.earpiece, speaker)
            findings.add("earpiece", "ok", f"{options.earpiece} is there.")
    room = heard = None
    if microphone:
        with findings.trying("level"):
            room = record(microphone, _LISTENING_SECONDS)
    if speaker:
        with findings.trying("echo"), ThreadPoolExecutor(1) as pool:
            recording = pool.submit(record, microphone, _LISTENING_SECONDS) if microphone and room else None
            play_aloud(chord(), speaker)
            heard = recording.result() if recording else None
    if room:
        findings.append(judge_level(lines, room, heard or room))
    if room and heard:
        findings.append(judge_echo(room, heard))


def chord() -> Sound:
    times = np.arange(EAR_RATE) / EAR_RATE
    notes = np.sin(2 * np.pi * np.outer(_PITCHES, times)).mean(axis=0)
    return Sound((0.4 * notes * np.hanning(EAR_RATE)).astype(np.float32), EAR_RATE)


def judge_level(lines: Lines, room: Sound, with_chord: Sound) -> Finding:
    """Silence alone is no problem: nobody was asked to talk, and a speakerphone is silent until somebody does."""
    sizes = np.abs(np.concatenate([room.samples, with_chord.samples]))
    peak = _decibels(float(sizes.max()) ** 2)
    if peak < _SILENT_DB and microphone_is_denied():
        return Finding("level", "problem", lines.line("notices.microphone_denied"))
    if peak < _SILENT_DB:
        return Finding("level", "warning", "The microphone is silent. Unmute it, and talk while you check again.")
    if peak < _LOW_DB:
        return Finding("level", "warning", f"The microphone is too low, at {peak:.0f} dB. Raise its input volume.")
    if np.mean(sizes >= _FULL_SCALE) > _MOST_CLIPPED:
        return Finding("level", "warning", "The microphone is clipping. Lower its input volume.")
    return Finding("level", "ok", f"The microphone peaks at {peak:.0f} dB.")


def judge_echo(room: Sound, with_chord: Sound) -> Finding:
    before = _chord_energy(room)
    added = _chord_energy(with_chord) - before
    echo = _decibels(added / _chord_energy(chord()))
    if added < before or echo < _FAINTEST_ECHO_DB:
        return Finding("echo", "ok", "The microphone hears no echo. If you heard no chord, turn the loudspeaker up.")
    heard = f"The microphone hears the loudspeaker at {round(echo):+} dB."
    if echo > _LOUDEST_ECHO_DB:
        return Finding("echo", "warning", f"{heard} Turn the loudspeaker down, or move the two apart.")
    return Finding("echo", "ok", heard)


def _find(findings: Findings, check: str, direction: Direction, wanted: str | None) -> Device | None:
    with findings.trying(check):
        device = find_device(direction, wanted)
        findings.add(check, "ok", f"{device.name}, at {device.rate} Hz.")
        return device
    return None


def _chord_energy(sound: Sound) -> float:
    """Only at the chord's pitches, so that talk in the room counts for little."""
    count = len(sound.samples)
    near = np.abs(np.fft.rfftfreq(count, 1 / sound.rate)[:, None] - _PITCHES).min(axis=1) <= _PITCH_WIDTH
    return float(np.sum(np.abs(np.fft.rfft(sound.samples)[near]) ** 2)) / (count * sound.rate)


def _decibels(power: float) -> float:
    return float(10 * np.log10(max(power, 1e-20)))
