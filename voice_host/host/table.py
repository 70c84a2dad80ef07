"""What lasts from one dialogue to the next."""

import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from msgspec import structs

from voice_host.decks import packs
from voice_host.host.interruptions import Check, FollowUp, Interruptions
from voice_host.host.narrator import Narrator
from voice_host.host.options import Agreed, Options, Preferences
from voice_host.host.own_terms import GuestTerm, in_use, is_own
from voice_host.host.people import MODES, Lineup, People, Person
from voice_host.host.record import Memory
from voice_host.host.reminders import Reminder
from voice_host.host.tally import Highlights
from voice_host.host.voice_book import VoiceBook
from voice_host.language.request import Request
from voice_host.rules import Entry, Id

if TYPE_CHECKING:
    from voice_host.host.dialogue import Dialogue

_MOST_REMEMBERED = 3000  # of the terms that are not in the deck; enough for all the packs


@dataclass(frozen=True)
class Evening:
    """What the table has chosen for each game of this evening."""

    packs: tuple[str, ...] = ()
    minutes: int | None = None
    eyes_free: bool = False
    guest_terms: tuple[GuestTerm, ...] = ()
    agreed: Agreed = field(default_factory=Agreed)


@dataclass
class Table:
    options: Options
    preferences: Preferences
    memory: Memory = field(default_factory=Memory)
    voices: VoiceBook = field(default_factory=VoiceBook)
    interruptions: Interruptions = field(default_factory=Interruptions)
    now: float = 0.0
    step: int = 0  # counts every change of phase; input that was meant for an earlier step is stale
    games_begun: int = 0
    is_closing: bool = False  # the table has said goodbye

    def __post_init__(self) -> None:
        self.narrator = Narrator(self.options.language, self.options.seed, self._pronunciations)
        self.lists = self.options.own_terms.lists
        self.begin_evening(self.options.own_terms.secret)

    def begin_evening(self, guest_terms: tuple[GuestTerm, ...]) -> None:
        options = self.options
        self.evening = Evening(
            options.packs, options.minutes, options.eyes_free, guest_terms, Agreed(options.modes or MODES)
        )
        self.past = self.memory.results()  # of earlier evenings, oldest first
        self.people = People(options.language.grammar.names.spoken, self._known_people)
        self.interruptions, self.reminder = Interruptions(faults=self.interruptions.faults), Reminder()
        self.follow_up: FollowUp | None = None
        self.deferred: tuple[Request, ...] = ()  # made in the set-up, for the game
        self.asked_about: set[Id] = set()  # of the unseated
        self.has_asked_about_children = False
        self.earlier: list[Highlights] = []  # of the evening's games before this one
        self.played: list[Dialogue] = []  # those games themselves, since the host was started
        self.left_behind: Dialogue | None = None  # the game before this one, while an undo can return to it

    def end_evening(self, guest_terms: tuple[GuestTerm, ...]) -> None:
        """The next to call may be other people."""
        self.voices, self.is_closing = self.voices_to_keep(), False
        self.begin_evening(guest_terms)

    @property
    def next_seed(self) -> int:
        return self.options.seed + self.games_begun

    def interrupt(self, check: Check | None = None, **changes: Any) -> None:
        self.interruptions = replace(self.interruptions, check=check, **{"resumes_until": -math.inf, **changes})
        self.step += 1

    def remember(self, **changes: Any) -> None:
        self.preferences = replace(self.preferences, **changes)

    def choose(self, **changes: Any) -> None:
        self.evening = replace(self.evening, **changes)

    def agree(self, **changes: Any) -> None:
        self.choose(agreed=replace(self.evening.agreed, **changes))

    def tell(self, one: Id, **facts: Any) -> None:
        """Notes facts about somebody, for later evenings too."""
        person = self.people[one] = structs.replace(self.people[one], **facts)
        remembered = self.preferences.people.get(one, Person(person.name, person.is_team))
        self.remember(people=self.preferences.people | {one: structs.replace(remembered, **facts)})

    def meet(self, name: str) -> Id:
        """Somebody whom the table tells of, before it is known where they play."""
        one = self.people.enrol(name)
        self.people[one] = structs.replace(self.people[one], is_unseated=True)
        return one

    @property
    def unseated(self) -> list[Id]:
        return [one for one, person in self.people.items() if person.is_unseated and person.has_facts]

    def seat(self, everybody: Iterable[Id]) -> None:
        """Adds to what is remembered of them what the options say, which holds for this evening alone."""
        spoken = self.options.language.grammar.names.spoken
        unseeing = set(map(spoken, self.options.eyes_free_for))
        easier = {spoken(name): pack for name, pack in self.options.easier.items()}
        for one in everybody:
            person, remembered = self.people[one], self.preferences.people.get(one, Person(""))
            self.people[one] = structs.replace(
                person,
                is_unseated=False,
                eyes_free=self.evening.eyes_free or remembered.eyes_free or spoken(person.name) in unseeing,
                easier=easier.get(spoken(person.name), remembered.easier),
            )

    def remember_lineup(self, game: str, lineup: Lineup) -> None:
        people = {one: person for one, person in self.preferences.people.items() if person.has_facts}
        for one in lineup.everybody:
            name, is_team = self.people[one].name, self.people[one].is_team
            people[one] = structs.replace(people.get(one, Person(name)), name=name, is_team=is_team)
        self.remember(last_game=game, last_lineup=lineup, people=people)

    def last_lineup(self) -> Lineup | None:
        lineup, remembered = self.preferences.last_lineup, self.preferences.people
        if not lineup or not set(lineup.everybody) <= remembered.keys():
            return None
        self.people.update({one: remembered[one] for one in lineup.everybody if one not in self.people})
        return lineup

    def listed(self, chosen: Collection[str]) -> list[Entry]:
        """The terms of the table's own lists among those packs."""
        return [entry for one in in_use(self.lists, chosen) for entry in one.entries]

    def seen_before(self, game: str) -> tuple[str, ...]:
        in_deck = {entry.term.text for entry in self.options.decks[game]} | set(self.preferences.own_words)
        in_deck |= {entry.term.text for one in self.lists for entry in one.entries}
        seen = self.memory.seen(game, self.next_seed)
        return tuple(term for at, term in enumerate(seen) if term in in_deck or len(seen) - at <= _MOST_REMEMBERED)

    def voices_to_keep(self, *games: "Dialogue") -> VoiceBook:
        if not self.voices.is_kept:
            return VoiceBook()
        lessons = [lesson for game in (*self.played, *games) for lesson in game.lessons()]
        prints = self.voices.of(self.voices.introduced, lessons)
        everybody = self._known_people() | self.people
        return VoiceBook(prints, is_kept=True, names={one: everybody[one].name for one in prints})

    def house_rules(self, game: str, seconds: int) -> dict[str, Any]:
        """The fields of `TableRules` for a new game."""
        options = self.options
        return {
            "packs": tuple(name for name in self.evening.packs if name in packs.names(game) or is_own(name)),
            "own_deck": game in options.own_decks,
            "seconds": seconds if options.seconds is None else options.seconds,
            "swaps": options.swaps,
            "cards": options.real_cards,
        }

    def stretched(self, seconds: float, everybody: Iterable[Id]) -> float:
        """A clock for several people is as long as the slowest of them needs."""
        factors = [self.people[one].stretch for one in everybody]
        return 0.0 if 0 in factors else seconds * max(factors, default=1.0)

    def _known_people(self) -> dict[Id, Person]:
        return {one: Person(name) for one, name in self.voices.names.items()} | self.preferences.people

    def _pronunciations(self) -> dict[str, str]:
        return {person.name: person.said_as for person in self.people.values() if person.said_as}
