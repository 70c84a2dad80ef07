"""Downloads a model's files and checks each against its pinned size and checksum."""

import hashlib
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.parse import urlsplit

import requests

from voice_host.errors import HostError
from voice_host.models.manifest import Model, PinnedFile

CONNECT_SECONDS = 5.0
STALL_SECONDS = 30.0
BLOCK_BYTES = 1 << 18
CERTIFICATE_VARIABLES = ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_FILE", "SSL_CERT_DIR")


class _DownloadError(Exception):
    """The cause and the cure, which the caller prefixes with the model's title."""


def download(model: Model, folder: Path, on_bytes: Callable[[int], None]) -> None:
    """Save every file of the model in the folder, reporting the bytes received so far. Disk faults raise OSError."""
    done = 0
    try:
        for file in model.files:
            with (folder / file.name).open("wb") as target:
                for block in _verified(_blocks(model.url(file)), file):
                    target.write(block)
                    done += len(block)
                    on_bytes(done)
    except _DownloadError as error:
        raise HostError(f"{model.title} could not be downloaded: {error}") from error


def _verified(blocks: Iterator[bytes], file: PinnedFile) -> Iterator[bytes]:
    digest = hashlib.sha256()
    received = 0
    for block in blocks:
        digest.update(block)
        received += len(block)
        if received > file.size:
            break
        yield block
    if received != file.size or digest.hexdigest() != file.sha256:
        raise _DownloadError(
            f"{file.name} does not match its checksum. Try again; if this network has a sign-in page, sign in first."
        )


def _blocks(url: str) -> Iterator[bytes]:
    with _request(url) as response:
        if not response.ok:
            raise _DownloadError(
                f"{_host(url)} answered with error {response.status_code}. "
                "Try again later or on another network, and check HF_ENDPOINT if you have set it."
            )
        try:
            yield from response.iter_content(BLOCK_BYTES)
        except requests.RequestException as error:
            raise _DownloadError("the connection broke off part-way. Check the network and try again.") from error


def _request(url: str) -> requests.Response:
    try:
        return requests.get(url, stream=True, timeout=(CONNECT_SECONDS, STALL_SECONDS), verify=_certificates())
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
        raise _DownloadError(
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
