"""Whatever happens in last one standing, the moves leave everyone a seat and company."""

from contextlib import suppress
from random import Random

import pytest

from tests.evening import begin, division, entrant, entrants, seating
from tournament.core.errors import DreidelError
from tournament.core.formats.last_standing.floor import floor_of
from tournament.service.people import imports, players
from tournament.service.people.registration import Details
from tournament.service.play import clocks, last_standing, rounds


def table_of(tables):
    return {number: table for table, line_up in tables.items() for number in line_up}


def something_happens(file, chance, playing, out):
    """It keeps its own account of who is in and who is out."""
    roll = chance.random()
    if roll < 0.12:
        playing.update(players.add(file, Details(f"Late {len(playing | out)}")).numbers)
    elif roll < 0.4 and out:
        number = chance.choice(sorted(out))
        with suppress(DreidelError):  # They have had their rebuy.
            if roll < 0.3:
                last_standing.rebuy(file, entrant(file, number))
            else:
                last_standing.cancel_out(file, entrants(file, number))
            out.remove(number)
            playing.add(number)
    else:
        sitting = sorted(table_of(seating(file)))
        gone = chance.sample(sitting, min(chance.choice([1, 1, 2, 4]), len(sitting) - 1))
        if gone and roll < 0.5:
            players.set_present(file, entrants(file, *gone), False)
        elif gone:
            last_standing.out(file, entrants(file, *gone))
        playing.difference_update(gone)
        out.update(gone)


@pytest.mark.parametrize("seed", range(12))
def test_once_the_moves_are_made_nobody_is_without_a_seat_or_alone(file, now, seed):
    chance, size = Random(seed), (2, 3, 4, 6, 6, 10)[seed % 6]
    field = size * chance.randint(2, 4) - seed % 2
    begin(file, field, format="last-standing", table_size=size, rebuys=1)
    rounds.seat(file)
    playing, out, announcements = set(range(1, field + 1)), set(), 0
    while len(playing) > 1:
        for _ in range(chance.choice([1, 1, 3])):
            something_happens(file, chance, playing, out)
        before, due = seating(file), floor_of(file.event(), division(file), now()).due
        if due:
            rounds.seat(file)
            announcements += 1
        after, by_id = seating(file), division(file).by_id
        sizes = [len(line_up) for line_up in after.values()]
        assert sorted(n for line_up in after.values() for n in line_up) == sorted(playing)
        assert min(sizes) > 1 or len(playing) == 1
        assert max(sizes) <= max(size, 3)
        assert max(sizes) - min(sizes) < 3
        assert len(playing) > size * (len(sizes) - 1)
        was, is_now = table_of(before), table_of(after)
        moved = {(n, was.get(n), is_now[n]) for n in playing if was.get(n) != is_now[n]}
        assert moved == {(by_id[i].number, source, target) for i, source, target in due.moves}
        assert before.keys() - after.keys() == set(due.broken)
        floor = floor_of(file.event(), division(file), now())
        assert not floor.due
        assert not due or floor.last_made == due
    assert announcements


def test_a_list_that_is_checked_in_says_who_is_still_out_and_who_is_too_late(file, now):
    begin(file, 6, format="last-standing", rebuy_minutes=1)
    rounds.seat(file)
    clocks.start(file)
    now.advance(minutes=2)
    players.set_present(file, [gone := entrant(file, 1)], False)
    notes = imports.take(file, imports.read_text(f"{gone.name}\nZev Late"), check_in=True).notes
    assert any(note.startswith(f"Still out: {gone.label}") for note in notes)
    assert any(note.startswith("It is too late for Zev Late") for note in notes)
