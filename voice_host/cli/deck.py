"""`voice-host deck check`: what does the host make of this word list?"""

import json
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from voice_host.audio.samples import Samples
from voice_host.cli.console import download_progress, warn
from voice_host.decks.cells import DeckFile, quote
from voice_host.decks.problems import Problem, find_collisions, find_shortage
from voice_host.decks.reader import merge_repeats, read_entries
from voice_host.ears.ears import Ears, play_to
from voice_host.ears.recognisers.choose import open_recogniser
from voice_host.games.registry import GAMES
from voice_host.language.language import Language
from voice_host.language.listening import Guess, Listening
from voice_host.language.matching.matcher import Verdict
from voice_host.models.cache import is_cached
from voice_host.rules import Entry, Term
from voice_host.screens.base import printable
from voice_host.voice.choose import PIPER_MODELS
from voice_host.voice.synthesised_players import VOICES, SynthesisedPlayers

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Check a word list of your own.")

_SPEAKERS = 3
_MOST_SHOWN = 8


@app.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A list, a table, JSON or a workbook.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the terms and the problems as one object.")] = False,
    listen: Annotated[bool, typer.Option("--listen", help="Speak each term to the ears; this is slow.")] = False,
) -> None:
    """Show how a file is read, and find duplicates, clashes, too few terms and terms that will not be heard."""
    language = Language()
    entries = read_entries(source := DeckFile(file, language.deck_words))
    deck, problems = merge_repeats(entries), find_problems(language, entries)
    if listen:
        problems += _unheard(language, deck)
    if as_json:
        terms = [{"term": entry.term.text, "variants": entry.term.variants} for entry in deck]
        found = [{"kind": one.kind, "rows": one.rows, "message": one.message} for one in problems]
        skipped = [{"row": row, "text": text} for row, text in sorted(source.skipped)]
        read = {"layout": source.layout, "skipped": skipped, "dropped": sorted(source.dropped)}
        print(json.dumps({"terms": terms, "problems": found, "reading": read}))
        return
    for line in _described(source, deck):
        print(printable(line))
    for problem in problems:
        place = f"Row{'s' * (len(problem.rows) > 1)} {', '.join(map(str, problem.rows))}: " if problem.rows else ""
        print(printable(place + problem.message))
    print(printable(f"{file}: {_counted(len(deck), 'term')}, {_counted(len(problems), 'problem')}."))


def find_problems(language: Language, entries: Sequence[Entry]) -> list[Problem]:
    particular = [problem for game in GAMES.values() for problem in game.deck_problems(entries)]
    return find_collisions(language.analyser, entries) + particular + find_shortage(entries)


def _described(source: DeckFile, deck: Sequence[Entry]) -> Iterator[str]:
    yield f"Read as {source.layout}."
    if source.skipped:
        yield f"Skipped as titles or headings: {_some([text for _, text in sorted(source.skipped)])}."
    if source.dropped:
        yield f"Left out: {'; '.join(sorted(source.dropped))}."
    yield f"Terms: {_some([entry.term.text for entry in deck])}."


def _some(texts: Sequence[str]) -> str:
    more = len(texts) - _MOST_SHOWN
    return ", ".join(map(quote, texts[:_MOST_SHOWN])) + (f" and {more:,} more" if more > 0 else "")


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _unheard(language: Language, deck: Sequence[Entry]) -> Iterator[Problem]:
    """The terms that no speaker gets across. No voice is fetched but the host's own."""
    usual = PIPER_MODELS["piper"]
    voices = [name for name in VOICES if PIPER_MODELS[name] == usual or is_cached(PIPER_MODELS[name])]
    with download_progress() as progress:
        recogniser = open_recogniser("whisper", progress=progress, warn=warn)
        speakers = SynthesisedPlayers(voices, progress, warn)
        for speaker in range(len(voices)):  # so that any fetching is over before the next bar is drawn
            speakers.say("Ready.", speaker)
    with closing(speakers):
        for entry in track(deck, "Listening", console=Console(stderr=True)):
            sounds = (speakers.say(f"{entry.term.text}!", speaker) for speaker in range(_SPEAKERS))
            if not any(_is_heard(entry.term, sound, Ears(recogniser, language)) for sound in sounds):
                message = f"{quote(entry.term.text)} was not heard from any of {_SPEAKERS} synthesised speakers."
                yield Problem("unheard", (entry.row,), message)


def _is_heard(term: Term, sound: Samples, ears: Ears) -> bool:
    ears.listen(Listening(term=term))
    return any(isinstance(report, Guess) and report.verdict is Verdict.HIT for report in play_to(ears, sound))
