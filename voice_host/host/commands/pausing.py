"""Commands that pause, stop and resume, and the faults that pause a game by themselves."""

from dataclasses import replace

from voice_host.host import finale
from voice_host.host.clarifying import prompt
from voice_host.host.command import Commands, IfUnsure, Means, Undo, no_button_unless
from voice_host.host.commands import secrets
from voice_host.host.dialogue import Dialogue
from voice_host.host.game import restore
from voice_host.host.messages import Fault, Hush
from voice_host.host.options import Channel
from voice_host.host.record import SavedGame
from voice_host.language.request import Request

_RESUMES_WITHIN = 120.0  # after that, people may have left the table
COMMANDS, WHILE_STOPPING = Commands[Dialogue](), Commands[Dialogue]()


def _is_stopping(dialogue: Dialogue) -> bool:
    return dialogue.table.interruptions.is_stopping


def _has_no_channel(dialogue: Dialogue) -> bool:
    return "earpiece" in dialogue.table.interruptions.faults and dialogue.table.options.channels == {Channel.EARPIECE}


def _against_carrying_on(dialogue: Dialogue, request: Request) -> str:
    """By voice it also asks the open question again, or brings back the last game."""
    if dialogue.table.interruptions.question:
        return "no_earpiece" if _has_no_channel(dialogue) else ""
    return no_button_unless(False, request)


def _against_a_pause(dialogue: Dialogue, request: Request) -> str:
    return no_button_unless(dialogue.is_under_way and not dialogue.table.interruptions.question, request)


@COMMANDS.add(undo=Undo.NO_STEP, unless=_against_a_pause)
def pause(dialogue: Dialogue, _: Request) -> None:
    dialogue.table.interrupt(is_paused=True, is_stopping=False)
    dialogue.sound("pause")
    prompt(dialogue)


@COMMANDS.query(is_aside=True)
def hold(dialogue: Dialogue, request: Request) -> None:
    if dialogue.table.interruptions.question or dialogue.hold():
        dialogue.table.narrator.aside()
        dialogue.say("host.take_your_time")
    else:
        pause(dialogue, request)


@WHILE_STOPPING.answer("no", when=_is_stopping, undo=Undo.NO_STEP, unless=_against_carrying_on)
@COMMANDS.add(undo=Undo.NO_STEP, unless=_against_carrying_on)
def carry_on(dialogue: Dialogue, _: Request) -> None:
    if dialogue.table.interruptions.question:
        dialogue.table.interrupt(is_paused=False, is_stopping=False)
        for secret in (secret for secret in dialogue.scene().secrets if secret.fresh):
            secrets.show_again(dialogue, secret)
        run_on(dialogue, ask=True)
    elif dialogue.is_under_way:
        dialogue.ask()
    else:
        raise Means(Request("old_game"))


@WHILE_STOPPING.answer("yes", when=_is_stopping, undo=Undo.NO_STEP)
@COMMANDS.answer(undo=Undo.NO_STEP)
def goodbye(dialogue: Dialogue, _: Request) -> None:
    if dialogue.is_under_way:
        dialogue.say_standing()
    has_just_been_said = dialogue.traits.final
    if not has_just_been_said and any(played.is_over for played in dialogue.highlights()):
        finale.say_wins(dialogue)
    dialogue.say("host.saved" if dialogue.is_under_way else "host.goodbye")
    dialogue.table.is_closing = True


@COMMANDS.add(undo=Undo.NO_STEP, if_unsure=IfUnsure.OBEY)
def stop(dialogue: Dialogue, request: Request) -> None:
    if dialogue.traits.final:
        goodbye(dialogue, request)
    else:
        dialogue.table.interrupt(is_stopping=True)
        prompt(dialogue)


def run_on(dialogue: Dialogue, *, ask: bool) -> None:
    if dialogue.clock and not dialogue.clock.remaining:  # it was stopped between the buzzer and the verdict
        dialogue.on_ears_settled()
        return
    if dialogue.clock:
        dialogue.clock.held = True
    if ask:
        prompt(dialogue)
    dialogue.sound("resume")


def resume(dialogue: Dialogue, saved: SavedGame) -> None:
    table = dialogue.table
    dialogue.successor = game = restore(table, saved)
    game.has_begun = True
    older = (replace(term, author_name=game.name(term.author)) for term in game.house.guest_terms)
    table.choose(guest_terms=tuple(dict.fromkeys((*older, *dialogue.guest_terms_left()))))
    goes_on = saved.is_recent or game.house.agreed.best_of  # the evening, or a series
    table.earlier, table.left_behind = table.earlier or list(game.house.earlier if goes_on else ()), None
    table.choose(agreed=replace(game.house.agreed, modes=table.options.modes or game.house.agreed.modes))
    table.interruptions = replace(table.interruptions, is_paused=False, is_stopping=False)
    # Nobody is ready for a turn that runs, or a term that must be learnt, from the moment of switching on.
    if game.house.paused or (game.clock and game.clock.audible):
        table.interrupt(is_paused=True)
    game.hold_after_resume()
    game.say("host.welcome_back")
    if dialogue.lineup.players and {*dialogue.lineup.players} != {*game.lineup.players}:
        game.say("host.its_own_players", names=game.names(game.lineup.players))
    game.recap(reveals=not table.interruptions.is_paused)
    prompt(game)


def take_fault(dialogue: Dialogue, fault: Fault) -> None:
    table, cause = dialogue.table, fault.cause or fault.part
    others = {part: theirs for part, theirs in table.interruptions.faults.items() if part != fault.part}
    if fault.mended and fault.part in table.interruptions.faults:
        table.interruptions = replace(table.interruptions, faults=others)
        dialogue.say(f"mended.{cause}")
        if fault.resumes_play and not others and table.now < table.interruptions.resumes_until:
            carry_on(dialogue, Request("carry_on"))
        else:
            prompt(dialogue)
    elif not fault.mended and table.interruptions.faults.get(fault.part) != cause:
        table.interruptions = replace(table.interruptions, faults=others | {fault.part: cause})
        table.narrator.do(Hush())
        if dialogue.is_under_way:
            was = table.interruptions
            until = was.resumes_until if was.question else table.now + _RESUMES_WITHIN
            table.interrupt(is_paused=True, is_stopping=False, resumes_until=until)
            dialogue.sound("pause")
        dialogue.say(f"faults.{cause}")


def hold_if_a_secret_is_stuck(dialogue: Dialogue) -> None:
    if _has_no_channel(dialogue) and not dialogue.table.interruptions.question and dialogue.scene().secrets:
        dialogue.table.interrupt(is_paused=True)
        dialogue.say("faults.earpiece")
