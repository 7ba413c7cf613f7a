"""Undo, other years, backups, other files and the practice event."""

from functools import partial
from pathlib import Path

from screens.dialogs.files import file_to_open, file_to_save
from screens.dialogs.form import Field, Form
from screens.dialogs.menu import Menu, confirm, offer
from screens.dialogs.pick import Item, PickOne
from screens.shell.base_app import Flow, Host
from screens.shell.commands import command
from screens.widgets.buttons import Do
from tournament import hanukkah
from tournament.core.errors import DreidelError, FileError
from tournament.core.model.years import Edition
from tournament.service.files import backups, undo
from tournament.service.setup import practice, tournaments
from tournament.service.unit_of_work import Done


@command("Undo", "Take back the latest action (Ctrl+Z)")
def undo_last(host: Host) -> None:
    host.do(undo.undo, host.undo_state.undo)


@command("Redo", "Do again what was undone (Ctrl+Y)")
def redo_last(host: Host) -> None:
    host.do(undo.redo, host.undo_state.redo)


@command("Start a new tournament", "Next year's, or a rehearsal")
async def new_tournament(host: Host) -> None:
    await host.go("welcome")


@command("Open another year", "Any tournament in this file")
async def open_year(host: Host) -> None:
    items = [
        Item(e, e.name, f"{e.hebrew_year} · {e.date}") for e in tournaments.editions(host.file)
    ]
    if items and (edition := await host.ask(PickOne("Open which?", items))):
        await _open_edition(host, edition)


async def _open_edition(host: Host, edition: Edition) -> None:
    host.file.tournament_id = edition.id
    host.reload()
    await host.go("home")


async def year_menu(host: Host, edition: Edition) -> None:
    options: list[tuple[str, Flow]] = [
        ("Open it", partial(_open_edition, edition=edition)),
        ("Name and date", partial(edit_tournament, edition=edition)),
        ("Delete it\twith its players and results", partial(delete_tournament, edition=edition)),
    ]
    await offer(host, f"{edition.name}, {edition.hebrew_year}", options)


@command("Rename or re-date the tournament", "Its name and its date")
async def edit_tournament(host: Host, edition: Edition | None = None) -> None:
    year = edition or host.event

    def save(typed: dict[str, str]) -> Done:
        return host.do(tournaments.edit, typed["name"], hanukkah.parse_date(typed["date"]), year.id)

    fields = [
        Field("name", "Name", year.name),
        Field("date", "Date", year.date, "2026-12-06"),
    ]
    await host.ask(Form("Name and date", fields, save))


@command("Delete this tournament", "With its players and results; undo brings it back")
def delete_tournament(host: Host, edition: Edition | None = None) -> None:
    done = host.do(tournaments.delete, (edition or host.event).id)
    host.say_done(done._replace(notes=("Ctrl+Z brings it back.",)))


@command("Back up", "Save a copy of every year, on a stick perhaps")
async def back_up(host: Host) -> None:
    suggested = f"Dreidel backup {host.now().astimezone():%Y-%m-%d}.db"
    if path := await file_to_save(host, "Back up to", suggested):
        host.show_done(await host.slowly("Backing up", backups.back_up, host.file, path))


@command("Restore a backup", "Go back to a saved copy")
async def restore(host: Host, path: Path | None = None) -> None:
    path = path or await file_to_open(host, "Choose a backup")
    text = "Every year goes back to how it was then. What is here now is backed up first."
    if path and await confirm(host, f"Restore {path.stem}?", text, "Restore it"):
        done = await host.slowly("Restoring", backups.restore, host.file, path)
        host.forget_typing()
        host.show_done(done)


@command("Open another file", "Such as one copied from another laptop")
async def open_other_file(host: Host) -> None:
    if path := await file_to_open(host, "Open a tournament file"):
        await open_file(host, path)
        host.say(f"Opened {path}", "good")


async def open_file(host: Host, path: Path) -> None:
    host.open_file(path)
    host.real_file = path
    await host.go("home")


@command("Try a practice event", "Invented players, in a throwaway file")
async def start_practice(host: Host) -> None:
    making = practice.practice_file()
    path = await host.slowly("Setting up a practice event", host.cleanup.enter_context, making)
    host.open_file(path, practice=True)
    await host.go("home")


@command("Leave the practice event", "Back to your own tournaments")
async def leave_practice(host: Host) -> None:
    if not host.practice:
        raise DreidelError("This is not the practice event.")
    if host.real_file:
        await open_file(host, host.real_file)
    else:
        host.exit()


async def rescue(host: Host, trouble: FileError) -> None:
    """Offer ways on until a file is open, or the organiser quits."""
    if any(isinstance(screen, _Trouble) for screen in host.screen_stack):
        return
    hall = host.hall
    host.close_file()
    message = trouble.message
    while not host.has_file:
        way = await host.ask(_Trouble(trouble.title, _ways_on(trouble), message))
        if way is None:
            host.exit()
            return
        try:
            await host.follow(way)
        except DreidelError as refusal:
            message = refusal.message
    if hall and host.file.path == trouble.path:
        host.hall = hall[0], hall[0].start()


class _Trouble(Menu[Flow]):
    def cancel_button(self, label: str = "Quit") -> Do:
        return super().cancel_button(label)


def _ways_on(trouble: FileError) -> list[tuple[str, Flow]]:
    path, backup = trouble.path, trouble.backup
    something_there = backups.has_content(path)
    ways: list[tuple[str, Flow]] = []
    if backup:
        when, put_back = backup.stem[5:], partial(_replace, path=path, backup=backup)
        if trouble.rescued:
            ways.append(("Put it back and carry on\tnothing is lost", put_back))
        elif trouble.damaged:
            ways.append((f"Restore the latest backup\t{when}", put_back))
        else:
            use_copy = partial(_open_copy, path=path, backup=backup)
            ways.append((f"Use a copy of the latest backup\t{when}", use_copy))
    if trouble.rescued and something_there:
        ways.append(("Use the file that is there now", partial(_accept, path=path)))
    else:
        ways.append(("Try again", partial(open_file, path=path)))
    ways.append(("Open another file", open_other_file))
    if trouble.damaged and not something_there:
        ways.append(("Start afresh\tthe backups stay", partial(_start_afresh, path=path)))
    else:
        ways.append(("Start a new file", _new_file))
    return ways


async def _replace(host: Host, path: Path, backup: Path) -> None:
    done = await host.slowly("Restoring", backups.restore_file, path, backup)
    await open_file(host, path)
    host.say_done(done)


async def _accept(host: Host, path: Path) -> None:
    await open_file(host, path)
    backups.accept_replacement(host.file)


async def _start_afresh(host: Host, path: Path) -> None:
    backups.start_afresh(path)
    await open_file(host, path)


async def _open_copy(host: Host, path: Path, backup: Path) -> None:
    if copy := await file_to_save(host, "Save the copy as", f"Copy of {path.name}"):
        backups.refuse_if_same(path, copy)
        backups.copy_backup(backup, copy, in_place_of=path)
        await open_file(host, copy)


async def _new_file(host: Host) -> None:
    if path := await file_to_save(host, "Keep tournaments in", "Dreidel tournaments.db"):
        await open_file(host, path)
