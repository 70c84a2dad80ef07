"""Keeps what the host would otherwise forget: the game in the journal, the preferences, and voices if asked to."""

from contextlib import ExitStack, closing
from copy import deepcopy
from pathlib import Path

from voice_host.host.host import Host
from voice_host.host.own_terms import OwnTerms
from voice_host.language.language import Language
from voice_host.store.folders import claim
from voice_host.store.journal import Journal
from voice_host.store.own_terms import load_own_terms, save_own_terms
from voice_host.store.settings import load_settings, save_preferences
from voice_host.store.voices import delete_voices, load_voices, save_voices


class Keeper:
    def __init__(self, folder: Path, language: Language) -> None:
        self.folder = folder
        with ExitStack() as opened:
            opened.enter_context(claim(folder))
            self.preferences = load_settings(folder).table
            self.voices = load_voices(folder, self.preferences.people)
            self.own_terms = load_own_terms(folder)
            self._saved_voices = deepcopy(self.voices)
            self.journal = opened.enter_context(closing(Journal(folder, language)))
            self.close = opened.pop_all().close

    def save(self, host: Host) -> None:
        if (own := OwnTerms(host.table.lists, host.dialogue.guest_terms_left())) != self.own_terms:
            save_own_terms(self.folder, own)
            self.own_terms = own
        if record := host.dialogue.record():
            self.journal.save(record)
        if (voices := host.table.voices_to_keep(host.dialogue)) != self._saved_voices:
            if voices.introduced:
                save_voices(self.folder, voices)
            else:
                delete_voices(self.folder)
            self._saved_voices = voices
        if (preferences := host.table.preferences) != self.preferences:
            save_preferences(self.folder, self.preferences, preferences)
            self.preferences = preferences
