"""Before a second tournament is started for one year's title."""

from typing import Literal

from screens.dialogs.menu import Menu, Option
from screens.shell.base_app import BaseApp
from tournament.core.model import Tournament
from tournament.service.setup import tournaments

Answer = Literal["carry-on", "friendly", "title", "next-year"]


async def ask_about(app: BaseApp, first: Tournament) -> Answer | None:
    options: list[Option[Answer]] = [
        Option("Make it a friendly", "friendly", "the title is not at stake"),
        Option("Play for the title", "title", "the later winner holds it"),
        Option("I meant next year", "next-year", "the date moves to next Hanukkah"),
    ]
    if tournaments.can_carry_on(first):
        options.insert(
            0, Option("Carry on with it", "carry-on", "every game counts towards one title")
        )
    text = f"{first.name} is already for the title of {first.hebrew_year}."
    return await app.ask(Menu("A second tournament this year?", options, text))
