"""Loads a folder of language files as one tree, so that each game brings files of its own."""

from functools import cache
from typing import Any

import yaml

from voice_host.resources import GRAMMARS

Tree = dict[str, Any]
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def load(folder: str) -> Tree:
    tree: Tree = {}
    for path in sorted((GRAMMARS / folder).glob("*.yaml")):
        for section, content in yaml.load(path.read_text(encoding="utf-8"), _LOADER).items():
            tree[section] = {**tree.get(section, {}), **content} if isinstance(content, dict) else content
    return tree
