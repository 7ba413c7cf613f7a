"""The arithmetic of a format: how many tables, how many go on, how many rounds."""

from collections.abc import Iterator
from typing import NamedTuple

from tournament.core.model import Kind
from tournament.core.model.settings import Settings


class ExpectedRound(NamedTuple):
    kind: Kind
    players: int
    tables: int
    minutes: int
    """0 when the clock counts up."""
    name: str


def round_name(kind: Kind, nth: int) -> str:
    return {"heat": f"Heat {nth}", "knockout": f"Knock-out {nth}", "final": "Final"}[kind]


def table_sizes(players: int, table_size: int) -> list[int]:
    """The fewest tables, largest first, at most one apart. Fewer than two players make none."""
    tables = min(-(-players // table_size), players // 2)
    if tables < 1:
        return []
    seats, larger = divmod(players, tables)
    return [seats + 1] * larger + [seats] * (tables - larger)


def advancing(seats: int, advance: int) -> int:
    """How many go on from a knock-out table: never everyone, unless only one played."""
    return min(advance, seats - 1) if seats > 1 else seats


def wildcard_places(seated: int, going_on: int, wildcards: int) -> int:
    """How many wildcards fit without more than two thirds of the round going on."""
    return max(0, min(wildcards, 2 * seated // 3 - going_on))


def fits_final(players_without_bye: int, table_size: int, bye: bool) -> bool:
    if bye:
        return players_without_bye < table_size
    return len(table_sizes(players_without_bye, table_size)) <= 1


def has_a_final(settings: Settings) -> bool:
    """With under two places after the heats there is none."""
    least = 1 if settings.heats_by == "class" else 2  # Each class sends that many.
    return settings.heats == 0 or settings.qualifiers >= least


def bye_applies(settings: Settings) -> bool:
    return settings.champion_bye and has_a_final(settings)


def rounds_ahead(settings: Settings, players: int, classes: int = 1) -> tuple[ExpectedRound, ...]:
    """Every round of a division, if everyone stays. `classes` matters when heats are by class."""
    return tuple(_rounds(settings, players, classes)) if players > 1 else ()


def _rounds(settings: Settings, players: int, classes: int) -> Iterator[ExpectedRound]:
    size, minutes = settings.table_size, settings.minutes
    if settings.heats:
        tables = len(table_sizes(players, size))
        for number in range(1, settings.heats + 1):
            yield ExpectedRound("heat", players, tables, minutes, round_name("heat", number))
        groups = classes if settings.heats_by == "class" else 1
        players = min(players, settings.qualifiers * groups)

    bye = bye_applies(settings)
    left, number = players - bye, 1
    while not fits_final(left, size, bye):
        sizes = table_sizes(left, size)
        yield ExpectedRound("knockout", left, len(sizes), minutes, round_name("knockout", number))
        going_on = sum(
            advancing(seats, settings.advance) * sizes.count(seats) for seats in {*sizes}
        )
        left, number = going_on + wildcard_places(left, going_on, settings.wildcards), number + 1

    if left + bye > 1:
        yield ExpectedRound("final", left + bye, 1, settings.final_minutes, round_name("final", 1))
