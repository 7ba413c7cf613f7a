"""The standings, as they are posted."""

from textwrap import wrap

from tournament.core.errors import DreidelError
from tournament.core.formats.standings import Standing
from tournament.core.model import Division, Round
from tournament.core.words import counted
from tournament.printing.sheets.parts import Data, Job, entrant_noun, public_person, sheet
from tournament.views.class_honours import class_view
from tournament.views.days import Day
from tournament.views.public_names import PublicNames
from tournament.views.standings import Column, StandingsView, standings_view
from tournament.wording.contests import contest_of
from tournament.wording.nights import figure_heading, ranking_text, star_key
from tournament.wording.rounds import after_round, edge_text, results_in, round_title

NO_RESULTS = "There are no standings yet. Enter a table's result first."
_STATUS = {"through": "goes on", "tied": "tied at the cut", None: ""}
_ROUNDS_NAMED_IN_FULL = 5
_HEADING_WIDTH = 7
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
    return [
        sheet(
            "standings",
            "Final standings" if division.finished else "Standings",
            division.name,
            class_name,
            progress(division),
            noun=entrant_noun(division).capitalize(),
            columns=[_heading(view, column) for column in columns],
            rows=[
                {
                    "place": row.place,
                    "person": public_person(names, row.entrant),
                    "class": names.class_of(row.entrant) if view.by_class else None,
                    "scores": [view.figure(row, column)._asdict() for column in columns],
                    "through": row.status == "through",
                    "remarks": _remarks(view, row),
                }
                for row in view.rows
            ],
            cut=view.cut_line,
            key=_key(view),
            champion=_class_banner(job, view, names) if class_name else _banner(job, names),
        )
    ]


def _remarks(view: StandingsView, row: Standing) -> list[str]:
    status = "still in" if view.still_in(row) else _STATUS[row.status]
    return [remark for remark in (status, edge_text(row.edge)) if remark]


def _key(view: StandingsView) -> str | None:
    if not view.days:
        return None
    return f"{star_key([day.date for day in view.days])} {ranking_text(view.division.settings)}"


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
        "title": "Class champion",
        "person": public_person(names, first),
        "story": f"First in class {first.class_name}.",
    }


def champion_title(job: Job) -> str:
    settings = job.division.settings
    title = contest_of(settings).champion_title(job.event.hebrew_year)
    return title if settings.for_title else "Winner"


def progress(division: Division) -> str | None:
    last = division.last_scored
    if last is None:
        return None
    if last.stage.table_clocks:
        games = sum(table.recorded for round_ in division.rounds for table in round_.tables)
        return f"After {counted(games, 'game')}"
    if last.stage.keeps_stacks and last.missing:
        still_in = f"{len(last.seats)} of {len(last.drawn)} still in"
        return None if division.finished else still_in
    if last.missing:
        return f"{round_title(division, last)}, {results_in(last)}"
    return after_round(division, last)


def _heading(view: StandingsView, column: Column) -> Data:
    division = view.division
    if isinstance(column, Round):
        name = (
            column.initials
            if view.keeps_stacks or len(view.games) > _ROUNDS_NAMED_IN_FULL
            else column.name
        )
    elif isinstance(column, Day):
        name = column.name
    elif view.by_day:
        name = figure_heading(division.settings, column)
    elif column == "total":
        name = contest_of(division.settings).total_heading
    else:
        name = "Tables won"
    lines = wrap(name, _HEADING_WIDTH, break_long_words=False)
    return {"name": name, "lines": lines, "shaded": column == view.ranked_by}
