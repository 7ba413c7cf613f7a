"""The ways on when the file is damaged, gone or replaced."""

from functools import partial
from pathlib import Path

from screens.dialogs.files import file_to_save
from screens.dialogs.menu import Menu, Option
from screens.setup.files import open_file, open_other_file
from screens.shell.base_app import BaseApp, Flow
from screens.widgets.buttons import FlowButton
from tournament.core.errors import DreidelError, FileError
from tournament.service.files import backups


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
