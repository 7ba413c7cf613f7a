"""A longest-spin contest beside the token game, with the same people in both."""

from datetime import date

from tests.evening import (
    NAMES,
    begin,
    division,
    entrants,
    places,
    play_out,
    play_round,
    refused,
    save,
    table_of,
)
from tournament.core.scoring import Result
from tournament.service.people import champions, players
from tournament.service.people.registration import Details
from tournament.service.play import results, rounds
from tournament.service.setup import divisions, tournaments


def test_each_contest_has_its_own_champion_and_the_record_outlasts_the_year(file):
    begin(file, 3, heats=0)
    divisions.add(file, "Spin", chosen={"scoring": "seconds", "heats": 2, "qualifiers": 0})
    assert players.enter_also(file, entrants(file, 1, 2, 3), division(file, "Spin").id).numbers == (
        4,
        5,
        6,
    )
    rounds.seat(file)
    assert (table_of(file, 1).table.number, table_of(file, 4).table.number) == (1, 2)

    with refused(file, "no pot"):
        results.record(file, table_of(file, 4).table, Result((1, 2, 3), pot=5))
    save(file, table_of(file, 4), {4: 1100, 5: 300, 6: None})
    play_round(file, {4: 1100, 5: 1240, 6: 1200}, "Spin")
    assert (places(file, "Spin"), table_of(file, 4).table.pot) == ({5: 1, 6: 2, 4: 3}, None)
    play_out(file, name="Spin")
    play_out(file)
    assert [(h.division, h.name) for h in champions.roll(file)] == [
        (None, NAMES[0]),
        ("Spin", NAMES[1]),
    ]

    tournaments.start(file, "Again", date(2027, 12, 26), like=file.event().id)
    for name in NAMES[:2]:
        players.add(file, Details(name))
    players.enter_also(file, entrants(file, 1, 2), division(file, "Spin").id)
    assert [e.number for e in file.event().entrants if e.defending] == [1, 4]
    assert file.event().entrant(3).seed is None
    rounds.seat(file)
    assert save(file, table_of(file, 3), {3: 1240}).notes == ()
    assert file.event().spin_record[:3] == (1240, NAMES[1], 5787)
    rounds.seat(file)
    assert "A new record! Miriam Adler" in save(file, table_of(file, 3), {3: 1241}).notes[0]
