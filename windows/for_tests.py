"""The build's Python with pytest added, and the tests beside it: `.ci/windows` runs them."""

import shutil
import sys
from pathlib import Path

from windows import runtime
from windows.tools import ROOT, BuildError, run

# Not the app's own packages: the tests are to import those as they are installed.
_NEEDED_BY_TESTS = ["tests", "data", "docs", "windows"]


def prepare(folder: Path) -> None:
    conda, python, project = folder / "conda", folder / "python", folder / "project"
    libraries = python / "Lib" / "site-packages"
    runtime.fetch_python(conda)
    runtime.copy_python(conda, python)
    runtime.install_app(libraries, folder)
    install_test_tools(libraries, folder)
    copy_tests(project)
    with next(python.glob("*._pth")).open("a", encoding="ascii") as search_path:
        search_path.write(f"../{project.name}\n")


def install_test_tools(libraries: Path, scratch: Path) -> None:
    locked = scratch / "test-tools.txt"
    linters = ("--prune", "mypy", "--prune", "ruff", "--prune", "import-linter")
    run("uv", "export", "-qq", "--frozen", "--only-dev", *linters, "-o", locked)
    run(
        *("uv", "pip", "install", "-q", "--python-platform", "windows"),
        *("--python-version", runtime.PYTHON, "--no-deps", "--target", libraries, "-r", locked),
    )


def copy_tests(project: Path) -> None:
    for name in _NEEDED_BY_TESTS:
        shutil.copytree(ROOT / name, project / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "uv.lock", "run.py", "README.md"):
        shutil.copy(ROOT / name, project)


if __name__ == "__main__":
    try:
        prepare(Path(sys.argv[1]))
    except BuildError as error:
        sys.exit(str(error))
