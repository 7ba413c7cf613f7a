"""Serves the hall display and the phones' pages from a background thread."""

import asyncio
import logging
import socket
import threading
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import uvicorn

from tournament.core.errors import DreidelError, FileError
from tournament.core.words import whole_number
from tournament.service.phones import addresses
from tournament.service.phones.addresses import DEFAULT_PORT
from tournament.service.play.hall import Presence
from tournament.service.tournament_file import TournamentFile
from tournament.web.feed import Feed
from tournament.web.serving import connections
from tournament.web.serving.clerk import Clerk
from tournament.web.serving.guards import LOOPBACK
from tournament.web.serving.visitors import Visitors
from tournament.web.site import site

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
        self._visitors = Visitors()
        self._running: tuple[uvicorn.Server, threading.Thread] | None = None

    def start(self) -> list[str]:
        """Serve in the background. Of the addresses, loopback is first and the likeliest next."""
        self.stop()
        connections.allow_many_sockets()
        with ExitStack() as opening:
            file = opening.enter_context(closing(TournamentFile(self._path)))
            listener = opening.enter_context(self._listener(file))
            port = listener.getsockname()[1]
            clerk = Clerk(Feed(file, self._tournament_id, lan=self._lan), self._visitors)
            opening.callback(clerk.close)
            with suppress(FileError):
                addresses.note_port(file, port)
            server = _quiet_server(clerk, self._visitors, lan=self._lan)
            opened = opening.pop_all()

        def serve() -> None:
            # Windows' usual loop stops listening for good when a caller hangs up too early.
            with opened, asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                runner.get_loop().set_exception_handler(lambda *_: None)  # It would print.
                runner.run(server.serve([listener]))  # Off the main thread, signals are left alone.

        thread = threading.Thread(target=serve, name="hall display", daemon=True)
        thread.start()
        self._running = server, thread
        hosts = [LOOPBACK, *(addresses.local_addresses() if self._lan else ())]
        return [f"http://{host}:{port}/" for host in hosts]

    def stop(self) -> None:
        if self._running:
            server, thread = self._running
            self._running = None
            server.should_exit = server.force_exit = True
            thread.join(_STOP_WAIT_SECONDS)

    def presence(self) -> Presence:
        return self._visitors.presence()

    def _listener(self, file: TournamentFile) -> socket.socket:
        host = "0.0.0.0" if self._lan else LOOPBACK
        if self._port is not None or not addresses.cards_exist(file, self._tournament_id):
            return _listen(host, self._port)
        port = addresses.port_of_cards(file) or DEFAULT_PORT
        try:
            return socket.create_server((host, port))
        except OSError as error:
            raise DreidelError(
                f"Port {port}, which the helpers' cards lead to, is in use. Close the other window "
                "or program that has it, or choose another port and print the cards again.",
                field="port",
            ) from error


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


def _quiet_server(clerk: Clerk, visitors: Visitors, *, lan: bool) -> uvicorn.Server:
    """The terminal belongs to the app, so nothing is logged to it."""
    config = uvicorn.Config(
        site(clerk, lan=lan),
        http=connections.protocol(visitors),
        backlog=connections.BACKLOG,
        ws="none",
        lifespan="off",
        proxy_headers=False,
        server_header=False,
        access_log=False,
        log_config=None,
        log_level=logging.CRITICAL + 1,
    )
    return uvicorn.Server(config)
