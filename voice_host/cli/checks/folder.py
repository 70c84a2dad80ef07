"""Checks the data folder: its room and its journal."""

import shutil
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryFile

from voice_host.cli.checks.finding import Findings
from voice_host.errors import InputError
from voice_host.language.language import Language
from voice_host.store.folders import claim
from voice_host.store.journal import Journal
from voice_host.store.journal_file import FILE_NAME

_LEAST_MEGABYTES = 1
_AMPLE_MEGABYTES = 100


def check_folder(findings: Findings, language: Language, folder: Path) -> None:
    try:
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(f"Cannot write in {folder}: {error.strerror}. Give another with --data-dir.") from error
    free = shutil.disk_usage(folder).free // 10**6
    if free >= _AMPLE_MEGABYTES:
        findings.add("data folder", "ok", f"{folder} has {free:,} MB free.")
    else:
        message = f"{folder} has only {free} MB free. Free some space, or give another --data-dir."
        findings.add("data folder", "problem" if free < _LEAST_MEGABYTES else "warning", message)
    with findings.trying("journal"):
        _check_journal(findings, language, folder)


def _check_journal(findings: Findings, language: Language, folder: Path) -> None:
    if not (folder / FILE_NAME).exists():
        findings.add("journal", "ok", "No game has been played yet.")
        return
    with ExitStack() as cleanup:
        try:
            cleanup.enter_context(claim(folder))
        except InputError as error:
            findings.add("journal", "warning", f"It was not checked. {error}")
            return
        waiting = cleanup.enter_context(closing(Journal(folder, language))).unfinished()
        findings.add("journal", "ok", "It is sound, and holds an unfinished game." if waiting else "It is sound.")
