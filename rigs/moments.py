"""A host at each moment of the test lines, and what it did about one line."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache

from voice_host.decks.reader import read_deck
from voice_host.games.registry import GAMES
from voice_host.host.host import Host
from voice_host.host.options import Options, Preferences
from voice_host.host.people import Signup
from voice_host.host.timeline import Lapse, Note
from voice_host.language.language import Language
from voice_host.language.request import Team
from voice_host.rules import Entry, Term
from voice_host.runtime.session import Senses, Session

_TEAMS = Signup((Team("Foxes", ("Ann", "Ben")), Team("Owls", ("Cat", "Dan"))))
_SIX = Signup(tuple(map(Team, ("Ann", "Ben", "Cat", "Dan", "Mark", "Rose"))), solo=True, variant="full")
_TERM = "animal lover"
_PRESENT = ("four", "two", "ready", 20)
_HIT = (*_PRESENT, _TERM)
_BUILD: tuple[str | int, ...] = (*(3, "ready") * 6, 20)

# The game, who plays, whether every term is red, and the lines or seconds that lead there.
MOMENTS: dict[str, tuple[str | None, Signup | None, bool, Sequence[str | int]]] = {
    "game": (None, None, False, ()),
    "teams": ("activity", None, False, ()),
    "players": ("abstratus", None, False, ()),
    "check_teams": ("activity", None, False, ("Reds and Blues",)),
    "card_after_hit": ("activity", _TEAMS, False, _HIT),
    "card_after_miss": ("activity", _TEAMS, False, (*_HIT, "three", "two", "ready", _TERM, "three", "ready", 60)),
    "term": ("activity", _TEAMS, False, ("four",)),
    "memorise": ("activity", _TEAMS, False, ("four", "two")),
    "present": ("activity", _TEAMS, False, _PRESENT),
    "near_miss": ("activity", _TEAMS, False, (*_PRESENT, "animal friend", 40)),
    "who_guessed": ("activity", _TEAMS, True, _HIT),
    "paused": ("activity", _TEAMS, False, (*_PRESENT, "game master, pause")),
    "stop_question": ("activity", _TEAMS, False, (*_HIT, "game master, stop the game")),
    "over": ("activity", _TEAMS, False, ("game master, put the Foxes on 48", "three", "ready", _TERM)),
    "difficulty": ("abstratus", None, False, ("two",)),
    "deal": ("abstratus", _SIX, False, (3,)),
    "build": ("abstratus", _SIX, False, _BUILD),
    "vote": ("abstratus", _SIX, False, (*_BUILD, 100)),
    "who_got": ("abstratus", _SIX, False, (*_BUILD, 100, "ready")),
}


@dataclass
class Seat:
    """A real host and session with no sound. `lines` are the keys of what it has said since it was set up."""

    host: Host
    session: Session
    lines: list[str] = field(default_factory=list)
    heard: list[str] = field(default_factory=list)

    @property
    def is_checking(self) -> bool:
        return self.host.listening.context.checking

    @property
    def facts(self) -> tuple[object, ...]:
        """All that a wrong action could change."""
        host, dialogue = self.host, self.host.dialogue
        scene, clock = host.scene, dialogue.clock
        answers = dialogue.progress if dialogue.topic == "setup" else None
        proposed, game = answers and (answers.lineup, answers.is_agreed), answers.game if answers else dialogue.topic
        secrets = [(secret.to, secret.terms, secret.fresh) for secret in scene.secrets]
        played = record.moves if (record := dialogue.record()) else ()
        # A label names the side, not the player.
        moves = [re.sub(r", by='[^']*'", "", repr(move)) for move in played if not isinstance(move, Note | Lapse)]
        question, timed = host.listening.context.question, clock and (clock.remaining, clock.total)
        return game, question, scene.facts, secrets, moves, timed, proposed, host.table.preferences, host.is_done

    def say(self, *lines: str | int) -> "Seat":
        for line in lines:
            if isinstance(line, str):
                self.session.take_line(line)
            else:
                self.session.take_wait(line)
        return self


def seat_at(language: Language, moment: str) -> Seat:
    game, lineup, is_red, way_there = MOMENTS[moment]
    decks = {"activity": [Entry(Term(_TERM), open=is_red)], "abstratus": _words()}
    host = Host(Options(language, GAMES, decks, game=game, signup=lineup, stays=True), Preferences())
    seat = Seat(host, Session(host, Senses(), [], lambda _: None))
    seat.session.start()
    seat.say(*way_there)
    host.table.narrator.say = _noting(host.table.narrator.say, seat.lines)  # type: ignore[method-assign]
    host.table.narrator.repeat = lambda secrets: seat.lines.append("repeat")  # type: ignore[method-assign]
    return seat


def _noting(say: Callable[..., None], keys: list[str]) -> Callable[..., None]:
    def noted(key: str, *arguments: object, **fields: object) -> None:
        keys.append(key)
        say(key, *arguments, **fields)

    return noted


@cache
def _words() -> Sequence[Entry]:
    return read_deck(GAMES["abstratus"].deck)
