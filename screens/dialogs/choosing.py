"""Questions that many flows begin with."""

from collections.abc import Iterable

from screens.dialogs.menu import Menu, Option
from screens.dialogs.pick import Item, PickOne
from screens.shell.base_app import BaseApp
from screens.text import crowned, division_name
from tournament.core.errors import DreidelError
from tournament.core.model import Division, Entrant


def item_for(entrant: Entrant, detail: str = "") -> Item[Entrant]:
    group = entrant.class_name or (None if entrant.team_name else entrant.family_name)
    facts = (f"#{entrant.shown_number}", group, *entrant.member_names)
    new_facts = (fact for fact in facts if fact and f"({fact})" not in entrant.label)
    return Item(entrant, crowned(entrant), detail or ", ".join(new_facts))


async def pick_player(
    app: BaseApp, title: str, among: Iterable[Entrant] | None = None
) -> Entrant | None:
    items = [item_for(entrant) for entrant in (app.event.entrants if among is None else among)]
    if not items:
        raise DreidelError("There is nobody to choose. Add players first.")
    return await app.ask(PickOne(title, items))


async def pick_division(app: BaseApp, title: str, among: Iterable[Division]) -> Division | None:
    options = [Option(division_name(d), d, f"{len(d.entrants)} registered") for d in among]
    if not options:
        raise DreidelError("There is no division to choose. Add one in Setup.")
    return await app.ask(Menu(title, options))


async def pick_scope(
    app: BaseApp, title: str, no_division: str, about: str = "", start: int = 0
) -> int | None:
    """A division's id; or 0 for the first choice, which names none."""
    options = [
        Option(no_division, 0, about),
        *(Option(division_name(d), d.id) for d in app.event.divisions),
    ]
    return await app.ask(Menu(title, options, start=[o.value for o in options].index(start)))
