"""Keeps what the host would otherwise forget: the game in the journal, and the preferences in the settings."""

from dataclasses import replace
from pathlib import Path

from voice_host.host.host import Host
from voice_host.store.journal import Journal
from voice_host.store.settings import load_settings, save_settings


class Keeper:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.settings = load_settings(folder)
        self.journal = Journal(folder)

    def save(self, host: Host) -> None:
        if record := host.dialogue.record():
            self.journal.save(record)
        if host.table.preferences != self.settings.table:
            settings = replace(self.settings, table=host.table.preferences)
            save_settings(self.folder, settings)
            self.settings = settings

    def close(self) -> None:
        self.journal.close()
