"""Run the app or its tests from a checkout, setting up whatever is missing first.

python run.py [ARGUMENTS]        the `dreidel` command
python run.py test [ARGUMENTS]   the tests
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".tools"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(*, for_tests: bool) -> None:
    """Install the locked dependencies, once, so that later starts need no network."""
    wanted = hashlib.sha256((ROOT / "uv.lock").read_bytes() + bytes(ROOT)).hexdigest()[:16]
    app_ready, tests_ready = VENV / f"app-{wanted}", VENV / f"tests-{wanted}"
    if PYTHON.exists() and (tests_ready.exists() or (app_ready.exists() and not for_tests)):
        return
    print("Setting up. This needs the internet, the first time only.", file=sys.stderr)
    if not (TOOLS / "uv").exists():
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--target", str(TOOLS), "uv"]
        subprocess.run(pip, check=True, stdout=sys.stderr)
    sync = [sys.executable, "-m", "uv", "sync", "--quiet", "--frozen", "--inexact"]
    sync += ["--compile-bytecode", "--python", sys.executable, *([] if for_tests else ["--no-dev"])]
    environment = {
        **os.environ,
        "PYTHONPATH": str(TOOLS),
        "UV_PROJECT_ENVIRONMENT": str(VENV),
        "UV_SYSTEM_CERTS": "1",  # as pip does, for networks with their own certificates
    }
    environment.pop("VIRTUAL_ENV", None)
    subprocess.run(sync, check=True, cwd=ROOT, env=environment)
    subprocess.run(
        [PYTHON, "-m", "compileall", "-q", "tournament", "screens"], check=True, cwd=ROOT
    )
    (tests_ready if for_tests else app_ready).touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file runs before anything is installed
        sys.exit("Dreidel Tournament needs Python 3.11 or newer: https://www.python.org/downloads/")
    testing = arguments[:1] == ["test"]
    try:
        set_up(for_tests=testing)
    except subprocess.CalledProcessError:
        sys.exit("Setting up failed (see above). Check the internet connection and try again.")
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the program that we start
    if testing:
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    return subprocess.call([PYTHON, "-P", "-m", "tournament", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
