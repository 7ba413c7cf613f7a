"""The outside programs that the build runs."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent

_WHERE_FROM = {
    "makensis": "It is in the package nsis on Debian and Ubuntu.",
    "micromamba": "See https://mamba.readthedocs.io.",
    "uv": "`python run.py windows` fetches it.",
}


class BuildError(Exception):
    """Says what went wrong, and what to do."""


def find(tool: str) -> str:
    fetched_by_run_py = Path(sys.prefix).parent / ".tools" / "bin"
    if path := shutil.which(tool, path=fetched_by_run_py) or shutil.which(tool):
        return path
    raise BuildError(f"The build needs {tool} on the PATH. {_WHERE_FROM[tool]}")


def require_all() -> None:
    if sys.platform != "linux":
        raise BuildError("The Windows installer is built on Linux: see docs/windows-build.md.")
    for tool in _WHERE_FROM:
        find(tool)


def run(tool: str, *arguments: str | Path) -> None:
    # makensis reads file names in the locale's encoding.
    environment = {**os.environ, "UV_SYSTEM_CERTS": "1", "LC_ALL": "C.UTF-8"}
    if subprocess.call([find(tool), *arguments], cwd=ROOT, env=environment):
        raise BuildError(f"{tool} failed. Its own message is above.")
