"""Fits the judge's opinions to the cases."""

import warnings
from collections.abc import Sequence

import msgspec
import numpy as np
from sklearn.neural_network import MLPClassifier

from training.cases import Case
from voice_host.ears.recognisers.judge import WEIGHTS_FILE, WEIGHTS_VERSION, Judge, Opinion

# The kinds of evidence, and how far under and over the threshold the log-odds need no further opinion.
OPINIONS = (
    (("size", "sounds"), 3.5, 5.0),
    (("size", "sounds", "forced"), 1.8, 2.5),
    (("size", "sounds", "forced", "prompted"), 0.0, 0.0),
)
UNREAD = (("size", "prompted", "unaided"), ("size", "forced"))
_NETWORKS, _UNITS = 3, 8


def fit_opinion(cases: Sequence[Case], kinds: tuple[str, ...], sure_by: float = 0, hopeless_by: float = 0) -> Opinion:
    """Several small networks, averaged, which is one wider network."""
    cases = [case for case in cases if set(kinds) <= set(case.evidence)]
    numbers = np.array([[number for kind in kinds for number in case.evidence[kind]] for case in cases])
    mean, spread = numbers.mean(axis=0), numbers.std(axis=0) + 1e-3
    is_wrong = [case.sort != "said" for case in cases]
    hidden, output, bias = [], [], 0.0
    for seed in range(_NETWORKS):
        network = MLPClassifier((_UNITS,), "tanh", solver="lbfgs", alpha=15.0, max_iter=100, random_state=seed)
        with warnings.catch_warnings(action="ignore"):  # it is stopped early on purpose
            network.fit((numbers - mean) / spread, is_wrong, sample_weight=list(map(_weight, cases)))
        scaled = network.coefs_[0].T / spread
        hidden += np.column_stack([scaled, network.intercepts_[0] - scaled @ mean]).round(5).tolist()
        output += (network.coefs_[1].ravel() / _NETWORKS).round(5).tolist()
        bias += float(network.intercepts_[1][0]) / _NETWORKS
    return Opinion(kinds, sure_by, hopeless_by, hidden, [*output, round(bias, 5)])


def fit(cases: Sequence[Case]) -> Judge:
    opinions = tuple(fit_opinion(cases, *row) for row in OPINIONS)
    return Judge(WEIGHTS_VERSION, opinions, tuple(fit_opinion(cases, kinds) for kinds in UNREAD))


def save(judge: Judge) -> None:
    WEIGHTS_FILE.write_bytes(msgspec.json.encode(judge) + b"\n")


def _weight(case: Case) -> float:
    """How likely each kind of wrong wording is to meet the term at a table.

    A short term has many neighbours, and a long one few. A neighbour is mostly a lone guess, and seldom one letter off.
    """
    if case.sort in ("said", "part", "chance"):
        return 1.0
    weight = (5 / min(len(case.wording.replace(" ", "")), 10)) ** 3
    is_in_a_sentence = " " in case.heard
    return weight * (0.3 if is_in_a_sentence else 1.0) * (0.3 if case.sort == "rhyme" else 1.0)
