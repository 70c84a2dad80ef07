"""Commands that give a secret to its owner once more."""

from dataclasses import replace

from voice_host.host.command import Commands, IfUnsure, Means
from voice_host.host.dialogue import Dialogue
from voice_host.host.messages import Reveal
from voice_host.host.reminders import SHOWN_SECONDS, Reminder
from voice_host.host.scene import Secret
from voice_host.language.request import Request
from voice_host.rules import Id

COMMANDS = Commands[Dialogue]()


def show_again(dialogue: Dialogue, secret: Secret, *, spelled: bool = False) -> None:
    table = dialogue.table
    table.reminder = Reminder(secret.owner, table.step, table.now + SHOWN_SECONDS)
    table.narrator.do(Reveal(replace(secret, fresh=True), again=True, spelled=spelled))


def closes_a_reminder(dialogue: Dialogue, request: Request) -> bool:
    """Whoever asked to see their word again says "ready" for that alone, not for the player who is due."""
    table = dialogue.table
    if not (request.is_answer and (shown_to := table.reminder.shown_to(table.step, table.now))):
        return False
    table.reminder = Reminder()
    reading = [secret.owner for secret in dialogue.scene().secrets if secret.fresh]
    if request.command != "ready" or request.whose or not reading or shown_to in reading:
        return False
    dialogue.ask()
    return True


def _meant(dialogue: Dialogue, owner: Id | None) -> list[Secret]:
    secrets = dialogue.scene().secrets
    return [one for one in secrets if one.owner == owner] or [one for one in secrets if one.fresh] or list(secrets)


def _against(dialogue: Dialogue, request: Request) -> str:
    if meant := _meant(dialogue, request.whose):
        return "whose_secret" if meant[1:] else ""
    is_about_the_last = "last_term" in dialogue.commands and not request.is_tap
    return (
        "" if is_about_the_last or (request.command == "spell" and dialogue.table.narrator.last_term) else "no_secret"
    )


@COMMANDS.query("remind", "spell", unless=_against, if_unsure=IfUnsure.ASK, is_personal=True)
def give_again(dialogue: Dialogue, request: Request) -> None:
    """With no secret to give, it is the last term that was told."""
    word = dialogue.table.narrator.last_term
    if meant := _meant(dialogue, request.whose):
        show_again(dialogue, meant[0], spelled=request.command == "spell")
    elif request.command == "spell" and word:
        dialogue.say("host.spelling", word=word, letters=dialogue.lines.spelled(word))
    else:
        raise Means(Request("last_term"))
