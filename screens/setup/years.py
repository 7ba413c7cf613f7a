"""Starting, opening, renaming and deleting a year's tournament."""

from functools import partial

from screens.dialogs.form import Field, Form
from screens.dialogs.menu import Option, offer
from screens.dialogs.pick import Item, PickOne
from screens.shell.base_app import BaseApp, Flow
from screens.shell.commands import command
from tournament import dates
from tournament.core.model.years import Edition
from tournament.service.setup import tournaments
from tournament.service.setup.years import editions
from tournament.service.unit_of_work import Done


@command("Start a new tournament", "Next year's, or a rehearsal")
async def new_tournament(app: BaseApp) -> None:
    await app.go("welcome")


@command("Open another year", "Any tournament in this file")
async def open_year(app: BaseApp) -> None:
    items = [Item(e, e.name, f"{e.hebrew_year} · {e.date}") for e in editions(app.file)]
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
        return app.do(tournaments.edit, typed["name"], dates.parse_date(typed["date"]), year.id)

    fields = [
        Field("name", "Name", year.name),
        Field("date", "Date", year.date, "such as 6 Dec 2026"),
    ]
    await app.ask(Form("Name and date", fields, save))


@command("Delete this tournament", "With its players and results; undo brings it back")
def delete_tournament(app: BaseApp, edition: Edition | None = None) -> None:
    done = app.do(tournaments.delete, (edition or app.event).id)
    app.say_done(done._replace(notes=("Ctrl+Z brings it back.",)))
