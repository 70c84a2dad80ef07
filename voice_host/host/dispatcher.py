"""The one door. It decides whether a request is stale, unavailable, not this seat's or doubtful, and then obeys it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from voice_host.host import arguments, changes
from voice_host.host.clarifying import prompt, sound_alikes
from voice_host.host.command import Command, IfUnsure, Lacks, Means, NeedsAYes
from voice_host.host.commands import general, pausing, secrets, votes
from voice_host.host.dialogue import Dialogue
from voice_host.host.interruptions import Check, FollowUp, Vote
from voice_host.language.intents.grammar import Context
from voice_host.language.request import FILL, Arguments, Request
from voice_host.rules import Id, IllegalMove

_CHECK_LAPSES_AFTER = 15.0  # it may have been chat, which nobody will answer
_VOTE_LAPSES_AFTER = 45.0
_YES, _NO = votes.YES, votes.NO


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
        context, interruptions, follow_up = (
            self.dialogue.listening().context,
            self._table.interruptions,
            self._table.follow_up,
        )
        return replace(
            context,
            topic=self.dialogue.topic,
            question=interruptions.question or context.question,
            checking=bool(interruptions.check),
            checked=check.requests[0].command if (check := interruptions.check) and check.requests else "",
            follow_up=follow_up.question if follow_up else None,
            pending=follow_up.request.command if follow_up else "",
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

    def dispatch(self, requests: Sequence[Request], *, was_spoken: bool = False) -> None:
        """Takes all the requests of one remark or tap, and ends with one question at most."""
        table, first = self._table, requests[0]
        check, command = table.interruptions.check, self.commands().get(first.command)
        if self.is_stale(first.step) or (check and command and not self._admits(command, first)):
            return
        if check and (calls := [one for one in requests if one.command == "vote"]):
            self._take(calls, was_spoken)  # a yes or no beside it is only one player's view
            return
        if command and command.is_aside and not requests[1:]:
            self._take(requests, was_spoken)
            return
        follow_up, table.follow_up = table.follow_up, None
        requests = [
            follow_up.filled_by(one) if follow_up and follow_up.is_answered_by(one) else one for one in requests
        ]
        answers = [one for one in requests if one.command in (_YES, _NO, votes.HANDS)]
        if check and check.vote and answers:
            outcome = votes.cast(self.dialogue, check.vote, max(answers, key=lambda one: one.command == votes.HANDS))
            self._take_vote(check, outcome, [one for one in requests if one not in answers and not one.is_answer])
        elif check and check.vote:
            self._go_on_after_a_check(requests, was_spoken)
        elif check:
            self._close_check(check, requests, was_spoken)
        else:
            self._take(requests, was_spoken, owes_a_question=bool(follow_up) and first.command == FILL)

    def follow_successors(self) -> None:
        while self.dialogue.successor:
            self.dialogue = self.dialogue.successor
            if not self.dialogue.has_begun:
                self.dialogue.begin()
            if self.dialogue.is_under_way and self._table.deferred:
                deferred, self._table.deferred = self._table.deferred, ()
                self._take(deferred, was_spoken=False, owes_a_question=self._table.narrator.drop_question())

    def let_check_lapse(self, speaking: bool) -> None:
        table = self._table
        if (check := table.interruptions.check) and speaking:
            table.interruptions = replace(table.interruptions, check=replace(check, asked_at=table.now))
        elif check and check.vote:
            if table.now - check.asked_at >= _VOTE_LAPSES_AFTER:
                self._take_vote(check, votes.count(check.vote))
        elif check and table.now - check.asked_at >= _CHECK_LAPSES_AFTER:
            self.drop_check()

    def drop_check(self) -> None:
        self._table.interrupt()
        self._run_on()

    def _close_check(self, check: Check, requests: Sequence[Request], was_spoken: bool) -> None:
        """To say the same again is a yes, but not after a no. What waited behind the check goes on, if it is sure."""
        meant, *others = check.requests
        narrowing = command.narrowed_by if (command := self.commands().get(meant.command)) else ()
        requests = [Request(meant.command, one.given) if one.command in narrowing else one for one in requests]
        again = [
            one
            for one in requests
            if one.command == meant.command and one.given in (meant.given, Arguments()) and one.is_clear
        ]
        answers, rest = (
            {one.command for one in requests},
            [one for one in requests if one not in again and one.command not in (_YES, _NO)],
        )
        is_corrected = meant.command in {one.command for one in rest}
        if (_YES in answers or (again and _NO not in answers)) and not is_corrected:
            rest = [replace(meant, is_confirmed=True), *check.then, *rest]
        elif _NO in answers and others and not rest:
            self._ask(others, check.then)
            return
        else:
            rest = [*(one for one in check.then if one.is_sure), *rest]
        self._go_on_after_a_check(rest, was_spoken, owes_a_question=_NO in answers)

    def _take_vote(self, check: Check, outcome: Vote | tuple[int, int], then: Sequence[Request] = ()) -> None:
        if isinstance(outcome, Vote):  # the step stays, or the other phones' taps would be stale
            self._table.interruptions = replace(self._table.interruptions, check=replace(check, vote=outcome))
            self.dialogue.sound("vote")
        elif check.vote:
            ruling = votes.declare(self.dialogue, check.vote.motion, *outcome)
            self._go_on_after_a_check(
                ruling or [replace(one, is_sure=False) for one in then], False, owes_a_question=True
            )

    def _go_on_after_a_check(
        self, requests: Sequence[Request], was_spoken: bool, *, owes_a_question: bool = False
    ) -> None:
        self._table.interrupt()
        step = self._table.step
        self._take(requests, was_spoken, owes_a_question=owes_a_question)
        if self._table.step == step:
            self._run_on()
            self.follow_successors()

    def _run_on(self) -> None:
        """Where a check has changed nothing, a clock that it stopped runs on."""
        if self.in_play:
            pausing.run_on(self.dialogue, ask=False)

    def _take(self, requests: Sequence[Request], was_spoken: bool, *, owes_a_question: bool = False) -> None:
        table, narrator = self._table, self._table.narrator
        if requests[1:] and not any(map(self._is_available, requests)):
            requests = requests[-1:]  # one refusal is enough
        for at, request in enumerate(requests):
            owes_a_question |= bool(at) and narrator.drop_question()
            if table.is_closing or (requests[1:] and not self._is_available(request)):  # the rest is reply enough
                owes_a_question = not table.is_closing
                continue
            try:
                self._consider(request, was_spoken)
                is_bare = table.follow_up and table.follow_up.request.given == Arguments()
                if requests[1:] and is_bare and not self._is_a_sure_fact(request):
                    table.follow_up, owes_a_question = None, True  # with nothing of its own, it was only a reason
            except NeedsAYes as doubt:
                self._ask(doubt.requests, requests[at + 1 :])
                return
        self.dialogue.after_remark()
        self.follow_successors()
        if table.follow_up or (owes_a_question and not (narrator.is_asking or self.in_play)):
            prompt(self.dialogue)

    def _is_a_sure_fact(self, request: Request) -> bool:
        """As in "yes, but I'm blind"."""
        return bool(request.is_sure and (command := self.commands().get(request.command)) and command.is_a_fact)

    def _is_available(self, request: Request) -> bool:
        command = self.commands().get(request.command)
        return bool(command and (not command.is_answer or request.command in self._answers()))

    def _consider(self, request: Request, was_spoken: bool) -> None:
        """May raise NeedsAYes."""
        if not self._is_available(request):
            self._refuse("not_now")
            return
        dialogue, command = self.dialogue, self.commands()[request.command]
        request = arguments.with_the_speaker(request)
        is_theirs = request.by_phone or command.is_personal  # a voice is no proof, so it counts only for "me"
        request = replace(
            request, by=request.by if is_theirs else None, is_answer=request.is_answer or command.is_answer
        )
        if not self._admits(command, request) or secrets.closes_a_reminder(dialogue, request):
            return
        try:
            self._obey(command, self._checked(command, request, was_spoken))
        except IllegalMove as refusal:
            self._refuse(refusal.reason)
        except Lacks as lack:
            if request.is_tap:
                self._refuse("lacks_who" if lack.what in ("who", "team") else "lacks_something")
            else:
                self._table.follow_up = FollowUp(lack.request or request, f"lacks_{lack.what}")
        except Means as other:
            self._consider(replace(other.request, by=request.by, by_phone=request.by_phone), was_spoken=False)

    def _checked(self, command: Command[Dialogue], request: Request, was_spoken: bool) -> Request:
        """Raises whatever stands between a request and its being obeyed."""
        request = arguments.complete(command, request, self.dialogue)
        if reason := command.unless(self.dialogue, request):
            raise IllegalMove(reason)
        request = command.prepare(self.dialogue, request)
        if not request.why and (why := command.confirm(self.dialogue, request)):
            raise NeedsAYes(replace(request, why=why))
        if command.if_unsure is IfUnsure.ASK and not request.is_confirmed:
            others = sound_alikes(self.dialogue, request) if was_spoken else []
            if others or not (request.is_sure and request.is_clear):
                raise NeedsAYes(request, *others)
        return request

    def _obey(self, command: Command[Dialogue], request: Request) -> None:
        dialogue, table, entries = self.dialogue, self._table, self.dialogue.entries
        interruptions = table.interruptions
        with changes.noting(dialogue, request.command, command.undo):
            command.run(dialogue, request)
        if (dialogue.entries != entries or dialogue.successor) and table.interruptions is interruptions:
            # A ruling that moves the game on also ends a pause.
            table.interruptions = replace(interruptions, is_paused=False, is_stopping=False, check=None)
        self.follow_successors()
        pausing.hold_if_a_secret_is_stuck(self.dialogue)
        if command.is_a_fact and (placing := arguments.placing(request, self.dialogue)):
            raise Means(placing)

    def _answers(self) -> set[str]:
        return self.dialogue.language.grammar.answers_to(self.context())

    def _admits(self, command: Command[Dialogue], request: Request) -> bool:
        return self.admits(request.by if request.by_phone else None, command.seats and command.seats(self.dialogue))

    def _ask(self, requests: Sequence[Request], then: Sequence[Request]) -> None:
        self._table.interrupt(check=Check(tuple(requests), self._table.now, tuple(then)))
        prompt(self.dialogue)

    def _refuse(self, reason: str, **fields: object) -> None:
        self._table.narrator.aside()
        self.dialogue.sound("refusal")
        self.dialogue.say(f"refusals.{reason}", **fields)


def waiting_for(dialogue: Dialogue, seats: Collection[Id]) -> list[Id]:
    """Those to name, of the `seats` that may answer: the players, where they have names."""
    return [one for one in seats if not dialogue.table.people[one].is_team] or list(seats)
