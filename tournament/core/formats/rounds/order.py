"""The overall order of a division: one order for screen, paper and export."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from tournament.core.formats import ranking
from tournament.core.formats.ranking import Group, Measures, Tally
from tournament.core.formats.rounds.cuts import Cut, Tie, cut_after
from tournament.core.formats.rounds.heats import heats_due
from tournament.core.formats.rounds.steps import awaited, current_cut, everyone_back, next_step
from tournament.core.model import Division, Entrant, Round, Seat

_FOREVER = float("inf")


class Standing(NamedTuple):
    place: int
    entrant: Entrant
    tally: Tally
    seats: tuple[Seat | None, ...]
    """One for each of the division's rounds."""
    status: Literal["through", "tied", ""] = ""
    """At the next cut, by the results so far, whoever is checked in."""
    why: str = ""
    """What put this player ahead of the next, where their tokens are level."""

    @property
    def played(self) -> bool:
        return any(seat and seat.score is not None and not seat.absent for seat in self.seats)


class Standings(NamedTuple):
    rows: tuple[Standing, ...]
    cut_line: int | None = None
    """How many rows stand above the line, where one line can show the cut."""


def standings(division: Division) -> Standings:
    tallies = ranking.heat_tallies(division)
    status = _statuses(division)
    rows: list[Standing] = []
    for group in _stored_order(division) if division.finished else overall_order(division):
        place = len(rows) + 1
        for entrant in sorted((division.by_id[i] for i in group), key=lambda e: e.number):
            seats = tuple(round_.seats.get(entrant.id) for round_ in division.rounds)
            tally = tallies.get(entrant.id, Tally())
            rows.append(Standing(place, entrant, tally, seats, status.get(entrant.id, "")))
    for index in range(len(rows) - 1):
        if why := _why_ahead(division, rows[index], rows[index + 1]):
            rows[index] = rows[index]._replace(why=why)
    return Standings(tuple(rows), _cut_line(rows))


def overall_order(division: Division) -> list[Group]:
    """Furthest stage first; then the showing at that stage; then, below the final, the heats."""
    heat_places = _merit(ranking.heat_ranking(division, ranking.heat_tallies(division)))
    # Each entrant's measures are: stage, still in at that stage, showing, heats.
    measures: dict[int, Measures] = {i: (0, 0, 0, merit) for i, merit in heat_places.items()}

    def promote(entrant_id: int, stage: int, showing: float | None = None) -> None:
        _, _, earlier, heats = measures.get(entrant_id, (0, 0, 0, -_FOREVER))
        measures[entrant_id] = (stage, 1, earlier if showing is None else showing, heats)

    for stage, round_ in enumerate(division.past_heats, start=1):
        if round_.bye and round_.kind == "knockout":
            promote(round_.bye, stage + 1, _FOREVER)
        for table in round_.tables:
            for entrant_id in table.line_up:
                promote(entrant_id, stage)
            if table.recorded and round_.kind == "final":
                merit = _merit(ranking.table_ranking(division, round_, table))
                measures |= {i: (stage + 1, 2, merit[i], 0) for i in table.line_up}
            elif table.recorded:
                for seat in table.seats:
                    tokens = -1 if seat.absent else seat.score or 0
                    measures[seat.entrant_id] = (stage, 0, tokens, measures[seat.entrant_id][3])
    for entrant_id in _earned(division).through:
        promote(entrant_id, len(division.past_heats) + 1)
    if not any(round_.has_results for round_ in division.rounds):
        return []
    return [
        part
        for group in ranking.ranked(measures)
        for part in ranking.settled([group], division, _last_round_of(division, group))
    ]


def open_ties(division: Division) -> list[Tie]:
    """Every tie that an order could be recorded for, those that block the way first."""
    ties = [*next_step(division).cut.ties]
    scored = division.last_scored
    if scored and scored.kind != "final":
        # One class or table may spin off while others play, and reserves after the next draw.
        ties += cut_after(division, scored, {e.id for e in division.ready_to_play}).ties
    for group in overall_order(division):
        ties.append(Tie(_last_round_of(division, group).id, group, "in the standings"))
    for round_ in reversed(division.past_heats):
        for table in (table for table in round_.tables if table.recorded):
            groups = ranking.table_ranking(division, round_, table)
            ties += [Tie(round_.id, group, f"at table {table.number}") for group in groups]
    if heat := ranking.last_scored_heat(division):
        groups = ranking.heat_ranking(division, ranking.heat_tallies(division))
        ties += [Tie(heat.id, group, "in the heats") for group in groups]
    return [tie for tie in ties if len(tie.entrants) > 1]


def _merit(groups: list[Group]) -> dict[int, int]:
    return {i: -position for position, group in enumerate(groups) for i in group}


def _stored_order(division: Division) -> list[Group]:
    return ranking.ranked({e.id: (-e.place,) for e in division.entrants if e.place})


def _last_round_of(division: Division, group: Group) -> Round:
    """The round whose spin-offs order these level players."""
    for round_ in reversed(division.past_heats):
        if group[0] in round_.seats and round_.table_of[group[0]].recorded:
            return round_
    return ranking.last_scored_heat(division) or division.rounds[0]


def _earned(division: Division) -> Cut:
    """Who has qualified for a round not yet seated. Being out of the hall costs no place."""
    last = division.latest
    if last is None or last.kind == "final":
        return Cut()
    unfinished = awaited(division) or heats_due(division) or not division.settings.qualifiers
    if last.kind == "heat" and unfinished:
        return Cut()
    return cut_after(everyone_back(division), last, division.by_id)


def _statuses(division: Division) -> Mapping[int, Literal["through", "tied"]]:
    last = division.latest
    if division.finished or last is None:
        return {}
    if last.kind != "heat" and not last.has_results:
        return dict.fromkeys([*last.seats, *([last.bye] if last.bye else [])], "through")
    whole = everyone_back(division)
    cut = Cut(ties=next_step(whole).cut.ties) if last.kind == "final" else current_cut(whole)
    tied = (i for tie in cut.ties for i in tie.entrants)
    status: dict[int, Literal["through", "tied"]] = dict.fromkeys(tied, "tied")
    return status | dict.fromkeys(cut.through, "through")


def _cut_line(rows: list[Standing]) -> int | None:
    line = max((index + 1 for index, row in enumerate(rows) if row.status), default=0)
    unbroken = all(row.status for row in rows[:line])
    return line if unbroken and 0 < line < len(rows) else None


def _why_ahead(division: Division, row: Standing, below: Standing) -> str:
    if row.place == below.place or not below.played:
        return ""
    mine, theirs = _last_seat(division, row), _last_seat(division, below)
    if mine and theirs and mine[0] is theirs[0] and mine[1].score == theirs[1].score:
        if mine[1].absent != theirs[1].absent:
            return ""
        if mine[0].kind == "final":
            level = ranking.seat_measures(mine[1]) == ranking.seat_measures(theirs[1])
            return "spin-off" if level else "lasted longer"
        return "spin-off" if row.tally <= below.tally else "better heats"
    if row.tally.total != below.tally.total or theirs or not division.heats:
        return ""
    if row.tally.wins > below.tally.wins:
        return "more tables won"
    if row.tally > below.tally:
        return "better best heat"
    pair = {row.entrant.id, below.entrant.id}
    return "spin-off" if any(pair <= tiebreak.tied for tiebreak in division.tiebreaks) else ""


def _last_seat(division: Division, row: Standing) -> tuple[Round, Seat] | None:
    """The player's latest result past the heats."""
    for round_, seat in zip(reversed(division.rounds), reversed(row.seats), strict=True):
        if seat and seat.score is not None and round_.kind != "heat":
            return round_, seat
    return None
