"""The list for the door."""

from collections.abc import Sequence

from tournament.core.model import Entrant, by_class
from tournament.core.phrases import phrase, phrase_as
from tournament.printing.data import Data
from tournament.printing.sheets.parts import NO_CLASS, Job, by_name, person, sheet


def check_in_sheets(job: Job) -> list[Data]:
    entrants = [entrant for entrant in job.division.entrants if job.covers(entrant)]
    if job.order.variant == "by-class" and any(entrant.class_name for entrant in entrants):
        classes = by_class(entrants).items()
        return [check_in_sheet(job, pupils, name or NO_CLASS) for name, pupils in classes]
    return [check_in_sheet(job, entrants, job.order.class_name)]


def check_in_sheet(job: Job, entrants: Sequence[Entrant], class_name: str | None) -> Data:
    unplaced = job.division is job.event.general and job.event.unplaced
    return sheet(
        "check-in",
        phrase("Check-in list"),
        phrase("In no division yet") if unplaced else job.division.name,
        class_name,
        # Translators: over the boxes that are ticked for those who have come. About 5 letters.
        here=phrase_as("tick box", "Here"),
        rows=[
            {"person": person(entrant), "class": None if class_name else _class_or_grade(entrant)}
            for entrant in by_name(job, entrants)
        ],
    )


def _class_or_grade(entrant: Entrant) -> str | None:
    # Translators: a school grade, in a narrow column.
    return entrant.class_name or (entrant.grade and phrase("Gr. {grade}", grade=entrant.grade))
