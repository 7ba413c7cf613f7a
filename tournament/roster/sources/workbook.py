"""Reading xlsx, xls and ods files in a process of their own.

On a damaged or hostile file calamine can panic, abort or ask for gigabytes. None of these can be
caught in the process where they happen, and the evening must go on.
"""

import json
import subprocess
import sys
from pathlib import Path

from tournament.roster.model import UnreadableError
from tournament.roster.sources.limits import MAX_COLUMNS, MAX_ROWS
from tournament.roster.sources.sheet import Row, Sheet

_PATIENCE_SECONDS = 30


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        finished = subprocess.run(
            [sys.executable, "-m", "tournament.roster.sources.workbook_process"],
            cwd=Path(__file__).parents[3],
            input=data,
            capture_output=True,
            timeout=_PATIENCE_SECONDS,
            check=True,
        )
    except (subprocess.SubprocessError, OSError) as error:
        raise UnreadableError(
            f"The workbook is damaged, or too large: the limits are {MAX_ROWS:,} rows and "
            f"{MAX_COLUMNS} columns. Open it in a spreadsheet program, copy the list to a new "
            "file, and import that."
        ) from error
    answer = json.loads(finished.stdout)
    if isinstance(answer, str):
        raise UnreadableError(answer)
    return [Sheet(name, [Row(*row) for row in rows], hidden) for name, rows, hidden in answer]
