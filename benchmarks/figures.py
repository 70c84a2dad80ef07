"""Turns the results of trials into a table."""

import math
from dataclasses import dataclass

import numpy as np

HEADINGS = (
    "Condition",
    "Source",
    "Counted",
    "95% interval",
    "Asked about",
    "Delay: median, 95%",
    "CPU a trial",
    "Core",
)


@dataclass(frozen=True)
class Result:
    """`counted` is a sure hit or a trusted answer; `asked` is an unsure guess that would be put to the table."""

    condition: str
    source: str
    counted: bool
    asked: bool
    delay: float | None
    cpu_seconds: float
    sound_seconds: float
    peak_megabytes: float


def wilson_interval(successes: int, trials: int, z: float = 1.96) -> tuple[float, float]:
    centre = (successes + z**2 / 2) / (trials + z**2)
    spread = z * math.sqrt(successes * (trials - successes) / trials + z**2 / 4) / (trials + z**2)
    return max(0.0, centre - spread), min(1.0, centre + spread)


def table(results: list[Result]) -> str:
    """Markdown: a row for each condition and, where it has several sources, for each of them."""
    rows = [HEADINGS, ("---",) * len(HEADINGS)]
    for condition in dict.fromkeys(result.condition for result in results):
        group = [result for result in results if result.condition == condition]
        rows.append((condition, "all", *_cells(group)))
        sources = sorted({result.source for result in group})
        if len(sources) > 1:
            rows += [("", source, *_cells([one for one in group if one.source == source])) for source in sources]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _cells(results: list[Result]) -> tuple[str, ...]:
    counted = sum(result.counted for result in results)
    low, high = wilson_interval(counted, len(results))
    delays = [result.delay for result in results if result.delay is not None]
    cpu = sum(result.cpu_seconds for result in results)
    return (
        f"{counted}/{len(results)} = {counted / len(results):.0%}",
        f"{low:.0%} to {high:.0%}",
        str(sum(result.asked for result in results)),
        f"{np.median(delays):.2f} s, {np.percentile(delays, 95):.2f} s" if delays else "",
        f"{cpu / len(results):.2f} s",
        f"{cpu / sum(result.sound_seconds for result in results):.0%}",
    )
