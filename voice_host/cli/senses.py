"""Opens the host's ears and voice, on a sound card or a satellite, and for a browser that may take over."""

import logging
import sys
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from voice_host.cli.console import announcing, download_progress, warn
from voice_host.cli.satellites import ask_for_key, satellite_at
from voice_host.language.language import Language
from voice_host.language.lines import Lines
from voice_host.runtime.loop import Loop
from voice_host.runtime.pipeline import OnLoss, Pipeline, SoundOptions, chosen_models
from voice_host.runtime.transports.base import Transport
from voice_host.runtime.transports.handover import Handover
from voice_host.runtime.transports.outside_a_game import choose_microphone
from voice_host.runtime.transports.remote import Remote
from voice_host.runtime.transports.satellite_link import Address
from voice_host.runtime.transports.sound_card import SoundCard
from voice_host.store.settings import change_settings

_log = logging.getLogger(__name__)


def with_chosen_microphone(lines: Lines, sound: SoundOptions, folder: Path) -> SoundOptions:
    with announcing(lines, sound.speaker) as announcer:
        name = choose_microphone(lines, announcer.say).name
    change_settings(folder, "options", {"microphone": name})
    return replace(sound, microphone=name)


def open_pipeline(
    language: Language,
    sound: SoundOptions,
    folder: Path,
    browser: Remote | None,
    loop: Loop,
    cleanup: ExitStack,
    on_loss: OnLoss,
) -> Pipeline:
    satellite = satellite_at(sound.satellite, folder) if sound.satellite else None
    if satellite and sys.stdin and sys.stdin.isatty():  # a pipe's lines are for the game
        ask_for_key(satellite, folder)
    own = (
        _satellite(language.lines, satellite, loop)
        if satellite
        else SoundCard(sound.microphone, sound.speaker, sound.earpiece)
    )
    transport = Handover(own, browser) if browser else own
    with (
        announcing(language.lines, sound.speaker, satellite) as announcer,
        download_progress(announcer.report_download) as progress,
    ):
        models = chosen_models(language, sound, progress, on_loss)
        pipeline = cleanup.enter_context(closing(Pipeline(transport, models, loop.post_report, loop.post_failure)))
    if problems := transport.problems:
        instead = " A tablet or phone can be the speaker." if browser else " For now, play goes on by keyboard."
        warn(" ".join(problems) + ("" if own.microphone_rate else instead))
    return pipeline


def _satellite(lines: Lines, address: Address, loop: Loop) -> Transport:
    from voice_host.runtime.transports.satellite import Satellite  # slow to import

    def complain(cause: str) -> None:
        _log.warning("No satellite: %s", cause)
        if not sys.stderr.isatty():  # a terminal shows the host's own line
            warn(f"{address}: {lines.line(f'announcer.{cause}')} I keep trying.")

    return Satellite(address, complain, loop.post_request)
