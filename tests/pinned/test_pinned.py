"""What a release did and saved, through the command line alone."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.command_line import run
from tests.pinned.playthrough import FOLDER, RELEASED_DATA, played_again

HERE = Path(__file__).parent


@pytest.mark.parametrize("path", sorted(FOLDER.iterdir()), ids=lambda path: path.stem)
def test_a_stored_playthrough_plays_the_same(path):
    assert played_again(path).splitlines() == path.read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("game", ["activity", "abstratus"])
def test_printed_cards_keep_their_numbers_and_terms(game, tmp_path):
    assert run("print", game, "--out", tmp_path / "cards.pdf").returncode == 0
    text = subprocess.run(["pdftotext", "-raw", tmp_path / "cards.pdf", "-"], capture_output=True, check=True).stdout
    cards = [" ".join(card.split()) for card in re.split(r"(?=Card \d{5})", text.decode())[1:]]
    assert cards == (HERE / f"{game}-cards.txt").read_text(encoding="utf-8").splitlines()


def test_judge_gives_the_same_verdicts_on_text():
    result = run("judge", "--trials", HERE / "judge-trials.jsonl")
    assert result.stdout == (HERE / "judge-verdicts.jsonl").read_text(encoding="utf-8")


def test_the_released_journal_tells_the_same_history(tmp_path):
    shutil.copytree(RELEASED_DATA, tmp_path, dirs_exist_ok=True)
    assert (
        run("history", "export", tmp_path / "history.json", "--data-dir", tmp_path, env={"TZ": "UTC"}).returncode == 0
    )
    assert json.loads((tmp_path / "history.json").read_bytes()) == json.loads((HERE / "history.json").read_bytes())
