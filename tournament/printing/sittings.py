"""Which tables an order means, and which to expect before the draw."""

from collections.abc import Iterable
from itertools import count, islice
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.model import Division, Entrant, Round, Table, Tournament
from tournament.core.shape import table_sizes
from tournament.core.words import listed
from tournament.printing.sheets import Job, alphabetical, by_class


class Sitting(NamedTuple):
    """Tables that play at one time: a whole round, or one class's part of a heat."""

    round: Round
    class_name: str | None
    tables: list[Table]


def sittings(rounds: Iterable[Round]) -> list[Sitting]:
    """Class by class, and within a class in the order of play."""
    found = [
        Sitting(round_, name, [table for table in round_.tables if table.class_name == name])
        for round_ in rounds
        for name in dict.fromkeys(table.class_name for table in round_.tables)
    ]
    return sorted(found, key=lambda sitting: alphabetical(sitting.class_name))


def ordered_sittings(job: Job) -> list[Sitting]:
    """Without a round's number, the one being played, which may differ from class to class."""
    order, rounds = job.order, _rounds(job)
    found = [
        sitting._replace(tables=tables)
        for sitting in sittings(rounds)
        if (tables := [table for table in sitting.tables if _wanted(job, table)])
    ]
    if not found:
        where = f" in {rounds[0].name}" if order.round else ""
        what = "no table" if order.table is None else f"no table {order.table}"
        whose = f" for class {order.class_name}" if order.class_name else ""
        numbers = sorted({table.number for round_ in rounds for table in round_.tables})
        raise DreidelError(
            f"There is {what}{whose}{where}. Choose from the tables seated: {listed(numbers)}.",
            field="table",
        )
    if order.round:
        return found
    waiting = {s.class_name: s for s in found if not all(table.recorded for table in s.tables)}
    last = max(sitting.round.number for sitting in found)
    return list(waiting.values()) or [s for s in found if s.round.number == last]


def _rounds(job: Job) -> tuple[Round, ...]:
    rounds, number = job.division.rounds, job.order.round
    if not rounds:
        raise DreidelError("No round is seated yet. Seat one, and then print.")
    if number is None:
        return rounds
    if not 1 <= number <= len(rounds):
        choices = listed((f"{r.number} ({r.name})" for r in rounds), joiner="or")
        raise DreidelError(f"There is no round {number}. Choose {choices}.", field="round")
    return (rounds[number - 1],)


def _wanted(job: Job, table: Table) -> bool:
    players = (job.division.by_id[entrant_id] for entrant_id in table.line_up)
    return job.order.table in (None, table.number) and any(map(job.covers, players))


def heat_groups(division: Division) -> dict[str | None, list[Entrant]]:
    """Those who play their heats together: each class, or everyone."""
    if division.settings.heats_by == "class" and division.settings.heats and division.entrants:
        return by_class(division.entrants)
    return {None: list(division.entrants)}


def expected_players(division: Division, entrants: Iterable[Entrant]) -> int:
    """How many seats these will take if all come, counting teams not yet made."""
    return sum(len(entrant.members) for entrant in entrants) // division.settings.team_size


def expected_tables(event: Tournament) -> dict[tuple[int, str | None], list[int]]:
    """Table numbers by division id and class. Those not yet seated get the next free ones."""
    taken = {placed.table.number for placed in event.tables()}
    free = (number for number in count(1) if number not in taken)
    numbers = {}
    for division in event.divisions:
        tables = [table for round_ in division.heats or division.rounds for table in round_.tables]
        for name, entrants in heat_groups(division).items():
            seated = sorted({table.number for table in tables if table.class_name == name})
            sizes = table_sizes(expected_players(division, entrants), division.settings.table_size)
            numbers[division.id, name] = seated or list(islice(free, len(sizes)))
    return numbers
