"""One module and one line in FORMATS are all that a format needs, in every front end."""

import csv
import json

import pytest
from pypdf import PdfReader

from tests.core.formats.one_game import OneGame
from tests.evening import NAMES, begin, division, play_out, seating
from tests.robot import driving
from tournament.__main__ import main
from tournament.core import formats
from tournament.service.play import hall, rounds
from tournament.service.setup.preferences import preferences
from tournament.web.hall_state import hall_state


@pytest.fixture(autouse=True)
def _listed(monkeypatch):
    monkeypatch.setattr(formats, "FORMATS", [*formats.FORMATS, OneGame])


async def test_it_is_chosen_and_played_in_the_app(file):
    begin(file, 4, table_size=2)
    async with driving(file) as robot:
        await robot.press("f8", "end")
        await robot.click("Way of playing")
        await robot.click("One game each")
        await robot.press("escape")
        await robot.sees("Seat the showdown")
        await robot.press("enter", "f5")
        await robot.enter([1, 12, 8, 0, 2, 15, 5, 0])
        winner = NAMES[seating(file)[2][0] - 1]
        await robot.press("f6")
        await robot.sees(winner, "Show")
        await robot.press("escape", "enter")
        await robot.sees("Mazal tov!", winner)


def test_it_is_listed_printed_exported_and_shown_in_the_hall(file, tmp_path, capsys):
    def dreidel(*arguments):
        assert main(["--db", str(file.path), *map(str, arguments)]) == 0, capsys.readouterr().err
        return capsys.readouterr().out

    def in_the_hall():
        return hall_state(file.event(), preferences(file), file.now())["divisions"][0]

    begin(file, 4, format="one-game")
    rounds.seat(file)
    assert json.loads(dreidel("tables", "--json"))[0]["kind"] == "showdown"
    assert (in_the_hall()["view"], in_the_hall()["round"]) == ("tables", "Showdown")
    play_out(file)
    assert in_the_hall()["view"] == "suspense"
    hall.reveal(file)
    assert in_the_hall()["champion"]["name"] == division(file).champion.name == NAMES[0]
    assert [row["score"] for row in json.loads(dreidel("standings", "--json"))] == [4, 3, 2, 1]
    dreidel("export", tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig") as exported:
        assert [row["Showdown"] for row in csv.DictReader(exported)] == ["4", "3", "2", "1"]
    for document in ("standings", "score-sheets", "certificates", "pack"):
        dreidel("print", document, "-o", tmp_path / "out.pdf")
        text = " ".join(page.extract_text() for page in PdfReader(tmp_path / "out.pdf").pages)
        assert NAMES[0] in text
