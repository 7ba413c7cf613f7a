"""Class against class, for the assembly; or every class's own standings."""

from tournament.core.errors import DreidelError
from tournament.core.names import alphabetical
from tournament.core.phrases import phrase, phrase_as, plural
from tournament.printing.data import Data
from tournament.printing.sheets.parts import Job, public_person, sheet
from tournament.printing.sheets.standings import NO_RESULTS, progress, standings_sheets
from tournament.views.class_honours import has_classes
from tournament.views.class_table import ClassTable, class_table, public_champions
from tournament.views.public_names import PublicNames

_MOST_NAMED = 3


def class_honours_sheets(job: Job) -> list[Data]:
    if not has_classes(job.division):
        raise DreidelError("Nobody is in a class. Give the players their classes first.")
    table = class_table(job.division)
    classes = [row.name for row in table.rows if job.order.class_name in (None, row.name)]
    if not classes:
        raise DreidelError(NO_RESULTS)
    if job.order.variant != "each-class":
        return [_assembly_page(table)]
    orders = (job.order._replace(class_name=name) for name in sorted(classes, key=alphabetical))
    return [page for order in orders for page in standings_sheets(job._replace(order=order))]


def _assembly_page(table: ClassTable) -> Data:
    division, names = table.division, PublicNames(table.division)
    winners = [row.name for row in table.rows if row.place == 1]
    rows = [
        {
            "place": row.place,
            "class": row.name,
            "champions": [public_person(names, entrant) for entrant in champions[:_MOST_NAMED]],
            "others": _others(len(champions[_MOST_NAMED:])),
            "players": row.players,
            "merit": table.merit(row),
        }
        for row in table.rows
        for champions in [public_champions(names, row)]
    ]
    return sheet(
        "class-honours",
        phrase("Class honours"),
        division.name,
        None if division.finished else progress(division),
        winners={"title": _winners_title(table, len(winners)), "classes": winners},
        headings={
            "place": phrase_as("rank", "Place"),
            "class": phrase("Class"),
            "champions": table.champion_heading if any(r["champions"] for r in rows) else None,
            "players": phrase("Teams") if division.settings.team_size > 1 else phrase("Players"),
            "merit": table.merit_heading,
        },
        rows=rows,
        method=table.method,
    )


def _others(more: int) -> str | None:
    return plural("and {count} more", "and {count} more", more) if more else None


def _winners_title(table: ClassTable, count: int) -> str:
    if table.division.finished:
        return phrase("The winning class") if count == 1 else phrase("The winning classes")
    return phrase("The leading class") if count == 1 else phrase("The leading classes")
