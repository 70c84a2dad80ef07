"""A model's receipt: what it was made from, and the size and checksum of each file that is kept."""

import hashlib
import logging
from pathlib import Path, PureWindowsPath

import msgspec

from voice_host.disk import flush_to_disk
from voice_host.models.manifest import Model

RECEIPT = "receipt.json"
RECEIPT_VERSION = 1

_log = logging.getLogger(__name__)


class Receipt(msgspec.Struct):
    version: int
    made_from: dict[str, str]
    sizes: dict[str, int]
    sha256: dict[str, str] = {}  # Optional: a receipt without it is valid.


def read_receipt(folder: Path) -> Receipt:
    return msgspec.json.decode((folder / RECEIPT).read_bytes(), type=Receipt)


def write_receipt(model: Model, folder: Path) -> None:
    files = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}
    files.pop(RECEIPT, None)
    receipt = Receipt(
        RECEIPT_VERSION,
        made_from=_pinned(model),
        sizes={name: path.stat().st_size for name, path in files.items()},
        sha256={name: checksum(path) for name, path in files.items()},
    )
    (folder / RECEIPT).write_bytes(msgspec.json.format(msgspec.json.encode(receipt)))
    for path in (*files.values(), folder / RECEIPT):
        # Without this, a power cut could leave a file of the right size and the wrong content.
        with path.open("r+b") as file:
            flush_to_disk(file)


def known_checksums(model: Model, receipt: Receipt) -> dict[str, str]:
    """Files that are kept as they were downloaded answer to the manifest, whatever the receipt says."""
    return _pinned(model) if model.kind == "plain" else receipt.sha256


def has_checksums(model: Model, folder: Path) -> bool:
    receipt = read_receipt(folder)
    return known_checksums(model, receipt).keys() == receipt.sizes.keys()


def find_damage(model: Model, folder: Path, *, thorough: bool) -> str | None:
    """The first thing that is wrong with the model in this folder. Only a thorough look reads the files."""
    try:
        receipt = read_receipt(folder)
    except (OSError, ValueError, RecursionError, msgspec.DecodeError) as error:
        _log.debug("No receipt for %s: %s", model.title, error)
        return "its receipt is missing or unreadable"
    if receipt.version != RECEIPT_VERSION or receipt.made_from != _pinned(model):
        return "it belongs to another version of voice-host"
    checksums = known_checksums(model, receipt)
    if not receipt.sizes or checksums.keys() - receipt.sizes.keys():
        return "its receipt is incomplete"
    for name, size in receipt.sizes.items():
        path, strictest = folder / name, PureWindowsPath(name)  # Windows knows both slashes, and drives.
        if strictest.anchor or ".." in strictest.parts:
            return "its receipt names a file outside its folder"
        try:
            if not path.is_file():
                return f"{name} is missing"
            if path.stat().st_size != size:
                return f"{name} has the wrong size"
            if thorough and name in checksums and checksum(path) != checksums[name]:
                return f"{name} does not match its checksum"
        except OSError as error:
            return f"{name} cannot be read ({error.strerror})"
    return None


def _pinned(model: Model) -> dict[str, str]:
    return {file.name: file.sha256 for file in model.files}


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
