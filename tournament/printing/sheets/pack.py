"""The pack: all the paper that runs the heats with the laptop shut."""

from collections.abc import Sequence

from tournament.core.errors import DreidelError
from tournament.core.formats import format_of
from tournament.core.formats.agenda import has_bracket
from tournament.core.formats.table_numbers import expected_numbers
from tournament.core.model import Entrant
from tournament.core.seating.sizes import table_sizes
from tournament.printing.data import Data
from tournament.printing.sheets import classroom, instructions
from tournament.printing.sheets.bracket import bracket_sheets
from tournament.printing.sheets.check_in import check_in_sheet
from tournament.printing.sheets.last_standing import last_standing_pack
from tournament.printing.sheets.open_play import open_pack
from tournament.printing.sheets.parts import NO_CLASS, Job
from tournament.printing.sheets.rule_card import rule_cards
from tournament.printing.sheets.score_sheets import blank_sheet, named_sheets
from tournament.printing.sheets.seating import seating_by_name, seating_by_table, table_sign
from tournament.printing.sheets.tally import tally_sheet
from tournament.views.seating import Sitting, sittings

# A few tables are taken in at a glance, and need no list by name as well.
_TABLES_AT_A_GLANCE = 6


def pack(job: Job) -> list[Data]:
    format_ = format_of(job.division)
    if format_.open_ended:
        return open_pack(job)
    if format_.keeps_stacks:
        return last_standing_pack(job)
    groups, class_name = format_.groups(), job.order.class_name
    heats, numbers = sittings(format_.tallied_rounds), expected_numbers(job.event, job.division)
    if list(groups) == [None]:
        if class_name:
            raise DreidelError(
                "The heats are mixed, so a class has no packet of its own. Print the whole pack, "
                "or set “Heats are” (heats_by) to class."
            )
        return [*_packet(job, None, groups[None], heats, numbers[None]), *_past_the_heats(job)]

    def for_teacher(name: str | None) -> list[Data]:
        own = [sitting for sitting in heats if sitting.class_name == name]
        class_job = job._replace(order=job.order._replace(class_name=name))
        return _packet(class_job, name or NO_CLASS, groups[name], own, numbers[name])

    if class_name:
        return for_teacher(class_name)
    # Classes of one may share a table that belongs to none of them.
    shared = [sitting for sitting in heats if sitting.class_name not in groups]
    return [
        instructions.for_the_school(job, groups),
        *(
            table_sign(job, n, None)
            for name in numbers
            if name not in groups
            for n in numbers[name]
        ),
        *(page for sitting in shared for page in _round(job, sitting)),
        *_past_the_heats(job),
        *(page for name in groups for page in for_teacher(name)),
    ]


def _packet(
    job: Job,
    heading: str | None,
    entrants: Sequence[Entrant],
    seated: Sequence[Sitting],
    numbers: Sequence[int],
) -> list[Data]:
    """The heats of one group that plays by itself."""
    division, settings, class_name = job.division, job.division.settings, job.order.class_name
    # One early pupil at another class's table does not use up the class's heat.
    quorum = 2 if len(entrants) > 1 else 1
    heats = format_of(division).tallied_rounds
    drawn = [heat.nth for heat in heats if sum(e.id in heat.seats for e in entrants) >= quorum]
    unseated = [heat for heat in job.planned_heats if heat.nth not in drawn]
    tables = table_sizes(division.seats_for(entrants), settings.table_size)

    cover = instructions.for_the_heats(
        job, heading, entrants, len(numbers), [heat.nth for heat in unseated]
    )
    if heading:  # A teacher carries it, so a heat's tables share a page.
        sheets = [named_sheets(job, sitting) for sitting in seated]
        sheets += [[blank_sheet(job, class_name, heat)] * max(len(tables), 1) for heat in unseated]
        places = min(settings.qualifiers, len(entrants))
        return [
            cover,
            *rule_cards(job),
            *(classroom.heat_sheet(job, heat) for heat in sheets),
            tally_sheet(job, entrants, heading),
            *([classroom.slip(job, heading, places)] if places else []),
        ]

    pages = [
        cover,
        check_in_sheet(job, entrants, heading),
        *rule_cards(job),
        *(table_sign(job, number, class_name) for number in numbers),
    ]
    for sitting in seated:
        pages += _round(job, sitting)
    for heat in unseated:
        pages += [blank_sheet(job, class_name, heat)] * max(len(tables), 1)
    pages.append(blank_sheet(job, class_name))
    if job.planned_heats:
        pages.append(tally_sheet(job, entrants, heading))
    return pages


def _past_the_heats(job: Job) -> list[Data]:
    """Who plays in these rounds is not known until the heats are over, so most are blank."""
    division = job.division
    rounds = format_of(division).planned_rounds()
    two_can_meet = any(round_.stage.eliminates for round_ in rounds)
    pages = bracket_sheets(job) if has_bracket(division) and two_can_meet else []
    pages += [page for sitting in sittings(division.past_heats) for page in _round(job, sitting)]
    if any(round_.stage.final for round_ in division.rounds):
        return pages
    seated = {(round_.stage, round_.nth) for round_ in division.rounds}
    for round_ in rounds:
        if round_.stage.eliminates and (round_.stage, round_.nth) not in seated:
            pages += [blank_sheet(job, None, round_)] * round_.tables
    return pages


def _round(job: Job, sitting: Sitting) -> list[Data]:
    index = [seating_by_name(job, sitting)] if len(sitting.tables) > _TABLES_AT_A_GLANCE else []
    return [seating_by_table(job, sitting), *index, *named_sheets(job, sitting)]
