"""A game for a real evening: it can be timed, joined, left, taken back and tallied."""

from abc import abstractmethod
from dataclasses import replace
from math import ceil
from typing import Generic, TypeVar

from voice_host.host.command import CommandTable, NeedsAYes
from voice_host.host.game import GameDialogue
from voice_host.host.options import TableRules
from voice_host.host.record import Record
from voice_host.host.table import Table
from voice_host.host.timeline import State, Timeline
from voice_host.language.matching.keys import key_maker
from voice_host.language.request import Request
from voice_host.rules import Ending, Id, IllegalMove, Reseat

_House = TypeVar("_House", bound=TableRules)
_SAVE_PLAYED_EVERY = 10  # seconds, so that a game that only waits does not wear out a memory card


class EveningGame(GameDialogue, Generic[State]):
    """The commands in `commands/` work through this. The state has an `ending`."""

    timeline: Timeline[State]
    clock_step: int  # the seconds of one "more time"
    clock_preference: str

    def __init__(self, table: Table, commands: CommandTable, timeline: Timeline[State]) -> None:
        super().__init__(table, commands)
        self.timeline = timeline

    @property
    def state(self) -> State:
        return self.timeline.state

    @property
    @abstractmethod
    def ending(self) -> Ending: ...

    @property
    def roster(self) -> Reseat:
        return Reseat(self.playing.sides)

    @property
    def partly_named(self) -> tuple[Id, ...]:
        return self.roster.partly_named

    def reseat(self, roster: Reseat) -> None:
        """Once the game is won, it is for the next. With too few or too many, the host offers the way out."""
        if not self.is_under_way:
            self.house.next_lineup = replace(self.lineup, sides=roster.sides)
        elif roster != self.roster:
            try:
                self.check_roster(roster)
            except IllegalMove as refusal:
                if len(roster.sides) == len(self.lineup.sides) or refusal.reason not in ("too_few", "too_many"):
                    raise
                self.say(refusal.reason)
                way_out = Request("end_game", why="too_few") if refusal.reason == "too_few" else Request("change_teams")
                raise NeedsAYes(way_out) from None
            self.timeline.play(roster)

    @abstractmethod
    def check_roster(self, roster: Reseat) -> None:
        """May raise IllegalMove, for "too_few" or "too_many"."""

    @abstractmethod
    def seconds_for_a_last_round(self) -> float:
        """With less time left than this, the game ends nearer to its limit if this round is the last."""

    @property
    @abstractmethod
    def rounds_played(self) -> int: ...

    @abstractmethod
    def announce_last_round(self) -> None: ...

    @property
    def minutes_left(self) -> int | None:
        return None if self.ending.at is None else max(ceil((self.ending.at - self.house.played) / 60), 0)

    def limit_in_words(self) -> str:
        if self.traits.final or self.ending == Ending():
            return ""
        if self.ending.next_wins:
            return self.lines.line("host.next_wins_sign")
        return self.lines.line("host.last_round_sign" if self.ending.last_round else "host.limit_sign", time=self._left)

    def say_limit(self) -> None:
        if self.ending.last_round or self.ending.next_wins:
            self.announce_last_round()
        else:
            self.say("host.limit", time=self._left)

    @property
    def _left(self) -> str:
        return self.lines.counted(self.minutes_left or 1, "minute")

    def count_play(self, seconds: float) -> None:
        if self.is_under_way and not self.table.interruptions.question:
            self.house.played += seconds
            if not self.table.interruptions.check:
                self.watch_the_limit()

    def watch_the_limit(self) -> None:
        """Calls the last round when it is due, but never over a running clock or an open question."""
        if not self.traits.between_turns or self.ending.last_round:
            return
        is_late = self.ending.at is not None and self.ending.at - self.house.played < self.seconds_for_a_last_round()
        if is_late or 0 < self.house.rounds <= self.rounds_played + 1:
            self.call_last_round(by_the_clock=True)

    def call_last_round(self, *, by_the_clock: bool) -> None:
        if not self.ending.last_round:
            self.timeline.play(replace(self.ending, last_round=True, by_the_clock=by_the_clock))
        self.sound("last_round")
        self.announce_last_round()

    def guests(self) -> dict[str, set[Id]]:
        """The guests' terms, each with its authors. One whose author has no seat is left out: they might get it."""
        authors: dict[str, set[Id]] = {}
        keys_of, first_with = key_maker(self.language.analyser), dict[str, str]()
        for term in self.guest_terms_left():
            keys = keys_of(term.text)
            same = next((first_with[key] for key in keys if key in first_with), term.text)
            first_with |= dict.fromkeys(keys, same)
            authors.setdefault(same, set()).add(term.author)
        return {text: theirs for text, theirs in authors.items() if theirs <= set(self.lineup.everybody)}

    @property
    def has_rivals(self) -> bool:
        return True

    def next_wins(self) -> Ending:
        """The ending in which the next term or round decides."""
        return Ending(next_wins=True)

    def objection_to_ending(self) -> str:
        """The style of the question to ask before the game is ended now, if there is a reason to ask."""
        return ""

    def use_up_extra_time(self) -> None:
        if self.house.extra:
            self.house.extra = 0
            self.lapse("extra")

    def as_saved(self, house: _House) -> _House:
        return replace(
            house,
            played=house.played // _SAVE_PLAYED_EVERY * _SAVE_PLAYED_EVERY,
            equipment=self.table.options.equipment,
            paused=self.table.interruptions.is_paused,
            people=dict(self.table.people),
            guest_terms=(),
            agreed=self.table.evening.agreed,
            earlier=tuple(self.table.earlier),
        )

    def record_of(self, setup: object, moment: object) -> Record:
        moves = tuple(self.timeline.moves)
        result = self.result() if self.traits.final else None
        return Record(self.topic, self.number, setup, moves, moment, result, tuple(self.dealt_terms()), self.saved_as)
