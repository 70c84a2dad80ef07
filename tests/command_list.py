"""The docs' list of commands, from the language's entries. `python -m tests.command_list` writes it anew."""

from pathlib import Path

import yaml

from tests.english import ENGLISH
from voice_host.resources import GRAMMARS

PAGE = Path(__file__).parents[1] / "docs" / "reference" / "commands.md"
_FILES = {"common": "Any game", "activity": "Activity", "abstratus": "Abstratus", "setup": "Between games"}
_INTRODUCTION = """# What to say

Begin with "game master". These are the usual wordings, and your own words work too. [Playing](../guide/playing.md) and
[a real evening](../guide/evening.md) say what the less obvious ones do.
"""


def usual_wording(entry):
    return entry.get("usage") or next(iter(entry.get("examples", ())), "")


def page():
    parts, listed = [_INTRODUCTION], set()
    for file, title in _FILES.items():
        entries = yaml.safe_load((GRAMMARS / "en" / "commands" / f"{file}.yaml").read_text(encoding="utf-8"))
        names = [name for name, entry in entries.items() if usual_wording(entry) and name not in listed]
        listed.update(names)
        wordings = (usual_wording(ENGLISH.commands[name]) for name in names)
        parts.append(f"## {title}\n\n{'; '.join(wordings)}.\n")
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
