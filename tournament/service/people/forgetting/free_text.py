"""Text in which a name may have been typed: which is surely the person's, and which may be."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import count
from typing import Any, NamedTuple

from sqlalchemy import Table

from tournament.core.mentions import Mentions, parts_of
from tournament.core.names import FORGOTTEN, name_key
from tournament.service.people.forgetting.subjects import Subject
from tournament.service.unit_of_work import UnitOfWork
from tournament.store import lookups, schema

_COLUMNS: dict[str, tuple[tuple[Table, str], ...]] = {
    "team": ((schema.entrant, "team_name"),),
    "reason": ((schema.game, "reason"),),
    "family": ((schema.member, "family"),),
    "class": ((schema.member, "class_name"), (schema.game, "class_name")),
    "grade": ((schema.member, "grade"),),
    "division": ((schema.division, "name"),),
    "tournament": ((schema.tournament, "name"),),
}


class Passage(NamedTuple):
    kind: str
    text: str

    def __str__(self) -> str:
        return f"the {self.kind} “{self.text}”"


class _Cell(NamedTuple):
    table: Table
    column: str
    row_id: int
    passage: Passage
    stored: str
    sure: bool


class FreeText:
    """Every mention of one subject, within a transaction."""

    def __init__(self, work: UnitOfWork, subject: Subject) -> None:
        self._work, self._subject = work, subject
        self._own = {one.member_id for one in subject.registrations}
        self._names = self._read(schema.member, "name")
        self._families = self._read(schema.member, "family")
        self._teams = defaultdict(set)
        for member_id, entrant_id in self._read(schema.member, "entrant_id").items():
            self._teams[entrant_id].add(member_id)
        self._parts = parts_of(subject.spellings)
        own_keys = set(map(name_key, subject.spellings))
        full_names = (n for n in self._names.values() if " " in n and name_key(n) not in own_keys)
        self._any = Mentions(
            [*subject.spellings, *self._parts, *subject.families], spared=Mentions(full_names)
        )
        whole = Mentions(subject.spellings)
        self.others = {n for i, n in self._names.items() if i not in self._own and whole.within(n)}
        """Other people's names that hold one of the subject's."""
        # One word may mean anything, and a namesake has as good a claim.
        self._unmistakable = Mentions(
            name
            for name in subject.spellings
            if len(name.split()) > 1 and not any(map(Mentions([name]).within, self.others))
        )
        self._cells = [
            _Cell(table, column, row_id, self._passage(kind, text), text, sure)
            for kind, columns in _COLUMNS.items()
            for table, column in columns
            for row_id, text in self._read(table, column).items()
            if self._any.within(text) and (sure := self._judge(kind, row_id, text)) is not None
        ]

    @property
    def doubts(self) -> tuple[Passage, ...]:
        return tuple(dict.fromkeys(cell.passage for cell in self._cells if not cell.sure))

    def scrub(self, chosen: Collection[Passage]) -> set[str]:
        """Take the name out of what is surely theirs or is chosen. Gives the old texts."""
        gone = set()
        reworded: dict[tuple[str, str], str] = {}
        for table, column, row_id, passage, stored, sure in self._cells:
            if sure or passage in chosen:
                key = (
                    passage.kind,
                    passage.text if passage.kind == "class" else name_key(passage.text),
                )
                if key not in reworded:
                    reworded[key] = self._reworded(passage)
                self._work.rows.update(table, row_id, **{column: reworded[key]})
                gone.add(stored)
            elif passage.text != stored:
                self._work.rows.update(table, row_id, **{column: passage.text})
        classes = {old: new for (kind, old), new in reworded.items() if kind == "class"}
        for round_id, plans in self._read(schema.round_, "plans").items() if classes else ():
            renamed = {classes.get(name, name): plan for name, plan in plans.items()}
            self._work.rows.update(schema.round_, round_id, plans=renamed)
        return gone

    def _passage(self, kind: str, text: str) -> Passage:
        """A reason loses the whole name without asking, so only the rest can be in doubt."""
        return Passage(kind, self._unmistakable.scrubbed(text) if kind == "reason" else text)

    def _judge(self, kind: str, row_id: int, text: str) -> bool | None:
        """True where the text is surely the subject's, False where it may be, None where not."""
        if kind == "team":
            members = {i for i in self._teams[row_id] if self._names[i] != FORGOTTEN}
            claimed = self._words_of(members - self._own, self._names, self._families)
            if members & self._own:
                return members <= self._own or self._is_named_after_them(text, claimed)
            return self._doubt_unless(claimed, text)
        if kind in ("family", "grade") and row_id in self._own:
            return None  # It goes with the rest of their details.
        if kind == "family":
            return self._doubt_unless(self._words_of([row_id], self._names), text)
        if kind == "reason":
            return not self._any.within(self._unmistakable.scrubbed(text))
        return self._doubt_unless(set(), text)

    def _is_named_after_them(self, team: str, team_mates: set[str]) -> bool:
        """Ari Gold's "Team Gold" is, unless a brother is in it. His "Gold Rush" may not be."""
        shared = team_mates & (self._parts | parts_of(self._subject.families))
        rest = parts_of([self._any.scrubbed(team)]) - team_mates - {"team", "and"}
        return self._unmistakable.within(team) or not (rest or Mentions(shared).within(team))

    def _doubt_unless(self, claimed: set[str], text: str) -> bool | None:
        """A brother's surname is his own, though it is the subject's too."""
        names = (n for n in self._subject.spellings if not parts_of([n]) or parts_of([n]) - claimed)
        return False if Mentions([*names, *self._parts - claimed]).within(text) else None

    def _reworded(self, passage: Passage) -> str:
        """Two classes, families or divisions must not become one by losing their names."""
        text = self._any.scrubbed(passage.text)
        if passage.kind == "reason":
            return text
        columns = _COLUMNS[passage.kind]
        taken = {name_key(other) for place in columns for other in self._read(*place).values()}
        options = (text if n == 1 else f"{text} {n}" for n in count(1))
        return next(option for option in options if name_key(option) not in taken)

    def _read(self, table: Table, column: str) -> dict[int, Any]:
        return lookups.texts(self._work.connection, table, column)

    @staticmethod
    def _words_of(member_ids: Iterable[int], *columns: dict[int, str]) -> set[str]:
        return parts_of(column.get(i, "") for i in member_ids for column in columns)
