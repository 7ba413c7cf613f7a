"""`work.event` is always current, and that costs no needless reading of the file."""

import pytest

from tests.evening import begin, entrant, save, table_of
from tournament.roster.model import Proposed, Roster
from tournament.service.people import champions, imports, teams
from tournament.service.play import rounds
from tournament.service.setup import divisions
from tournament.service.unit_of_work import Done, use_case
from tournament.store import loader


@pytest.fixture
def loads(file, monkeypatch):
    """Counts how often an action, and showing its outcome, read the tournament."""

    def count(action):
        file.event()
        calls, load = [], loader.load
        with monkeypatch.context() as patch:
            patch.setattr(loader, "load", lambda *args: calls.append(args) or load(*args))
            action()
            file.event()
        return len(calls)

    return count


def test_the_event_shows_each_write_at_once(file):
    begin(file, 3)

    @use_case
    def pin_twice(work):
        for table in (4, 7):
            work.entrants.pin(work.event.entrant(1), table)
            assert work.event.entrant(1).pin == table
        return Done("Pin")

    pin_twice(file)
    assert entrant(file, 1).pin == 7


def test_saving_a_table_reads_the_tournament_once(file, loads):
    begin(file, 8)
    rounds.seat(file)
    table = table_of(file, 1)
    assert loads(lambda: save(file, table)) == 1


def test_actions_on_many_rows_read_the_tournament_once(file, loads):
    names = [f"Child {letter}" for letter in "ABCDEFGH"]
    begin(file, 0, team_size=2)
    assert loads(lambda: champions.add(file, [("5780", name) for name in names])) == 1
    for class_name in ("4A", "4B"):  # The second list's namesakes put every link in doubt.
        roster = Roster(tuple(Proposed(name, class_name=class_name) for name in names))
        assert loads(lambda roster=roster: imports.take(file, roster, check_in=True)) == 1
    assert {one.members[0].link for one in file.event().entrants} == {"unsure"}
    general = file.event().general.id
    assert loads(lambda: teams.form_all(file, general, by_family=False)) == 1
    assert loads(lambda: divisions.add(file, "Juniors", "1-3")) == 1
