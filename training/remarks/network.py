"""The parser's network for training. `Tagger` computes the same from the weights that this exports."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from voice_host.language.intents.tagger import HEADS, ROLES

LAYERS, _WIDTH, _LONGEST, _DROPOUT = 6, 384, 160, 0.1
_FROM_BERT = {
    "attended": "attention.output.dense",
    "first_norm": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "second_norm": "output.LayerNorm",
}


class Layer(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.query_key_value, self.attended = nn.Linear(_WIDTH, 3 * _WIDTH), nn.Linear(_WIDTH, _WIDTH)
        self.widen, self.narrow = nn.Linear(_WIDTH, 4 * _WIDTH), nn.Linear(4 * _WIDTH, _WIDTH)
        self.first_norm, self.second_norm = nn.LayerNorm(_WIDTH, 1e-12), nn.LayerNorm(_WIDTH, 1e-12)

    def forward(self, states: Any) -> Any:
        query, key, value = self.query_key_value(states).unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        attended = functional.scaled_dot_product_attention(query, key, value).transpose(1, 2).flatten(2)
        states = self.first_norm(states + self.attended(attended))
        return self.second_norm(states + self.narrow(functional.gelu(self.widen(states), approximate="tanh")))


class Network(nn.Module):  # type: ignore[misc]
    """The word pieces' embeddings stay as they were, so that words that no example has keep their meaning."""

    def __init__(self, bert: Mapping[str, Any], marks: int, labels: int) -> None:
        super().__init__()
        places = bert["embeddings.position_embeddings.weight"] + bert["embeddings.token_type_embeddings.weight"][0]
        self.register_buffer("pieces", bert["embeddings.word_embeddings.weight"])
        self.register_buffer("places", places[:_LONGEST].clone())
        self.norm, self.marks = nn.LayerNorm(_WIDTH, 1e-12).requires_grad_(False), nn.Linear(marks, _WIDTH)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.starts, self.tags, self.labels = (nn.Linear(_WIDTH, size) for size in (1, 2 * len(ROLES) + 1, labels))
        state = self.state_dict()
        for kind in ("weight", "bias"):
            state[f"marks.{kind}"].zero_()
            state[f"norm.{kind}"] = bert[f"embeddings.LayerNorm.{kind}"]
            for number in range(LAYERS):
                ours, theirs = f"layers.{number}", f"encoder.layer.{number}"
                state |= {f"{ours}.{name}.{kind}": bert[f"{theirs}.{was}.{kind}"] for name, was in _FROM_BERT.items()}
                parts = [bert[f"{theirs}.attention.self.{part}.{kind}"] for part in ("query", "key", "value")]
                state[f"{ours}.query_key_value.{kind}"] = torch.cat(parts)
        self.load_state_dict(state)

    def forward(self, pieces: Any, marks: Any) -> Any:
        """A batch has remarks of one length, so nothing is padded."""
        states = self.norm(self.pieces[pieces] + self.places[: pieces.shape[1]])
        states = functional.dropout(states, _DROPOUT, self.training) + self.marks(marks)
        for layer in self.layers:
            states = layer(states)
        return states

    def go_on_from(self, path: Path, marks: list[str], labels: list[str]) -> None:
        """Takes the weights of a parser. Marks and labels that it has not got start afresh."""
        stored, state = dict(np.load(path)), self.state_dict()
        about = json.loads(stored["about"].tobytes())
        for name in state.keys() - {"pieces", "places"}:
            weights = torch.tensor(stored[name] * stored.get(f"{name}.scale", 1))
            if name.startswith("labels.") or name == "marks.weight":
                kind, names, axis = ("marks", marks, 1) if name == "marks.weight" else ("labels", labels, 0)
                for known in set(names) & set(about[kind]):
                    state[name].select(axis, names.index(known)).copy_(weights.select(axis, about[kind].index(known)))
            else:
                state[name].copy_(weights)

    def exported(self) -> dict[str, Any]:
        """Each large matrix is rounded to bytes, with a scale for each of its rows."""
        arrays = {}
        for name, tensor in self.state_dict().items():
            arrays[name] = array = tensor.numpy()
            if array.size > _WIDTH * 256:
                arrays[f"{name}.scale"] = scale = np.abs(array).max(axis=1, keepdims=True) / 127
                arrays[name] = np.round(array / scale).astype(np.int8)
        return arrays
