"""The pack: all the paper that runs the heats with the laptop shut."""

from collections.abc import Sequence

from tournament.core.model import Entrant
from tournament.core.shape import rounds_ahead, table_sizes
from tournament.printing import instructions
from tournament.printing.check_in import check_in_sheet
from tournament.printing.rule_card import rule_cards
from tournament.printing.scoring import blank_sheet, named_sheets, tally_sheet
from tournament.printing.seating import seating_by_name, seating_by_table, table_sign
from tournament.printing.sheets import Data, Job
from tournament.printing.sittings import (
    Sitting,
    expected_players,
    expected_tables,
    heat_groups,
    sittings,
)

# A few tables are taken in at a glance, and need no list by name as well.
_TABLES_AT_A_GLANCE = 6


def pack(job: Job) -> list[Data]:
    groups = heat_groups(job.division)
    if list(groups) == [None]:
        return [*_packet(job, None, groups[None]), *_past_the_heats(job)]
    if (class_name := job.order.class_name) is not None:
        return _packet(job, class_name, groups[class_name], for_teacher=True)
    return [
        instructions.for_the_school(job, groups),
        *_past_the_heats(job),
        *(
            page
            for name, pupils in groups.items()
            for page in _packet(job, name, pupils, for_teacher=True)
        ),
    ]


def _packet(
    job: Job, class_name: str | None, entrants: Sequence[Entrant], *, for_teacher: bool = False
) -> list[Data]:
    """The heats of one group that plays by itself."""
    job = job._replace(order=job.order._replace(class_name=class_name))
    division, settings = job.division, job.division.settings
    numbers = expected_tables(job.event).get((division.id, class_name)) or []
    seated = [sitting for sitting in sittings(division.heats) if sitting.class_name == class_name]
    unseated = sorted({*range(1, settings.heats + 1)} - {s.round.number for s in seated})
    tables = table_sizes(expected_players(division, entrants), settings.table_size)
    heading = class_name or ("No class" if for_teacher else None)

    pages = [
        instructions.for_the_heats(job, heading, entrants, len(numbers), unseated),
        check_in_sheet(job, entrants, heading),
        *rule_cards(job),
        *(table_sign(job, number, class_name) for number in numbers),
    ]
    for sitting in seated:
        pages += _round(job, sitting)
    for number in unseated:
        name = f"Heat {number}"
        pages += [blank_sheet(job, class_name, name, heat=True)] * max(len(tables), 1)
    pages.append(blank_sheet(job, class_name))
    if settings.heats:
        pages.append(tally_sheet(job, entrants, heading))
    return pages


def _past_the_heats(job: Job) -> list[Data]:
    """Who plays in these rounds is not known until the heats are over, so most are blank."""
    division = job.division
    pages = [page for sitting in sittings(division.past_heats) for page in _round(job, sitting)]
    players = expected_players(division, division.entrants)
    expected = rounds_ahead(division.settings, players, len(heat_groups(division)))
    seated = {round_.name for round_ in division.past_heats}
    for round_ in expected:
        if round_.kind != "heat" and not seated & {round_.name, "Final"}:
            pages += [blank_sheet(job, None, round_.name)] * round_.tables
    return pages


def _round(job: Job, sitting: Sitting) -> list[Data]:
    index = [seating_by_name(job, sitting)] if len(sitting.tables) > _TABLES_AT_A_GLANCE else []
    return [seating_by_table(job, sitting), *index, *named_sheets(job, sitting)]
