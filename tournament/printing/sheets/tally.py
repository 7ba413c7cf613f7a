"""The sheets on which scores are added up by hand."""

from collections.abc import Sequence

from tournament.core.formats import format_of
from tournament.core.model import Entrant, Round
from tournament.core.phrases import joined, phrase, phrase_as
from tournament.core.scoring import scoring_of
from tournament.printing.data import Data
from tournament.printing.sheets.parts import DATE_LINE, Job, by_name, entrant_heading, person, sheet
from tournament.views.seating import seat_in
from tournament.wording.nights import figure_heading

_GAMES_IN_A_DAY = 6
_MOST_SPELT_OUT = 10
# Translators: a one-letter mark for "Table", and then its number.
_TABLE_MARK = phrase("T{table}")
# Translators: the one letter that helpers are told to write for an absent player.
_ABSENT_MARK = phrase_as("absent", "A")


def tally_sheet(job: Job, entrants: Sequence[Entrant], class_name: str | None) -> Data:
    """With the tables already drawn and the scores already known filled in."""
    division = job.division
    heats: list[Round | None] = [*format_of(division).tallied_rounds]
    heats += [None] * (len(job.planned_heats) - len(heats))
    # Translators: a one-letter mark for "Heat", and then its number.
    brief = phrase("H{n}")
    heading = brief if len(heats) > _MOST_SPELT_OUT else phrase_as("narrow column", "Heat {n}")
    headings = [heading.format(n=n) for n in range(1, len(heats) + 1)]
    total = phrase("Best") if scoring_of(division.settings).has_stopwatch else phrase("Total")
    rows = [
        {"person": person(entrant), "heats": [_cell(heat, entrant) for heat in heats]}
        for entrant in by_name(job, entrants)
    ]
    return sheet(
        "tally",
        phrase("Tally of the heats"),
        division.name,
        class_name,
        **_form(job, headings, total, rows),
    )


def tally_of_the_day(job: Job) -> Data:
    """For open play, whose games cannot be drawn beforehand."""
    division = job.division
    headings = [phrase("Game {number}", number=n) for n in range(1, _GAMES_IN_A_DAY + 1)]
    figure = "best" if format_of(division).ranked_by == "best" else "total"
    rows = [
        {"person": person(entrant), "heats": [None] * _GAMES_IN_A_DAY}
        for entrant in by_name(job, division.entrants)
    ]
    form = _form(job, headings, figure_heading(division.settings, figure), rows)
    return sheet("tally", phrase("Tally of the day"), division.name, DATE_LINE, **form)


def _form(job: Job, heats: Sequence[str], total: str, rows: Sequence[Data]) -> Data:
    drawn = any(row["heats"][0] for row in rows)
    key = phrase("A small {mark} stands for table 3.", mark=_TABLE_MARK.format(table=3))
    return {
        "note": joined(" ", [phrase("Ring each table’s top score."), key if drawn else None]),
        "noun": entrant_heading(job.division),
        "heats": heats,
        "sums": [total, phrase("Tables won"), phrase_as("rank", "Place")],
        "rows": rows,
    }


def _cell(heat: Round | None, entrant: Entrant) -> Data | None:
    seated = seat_in(heat, entrant) if heat else None
    if seated is None:
        return None
    return {
        "table": _TABLE_MARK.format(table=seated.table.number),
        "score": _ABSENT_MARK if seated.seat.absent else seated.score_text,
    }
