"""What phones bring is pointed out. Nothing opens, since the desk may be typing."""

from collections.abc import Iterable

from screens.shell.base_app import BaseApp
from tournament.core.formats import format_of
from tournament.core.formats.answers import Tie
from tournament.core.model import Division, Table, Tournament
from tournament.core.phones import Item
from tournament.core.words import listed


def by_phone(division: Division) -> bool:
    return division.settings.results_by != "desk"


def ties_at(division: Division, tables: Iterable[Table]) -> dict[int, Tie]:
    """By table number, of those of the latest round whose players should not get up yet."""
    round_, format_ = division.latest, format_of(division)
    if round_ is None or division.finished or not by_phone(division):
        return {}
    saved = (table for table in tables if table.recorded)
    return {table.number: tie for table in saved for tie in format_.ties_at(round_, table)}


def point_out_ties(app: BaseApp, before: Tournament) -> None:
    missing = {placed.table.id for placed in before.tables() if not placed.table.recorded}
    tied = [
        f"table {number}"
        for division in app.event.divisions
        if division.latest
        for number in ties_at(division, (t for t in division.latest.tables if t.id in missing))
    ]
    if tied:
        app.say(f"A tie at {listed(tied, most=4)} needs a spin-off. Home (Esc) has it.")


def holding_up(app: BaseApp, division: Division, round_id: int | None) -> list[Item]:
    """The items without which the division cannot go on: of one round, or of any."""
    return [
        item
        for item in app.inbox
        if (placed := item.placed)
        and placed.division.id == division.id
        and round_id in (None, placed.round.id)
        and (not placed.table.recorded or item.submission.kind == "spin-off")
    ]
