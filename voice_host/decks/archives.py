"""The zip archive that a workbook is, read so that no part of it can exhaust the time or the memory."""

import io
from collections.abc import Callable, Iterator
from pathlib import Path
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from voice_host.errors import InputError

MOST_UNPACKED_MEGABYTES = 250
MOST_TEXT_MEGABYTES = 50
_MOST_INDEX_MEGABYTES = 5  # of a part that is held as a tree, such as the styles
_MOST_PARTS = 5_000
_MOST_TAGS = 12_000_000
_MOST_OPEN_TAGS = 10_000
_CHUNK = 1 << 20


class Archive(ZipFile):
    def __init__(self, path: Path, data: bytes) -> None:
        super().__init__(io.BytesIO(data))
        self.path = path
        self._tags = 0
        parts = self.infolist()
        if len(parts) > _MOST_PARTS:
            raise self.too_large(f"has more than {_MOST_PARTS:,} parts")
        if sum(part.file_size for part in parts) > MOST_UNPACKED_MEGABYTES * 1_000_000:
            raise self.too_large(f"unpacks to more than {MOST_UNPACKED_MEGABYTES} MB")
        if any(part.flag_bits & 1 for part in parts):
            raise InputError(f"The deck {path} is encrypted. Save it without a password.")
        # Only these two can be inflated a piece at a time.
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
            raise ValueError("unusual compression")

    def read(self, name: str | ZipInfo, pwd: bytes | None = None) -> bytes:
        """For openpyxl. ZipFile's own would inflate all of a part before it noticed a false size."""
        name = name if isinstance(name, str) else name.filename
        self.parse(name, megabytes=_MOST_INDEX_MEGABYTES)
        return b"".join(self._chunks(name))

    def parse(
        self,
        name: str,
        start: Callable[[str, dict[str, str]], None] | None = None,
        end: Callable[[str], None] | None = None,
        text: Callable[[str], None] | None = None,
        megabytes: int = MOST_UNPACKED_MEGABYTES,
    ) -> None:
        """Streams a part's XML to the handlers."""
        if self.getinfo(name).file_size > megabytes * 1_000_000:
            raise self.too_large(f"has a part that unpacks to more than {megabytes} MB")
        self._measure(name)
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = self._refuse_entities
        parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, text
        for chunk in self._chunks(name):
            parser.Parse(chunk)
        parser.Parse(b"", True)

    def too_large(self, reason: str) -> InputError:
        return InputError(f"The deck {self.path} is too large: it {reason}. Copy the terms into a new workbook.")

    def _measure(self, name: str) -> None:
        """Counting bytes is many times quicker than parsing them."""
        still_open = 0
        for chunk in self._chunks(name):
            tags = chunk.count(b"<")
            self._tags += tags
            still_open += tags - 2 * chunk.count(b"</") - chunk.count(b"/>")
            if self._tags > _MOST_TAGS or still_open > _MOST_OPEN_TAGS:
                raise self.too_large("has too many cells")
            if not tags and len(chunk) == _CHUNK:
                raise self.too_large("has a cell that is far too long")

    def _chunks(self, name: str) -> Iterator[bytes]:
        """Never more than the stated size: a part that is really longer fails its checksum."""
        with self.open(name) as part:
            while chunk := part.read(_CHUNK):
                yield chunk

    def _refuse_entities(self, *_: object) -> None:
        raise InputError(f"The deck {self.path} declares XML entities, as no spreadsheet does. Save it again as .xlsx.")
