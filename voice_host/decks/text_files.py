"""Reads a deck file as text, in whichever encoding an editor or a spreadsheet saved it."""

import codecs
import re
from pathlib import Path

from voice_host.errors import InputError

MOST_MEGABYTES = 20

_SAVE_AS = 'Save it as "CSV UTF-8" or as plain text in UTF-8.'
_BYTE_ORDER_MARKS = {  # UTF-32 is first, since its mark begins with UTF-16's.
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_DOCUMENT_SIGNATURES = (b"%PDF-", b"{\\rtf", b"\x89PNG", b"\x1f\x8b")
_CONTROL_BYTES = re.compile(rb"[\x00-\x08\x0e-\x1a]")
_LINE_BREAK = re.compile("\r{0,2}\n|[\r\x85\u2028\u2029]")
# What other encodings look like when read as Windows-1252: UTF-8, another script, an old Mac's accents.
_GARBLED = re.compile("Ã[\xa0-\xbf]|â€|[\xc0-\xff]{4}|[a-z][ŽŠŸŒˆ‰‡ƒ‚„]|\ufffd")


def decode(path: Path, data: bytes) -> str:
    """The file's text, with "\\n" for every line break."""
    encoding = _unicode_encoding(data)
    if data.startswith(_DOCUMENT_SIGNATURES) or (encoding is None and _is_binary(data)):
        raise InputError(f"The deck {path} is not a text file. {_SAVE_AS}")
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise InputError(f"The deck {path} is damaged: it is not valid {encoding.upper()}. {_SAVE_AS}") from None
        return _windows_text(path, data)
    return _LINE_BREAK.sub("\n", text)


def read_bytes(path: Path) -> bytes:
    limit = MOST_MEGABYTES * 1_000_000
    try:
        if path.is_dir():
            raise InputError(f"The deck {path} is a folder. Name a file in it.")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise InputError(f"The deck {path} does not exist. Check its name and folder.") from None
    except OSError as error:
        raise InputError(f"The deck {path} cannot be read: {error.strerror}. Check its path and permissions.") from None
    if len(data) > limit:
        raise InputError(f"The deck {path} is larger than {MOST_MEGABYTES} MB. Split it into smaller decks.")
    return data


def _unicode_encoding(data: bytes) -> str | None:
    """The encoding that a mark names, or UTF-16 if every other byte tends to be zero."""
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 4 and min(even, odd) < len(data) / 50:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _is_binary(data: bytes) -> bool:
    """A stray control character is cleaned away later; many of them mean that this is no text."""
    return len(_CONTROL_BYTES.findall(data[:4096])) > max(2, len(data[:4096]) / 25)


def _windows_text(path: Path, data: bytes) -> str:
    text = _LINE_BREAK.sub("\n", data.decode("cp1252", errors="replace"))
    if garbled := _GARBLED.search(text):
        row = text.count("\n", 0, garbled.start()) + 1
        raise InputError(f"{path}, row {row}: the encoding is unclear; it reads as {garbled[0]!r}. {_SAVE_AS}")
    return text
