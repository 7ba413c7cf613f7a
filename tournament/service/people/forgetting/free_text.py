"""Text in which a name may have been typed: which is surely the person's, and which may be."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import count
from typing import NamedTuple

from tournament.core.mentions import Mentions, parts_of
from tournament.core.names import FORGOTTEN, name_key
from tournament.service.people.forgetting.subjects import Subject
from tournament.store.records.texts import FREE_KINDS, TEXT_SETTINGS, StoredText
from tournament.store.transaction import Transaction


class Passage(NamedTuple):
    kind: str
    text: str

    def __str__(self) -> str:
        return f"the {self.kind} “{self.text}”"


class _Cell(NamedTuple):
    found: StoredText
    passage: Passage
    sure: bool


class FreeText:
    """Every mention of one subject, within a transaction."""

    def __init__(self, stored: Transaction, subject: Subject) -> None:
        self._stored, self._subject = stored, subject
        self._own = {one.member_id for one in subject.registrations}
        self._names = {one.owner_id: one.text for one in stored.texts.of_kind("name")}
        self._families = {one.owner_id: one.text for one in stored.texts.of_kind("family")}
        self._teams = defaultdict(set)
        for member_id, entrant_id in stored.members.entrant_ids().items():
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
            _Cell(found, self._passage(kind, found.text), sure)
            for kind in FREE_KINDS
            for found in stored.texts.of_kind(kind)
            if self._any.within(found.text)
            and (sure := self._judge(kind, found.owner_id, found.text)) is not None
        ]

    @property
    def doubts(self) -> tuple[Passage, ...]:
        return tuple(dict.fromkeys(cell.passage for cell in self._cells if not cell.sure))

    def scrub(self, chosen: Collection[Passage]) -> set[str]:
        """Take the name out of what is surely theirs or is chosen. Gives the old texts."""
        gone = set()
        reworded: dict[tuple[str, str], str] = {}
        for found, passage, sure in self._cells:
            if sure or passage in chosen:
                key = (
                    passage.kind,
                    passage.text if passage.kind == "class" else name_key(passage.text),
                )
                if key not in reworded:
                    reworded[key] = self._reworded(passage)
                self._stored.texts.rewrite(found, reworded[key])
                gone.add(found.text)
            elif passage.text != found.text:
                self._stored.texts.rewrite(found, passage.text)
        if classes := {old: new for (kind, old), new in reworded.items() if kind == "class"}:
            self._stored.rounds.rename_classes_in_plans(classes)
        return gone

    def _passage(self, kind: str, text: str) -> Passage:
        """A reason loses the whole name without asking, so only the rest can be in doubt."""
        return Passage(kind, self._unmistakable.scrubbed(text) if kind == "reason" else text)

    def _judge(self, kind: str, owner_id: int, text: str) -> bool | None:
        """True where the text is surely the subject's, False where it may be, None where not."""
        if kind == "team":
            members = {i for i in self._teams[owner_id] if self._names[i] != FORGOTTEN}
            claimed = self._words_of(members - self._own, self._names, self._families)
            if members & self._own:
                return members <= self._own or self._is_named_after_them(text, claimed)
            return self._doubt_unless(claimed, text)
        if kind in ("family", "grade") and owner_id in self._own:
            return None  # It goes with the rest of their details.
        if kind == "family":
            return self._doubt_unless(self._words_of([owner_id], self._names), text)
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
        if passage.kind in ("reason", *TEXT_SETTINGS):
            return text
        taken = {name_key(other.text) for other in self._stored.texts.of_kind(passage.kind)}
        options = (text if n == 1 else f"{text} {n}" for n in count(1))
        return next(option for option in options if name_key(option) not in taken)

    @staticmethod
    def _words_of(member_ids: Iterable[int], *columns: dict[int, str]) -> set[str]:
        return parts_of(column.get(i, "") for i in member_ids for column in columns)
