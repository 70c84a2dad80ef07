"""What the host needs to know of a game, and what the dialogues of all games share."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from msgspec import structs

from voice_host.decks.problems import Problem
from voice_host.host.command import CommandTable
from voice_host.host.dialogue import Dialogue
from voice_host.host.options import TableRules
from voice_host.host.own_terms import GuestTerm, unused
from voice_host.host.people import Lineup
from voice_host.host.record import Result, SavedGame
from voice_host.host.table import Table
from voice_host.host.tally import Highlights, choose_awards
from voice_host.rules import Entry, Id, IllegalMove
from voice_host.voices import Known


class GameDialogue(Dialogue):
    house: TableRules

    def __init__(self, table: Table, commands: CommandTable) -> None:
        super().__init__(table)
        self.commands = commands
        self.number = table.games_begun
        self.saved_as: int | None = None
        table.games_begun += 1

    @property
    @abstractmethod
    def playing(self) -> Lineup:
        """Who plays this game, or has played it."""

    @property
    def lineup(self) -> Lineup:
        return (self.traits.final and self.house.next_lineup) or self.playing

    @property
    def is_under_way(self) -> bool:
        return not self.traits.final

    def dealt_terms(self) -> Sequence[str]:
        return ()

    def shown_terms(self) -> Sequence[tuple[str, Id]]:
        """Those that somebody has seen on a card, and that may yet be dealt."""
        return ()

    def guest_terms_left(self) -> tuple[GuestTerm, ...]:
        return unused(self.table.evening.guest_terms, self.dealt_terms(), self.shown_terms())

    def own_highlights(self) -> Highlights:
        return Highlights()

    def highlights(self) -> list[Highlights]:
        own = self.own_highlights()
        awards = (
            choose_awards(own.merits, self.playing.players or self.playing.everybody, self.table.earlier)
            if own.is_over
            else ()
        )
        return [*self.table.earlier, replace(own, merits=(), awards=awards)]

    def result(self) -> Result:
        names = {one: self.name(one) for one in self.table.people}
        scores = sorted(((one.name, one.points) for one in self.scene().scores), key=lambda score: -score[1])
        return Result(self.topic, self.playing, replace(self.own_highlights(), merits=()), names, tuple(scores))

    @property
    def is_untouched(self) -> bool:
        """Whether nobody has done anything in it yet."""
        return not self.timeline.undone and all(map(self.timeline.is_dealing, self.timeline.steps))

    @property
    def interrupted_another(self) -> bool:
        """Whether the game before it was left unfinished for it."""
        earlier = self.table.earlier or self.house.earlier
        return bool(earlier) and not earlier[-1].is_over

    def known_voices(self) -> Known:
        if not self.table.voices.introduced:
            return {}
        lessons = [lesson for game in (*self.table.played, self) for lesson in game.lessons()]
        return self.table.voices.of(self.lineup.players, lessons)

    def hold_after_resume(self) -> None:
        if self.clock:
            self.clock.held = True

    @abstractmethod
    def clock_seconds(self) -> float:
        """The length of the main clock, for those whose turn it is."""

    @property
    def question(self) -> str | None:
        return self.traits.question_with.get(self.house.cards, self.traits.question)

    def retime(self) -> None:
        if self.clock and self.clock.audible and self.clock.remaining:
            if seconds := self.clock_seconds():
                self.clock.extend(seconds - self.clock.total)
            else:
                self.clock = None


@dataclass(frozen=True)
class Game:
    """`check_lineup` and `new` may raise IllegalMove. The questions are those of set-up, in the sentence files."""

    name: str
    deck: Path
    facts_before_play: Mapping[str, object]  # its JSON fields during set-up
    lineup_question: str
    check_lineup: Callable[[Lineup], None]
    new: Callable[[Table, Lineup], GameDialogue]
    restore: Callable[[Table, SavedGame], GameDialogue]
    variants: tuple[str, ...] = ()  # for --variant
    variant_question: Callable[[Lineup], str | None] = lambda _: None
    deck_problems: Callable[[Sequence[Entry]], Iterable[Problem]] = lambda _: ()
    draw_printout: Callable[[Any, Sequence[Entry]], None] | None = None  # on the `Sheets` of screens/paper

    def suits(self, lineup: Lineup) -> bool:
        try:
            self.check_lineup(lineup)
        except IllegalMove:
            return False
        return True


def restore(table: Table, saved: SavedGame) -> GameDialogue:
    game = table.options.games[saved.game].restore(table, saved)
    game.saved_as = saved.id
    for one, person in game.house.people.items():  # as they were in that game, with the clock that they need now
        table.people[one] = structs.replace(person, stretch=table.preferences.people.get(one, person).stretch)
    return game
