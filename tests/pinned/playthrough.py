"""A playthrough is a stored game: its command, each typed line after "> ", and the events that the line caused.

After a change that is meant to show, run `python -m tests.pinned.playthrough`, and read the diff.
"""

import json
import shlex
import shutil
import tempfile
from pathlib import Path

from tests.command_line import run

FOLDER = Path(__file__).parent / "playthroughs"
RELEASED_DATA = Path(__file__).parent / "released-data"


def played_again(path):
    command, *rest = path.read_text(encoding="utf-8").splitlines()
    typed = [line.removeprefix("> ") for line in rest if line.startswith("> ")]
    with tempfile.TemporaryDirectory() as folder:
        if "--resume" in command:
            shutil.copytree(RELEASED_DATA, folder, dirs_exist_ok=True)
        options = ("--text", "--json", "--clock", "manual", "--data-dir", folder)
        result = run(*shlex.split(command)[1:], *options, typed=typed, env={"VOICE_HOST_MODELS": folder})
    assert (result.returncode, result.stderr) == (0, "")
    written, waiting = [command], iter(typed)
    for line in result.stdout.splitlines():
        written.append(line)
        if json.loads(line)["event"] == "state" and (following := next(waiting, None)) is not None:
            written += ["", f"> {following}"]
    return "\n".join(written) + "\n"


if __name__ == "__main__":
    for stored in FOLDER.iterdir():
        stored.write_text(played_again(stored), encoding="utf-8")
