"""Turns the results of trials into a table and a plot."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import numpy as np

from rigs.speech.judges import Outcome
from voice_host.ears.spotting.spotter import Thresholds

HEADINGS = ("Condition", "Judge", "Counted", "95% interval", "Asked", "Delay: median, 95%", "CPU a trial", "Core")


@dataclass(frozen=True)
class Result:
    condition: str
    judge: str
    source: str
    outcome: Outcome
    timed: bool = True  # False if work was reused


def wilson_interval(successes: int, trials: int, z: float = 1.96) -> tuple[float, float]:
    centre = (successes + z**2 / 2) / (trials + z**2)
    spread = z * math.sqrt(successes * (trials - successes) / trials + z**2 / 4) / (trials + z**2)
    return max(0.0, centre - spread), min(1.0, centre + spread)


def table(results: Sequence[Result]) -> str:
    """Markdown: a row for each condition and judge and, for the host, one for each source of recordings."""
    rows = [HEADINGS, ("---",) * len(HEADINGS)]
    for condition in dict.fromkeys(result.condition for result in results):
        for judge, found in groupby((one for one in results if one.condition == condition), lambda one: one.judge):
            group = list(found)
            rows.append((condition, judge, *_cells(group)))
            sources = sorted({result.source for result in group})
            if len(sources) > 1 and judge == "host":
                rows += [("", source, *_cells([one for one in group if one.source == source])) for source in sources]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def summary(results: Sequence[Result]) -> str:
    own = [result for result in results if result.judge == "host"]
    talk = [
        result.outcome
        for result in own
        if result.condition in ("talk", "short_talk", "real_talk", "chat") and result.timed
    ]
    return (
        f"False commands: {sum(one.false_commands for one in talk)} "
        f"in {sum(one.sound_seconds for one in talk) / 3600:.2f} hours of talk. "
        f"Longest backlog: {max(result.outcome.backlog for result in own):.2f} s."
    )


def plot(results: Sequence[Result], path: Path) -> None:
    """Each curve moves the threshold for a hit. A trial stops at its hit, so left of the dot the curves are too low."""
    from matplotlib.figure import Figure

    def counted(conditions: Sequence[str], judge: str, threshold: float | None = None) -> float:
        group = [one.outcome for one in results if one.condition in conditions and one.judge == judge]
        hits = [one.counted if threshold is None else one.log_odds <= threshold for one in group]
        return 100 * float(np.mean(hits)) if hits else math.nan

    wrong, thresholds = ("lookalike", "part"), np.linspace(Thresholds.hit - 2, Thresholds.unsure_hit, 60)
    figure = Figure(figsize=(7, 4.2), layout="constrained")
    axes = figure.subplots()
    for condition in ("table", "sentence", "party", "crosstalk"):
        curve = [
            (counted(wrong, "host", threshold), counted([condition], "host", threshold)) for threshold in thresholds
        ]
        (line,) = axes.plot(*zip(*curve, strict=True), label=condition)
        for judge, marker in (("host", "o"), ("faster-whisper", "x")):
            axes.plot(counted(wrong, judge), counted([condition], judge), marker, color=line.get_color())
    axes.set(xlabel="Lookalikes and parts counted, %", ylabel="Guesses heard, %", ylim=(0, 101))
    axes.legend(title="● the host   × stock faster-whisper", loc="lower right", ncols=2)
    axes.grid(alpha=0.3)
    figure.savefig(path, dpi=110)


def _cells(results: Sequence[Result]) -> tuple[str, ...]:
    outcomes = [result.outcome for result in results]
    counted = sum(outcome.counted for outcome in outcomes)
    low, high = wilson_interval(counted, len(outcomes))
    delays = [outcome.delay for outcome in outcomes if outcome.delay is not None]
    timed = [result.outcome for result in results if result.timed]
    cpu = sum(outcome.cpu_seconds for outcome in timed)
    return (
        f"{counted}/{len(outcomes)} = {counted / len(outcomes):.1%}",
        f"{low:.1%} to {high:.1%}",
        str(sum(outcome.asked for outcome in outcomes)),
        f"{np.median(delays):.2f} s, {np.percentile(delays, 95):.2f} s" if delays else "",
        f"{cpu / len(timed):.2f} s",
        f"{cpu / sum(outcome.sound_seconds for outcome in timed):.0%}",
    )
