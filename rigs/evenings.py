"""Lines of improvised evenings, each kept with the context that it was said in, so that it can be read again."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import msgspec

from voice_host.host.host import Host
from voice_host.language.intents.grammar import Context
from voice_host.language.intents.understanding import Parse

FOLDER = Path(__file__).parents[1] / "benchmarks" / "evenings"
Row = dict[str, Any]


@dataclass(frozen=True)
class Line:
    """`wanted` and `verdict` are a model's labels. `meant` is how a line was read, where that was right."""

    said: str
    wanted: str
    verdict: str
    phase: str
    context: Context
    meant: list[str] | None

    @property
    def is_for_the_host(self) -> bool:
        return self.wanted not in ("chat", "guess")

    @property
    def was_followed(self) -> bool:
        return self.verdict in ("right", "asked")


def in_short(parse: Parse) -> list[str]:
    """Each request with its arguments."""
    return [
        " ".join([one.command, *(f"{name}={value}" for name, value in msgspec.to_builtins(one.given).items() if value)])
        for one in parse.requests
    ]


def kept(said: str, wanted: str, host: Host, earlier: Sequence[Row]) -> Row:
    """Of the context, a row has only what has changed."""
    context = host.listening.context
    now = json.loads(json.dumps(asdict(context) | {"commands": " ".join(sorted(context.commands))}))
    before = {key: value for row in earlier for key, value in row["context"].items()}
    changed = {key: value for key, value in now.items() if (value or None) != (before.get(key) or None)}
    read = in_short(host.dialogue.language.understanding.read(said, context))
    return {"said": said, "wanted": wanted, "phase": host.scene.phase, "read": read, "context": changed}


def read_evening(path: Path) -> Iterator[Line]:
    fields: Row = {}
    for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        fields |= row["context"]
        context = msgspec.convert(fields | {"commands": fields.get("commands", "").split()}, Context)
        meant = row.get("read") if row["verdict"] in ("right", "asked") and row["wanted"] != "guess" else None
        yield Line(row["said"], row["wanted"], row["verdict"], row["phase"], context, meant)
