import gzip
import json
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from unittest.mock import Mock

import pytest

from tests.web.serving.phone import Phone, ask
from tournament.service.files import undo
from tournament.service.phones import cards, submitting
from tournament.service.play import rounds
from tournament.service.play.hall import Presence
from tournament.service.setup.settings import change_settings
from tournament.service.tournament_file import data_folder
from tournament.web import feed

SAVED, WAITING = (200, {"status": "saved"}), (200, {"status": "waiting"})


@contextmanager
def unchanged(evening):
    before = evening.file.path.read_bytes()
    yield
    assert evening.file.path.read_bytes() == before


def refused(answer):
    """The status, of an answer that must carry a sentence."""
    status, body = answer
    assert body["error"].endswith("."), body
    return status


def scores(evening):
    return [seat.score for seat in evening.division().latest.tables[0].seats]


def test_a_result_is_saved_once_and_an_undone_one_stays_undone(evening, phones):
    phone, sent = phones[1], phones[1].result()
    assert phone.post("result", sent) == SAVED
    assert scores(evening) == sent["counts"]
    assert phone.state()[1]["game"] is None
    with unchanged(evening):
        assert phone.post("result", sent) == SAVED
    undo.undo(evening.file)
    with unchanged(evening):
        assert phone.post("result", sent) == (200, {"status": "undone"})
    assert phone.state()[1]["game"]["id"] == sent["game"]


@pytest.mark.parametrize("settings", [{"scoring": "seconds"}])
def test_the_longest_spin_is_sent_in_seconds(evening, phones):
    phone = phones[1]
    for wrong in (-0.5, 3600.01, 1e300, True, "12.5"):
        assert refused(phone.post("result", phone.result(counts=[wrong, 1, 2, 3]))) == 422
    assert phone.post("result", phone.result(counts=[12.34, 0.1 + 0.2, 7, "absent"])) == SAVED
    assert scores(evening)[:3] == [1234, 30, 700]


def test_the_door_checks_in_and_adds_a_walk_in_once(evening, phones):
    door, walk_in = phones[0], {"id": "w", "name": "<b>Zoë</b> Gold", "grade": 4, "class": "4B"}
    added = 200, {"status": "saved", "number": 13}
    assert [door.post("walk-in", walk_in) for _ in range(2)] == [added, added]
    assert [e.name for e in evening.file.event().entrants[12:]] == ["<b>Zoë</b> Gold"]
    assert door.post("check-in", {"number": 1})[1]["status"] == "saved"


def test_what_is_malformed_is_refused(evening, phones):
    door, phone, good = phones[0], phones[1], phones[1].result()
    text = json.dumps(good).encode()
    odd = [None, True, -1, 1.5, 10**30, [], {}, [[1]]]
    bodies = [
        *(b"", b"{", b"[]", b"null", b"7", b"\xff\xfe", text + b"}", b"[" * 16_000),
        json.dumps(good).encode("utf-16"),
        text.replace(b"first", b"\xc3("),
        text.replace(b'"pot": 0', b'"pot": ' + b"9" * 5000),
        *(text.replace(b'"pot": 0', b'"pot": ' + pot) for pot in (b"NaN", b"1e999", b"0.0")),
        *(good | {key: value} for key in good for value in odd),
        *(good | {"id": key} for key in ("", "a" * 101, "a\0", "\ud800")),
        *(good | {"game": game} for game in ("", "one", "9" * 5000 + "-a")),
        *(good | {"counts": [count, 1, 1, 1]} for count in (*odd, 10.0, "10", "a", float("nan"))),
        *(good | {"went_out": turns} for turns in (1, [1], [True] * 4, [-1] * 4, ["1"] * 4)),
        good | {"eaten": "yes"},
    ]
    others = [
        *((phone, "spin-off", good | {"order": order}) for order in (*odd, [1, 1], [999])),
        *((phone, "call", {"id": "c", "why": why}) for why in ("title", 1, [])),
        *((door, "check-in", {"number": number}) for number in (*odd, "1", 1.0, 999)),
        *((door, "walk-in", {"id": "w", "name": name}) for name in (*odd, " ", "a" * 999)),
        *((door, "walk-in", {"id": "w", "name": "Lev", "division": d}) for d in (99, "None", [])),
    ]
    with unchanged(evening):
        for sender, action, body in [*((phone, "result", body) for body in bodies), *others]:
            assert refused(sender.post(action, body)) == 422, body


def test_a_body_over_16_kb_is_refused_however_it_is_sent(evening, phones):
    fits = json.dumps(phones[1].result()).encode().ljust(16_384)
    with unchanged(evening):
        assert refused(phones[1].post("result", fits + b" ")) == 413
        assert refused(phones[1].post("result", iter([fits, b" "]))) == 413
    assert phones[1].post("result", iter([fits[:9], fits[9:]])) == SAVED


def test_an_unknown_or_void_card_is_not_found(evening, phones):
    sent = phones[1].result()
    cards.void(evening.file, phones[1].code)
    for code in (phones[1].code, "A" * 10, "%00%ff", "%3Cb%3E"):
        phone = Phone(phones[1].address, code)
        with unchanged(evening):
            assert refused(phone.state()) == refused(phone.post("result", sent)) == 404
        status, headers, page = phone.open()
        assert (status, headers.get_content_type()) == (404, "text/html")
        assert b"Ask the desk" in page


def test_a_card_has_only_its_own_rights(evening, phones):
    sent = phones[1].result()
    with unchanged(evening):
        assert refused(phones[0].post("result", sent)) == 403
        assert refused(phones[2].post("result", sent)) == 403
        assert refused(phones[1].post("check-in", {"number": 1})) == 403
        assert refused(phones[1].post("walk-in", {"id": "w", "name": "Lev"})) == 403
    change_settings(evening.file, {"results_by": "desk"})
    with unchanged(evening):
        assert refused(phones[1].state()) == refused(phones[1].post("result", sent)) == 403
    assert (phones[1].open()[0], phones[0].state()[0]) == (403, 200)


def test_counts_for_an_earlier_line_up_are_refused(evening, phones):
    sent = phones[1].result()
    rounds.draw_again(evening.file, evening.division().id)
    with unchanged(evening):
        assert refused(phones[1].post("result", sent)) == 409


def test_one_card_cannot_fill_the_inbox(evening, phones):
    wrong = [phones[1].result(id=str(n), pot=n + 1) for n in range(submitting.MOST_WAITING + 1)]
    assert all(phones[1].post("result", body) == WAITING for body in wrong[1:])
    with unchanged(evening):
        assert refused(phones[1].post("result", wrong[0])) == 429
    assert phones[2].post("result", phones[2].result()) == SAVED


def test_after_twenty_misses_only_the_cards_already_used_work(phones):
    sent = [phone.result() for phone in phones[1:3]]
    with ThreadPoolExecutor(10) as several:
        wrong = several.map(lambda n: Phone(phones[0].address, f"WRONG{n}").state(), range(30))
        assert sorted(map(refused, wrong)) == [404] * 20 + [429] * 10
    assert refused(phones[3].state()) == phones[3].open()[0] == 429
    assert [phones[1].post("result", sent[0]), phones[2].post("result", sent[1])] == [SAVED] * 2


def test_other_sites_can_neither_read_nor_send(evening, phones):
    phone, sent = phones[1], phones[1].result()
    with unchanged(evening):
        for origin in ("http://elsewhere.example", "null", "http://127.0.0.1:1"):
            assert refused(phone.post("result", sent, Origin=origin)) == 403
        assert refused(phone.post("result", sent, **{"Sec-Fetch-Site": "cross-site"})) == 403
        status, headers, _ = ask(phone.address, f"/c/{phone.code}/result", "OPTIONS")
        assert (status, headers["Access-Control-Allow-Origin"]) == (405, None)
        assert phone.open(Host="elsewhere.example")[0] == 400
    assert phone.post("result", sent, Origin=phone.address.rstrip("/")) == SAVED


def test_no_code_is_public_or_logged(phones, codes, monkeypatch):
    phone = phones[1]
    assert phone.post("result", phone.result()) == SAVED
    assert phone.open()[1]["Referrer-Policy"] == "strict-origin"
    seen = [ask(phone.address, path)[2] for path in ("/state.json", "/family.json", "/")]
    monkeypatch.setattr(submitting, "call_the_desk", Mock(side_effect=KeyError(phone.code)))
    assert refused(phone.post("call", {"id": "c"})) == 500
    seen.append((data_folder() / "errors.log").read_bytes())
    assert b"KeyError" in seen[-1]
    assert not [code for code in codes if code.encode() in b"".join(seen)]


def test_a_state_is_built_once_for_each_change_and_off_the_event_loop(phones, monkeypatch):
    threads, build = [], feed.card_state

    def watched(*arguments):
        threads.append(threading.current_thread().name)
        return build(*arguments)

    monkeypatch.setattr(feed, "card_state", watched)
    address, path = phones[1].address, f"/c/{phones[1].code}/state.json"
    _, headers, body = ask(address, path)
    known = {"If-None-Match": headers["ETag"]}
    assert ask(address, path, **known)[0] == 304
    assert gzip.decompress(ask(address, path, **{"Accept-Encoding": "gzip"})[2]) == body
    assert phones[1].post("call", {"id": "c"}) == WAITING
    assert ask(address, path, **known)[0] == 200
    assert threads == ["file clerk_0"] * 2


def test_a_locked_file_is_said_to_be_busy_and_the_hall_goes_on(evening, phones, monkeypatch):
    monkeypatch.setattr("tournament.web.serving.clerk.PATIENCE_SECONDS", 0)
    phone, sent = phones[1], phones[1].result()
    hall = ask(phone.address)[2]
    with closing(sqlite3.connect(evening.file.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        status, answer = phone.post("result", sent)
        assert (status, evening.file.path.name in answer["error"]) == (503, False)
        assert (ask(phone.address)[2], phone.state()[0]) == (hall, 200)
    assert phone.post("result", sent) == SAVED


def test_the_app_can_tell_which_cards_have_a_phone(server, phones):
    assert server.presence() == Presence()
    assert [phones[0].state()[0], phones[2].state()[0]] == [200, 200]
    assert server.presence() == Presence(phones=0, tables=frozenset({2}), door=True)
