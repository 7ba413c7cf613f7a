import json
from unittest.mock import Mock

import pytest

from tests.languages.made_up import LONG, MIRRORED, english_in
from tests.web.serving.phone import ask
from tournament.service.setup.settings import change_settings
from tournament.web import feed

pytestmark = pytest.mark.usefixtures("made_up_languages")


def get(phone, path, method="GET", body=None):
    status, _, answer = ask(phone.address, path, method, body)
    return status, json.loads(answer)


def states(phone):
    return ["/state.json", "/family.json", f"/c/{phone.code}/state.json"]


def test_data_is_in_the_language_asked_for_or_else_the_events(evening, phones):
    phone = phones[1]
    assert [get(phone, path)[1]["language"] for path in states(phone)] == ["en"] * 3
    change_settings(evening.file, {"language": LONG})
    for query, code in [("", LONG), ("?language=EN", "en"), (f"?language={MIRRORED}", MIRRORED)]:
        hall, family, card = (get(phone, path + query)[1] for path in states(phone))
        assert {state["language"] for state in (hall, family, card)} == {code}
        assert bool(english_in(family["divisions"][0]["rounds"][0]["name"])) == (code == "en")
        assert card["languages"] == family["languages"]
        assert {"code": LONG, "name": "Български"} in card["languages"]
        words = get(phone, "/words.json" + query)[1]
        assert (words["code"], "Try again" in words["messages"]) == (code, code != "en")


def test_one_build_serves_every_language_under_tags_of_their_own(phones, monkeypatch):
    monkeypatch.setattr(feed, "family_state", build := Mock(wraps=feed.family_state))
    answers = [ask(phones[0].address, f"/family.json?language={c}") for c in ("en", LONG, LONG)]
    assert len({headers["ETag"] for _, headers, _ in answers}) == 2
    assert build.call_count == 1


def test_an_unknown_language_is_refused_with_the_list(phones):
    phone = phones[1]
    answers = [get(phone, f"{path}?language=xx") for path in [*states(phone), "/words.json"]]
    answers.append(get(phone, f"/c/{phone.code}/call?language=xx", "POST", b'{"id": "one"}'))
    for status, answer in answers:
        assert status == 422
        assert "en (English)" in answer["error"]
    assert phone.state()[1]["sent"] == {}


def test_refusals_are_translated(evening, phones):
    phone = phones[1]
    change_settings(evening.file, {"language": MIRRORED})
    for path in ("/nothing", "/c/WRONG/state.json"):
        assert english_in(get(phone, path)[1]["error"]) == set()
        assert english_in(get(phone, f"{path}?language=en")[1]["error"])
    page = ask(phone.address, "/c/WRONG")[2].decode()
    assert f'lang="{MIRRORED}" dir="rtl"' in page
    assert get(phone, "/c/WRONG/state.json")[1]["error"] in page


def test_a_spoiled_or_misnamed_catalogue_leaves_the_pages_in_english(phones, tmp_path, monkeypatch):
    (tmp_path / "de.po").write_text("not a catalogue")
    (tmp_path / "copy of de.po").touch()
    monkeypatch.setenv("DREIDEL_LANGUAGES", str(tmp_path))
    status, state = get(phones[0], "/family.json?language=de")
    assert (status, state["language"]) == (200, "en")
    assert "copy of de" not in [one["code"] for one in state["languages"]]
