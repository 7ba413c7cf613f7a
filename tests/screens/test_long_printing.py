import asyncio
import threading

import pytest

from tests import evening
from tests.robot import driving
from tournament.service.files import paper


@pytest.fixture
def long_job(monkeypatch):
    """Stays at 40% until `done` is set, and sets `ended` however it ends."""
    done, ended = threading.Event(), threading.Event()

    def print_document(event, order, path, now, logo, progress):
        try:
            while not done.wait(0.05):
                progress(0.4)
            return paper.Printed(path)
        finally:
            ended.set()

    monkeypatch.setattr(paper, "print_document", print_document)
    yield done, ended
    done.set()


async def test_a_long_pdf_shows_its_progress_until_cancelled_or_saved(file, long_job):
    done, ended = long_job
    evening.begin(file, 4)
    async with driving(file) as robot:
        await robot.command("Print the standings")
        await robot.sees("Making the PDF: Standings", "40%")
        await robot.press("escape")
        await robot.sees("Printing was cancelled")
        assert ended.is_set()
        await robot.command("Print the standings")
        await robot.sees("40%")
        done.set()
        await robot.sees("Saved")
        assert "40%" not in robot.screen


async def test_quitting_stops_it(file, long_job):
    _, ended = long_job
    evening.begin(file, 4)
    async with driving(file) as robot:
        await robot.command("Print the standings")
        await robot.sees("40%")
    assert await asyncio.to_thread(ended.wait, 120)
