"""The files in `data/`, which the wheel carries inside this package."""

from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "data"


@cache
def read_toml(name: str) -> dict[str, Any]:
    import tomllib  # The start reads none of these files.

    return tomllib.loads((DATA / name).read_text(encoding="utf-8"))
