"""Fits the network that reads phonemes and letters off Moonshine's frozen encoder."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rigs.speech import acoustics
from rigs.speech.corpus import ENGLISH
from training.scenes import Scenes
from training.speech import Remark
from voice_host.audio.samples import EAR_RATE
from voice_host.ears.recognisers.base import wording_of
from voice_host.ears.recognisers.moonshine import Moonshine
from voice_host.ears.recognisers.sounds import LETTERS, PHONEMES, WEIGHTS_FILE, WEIGHTS_VERSION, symbols

_WIDTH, _BLOCKS = 256, 3
_STEPS_A_BATCH = 2000
_LONGEST_REMARK = 5.5
_NOISE_SHARE = 0.03


@dataclass(frozen=True, eq=False)
class Lesson:
    states: NDArray[np.float16]
    phonemes: tuple[int, ...]
    letters: tuple[int, ...]


def lessons(model: Moonshine, scenes: Scenes, remarks: Sequence[Remark], seed: int) -> Iterator[Lesson]:
    """Each remark once, in a scene of its own; and some noise, which says nothing."""
    chance = random.Random(seed)
    for remark in remarks:
        wording = wording_of(ENGLISH, remark.text)
        phonemes, letters = symbols(wording.phonemes, PHONEMES), symbols(wording.words, LETTERS)
        if phonemes and letters and len(remark.samples) < _LONGEST_REMARK * EAR_RATE:
            sound = scenes.staged(
                scenes.voiced(remark, chance), chance.uniform(0.1, 0.6), chance.uniform(0.05, 0.4), chance
            )
            yield Lesson(model.encode(sound).astype(np.float16), phonemes, letters)
        if chance.random() < _NOISE_SHARE:
            noise = acoustics.at_level(scenes.noise(chance.randrange(EAR_RATE, 2 * EAR_RATE), chance), 0.02)
            yield Lesson(model.encode(noise).astype(np.float16), (), ())


def fit(all_lessons: Sequence[Lesson], epochs: int, seed: int) -> None:
    import torch  # only this step needs it

    torch.manual_seed(seed)
    chance, sample = (
        random.Random(seed),
        np.concatenate([lesson.states for lesson in all_lessons[::20]]).astype(np.float32),
    )
    mean, spread = np.tile(sample.mean(axis=0), 2), np.tile(sample.std(axis=0), 2)
    layers = {"in": torch.nn.Linear(len(mean), _WIDTH)}
    layers |= {f"block{block}": torch.nn.Linear(3 * _WIDTH, _WIDTH) for block in range(_BLOCKS)}
    layers |= {"out": torch.nn.Linear(_WIDTH, 2 * (len(PHONEMES) + len(LETTERS)))}
    batches = _batches(all_lessons)
    optimiser = torch.optim.AdamW(torch.nn.ModuleList(layers.values()).parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-3, total_steps=epochs * len(batches), pct_start=0.1)
    for epoch in range(epochs):
        losses = []
        for batch in chance.sample(batches, len(batches)):
            loss = _loss(layers, batch, mean, spread)
            optimiser.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(optimiser.param_groups[0]["params"], 2.0)
            optimiser.step()
            schedule.step()
            losses.append(loss.item())
        print(f"Epoch {epoch + 1}: loss {np.mean(losses):.3f}", flush=True)
    weights = {
        f"{name}.{kind}": value.detach().numpy()
        for name, layer in layers.items()
        for kind, value in layer.named_parameters()
    }
    weights["in.weight"] = weights["in.weight"] / spread
    weights["in.bias"] = weights["in.bias"] - weights["in.weight"] @ mean
    halved: dict[str, Any] = {name: value.astype(np.float16) for name, value in weights.items()}
    np.savez_compressed(WEIGHTS_FILE, version=WEIGHTS_VERSION, **halved)


def _batches(all_lessons: Sequence[Lesson]) -> list[list[Lesson]]:
    """Of like lengths, so that little is padding."""
    batches: list[list[Lesson]] = [[]]
    for lesson in sorted(all_lessons, key=lambda lesson: len(lesson.states)):
        if len(batches[-1]) * len(lesson.states) > _STEPS_A_BATCH:
            batches.append([])
        batches[-1].append(lesson)
    return batches


def _loss(layers: dict[str, Any], batch: list[Lesson], mean: NDArray[np.float32], spread: NDArray[np.float32]) -> Any:
    import torch
    from torch.nn import functional

    lengths = [len(lesson.states) // 2 for lesson in batch]
    pairs = torch.zeros(len(batch), max(lengths), len(mean))
    for row, (lesson, length) in enumerate(zip(batch, lengths, strict=True)):
        pairs[row, :length] = torch.from_numpy(lesson.states[: 2 * length].reshape(length, -1))
    # Whole features are dropped, which is cheaper than dropping single values, and harder to make up for.
    kept = (torch.rand(len(batch), 1, len(mean)) > 0.15) / 0.85 / torch.from_numpy(spread)
    hidden = layers["in"]((pairs - torch.from_numpy(mean)) * kept)
    for block in range(_BLOCKS):
        padded = functional.pad(functional.dropout(hidden.relu(), 0.1), (0, 0, 1, 1))
        hidden = hidden + layers[f"block{block}"](torch.cat([padded[:, :-2], padded[:, 1:-1], padded[:, 2:]], dim=2))
    scores = layers["out"](hidden.relu()).reshape(len(batch), 2 * max(lengths), -1).transpose(0, 1)
    total = 0
    for part, targets in (
        (scores[..., : len(PHONEMES)], [lesson.phonemes for lesson in batch]),
        (scores[..., len(PHONEMES) :], [lesson.letters for lesson in batch]),
    ):
        joined = torch.tensor([symbol for target in targets for symbol in target], dtype=torch.long)
        steps, sizes = [2 * length for length in lengths], [len(target) for target in targets]
        loss = functional.ctc_loss(part.log_softmax(2), joined, steps, sizes, reduction="sum", zero_infinity=True)
        total += loss / max(sum(sizes), len(batch))
    return total
