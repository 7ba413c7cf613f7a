"""The standings, as they are posted."""

from tournament.core.errors import DreidelError
from tournament.core.formats.standings import Standing
from tournament.core.model import Division, Round
from tournament.core.phrases import joined, phrase, phrase_as, plural
from tournament.printing.data import Data
from tournament.printing.sheets.parts import Job, entrant_heading, public_person, sheet
from tournament.views.class_honours import class_view, telling_class_places
from tournament.views.days import Day
from tournament.views.public_names import PublicNames
from tournament.views.standings import Column, StandingsView, standings_view
from tournament.wording.contests import contest_of
from tournament.wording.nights import figure_heading, ranking_text, star_key
from tournament.wording.rounds import (
    after_round,
    class_place_text,
    edge_text,
    results_in,
    round_title,
)

NO_RESULTS = "There are no standings yet. Enter a table's result first."
_STATUS = {
    # Translators: Beside a player who has earned a place in the next round.
    "through": phrase("goes on"),
    # Translators: The cut is the line between those who go on to the next round and the rest.
    "tied": phrase("tied at the cut"),
    None: "",
}
_ROUNDS_NAMED_IN_FULL = 5
_MOST_DAYS = 14
"""That a page has room for. The sums still count every day."""


def standings_sheets(job: Job) -> list[Data]:
    division, names = job.division, PublicNames(job.division)
    class_name = job.order.class_name
    view = class_view(division, class_name) if class_name else standings_view(division)
    if not view.rows:
        raise DreidelError(NO_RESULTS)
    columns = view._replace(days=view.days[-_MOST_DAYS:]).columns
    if view.keeps_stacks and not division.rounds[0].counted:
        columns = []
    class_places = telling_class_places(view)
    return [
        sheet(
            "standings",
            phrase("Final standings") if division.finished else phrase("Standings"),
            division.name,
            class_name,
            progress(division),
            words={
                "place": phrase_as("rank", "Place"),
                "name": entrant_heading(division),
                "crown": phrase("holds the title")
                if division.finished
                else phrase("defending champion"),
            },
            columns=[_heading(view, column) for column in columns],
            rows=[
                {
                    "place": row.place,
                    "person": public_person(names, row.entrant),
                    "class": names.class_of(row.entrant) if view.by_class else None,
                    "scores": [view.figure(row, column)._asdict() for column in columns],
                    "decided": [view.decided(row, column) for column in columns],
                    "through": row.status == "through",
                    "remarks": _remarks(view, row, class_places.get(row.entrant.id)),
                }
                for row in view.rows
            ],
            cut=view.cut_line,
            key=_key(view, columns, class_by_class=bool(class_places)),
            champion=_class_banner(job, view, names) if class_name else _banner(job, names),
        )
    ]


def _remarks(view: StandingsView, row: Standing, class_place: int | None) -> list[str]:
    status = phrase("still in") if view.still_in(row) else _STATUS[row.status]
    why = class_place_text(class_place) if class_place else edge_text(row.edge)
    return [remark for remark in (status, why) if remark]


def _is_crowded(view: StandingsView) -> bool:
    return len(view.games) > _ROUNDS_NAMED_IN_FULL


def _key(view: StandingsView, columns: list[Column], *, class_by_class: bool) -> str | None:
    """What decides the order where that is not plain, and what the stars and initials mean."""
    notes: list[str] = []
    if view.overtaken and len(columns) > 1:
        notes.append(phrase("Whoever got further ranks higher. The bold score decided the place."))
    if class_by_class:
        notes.append(phrase("Each class sends on its best, whatever other classes scored."))
    if view.days:
        notes += [star_key([day.date for day in view.days]), ranking_text(view.division.settings)]
    if _is_crowded(view):
        notes += [
            # Translators: Explains a column's heading: "KO1 is Knock-out 1."
            phrase("{initials} is {round}.", initials=column.initials, round=column.name)
            for column in columns
            if isinstance(column, Round) and column.nth == 1 and column.stage.initials
        ]
    return joined(" ", notes) or None


def _banner(job: Job, names: PublicNames) -> Data | None:
    champion = job.division.champion
    return champion and {
        "title": champion_title(job),
        "person": public_person(names, champion),
        "story": names.title_story(),
    }


def _class_banner(job: Job, view: StandingsView, names: PublicNames) -> Data | None:
    """A shared first place is left to the list."""
    first, *level = (row.entrant for row in view.rows if row.place == 1)
    if level or not job.division.finished:
        return None
    return {
        "title": phrase("Class champion"),
        "person": public_person(names, first),
        "story": phrase("First in class {name}.", name=first.class_name),
    }


def champion_title(job: Job) -> str:
    settings = job.division.settings
    title = contest_of(settings).champion_title(job.event.hebrew_year)
    return title if settings.for_title else phrase("Winner")


def progress(division: Division) -> str | None:
    last = division.last_scored
    if last is None:
        return None
    if last.stage.table_clocks:
        games = sum(table.recorded for round_ in division.rounds for table in round_.tables)
        return plural("After {count} game", "After {count} games", games)
    if last.stage.keeps_stacks and last.missing:
        still_in = phrase("{left} of {all} still in", left=len(last.seats), all=len(last.drawn))
        return None if division.finished else still_in
    if last.missing:
        return joined(", ", [round_title(division, last), results_in(last)])
    return after_round(division, last)


def _heading(view: StandingsView, column: Column) -> str:
    settings = view.division.settings
    if isinstance(column, Round):
        return column.initials if view.keeps_stacks or _is_crowded(view) else column.name
    if isinstance(column, Day):
        return column.name
    if view.by_day:
        return figure_heading(settings, column)
    if column != "total":
        return phrase("Tables won")
    if view.overtaken:
        # Translators: Heads a narrow column: a player's score over all the heats.
        return phrase("In the heats")
    return contest_of(settings).total_heading
