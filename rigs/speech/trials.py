"""Seeded trials, mixed from a corpus. A trial depends only on the seed, its condition and its number."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from rapidfuzz import fuzz

from rigs.speech import acoustics
from rigs.speech.corpus import ENGLISH, Clip
from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.errors import InputError
from voice_host.language.intents.grammar import Context
from voice_host.rules import Term
from voice_host.voice.synthesised_players import SynthesisedPlayers

MUST_BE_HEARD = ("quiet", "table", "party", "crosstalk", "sentence", "repeated", "answer", "command", "who_got")
MUST_NOT_COUNT = ("lookalike", "part", "talk", "noise", "chat", "stray")
CONDITIONS = MUST_BE_HEARD + MUST_NOT_COUNT

QUESTIONS = {"three": "choose_card", "four": "choose_card", "five": "choose_card", "yes": "confirm", "no": "confirm"}
# Ordinary compounds; a `part` trial plays a recording of one of their two words.
COMPOUNDS = (
    "alarm clock, bird cage, black board, boat house, camp fire, candle stick, candy cane, card game, carrot cake, "
    "cheese cake, cherry tree, chocolate milk, cow boy, dog house, drinking straw, duck pond, farm animal, fire truck, "
    "flag pole, flower pot, fountain pen, fruit salad, garden hose, gift shop, gold fish, green house, guardian angel, "
    "hair brush, hot dog, orange juice, pencil case, picture frame, queen bee, rice field, sand castle, shoe box, "
    "skate park, smoke alarm, snail shell, spider web, star fish, sun flower, swan lake, toilet paper, train station, "
    "trash can, tree stump, water slide, wheel chair, computer mouse, bed time, happy hour"
)
NOISE_LEVEL = 0.05
TEAMS = ("Foxes", "Owls")
PLAYERS = "Anna Ben Carlos Daisy Emma Finn Grace Harry Isabel Jack Kate Liam Maria Noah Oliver Priya Ruby Sam Tom Zoe"
COMMANDS = (
    "got it, count it, foul, undo, give up, put the Foxes on twelve, put the Owls on thirty, pause, carry on, "
    "where are we, repeat, time left, help, the rules, slower, faster, louder, quieter, more time, stop the game"
)


@dataclass(frozen=True, eq=False)
class Trial:
    """`answer` is what was said to the host, as an answer or a command."""

    sound: Samples
    source: str
    term: str | None = None
    question: str | None = None
    answer: str | None = None
    word_ends: float | None = None
    variants: tuple[str, ...] = ()
    names: tuple[str, ...] = TEAMS
    repeats_sound: bool = False  # of the trial before, so that work may be reused and its cost tells nothing


class Mixer:
    def __init__(self, clips: list[Clip], seed: int) -> None:
        self._clips = clips
        self._seed = seed
        self._speakers = SynthesisedPlayers()

    def trial(self, condition: str, number: int) -> Trial:
        return self.makers()[condition](number, random.Random(f"{self._seed} {condition} {number}"))

    def makers(self) -> dict[str, Callable[[int, random.Random], Trial]]:
        return {
            **{setting: partial(self._guess, setting) for setting in ("quiet", "table", "party", "crosstalk")},
            "sentence": self._sentence,
            "repeated": self._repeated,
            "answer": self._answer,
            "command": self._command,
            "who_got": self._who_got,
            "lookalike": self._lookalike,
            "part": self._part,
            "talk": self._talk,
            "noise": self._noise,
            "chat": self._chat,
            "stray": self._stray,
        }

    def _guess(self, setting: str, number: int, rng: random.Random) -> Trial:
        clip = self._nth(self._guesses(), number)
        samples = clip.read()
        lead = 3 if setting == "crosstalk" else 1
        sound = self.stage(samples, rng, setting, lead, avoiding=clip.text)
        return Trial(sound, clip.source, clip.text, word_ends=lead + last_sound(samples))

    def _repeated(self, number: int, rng: random.Random) -> Trial:
        clip = self._nth(self._guesses(), number)
        twice = np.concatenate([np.pad(clip.read(), (0, EAR_RATE)), clip.read()])
        return Trial(self.stage(twice, rng, "crosstalk", 3, clip.text), clip.source, clip.text)

    def _command(self, number: int, rng: random.Random) -> Trial:
        """Every other one is said while the clock runs."""
        said = f"Game master, {rng.choice(COMMANDS.split(', '))}."
        speech = self._speakers.say(said, number)
        trial = Trial(self.stage(speech, rng), "synthesised", answer=said, word_ends=1 + last_sound(speech))
        return replace(trial, term=self._any_term(rng)) if number % 2 else replace(trial, question="choose_card")

    def _who_got(self, number: int, rng: random.Random) -> Trial:
        names = tuple(rng.sample(PLAYERS.split(), rng.randint(3, 6)))
        some = ENGLISH.lines.listing(rng.sample(names, rng.randint(1, min(3, len(names) - 2))))
        said = rng.choice(
            ["Everyone.", "Nobody.", f"{some}.", f"{some}.", f"{some} got it.", f"Everyone except {names[0]}."]
        )
        speech = self._speakers.say(said, number)
        return Trial(self.stage(speech, rng), "synthesised", None, "who_got", said, 1 + last_sound(speech), names=names)

    def _stray(self, number: int, rng: random.Random) -> Trial:
        question = rng.choice(["choose_card", "confirm"])
        clip = self._nth(
            [clip for clip in self.kind("term") if not ENGLISH.grammar.understand(clip.text, Context(question))], number
        )
        return Trial(self.stage(clip.read(), rng), clip.source, question=question)

    def _sentence(self, number: int, rng: random.Random) -> Trial:
        clip = self._nth(self.kind("inside"), number)
        return Trial(self.stage(clip.read(), rng), clip.source, rng.choice(clip.text.split(" | ")))

    def _answer(self, number: int, rng: random.Random) -> Trial:
        clip = self._nth([clip for clip in self.kind("command") if clip.text in QUESTIONS], number)
        samples = clip.read()
        return Trial(
            self.stage(samples, rng), clip.source, None, QUESTIONS[clip.text], clip.text, 1 + last_sound(samples)
        )

    def _lookalike(self, number: int, rng: random.Random) -> Trial:
        clip = self._nth(self.kind("term"), number)
        terms = sorted({other.text for other in self.kind("term")})
        terms.sort(key=lambda term: -fuzz.ratio(term, clip.text))
        term = next(term for term in terms if not says(clip.text, term))
        return Trial(self.stage(clip.read(), rng), clip.source, term)

    def _part(self, number: int, rng: random.Random) -> Trial:
        wholes = {word: compound for compound in COMPOUNDS.split(", ") for word in compound.split()}
        clip = self._nth([clip for clip in self.kind("term") if clip.text in wholes], number)
        return Trial(self.stage(clip.read(), rng), clip.source, wholes[clip.text])

    def _talk(self, _number: int, rng: random.Random) -> Trial:
        term = self._any_term(rng)
        return Trial(self.stage(self._unbroken_talk(60 * EAR_RATE, rng, term), rng), "mixed", term)

    def _noise(self, number: int, rng: random.Random) -> Trial:
        clip = self._nth(self.kind("noise"), number)
        noise = acoustics.looped(clip.read(), 10 * EAR_RATE, rng.randrange(60 * EAR_RATE))
        return Trial(acoustics.at_level(noise, NOISE_LEVEL), clip.source, self._any_term(rng))

    def _chat(self, number: int, rng: random.Random) -> Trial:
        clip = self._nth(self.kind("talk"), number)
        trial = Trial(self.stage(clip.read(), rng), clip.source)
        return replace(trial, question=rng.choice(["choose_card", "confirm"]))

    def stage(
        self, speech: Samples, rng: random.Random, setting: str = "table", lead: int = 1, avoiding: str = ""
    ) -> Samples:
        sound = np.pad(speech, (lead * EAR_RATE, 2 * EAR_RATE))
        if setting == "quiet":
            return sound
        room = acoustics.from_direct_sound(rng.choice(self.kind("room")).read())
        if setting != "party":
            room = acoustics.across_a_table(room)
        sound = acoustics.through(room, sound)
        loudness = acoustics.level(speech)
        sound *= loudness / acoustics.level(sound[lead * EAR_RATE :][: len(speech)])
        noise = acoustics.looped(rng.choice(self.kind("noise")).read(), len(sound), rng.randrange(60 * EAR_RATE))
        sound += acoustics.at_level(noise, loudness, -10 if setting == "party" else -15)
        if setting == "crosstalk":
            talk = acoustics.through(room, self._unbroken_talk(len(sound), rng, avoiding))
            sound += acoustics.at_level(talk, loudness, -6)
        return sound / max(1.0, float(np.abs(sound).max()))

    def _unbroken_talk(self, length: int, rng: random.Random, avoiding: str) -> Samples:
        lines: list[Samples] = []
        while sum(map(len, lines)) < length:
            clip = rng.choice(self.kind("talk"))
            if not says(clip.text, avoiding):
                lines.append(acoustics.at_level(clip.read(), NOISE_LEVEL))
        return np.concatenate(lines)[:length]

    def _guesses(self) -> list[Clip]:
        return [clip for clip in self.kind("term") if " " in clip.text or len(clip.text) >= 7]

    def _any_term(self, rng: random.Random) -> str:
        return rng.choice(sorted({clip.text for clip in self._guesses()}) + COMPOUNDS.split(", "))

    def kind(self, kind: str) -> list[Clip]:
        clips = [clip for clip in self._clips if clip.kind == kind]
        if not clips:
            raise InputError(f"This half of the corpus has no '{kind}' clips. Add some, or choose other conditions.")
        return clips

    def _nth(self, clips: list[Clip], number: int) -> Clip:
        """Go through the clips in a seeded order, so that each is used before any is used twice."""
        if not clips:
            raise InputError("The corpus has no clips for one of the conditions. Choose other conditions.")
        return random.Random(self._seed).sample(clips, len(clips))[number % len(clips)]


def says(text: str, term: str) -> bool:
    return ENGLISH.matcher.find(Term(term), text) is not None


def last_sound(speech: Samples) -> float:
    """When the word ends: the last 20 ms that come within 25 dB of the clip's level."""
    frames = speech[: len(speech) // acoustics.LEVEL_FRAME * acoustics.LEVEL_FRAME].reshape(-1, acoustics.LEVEL_FRAME)
    loud = np.sqrt(np.mean(frames**2, axis=1)) >= acoustics.level(speech) * 10 ** (-25 / 20)
    return float(np.flatnonzero(loud)[-1] + 1) * acoustics.LEVEL_FRAME / EAR_RATE
