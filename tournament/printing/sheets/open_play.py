"""The pack for open play, whose games cannot be drawn beforehand."""

from tournament.core.errors import DreidelError
from tournament.core.formats import format_of
from tournament.core.formats.answers import ExpectedRound
from tournament.core.model import FINAL
from tournament.printing.data import Data
from tournament.printing.sheets import instructions
from tournament.printing.sheets.check_in import check_in_sheet
from tournament.printing.sheets.parts import Job
from tournament.printing.sheets.rule_card import rule_cards
from tournament.printing.sheets.score_sheets import blank_sheet, named_sheets
from tournament.printing.sheets.seating import open_numbers, table_sign
from tournament.printing.sheets.tally import tally_of_the_day
from tournament.views.seating import Sitting, tables_in_play

_BLANK_SHEETS = 8


def open_pack(job: Job) -> list[Data]:
    division, settings = job.division, job.division.settings
    if job.order.class_name:
        raise DreidelError("In open play a class has no packet of its own. Print the whole pack.")
    numbers = open_numbers(job) or [1]
    playing = [Sitting(r, None, [t]) for r, t in tables_in_play(division) if not t.recorded]
    final = ExpectedRound(FINAL, settings.qualifiers, 1, 0)
    to_come = format_of(division).has_a_final(settings) and not division.past_heats
    return [
        instructions.for_open_play(job, len(numbers)),
        check_in_sheet(job, division.entrants, None),
        *rule_cards(job),
        *(table_sign(job, number, None) for number in numbers),
        *(page for sitting in playing for page in named_sheets(job, sitting)),
        *[blank_sheet(job, None)] * max(_BLANK_SHEETS, len(numbers)),
        tally_of_the_day(job),
        *([blank_sheet(job, None, final)] if to_come else []),
    ]
