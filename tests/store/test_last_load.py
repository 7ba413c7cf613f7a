"""What is kept from the last reading is never stale, and little else is read again."""

import pytest
from sqlalchemy import JSON, Boolean, Integer, select

from tests.evening import begin, entrants, play_round, read_afresh, save, table_of
from tournament.service.files import undo
from tournament.service.people import players
from tournament.service.play import clocks, rounds
from tournament.store import schema


@pytest.fixture(autouse=True)
def _second_heat_seated(file):
    begin(file, 12, heats=2, table_size=4)
    play_round(file)
    rounds.seat(file)


def new_parts(before, after):
    """How many entrants, rounds and tables were made anew."""

    def parts(event):
        tables = [placed.table for placed in event.tables()]
        return [set(map(id, part)) for part in (event.entrants, event.general.rounds, tables)]

    return [len(new - old) for old, new in zip(parts(before), parts(after), strict=True)]


def test_saving_a_table_and_undoing_it_read_that_table_alone(file):
    for action in (lambda: save(file, table_of(file, 1)), lambda: undo.undo(file)):
        before = file.event()
        action()
        assert new_parts(before, file.event()) == [0, 1, 1]


def test_checking_out_and_undoing_it_read_that_player_alone(file):
    rounds.unseat(file)
    leaving = entrants(file, 3)
    for action in (lambda: players.set_present(file, leaving, False), lambda: undo.undo(file)):
        before = file.event()
        action()
        assert new_parts(before, file.event()) == [1, 0, 0]


def test_a_write_to_nothing_that_is_loaded_keeps_the_whole_reading(file):
    before = file.event()
    with file.writing() as stored:
        stored.preferences.put("theme", "day")
    assert file.event() is before


def test_a_change_to_any_plain_column_shows(file):
    clocks.start(file)
    tables = (schema.entrant, schema.member, schema.round_, schema.game, schema.seat, schema.clock)
    fixed = (schema.round_.c.kind, schema.game.c.day, schema.clock.c.running_since)
    for column in (column for table in tables for column in table.c):
        structural = column.primary_key or column.foreign_keys or column in set(fixed)
        if structural or isinstance(column.type, JSON):
            continue
        file.event()
        with file.writing():
            run, table = file.database.connection.execute, column.table
            id_, old = run(select(table.c.id, column)).first()
            new = {Boolean: not old, Integer: 99}.get(type(column.type), "changed")
            run(table.update().filter_by(id=id_).values({column: new}))
        assert file.event() == read_afresh(file), column


def test_removing_the_rows_of_any_table_shows(file):
    clocks.start(file)
    for table in (schema.clock, schema.seat, schema.game, schema.round_, schema.entrant):
        before = file.event()
        with file.writing():
            file.database.connection.execute(table.delete())
        assert before != file.event() == read_afresh(file), table
