"""What every command shares: the file, the common options, and how answers are printed."""

import json
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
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

    @cached_property
    def desk(self) -> Desk:
        desk = self.__dict__["desk"] = Desk(self.path)  # kept at once, for close()
        if self.tournament:
            tournaments.choose(desk, self.tournament)
        return desk

    def close(self) -> None:
        if "desk" in self.__dict__:
            self.desk.close()

    def division_id(self, name: str | None) -> int | None:
        name = name or self.division
        return self.desk.event().division_called(name).id if name else None

    def scope(self, name: str | None) -> tuple[Tournament, Sequence[Division]]:
        """The tournament, and the divisions that a list should cover."""
        event, name = self.desk.event(), name or self.division
        return event, [event.division_called(name)] if name else event.divisions


def session(context: typer.Context) -> Session:
    found: Session = context.obj
    return found


def chosen_settings(sets: list[str] | None, preset: str | None = None) -> dict[str, str]:
    chosen = {key: str(value) for key, value in setup.preset(preset).items()} if preset else {}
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
