"""A model's tokenizer, which is read once."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tokenizers import CompiledTokenizer


@cache
def read_tokenizer(folder: Path) -> "CompiledTokenizer":
    from tokenizers import Tokenizer  # slow to import

    return Tokenizer.from_file(folder / "tokenizer.json").compile()
