"""Saying on which day a game of open play took place."""

from datetime import date, timedelta

from screens.dialogs.form import Field, Form
from screens.dialogs.menu import Menu, Option
from screens.shell.base_app import BaseApp
from tournament import dates
from tournament.wording.nights import day_heading

_DAYS_OFFERED = 8


async def ask_day(app: BaseApp, shown: date | None) -> date | None:
    days = [app.today() - timedelta(days=ago) for ago in range(_DAYS_OFFERED)]
    names = ["Today", "Yesterday", *(f"{day:%A}" for day in days[2:])]
    options: list[Option[date | str]] = [
        Option(name, day, day_heading(day)) for name, day in zip(names, days, strict=True)
    ]
    options.append(Option("An earlier day…", "earlier"))
    title, start = "When was this game played?", days.index(shown) if shown in days else 0
    chosen = await app.ask(Menu(title, options, start=start))
    if not isinstance(chosen, str):
        return chosen
    fields = [Field("date", "Date", shown, "such as 6 Dec 2026")]
    return await app.ask(Form(title, fields, lambda typed: dates.parse_date(typed["date"])))
