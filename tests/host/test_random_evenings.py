"""Random evenings of both games on every channel, with comings and goings, rulings, undo, redo, kills and resumes."""

import re
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.english import ENGLISH, GRAMMAR, match
from tests.table import TEAMS, Table, solo
from voice_host.decks.reader import read_deck
from voice_host.games.abstratus import deck as abstratus
from voice_host.games.activity import deck as activity
from voice_host.host.card_numbers import number_of
from voice_host.host.messages import Reveal, Say
from voice_host.host.options import Channel
from voice_host.host.people import Signup
from voice_host.host.secrecy import Viewer, as_seen_by
from voice_host.language.matching.matcher import Verdict
from voice_host.language.request import Arguments, Request, Team
from voice_host.store.keeper import Keeper

DECK = read_deck(activity.BUILT_IN)[::14] + read_deck(abstratus.BUILT_IN)[::6]
CARDS = {
    "activity": activity.contents_of(activity.make_cards(DECK)),
    "abstratus": abstratus.contents_of(abstratus.make_words(DECK)),
}
NAMED = Signup((Team("Foxes", ("Anna", "Ben")), Team("Owls", ("Cat", "Dan", "Eve")), Team("Bears")))
GAMES = [
    ("activity", TEAMS),
    ("activity", NAMED),
    ("activity", solo("Foxes", "Ben", "Cat")),
    ("abstratus", solo("Foxes", "Ben", "Anna")),
    ("abstratus", solo("Foxes", "Ben", "Anna", "Dan", "Eve", variant="children")),
    ("abstratus", solo("Foxes", "Anna")),
    ("abstratus", solo("Foxes", "Anna", variant="hard")),
]
LEAVING = ("stop", "quit", "new game", "change teams", "other game", "let's play", "introduc", "voices", "finish")
COMMANDS = [one for one in GRAMMAR.command_examples() if not any(word in one for word in LEAVING)]
ABOUT_PEOPLE = [
    "add Bob",
    "add Zoe to {}",
    "add a team",
    "{} is leaving",
    "let {} present",
    "put {} on 12",
    "whisper to {}",
    "swap the term",
    "use the Christmas words",
    "easier words for {}",
    "secret term from {}: tuesday soup",
    "rename {} to Zed",
    "{} is pronounced Zoff",
    "move {} to the Owls",
    "add Ben",
    "put {} on finish",
    "add the word moon cheese",
    "count it",
    "let them go again",
    "{} can't mime",
    "{} can't read",
    "Ben got {}'s too",
    "hints cost one space",
    "give us a hint",
    "foul",
    *["undo", "redo"] * 2,
]


class Evening:
    def __init__(self, keeper, chance, **options):
        self.keeper, self.chance, self.options = keeper, chance, options
        self.table = Table(DECK, **options)
        self.said = []

    @property
    def game(self):
        return self.table.host.dialogue

    @property
    def names(self):
        return list(self.table.scene.seats.values()) or ["Ben"]  # all may go home after the win

    def onward(self):
        """A line that moves the game on."""
        scene, cards = self.table.scene, CARDS[self.game.topic]
        if scene.phase in ("build", "present") and not scene.choices:
            terms = [term.text for secret in scene.secrets for term in secret.terms]
            return "game master, we're done" if scene.phase == "build" else self.chance.choice([*terms, *GIVING_UP])
        places = " ".join(self.chance.sample("123456", min(len(scene.seats), 6)))
        ballot = f"{self.chance.choice(self.names)} votes {places}"
        card = number_of(cards, self.chance.randrange(len(cards)))
        numbers = [str(term.facts.get("number", "")) for secret in scene.secrets for term in secret.terms]
        return self.chance.choice(
            [*filter(None, numbers), *scene.choices, *[ballot, "ready"] * bool(scene.ballot)] or [card]
        )

    def any_line(self):
        name = self.chance.choice(self.names)
        requests = self.chance.choice([COMMANDS, ABOUT_PEOPLE, ABOUT_PEOPLE])
        asked = f"game master, {self.chance.choice(requests).format(name)}"
        is_over = self.table.phase == "over"
        return self.chance.choice(
            [asked, asked, self.chance.choice([0.5, 11, 130]), *[self.onward] * 4 * (not is_over)]
        )

    def take(self, line, seat=False):
        line, table = line() if callable(line) else line, self.table
        self.said.append((line, seat))
        secrets = self.game.secret_terms()
        if isinstance(line, Request):
            table.effects = []
            table.session.take_from_phone(replace(line, by=seat, step=table.scene.step))
        elif seat is False or not isinstance(line, str):
            names = self.names if isinstance(line, str) and self.chance.random() < 0.3 else ()
            table.say(f"/as {self.chance.choice(names)} {line}" if names else line)
        else:
            table.type_on(seat and table.scene.seats[seat], line)
        assert not re.search(r"\bp[0-9a-f]{8}\b", f"{table.said} {shown(table.scene)}"), self.said
        # A phase or a mode may be spelled like a term, and a word of the last round may be drawn again.
        public = f"{table.said} {replace(as_seen_by(Viewer.TABLE, table.scene), phase='', track=(), results=())!r}"
        for term in set(secrets) & set(self.game.secret_terms()):
            assert match(term, f"{table.said} {table.scene.heard}").verdict != Verdict.HIT, self.said
            assert not term.text or f"'{term.text}'" not in public, self.said
        self.check_what_was_announced()

    def change_and_undo(self):
        """After any request that changes something, undo restores what was before, or says what it cannot."""
        if self.table.host.table.interruptions.shown_as or getattr(self.game.progress, "amending", False):
            return  # an answer to the host's question goes back with the request that raised it
        line = self.any_line()
        if (
            not isinstance(line := line() if callable(line) else line, str)
            or "undo" in line
            or "redo" in line
            or "take that" in line
        ):
            return
        if self.table.host.listening.term and "game master" not in line:  # a guess is no request
            return
        game, before = self.game, snapshot(self.table)
        self.take(line)
        if self.table.host.listening.context.checking:
            self.take("yes")
        if self.game is not game or self.table.host.table.interruptions.shown_as or snapshot(self.table) == before:
            return
        self.take("game master, undo")
        if self.table.host.listening.context.checking:
            self.take("yes")
        if not re.search(CANNOT_RESTORE, self.table.said):
            assert snapshot(self.table) == before, (self.table.said, self.said)

    def check_what_was_announced(self):
        points = {score.name: score.points for score in self.table.scene.scores}
        told, written = {}, " ".join(one.written for one in self.table.effects if isinstance(one, Say))
        written = re.sub(r"\w+ \d+ on (?=\d)", "", written)  # a namesake who is still "Bob 2"
        written = re.sub(r"It ended with [^.]*", "", written)  # an earlier game
        for name in points.keys() - {"on"}:  # a player may be renamed to a word of the host's
            for found in re.finditer(rf"\b{re.escape(name)}(?:, to| \d+ on, to| back to| on| to) (\d+)", written):
                told[name] = int(found[1])
        assert told.items() <= points.items(), (self.table.said, self.said)

    def undo_and_redo(self):
        if self.table.phase in ("confirm", "paused"):
            return
        before, undone = essentials(self.table), len(self.game.timeline.undone)
        self.take("game master, undo")
        if self.table.host.listening.context.checking:
            self.take("yes")
        if len(self.game.timeline.undone) > undone:
            self.take("game master, redo")
            assert essentials(self.table) == before, self.said

    def tap_a_button(self):
        scene = self.table.scene
        buttons = [one for one in (*scene.controls.buttons, *scene.controls.answers) if one.seats]
        button = self.chance.choice(
            [one for one in buttons if not any(word in one.label for word in (*LEAVING, "again", "goodbye"))]
        )
        self.take(button.request, self.chance.choice(button.seats))
        is_a_secret_choice = button.request.command in ("pick", "word")  # whether it fits would give a secret away
        assert is_a_secret_choice or "refusal" not in self.table.tones, (self.table.said, self.said)

    def send_anything(self):
        """A page may post any command with any arguments."""
        chance, seats = self.chance, list(self.table.scene.seats)
        commands = [name for name in (*self.game.commands, "meant", "nonsense") if name not in WAYS_OUT]
        given = Arguments(
            chance.choice([None, -1, 0, 1, 3, 4, 60, 10**12]),
            chance.choice(["", "on", "phone", "Tom 2", "{0}", "12", "\x00"]),
            tuple(chance.sample([*seats, "nobody", "noone"], chance.randint(0, 2))),
            chance.choice([None, *seats]),
            tuple(chance.sample(["Zoe", "Ben", "", "Owls"], chance.randint(0, 2))),
            tuple(chance.sample([Team("Owls", ("Zoe", "Zoe")), Team(""), Team("Foxes")], chance.randint(0, 1))),
            tuple(chance.sample(range(-1, 8), chance.randint(0, 4))),
            tuple(chance.sample(["animals", "nonsense"], chance.randint(0, 1))),
        )
        self.take(Request(chance.choice(commands), given), chance.choice([None, *seats]))

    def kill_and_resume(self):
        self.keeper.save(self.table.host)
        saved = self.keeper.journal.unfinished()
        assert (saved is None) == self.game.traits.final
        if not saved:
            return
        before, was_paused, was_reading = essentials(self.table), self.table.phase == "paused", self.game.traits.reading
        self.keeper.close()
        self.keeper = Keeper(self.keeper.folder, ENGLISH)
        self.table = Table(DECK, saved=saved, preferences=self.keeper.preferences, **self.options)
        self.said.append("resumed")
        assert essentials(self.table) == before, self.said
        assert self.table.phase == "paused" or not was_paused
        shown = [effect for effect in self.table.effects if isinstance(effect, Reveal) and effect.secret.fresh]
        assert not shown or (was_reading and not was_paused)


WAYS_OUT = (
    "stop",
    "goodbye",
    "new_game",
    "change_teams",
    "other_game",
    "again",
    "game",
    "lets_play",
    "introduce",
    "starts",
)
# A term that was told or seen is used up, so its turn or its deal goes back whole.
CANNOT_RESTORE = (
    "taken back (the (turn|card) of|who got|round|the replay)|words that I had dealt|I can't (take|bring) back"
)
GIVING_UP = ["game master, give up", "game master, count it"]


def shown(scene):
    return scene.headline, scene.scores, scene.winners, scene.members, scene.recap, scene.tally, scene.choices


def snapshot(table):
    """All that a request can change, but for who has been named and is not playing."""
    game, kept = table.host.dialogue, table.host.table
    people = [kept.people[one] for one in game.lineup.everybody]
    secrets = [(secret.owner, secret.terms) for secret in table.scene.secrets]
    clock = game.clock.remaining if game.clock and game.clock.audible else None
    scene = replace(game.scene(), secrets=())
    ending = replace(
        game.ending, by_the_clock=False, last_round=game.ending.last_round and not game.ending.by_the_clock
    )
    return (
        scene,
        secrets,
        clock,
        ending,
        game.progress.__dict__.get("waiting", [])[:],
        people,
        kept.preferences,
        kept.evening,
        replace(game.house),
    )


def essentials(table):
    game = table.host.dialogue
    clock = game.clock.remaining if game.clock and game.clock.audible else None
    return game.scene(), game.listening(), clock, replace(game.ending, by_the_clock=False), game.clock_seconds()


@pytest.mark.parametrize(("game", "lineup"), GAMES)
@settings(max_examples=12, phases=[Phase.generate])  # a random seed does not shrink
@given(st.sampled_from(Channel), st.booleans(), st.randoms(use_true_random=True))
def test_a_random_evening(game, lineup, channel, confirm, chance):
    options = {"confirm": confirm, "eyes_free_for": ("Foxes",) * confirm, "channels": frozenset({channel})}
    with tempfile.TemporaryDirectory() as folder:
        keeper = Keeper(Path(folder), ENGLISH)
        evening = Evening(keeper, chance, game=game, lineup=lineup, seed=chance.randrange(99), stays=True, **options)
        try:
            for _ in range(80):
                seat = chance.choice([False, False, False, None, *list(evening.table.scene.seats)[:2]])
                other = chance.choice(
                    [evening.undo_and_redo] * 3
                    + [evening.tap_a_button, evening.change_and_undo, evening.send_anything] * 3
                    + [evening.kill_and_resume]
                )
                other() if chance.random() < 0.4 else evening.take(evening.any_line(), seat)
                if evening.game.topic != game:
                    break
            else:
                play_to_the_end(evening)
        finally:
            evening.keeper.close()


def play_to_the_end(evening):
    evening.take("game master, we have one minutes left")
    for _ in range(600):
        if evening.table.phase == "over":
            return
        evening.take(evening.onward())
        evening.take(5)
    raise AssertionError(evening.said[-30:])
