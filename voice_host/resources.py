"""Finds the data folders, which lie beside the package in a checkout and inside it in a wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

GRAMMARS = _ROOT / "grammars"
DECKS = _ROOT / "decks" / "en"
MODELS = _ROOT / "models"
