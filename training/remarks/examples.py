"""Reads the example files, whose format docs/design/understanding.md explains."""

import re
from dataclasses import dataclass, field
from pathlib import Path

FOLDER = Path(__file__).parent / "examples"
TOPICS = ("setup", "waiting", "activity", "abstratus")


@dataclass(frozen=True)
class Group:
    """The examples under one header. `places` are the topics and questions in which they have that label."""

    label: str
    places: tuple[str, ...]
    lines: list[str] = field(default_factory=list, hash=False, compare=False)

    @property
    def is_an_answer(self) -> bool:
        return bool(self.places) and not set(self.places) & set(TOPICS)


def read_groups() -> list[Group]:
    groups: dict[Group, Group] = {}
    for path in sorted(FOLDER.glob("*.txt")):
        for line in filter(None, map(str.strip, path.read_text(encoding="utf-8").splitlines())):
            if header := re.match(r"# (\S+?)((?: @\w+)*):", line):
                group = Group(header[1], tuple(header[2].replace("@", "").split()))
                group = groups.setdefault(group, group)
            else:
                group.lines.append(line)
    return [group for group in groups.values() if group.lines]
