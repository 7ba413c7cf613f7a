"""What a request must be before anything is done for it, and the status of each refusal."""

import socket

from starlette.requests import Request

from tournament.core.errors import DreidelError, FileError
from tournament.core.phrases import phrase
from tournament.service.phones import addresses
from tournament.service.phones.errors import (
    LineUpChangedError,
    NotAllowedError,
    TooManyError,
    UnknownCardError,
)
from tournament.web.serving.visitors import GuessingError

LOOPBACK = "127.0.0.1"
MOST_BYTES = 16 * 1024


class _ForeignHostError(DreidelError):
    def __init__(self) -> None:
        super().__init__(phrase("That is not this laptop's address. Scan the QR code again."))


class _TooLargeError(DreidelError):
    def __init__(self) -> None:
        super().__init__(
            phrase("That is more than 16 KB, too much to send. Shorten it, and send again.")
        )


_STATUSES = {
    _ForeignHostError: 400,
    NotAllowedError: 403,
    UnknownCardError: 404,
    LineUpChangedError: 409,
    _TooLargeError: 413,
    TooManyError: 429,
    GuessingError: 429,
}


def status_and_sentence(refusal: DreidelError) -> tuple[int, str]:
    if isinstance(refusal, FileError):  # Its own words name folders, and are for the desk.
        return 503, phrase("The laptop cannot use its file just now. Try again in a moment.")
    return _STATUSES.get(type(refusal), 422), refusal.message


def own_names() -> set[str]:
    name, local_name = socket.gethostname().lower(), addresses.local_name()
    names = {"localhost", name, local_name, local_name.removesuffix(".local")}
    return {LOOPBACK, *names, *addresses.local_addresses()}


def check_host(request: Request, names: set[str]) -> None:
    """A web page could otherwise point its own name at this laptop, and read the answers."""
    host = request.headers.get("Host", "").partition(":")[0].lower()
    # The address that was called is ours too, even on a network joined since the start.
    if host not in names and host != request.scope["server"][0]:
        raise _ForeignHostError


def check_origin(request: Request) -> None:
    own = f"http://{request.headers['Host']}".lower()
    fetched_by = request.headers.get("Sec-Fetch-Site", "none")
    if request.headers.get("Origin", own).lower() != own or fetched_by.endswith("-site"):
        raise NotAllowedError(phrase("Only this laptop's own page may send. Scan the card again."))


async def body_of(request: Request) -> bytes:
    if int(request.headers.get("Content-Length", 0)) > MOST_BYTES:
        raise _TooLargeError
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MOST_BYTES:
            raise _TooLargeError
    return bytes(body)
