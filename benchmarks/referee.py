"""How often the matcher rules as a person would: `python -m benchmarks.referee [--show]`.

The pairs are model-written and model-labelled, with no sight of the matcher. The rules were made on tuning.tsv.
"""

import csv
from collections import Counter
from pathlib import Path

import typer

from voice_host.language.language import Language
from voice_host.language.matching.matcher import Verdict
from voice_host.rules import Term

PAIRS = Path(__file__).parent / "pairs"
_LABELS = ("count", "ask", "refuse")


def main(show: bool = False) -> None:
    matcher = Language().matcher
    for path in sorted(PAIRS.glob("*.tsv")):
        verdicts: Counter[tuple[str, Verdict]] = Counter()
        with path.open(encoding="utf-8") as file:
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
                verdict = matcher.match(Term(row["term"]), row["guess"]).verdict
                verdicts[row["label"], verdict] += 1
                if show and (row["label"] == "count") != (verdict is Verdict.HIT):
                    print(f"  {row['label']}, but {verdict}: {row['term']} / {row['guess']}")
        for label in _LABELS:
            total = sum(verdicts[label, verdict] for verdict in Verdict)
            shares = ", ".join(f"{one} {verdicts[label, one]} ({verdicts[label, one] / total:.1%})" for one in Verdict)
            print(f"{path.stem}, {total} to {label}: {shares}")


if __name__ == "__main__":
    typer.run(main)
