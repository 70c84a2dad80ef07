"""Puts together everything that an evening needs, runs it, and takes it down again."""

import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from pathlib import Path

from voice_host.cli.console import warn
from voice_host.cli.senses import open_pipeline, with_chosen_microphone
from voice_host.errors import HostError, InputError
from voice_host.host.host import Host
from voice_host.host.messages import Notice
from voice_host.host.options import Channel, Equipment, Options
from voice_host.host.secrecy import Viewer
from voice_host.language.language import Language
from voice_host.language.lines import Lines
from voice_host.runtime.keep_awake import KeepAwake
from voice_host.runtime.loop import Loop
from voice_host.runtime.pipeline import ASK, SoundOptions
from voice_host.runtime.session import Senses, Session
from voice_host.runtime.transports.remote import Remote
from voice_host.screens.base import Screen
from voice_host.screens.json_lines import JsonLines
from voice_host.screens.terminal.plain import DUMB_TERMINALS, PlainScreen, PlainTerminal
from voice_host.screens.web.certificate import Certificate
from voice_host.store.automation_token import automation_token
from voice_host.store.folders import data_folder, readable_by_others
from voice_host.store.keeper import Keeper
from voice_host.store.kept_turns import KeptTurns

_WARM_UP_AFTER = 0.5


@dataclass(frozen=True)
class Presentation:
    sound: SoundOptions | None
    json: bool
    manual_clock: bool
    port: int | None
    plain: bool = False
    typed: frozenset[str] = frozenset()  # the options that were given on the command line
    automation: int | None = None  # its port
    certificate: Certificate | None = None  # the user's own
    keep_turns: Path | None = None


def host_evening(options: Options, presentation: Presentation, data_dir: Path | None, *, resume: bool) -> None:
    language, lines = options.language, options.language.lines
    with ExitStack() as cleanup:
        keeper = cleanup.enter_context(closing(Keeper(data_folder(data_dir), language)))
        if readable_by_others(keeper.folder):
            warn(f"Other users can read the secrets in {keeper.folder}. Give --data-dir a folder of your own.")
        saved = keeper.journal.unfinished() if resume else None
        unfinished = saved or (
            next((one.saved for one in keeper.journal.unfinished_games()), None) if options.serves else None
        )
        before = keeper.journal.equipment_of(unfinished) if unfinished else None
        if resume and not saved:
            raise InputError(f"There is no unfinished game in {keeper.folder}. Leave out --resume to start a new one.")
        equipment = _carried_over(options.equipment or Equipment(), before, presentation, resume=resume)
        options = replace(options, equipment=equipment, channels=equipment.channels, own_terms=keeper.own_terms)
        sound = _sound_for(presentation, equipment, lines, keeper.folder)
        browser = Remote("browser") if sound and Channel.PHONE in options.channels else None
        kept = KeptTurns(presentation.keep_turns, warn) if presentation.keep_turns else None
        loop = Loop(manual_clock=presentation.manual_clock, warn=warn)

        def tell_of_loss(notice: str, message: str) -> None:
            warn(message)
            loop.post_report(Notice(notice))

        screens: list[Screen] = []
        pages = None
        if Channel.PHONE in options.channels:
            from voice_host.cli.pages import Pages  # slow to import

            port, certificate = presentation.port, presentation.certificate
            pages = Pages(
                language, loop, keeper.folder, equipment, port, browser, certificate, keeps_links=options.serves
            )
            web = pages.screen
            screens.append(cleanup.enter_context(closing(web)))
            options = replace(options, invitation=web.invitation, equipment=replace(equipment, links=web.links))
        if presentation.automation:
            from voice_host.screens.automation import Automation  # slow to import

            token = automation_token(keeper.folder)
            automation = Automation(token, presentation.automation, equipment.address, loop.post_line)
            screens.append(cleanup.enter_context(closing(automation)))
        pipeline = (
            open_pipeline(language, sound, keeper.folder, browser, loop, cleanup, tell_of_loss) if sound else None
        )
        senses, notices = (pipeline.senses, pipeline.notices) if pipeline else (Senses(), [])
        if pages and "no_speaker" in notices:
            pages.ask_for_speaker()
        if pipeline and kept:
            pipeline.overhear, notices = kept.hear, [*notices, "keeping_turns"]

        def save(host: Host) -> None:
            keeper.save(host)
            if kept:
                kept.follow(host)

        level = pipeline.level if pipeline else lambda: None
        screens += pipeline.screens if pipeline else []
        options = replace(options, has_ears=senses.listener is not None)
        host = Host(options, keeper.preferences, saved, notices, keeper.journal, keeper.voices)
        viewer = Viewer.HOST_SCREEN if Channel.SCREEN in options.channels else Viewer.TABLE
        awaits_callers = options.serves and (browser or presentation.automation)
        can_be_called = awaits_callers or (sound and "no_microphone" not in notices)
        question = pages.question_for_terminal if pages else str
        terminal = _open_screen(lines, presentation, loop, level, viewer, question, keyboard_only=not can_be_called)
        screens.append(cleanup.enter_context(closing(terminal)))
        if sound or Channel.PHONE in options.channels:  # typing keeps it awake by itself
            screens.append(cleanup.enter_context(closing(KeepAwake())))
        # After the first line, which it would delay. A sentence that needs it sooner waits for it.
        warming = threading.Timer(_WARM_UP_AFTER, _warm_up, [language, loop])
        warming.start()
        cleanup.callback(warming.cancel)
        for interruption in (signal.SIGINT, signal.SIGTERM):
            signal.signal(interruption, lambda *_: loop.stop())
        loop.run(Session(host, senses, screens, save), senses)
    if options.serves and sound and not can_be_called:  # a failure, so that systemd tries again
        raise HostError(
            "With no microphone and no keyboard, nobody can call the host. "
            "Plug one in, or add --satellite or --phones, and start again."
        )
    if not presentation.json and (record := host.dialogue.record()) and not record.result:
        print("The game is saved. To go on with it, run: voice-host play --resume")


def _carried_over(now: Equipment, before: Equipment | None, presentation: Presentation, *, resume: bool) -> Equipment:
    """A resumed game is played as it was, but for what the command line says. A service keeps only its links."""
    if not before:
        return now
    if not resume:
        return replace(now, links=before.links)
    equipment = replace(before, **{name: value for name, value in vars(now).items() if name in presentation.typed})
    if now.satellite or presentation.typed & {"microphone", "speaker", "earpiece"}:
        equipment = replace(equipment, satellite=now.satellite)
    if equipment.earpiece and not presentation.sound:
        if equipment.channels == {Channel.EARPIECE} and not presentation.json:
            raise InputError(
                "That game's secrets went to an earpiece, which --text cannot use. Add --screen or --phones."
            )
        return replace(equipment, earpiece=None)
    return equipment


def _sound_for(presentation: Presentation, equipment: Equipment, lines: Lines, folder: Path) -> SoundOptions | None:
    if not presentation.sound:
        return None
    sound = replace(presentation.sound, earpiece=equipment.earpiece, satellite=equipment.satellite)
    if sound.satellite and sound.earpiece:
        raise InputError("A satellite has no second output for --earpiece. Keep the secrets with --phones or --paper.")
    return with_chosen_microphone(lines, sound, folder) if sound.microphone == ASK and not sound.satellite else sound


def _open_screen(
    lines: Lines,
    presentation: Presentation,
    loop: Loop,
    level: Callable[[], float | None],
    viewer: Viewer,
    question: Callable[[], str],
    *,
    keyboard_only: bool,
) -> Screen:
    if not presentation.json and sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        if presentation.plain or os.environ.get("TERM") in DUMB_TERMINALS:
            plain = PlainTerminal(lines, sys.stdout, viewer)
            loop.read_stdin(stop_at_end=keyboard_only, intercept=plain.intercept)
            return plain
        from voice_host.screens.terminal.full_screen import TerminalScreen  # slow to import

        return TerminalScreen(lines, loop.post_line, loop.stop, level, viewer, question)
    loop.read_stdin(stop_at_end=keyboard_only)
    return JsonLines(sys.stdout) if presentation.json else PlainScreen(lines, sys.stdout, viewer)


def _warm_up(language: Language, loop: Loop) -> None:
    try:
        language.understanding.warm_up()
    except HostError as damage:
        loop.post_failure(damage)
