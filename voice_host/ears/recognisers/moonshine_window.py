"""One window as Moonshine hears it: transcripts, and the forced score of a wording."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.recognisers.moonshine import END, START, Branch, Floats, Memory, Moonshine, Past
from voice_host.ears.recognisers.transcripts import Transcript, capital

_TOKENS_PER_SECOND, _SPARE_TOKENS = 5.5, 4  # a fast talker's; the cap ends a loop
_LONGEST_LOOP = 4  # tokens
_TO_BEGIN_A_HINT, _TO_GO_ON_WITH_ONE = 2.5, 4.0  # nats
_PLACES_TRIED = 3
_MOST_SURPRISE = 40.0


@dataclass(frozen=True)
class _Decoded:
    """`log_probs` has a row for each token, and one more for what follows."""

    tokens: tuple[int, ...]
    log_probs: Floats
    past: Past
    log_prob_of_nothing: float


class MoonshineWindow:
    """Encoded once. Each transcript is made when it is first asked for."""

    def __init__(self, model: Moonshine, sound: Samples) -> None:
        self.seconds, self.states = len(sound) / EAR_RATE, model.encode(sound)
        self._model = model
        self._transcripts: dict[object, Transcript] = {}

    def transcript(self, hints: tuple[str, ...] = (), opening: str = "", only: tuple[str, ...] = ()) -> Transcript:
        """The model takes no prompt, so `hints` raise the odds of their tokens instead."""
        if (key := (hints, opening, only)) not in self._transcripts:
            decoded = self._decode(*key) if any(key) else self._free
            chosen = decoded.log_probs[np.arange(len(decoded.tokens)), list(decoded.tokens)]
            mean_surprise = -float(chosen.sum()) / (len(chosen) + 1)
            is_forced = decoded.log_prob_of_nothing > math.log(0.5)
            self._transcripts[key] = Transcript(self._model.text(decoded.tokens), mean_surprise, is_forced)
        return self._transcripts[key]

    def forced(self, wording: str) -> list[float]:
        """How surprising the wording is at its best place, which is after some part of the free transcript."""
        model, free = self._model, self._free
        forms = [model.tokens(form) for form in dict.fromkeys((wording, capital(wording)))]

        def first_surprise(branch: Branch) -> float:
            at = branch.after - 1
            return -float(free.log_probs[at, branch.tokens[0]]) - 2 * (free.tokens[at:][:2] == branch.tokens[:2])

        places = (Branch(at + 1, form) for at in range(len(free.log_probs)) for form in forms)
        branches = sorted(places, key=first_surprise)[:_PLACES_TRIED]
        rows, _ = model.follow(self._memory, free.past, branches)
        scored = []
        for branch, own in zip(
            branches, np.split(rows, np.cumsum([len(one.tokens) for one in branches])), strict=False
        ):
            before = np.concatenate([free.log_probs[branch.after - 1 : branch.after], own[:-1]])
            surprise = -before[np.arange(len(before)), list(branch.tokens)]
            goes_on = float(np.exp(own[-1][model.goes_on_a_word]).sum())
            scored.append((surprise, -math.log(max(1 - goes_on, 1e-4)), branch, before))
        surprise, at_the_end, branch, before = min(scored, key=lambda one: one[0].sum() + one[1])
        rarity, transcript = _rarity(model, branch.tokens), self.transcript()
        lag = surprise + before.max(axis=1)  # behind the best token
        sizes = [surprise.sum(), surprise[0], surprise[1:].sum(), at_the_end, lag.sum(), lag.max(), rarity.sum()]
        sizes += [transcript.mean_surprise, -free.log_prob_of_nothing]
        return [
            *np.sqrt(np.clip(sizes, 0, _MOST_SURPRISE)),
            np.clip((surprise - rarity).max(), -12, 8),  # one clear half must not carry a half that nobody said
            np.clip((surprise - rarity).sum(), -25, 10),
            branch.after == 1,
            math.log(1 + len(free.tokens)),
            *transcript.likeness(wording),
        ]

    @cached_property
    def _memory(self) -> Memory:
        return self._model.memory_of(self.states)

    @cached_property
    def _free(self) -> _Decoded:
        return self._decode((), "", ())

    def _decode(self, hints: tuple[str, ...], opening: str, only: tuple[str, ...]) -> _Decoded:
        model, tokens = self._model, list(self._model.tokens(opening) if opening else ())
        rows, past = model.follow(self._memory, Past(), [Branch(0, (START, *tokens))])
        # It takes one short word in three for no talk at all, so it must write something.
        log_prob_of_nothing, rows[0, END] = float(rows[0, END]), -_MOST_SURPRISE
        rows[0] -= math.log(float(np.exp(rows[0]).sum()))
        log_probs, hinted = list(rows), _forms(model, hints)
        allowed = [END, *{token for form in _forms(model, tuple(f"{word}," for word in only)) for token in form}]
        for _ in range(_SPARE_TOKENS + round(self.seconds * _TOKENS_PER_SECOND)):
            scores = log_probs[-1] + _boosts(hinted, tokens, len(log_probs[-1])) if hinted else log_probs[-1]
            token = allowed[int(scores[allowed].argmax())] if only else int(scores.argmax())
            if token == END or _is_a_loop([*tokens, token]):
                break
            rows, past = model.follow(self._memory, past, [Branch(len(past), (token,))])
            tokens.append(token)
            log_probs.append(rows[0])
        return _Decoded(tuple(tokens), np.array(log_probs), past, log_prob_of_nothing)


@lru_cache(maxsize=16)
def _forms(model: Moonshine, phrases: tuple[str, ...]) -> frozenset[tuple[int, ...]]:
    return frozenset(model.tokens(form) for phrase in phrases for form in (phrase.lower(), capital(phrase)))


def _boosts(hinted: frozenset[tuple[int, ...]], so_far: list[int], size: int) -> Floats:
    boosts = np.zeros(size, np.float32)
    boosts[[form[0] for form in hinted]] = _TO_BEGIN_A_HINT
    for form in hinted:
        boosts[[form[at] for at in range(1, len(form)) if tuple(so_far[-at:]) == form[:at]]] = _TO_GO_ON_WITH_ONE
    return boosts


def _is_a_loop(tokens: list[int]) -> bool:
    return any(tokens[-3 * length :] == tokens[-length:] * 3 for length in range(1, _LONGEST_LOOP + 1))


@lru_cache(maxsize=256)
def _rarity(model: Moonshine, tokens: tuple[int, ...]) -> Floats:
    """The surprise with nothing to hear. A rare wording surprises however clear it is."""
    rows, _ = model.follow(model.nothing, Past(), [Branch(0, (START, *tokens[:-1]))])
    return -rows[np.arange(len(tokens)), list(tokens)]
