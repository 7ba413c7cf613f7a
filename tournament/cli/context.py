"""What every command shares: the file, the common options, and how answers are printed."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import typer

from tournament.core.errors import DreidelError
from tournament.core.model import Division, Tournament
from tournament.service import setup, tournaments
from tournament.service.desk import Desk, Done, default_file
from tournament.service.hall import DisplayFactory

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
InDivision = Annotated[
    str | None, typer.Option("--division", metavar="NAME", help="Only this division.")
]
Sets = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="A setting. Repeats.")
]
Preset = Annotated[
    str | None, typer.Option("--rules", metavar="PRESET", help="classic, family, young or quick.")
]
InRound = Annotated[int | None, typer.Option("--round", metavar="N", help="The round's number.")]


@dataclass
class Session:
    """One run of the command. The file is opened only by commands that need it."""

    open_app: Callable[[Path, str | None, bool], None]
    """Takes the file, the tournament's name or year, and whether it is for practice."""
    make_display: DisplayFactory
    path: Path = field(default_factory=default_file)
    tournament: str | None = None
    division: str | None = None
    _desk: Desk | None = None

    @property
    def desk(self) -> Desk:
        """A mistyped `--db` leaves no new file behind: only `write` makes one."""
        if self._desk is None:
            self._desk = Desk(self.path) if os.path.lexists(self.path) else Desk.without_file()
            if self.tournament is not None:
                tournaments.choose(self._desk, self.tournament)
        return self._desk

    def write(self, action: Callable[[Desk], Done]) -> Done:
        """Run an action that may be the file's first. If it is refused, no file is made."""
        if self.desk.path != self.path:
            action(self.desk)
            self.close()
            self._desk = Desk(self.path)
        return action(self.desk)

    def close(self) -> None:
        if self._desk:
            self._desk.close()

    def division_name(self, name: str | None) -> str | None:
        """`--division` may come before the subcommand or after it."""
        return self.division if name is None else name

    def division_id(self, name: str | None) -> int | None:
        name = self.division_name(name)
        return None if name is None else self.desk.event().division_called(name).id

    def check_within(self, name: str | None, numbers: Iterable[int]) -> None:
        """A number says enough, but one from outside the named division is a slip."""
        if division_id := self.division_id(name):
            for entrant in map(self.desk.event().entrant, numbers):
                if entrant.division_id != division_id:
                    raise DreidelError(
                        f"{entrant.label} is not in that division. Check the number."
                    )

    def scope(self, name: str | None) -> tuple[Tournament, Sequence[Division]]:
        """The tournament, and the divisions that a list should cover."""
        event, name = self.desk.event(), self.division_name(name)
        return event, event.divisions if name is None else [event.division_called(name)]


def session(context: typer.Context) -> Session:
    found: Session = context.obj
    return found


def chosen_settings(sets: list[str] | None, preset: str | None = None) -> dict[str, str]:
    chosen = {} if preset is None else {k: str(v) for k, v in setup.preset(preset).items()}
    for pair in sets or ():
        key, equals, value = pair.partition("=")
        if not equals:
            raise DreidelError(f"“{pair}” has no value. Write it as KEY=VALUE, like heats=3.")
        chosen[key.strip()] = value
    return chosen


def note(*lines: str) -> None:
    for line in lines:
        print(line, file=sys.stderr)


def report(done: Done) -> None:
    note(*done.notes)
    print(f"Done: {done.label}")


def answer(as_json: bool, value: object, lines: Iterable[str]) -> None:
    print(json.dumps(value, indent=2) if as_json else "\n".join(lines))


def columns(header: Sequence[str], rows: Iterable[Sequence[object]], empty: str) -> list[str]:
    """Aligned text. A column with nothing in it is left out."""
    cells = [["" if cell is None else str(cell) for cell in row] for row in rows]
    if not cells:
        return [empty]
    used = [i for i in range(len(header)) if any(row[i] for row in cells)]
    table = [list(header), *cells]
    widths = {i: max(len(row[i]) for row in table) for i in used}
    return ["  ".join(row[i].ljust(widths[i]) for i in used).rstrip() for row in table]
