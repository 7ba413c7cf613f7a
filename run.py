"""Run the app or its tests from a checkout, setting up whatever is missing first.

python run.py [ARGUMENTS]           the `dreidel` command
python run.py test [ARGUMENTS]      the tests
python run.py windows [ARGUMENTS]   build the Windows installer
"""

import hashlib
import os
import platform
import re
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".tools"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
WITHOUT_TYPST = ("win-arm64", "win32")

# What pip and uv say, and what it means. The first that fits wins: offline, pip finds no build.
CAUSES = {
    r"No module named pip": "This Python has no pip. Install pip, or the Python from python.org.",
    r"No space left|not enough space": "The disk is full. Make some room and try again.",
    r"Permission denied|Access is denied|Read-only file system|used by another process": (
        "A file cannot be written. Close any other copy of the app, "
        "or move this folder to one of your own, and try again."
    ),
    r"certificate": (
        "The network's certificate is not trusted. Check the date, or try another network."
    ),
    r"Failed to fetch|error sending request|connection broken|timed out|network timeout": (
        "The download did not get through. Check the internet connection and try again."
    ),
    r"Failed to build|wheel for the current platform|No matching distribution": (
        f"A library has no ready-made build for Python {platform.python_version()} on "
        f"{sysconfig.get_platform()}. Try a 64-bit Python 3.13 from python.org."
    ),
}


class SetUpError(Exception):
    """Carries what the step that failed had to say."""


def cause(complaint: str) -> str:
    found = (advice for words, advice in CAUSES.items() if re.search(words, complaint))
    return next(found, "The reason is above.")


def step(*command: str, **environment: str) -> None:
    inherited = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    done = subprocess.run(
        command,
        cwd=ROOT,
        env=inherited | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise SetUpError(done.stdout)


def typst_options() -> list[str]:
    """A dependency's marker sees only the machine, but what counts is how Python was built."""
    if sysconfig.get_platform() in WITHOUT_TYPST:
        return ["--no-install-package", "typst"]
    return ["--extra", "pdf"]


def set_up(*, for_tests: bool) -> None:
    """Install the locked dependencies, once, so that later starts need no network."""
    needs = (ROOT / "uv.lock").read_bytes() + bytes(ROOT) + " ".join(typst_options()).encode()
    wanted = hashlib.sha256(needs).hexdigest()[:16]
    app_ready, tests_ready = VENV / f"app-{wanted}", VENV / f"tests-{wanted}"
    if PYTHON.exists() and (tests_ready.exists() or (app_ready.exists() and not for_tests)):
        return
    print("Setting up. This needs the internet, the first time only.", file=sys.stderr)
    if not (TOOLS / "uv").exists():
        step(sys.executable, "-m", "pip", "install", "--quiet", "--target", str(TOOLS), "uv")
    sync = ["sync", "--quiet", "--frozen", "--inexact", "--compile-bytecode", *typst_options()]
    sync += ["--python", sys.executable, *([] if for_tests else ["--no-dev"])]
    step(
        *(sys.executable, "-m", "uv", *sync),
        PYTHONPATH=str(TOOLS),
        UV_PROJECT_ENVIRONMENT=str(VENV),
        UV_SYSTEM_CERTS="1",  # as pip does, for networks with their own certificates
        UV_LINK_MODE="copy",  # OneDrive's folders refuse hard links
    )
    step(str(PYTHON), "-m", "compileall", "-q", "tournament", "screens")
    (tests_ready if for_tests else app_ready).touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file runs before anything is installed
        sys.exit("Dreidel Tournament needs Python 3.11 or newer: https://www.python.org/downloads/")
    testing, building = arguments[:1] == ["test"], arguments[:1] == ["windows"]
    try:
        set_up(for_tests=testing or building)
    except (SetUpError, OSError) as error:
        sys.exit(f"{error}\nSetting up failed. {cause(str(error))}")
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the program that we start
    if testing:
        side_by_side = ["-n", "auto", "--dist", "worksteal"]
        return subprocess.call([PYTHON, "-m", "pytest", *side_by_side, *arguments[1:]], cwd=ROOT)
    if building:
        return subprocess.call([PYTHON, "-P", "-m", "windows.build", *arguments[1:]])
    return subprocess.call([PYTHON, "-P", "-m", "tournament", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
