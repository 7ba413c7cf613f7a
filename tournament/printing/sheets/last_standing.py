"""The pack for last one standing, where all that is written down is who goes out."""

from tournament.core.errors import DreidelError
from tournament.core.formats.table_numbers import expected_numbers
from tournament.core.phrases import phrase, phrase_as
from tournament.printing.data import Data
from tournament.printing.sheets import instructions
from tournament.printing.sheets.check_in import check_in_sheet
from tournament.printing.sheets.parts import Job, sheet
from tournament.printing.sheets.rule_card import rule_cards
from tournament.printing.sheets.score_sheets import blank_sheet
from tournament.printing.sheets.seating import seating_by_table, table_sign
from tournament.views.seating import sittings

_FEWEST_LINES = 24


def last_standing_pack(job: Job) -> list[Data]:
    division, settings = job.division, job.division.settings
    if job.order.class_name:
        raise DreidelError(
            "Everyone plays one game, so no class has a packet. Print the whole pack."
        )
    numbers = [table.number for round_ in division.rounds for table in round_.tables]
    numbers = numbers or list(expected_numbers(job.event, division)[None])
    # Few take every rebuy that they may, so there is room for one each.
    lines = division.seats_for(division.entrants) * (2 if settings.rebuys else 1)
    return [
        instructions.for_last_standing(job, len(numbers)),
        check_in_sheet(job, division.entrants, None),
        *rule_cards(job),
        *(table_sign(job, number, None) for number in numbers),
        *(seating_by_table(job, sitting) for sitting in sittings(division.rounds)),
        sheet(
            "going-out",
            phrase("Who went out"),
            division.name,
            order=phrase_as("of going out", "Order"),
            lines=max(lines, _FEWEST_LINES),
            rebuys=bool(settings.rebuys),
        ),
        *[blank_sheet(job, None)] * (len(numbers) if settings.minutes else 0),
    ]
