"""The tables. Changing one needs a migration; see docs/architecture.md.

A new table is declared here, joins `UNDOABLE` if undo should cover it, and gets its reads and
writes as a class in `records/`, with a line in `Transaction`. `last_load.py` lists what a change
to it outdates.
"""

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

APPLICATION_ID = 0x44524C31  # "DRL1", in the file's header
REVISION = "0002"

metadata = MetaData()


def _table(name: str, *columns: Column[Any]) -> Table:
    # Ids are never reused: otherwise undoing a draw would hand its clock to another round.
    key = Column("id", Integer, primary_key=True)
    return Table(name, metadata, key, *columns, sqlite_autoincrement=True)


def _belongs_to(table: str, column: str | None = None) -> Column[int]:
    parent = ForeignKey(f"{table}.id", ondelete="CASCADE")
    return Column(column or f"{table}_id", Integer, parent, nullable=False, index=True)


def _flag(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, server_default=text("0"))


def _clocks(name: str) -> Table:
    return Table(
        name,
        metadata,
        Column("id", Integer, primary_key=True),
        Column("length", Integer),
        Column("banked_ms", Integer, nullable=False),
        Column("running_since", Text),
        _flag("started"),
        _flag("ended"),
    )


person = _table("person")
tournament = _table(
    "tournament",
    Column("name", Text, nullable=False),
    Column("hebrew_year", Integer, nullable=False),
    Column("date", Text),  # None marks champions typed in from before the software
    Column("settings", JSON, nullable=False),
    Column("logo_id", Text),
)
division = _table(
    "division",
    _belongs_to("tournament"),
    Column("name", Text),
    Column("grades", Text),
    Column("settings", JSON, nullable=False),
    _flag("finished"),
    _flag("champion_away"),
)
entrant = _table(
    "entrant",
    _belongs_to("division"),
    Column("number", Integer, nullable=False),
    Column("team_name", Text),
    _flag("present"),
    Column("pin", Integer),
    Column("place", Integer, index=True),
    Column("turn", Integer, nullable=False, server_default=text("0")),  # in the queue
    _flag("was_here"),
)
member = _table(
    "member",
    _belongs_to("entrant"),
    _belongs_to("person"),
    Column("name", Text, nullable=False),
    Column("family", Text),
    Column("grade", Text),
    Column("class_name", Text),
    Column("age", Integer),
    Column("link", Text, nullable=False),
)
pair = _table(
    "pair",
    _belongs_to("entrant", "first_id"),
    _belongs_to("entrant", "second_id"),
    _flag("together"),
)
round_ = _table(
    "round",
    _belongs_to("division"),
    Column("number", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("bye_id", Integer, ForeignKey("entrant.id", ondelete="SET NULL"), index=True),
    Column("redraws", Integer, nullable=False, server_default=text("0")),
    Column("plans", JSON, nullable=False),  # the later heats that each class's draw foresaw
    Column("field", JSON(none_as_null=True)),  # who is still in a bracket, best first
)
game = _table(
    "game",
    _belongs_to("round"),
    Column("number", Integer, nullable=False),
    Column("class_name", Text),
    Column("pot", Integer),
    Column("reason", Text),
    Column("day", Text),
)
seat = _table(
    "seat",
    _belongs_to("game"),
    _belongs_to("entrant"),
    Column("position", Integer, nullable=False),
    Column("score", Integer),
    _flag("absent"),
    Column("went_out", Integer),
)
seatless = _table(  # in a heat, but at none of its tables
    "seatless",
    _belongs_to("round"),
    _belongs_to("entrant"),
    _flag("absent"),
)
happening = _table(  # in last one standing
    "happening",
    _belongs_to("round"),
    _belongs_to("entrant"),
    Column("step", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("source", Integer),
    Column("target", Integer),
    Column("position", Integer),
)
tiebreak = _table(
    "tiebreak",
    _belongs_to("round"),
    Column("tied", JSON, nullable=False),
    Column("ranked", JSON, nullable=False),
)
payment = _table(
    "payment",
    _belongs_to("tournament"),
    Column("member_id", Integer, nullable=False),  # no foreign key: it outlives its payer
    Column("number", Integer, nullable=False),
    Column("amount", Integer, nullable=False),
)

UNDOABLE = (
    person,
    tournament,
    division,
    entrant,
    member,
    pair,
    round_,
    game,
    seat,
    seatless,
    happening,
    tiebreak,
    payment,
)

# The rest is outside undo, so it has no foreign keys: its rows outlive an undone draw.
clock = _clocks("clock")  # by the round's id
table_clock = _clocks("table_clock")  # by the game's
live_game = Table(
    "live_game",
    metadata,
    Column("id", Integer, primary_key=True),  # the game's
    Column("line_up", JSON, nullable=False),
    Column("moves", JSON, nullable=False),
)
preference = Table(
    "preference",
    metadata,
    Column("id", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
logo = Table(
    "logo",
    metadata,
    Column("id", Text, primary_key=True),  # its SHA-256, which is all that undo has to copy
    Column("content", LargeBinary, nullable=False),
)
card = Table(
    "card",
    metadata,
    Column("id", Text, primary_key=True),  # its code
    Column("tournament_id", Integer, nullable=False),
    Column("table_number", Integer),  # None is the door
    _flag("void"),
)
submission = _table(
    "submission",
    Column("tournament_id", Integer, nullable=False),
    Column("table_number", Integer, index=True),
    Column("key", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("game_id", Integer),
    Column("content", JSON, nullable=False),
    Column("state", Text, nullable=False, index=True),
    Column("why", Text),
)
journal = _table(
    "journal",
    Column("time", Text, nullable=False),
    Column("label", Text, nullable=False),
    Column("state", Text, nullable=False, index=True),
    Column("changes", Text),  # None once the action can no longer be undone or redone
    Column("sender", Text),  # the card that it came from, if any
)
