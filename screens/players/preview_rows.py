"""How the preview's lists are worded."""

from collections import Counter
from collections.abc import Sequence

from screens.widgets.column_list import Cell, Column
from screens.widgets.tick_list import BOX, box
from tournament.core.names import family_name
from tournament.core.words import counted
from tournament.service.people import imports
from tournament.service.people.mending import Line, Step
from tournament.service.people.updates import KINDS

Item = Step | Line | imports.Column
_ROW = Column("Row", 4, right=True)
SKIPPED = [BOX, _ROW, Column("Text"), Column("Why")]
COLUMNS = [Column("Column"), Column("Read as", 28), Column("For example")]
_TONES = {"returning": "good", "unsure": "gold", "changed": "gold", KINDS["same"]: "dim"}


def player_columns(steps: Sequence[Step]) -> list[Column]:
    """Where there is more to say of a row, the family makes room."""
    wordy = any(step.doubt or step.change.what for step in steps)
    family, note = (
        (Column("", 1), Column("", 29)) if wordy else (Column("Family", 10), Column("", 16))
    )
    return [BOX, _ROW, Column("Name"), Column("Grade", 5), Column("Class", 7), family, note]


def cells(item: Item, columns: Sequence[Column]) -> list[Cell]:
    if isinstance(item, Step):
        player, state = item.change.player, _state(item)
        family = family_name(player.family) if columns[-2].title else None
        note = f"{state}: {item.change.what}" if item.change.edits else state
        return [
            "" if item.change.obstacle else box(item.ticked),
            (str(player.row or ""), "dim"),
            (player.name, "" if item.ticked else "dim"),
            player.grade or "",
            player.class_name or "",
            ("?", "gold") if item.doubt else family or "",
            (item.doubt, "gold") if item.doubt and note == "new" else (note, _TONES.get(state, "")),
        ]
    if isinstance(item, Line):
        text, why = (item.skip.text, item.skip.reason) if item.skip else ("", "")
        note = f"Added as {item.player.name}" if item.is_player else why
        return [box(item.is_player), (str(item.read.row), "dim"), text, (note, "dim")]
    role = imports.ROLES[item.role], "dim" if item.role == "ignore" else "good"
    return [item.header, role, item.example]


def in_full(item: Item | None) -> str:
    """What the row at the cursor has no room for."""
    if isinstance(item, Line) and item.skip:
        return f"{item.skip.reason} In {item.skip.place}: {item.skip.text}"
    if not isinstance(item, Step):
        return ""
    change = item.change
    removal = "" if item.line else "If ticked, they are removed."
    what = f"{change.what[:1].upper()}{change.what[1:]}." if change.what else removal
    asked = "You will be asked if they have played before." if item.status == "unsure" else ""
    more = " ".join(filter(None, (what, item.doubt, asked)))
    return more and f"{change.name}, {_state(item)}. {more}"


def summary(steps: Sequence[Step]) -> str:
    """As in "3 players: 2 new, 1 changed. Not ticked: 1 no longer listed."."""
    ticked, unticked = ([s for s in steps if s.ticked is wanted] for wanted in (True, False))
    told = f"{counted(len(ticked), 'player')}: {_tally(ticked)}." if ticked else "Nobody is ticked."
    return f"{told} Not ticked: {_tally(unticked)}." if unticked else told


def _tally(steps: Sequence[Step]) -> str:
    return ", ".join(f"{count:,} {state}" for state, count in Counter(map(_state, steps)).items())


def _state(step: Step) -> str:
    return step.status if step.status in ("returning", "unsure") else KINDS[step.change.kind]
