"""Wires the command line to the app and the hall display, which load only when asked for."""

import sys
from pathlib import Path

from tournament.cli.context import Session
from tournament.cli.main import execute
from tournament.service.hall import Display


def make_display(path: Path, tournament_id: int | None, *, port: int | None, lan: bool) -> Display:
    from tournament.display.server import HallServer

    return HallServer(path, tournament_id, port=port, lan=lan)


def open_app(path: Path, tournament: str | None, practice: bool) -> None:
    from screens.launch import launch

    launch(path, tournament, make_display, practice=practice)


def main(arguments: list[str] | None = None) -> int:
    return execute(
        Session(open_app, make_display), sys.argv[1:] if arguments is None else arguments
    )


if __name__ == "__main__":
    sys.exit(main())
