"""Downloads a model's files with huggingface_hub, checks them, and explains what goes wrong."""

import logging
import os
import ssl
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import httpx2
from huggingface_hub import constants, get_session, set_client_factory
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.file_download import http_get
from huggingface_hub.utils.tqdm import tqdm

from voice_host.errors import HostError
from voice_host.models.manifest import Model, PinnedFile
from voice_host.models.receipt import checksum

CONNECT_SECONDS = 5.0
BLOCK_BYTES = 1 << 16
CERTIFICATE_VARIABLES = ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_FILE", "SSL_CERT_DIR")

# A broken connection loses the block that was arriving, and the library's own are 10 MB.
constants.DOWNLOAD_CHUNK_SIZE = BLOCK_BYTES
logging.getLogger("huggingface_hub").handlers.clear()  # or it would write each retry to stderr
# A range of a compressed answer would count other bytes than the file's.
_HEADERS = {"Accept-Encoding": "identity"}


class _WrongFileError(Exception):
    pass


class _Progress(tqdm):
    def __init__(self, report: Callable[[], None], **_: Any) -> None:
        super().__init__(disable=True)  # type: ignore[no-untyped-call]
        self._report = report

    def update(self, n: float | None = 1) -> None:
        self._report()


def download(model: Model, folder: Path, on_bytes: Callable[[int], None]) -> None:
    """Complete the model's files in the folder, reporting the bytes that are there. Disk faults raise OSError."""

    def report() -> None:
        on_bytes(bytes_present(model, folder))

    set_client_factory(_client)
    for file in model.files:
        url = model.url(file)
        try:
            _complete(url, file, folder / file.name, report)
        except (_WrongFileError, OSError, ValueError, httpx2.HTTPError, httpx2.InvalidURL) as error:
            if isinstance(error, OSError) and error.errno and not isinstance(error, ssl.SSLError):
                raise
            raise HostError(f"{model.title} could not be downloaded: {_explain(error, url, file)}") from error
        report()


def bytes_present(model: Model, folder: Path) -> int:
    return sum(min(_size(folder / file.name), file.size) for file in model.files)


def _complete(url: str, file: PinnedFile, path: Path, report: Callable[[], None]) -> None:
    if (present := _size(path)) < file.size:
        # Asked without retries, so that a computer that is offline is told so at once.
        answer = get_session().head(url, headers=_HEADERS, timeout=CONNECT_SECONDS)
        if answer.status_code == HTTPStatus.OK and answer.headers.get("Content-Length") not in (None, str(file.size)):
            raise _WrongFileError  # such as a network's sign-in page, which would replace what has arrived
        # Not hf_hub_download, which starts afresh in each run, and fetches only from the hub.
        with path.open("ab") as target:
            bar: Any = partial(_Progress, report)
            http_get(url, target, resume_size=present, headers=_HEADERS, expected_size=file.size, tqdm_class=bar)
    if checksum(path) != file.sha256:
        path.unlink()
        if not present:
            raise _WrongFileError
        _complete(url, file, path, report)  # what an earlier run left was of no use


def _client() -> httpx2.Client:
    """Left to itself, httpx reads only the last two of the usual variables."""
    trusted: ssl.SSLContext | bool = True
    if variable := next(filter(os.environ.get, CERTIFICATE_VARIABLES), None):
        path = Path(os.environ[variable])
        try:
            file, folder = (None, path) if path.is_dir() else (path, None)
            trusted = ssl.create_default_context(cafile=file, capath=folder)
        except OSError as error:
            raise HostError(f"{variable} names {path}, which holds no certificates. Correct or unset it.") from error
    return httpx2.Client(verify=trusted, follow_redirects=True)


def _explain(error: BaseException, url: str, file: PinnedFile) -> str:
    host = urlsplit(url).hostname
    match error:
        case _WrongFileError():
            return (
                f"{file.name} does not match its checksum. "
                "Try again; if this network has a sign-in page, sign in first."
            )
        case HfHubHTTPError(response=response) | httpx2.HTTPStatusError(response=response):
            return (
                f"{host} answered with error {response.status_code}. "
                "Try again later or on another network, and check HF_ENDPOINT if you have set it."
            )
        case ValueError() | httpx2.InvalidURL() | httpx2.UnsupportedProtocol():
            return "the address of the server or the proxy is not valid. Correct or unset HF_ENDPOINT and HTTPS_PROXY."
        case httpx2.ConnectError() if "SSL" in str(error) or "certificate" in str(error):
            return (
                f"no secure connection to {host} could be made. "
                "Check this computer's date; behind a company proxy, set SSL_CERT_FILE to its certificate."
            )
        case httpx2.ConnectError() | httpx2.ConnectTimeout() | httpx2.ProxyError():
            return (
                f"{host} cannot be reached. Connect to the internet and try again; after that, play needs no network. "
                "Behind a proxy, check HTTPS_PROXY."
            )
    return "the connection broke off part-way. Check the network and try again; it will go on from there."


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
