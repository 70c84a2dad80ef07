"""How many words the host says in a whole game, and in a turn of Activity: `python -m benchmarks.talkativeness`."""

import random
from itertools import pairwise
from statistics import mean, median

from voice_host.decks.reader import read_deck
from voice_host.games.registry import GAMES
from voice_host.host.host import Host
from voice_host.host.messages import Effect, Say
from voice_host.host.options import Options, Preferences
from voice_host.host.people import Signup
from voice_host.host.secrecy import Viewer
from voice_host.language.language import Language
from voice_host.language.request import Team
from voice_host.runtime.session import Senses, Session
from voice_host.screens.base import Screen

_GAMES_EACH = 20
_LINEUPS = {
    "activity": Signup((Team("Foxes"), Team("Owls"))),
    "abstratus": Signup(tuple(map(Team, ("Ann", "Ben", "Cat", "Dan"))), solo=True, variant="full"),
}
_REPLIES = {"choose_term": "two", "who_guessed": "Foxes", "build": "game master, we're done"}


class _Counter(Screen):
    viewer = Viewer.PROGRAM
    words = 0

    def perform(self, effect: Effect) -> None:
        self.words += len(effect.text.split()) if isinstance(effect, Say) else 0


def words_in_a_game(language: Language, game: str, seed: int) -> list[int]:
    """Two terms in three are guessed, at any moment of the clock. Each player matches half of the sculptures.

    Gives the count so far at each choice of a card, and at the end.
    """
    decks = {name: read_deck(one.deck) for name, one in GAMES.items()}
    host, counter = Host(Options(language, GAMES, decks, seed, game, _LINEUPS[game]), Preferences()), _Counter()
    session, chance = Session(host, Senses(), [counter], lambda _: None), random.Random(seed)
    session.start()
    counts = []
    while not host.is_done:
        scene = host.scene
        if scene.phase == "present":
            session.take_wait(min(seconds := chance.randint(1, 90), 60))
            if seconds < 60:
                session.take_line(scene.secrets[0].terms[0].text)
        elif scene.phase == "choose_card":
            counts.append(counter.words)
            session.take_line(chance.choice(scene.choices))
        elif scene.phase == "who_got":
            session.take_line(
                " and ".join(scene.seats[one] for one in scene.several if chance.random() < 0.5) or "nobody"
            )
        else:
            session.take_line(_REPLIES.get(scene.phase, "ready"))
    return [*counts, counter.words]


if __name__ == "__main__":
    english = Language()
    for name in _LINEUPS:
        games = [words_in_a_game(english, name, seed) for seed in range(_GAMES_EACH)]
        turns = [after - before for counts in games for before, after in pairwise(counts)]
        print(f"{name}: {mean(counts[-1] for counts in games):.0f} words a game")
        if turns:
            print(f"  a turn: median {median(turns):g}, mean {mean(turns):.1f}")
