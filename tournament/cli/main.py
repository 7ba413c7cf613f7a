"""Running one command, and turning errors into exit codes."""

import io
import sys
from collections.abc import Sequence

from tournament.cli.output import explain, note
from tournament.cli.session import Session
from tournament.core.errors import DreidelError
from tournament.service.files.crashes import report_crash


def execute(run: Session, arguments: Sequence[str]) -> int:
    """Run one command, and return its exit code."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a redirected Hebrew name in a code page that lacks it.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        _dispatch(run, arguments)
    except SystemExit as exit_:
        return int(exit_.code or 0)
    except DreidelError as refusal:
        explain(refusal)
    except Exception as error:  # noqa: BLE001 - the last resort: a log file, not a traceback
        note(report_crash(error))
    else:
        return 0
    finally:
        run.close()
    return 1


def _dispatch(run: Session, arguments: Sequence[str]) -> None:
    options = dict(zip(arguments[::2], arguments[1::2], strict=False))
    if len(arguments) % 2 == 0 and options.keys() <= {"--db", "--tournament"}:
        # Only the app is wanted. Typer and the subcommands would add a fifth to its start.
        run.choose(options.get("--db"), options.get("--tournament"))
        run.open_app(run.path, run.tournament, False)
    else:
        from tournament.cli.root import commands

        commands(list(arguments), prog_name="dreidel", obj=run)
