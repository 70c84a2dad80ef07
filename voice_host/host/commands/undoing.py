"""Undo takes back the last change and says which; redo brings it back."""

from typing import Any

from voice_host.host import changes
from voice_host.host.command import Commands, Undo
from voice_host.host.commands import pausing
from voice_host.host.dialogue import Dialogue
from voice_host.host.game import GameDialogue
from voice_host.host.timeline import Bookmark, Lapse, Note, Redo, Step, TakeBack
from voice_host.language.request import Request
from voice_host.rules import Ending, IllegalMove, Reseat

COMMANDS = Commands[Dialogue]()


def _has_a_game_before(dialogue: Dialogue) -> bool:
    return bool(dialogue.table.left_behind) or (isinstance(dialogue, GameDialogue) and dialogue.interrupted_another)


def _has_steps(dialogue: Dialogue) -> bool:
    return dialogue.steps_to_undo() <= len(dialogue.timeline.steps)


def _reason_to_ask(dialogue: Dialogue, request: Request) -> str:
    """Somebody who is drawing on a phone may mean the last line."""
    return "drawing" if request.is_tap and dialogue.scene().sketch else dialogue.objection_to_undo()


@COMMANDS.add(
    undo=Undo.NO_STEP,
    unless=lambda dialogue, _: "" if _has_steps(dialogue) or _has_a_game_before(dialogue) else "nothing_to_undo",
    confirm=_reason_to_ask,
)
def undo(dialogue: Dialogue, _: Request) -> None:
    if not _has_steps(dialogue):
        _go_back_a_game(dialogue)
        return
    timeline, count = dialogue.timeline, dialogue.steps_to_undo()
    before, talk, step = timeline.state, dialogue.talk(), timeline.steps[-count]
    if step.note and dialogue.lines.has(line := f"cannot_undo.{step.note.command}"):
        dialogue.say(line)
        timeline.play(Lapse(step.note.command))  # so that the next undo goes further back
        return
    timeline.play(TakeBack(count, exact=bool(step.talk)))
    dialogue.sound("undo")
    dialogue.say("host.undone", change=_in_words(dialogue, step))
    dialogue.explain("host.redo_rule")
    words = _words_in_force(dialogue)
    if step.note:
        changes.put_in_force(dialogue, step.note.before)
    if timeline.state != before or not isinstance(step.move, Note):
        dialogue.settle(before, step)
    elif "talk" in step.move.before:
        dialogue.pick_up()
    elif _words_in_force(dialogue) != words:
        dialogue.take_new_words()
    if dialogue.talk() != talk and timeline.undone:
        timeline.play(Bookmark(talk, for_redo=True))


@COMMANDS.add(undo=Undo.NO_STEP, unless=lambda dialogue, _: "" if dialogue.timeline.undone else "nothing_to_redo")
def redo(dialogue: Dialogue, _: Request) -> None:
    undone = dialogue.timeline.undone[-1]
    dialogue.timeline.play(Redo())
    step, before = undone.step, dialogue.phase
    if step.note:
        changes.put_in_force(dialogue, step.note.after)
    if undone.talk:
        dialogue.return_to(undone.talk)
    dialogue.sound("redo")
    dialogue.say("host.redone", change=_in_words(dialogue, step))
    if isinstance(step.move, Note) and "talk" not in step.move.before and dialogue.phase == before:
        dialogue.say_time_left()
    elif undone.talk or dialogue.traits.between_turns:
        dialogue.recap()
        dialogue.ask()
    else:
        dialogue.say_standing()


def _words_in_force(dialogue: Dialogue) -> object:
    return dialogue.table.evening.packs, [person.easier for person in dialogue.table.people.values()]


def _in_words(dialogue: Dialogue, step: Step[Any]) -> str:
    lines = dialogue.lines
    match step.move:
        case Note(command):
            return lines.phrase(f"change.{command}" if lines.has(f"change.{command}") else "changes.answer_given")
        case Reseat():
            return lines.phrase("changes.players")
        case Ending(next_wins=True, now=False):
            return lines.phrase("changes.next_wins")
        case Ending(now=now, last_round=last_round):
            return lines.phrase(f"changes.{'end' if now else 'last_round' if last_round else 'limit'}")
    return dialogue.describe(step)


def _go_back_a_game(dialogue: Dialogue) -> None:
    table, game = dialogue.table, dialogue.table.left_behind
    if not game:  # the host has been started again since
        if not (before := next(table.memory.unfinished_games(but_the_present=True), None)):
            raise IllegalMove("nothing_to_undo")
        table.earlier.clear()
        pausing.resume(dialogue, before.saved)
        return
    table.played.pop()
    table.earlier.pop()
    table.left_behind, dialogue.successor = None, game
    table.remember_lineup(game.topic, game.lineup)
    game.sound("undo")
    game.say("host.back_to_the_game")
    game.come_back()
