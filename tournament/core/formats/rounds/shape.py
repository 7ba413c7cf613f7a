"""The arithmetic of a format: how many tables, how many go on, how many rounds."""

from collections.abc import Iterator
from dataclasses import replace

from tournament.core.formats.answers import ExpectedRound
from tournament.core.model import FINAL, HEAT, KNOCKOUT, Division, by_class
from tournament.core.model.settings import MAX_PLAYERS, Settings
from tournament.core.seating.sizes import table_sizes


def advancing(seats: int, advance: int) -> int:
    """How many go on from a knock-out table: never everyone, unless only one played."""
    return min(advance, seats - 1) if seats > 1 else seats


def wildcard_places(seated: int, going_on: int, wildcards: int) -> int:
    """How many wildcards fit without more than two thirds of the round going on."""
    return max(0, min(wildcards, 2 * seated // 3 - going_on))


def class_wildcards(settings: Settings) -> int:
    """They add to the classes' qualifiers, so there are none without those."""
    return settings.class_wildcards if settings.heats_by == "class" and settings.qualifiers else 0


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
            yield ExpectedRound(HEAT, players, tables, minutes, number)
        groups = classes if settings.heats_by == "class" else 1
        players = min(players, settings.qualifiers * groups + class_wildcards(settings))

    bye = bye_applies(settings)
    left, number = players - bye, 1
    while not fits_final(left, size, bye):
        sizes = table_sizes(left, size)
        yield ExpectedRound(KNOCKOUT, left, len(sizes), minutes, number)
        going_on = sum(
            advancing(seats, settings.advance) * sizes.count(seats) for seats in {*sizes}
        )
        left, number = going_on + wildcard_places(left, going_on, settings.wildcards), number + 1

    if left + bye > 1:
        yield ExpectedRound(FINAL, left + bye, 1, settings.final_minutes)


def rounds_to_come(division: Division) -> list[ExpectedRound]:
    settings, last = division.settings, division.latest
    if division.finished or (last and last.stage.final):
        return []
    if last is None or last.stage is HEAT:
        players = division.ready_to_play if last else division.entrants
        # Before anyone has registered, picture one full table.
        field = len(players) // _per_seat(division)
        field = field if field > 1 else settings.table_size
        if settings.heats_by == "class" and division.entrants:
            # Every class sends its best, whether or not it is in the hall just now.
            classes = by_class(division.entrants).values()
            going_on = sum(min(len(pupils), settings.qualifiers) for pupils in classes)
            going_on = min(going_on + class_wildcards(settings), MAX_PLAYERS)
            settings, field = (
                replace(settings, heats_by="mixed", qualifiers=going_on),
                len(division.entrants),
            )
        return list(rounds_ahead(settings, field)[len(division.rounds) :])
    knockouts = replace(settings, heats=0, champion_bye=last.bye is not None)
    ahead = rounds_ahead(knockouts, len(last.seats) + (last.bye is not None))[1:]
    numbered = enumerate(ahead, start=len(division.past_heats) + 1)
    return [round_._replace(nth=nth) for nth, round_ in numbered]


def _per_seat(division: Division) -> int:
    """Until teams are made, several entrants will share each seat."""
    return 1 if any(e.team_name for e in division.entrants) else division.settings.team_size
