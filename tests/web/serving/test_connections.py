import json
import socket
import struct
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from urllib.parse import urlsplit

import pytest

from tests.web.serving.phone import Phone
from tournament.service.files import undo
from tournament.service.phones import inbox
from tournament.service.tournament_file import data_folder
from tournament.web.serving import connections

DIES_BEFORE_ANSWERING = """
import os, sys
from pathlib import Path
from tournament.service.phones import submitting
from tournament.web import server

send = submitting.send_result
submitting.send_result = lambda *given, **named: (send(*given, **named), os._exit(9))
server.DEFAULT_PORT = 0
print(*server.HallServer(Path(sys.argv[1]), None, port=None, lan=False).start(), flush=True)
sys.stdin.read()
"""


def connect(phone):
    return socket.create_connection(("127.0.0.1", urlsplit(phone.address).port), timeout=10)


def begun(phone, length=999):
    request = f"POST /c/{phone.code}/result HTTP/1.1\r\nHost: localhost\r\n"
    return f"{request}Content-Length: {length}\r\n\r\n".encode()


def is_dropped(caller):
    with suppress(ConnectionError):
        return caller.recv(1) == b""
    return True


def test_no_bad_connection_stops_the_server(evening, phones, capfd, caplog):
    phone = phones[1]
    body = json.dumps(phone.result()).encode()
    chunked = begun(phone).replace(b"Content-Length: 999", b"Transfer-Encoding: chunked")
    bad = [b"", b"GET /sta", bytes(range(256)), begun(phone) + body, begun(phone, "x")]
    bad += [chunked + b"zz\r\n", b"GET /family HTTP/1.0\r\n\r\n", b"GET /" + b"a" * 70_000]
    with ExitStack() as left_open:
        for sent in bad:
            left_open.enter_context(connect(phone)).sendall(sent)
            with connect(phone) as aborted:
                linger = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
                aborted.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
                aborted.sendall(sent)
        assert phone.state()[0] == 200
        assert not evening.division().latest.has_results
        assert phone.post("result", body) == (200, {"status": "saved"})
    assert (*capfd.readouterr(), caplog.text) == ("", "", "")
    assert not (data_folder() / "errors.log").exists()


def test_a_request_that_never_ends_is_dropped(phones, monkeypatch):
    monkeypatch.setattr(connections, "EXCHANGE_SECONDS", 0.1)
    with connect(phones[1]) as silent, connect(phones[1]) as slow:
        slow.sendall(begun(phones[1]))
        assert is_dropped(silent)
        assert is_dropped(slow)


def test_the_longest_silent_connection_makes_room(phones, monkeypatch):
    monkeypatch.setattr(connections, "MOST_OPEN", 3)
    with ExitStack() as left_open:
        first, *_ = [left_open.enter_context(connect(phones[1])) for _ in range(3)]
        assert phones[1].state()[0] == 200
        assert is_dropped(first)


def test_a_server_killed_between_commit_and_answer_loses_and_doubles_nothing(
    evening, codes, server
):
    command = [sys.executable, "-c", DIES_BEFORE_ANSWERING, str(evening.file.path)]
    actions = len(undo.log(evening.file))
    doomed = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    with doomed, closing(doomed.stdin):
        phone = Phone(doomed.stdout.readline().strip(), codes[1])
        sent = phone.result()
        with pytest.raises(ConnectionError):
            phone.post("result", sent)
    assert doomed.returncode == 9
    assert [seat.score for seat in evening.division().latest.tables[0].seats] == sent["counts"]
    assert server.start() == [phone.address]
    assert phone.post("result", sent) == (200, {"status": "saved"})
    assert len(undo.log(evening.file)) == actions + 1
    assert len(inbox.phones(evening.file, evening.file.event().id).submissions) == 1
