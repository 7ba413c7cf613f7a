"""Open play as docs/open-play.md states it, worked out apart from the program's own code."""

from itertools import combinations

from tournament.core.formats import format_of
from tournament.core.formats.standings import standings


def marks(division):
    """For everyone who has played, the three figures in their order of importance."""
    games = {}
    for table in (t for r in division.rounds if not r.stage.final for t in r.tables if t.recorded):
        top = max(seat.score for seat in table.seats)
        for seat in (seat for seat in table.seats if not seat.absent):
            games.setdefault(seat.entrant_id, []).append((seat.score, seat.score == top))
    found = {}
    for who, played in games.items():
        best, wins = max(played)[0], sum(won for _, won in played)
        total = best if division.settings.scoring == "seconds" else sum(s for s, _ in played)
        first = {"total": total, "best": best, "wins": wins}[division.settings.rank_by]
        found[who] = (first, total, wins, best)
    return found


def check(division):
    playing = [table for round_ in division.rounds for table in round_.missing]
    sitting = [who for table in playing for who in table.line_up]
    assert len(set(sitting)) == len(sitting)
    assert len({table.number for table in playing}) == len(playing)
    assert all(bool(t.day) == t.recorded for r in division.rounds for t in r.tables)
    finalists = {who for round_ in division.past_heats for who in round_.seats}
    assert finalists or format_of(division).next_step().action not in ("finish", "tie")
    places = {row.entrant.id: row.place for row in standings(division).rows}
    rest = {who: mark for who, mark in marks(division).items() if who not in finalists}
    if rest:
        assert places.keys() == rest.keys() | finalists
    assert all(places[one] < places[other] for one in finalists & places.keys() for other in rest)
    spun_off = {who for tiebreak in division.tiebreaks for who in tiebreak.tied}
    for one, other in combinations(sorted(rest, key=rest.get, reverse=True), 2):
        if rest[one] > rest[other]:
            assert places[one] < places[other]
        elif not spun_off & {one, other}:
            assert places[one] == places[other]
