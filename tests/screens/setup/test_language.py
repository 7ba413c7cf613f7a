"""Choosing the room's language in the app."""

import subprocess
import sys

import pytest

from tests import evening
from tests.languages.made_up import LONG
from tests.robot import driving
from tournament.service.files import paper

_START_UP = """
import asyncio, pathlib, sys
import tournament.__main__
from tests.robot import driving
from tournament.service.tournament_file import TournamentFile

async def start():
    async with driving(TournamentFile(pathlib.Path(sys.argv[1]))) as robot:
        await robot.enter(["Party"])
        await robot.press("f8")
        await robot.sees("Heats")

asyncio.run(start())
print(*sys.modules)
"""


def test_an_evening_in_english_does_not_load_babel(tmp_path):
    command = [sys.executable, "-c", _START_UP, str(tmp_path / "new.db")]
    loaded = subprocess.check_output(command, text=True).split()
    assert "tournament.languages" in loaded
    assert "babel" not in loaded


@pytest.mark.parametrize("letter", ["peh", "shin"])
async def test_hebrew_offers_peh(file, tmp_path, monkeypatch, letter):
    (tmp_path / "he.po").touch()
    monkeypatch.setenv("DREIDEL_LANGUAGES", str(tmp_path))
    evening.begin(file)
    async with driving(file) as robot:
        await robot.press("f8", "end")
        await robot.click("Language")
        await robot.click("Hebrew")
        await robot.click(f"Ours have {letter}")
    assert (file.event().language, evening.division(file).settings.letters) == ("he", letter)


async def test_it_is_kept_for_another_kind_of_event(file, made_up_languages):
    evening.begin(file, year=2025, language=LONG, heats=5)
    async with driving(file) as robot:
        await robot.command("Start a new tournament")
        await robot.click("Party")
        await robot.click("Start (Enter)")
        event = robot.app.event
    assert (event.hebrew_year, event.language, event.general.settings.heats) == (5787, LONG, 2)


async def test_one_document_can_be_in_another_language(file, made_up_languages, monkeypatch):
    asked_for = []

    def print_document(_event, order, path, *_):
        asked_for.append(order.language)
        return paper.Printed(path)

    monkeypatch.setattr(paper, "print_document", print_document)
    evening.begin(file)
    async with driving(file) as robot:
        await robot.command("Print the certificates")
        await robot.click("English")
        await robot.click("Bulgarian")
        await robot.click("Print (Enter)")
    assert (asked_for, file.event().language) == ([LONG], "en")
