"""What is asked when a correction changes the cut, or comes after the finish."""

from screens.dialogs.menu import Menu, Option, confirm
from screens.shell.base_app import BaseApp
from tournament.core.model import Division
from tournament.service.play import finishing, results
from tournament.service.play.results import UpsetError


async def choose_after_upset(app: BaseApp, upset: UpsetError) -> results.OnUpset | None:
    options: list[Option[results.OnUpset]] = [Option("Save, and keep the seating", "keep")]
    if upset.can_reseat:
        options.insert(0, Option("Save, and seat that round again", "reseat"))
    played = [] if upset.can_reseat else ["That round has been played, and its results stand."]
    return await app.ask(Menu(upset.title, options, "\n".join([*upset.effects, *played])))


async def offer_to_reopen(app: BaseApp, division: Division) -> bool:
    text = "The champion has been crowned. After the correction you crown the champion again."
    if await confirm(app, "Reopen to correct it?", text, "Reopen and correct"):
        app.do(finishing.reopen, division.id)
    return not app.event.division(division.id).finished
