"""Commands that keep and forget the players' voices."""

from voice_host.host.command import Commands, Undo, no_button_unless
from voice_host.host.dialogue import Dialogue
from voice_host.host.voice_book import VoiceBook
from voice_host.language.request import Request

COMMANDS = Commands[Dialogue]()


def _against_keeping(dialogue: Dialogue, request: Request) -> str:
    book = dialogue.table.voices
    return no_button_unless(not book.is_kept, request) if book.introduced else "no_voices"


@COMMANDS.add(unless=_against_keeping)
def keep_voices(dialogue: Dialogue, _: Request) -> None:
    dialogue.table.voices.is_kept = True
    dialogue.say("introductions.kept")


@COMMANDS.add(
    undo=Undo.IMPOSSIBLE,
    unless=lambda dialogue, request: no_button_unless(dialogue.table.voices.introduced, request),
)
def forget_voices(dialogue: Dialogue, _: Request) -> None:
    dialogue.table.voices = VoiceBook()
    for game in (*dialogue.table.played, dialogue):
        game.forget_lessons()
    dialogue.say("introductions.forgotten")
