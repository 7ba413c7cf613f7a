"""Undo, other windows, backups, and things going wrong with the file or the program."""

from datetime import date

import pytest

from screens.setup import years
from screens.widgets.search import dropped_file
from tests import evening
from tests.evening import entrant
from tests.robot import Robot, app_at, driving
from tournament.core.errors import DreidelError
from tournament.service.files import backups, undo
from tournament.service.people import persons, players
from tournament.service.people.registration import Details
from tournament.service.play import rounds
from tournament.service.setup import tournaments
from tournament.service.setup.years import choose_year, editions
from tournament.service.tournament_file import data_folder


async def test_undo_reaches_back_to_welcome_and_redo_returns(file):
    evening.begin(file)
    async with driving(file) as robot:
        await robot.press("ctrl+z")
        await robot.sees("Start a tournament")
        await robot.press("ctrl+y")
        await robot.sees("Add the players")


async def test_another_windows_change_shows_and_typing_stays(file):
    evening.begin(file, 1)
    async with driving(file) as robot:
        await robot.press("f2")
        await robot.type("Lev")
        players.add(file, Details("Lev Katz"))
        await robot.sees("2 of 2 here", "✓    Lev Katz", "Enter: Add Lev and")


async def test_a_backup_is_saved_where_the_picker_says_with_a_click(file, documents):
    evening.begin(file, 1)
    async with driving(file) as robot:
        await robot.command("Back up")
        await robot.click("Save")
        await robot.sees("Backed up to")
    assert [path.name for path in documents.iterdir()] == ["Dreidel backup 2026-12-06.db"]


async def test_an_automatic_backup_is_restored_from_setup(file):
    evening.begin(file, 4)
    rounds.seat(file)
    evening.save_all(file)
    async with driving(file) as robot:
        await robot.press("f8", "left", "left", "enter", "enter")
        await robot.sees("Restored", "0/1 in")


async def test_a_damaged_file_is_offered_its_backup_and_kept(file, now, tmp_path):
    evening.begin(file, 4)
    rounds.seat(file)
    file.close()
    file.path.write_bytes(b"not a database" * 100)
    async with driving(file) as robot:
        await robot.sees("is damaged", "Restore the latest backup")
        await robot.press("enter")
        await robot.sees("Start the clock")
    (kept,) = tmp_path.glob("*.damaged-*")
    assert kept.read_bytes().startswith(b"not a database")


async def test_an_unexpected_error_is_logged_and_the_app_carries_on(file, now, monkeypatch):
    evening.begin(file, 4)
    monkeypatch.setattr(rounds, "seat", lambda *_, **__: {}["Miriam Adler"])
    async with app_at(file.path, now).run_test() as pilot:
        robot = Robot(pilot)
        await robot.press("enter")
        await robot.sees("Something unexpected went wrong")
        await robot.press("f2")
        await robot.sees("Miriam Adler")
    assert "KeyError" in (data_folder() / "errors.log").read_text(encoding="utf-8")


@pytest.mark.parametrize("dropped", ["{}", "'{}' ", '"{}"', "& '{}'"])
def test_a_dropped_path_is_recognised_however_it_is_quoted(tmp_path, dropped):
    path = tmp_path / "class list.csv"
    path.touch()
    assert dropped_file(dropped.format(path)) == path
    assert dropped_file(path.as_uri()) == path
    assert dropped_file("Miriam Adler") is None


@pytest.fixture
def documents(tmp_path, monkeypatch):
    folder = tmp_path / "old [" / "x]"
    folder.mkdir(parents=True)
    monkeypatch.setattr("screens.dialogs.files.user_documents_path", lambda: folder)
    return folder


async def test_the_picker_survives_an_impossible_name_and_opens_a_dropped_one(file, documents):
    evening.begin(file, 1)
    other = documents / "last year.db"
    backups.back_up(file, other)
    async with driving(file) as robot:
        await robot.command("Open another file")
        await robot.paste("n" * 300)
        await robot.press("enter")
        refusals = "That name or folder cannot be used", "must exist"  # Windows finds no such file.
        await robot.until(lambda: any(refusal in robot.screen for refusal in refusals))
        await robot.sees("old [")
        await robot.press("ctrl+u")
        await robot.paste(f"'{other}' ")
        await robot.press("enter")
        await robot.until(lambda: robot.app.file.path == other)


async def test_another_year_is_deleted_without_leaving_this_one(file):
    for year in (2024, 2025, 2026):
        tournaments.start(file, f"Night {year}", date(year, 12, 10))
    newest, _, oldest = editions(file)
    async with driving(file) as robot:
        await robot.command("Open another year")
        await robot.press("down", "enter")
        robot.app.launch(lambda app: years.year_menu(app, oldest))
        await robot.click("Delete it")
        await robot.sees("Night 2025 ·", "Delete Night 2024")
    assert [edition.name for edition in editions(file)] == [newest.name, "Night 2025"]


def test_undoing_a_deletion_takes_the_newest_tournament_in_hand_again(file):
    for year in (2025, 2026):
        tournaments.start(file, f"Night {year}", date(year, 12, 10))
    tournaments.delete(file)
    choose_year(file, "Night 2025")
    undo.undo(file)
    assert file.event().name == "Night 2026"


async def test_a_file_locked_during_a_search_is_reported(file, monkeypatch):
    def locked(*_, **__):
        raise DreidelError("It is locked.")

    evening.begin(file, 1)
    monkeypatch.setattr(persons, "everyone", locked)
    async with driving(file) as robot:
        await robot.press("f2")
        await robot.type("Lev")
        await robot.sees("It is locked.", "Add “Lev”")


async def test_a_choice_does_not_fall_on_whoever_has_taken_that_number(file):
    evening.begin(file, 1)
    async with driving(file) as robot:
        await robot.command("Remove a player")
        players.remove(file, entrant(file, 1))
        players.add(file, Details("Lev Katz"))
        await robot.press("enter")
        await robot.sees("has just removed Miriam Adler")
    assert file.event().entrant(1).name == "Lev Katz"
