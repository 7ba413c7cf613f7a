"""The second format: helpers' cards, what their phones send, and the school's logo."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, ForeignKey, Integer, LargeBinary, Text, text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "card",
        Column("id", Text, primary_key=True),
        Column("tournament_id", Integer, nullable=False),
        Column("table_number", Integer),
        Column("void", Boolean, nullable=False, server_default=text("0")),
    )
    op.create_table(
        "submission",
        Column("id", Integer, primary_key=True),
        Column("tournament_id", Integer, nullable=False),
        Column("table_number", Integer, index=True),
        Column("key", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("game_id", Integer),
        Column("content", JSON, nullable=False),
        Column("state", Text, nullable=False, index=True),
        Column("why", Text),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "table_clock",
        Column("id", Integer, primary_key=True),
        Column("length", Integer),
        Column("banked_ms", Integer, nullable=False),
        Column("running_since", Text),
        Column("started", Boolean, nullable=False, server_default=text("0")),
        Column("ended", Boolean, nullable=False, server_default=text("0")),
    )
    op.add_column("round", Column("field", JSON))
    op.add_column("journal", Column("sender", Text))
    op.create_table(
        "logo",
        Column("id", Text, primary_key=True),
        Column("content", LargeBinary, nullable=False),
    )
    op.add_column("tournament", Column("logo_id", Text))
    op.add_column("entrant", Column("turn", Integer, nullable=False, server_default=text("0")))
    op.add_column("game", Column("day", Text))
    op.create_table(
        "seatless",
        Column("id", Integer, primary_key=True),
        *(
            Column(
                f"{to}_id",
                Integer,
                ForeignKey(f"{to}.id", ondelete="CASCADE"),
                nullable=False,
                index=True,
            )
            for to in ("round", "entrant")
        ),
        Column("absent", Boolean, nullable=False, server_default=text("0")),
        sqlite_autoincrement=True,
    )
    op.add_column("entrant", Column("was_here", Boolean, nullable=False, server_default=text("0")))
    op.execute(
        "UPDATE entrant SET was_here = 1"
        " WHERE NOT present AND id IN (SELECT entrant_id FROM seat WHERE NOT absent)"
    )
    op.create_table(
        "payment",
        Column("id", Integer, primary_key=True),
        Column(
            "tournament_id",
            Integer,
            ForeignKey("tournament.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        Column("member_id", Integer, nullable=False),
        Column("number", Integer, nullable=False),
        Column("amount", Integer, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "happening",
        Column("id", Integer, primary_key=True),
        *(
            Column(
                f"{to}_id",
                Integer,
                ForeignKey(f"{to}.id", ondelete="CASCADE"),
                nullable=False,
                index=True,
            )
            for to in ("round", "entrant")
        ),
        Column("step", Integer, nullable=False),
        Column("kind", Text, nullable=False),
        Column("source", Integer),
        Column("target", Integer),
        Column("position", Integer),
        sqlite_autoincrement=True,
    )
