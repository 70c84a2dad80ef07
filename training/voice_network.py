"""Fits the voice network, by having it name the voice in each scrap with a margin to spare."""

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from training.voice_batches import Batches
from voice_host.ears.embeddings.network import BANDS, LAYERS, Floats

_WIDTHS = (BANDS, 256, 192, 192, 384)
_EMBEDDING = 128
_MARGIN, _SHARPNESS = 0.15, 24.0


def fit_network(batches: Batches, steps: int, seed: int) -> dict[str, Floats]:
    torch.manual_seed(seed)
    layers = nn.ModuleList(
        nn.Sequential(nn.Linear(taps * before, after, bias=False), nn.BatchNorm1d(after))
        for (taps, _, _), before, after in zip(LAYERS, _WIDTHS, _WIDTHS[1:], strict=False)
    )
    pooled = 2 * _WIDTHS[-1]
    head = nn.Sequential(nn.BatchNorm1d(pooled), nn.Linear(pooled, _EMBEDDING), nn.BatchNorm1d(_EMBEDDING))
    centres = nn.Parameter(torch.randn(batches.voices, _EMBEDDING) * 0.05)
    optimiser = torch.optim.AdamW([*layers.parameters(), *head.parameters(), centres], weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps, pct_start=0.1)
    for step in range(steps):
        rows, voices = batches.draw()
        with torch.autocast("cpu", torch.bfloat16):
            for layer, (taps, apart, stride) in zip(layers, LAYERS, strict=True):
                length = rows.shape[1] - (taps - 1) * apart
                seen = torch.cat([rows[:, tap * apart : tap * apart + length : stride] for tap in range(taps)], dim=2)
                rows = layer(seen.flatten(0, 1)).relu().unflatten(0, seen.shape[:2])
        rows = rows.float()
        mean = rows.mean(dim=1)
        spread = ((rows * rows).mean(dim=1) - mean * mean + 1e-4).sqrt()
        likeness = functional.normalize(head(torch.cat([mean, spread], dim=1))) @ functional.normalize(centres).T
        margin = _MARGIN * min(3 * step / steps, 1) * functional.one_hot(voices, batches.voices)
        loss = functional.cross_entropy(_SHARPNESS * (likeness - margin), voices)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step % 100 == 0:
            print(f"step {step}: loss {loss.item():.2f}", flush=True)
    weights = {}
    for number, (linear, norm) in enumerate(layers):
        gain = norm.weight / (norm.running_var + norm.eps).sqrt()
        weights[f"weight{number}"] = linear.weight.T * gain
        weights[f"bias{number}"] = norm.bias - norm.running_mean * gain
    return {name: np.asarray(weight.detach().numpy(), dtype=np.float32) for name, weight in weights.items()}
