"""`voice-host history`: shows, exports and forgets the games that were played."""

import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from voice_host.cli.saved_options import DataDir
from voice_host.errors import InputError
from voice_host.host.scene import RecapLine
from voice_host.language.language import Language
from voice_host.screens.base import printable
from voice_host.store.device_keys import delete_keys
from voice_host.store.export import export
from voice_host.store.folders import claim, data_folder
from voice_host.store.forgetting import forget_everything, forget_people
from voice_host.store.journal import Journal, PastGame
from voice_host.store.links import delete_links
from voice_host.store.own_terms import delete_own_terms
from voice_host.store.speakers import delete_speakers
from voice_host.store.voices import delete_voices

app = typer.Typer(rich_markup_mode=None)
_COLUMNS = ("number", "begun", "game", "outcome", "scores", "player", "term", "result")


@app.callback(invoke_without_command=True)
def history(context: typer.Context, data_dir: DataDir = None) -> None:
    """List the games that were played; or show, export or forget them."""
    context.obj = data_dir
    if context.invoked_subcommand is None:
        language = Language()
        listed = [_in_a_line(language, past) for past in _past_games(language, data_dir)]
        print("\n".join(listed) or "No games have been played yet.")


@app.command()
def show(context: typer.Context, number: int, data_dir: DataDir = None) -> None:
    """Tell a finished game turn by turn."""
    language = Language()
    with _opened(language, data_dir or context.obj) as journal:
        past = _numbered(journal, number)
    print(_in_a_line(language, past))
    for line in past.scene.recap if past.scene else ():
        print(printable(f"  {line.who}: {line.term}. {line.result}."))


@app.command("export")
def export_games(
    context: typer.Context, file: Annotated[Path, typer.Argument(help=".csv, .xlsx or .json")], data_dir: DataDir = None
) -> None:
    """Write a row for each turn of each finished game, and one for each unfinished game."""
    language = Language()
    rows = [
        {**_summary(language, past), "player": line.who, "term": line.term, "result": line.result}
        for past in _past_games(language, data_dir or context.obj)
        for line in (past.scene and past.scene.recap) or [RecapLine("", "", "")]
    ]
    export(rows, _COLUMNS, file)


@app.command()
def forget(
    context: typer.Context,
    numbers: Annotated[list[int] | None, typer.Argument(help="The games, as the list numbers them.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Forget every game, the players and their voices.")] = False,
    data_dir: DataDir = None,
) -> None:
    """Delete games for good. Their terms may then come up again."""
    if bool(numbers) == everything:
        raise InputError("Say what to forget: either the numbers of some games, or --all.")
    folder = data_folder(data_dir or context.obj)
    with claim(folder), closing(Journal(folder, Language())) as journal:
        for number in (number for number in sorted(numbers or ()) if not journal.has(number)):
            _numbered(journal, number)
        print(f"Games forgotten: {journal.forget(numbers or None)}.")
        if everything:
            forget_people(folder)
            print(f"The players{' and their voices' * delete_voices(folder)} are forgotten too.")


def forget_kept(
    everything: Annotated[bool, typer.Option("--all", help="Every game, name, list, link, key and voice.")] = False,
    speakers: Annotated[
        bool, typer.Option("--speakers", help="Instead, the devices that were allowed to be the speaker.")
    ] = False,
    links: Annotated[bool, typer.Option("--links", help="Instead, the pages' links and the join code.")] = False,
    lists: Annotated[bool, typer.Option("--lists", help="Instead, your word lists and secret terms.")] = False,
    devices: Annotated[bool, typer.Option("--devices", help="Instead, the keys of ESPHome devices.")] = False,
    data_dir: DataDir = None,
) -> None:
    """Delete the voice prints that the table asked to have remembered, or what an option names."""
    folder = data_folder(data_dir)
    with claim(folder):
        if everything:
            if sys.stdin and sys.stdin.isatty() and not typer.confirm(f"Forget every game, name and list in {folder}?"):
                print("Nothing was forgotten.")
                return
            forget_everything(folder)
            print("Everything is forgotten. Only the options for this computer's sound and pages are kept.")
            return
        if speakers:
            print("Every device must be allowed again." if delete_speakers(folder) else "No device was allowed.")
        if links:
            delete_links(folder)
            print("The old links and join code no longer work. The next game has new ones.")
        if lists:
            print("Your own words are forgotten." if delete_own_terms(folder) else "No lists were kept.")
        if devices:
            print("The devices' keys are forgotten." if delete_keys(folder) else "No keys were kept.")
        if not (speakers or links or lists or devices):
            print("The voices are forgotten." if delete_voices(folder) else "No voices were kept.")


def _opened(language: Language, data_dir: Path | None) -> "closing[Journal]":
    return closing(Journal(data_folder(data_dir), language, read_only=True))


def _past_games(language: Language, data_dir: Path | None) -> list[PastGame]:
    with _opened(language, data_dir) as journal:
        return journal.past_games()


def _numbered(journal: Journal, number: int) -> PastGame:
    if not (found := journal.past_games(number)):
        raise InputError(f"There is no game number {number}. `voice-host history` lists them.")
    return found[0]


def _summary(language: Language, past: PastGame) -> dict[str, str | int]:
    scene = past.scene
    ending = "damaged" if not scene else "lost" if scene.phase == "over" else "unfinished"
    return {
        "number": past.id,
        "begun": f"{past.begun.astimezone():%Y-%m-%d %H:%M}",
        "game": language.lines.line(f"{past.game}.title"),
        "outcome": f"won by {language.lines.listing(scene.winners)}" if scene and scene.winners else ending,
        "scores": ", ".join(f"{score.name} {score.points}" for score in scene.scores)
        if scene
        else "it cannot be played back",
    }


def _in_a_line(language: Language, past: PastGame) -> str:
    return printable("{number:>3}  {begun}  {game}, {outcome}: {scores}".format_map(_summary(language, past)))
