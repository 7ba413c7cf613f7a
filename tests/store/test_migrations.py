import shutil
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from tests.evening import begin, contents, entrant, play_out
from tournament.service.files import backups, undo
from tournament.service.people import players
from tournament.service.people.registration import Details
from tournament.service.play import clocks, rounds
from tournament.service.setup import tournaments
from tournament.service.tournament_file import TournamentFile
from tournament.store import database, migrations, schema
from tournament.store.file import copying, opening

NEXT_MIGRATION = """
from alembic import op
from sqlalchemy import Column, Text

revision = "9000"
down_revision = "{previous}"

def upgrade():
    with op.batch_alter_table(
        "entrant", recreate="always", table_kwargs={{"sqlite_autoincrement": True}}
    ) as entrant:
        entrant.add_column(Column("nickname", Text))
    with op.batch_alter_table(
        "round", recreate="always", table_kwargs={{"sqlite_autoincrement": True}}
    ) as round_:
        round_.add_column(Column("note", Text))
    {ending}
"""


def test_the_migrations_build_the_schema(file):
    assert ScriptDirectory(str(migrations.SCRIPTS)).get_heads() == [schema.REVISION]
    connection = file.database.connection
    with file.reading():
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        assert compare_metadata(context, schema.metadata) == []
        counting = "SELECT name FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'"
        never_reusing_ids = set(connection.exec_driver_sql(counting).scalars())
    assert never_reusing_ids == {
        table.name for table in (*schema.UNDOABLE, schema.journal, schema.submission)
    }


@pytest.fixture
def update_the_program(file, tmp_path, monkeypatch):
    begin(file, 3, heats=0)
    play_out(file)

    def update(ending="pass"):
        scripts = shutil.copytree(migrations.SCRIPTS, tmp_path / "migrations")
        script = NEXT_MIGRATION.format(previous=schema.REVISION, ending=ending)
        (scripts / "versions" / "9000_next.py").write_text(script)
        monkeypatch.setattr(migrations, "SCRIPTS", scripts)
        for module in (database, opening, copying):
            monkeypatch.setattr(module, "REVISION", "9000")

    return update


def test_an_upgrade_keeps_the_data_and_the_logs_words_and_ends_undo(file, update_the_program):
    event, log = file.event(), undo.log(file)
    update_the_program()
    with closing(TournamentFile(file.path)) as upgraded:
        assert (upgraded.event(), undo.log(upgraded)) == (event, log)
        assert undo.undo_state(upgraded) == undo.UndoState()
        with upgraded.reading():
            assert upgraded.database.connection.exec_driver_sql("PRAGMA foreign_keys").scalar() == 1


def test_an_upgrade_never_gives_an_unseated_rounds_id_and_clock_to_another(
    file, update_the_program
):
    begin(file, 8)
    rounds.seat(file)
    clocks.stop(file)
    unseated = file.event().general.latest
    rounds.unseat(file)
    update_the_program()
    with closing(TournamentFile(file.path)) as upgraded:
        rounds.seat(upgraded)
        seated = upgraded.event().general.latest
    assert seated.id > unseated.id
    assert (unseated.clock.ended, seated.clock.ended) == (True, False)


def test_deleting_still_cascades_through_rebuilt_tables(file, update_the_program):
    update_the_program()
    with closing(TournamentFile(file.path)) as upgraded:
        tournaments.delete(upgraded)
        with upgraded.reading():
            for table in (schema.entrant, schema.member, schema.round_, schema.game, schema.seat):
                assert upgraded.database.connection.execute(table.select()).all() == []


def test_a_failing_upgrade_leaves_the_file_whole_and_backed_up(file, update_the_program):
    before = contents(file.path)
    update_the_program("raise RuntimeError('half way')")
    with pytest.raises(RuntimeError, match="half way"):
        TournamentFile(file.path)
    backup = backups.automatic_backups(file.path)[0]
    assert "before upgrading" in backup.name
    assert contents(file.path) == contents(backup) == before


def test_an_older_backup_is_upgraded_as_it_is_restored(file, update_the_program):
    event, old = file.event(), backups.automatic_backups(file.path)[0]
    content = old.read_bytes()
    update_the_program()
    with closing(TournamentFile(file.path)) as upgraded:
        begin(upgraded, 1)
        backups.restore(upgraded, old)
        assert upgraded.event() == event
        players.edit(upgraded, entrant(upgraded, 1), Details("Renamed"))
        assert undo.undo(upgraded).label == "Undone: Edit Renamed"
    assert any("nickname" in statement for statement in contents(file.path))
    assert old.read_bytes() == content


def test_a_backup_that_fails_to_upgrade_is_not_restored(file, update_the_program):
    before = file.path.read_bytes()
    update_the_program("raise RuntimeError('half way')")
    with pytest.raises(RuntimeError, match="half way"):
        backups.restore(file, backups.automatic_backups(file.path)[-1])
    assert file.path.read_bytes() == before
