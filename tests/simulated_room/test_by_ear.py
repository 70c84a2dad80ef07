"""Both games from set-up to a win, by synthesised players who cannot see. Only the assertions look at other events."""

import re
from difflib import SequenceMatcher

import pytest

from tests import repeats
from tests.simulated_room.game import seconds_of_sound
from tests.transcription import transcribe

pytestmark = pytest.mark.models

TERMS = ("mountain", "elephant", "umbrella", "banana", "hospital", "computer", "telephone", "kangaroo")
IN_THE_EAR = r"(?:term is|again)\W+(\w[\w ]*)"
VERDICT = r"Yes, |That's it|Well done|Spot on|Never mind|A tough one"
WELCOME = r"Let's play \w+, with"
ALOUD = r"term is|^Again|^Let's play|win goes to|Victory"
WIN = r"(?:win goes to|Victory for) (?:the )?(\w+)"
ROW = r"^The words: (.*)"
NUMBERS = ("one", "two", "three", "four", "five", "six")


class Listeners:
    """Players who know only the loudspeaker's lines and the earpiece's sound. They are given no other event."""

    def __init__(self, game):
        self.speak, self.wait, self.gets_reply, self.insist = game.speak, game.wait, game.gets_reply, game.insist
        self._game, self._ear_in_at = game, 0

    def latest(self, *patterns):
        """The match in the last line that has one."""
        found = (re.search(pattern, line) for line in reversed(self._game.lines) for pattern in patterns)
        return next(filter(None, found), None)

    def put_earpiece_in(self):
        self._ear_in_at = self._game.room.position

    def from_earpiece(self, pattern):
        self._game.wait_for_the_host()
        return re.findall(pattern, transcribe(self._game.heard("earpiece", self._ear_in_at)))


@pytest.fixture
def play(start):
    def play(course, **options):
        game = start(earpiece=True, aloud=ALOUD, **options)
        players = Listeners(game)
        try:
            course(players)
        finally:
            print(*game.lines, sep="\n")
        assert seconds_of_sound(game.heard("loudspeaker")) > 3  # the welcome and the win
        assert (game.state["phase"], game.state["winners"]) == ("over", [players.latest(WIN)[1]])
        return game, " ".join(game.lines)

    return play


def answer_until(players, end, answers):
    """Answers whatever was asked last, so that a mishearing only leads to another question."""
    for _ in range(120):
        question = players.latest(end, *answers)
        if question.re.pattern == end:
            return
        answer = answers[question.re.pattern]
        if callable(answer):
            answer(players)
        else:
            players.insist(answer)
    raise AssertionError(f"the host never said {end!r}")


def set_up(players, game, how_many):
    players.insist("Game master, talk less.", "brief")
    answers = {
        "Which game": f"Let's play {game}.",
        "[Hh]ow many": how_many,
        "Is that right": "No.",
        "children's game": "No, thanks.",
    }
    answer_until(players, WELCOME, answers)
    players.insist("Game master, no clock.", "No clock for")


def learn_secret(players):
    for _ in range(3):
        if heard := players.from_earpiece(IN_THE_EAR):
            return heard
        players.put_earpiece_in()
        repeats.count(repeated=1)
        players.speak("Game master, repeat the term.")
        players.wait(2)
    return []


def take_turn(players):
    players.put_earpiece_in()
    players.insist("We'll take a five.", "[Rr]eady")
    terms = learn_secret(players) * 2
    for attempt, term in zip(repeats.attempts(len(terms)), terms, strict=True):
        players.speak("I'm ready.", attempt)  # answered by a tone alone, and harmless when said twice
        players.wait(1.5)  # or the guess would run on from it, as one remark
        if players.gets_reply(f"Is it {term}?", VERDICT, attempt):
            return
    repeats.count(given_up=1)
    players.insist("Game master, we give up.", VERDICT)


def play_activity(players):
    players.insist("Game master, eyes free.", "is on for everybody")
    set_up(players, "Activity", "Two teams.")
    players.insist("Game master, put the Foxes on thirty-seven.", "Foxes on 37")
    players.insist("Game master, put the Owls on twenty-five.", "Owls on 25")
    players.insist("Game master, where are we?", "We have the Foxes on .* the Owls on")
    for _ in range(10):
        take_turn(players)
        if players.latest(WIN):
            return


class Bear:
    """The player who cannot see. The others do not wait to hear their words, since nothing is really built."""

    def __init__(self):
        self._own_word, self._tried = "", 0

    def take_word(self, players):
        players.put_earpiece_in()
        self._own_word = next(iter(learn_secret(players)), "")
        players.insist("I'm ready.")

    def vote(self, players):
        """Any word but Bear's own. If the host refuses it, the question stands, and the next is tried."""
        row = re.findall(r"(\d), ([^.]+)", players.latest(ROW)[1])
        others = sorted(row, key=lambda entry: SequenceMatcher(None, entry[1], self._own_word).ratio())[:-1]
        self._tried += 1
        players.insist(f"Number {NUMBERS[int(others[self._tried % len(others)][0]) - 1]}.")


def play_abstratus(players):
    set_up(players, "Abstratus", "Three players.")
    for _ in repeats.attempts(4):
        players.insist("Game master, eyes free for Bear.", "is on for")
        if players.latest(r"is on for (\w+)")[1] == "Bear":
            break
        players.insist("Game master, eyes free off.", "is off for everybody")
    players.insist("Game master, faster.", "faster")
    bear = Bear()
    answers = {
        r"Now Bear|Bear, you're next|Over to Bear": bear.take_word,
        r"know your word|Now (Fox|Owl)|you're next|Over to|tour is over|Write down your matches": "I'm ready.",
        r"Start building|Off you go|Get building": "Game master, we're done.",
        r"Bear, which word": bear.vote,
        r"^Bear.*Who got": "Everyone got it.",  # so that there is no tie
        r"Who got": "Nobody got it.",
    }
    answer_until(players, WIN, answers)


def assert_secrets_kept(host, until):
    secrets = []
    for event in host.events:
        if event["event"] == "secret":
            secrets.append(event["term"])
        elif event["event"] == "say":
            if re.match(until, event["text"]):
                secrets.clear()
            assert not [term for term in secrets if re.search(rf"\b{term}\b", event["text"], re.IGNORECASE)]
    assert host.of("secret")
    assert not secrets


@pytest.mark.repeats(repeated=6, typed=6, given_up=2)
def test_activity_is_set_up_and_won_by_ear(play, tmp_path):
    (tmp_path / "deck.csv").write_text("term,open\n" + "".join(f"{term},no\n" for term in TERMS))
    host, said = play(play_activity, deck=tmp_path / "deck.csv", card_bonus=2)
    modes = {secret["mode"] for secret in host.of("secret")}
    assert modes & {"telegram", "roleplay"}
    assert not modes & {"draw", "mime"}
    assert re.search("send a telegram|play the role", said)
    assert [guess["verdict"] for guess in host.of("guess")].count("hit") >= 2
    assert_secrets_kept(host, until=VERDICT)


@pytest.mark.repeats(repeated=5, typed=45)
def test_abstratus_is_set_up_and_won_by_a_player_who_cannot_see(play):
    host, said = play(play_abstratus)
    assert host.state["winners"] == ["Bear"]
    assert (said.count("Now a touch tour"), said.count("Touch tour.") >= 3) == (1, True)
    assert "I have the votes of Bear" in said
    assert_secrets_kept(host, until=ROW)
