"""Serves the hall display from a background thread."""

import logging
import socket
import threading
from contextlib import closing, suppress
from pathlib import Path

import uvicorn

from tournament.core.errors import DreidelError
from tournament.core.words import whole_number
from tournament.service.tournament_file import TournamentFile
from tournament.web.feed import Feed
from tournament.web.site import LOOPBACK, site

DEFAULT_PORT = 8613
_ANY_FREE_PORT = 0
_STOP_WAIT_SECONDS = 1


class HallServer:
    def __init__(
        self, path: Path, tournament_id: int | None, *, port: int | None, lan: bool
    ) -> None:
        self._path = path
        self._tournament_id = tournament_id
        self._port = port
        self._lan = lan
        self._running: tuple[uvicorn.Server, threading.Thread] | None = None

    def start(self) -> list[str]:
        """Serve in the background, and return the addresses, this laptop's own first."""
        self.stop()
        listener = _listen("0.0.0.0" if self._lan else LOOPBACK, self._port)
        port = listener.getsockname()[1]
        try:
            file = TournamentFile(self._path)
        except DreidelError:
            listener.close()
            raise
        server = _quiet_server(Feed(file, self._tournament_id), lan=self._lan)

        def serve() -> None:
            with listener, closing(file):
                server.run([listener])  # Off the main thread, uvicorn leaves signals alone.

        thread = threading.Thread(target=serve, name="hall display", daemon=True)
        thread.start()
        self._running = server, thread
        hosts = [LOOPBACK, network_address() if self._lan else None]
        return [f"http://{host}:{port}/" for host in hosts if host]

    def stop(self) -> None:
        if self._running:
            server, thread = self._running
            self._running = None
            server.should_exit = server.force_exit = True
            thread.join(_STOP_WAIT_SECONDS)


def network_address() -> str | None:
    """This laptop's address on the local network, if it is on one."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        # Connecting a datagram socket only picks a route. The address is reserved for examples.
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return None


def _listen(host: str, port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return socket.create_server((host, DEFAULT_PORT))
    else:
        whole_number(port, "The port", 1, 65535, field="port")
    try:
        return socket.create_server((host, port or _ANY_FREE_PORT))
    except OSError as error:
        message = (
            f"Port {port} is in use, or not allowed. Choose another, or leave the port out."
            if port
            else "The hall display could not open a port. Check this computer's firewall."
        )
        raise DreidelError(message, field="port") from error


def _quiet_server(feed: Feed, *, lan: bool) -> uvicorn.Server:
    """The terminal belongs to the app, so nothing is logged to it."""
    config = uvicorn.Config(
        site(feed, lan=lan),
        loop="asyncio",
        ws="none",
        lifespan="off",
        proxy_headers=False,
        server_header=False,
        access_log=False,
        log_config=None,
        log_level=logging.CRITICAL + 1,
    )
    return uvicorn.Server(config)
