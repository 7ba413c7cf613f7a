"""How answers and notes are printed."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from tournament.core.errors import AllRefusedError, DreidelError, FileError, WayOut
from tournament.core.model import CROWN, Division, Entrant
from tournament.service.unit_of_work import Done

_FLAGS: dict[WayOut, str] = {
    "seat-ahead": "--ahead",
    "accept-sum": "--accept REASON",
    "keep-seating": "--keep-seating",
    "reseat": "--reseat",
}


def note(*lines: str) -> None:
    for line in lines:
        print(line, file=sys.stderr)


@contextmanager
def progress_line(doing: str) -> Iterator[Callable[[float], None]]:
    """A percentage that is rewritten in place. A log or a pipe gets none."""
    shown = ""

    def show(share: float) -> None:
        nonlocal shown
        line = f"{doing}: {share:.0%}. Ctrl+C cancels."
        if line != shown and sys.stderr.isatty():
            shown = line
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    except KeyboardInterrupt:
        note("\nCancelled.")
        raise
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)


def explain(refusal: DreidelError) -> None:
    for one in refusal.refusals if isinstance(refusal, AllRefusedError) else [refusal]:
        flags = " or ".join(_FLAGS[way_out] for way_out in one.ways_out)
        note(f"{one.message} ({flags})" if flags else one.message)
    if isinstance(refusal, FileError) and refusal.backup:
        target = refusal.path if refusal.damaged else "NEW.db"
        command = f'dreidel --db "{target}" restore "{refusal.backup}"'
        note(f"To go on from the latest backup: {command}")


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


def crowned(entrant: Entrant, division: Division) -> str:
    return f"{entrant.label} {CROWN}" if division.wears_crown(entrant) else entrant.label
