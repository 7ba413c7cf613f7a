"""Which tables each division and class plays at. The draw and the signs both ask here."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain, count, islice

from tournament.core.formats import format_of
from tournament.core.model import Division, Tournament
from tournament.core.model.progress import in_play

Numbers = dict[str | None, list[int]]
"""Table numbers by class. None is everyone, where classes do not play apart."""


def expected_numbers(event: Tournament, division: Division) -> Numbers:
    """The tables that each group has, or that the draw will give it if all come."""
    seated = _seated(division)
    needs = {
        name: n for name, n in format_of(division).first_tables().items() if name not in seated
    }
    expected = seated | for_draw(event, division, 1, needs)
    if not format_of(division).plays_by_class:
        expected[None] = sorted({*expected.get(None, ()), *later_numbers(event, division)})
    return {name: expected.get(name, []) for name in (*format_of(division).groups(), *expected)}


def later_numbers(event: Tournament, division: Division) -> list[int]:
    """Those of the widest round still to come, where the format can foresee it."""
    if not (tables := format_of(division).most_tables()):
        return []
    number = max(len(division.rounds), division.settings.heats) + 1
    return for_draw(event, division, number, {None: tables})[None]


def unused(event: Tournament) -> int:
    """The lowest number that no table has had, and that no draw is expected to give."""
    return next(spare_numbers(event))


def spare_numbers(event: Tournament) -> Iterator[int]:
    used = {placed.table.number for placed in event.tables()}
    for division in event.divisions:
        used.update(*expected_numbers(event, division).values())
    yield from (number for number in count(1) if number not in used)


def for_draw(
    event: Tournament, division: Division, round_number: int, needs: Mapping[str | None, int]
) -> Numbers:
    """A group keeps the tables it had, or takes those set aside for it, and nobody else's."""
    set_aside = _set_aside(event)
    own = set_aside.pop(division.id, {})
    elsewhere = {n for groups in set_aside.values() for n in chain(*groups.values())}
    if format_of(division).open_ended:
        busy = elsewhere | _in_use(event, division, round_number)[0]
        busy |= {table.number for _, table in in_play(division)}
        free = (number for number in count(1) if number not in busy)
        return {name: list(islice(free, tables)) for name, tables in needs.items()}
    if round_number <= max(division.settings.heats, 1):
        spoken_for = elsewhere.union(*own.values())
    else:
        own, spoken_for = {}, elsewhere
    taken, earlier = _in_use(event, division, round_number)
    holders = Counter(chain(*earlier.values()))
    used = taken | spoken_for
    unheld = (number for number in count(1) if number not in used and number not in holders)
    numbers: Numbers = {}
    for class_name, tables in needs.items():
        had = earlier.get(class_name, set())
        first_choice = (had or set(own.get(class_name, ()))) - taken
        if class_name:
            first_choice = {n for n in first_choice if holders[n] == (n in had)}
        # Everyone together may use any classroom's number.
        spare = unheld if class_name else (n for n in count(1) if n not in used and n not in had)
        numbers[class_name] = sorted(islice(chain(sorted(first_choice), spare), tables))
        taken.update(numbers[class_name])
        used.update(numbers[class_name])
    return numbers


def _in_use(
    event: Tournament, division: Division, round_number: int
) -> tuple[set[int], dict[str | None, set[int]]]:
    """The numbers that are taken, and those that each group had in the division's other rounds."""
    taken: set[int] = set()
    earlier: dict[str | None, set[int]] = {}
    in_the_hall = round_number > division.settings.heats
    for other, round_, table in event.tables():
        if other.id != division.id:
            if in_the_hall and table.class_name and table.recorded:
                continue  # A classroom has no more use for its number.
            kept = round_ is other.latest and not format_of(other).open_ended
            if not other.finished and (kept or not table.recorded):
                taken.add(table.number)
        elif round_.number == round_number:
            taken.add(table.number)
        else:
            earlier.setdefault(table.class_name, set()).add(table.number)
    return taken, earlier


def _set_aside(event: Tournament) -> dict[int, Numbers]:
    """By division id, the tables that wait for groups not yet drawn.

    They are counted out from who is registered, so that a sign stays true whoever is
    drawn first and whoever stays at home.
    """
    numbers = count(1)
    set_aside: dict[int, Numbers] = {}
    # A hall's tables are used again once a division is done; a teacher's packet must hold good.
    packets = any(format_of(division).plays_by_class for division in event.divisions)
    for division in (d for d in event.divisions if packets or not d.finished):
        blocks = {
            name: list(islice(numbers, n)) for name, n in format_of(division).first_tables().items()
        }
        if not division.finished and not division.past_heats:
            seated = _seated(division)
            set_aside[division.id] = {name: b for name, b in blocks.items() if name not in seated}
    return set_aside


def _seated(division: Division) -> Numbers:
    numbers: dict[str | None, set[int]] = {}
    for round_ in division.heats or division.rounds:
        for table in round_.tables:
            numbers.setdefault(table.class_name, set()).add(table.number)
    return {name: sorted(found) for name, found in numbers.items()}
