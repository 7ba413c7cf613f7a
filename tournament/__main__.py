"""Wires the command line to the app and the hall display. Each loads only when it is needed."""

import gc
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tournament.service.play.hall import Display


def make_display(
    path: Path, tournament_id: int | None, *, port: int | None, lan: bool
) -> "Display":
    from tournament.web.server import HallServer

    return HallServer(path, tournament_id, port=port, lan=lan)


def open_app(path: Path, tournament: str | None, practice: bool) -> None:
    from screens.shell.launch import launch

    gc.freeze()  # Or a large file would set off a collection of everything just imported.
    launch(path, tournament, make_display, practice=practice, once_started=_collect_in_small_bites)


def _collect_in_small_bites() -> None:
    """A key must not wait for a long collection, so what start-up made is left out of them all."""
    gc.freeze()
    gc.set_threshold(3_000, 3, 100)


def main(arguments: list[str] | None = None) -> int:
    # At Python's default the collector takes a sixth of start-up. Let that finish first.
    gc.set_threshold(250_000, 20, 100)
    from tournament.cli.main import execute
    from tournament.cli.session import Session

    return execute(
        Session(open_app, make_display), sys.argv[1:] if arguments is None else arguments
    )


if __name__ == "__main__":
    sys.exit(main())
