"""A table for dialogue tests: the real host and session, on virtual time, with no sound."""

from tests.english import ENGLISH
from voice_host.decks.reader import read_deck
from voice_host.games.abstratus.deck import BUILT_IN
from voice_host.games.registry import GAMES
from voice_host.host.host import Host
from voice_host.host.messages import Judged, Say, Tone, Typed
from voice_host.host.options import Options, Preferences
from voice_host.host.people import Signup
from voice_host.host.secrecy import Viewer
from voice_host.language.request import Arguments, Request, Team
from voice_host.rules import Entry, Term
from voice_host.runtime.session import Senses, Session
from voice_host.screens.base import Screen

TEAMS = Signup((Team("Foxes"), Team("Owls")))
WORDS = read_deck(BUILT_IN)
ANIMAL_LOVER = Term("animal lover", ("pet lover",))


def deck(*terms, red=False):
    return [Entry(term if isinstance(term, Term) else Term(term), open=red) for term in terms]


def solo(*names, variant=""):
    return Signup(tuple(map(Team, names)), solo=True, variant=variant)


class Table(Screen):
    viewer = Viewer.PROGRAM

    def __init__(
        self,
        entries=None,
        lineup=TEAMS,
        preferences=None,
        saved=None,
        save=None,
        senses=None,
        memory=None,
        voices=None,
        **options,
    ):
        decks = {"activity": entries or deck(ANIMAL_LOVER), "abstratus": entries or WORDS}
        options.setdefault("own_decks", frozenset(GAMES if entries else ["activity"]))
        options = Options(
            decks=decks, signup=lineup, **{"language": ENGLISH, "games": GAMES, "game": "activity", **options}
        )
        self.effects = []
        self.host = Host(options, preferences or Preferences(), saved, memory=memory, voices=voices)
        self.session = Session(self.host, senses or Senses(), [self], save or (lambda host: None))
        self.session.start()

    def perform(self, effect):
        self.effects.append(effect)

    def say(self, *lines):
        """Numbers are seconds to wait. Only the effects of the last line are kept."""
        for line in lines:
            self.effects = []
            if isinstance(line, str):
                self.session.take_line(line)
            else:
                self.session.take_wait(line)
        return self

    def hear(self, report):
        self.effects = []
        self.session.take_report(report)
        return self

    def id(self, name):
        return self.host.table.people.called(name, self.host.table.people)

    def person(self, name):
        return self.host.table.people[self.id(name)]

    def tap(self, command, seat=None, who=(), team=None, **given):
        """A button or a form on the phone of `seat`. People are given by name."""
        self.effects = []
        arguments = Arguments(who=tuple(map(self.id, who)), team=team and self.id(team), **given)
        self.session.take_from_phone(Request(command, arguments, by=seat and self.id(seat), step=self.scene.step))
        return self

    def type_on(self, seat, line):
        self.effects = []
        self.session.take_from_phone(Typed(line, self.scene.step, seat and self.id(seat)))
        return self

    def buttons(self, seat=None):
        controls, seat = self.scene.controls, seat and self.id(seat)
        return [button.label for button in (*controls.answers, *controls.buttons) if seat in button.seats]

    @property
    def names(self):
        return [person["name"] for person in self.scene.facts["people"]]

    def present(self, pile="three"):
        self.say(pile)
        return self.say("two", "ready") if self.phase == "choose_term" else self.say("ready")

    @property
    def scene(self):
        return self.host.scene

    @property
    def phase(self):
        return self.scene.phase

    @property
    def positions(self):
        return tuple(score.points for score in self.scene.scores)

    @property
    def turn(self):
        return self.scene.facts["turn"]

    @property
    def said(self):
        return " ".join(effect.text for effect in self.effects if isinstance(effect, Say))

    @property
    def tones(self):
        return [effect.name for effect in self.effects if isinstance(effect, Tone)]

    @property
    def verdicts(self):
        return [effect.verdict for effect in self.effects if isinstance(effect, Judged)]
