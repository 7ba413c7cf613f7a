import asyncio
import json
import signal
import socket
import threading
from contextlib import closing
from datetime import datetime
from http.client import HTTPConnection
from queue import Queue
from unittest.mock import Mock
from urllib.parse import urlsplit

import pytest

from tests.web.serving.phone import ask
from tournament.core.errors import DreidelError
from tournament.service.phones import addresses, cards
from tournament.service.play import hall
from tournament.service.setup import tournaments
from tournament.service.setup.preferences import prefer
from tournament.service.tournament_file import TournamentFile
from tournament.web import feed, server


def event_name(address: str) -> str:
    return json.loads(ask(address)[2])["event"]["name"]


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        yield holder.getsockname()[1]


def test_the_page_and_its_files_are_served_with_their_types(make_server):
    [address] = make_server().start()
    types = [
        ask(address, path)[1].get_content_type() for path in ("/", "/styles/hall.css", "/hall.js")
    ]
    assert types == ["text/html", "text/css", "text/javascript"]
    assert ask(address, "/")[1]["Content-Security-Policy"] == "default-src 'self'"


def test_nothing_else_is_served_and_nothing_can_be_written(make_server):
    [address] = make_server().start()
    assert {ask(address, path)[0] for path in ("/server.py", "/../server.py", "/hall.db")} == {404}
    assert {ask(address, method=method)[0] for method in ("POST", "PUT", "DELETE")} == {405}


def test_a_foreign_host_is_refused_on_loopback(make_server):
    [address] = make_server().start()
    assert urlsplit(address).hostname == "127.0.0.1"
    assert ask(address, Host="elsewhere.example")[0] == 400
    assert ask(address, Host="localhost:8613")[0] == 200


def test_a_default_port_in_use_gets_another(make_server, monkeypatch, taken_port):
    monkeypatch.setattr(server, "DEFAULT_PORT", taken_port)
    [address] = make_server().start()
    assert urlsplit(address).port != taken_port
    assert ask(address)[0] == 200


def test_the_port_does_not_change_once_there_are_cards(begin, make_server, monkeypatch, taken_port):
    file = begin().file
    cards.enough(file)
    monkeypatch.setattr(server, "DEFAULT_PORT", taken_port)
    with pytest.raises(DreidelError, match=f"Port {taken_port}, which the helpers' cards lead to"):
        make_server().start()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    addresses.note_printed(file, f"http://laptop.example:{port}")
    assert make_server().start() == [f"http://127.0.0.1:{port}/"]


def test_a_chosen_port_in_use_is_refused(make_server, taken_port):
    with pytest.raises(DreidelError, match=f"Port {taken_port} is in use"):
        make_server(port=taken_port).start()


@pytest.mark.parametrize("port", [-1, 0, 65536])
def test_a_port_out_of_range_is_refused(make_server, port):
    with pytest.raises(DreidelError, match="from 1 to 65,535"):
        make_server(port=port).start()


def test_stopping_does_not_wait_for_a_viewer(make_server):
    display = make_server()
    [address] = display.start()
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=10)) as viewer:
        viewer.request("GET", "/state.json")
        viewer.getresponse().read()
        display.stop()
        assert viewer.sock.recv(1) == b""
    assert "hall display" not in [thread.name for thread in threading.enumerate()]


def test_the_terminal_and_its_signals_are_left_alone(make_server, capfd, caplog):
    handler = signal.getsignal(signal.SIGINT)
    display = make_server()
    [address] = display.start()
    with socket.create_connection(("127.0.0.1", urlsplit(address).port), timeout=10) as caller:
        caller.sendall(b"not a request\r\n\r\n")
        assert b"400" in caller.recv(100)
    assert signal.getsignal(signal.SIGINT) is handler
    display.stop()
    assert (*capfd.readouterr(), caplog.text) == ("", "", "")


def test_the_state_is_rebuilt_only_when_the_file_changes(begin, make_server, monkeypatch):
    evening = begin()
    build = Mock(wraps=feed.hall_state)
    monkeypatch.setattr(feed, "hall_state", build)
    [address] = make_server().start()
    known = {"If-None-Match": ask(address)[1]["ETag"]}
    status, headers, _ = ask(address, **known)
    assert (status, build.call_count) == (304, 1)
    assert datetime.fromisoformat(headers["Server-Time"]).tzinfo
    prefer(evening.file, hall.VIEW, "blank")
    assert json.loads(ask(address, **known)[2])["view"] == "blank"


def test_the_last_state_stands_while_the_file_cannot_be_read(begin, make_server, monkeypatch):
    evening = begin()
    [address] = make_server().start()
    assert event_name(address) == "Beth El Dreidel Night"
    tournaments.start(evening.file, "Second")
    with monkeypatch.context() as patch:
        patch.setattr(TournamentFile, "find", Mock(side_effect=DreidelError("The file is locked.")))
        assert event_name(address) == "Beth El Dreidel Night"
    assert event_name(address) == "Second"


def test_a_deleted_tournament_gives_way_to_the_one_created_last(begin, make_server):
    file = begin().file
    first = file.event().id
    tournaments.start(file, "Second")
    [address] = make_server(first).start()
    assert event_name(address) == "Beth El Dreidel Night"
    file.tournament_id = first
    tournaments.delete(file)
    assert event_name(address) == "Second"


def test_the_server_avoids_the_loop_that_windows_would_give_it(make_server, monkeypatch):
    """That loop stops listening after one aborted connection."""
    loops = Queue()

    async def serve(*_):
        loops.put(asyncio.get_running_loop())

    usual = Mock()
    monkeypatch.setattr("asyncio.events.new_event_loop", usual)
    monkeypatch.setattr("uvicorn.Server.serve", serve)
    make_server().start()
    assert isinstance(loops.get(timeout=60), asyncio.SelectorEventLoop)
    usual.assert_not_called()
