"""Looking into a copy of the file without touching it."""

import re
import sqlite3
from contextlib import AbstractContextManager, closing
from pathlib import Path


def peek(copy: Path) -> AbstractContextManager[sqlite3.Connection]:
    # SQLite refuses an address with a host, so a Windows share's server goes in the path.
    address = re.sub("^file://(?!/)", "file:////", copy.absolute().as_uri())
    # Immutable, or SQLite would play a damaged copy's rollback journal into it.
    return closing(sqlite3.connect(f"{address}?mode=ro&immutable=1", uri=True))
