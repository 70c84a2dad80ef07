"""Converts a Hugging Face Whisper checkpoint to CTranslate2's int8 format, with numpy in place of torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs.whisper_spec import WhisperSpec
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

Tensor = NDArray[np.float32]
# CTranslate2's layer specifications are untyped bags of attributes.
Spec = Any


def convert_whisper(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    generation = json.loads((source / "generation_config.json").read_bytes())
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    checkpoint = _Checkpoint(source / "model.safetensors")
    # The decoder holds the largest tensor, so it goes first, while memory is emptiest.
    checkpoint.fill_decoder(spec.decoder)
    checkpoint.fill_encoder(spec.encoder)

    tokenizer = Tokenizer.from_file(source / "tokenizer.json").compile()
    spec.register_vocabulary([tokenizer.id_to_token(token) for token in range(config["vocab_size"])])
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())  # the English-only models have none

    spec.validate()
    spec.optimize()  # Stores the tied embedding and projection once.
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def quantise(weight: Tensor) -> tuple[NDArray[np.int8], Tensor]:
    """Return int8 weights and each row's scale.

    CTranslate2's own quantiser wants the whole model in float32 at once: a gigabyte for Whisper small.
    """
    rows = weight.reshape(len(weight), -1)
    peaks = np.maximum(rows.max(axis=1), -rows.min(axis=1))
    scales = (127 / np.where(peaks > 0, peaks, 127)).astype(np.float32)
    scaled = rows * scales[:, np.newaxis]
    return np.rint(scaled, out=scaled).astype(np.int8).reshape(weight.shape), scales


class _Checkpoint:
    def __init__(self, path: Path) -> None:
        self._path = path

    def fill_encoder(self, spec: Spec) -> None:
        self._fill_linear(spec.conv1, "encoder.conv1")
        self._fill_linear(spec.conv2, "encoder.conv2")
        self._fill_stack(spec, "encoder")

    def fill_decoder(self, spec: Spec) -> None:
        weight, scales = quantise(self._read("decoder.embed_tokens.weight"))
        for tied in (spec.embeddings, spec.projection):
            tied.weight, tied.weight_scale = weight, scales
        self._fill_stack(spec, "decoder")
        for index, layer in enumerate(spec.layer):
            self._fill_attention(layer.attention, f"decoder.layers.{index}.encoder_attn", fused=("q", "kv"))

    def _fill_stack(self, spec: Spec, name: str) -> None:
        spec.position_encodings.encodings = self._read(f"{name}.embed_positions.weight")
        self._fill_norm(spec.layer_norm, f"{name}.layer_norm")
        for index, layer in enumerate(spec.layer):
            prefix = f"{name}.layers.{index}"
            self._fill_attention(layer.self_attention, f"{prefix}.self_attn", fused=("qkv",))
            self._fill_norm(layer.ffn.layer_norm, f"{prefix}.final_layer_norm")
            self._fill_linear(layer.ffn.linear_0, f"{prefix}.fc1")
            self._fill_linear(layer.ffn.linear_1, f"{prefix}.fc2")

    def _fill_attention(self, spec: Spec, name: str, fused: tuple[str, ...]) -> None:
        self._fill_norm(spec.layer_norm, f"{name}_layer_norm")
        for linear, parts in zip(spec.linear[:-1], fused, strict=True):
            self._fill_linear(linear, *(f"{name}.{part}_proj" for part in parts))
        self._fill_linear(spec.linear[-1], f"{name}.out_proj")

    def _fill_linear(self, spec: Spec, *names: str) -> None:
        weights = [self._read(f"{name}.weight") for name in names]
        # Whisper's key projections have no bias.
        biases = [
            np.zeros(len(weight), np.float32) if name.endswith("k_proj") else self._read(f"{name}.bias")
            for name, weight in zip(names, weights, strict=True)
        ]
        spec.weight, spec.weight_scale = quantise(np.concatenate(weights))
        spec.bias = np.concatenate(biases)

    def _fill_norm(self, spec: Spec, name: str) -> None:
        spec.gamma = self._read(f"{name}.weight")
        spec.beta = self._read(f"{name}.bias")

    def _read(self, name: str) -> Tensor:
        # Opened afresh each time: the file is memory-mapped, and every page read stays resident until it is closed.
        with safe_open(self._path, framework="numpy") as tensors:
            return np.asarray(tensors.get_tensor(f"model.{name}"), dtype=np.float32)
