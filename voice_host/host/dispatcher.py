"""The one door. It decides whether a request is stale, unavailable, not this seat's or doubtful, and then obeys it."""

from collections.abc import Collection
from dataclasses import replace

from voice_host.host import changes
from voice_host.host.clarifying import prompt, sound_alikes
from voice_host.host.command import Command, IfUnsure, Means, NeedsAYes
from voice_host.host.commands import general, pausing, secrets
from voice_host.host.dialogue import Dialogue
from voice_host.host.interruptions import Check
from voice_host.language.intents.grammar import Context
from voice_host.language.request import Request
from voice_host.rules import Id, IllegalMove

_CHECK_LAPSES_AFTER = 15.0  # it may have been chat, which nobody will answer
_YES, _NO = "meant", "not_meant"


class Dispatcher:
    def __init__(self, dialogue: Dialogue) -> None:
        self.dialogue, self._table = dialogue, dialogue.table

    def commands(self) -> dict[str, Command[Dialogue]]:
        dialogue = self.dialogue
        found = general.replies(dialogue)
        for table in (dialogue.commands, pausing.WHILE_STOPPING):
            found |= {name: command for name, command in table.items() if command.when(dialogue)}
        return found

    def context(self) -> Context:
        """What can be meant just now."""
        context, interruptions = self.dialogue.listening().context, self._table.interruptions
        return replace(
            context,
            question=interruptions.question or context.question,
            checking=bool(interruptions.check),
            naming=bool(self._table.naming),
            commands=frozenset(self.commands()),
        )

    @property
    def in_play(self) -> bool:
        """Whether the host should hold its tongue, clock or no clock."""
        return not self._table.interruptions.shown_as and self.dialogue.traits.silent

    def is_stale(self, step: int | None) -> bool:
        return step not in (None, self._table.step)

    def is_audible(self, request: Request) -> bool:
        """Whether its words were clear enough for it to be put to the table, at least."""
        command = self.commands().get(request.command)
        needs_clear = request.command == _YES or (command and command.if_unsure is IfUnsure.NEED_CLEAR_WORDS)
        return request.is_clear or not needs_clear

    def admits(self, seat: Id | None, seats: Collection[Id] | None) -> bool:
        """Refuses a phone that is none of `seats`. One with no seat is passed round."""
        if not (seat and seats) or seat in seats:
            return True
        self._refuse("not_yours", names=self.dialogue.names(waiting_for(self.dialogue, seats), "or"))
        return False

    def dispatch(self, request: Request, *, was_spoken: bool = False) -> None:
        if self.is_stale(request.step):
            return
        check, command = self._table.interruptions.check, self.commands().get(request.command)
        if not check or (command and command.is_aside):
            self._consider(request, was_spoken)
        elif not command or self._admits(command, request):
            self._close_check(check, request, was_spoken)

    def follow_successors(self) -> None:
        while self.dialogue.successor:
            self.dialogue = self.dialogue.successor
            if not self.dialogue.has_begun:
                self.dialogue.begin()

    def let_check_lapse(self, speaking: bool) -> None:
        table = self._table
        if (check := table.interruptions.check) and speaking:
            table.interruptions = replace(table.interruptions, check=replace(check, asked_at=table.now))
        elif check and table.now - check.asked_at >= _CHECK_LAPSES_AFTER:
            table.interrupt()
            self._after_check()

    def _close_check(self, check: Check, request: Request, was_spoken: bool) -> None:
        self._table.interrupt()
        (meant, *others), step = check.requests, self._table.step
        if request.command == _YES:
            self._consider(replace(meant, is_confirmed=True), was_spoken=False)
        elif request.command != _NO:
            self._consider(request, was_spoken)
        elif others:
            self._ask(*others)
        elif not self.in_play:
            prompt(self.dialogue)
        if self._table.step == step:
            self._after_check()
            self.follow_successors()

    def _after_check(self) -> None:
        """Where a check has changed nothing, a clock that it stopped runs on."""
        if self.in_play:
            pausing.run_on(self.dialogue, ask=False)

    def _consider(self, request: Request, was_spoken: bool) -> None:
        dialogue, command = self.dialogue, self.commands().get(request.command)
        if not command or (command.is_answer and request.command not in self._answers()):
            self._refuse("not_now")
            return
        is_theirs = request.by_phone or command.is_personal  # a voice is no proof, so it counts only for "me"
        request = replace(
            request, by=request.by if is_theirs else None, is_answer=request.is_answer or command.is_answer
        )
        if not self._admits(command, request) or secrets.closes_a_reminder(dialogue, request):
            return
        try:
            self._check(command, request, was_spoken)
            self._obey(command, request)
        except IllegalMove as refusal:
            self._refuse(refusal.reason)
        except NeedsAYes as doubt:
            self._ask(*doubt.requests)
        except Means as other:
            self._consider(replace(other.request, by=request.by, by_phone=request.by_phone), was_spoken=False)

    def _check(self, command: Command[Dialogue], request: Request, was_spoken: bool) -> None:
        """Raises whatever stands between a request and its being obeyed."""
        if reason := _lacks(command, request, self.dialogue) or command.unless(self.dialogue, request):
            raise IllegalMove(reason)
        if command.if_unsure is IfUnsure.ASK and not request.is_confirmed:
            others = sound_alikes(self.dialogue, request) if was_spoken else []
            if others or not (request.is_sure and request.is_clear):
                raise NeedsAYes(request, *others)
        if not request.why and (why := command.confirm(self.dialogue, request)):
            raise NeedsAYes(replace(request, why=why))

    def _obey(self, command: Command[Dialogue], request: Request) -> None:
        dialogue, table, entries = self.dialogue, self._table, self.dialogue.entries
        interruptions = table.interruptions
        with changes.noting(dialogue, request.command, command.undo):
            command.run(dialogue, request)
        if not command.is_aside:
            table.naming = None
        if (dialogue.entries != entries or dialogue.successor) and table.interruptions is interruptions:
            # A ruling that moves the game on also ends a pause.
            table.interruptions = replace(interruptions, is_paused=False, is_stopping=False, check=None)
        self.follow_successors()
        pausing.hold_if_a_secret_is_stuck(self.dialogue)

    def _answers(self) -> set[str]:
        return self.dialogue.language.understanding.answers_to(self.context())

    def _admits(self, command: Command[Dialogue], request: Request) -> bool:
        return self.admits(request.by if request.by_phone else None, command.seats and command.seats(self.dialogue))

    def _ask(self, *requests: Request) -> None:
        self._table.interrupt(check=Check(requests, self._table.now))
        prompt(self.dialogue)

    def _refuse(self, reason: str, **fields: object) -> None:
        self._table.narrator.aside()
        self.dialogue.sound("refusal")
        self.dialogue.say(f"refusals.{reason}", **fields)


def waiting_for(dialogue: Dialogue, seats: Collection[Id]) -> list[Id]:
    """Those to name, of the `seats` that may answer: the players, where they have names."""
    return [one for one in seats if not dialogue.table.people[one].is_team] or list(seats)


def _lacks(command: Command[Dialogue], request: Request, dialogue: Dialogue) -> str:
    """The reason for refusing its arguments. Those from a page may be anything."""
    given = request.given
    if not {*given.who, *filter(None, [given.team])} <= set(dialogue.lineup.everybody):
        return "not_playing"
    for name, allowed in command.takes.items():
        value = request.whose if name == "who" and command.is_personal else getattr(given, name)
        if value in (None, "", ()):
            return "lacks_who" if name in ("who", "team") else "lacks_something"
        if allowed is not None and value not in allowed:
            return "out_of_range"
    return ""
