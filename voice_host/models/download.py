"""Downloads a model's files, goes on from where a broken download stopped, and checks each file's checksum."""

import logging
import os
import re
import time
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

import requests

from voice_host.errors import HostError
from voice_host.models.manifest import Model, PinnedFile
from voice_host.models.receipt import checksum

CONNECT_SECONDS = 5.0
STALL_SECONDS = 30.0
RETRY_SECONDS = (1.0, 2.0, 4.0, 8.0)  # the pauses between tries that bring nothing new
BLOCK_BYTES = 1 << 16
CERTIFICATE_VARIABLES = ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_FILE", "SSL_CERT_DIR")

_BUSY = (408, 429, 500, 502, 503, 504)
_BROKE_OFF = "the connection broke off part-way. Check the network and try again; it will go on from there."
_log = logging.getLogger(__name__)


class _DownloadError(Exception):
    """The cause and the cure, which the caller prefixes with the model's title."""


class _PassingError(_DownloadError):
    """Another try may well succeed."""


class _UnreachableError(_PassingError):
    pass


def download(model: Model, folder: Path, on_bytes: Callable[[int], None]) -> None:
    """Complete the model's files in the folder, reporting the bytes that are there. Disk faults raise OSError."""

    def report() -> None:
        on_bytes(bytes_present(model, folder))

    try:
        for file in model.files:
            _complete(model.url(file), file, folder / file.name, report)
            report()
    except _DownloadError as error:
        raise HostError(f"{model.title} could not be downloaded: {error}") from error


def bytes_present(model: Model, folder: Path) -> int:
    return sum(min(_size(folder / file.name), file.size) for file in model.files)


def _complete(url: str, file: PinnedFile, path: Path, report: Callable[[], None]) -> None:
    is_left_over = _size(path) > 0
    _append_with_retries(url, file, path, report)
    if checksum(path) != file.sha256:
        path.unlink()
        if not is_left_over:
            raise _mismatch(file)
        _log.warning("What an earlier run left of %s is of no use. Starting again.", file.name)
        _complete(url, file, path, report)


def _append_with_retries(url: str, file: PinnedFile, path: Path, report: Callable[[], None]) -> None:
    pauses, at_first = iter(RETRY_SECONDS), _size(path)
    while (before := _size(path)) < file.size:
        try:
            _append(url, file, path, report)
        except _PassingError as error:
            if _size(path) > before:
                pauses = iter(RETRY_SECONDS)
            # A computer that is simply offline is told so at once.
            is_offline = isinstance(error, _UnreachableError) and before == at_first
            if is_offline or (pause := next(pauses, None)) is None:
                raise
            _log.warning("%s stopped at byte %d; next try in %g s: %s", file.name, _size(path), pause, error)
            time.sleep(pause)


def _append(url: str, file: PinnedFile, path: Path, report: Callable[[], None]) -> None:
    """A server that ignores the range sends the whole file, and what is already here is passed over."""
    present = _size(path)
    with _request(url, present) as response:
        if not response.ok:
            raise (_PassingError if response.status_code in _BUSY else _DownloadError)(
                f"{_host(url)} answered with error {response.status_code}. "
                "Try again later or on another network, and check HF_ENDPOINT if you have set it."
            )
        sent_range = re.match(r"bytes ([0-9]+)-", response.headers.get("Content-Range", ""))
        position = int(sent_range[1]) if sent_range else 0
        if position > present or (not sent_range and _announces_another_size(response, file)):
            raise _mismatch(file)
        try:
            with path.open("ab") as target:
                for block in response.iter_content(BLOCK_BYTES):
                    target.write(block[max(0, present - position) :])
                    target.flush()
                    report()
                    if (position := position + len(block)) > file.size:
                        return
        except requests.RequestException as error:
            raise _PassingError(_BROKE_OFF) from error
    if position < file.size:
        raise _PassingError(_BROKE_OFF)


def _announces_another_size(response: requests.Response, file: PinnedFile) -> bool:
    """As a network's sign-in page does."""
    length = response.headers.get("Content-Length")
    return length not in (None, str(file.size)) and "Content-Encoding" not in response.headers


def _mismatch(file: PinnedFile) -> _DownloadError:
    return _DownloadError(
        f"{file.name} does not match its checksum. Try again; if this network has a sign-in page, sign in first."
    )


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _request(url: str, start: int) -> requests.Response:
    # A range of a compressed answer would count other bytes than the file's.
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if start else {})
    timeout = (CONNECT_SECONDS, STALL_SECONDS)
    try:
        return requests.get(url, headers=headers, stream=True, timeout=timeout, verify=_certificates())
    except requests.exceptions.SSLError as error:
        raise _DownloadError(
            f"no secure connection to {_host(url)} could be made. "
            "Check this computer's date; behind a company proxy, set SSL_CERT_FILE to its certificate."
        ) from error
    except requests.exceptions.ProxyError as error:
        raise _DownloadError("the proxy cannot be reached. Correct or unset HTTPS_PROXY and HTTP_PROXY.") from error
    except ValueError as error:
        raise _DownloadError(
            "the address of the server or the proxy is not valid. Correct or unset HF_ENDPOINT and HTTPS_PROXY."
        ) from error
    except requests.RequestException as error:
        raise _UnreachableError(
            f"{_host(url)} cannot be reached. Connect to the internet and try again; after that, play needs no network."
        ) from error


def _certificates() -> str | bool:
    """Left to itself, requests reads only the first two of the usual variables."""
    for variable in CERTIFICATE_VARIABLES:
        if path := os.environ.get(variable):
            if not Path(path).exists():
                raise _DownloadError(f"{variable} names {path}, which does not exist. Correct or unset it.")
            return path
    return True


def _host(url: str) -> str:
    return urlsplit(url).hostname or url
