"""A list as the organiser has mended it: what is ticked, and what is typed over."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tournament.roster.model import BETWEEN_CELLS, Place, Proposed, Roster, Skipped
from tournament.service.people import imports, updates
from tournament.service.people.registration import Details, cleaned
from tournament.service.people.updates import Change
from tournament.service.tournament_file import TournamentFile

_ORDER = ("changed", "cancelled", "new", "unlisted", "same")


@dataclass(eq=False)
class Mend:
    """What was done by hand to one line."""

    ticked: bool | None = None
    typed: dict[str, str | None] = field(default_factory=dict)
    someone_new: bool = False
    """Not the registered player whom the row resembles."""


class Line(NamedTuple):
    """A player or a skipped row, as it was read."""

    read: Proposed
    skip: Skipped | None
    mend: Mend

    @property
    def player(self) -> Proposed:
        typed = self.mend.typed
        return self.read._replace(
            name=typed.get("name") or self.read.name,
            grade=typed.get("grade", self.read.grade),
            class_name=typed.get("class_name", self.read.class_name),
        )

    @property
    def is_player(self) -> bool:
        return self.skip is None or bool(self.mend.ticked)

    @property
    def needs_a_name(self) -> bool:
        return bool(self.skip and not self.skip.player and "name" not in self.mend.typed)

    def type_over(self, name: str, grade: str, class_name: str) -> None:
        """Whatever is left as it was read will follow a new reading."""
        details = cleaned(Details(name, grade=grade, class_name=class_name))
        fields = ("name", "grade", "class_name")
        typed = {
            f: getattr(details, f) for f in fields if getattr(details, f) != getattr(self.read, f)
        }
        unnamed = self.skip and not self.skip.player
        self.mend.typed = typed | ({"name": details.name} if unnamed else {})
        if self.skip:
            self.mend.ticked = True


class Step(NamedTuple):
    """Something that the import would do, if ticked."""

    change: Change
    mend: Mend
    line: Line | None = None
    """None for a removal."""
    status: imports.Status = "new"

    @property
    def ticked(self) -> bool:
        wanted = self.change.ticked if self.mend.ticked is None else self.mend.ticked
        return wanted and not self.change.obstacle

    @property
    def doubt(self) -> str | None:
        return self.line.read.doubt if self.line else None


class Mending:
    def __init__(self, file: TournamentFile, division_id: int | None = None) -> None:
        self._file, self._division_id = file, division_id
        self._roster = Roster(())
        self._lines: list[Line] = []
        self._removals: defaultdict[object, Mend] = defaultdict(Mend)
        self.steps: list[Step] = []
        self.warnings: tuple[str, ...] = ()

    @property
    def skipped(self) -> list[Line]:
        return [line for line in self._lines if line.skip]

    @property
    def chosen(self) -> list[Change]:
        """In the list's order, which gives the players their numbers."""
        position = {line.mend: at for at, line in enumerate(self._lines)}
        steps = sorted(self.steps, key=lambda step: position.get(step.mend, 0))
        return [step.change for step in steps if step.ticked]

    def take(self, roster: Roster) -> None:
        """Start from a new reading. Mends stay with the rows that are still the same."""
        earlier = defaultdict(list)
        for line in self._lines:
            earlier[line.read.place].append(line)
        recoded = roster.encoding != self._roster.encoding
        found: list[tuple[Proposed, Skipped | None]] = [(p, None) for p in roster.players]
        found += [(skip.player or _guess(skip), skip) for skip in roster.skipped]
        names = {(player.place, player.name) for player, _ in found}
        sheets = list(dict.fromkeys(player.sheet for player, _ in found))
        lines = [
            Line(player, skip, _claim(earlier[player.place], player, names, recoded))
            for player, skip in found
        ]
        self._roster = roster
        self._lines = sorted(lines, key=lambda line: (sheets.index(line.read.sheet), line.read.row))
        self.compare()

    def compare(self) -> None:
        """Work out the steps, doubtful ones first. An unticked row still counts as listed."""
        coming = [line for line in self._lines if line.is_player]
        roster = replace(
            self._roster,
            players=tuple(line.player for line in coming),
            skipped=tuple(line.skip for line in self._lines if line.skip and not line.is_player),
        )
        changes = updates.changes(self._file, roster, self._division_id)
        steps = [
            Step(Change("new", line.player) if line.mend.someone_new else change, line.mend, line)
            for line, change in zip(coming, changes, strict=False)
        ]
        fresh = [at for at, step in enumerate(steps) if step.change.kind == "new"]
        arriving = replace(roster, players=tuple(steps[at].change.player for at in fresh))
        preview = imports.preview(self._file, arriving, self._division_id, all_new=True)
        for at, (_, status) in zip(fresh, preview.players, strict=True):
            steps[at] = steps[at]._replace(status=status)
        steps += [Step(c, self._removals[c.kind, c.member]) for c in changes[len(coming) :]]
        self.steps = sorted(steps, key=lambda s: (not s.doubt, _ORDER.index(s.change.kind)))
        self.warnings = preview.warnings


def _guess(skip: Skipped) -> Proposed:
    name = skip.text.partition(BETWEEN_CELLS)[0]
    return Proposed("" if name.endswith("…") else name, row=skip.row, sheet=skip.sheet)


def _claim(
    earlier: list[Line], player: Proposed, names: set[tuple[Place, str]], recoded: bool
) -> Mend:
    """Take from a row's `earlier` lines the mend of this player, who may now be spelt otherwise."""
    words = set(player.name.split())
    same = [line for line in earlier if line.read.name == player.name] or [
        line
        for line in earlier
        if (player.place, line.read.name) not in names
        and (
            recoded or words <= set(line.read.name.split()) or words >= set(line.read.name.split())
        )
    ]
    if not same:
        return Mend()
    earlier.remove(same[0])
    return same[0].mend
