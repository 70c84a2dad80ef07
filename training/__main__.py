"""`python -m training CORPUS WIDE REAL WORK`. Each part is kept in WORK, so a run that is cut short can go on."""

import pickle
import random
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from rigs.speech.corpus import Half
from rigs.speech.split import Split, read_meetings
from training import judge, sounds
from training.cases import Case, Cases
from training.scenes import Scenes
from training.speech import Remark, recorded, synthesised, vocabulary
from voice_host.ears.recognisers.judge import Judge
from voice_host.ears.recognisers.moonshine import Moonshine
from voice_host.ears.recognisers.whisper_model import WhisperModel
from voice_host.models.cache import ensure_model

_SYNTHESISED_FOR_SOUNDS, _SYNTHESISED_FOR_JUDGE = 2400, 400
_RECORDED_PASSES, _SYNTHESISED_PASSES, _EPOCHS = 5, 2, 7
_FIRST_ROUNDS, _ROUNDS_OF_CASES, _ROUNDS_OF_MINING, _WINDOWS_A_ROUND = 4, 12, 10, 100

Item = TypeVar("Item")


class Workshop:
    def __init__(self, corpus: Path, wide: Path, real: Path, work: Path) -> None:
        self._split, self._work = Split(corpus, wide), work
        self._recorded = recorded(self._split.for_sounds)
        self._meetings = read_meetings(real, Half.TUNING)
        talk = [clip for clip in self._meetings if clip.kind == "talk"]
        self._scenes = Scenes(self._split.first[Half.TUNING], self._recorded, talk)
        work.mkdir(parents=True, exist_ok=True)

    def lessons(self, source: str, seed: int) -> list[sounds.Lesson]:
        def make() -> Iterable[sounds.Lesson]:
            remarks = self._recorded if source == "recorded" else self.synthesised(1, _SYNTHESISED_FOR_SOUNDS)
            return sounds.lessons(self._model, self._scenes, remarks, seed)

        return self._kept(f"lessons-{source}-{seed}", make)

    def cases(self, seed: int, first_judge: Judge | None = None) -> list[Case]:
        def make() -> Iterable[Case]:
            chance, cases = random.Random(seed), self._cases(first_judge)
            for _ in range(_WINDOWS_A_ROUND):
                (remarks,) = chance.choices(self._for_judge, [68, 7, 25])
                yield from cases.of(chance.choice(remarks), chance)

        return self._kept(f"cases-{seed}", make)

    def mined(self, seed: int, first_judge: Judge) -> list[Case]:
        def make() -> Iterable[Case]:
            chance, cases = random.Random(f"mined {seed}"), self._cases(first_judge)
            read = [remark for remark in self._for_judge[0] if remark.source != "picovoice-coffee-orders"]
            talk = recorded([clip for clip in self._meetings if clip.kind == "talk"])
            for _ in range(_WINDOWS_A_ROUND):
                yield from cases.mined(chance.choice(chance.choice([read, talk])), chance)

        return self._kept(f"mined-{seed}", make)

    def synthesised(self, seed: int, count: int) -> list[Remark]:
        return self._kept(f"synthesised-{seed}", lambda: synthesised(self._split, count, seed))

    @cached_property
    def _model(self) -> Moonshine:
        return Moonshine(ensure_model("moonshine-base"))

    @cached_property
    def _whisper(self) -> WhisperModel:
        return WhisperModel(ensure_model("whisper-base"))

    @cached_property
    def _for_judge(self) -> tuple[list[Remark], ...]:
        """Read, spontaneous and synthesised."""
        spontaneous = recorded([clip for clip in self._meetings if clip.kind == "sentence"])
        return recorded(self._split.for_judge), spontaneous, self.synthesised(2, _SYNTHESISED_FOR_JUDGE)

    def _cases(self, first_judge: Judge | None) -> Cases:
        return Cases(self._model, self._whisper, self._scenes, vocabulary(self._split), first_judge)

    def _kept(self, name: str, make: Callable[[], Iterable[Item]]) -> list[Item]:
        path = self._work / f"{name}.pickle"
        if not path.exists():
            print(f"Making {name}", flush=True)
            path.with_suffix(".part").write_bytes(pickle.dumps(list(make())))
            path.with_suffix(".part").replace(path)
        return list(pickle.loads(path.read_bytes()))


def train(
    corpus: Path,
    wide: Path,
    real: Path,
    work: Annotated[Path, typer.Argument(help="A folder with 2 GB free. Empty it after a change to this code.")],
    keep_sounds: Annotated[bool, typer.Option("--keep-sounds", help="Fit only the judge.")] = False,
) -> None:
    """Write models/sounds.npz and models/judge.json."""
    workshop = Workshop(corpus, wide, real, work)
    if not keep_sounds:
        passes = {"recorded": _RECORDED_PASSES, "synthesised": _SYNTHESISED_PASSES}
        rounds = [workshop.lessons(source, seed + 1) for source, count in passes.items() for seed in range(count)]
        sounds.fit([lesson for one in rounds for lesson in one], _EPOCHS, seed=1)
    cases = [case for seed in range(_FIRST_ROUNDS) for case in workshop.cases(seed)]
    first_judge = judge.fit(cases)
    cases += [case for seed in range(_FIRST_ROUNDS, _ROUNDS_OF_CASES) for case in workshop.cases(seed, first_judge)]
    cases += [case for seed in range(_ROUNDS_OF_MINING) for case in workshop.mined(seed, first_judge)]
    judge.save(judge.fit(cases))


if __name__ == "__main__":
    typer.run(train)
