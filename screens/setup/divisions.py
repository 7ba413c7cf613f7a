"""Adding, renaming and removing divisions."""

from collections.abc import Mapping

from screens.dialogs.form import Field, Form
from screens.dialogs.menu import Option, offer
from screens.players import contests
from screens.shell.base_app import BaseApp, Flow
from screens.shell.commands import command
from tournament.core.model import Division
from tournament.core.model.settings import Value
from tournament.service.setup import divisions
from tournament.service.unit_of_work import Done


def _division_fields(division: Division | None) -> list[Field]:
    return [
        Field("name", "Name", division and division.name, "such as Juniors"),
        Field(
            "grades",
            "Grades",
            division and division.grades,
            "such as K-2; empty to fill it by hand",
        ),
    ]


@command("Add a division", "An age group with its own champion, or a longest-spin contest")
async def add_division(app: BaseApp) -> None:
    scoring = app.event.general.settings.scoring
    kinds: dict[str, tuple[str, Mapping[str, Value]]] = {
        "tokens": ("Tokens", {"scoring": "tokens"}),
        "side": ("Longest spin: one turn each", divisions.SIDE_CONTEST),
        "seconds": ("Longest spin: in rounds, as in Setup", {"scoring": "seconds"}),
    }
    labels = {key: label for key, (label, _) in kinds.items()}
    contest = Field("contest", "Contest", scoring, choices=labels)

    def save(typed: dict[str, str]) -> Done:
        return app.do(divisions.add, typed["name"], typed["grades"], kinds[typed["contest"]][1])

    if await app.ask(
        Form("Add a division", [*_division_fields(None), contest], save, button="Add")
    ):
        added = app.event.named[-1]
        if added.settings.scoring != scoring and app.event.entrants:
            app.choose_division(added.id)
            await contests.enter_many(app)


async def division_menu(app: BaseApp, division: Division) -> None:
    def save(typed: dict[str, str]) -> Done:
        return app.do(divisions.edit, division.id, typed["name"], typed["grades"])

    app.choose_division(division.id)
    flows: list[Option[Flow]] = [
        Option(
            "Name and grades", lambda _: app.ask(Form("Division", _division_fields(division), save))
        ),
        Option("Enter players from the other contest", contests.enter_many),
        Option("Remove it", lambda _: app.do(divisions.remove, division.id)),
    ]
    if division.name:
        await offer(app, division.name, flows)
