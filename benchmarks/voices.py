"""How often the host names the right guesser: python -m benchmarks.voices CORPUS WIDE"""

import argparse
import itertools
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from rigs.speech.corpus import ENGLISH
from rigs.speech.voice_split import Speakers, VoiceSplit
from rigs.speech.voice_tables import Said, Seat, table
from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.ears import Ears, play_to
from voice_host.ears.embeddings.embedder import embeddings_of
from voice_host.ears.embeddings.remarks import remarks_in
from voice_host.ears.recognisers.base import Recogniser
from voice_host.ears.recognisers.choose import Profile, open_recogniser
from voice_host.language.listening import Guess, Listening
from voice_host.language.matching.matcher import Verdict
from voice_host.rules import Term
from voice_host.voices import Known, Print, identify, too_alike

Rows = defaultdict[str, Counter[str]]


def groups(split: VoiceSplit, *, tuning: bool) -> dict[str, Speakers]:
    learners = split.tuning if tuning else split.reported
    return {
        "learners": learners,
        "children": {name: clips for name, clips in learners.items() if name.endswith("-child")},
        "actors": split.tuning_actors if tuning else split.actors,
    }


def introduced(seats: list[Seat]) -> dict[str, list[Print]]:
    return {
        seat.name: [
            one for said in seat.introduction for remark in remarks_in(said.sound) for one in embeddings_of(remark)
        ]
        for seat in seats
    }


def count(rows: Rows, label: str, known: Known, name: str, heard: Print) -> None:
    """The guess is put to a table of four and one of six, and to four others: as a guest's, and as a passer-by's."""
    seats = list(known)
    others = seats[seats.index(name) + 1 :] + seats[: seats.index(name)]
    for row, names in {
        "four": [name, *others[:3]],
        "six": [name, *others[:5]],
        "guest": others[:4],
        "passer-by": others[:4],
    }.items():
        players = {player: known[player] for player in names}
        speaker = identify(players | ({name: []} if row == "guest" else {}), heard)
        outcome = "asked" if speaker.name is None else "right" if speaker.name == name else "wrong"
        rows[f"{label}, {row}"].update(["trials", outcome])
        if speaker.is_certain:
            is_mistaken = outcome == "wrong" or (speaker.is_guest and name in names)
            rows[f"{label}, {row}"].update(["certain", *["certain but wrong"] * is_mistaken])
        rows[f"{label}, {row}"]["too alike"] += any(name in pair for pair in too_alike(players))


def by_ears(recogniser: Recogniser, said: Said, term: str) -> tuple[Print, ...]:
    ears = Ears(recogniser, ENGLISH)
    ears.listen(Listening(term=Term(term), wants_voices=True))
    return next((guess.prints for guess in _guesses(ears, said.sound) if guess.prints and _is_hit(guess)), ())


def cost(recogniser: Recogniser, turns: list[Samples]) -> str:
    """The time that the prints take is set against the rest of the same run, so a busy machine does not matter."""
    spent: list[float] = []

    def timed(sound: Samples) -> tuple[Print, ...]:
        started = time.process_time()
        prints = embeddings_of(sound)
        spent.append(time.process_time() - started)
        return prints

    embeddings_of(turns[0][:EAR_RATE])
    started, guesses = time.process_time(), 0
    for turn in turns:
        ears = Ears(recogniser, ENGLISH, embedder=timed)
        ears.listen(Listening(term=Term("sand castle"), wants_voices=True))
        guesses += len(list(_guesses(ears, turn)))
    growth = sum(spent) / (time.process_time() - started - sum(spent))
    return f"{growth:.1%} more processor time; {len(spent)} prints for {guesses} reports, {np.median(spent):.3f} s each"


def _guesses(ears: Ears, sound: Samples) -> Iterator[Guess]:
    return (report for report in play_to(ears, sound) if isinstance(report, Guess))


def _is_hit(guess: Guess) -> bool:
    return guess.verdict is Verdict.HIT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("wide", type=Path)
    parser.add_argument("--tables", type=int, default=24, help="for each group of speakers")
    parser.add_argument("--groups", default="learners,children,actors")
    parser.add_argument("--ears", action="store_true", help="take each print from the ears' hit, not from a known span")
    parser.add_argument("--cost", action="store_true", help="time turns instead")
    parser.add_argument("--tuning", action="store_true", help="use the speakers that set the thresholds")
    parser.add_argument("--profile", type=Profile, choices=list(Profile), default=Profile.ACCURATE)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    split = VoiceSplit(options.corpus, options.wide)
    recogniser = open_recogniser("whisper", profile=options.profile) if options.ears or options.cost else None
    rows: Rows = defaultdict(Counter)
    turns = []
    for group, number in itertools.product(options.groups.split(","), range(options.tables)):
        seats = table(
            groups(split, tuning=options.tuning)[group], split.surroundings, f"{options.seed} {group} {number}"
        )
        if options.cost:
            turns.append(np.concatenate([seat.guesses[0].sound for seat in seats]))
            continue
        known = introduced(seats)
        for name, said in ((seat.name, said) for seat in seats for said in seat.guesses):
            label = f"{group}, {'shouted' if said.clip.kind == 'shout' else 'calm'}"
            words = said.clip.guesses or said.clip.text.split()
            prints = by_ears(recogniser, said, words[number % len(words)]) if recogniser else embeddings_of(said.second)
            if prints:
                count(rows, label, known, name, prints[0])
            else:
                rows[f"{label}, four"]["not heard"] += 1
    if recogniser and turns:
        print(cost(recogniser, turns))
    for label, row in sorted(rows.items()):
        shares = ", ".join(
            f"{name} {row[name] / max(row['trials'], 1):.1%}" for name in ("right", "wrong", "too alike")
        )
        certain = f"certain {row['certain']}, of which wrong {row['certain but wrong']}"
        print(f"{label}: {row['trials']} trials, {shares}; {certain}; not heard {row['not heard']}")


if __name__ == "__main__":
    main()
