"""`voice-host judge`: would the host have heard that?"""

import json
from collections import Counter
from itertools import chain
from pathlib import Path
from typing import Annotated, Literal

import typer

from voice_host.audio.files import read_recording
from voice_host.audio.samples import EAR_RATE, Sound
from voice_host.cli.console import warn
from voice_host.cli.judge_trials import Trial, read_trials
from voice_host.ears.ears import Ears, play_to
from voice_host.ears.embeddings.embedder import embeddings_of
from voice_host.ears.embeddings.remarks import remarks_in
from voice_host.ears.recognisers.choose import Profile, open_recogniser
from voice_host.errors import InputError
from voice_host.language.intents.grammar import Context
from voice_host.language.language import Language
from voice_host.language.listening import Guess, Listening, Report
from voice_host.language.matching.matcher import Strictness, Verdict
from voice_host.voices import Known, Print, identify

Outcome = dict[str, object]


def judge(
    trials: Annotated[Path, typer.Option(metavar="FILE", help="One JSON object a line, or a folder of kept turns.")],
    recogniser: Annotated[Literal["whisper", "vosk"], typer.Option(help="What listens to recordings.")] = "whisper",
    threads: Annotated[int, typer.Option(min=1, max=256, help="Threads for the recogniser.")] = 1,
    model: Annotated[Path | None, typer.Option(metavar="FOLDER", help="A model of your own.")] = None,
    strictness: Annotated[Strictness, typer.Option(help="What counts as the term.")] = Strictness.VARIANTS,
    profile: Annotated[Profile, typer.Option(help="How hard to listen; auto times this computer.")] = Profile.AUTO,
) -> None:
    """Say whether the host would have heard a term or an answer, in recordings or in text."""
    all_trials = read_trials(trials)
    # A bad recording is found before anything is printed or fetched.
    introductions: dict[Path, list[Print]] = {}
    for trial in all_trials:
        if isinstance(trial.said, Path):
            _read(trial.said, trial.place)
        for path in chain.from_iterable((trial.voices or {}).values()):
            if path not in introductions:
                _read(path, trial.place)
                introductions[path] = []
    language, loaded, ruled = Language(), None, Counter[tuple[str, object]]()
    for trial in all_trials:
        listening = Listening(
            context=Context(trial.phase), term=trial.term, strictness=strictness, wants_voices=bool(trial.voices)
        )
        report = None
        if isinstance(trial.said, str):
            outcome = _judge_text(language, trial.said, listening)
        else:
            loaded = loaded or open_recogniser(
                recogniser, threads=threads, model=model, profile=profile, progress=_announce_download, warn=warn
            )
            outcome, report = _judge_sound(language, _read(trial.said, trial.place), listening, Ears(loaded, language))
        if trial.voices is not None:
            outcome["who"] = (
                identify(_known(trial, introductions), report.prints[0]).name if report and report.prints else None
            )
        if trial.ruling:
            outcome["ruling"] = trial.ruling
            ruled[trial.ruling, outcome.get("verdict")] += 1
        print(json.dumps({"id": trial.id, **outcome}), flush=True)
    if ruled:
        typer.echo(_summed_up(ruled), err=True)


def _summed_up(ruled: Counter[tuple[str, object]]) -> str:
    def row(ruling: str) -> str:
        hit, near, miss = (ruled[ruling, verdict] for verdict in (Verdict.HIT, Verdict.NEAR, Verdict.MISS))
        return f"{hit + near + miss}, of which the host counts {hit}, asks about {near} and passes over {miss}."

    return f"Turns that the table counted: {row('hit')}\nTurns that it did not: {row('miss')}"


def _judge_text(language: Language, heard: str, listening: Listening) -> Outcome:
    if listening.term:
        return {"verdict": language.matcher.match(listening.term, heard, listening.strictness).verdict}
    return {"answer": _answer(language, heard, listening.context)}


def _judge_sound(language: Language, sound: Sound, listening: Listening, ears: Ears) -> tuple[Outcome, Report | None]:
    """With the report that decided it."""
    decisive = None
    ears.listen(listening)
    outcome: Outcome = {"verdict": Verdict.MISS} if listening.term else {"answer": None}
    for report in play_to(ears, sound.at(EAR_RATE)):
        at = round(min(ears.now, sound.seconds), 3)
        if isinstance(report, Guess):
            if report.verdict is not Verdict.MISS:
                outcome, decisive = {"verdict": report.verdict, "at": at}, report
            if report.verdict is Verdict.HIT:
                break
        elif report.trusted and not listening.term and (answer := _answer(language, report.heard, listening.context)):
            return {"answer": answer, "at": at}, report
    return outcome, decisive


def _known(trial: Trial, introductions: dict[Path, list[Print]]) -> Known:
    """Trials often share a table, so `introductions` keeps each recording's prints."""
    voices = trial.voices or {}
    for path in chain.from_iterable(voices.values()):
        if not introductions[path]:
            remarks = remarks_in(_read(path, trial.place).at(EAR_RATE))
            introductions[path] = [one for remark in remarks for one in embeddings_of(remark)]
            if not introductions[path]:
                warn(f"{trial.place}: no voice was heard in {path}, so it is left out of the introduction.")
    return {name: [one for path in paths for one in introductions[path]] for name, paths in voices.items()}


def _answer(language: Language, heard: str, context: Context) -> str | None:
    parse = language.understanding.read(heard, context)
    request = parse.requests[0] if parse.is_sure else None
    choices = {choice.value for choice in language.grammar.answers(context).values()}
    if not (request and request.is_answer) or request.value not in choices:
        return None
    return " ".join(language.words(str(request.value)))


def _read(path: Path, place: str) -> Sound:
    try:
        return read_recording(path)
    except InputError as error:
        raise InputError(f"{place}: {error}") from error


def _announce_download(title: str, done: int, total: int) -> None:
    if done == 0:
        typer.echo(f"Fetching {title} ({total / 1e6:.0f} MB), once.", err=True)
