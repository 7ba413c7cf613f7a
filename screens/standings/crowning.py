"""Crowning the champion, and taking that back."""

from screens.phones.inbox import heard_everything
from screens.publishing import display, printing
from screens.shell.base_app import BaseApp, Flow
from screens.shell.commands import command
from screens.standings.celebration import Celebration
from tournament.service.play import finishing


@command("Crown the champion", "Finish the tournament")
async def crown(app: BaseApp) -> None:
    if not app.division.finished:
        if not await heard_everything(app, [app.division], "Before the crowning", "Crown anyway"):
            return
        done = app.do(finishing.finish, app.division.id)
        await app.go("standings")
        app.say_done(done)
    await celebrate(app)


async def celebrate(app: BaseApp) -> None:
    division = app.division
    offers: dict[str, Flow] = {
        "Print standings": printing.print_standings,
        "Certificates": printing.print_certificates,
    }
    if app.hall:
        offers = {"Reveal in the hall": display.reveal} | offers
    if division.champion and (
        flow := await app.ask(Celebration(app.event, division, division.champion, offers))
    ):
        await app.follow(flow)


@command("Reopen the tournament", "To correct something after the champion is crowned")
def reopen(app: BaseApp) -> None:
    app.do(finishing.reopen, app.division.id)
