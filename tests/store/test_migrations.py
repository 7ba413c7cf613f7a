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
from tournament.service.unit_of_work import Desk
from tournament.store import database, migrations, schema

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
    {ending}
"""


def test_the_migrations_build_the_schema(desk):
    assert ScriptDirectory(str(migrations.SCRIPTS)).get_heads() == [schema.REVISION]
    with desk.database.reading() as connection:
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        assert compare_metadata(context, schema.metadata) == []
        counting = "SELECT name FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'"
        never_reusing_ids = set(connection.exec_driver_sql(counting).scalars())
    assert never_reusing_ids == {table.name for table in (*schema.UNDOABLE, schema.journal)}


@pytest.fixture
def update_the_program(desk, tmp_path, monkeypatch):
    begin(desk, 3, heats=0)
    play_out(desk)

    def update(ending="pass"):
        scripts = shutil.copytree(migrations.SCRIPTS, tmp_path / "migrations")
        script = NEXT_MIGRATION.format(previous=schema.REVISION, ending=ending)
        (scripts / "versions" / "9000_next.py").write_text(script)
        monkeypatch.setattr(migrations, "SCRIPTS", scripts)
        monkeypatch.setattr(database, "REVISION", "9000")

    return update


def test_an_upgrade_keeps_the_data_and_the_logs_words_and_ends_undo(desk, update_the_program):
    event, log = desk.event(), undo.log(desk)
    update_the_program()
    with closing(Desk(desk.path)) as upgraded:
        assert (upgraded.event(), undo.log(upgraded)) == (event, log)
        assert undo.reach(upgraded) == undo.Reach()
        with upgraded.database.reading() as connection:
            assert connection.exec_driver_sql("PRAGMA foreign_keys").scalar() == 1


def test_a_failing_upgrade_leaves_the_file_whole_and_backed_up(desk, update_the_program):
    before = contents(desk.path)
    update_the_program("raise RuntimeError('half way')")
    with pytest.raises(RuntimeError, match="half way"):
        Desk(desk.path)
    backup = backups.automatic_backups(desk.path)[0]
    assert "before upgrading" in backup.name
    assert contents(desk.path) == contents(backup) == before


def test_an_older_backup_is_upgraded_as_it_is_restored(desk, update_the_program):
    event, old = desk.event(), backups.automatic_backups(desk.path)[0]
    content = old.read_bytes()
    update_the_program()
    with closing(Desk(desk.path)) as upgraded:
        begin(upgraded, 1)
        backups.restore(upgraded, old)
        assert upgraded.event() == event
        players.edit(upgraded, entrant(upgraded, 1), Details("Renamed"))
        assert undo.undo(upgraded).label == "Undone: Edit Renamed"
    assert any("nickname" in statement for statement in contents(desk.path))
    assert old.read_bytes() == content


def test_a_backup_that_fails_to_upgrade_is_not_restored(desk, update_the_program):
    before = desk.path.read_bytes()
    update_the_program("raise RuntimeError('half way')")
    with pytest.raises(RuntimeError, match="half way"):
        backups.restore(desk, backups.automatic_backups(desk.path)[-1])
    assert desk.path.read_bytes() == before
