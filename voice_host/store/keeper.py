"""Keeps what the host would otherwise forget: the game in the journal, and the preferences in the settings."""

from contextlib import ExitStack, closing
from pathlib import Path

from voice_host.host.host import Host
from voice_host.language.language import Language
from voice_host.store.folders import claim
from voice_host.store.journal import Journal
from voice_host.store.settings import load_settings, save_preferences


class Keeper:
    def __init__(self, folder: Path, language: Language) -> None:
        self.folder = folder
        with ExitStack() as opened:
            opened.enter_context(claim(folder))
            self.preferences = load_settings(folder).table
            self.journal = opened.enter_context(closing(Journal(folder, language)))
            self.close = opened.pop_all().close

    def save(self, host: Host) -> None:
        if record := host.dialogue.record():
            self.journal.save(record)
        if (preferences := host.table.preferences) != self.preferences:
            save_preferences(self.folder, self.preferences, preferences)
            self.preferences = preferences
