"""Runs one trial: through the host's ears, or through the stock recogniser that they are compared with."""

import math
import time
from dataclasses import dataclass
from pathlib import Path

from rapidfuzz import fuzz, utils

from rigs.speech.corpus import ENGLISH
from rigs.speech.trials import Trial
from voice_host.audio.samples import EAR_RATE
from voice_host.ears.ears import Ears, with_silence_after
from voice_host.ears.spotting.spotter import Thresholds
from voice_host.ears.vad import FRAME
from voice_host.language.intents.grammar import ATTENTION, Context
from voice_host.language.listening import Guess, Listening, Utterance
from voice_host.language.matching.matcher import Verdict
from voice_host.rules import Term

_FUZZY_ENOUGH = 85


@dataclass
class Outcome:
    """`counted` is a hit, or the right answer or command; `asked` is a guess that would be put to the table.

    `log_odds` is the least of any report of the whole term. `backlog` is the furthest that the work fell behind.
    """

    counted: bool = False
    asked: bool = False
    by_repeat: bool = False
    false_commands: int = 0
    log_odds: float = math.inf
    delay: float | None = None
    backlog: float = 0.0
    cpu_seconds: float = 0.0
    sound_seconds: float = 0.0


def by_ears(trial: Trial, ears: Ears) -> Outcome:
    """Feed a trial until something counts, as a turn or a question would end there."""
    context = Context(trial.question, trial.names, commands=frozenset(ENGLISH.grammar.commands))
    term = Term(trial.term, trial.variants) if trial.term else None
    ears.listen(Listening(context=context, term=term))
    outcome, over = Outcome(), False
    # When the work would be done in real time: a block waits for its own last sample, and for the blocks before it.
    clock = 0.0
    sound = with_silence_after(trial.sound)  # as `judge` has it
    for start in range(0, len(sound) + FRAME, FRAME):
        block, started = sound[start : start + FRAME], time.process_time()
        reports = ears.feed(block) if len(block) else ears.flush()
        outcome.cpu_seconds += (spent := time.process_time() - started)
        clock = max(clock, ears.now) + spent
        outcome.backlog = max(outcome.backlog, clock - ears.now)
        for report in reports:
            if isinstance(report, Utterance):
                over |= report.trusted and _note_utterance(outcome, report, trial, context)
            elif term and report.verdict is not Verdict.MISS:
                over |= _note_guess(outcome, report, term, counts=trial.answer is None)
        if over:
            break
    outcome.asked &= not outcome.counted
    outcome.delay = clock - trial.word_ends if outcome.counted and trial.word_ends is not None else None
    outcome.sound_seconds = min(ears.now, len(trial.sound) / EAR_RATE)
    return outcome


def _note_guess(outcome: Outcome, guess: Guess, term: Term, counts: bool) -> bool:
    if ENGLISH.matcher.match(term, guess.heard).verdict is Verdict.HIT:
        outcome.log_odds = min(outcome.log_odds, guess.log_odds)
    outcome.asked = True
    outcome.counted = counts and guess.verdict is Verdict.HIT
    outcome.by_repeat = outcome.counted and guess.log_odds > Thresholds.hit
    return guess.verdict is Verdict.HIT


def _note_utterance(outcome: Outcome, utterance: Utterance, trial: Trial, context: Context) -> bool:
    parse = ENGLISH.understanding.read(utterance.heard, context)
    if not parse.is_sure or (request := parse.requests[0]) == ATTENTION:
        return False
    if trial.answer:
        outcome.counted = request == ENGLISH.grammar.understand(trial.answer, context)
    elif not request.is_answer:
        outcome.false_commands += 1
        return False
    else:
        outcome.counted = True
    return True


class Peer:
    """Stock faster-whisper on the whole trial, with its voice filter on, and a fuzzy match of the text."""

    def __init__(self, folder: Path) -> None:
        from faster_whisper import WhisperModel  # a large import, which would count towards the host's memory

        self._model = WhisperModel(str(folder), compute_type="int8", cpu_threads=1)
        self._model.hf_tokenizer = self._model.hf_tokenizer.compile()  # it was written for tokenizers 0.x

    def judge(self, trial: Trial) -> Outcome:
        started = time.process_time()
        segments, _ = self._model.transcribe(trial.sound, language="en", vad_filter=True)
        heard = " ".join(segment.text for segment in segments)
        spent, context = time.process_time() - started, Context(trial.question, trial.names)
        if trial.answer:
            counted = ENGLISH.grammar.understand(heard, context) == ENGLISH.grammar.understand(trial.answer, context)
        elif trial.term:
            counted = _fuzzily_holds(utils.default_process(heard).split(), trial.term)
        else:
            counted = ENGLISH.grammar.understand(heard, context) is not None
        return Outcome(counted, cpu_seconds=spent, sound_seconds=len(trial.sound) / EAR_RATE)


def _fuzzily_holds(words: list[str], term: str) -> bool:
    lengths = range(1, len(term.split()) + 2)
    runs = (" ".join(words[at : at + length]) for at in range(len(words)) for length in lengths)
    return any(fuzz.ratio(run, term) >= _FUZZY_ENOUGH for run in runs)
