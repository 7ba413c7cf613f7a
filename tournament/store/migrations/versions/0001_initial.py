"""The first format."""

from typing import Any

from alembic import op
from sqlalchemy import JSON, Boolean, Column, ForeignKey, Integer, Text, text

revision = "0001"
down_revision = None


def _create(name: str, *columns: Column[Any]) -> None:
    key = Column("id", Integer, primary_key=True)
    op.create_table(name, key, *columns, sqlite_autoincrement=True)


def _parent(table: str, column: str | None = None) -> Column[int]:
    key = ForeignKey(f"{table}.id", ondelete="CASCADE")
    return Column(column or f"{table}_id", Integer, key, nullable=False, index=True)


def _required(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _zero(name: str, kind: Any = Boolean) -> Column[Any]:
    return Column(name, kind, nullable=False, server_default=text("0"))


def upgrade() -> None:
    op.execute(f"PRAGMA application_id = {0x44524C31}")
    _create("person")
    _create(
        "tournament",
        _required("name", Text),
        _required("hebrew_year", Integer),
        Column("date", Text),
        _required("settings", JSON),
    )
    _create(
        "division",
        _parent("tournament"),
        Column("name", Text),
        Column("grades", Text),
        _required("settings", JSON),
        _zero("finished"),
        _zero("champion_away"),
    )
    _create(
        "entrant",
        _parent("division"),
        _required("number", Integer),
        Column("team_name", Text),
        _zero("present"),
        Column("pin", Integer),
        Column("place", Integer, index=True),
    )
    _create(
        "member",
        _parent("entrant"),
        _parent("person"),
        _required("name", Text),
        Column("family", Text),
        Column("grade", Text),
        Column("class_name", Text),
        Column("age", Integer),
        _required("link", Text),
    )
    _create(
        "pair", _parent("entrant", "first_id"), _parent("entrant", "second_id"), _zero("together")
    )
    _create(
        "round",
        _parent("division"),
        _required("number", Integer),
        _required("kind", Text),
        _required("settings", JSON),
        Column("bye_id", Integer, ForeignKey("entrant.id", ondelete="SET NULL"), index=True),
        _zero("redraws", Integer),
        _required("plans", JSON),
    )
    _create(
        "game",
        _parent("round"),
        _required("number", Integer),
        Column("class_name", Text),
        Column("pot", Integer),
        Column("reason", Text),
    )
    _create(
        "seat",
        _parent("game"),
        _parent("entrant"),
        _required("position", Integer),
        Column("score", Integer),
        _zero("absent"),
        Column("went_out", Integer),
    )
    _create("tiebreak", _parent("round"), _required("tied", JSON), _required("ranked", JSON))
    _create(
        "journal",
        _required("time", Text),
        _required("label", Text),
        Column("state", Text, nullable=False, index=True),
        Column("changes", Text),
    )
    op.create_table(
        "clock",
        Column("id", Integer, primary_key=True),
        Column("length", Integer),
        _required("banked_ms", Integer),
        Column("running_since", Text),
        _zero("started"),
        _zero("ended"),
    )
    op.create_table(
        "live_game",
        Column("id", Integer, primary_key=True),
        _required("line_up", JSON),
        _required("moves", JSON),
    )
    op.create_table("preference", Column("id", Text, primary_key=True), _required("value", Text))
