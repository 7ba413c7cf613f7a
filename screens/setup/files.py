"""Undo, other years, backups, other files and the practice event."""

from functools import partial
from pathlib import Path

from screens.dialogs.files import file_to_open, file_to_save
from screens.dialogs.form import Field, Form
from screens.dialogs.menu import Menu, Option, confirm, offer
from screens.dialogs.pick import Item, PickOne
from screens.shell.base_app import BaseApp, Flow
from screens.shell.commands import command
from screens.widgets.buttons import FlowButton
from tournament import hanukkah
from tournament.core.errors import DreidelError, FileError
from tournament.core.model.years import Edition
from tournament.service.files import backups, undo
from tournament.service.setup import practice, tournaments
from tournament.service.unit_of_work import Done


@command("Undo", "Take back the latest action (Ctrl+Z)")
def undo_last(app: BaseApp) -> None:
    app.do(undo.undo, app.undo_state.undo)


@command("Redo", "Do again what was undone (Ctrl+Y)")
def redo_last(app: BaseApp) -> None:
    app.do(undo.redo, app.undo_state.redo)


@command("Start a new tournament", "Next year's, or a rehearsal")
async def new_tournament(app: BaseApp) -> None:
    await app.go("welcome")


@command("Open another year", "Any tournament in this file")
async def open_year(app: BaseApp) -> None:
    items = [Item(e, e.name, f"{e.hebrew_year} · {e.date}") for e in tournaments.editions(app.file)]
    if items and (edition := await app.ask(PickOne("Open which?", items))):
        await _open_edition(app, edition)


async def _open_edition(app: BaseApp, edition: Edition) -> None:
    app.file.tournament_id = edition.id
    app.reload()
    await app.go("home")


async def year_menu(app: BaseApp, edition: Edition) -> None:
    options: list[Option[Flow]] = [
        Option("Open it", partial(_open_edition, edition=edition)),
        Option("Name and date", partial(edit_tournament, edition=edition)),
        Option(
            "Delete it", partial(delete_tournament, edition=edition), "with its players and results"
        ),
    ]
    await offer(app, f"{edition.name}, {edition.hebrew_year}", options)


@command("Rename or re-date the tournament", "Its name and its date")
async def edit_tournament(app: BaseApp, edition: Edition | None = None) -> None:
    year = edition or app.event

    def save(typed: dict[str, str]) -> Done:
        return app.do(tournaments.edit, typed["name"], hanukkah.parse_date(typed["date"]), year.id)

    fields = [
        Field("name", "Name", year.name),
        Field("date", "Date", year.date, "2026-12-06"),
    ]
    await app.ask(Form("Name and date", fields, save))


@command("Delete this tournament", "With its players and results; undo brings it back")
def delete_tournament(app: BaseApp, edition: Edition | None = None) -> None:
    done = app.do(tournaments.delete, (edition or app.event).id)
    app.say_done(done._replace(notes=("Ctrl+Z brings it back.",)))


@command("Back up", "Save a copy of every year, on a stick perhaps")
async def back_up(app: BaseApp) -> None:
    suggested = f"Dreidel backup {app.now().astimezone():%Y-%m-%d}.db"
    if path := await file_to_save(app, "Back up to", suggested):
        app.show_done(await app.slowly("Backing up", backups.back_up, app.file, path))


@command("Restore a backup", "Go back to a saved copy")
async def restore(app: BaseApp, path: Path | None = None) -> None:
    path = path or await file_to_open(app, "Choose a backup")
    text = "Every year goes back to how it was then. What is here now is backed up first."
    if path and await confirm(app, f"Restore {path.stem}?", text, "Restore it"):
        done = await app.slowly("Restoring", backups.restore, app.file, path)
        app.forget_typing()
        app.show_done(done)


@command("Open another file", "Such as one copied from another laptop")
async def open_other_file(app: BaseApp) -> None:
    if path := await file_to_open(app, "Open a tournament file"):
        await open_file(app, path)
        app.say(f"Opened {path}", "good")


async def open_file(app: BaseApp, path: Path) -> None:
    app.open_file(path)
    app.real_file = path
    await app.go("home")


@command("Try a practice event", "Invented players, in a throwaway file")
async def start_practice(app: BaseApp) -> None:
    making = practice.practice_file()
    path = await app.slowly("Setting up a practice event", app.cleanup.enter_context, making)
    app.open_file(path, practice=True)
    await app.go("home")


@command("Leave the practice event", "Back to your own tournaments")
async def leave_practice(app: BaseApp) -> None:
    if not app.practice:
        raise DreidelError("This is not the practice event.")
    if app.real_file:
        await open_file(app, app.real_file)
    else:
        app.exit()


async def rescue(app: BaseApp, trouble: FileError) -> None:
    """Offer ways on until a file is open, or the organiser quits."""
    if any(isinstance(screen, _Trouble) for screen in app.screen_stack):
        return
    hall = app.hall
    app.close_file()
    message = trouble.message
    while not app.has_file:
        way = await app.ask(_Trouble(trouble.title, _ways_on(trouble), message))
        if way is None:
            app.exit()
            return
        try:
            await app.follow(way)
        except DreidelError as refusal:
            message = refusal.message
    if hall and app.file.path == trouble.path:
        app.hall = hall[0], hall[0].start()


class _Trouble(Menu[Flow]):
    def cancel_button(self, label: str = "Quit") -> FlowButton:
        return super().cancel_button(label)


def _ways_on(trouble: FileError) -> list[Option[Flow]]:
    path, backup = trouble.path, trouble.backup
    something_there = backups.has_content(path)
    ways: list[Option[Flow]] = []
    if backup:
        when, put_back = backup.stem[5:], partial(_replace, path=path, backup=backup)
        if trouble.rescued:
            ways.append(Option("Put it back and carry on", put_back, "nothing is lost"))
        elif trouble.damaged:
            ways.append(Option("Restore the latest backup", put_back, when))
        else:
            use_copy = partial(_open_copy, path=path, backup=backup)
            ways.append(Option("Use a copy of the latest backup", use_copy, when))
    if trouble.rescued and something_there:
        ways.append(Option("Use the file that is there now", partial(_accept, path=path)))
    else:
        ways.append(Option("Try again", partial(open_file, path=path)))
    ways.append(Option("Open another file", open_other_file))
    if trouble.damaged and not something_there:
        ways.append(Option("Start afresh", partial(_start_afresh, path=path), "the backups stay"))
    else:
        ways.append(Option("Start a new file", _new_file))
    return ways


async def _replace(app: BaseApp, path: Path, backup: Path) -> None:
    done = await app.slowly("Restoring", backups.restore_file, path, backup)
    await open_file(app, path)
    app.say_done(done)


async def _accept(app: BaseApp, path: Path) -> None:
    await open_file(app, path)
    backups.accept_replacement(app.file)


async def _start_afresh(app: BaseApp, path: Path) -> None:
    backups.start_afresh(path)
    await open_file(app, path)


async def _open_copy(app: BaseApp, path: Path, backup: Path) -> None:
    if copy := await file_to_save(app, "Save the copy as", f"Copy of {path.name}"):
        backups.refuse_if_same(path, copy)
        backups.copy_backup(backup, copy, in_place_of=path)
        await open_file(app, copy)


async def _new_file(app: BaseApp) -> None:
    if path := await file_to_save(app, "Keep tournaments in", "Dreidel tournaments.db"):
        await open_file(app, path)
