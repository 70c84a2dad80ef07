"""`python -m training.remarks` fine-tunes MiniLM into the parser, and writes models/parser-en.npz."""

import json
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import compress, pairwise
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numpy as np
import torch
import typer
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch.nn import functional

from training.remarks.composing import Composer, Remark
from training.remarks.examples import TOPICS, read_groups
from training.remarks.network import LAYERS, Network
from voice_host.language.intents.tagger import FORMAT_VERSION, ROLES, Pieces
from voice_host.language.intents.words import CAPITAL, OPTION, PLAYER, TEAM, marks_of, words_of
from voice_host.language.language import Language
from voice_host.resources import MODELS

_BASE, _REVISION = "sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
_PIECES_IN_A_BATCH, _LONGEST = 640, 72
_HASTE_OF_NEW_WEIGHTS, _WARM_UP = 12, 0.03
_MISREAD = 0.5  # the loss of a label
_IGNORED = -100


class Lesson(NamedTuple):
    """Each piece has its marks, its tag, and whether it starts a clause. A clause is its first piece, end and label."""

    pieces: list[int]
    marks: Any
    tags: list[int]
    starts: list[int]
    clauses: list[tuple[int, int, int]]
    remark: Remark


def _lesson(remark: Remark, language: Language, pieces: Pieces, labels: list[str]) -> Lesson:
    words = words_of(remark.text, remark.context, language.grammar.names)
    ids, marks, starts = pieces.of(words, marks_of(remark.context, language.grammar))
    tags, is_a_start = [_IGNORED] * len(ids), [_IGNORED] * len(ids)
    for word, at in zip(words, starts, strict=False):
        tags[at] = is_a_start[at] = 0
        for start, end, role in remark.spans:
            if start < word.end and word.start < end:
                tags[at] = 2 * ROLES.index(role) + (1 if word.start <= start else 2)
    cuts = [starts[sum(word.end <= start for word in words)] for start, _ in remark.clauses]
    for cut in cuts[1:]:
        is_a_start[cut] = 1
    spans = zip(pairwise([*cuts, starts[-1]]), remark.clauses, strict=True)
    clauses = [(*cut, labels.index(label)) for cut, (_, label) in spans if cut[0] < cut[1]]
    return Lesson(ids, marks, tags, is_a_start, clauses, remark)


def _batches(lessons: Iterator[Lesson]) -> Iterator[list[Lesson]]:
    by_length: dict[int, list[Lesson]] = defaultdict(list)
    for lesson in lessons:
        if (length := len(lesson.pieces)) <= _LONGEST:
            by_length[length].append(lesson)
            if len(by_length[length]) * length >= _PIECES_IN_A_BATCH:
                yield by_length.pop(length)


def _losses(network: Network, batch: list[Lesson]) -> tuple[Any, list[Remark]]:
    """Those of the labels, the tags and the starts, and the remarks that were misread."""
    pieces, marks, tags, starts = (torch.tensor(np.array([lesson[part] for lesson in batch])) for part in range(4))
    states, is_a_word = network(pieces, marks.float()), tags != _IGNORED
    clauses = [
        (states[row, start:end].mean(0), label) for row, one in enumerate(batch) for start, end, label in one.clauses
    ]
    scores = network.labels(functional.dropout(torch.stack([pooled for pooled, _ in clauses]), 0.1))
    wanted = torch.tensor([label for _, label in clauses])
    tag_scores, start_scores = network.tags(states[is_a_word]), network.starts(states[is_a_word])[:, 0]
    losses = [
        functional.cross_entropy(scores, wanted, label_smoothing=0.02),
        4 * functional.cross_entropy(tag_scores, tags[is_a_word]),
        2 * functional.binary_cross_entropy_with_logits(start_scores, starts[is_a_word].float()),
    ]
    owners = [one.remark for one in batch for _ in one.clauses]
    misread = (functional.cross_entropy(scores, wanted, reduction="none") > _MISREAD).tolist()
    return torch.stack(losses), list(dict.fromkeys(compress(owners, misread)))


def train(
    remarks: Annotated[int, typer.Option(help="How many to compose. Each is seen once.")] = 150_000,
    out: Path = MODELS / "parser-en.npz",
    rate: Annotated[float, typer.Option(help="The encoder's learning rate, at its peak.")] = 2.5e-4,
    start: Annotated[Path | None, typer.Option(help="A parser to go on from, after examples were added.")] = None,
    seed: int = 0,
) -> None:
    torch.manual_seed(seed)
    language, groups, chance = Language(), read_groups(), random.Random(seed)
    labels = sorted({group.label for group in groups} - {"about", "reason", "remarks"})
    marks = [CAPITAL, PLAYER, TEAM, OPTION, *TOPICS, *sorted(language.grammar.sentences["questions"])]
    bert, tokenizer = (
        hf_hub_download(_BASE, name, revision=_REVISION) for name in ("model.safetensors", "tokenizer.json")
    )
    about = {"version": FORMAT_VERSION, "layers": LAYERS, "labels": labels, "marks": marks}
    pieces, composer = (
        Pieces(vocabulary := Path(tokenizer).read_text(encoding="utf-8"), marks),
        Composer(groups, chance),
    )
    network = Network(load_file(bert), len(marks), len(labels))
    if start:
        network.go_on_from(start, marks, labels)
    new = [
        weight for part in (network.marks, network.starts, network.tags, network.labels) for weight in part.parameters()
    ]
    rates = [{"params": network.layers.parameters(), "lr": rate}, {"params": new, "lr": rate * _HASTE_OF_NEW_WEIGHTS}]
    optimiser, began, seen, recent = torch.optim.AdamW(rates, fused=True), time.monotonic(), 0, 0
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda _: min(seen / remarks / _WARM_UP, 1 - seen / remarks)
    )
    lessons = (_lesson(composer.remark(), language, pieces, labels) for _ in range(remarks))
    for step, batch in enumerate(_batches(lessons), 1):
        losses, misread = _losses(network, batch)
        losses.sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimiser.step()
        optimiser.zero_grad()
        seen, recent = seen + len(batch), recent + losses.detach() / 100
        schedule.step()
        for remark in misread:
            composer.again(remark)
        if step % 100 == 0:
            print(f"{seen} of {remarks}, {time.monotonic() - began:.0f} s: {recent}", flush=True)
            recent = 0
    packed = np.frombuffer(json.dumps(about | {"tokenizer": vocabulary}).encode(), np.uint8)
    np.savez(out, about=packed, **network.exported())


if __name__ == "__main__":
    typer.run(train)
