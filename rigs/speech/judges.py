"""Runs one trial: through the host's ears, or through a stock recogniser that they are compared with."""

import math
import time
from dataclasses import dataclass

from rigs.speech.corpus import ENGLISH
from rigs.speech.peers import Transcriber, fuzzily_holds
from rigs.speech.trials import Trial
from voice_host.audio.samples import EAR_RATE
from voice_host.ears.ears import Ears, with_silence_after
from voice_host.ears.vad import FRAME
from voice_host.language.intents.grammar import ATTENTION, Context
from voice_host.language.listening import Guess, Listening, Utterance
from voice_host.language.matching.matcher import Verdict
from voice_host.rules import Term


@dataclass
class Outcome:
    """`counted` is a hit, or the right answer or command; `asked` is a guess that would be put to the table.

    `log_odds` is the least of any report of the whole term. `backlog` is the furthest that the work fell behind.
    """

    counted: bool = False
    asked: bool = False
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


def by_peer(trial: Trial, transcribe: Transcriber) -> Outcome:
    started = time.process_time()
    heard = transcribe(trial.sound)
    spent, context = time.process_time() - started, Context(trial.question, trial.names)
    if trial.answer:
        counted = ENGLISH.grammar.understand(heard, context) == ENGLISH.grammar.understand(trial.answer, context)
    elif trial.term:
        counted = fuzzily_holds(heard, trial.term)
    else:
        counted = ENGLISH.grammar.understand(heard, context) is not None
    return Outcome(counted, cpu_seconds=spent, sound_seconds=len(trial.sound) / EAR_RATE)
