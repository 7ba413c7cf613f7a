"""What must be true of any bracket that has been drawn, whatever has happened in it."""

from itertools import pairwise

from tournament.core.formats.standings import standings
from tournament.core.model import Division
from tournament.views.bracket import bracket_view


def check(division: Division) -> None:
    rounds = division.past_heats
    for round_ in rounds:
        assert {len(table.seats) for table in round_.tables} == {2}
        assert round_.seats.keys() <= set(round_.field) <= set(rounds[0].field)
    columns = bracket_view(division).columns
    drawn = [match.table for column in columns for match in column.matches if match.table]
    assert sorted(drawn) == sorted(table for round_ in rounds for table in round_.tables)
    for earlier, later in pairwise(columns):
        lines = [side for match in later.matches for side in match.sides]
        for match, line in zip(earlier.matches, lines, strict=True):
            known = [side.entrant for side in match.sides]
            assert line.entrant is None or line.entrant in known or None in known
    if not division.finished and (rows := standings(division).rows):
        places = {row.entrant.id: row.place for row in rows}
        left_out = places.keys() - set(rounds[0].field)
        assert all(places[i] < places[out] for i in rounds[0].field for out in left_out)
