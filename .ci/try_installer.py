"""Do as a volunteer does: install, run a tournament in Hebrew, upgrade, and uninstall.

python .ci/try_installer.py SETUP.exe

It needs only a Windows Python, and an account that has never had the program.
"""

import io
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any
from urllib.request import ProxyHandler, build_opener

PATIENCE = 180  # seconds, for any one thing

PROGRAM = Path(os.environ["LOCALAPPDATA"], "Programs", "Dreidel Tournament")
PYTHON = PROGRAM / "python" / "python.exe"
DATA = Path(os.environ["LOCALAPPDATA"], "dreidel-tournament")
START_MENU = Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs")

NAMES = ["מרים לוי", "נועם פרץ", "אבי כהן"]


def require(condition: object, complaint: str) -> None:
    if not condition:
        sys.exit(f"FAILED: {complaint}")


def wait_until(condition: Callable[[], object], complaint: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        require(time.monotonic() < deadline, complaint)
        time.sleep(0.1)


def run(*command: str | Path) -> str:
    line = " ".join(map(str, command))
    # Files, not pipes: whatever outlives the command would hold a pipe open, past any timeout.
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as notes:
        try:
            code = subprocess.call(
                command, stdin=subprocess.DEVNULL, stdout=output, stderr=notes, timeout=PATIENCE
            )
        except subprocess.TimeoutExpired:
            sys.exit(f"FAILED: {line} did not end within {PATIENCE} seconds.")
        require(code == 0, f"{line} exited with {code}.\n{text_of(output)}{text_of(notes)}")
        return text_of(output)


def text_of(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read().decode(errors="replace")


def dreidel(*arguments: str | Path) -> str:
    return run(PROGRAM / "dreidel.cmd", *arguments)


def ask(*arguments: str | Path) -> Any:
    return json.loads(dreidel(*arguments, "--json"))


def shortcuts() -> list[Path]:
    return list(START_MENU.rglob("Dreidel*.lnk"))


def saved_files() -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in DATA.rglob("*") if path.is_file()}


def install(setup: Path) -> None:
    print(f"Installing {setup.name}")
    run(setup, "/S")
    require(shortcuts(), "There is no Start-menu entry.")
    version = dreidel("--version").split()[-1]
    require(f"-{version}-" in setup.name, f"The installed program says that it is {version}.")


def play(folder: Path) -> str:
    """Returns the champion's name."""
    print("Importing a list, and playing")
    roster = folder / "רשימה.csv"
    roster.write_text("\n".join(["שם,כיתה", *(f"{name},ג" for name in NAMES)]), encoding="cp1255")
    dreidel("new", "ערב חנוכה", "--date", "2026-12-06", "--set", "heats=0")
    dreidel("import", roster, "--check-in")
    seated: list[str] = [player["name"] for player in ask("seat")[0]["players"]]
    require(sorted(seated) == sorted(NAMES), f"The table seats {seated}, not {NAMES}.")
    dreidel("result", "1", "20", "6", "4")
    dreidel("finish")
    require(saved_files(), f"The tournament is not in {DATA}.")
    return seated[0]


def print_and_export(folder: Path) -> None:
    print("Printing, and reading back a workbook")
    pdf, workbook = folder / "תעודות.pdf", folder / "תוצאות.xlsx"
    dreidel("print", "certificates", "--language", "he", "-o", pdf)
    require(pdf.read_bytes().startswith(b"%PDF"), f"{pdf} is not a PDF.")
    dreidel("export", workbook)
    read = [player["name"] for player in ask("import", workbook, "--dry-run")["players"]]
    require(sorted(read) == sorted(NAMES), f"The workbook was read as {read}, not {NAMES}.")


def back_up(folder: Path, champion: str) -> None:
    print("Backing up, and restoring")
    backup, restored = folder / "גיבוי.db", folder / "שחזור.db"
    dreidel("backup", backup)
    dreidel("--db", restored, "restore", backup)
    require_champion(champion, "--db", restored)


def require_champion(champion: str, *options: str | Path) -> None:
    names = [one["name"] for one in ask(*options, "champions")]
    require(names == [champion], f"The roll of honour has {names}, not {champion}.")


@contextmanager
def hall_display() -> Iterator[str]:
    # Not through dreidel.cmd, since ending that would leave its Python running.
    command = [str(PYTHON), "-m", "tournament", "display"]
    pipe = subprocess.PIPE
    with (
        subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT) as server,
        ThreadPoolExecutor() as reader,
    ):
        try:
            assert server.stdout
            said = reader.submit(server.stdout.readline).result(PATIENCE).decode()
            addresses = re.findall(r"http://127\.0\.0\.1:\d+/", said)
            require(addresses, f"The server did not start: {said}")
            yield addresses[0]
        finally:
            server.kill()


def serve() -> None:
    print("Serving the hall display")
    fetch = build_opener(ProxyHandler({})).open
    with hall_display() as address:
        require(b"<html" in fetch(address, timeout=PATIENCE).read(), "The hall has no page.")
        state = json.load(fetch(f"{address}state.json", timeout=PATIENCE))
    shown = [player["name"] for player in state["divisions"][0]["tables"][0]["players"]]
    require(sorted(shown) == sorted(NAMES), f"The hall shows {shown}, not {NAMES}.")


def upgrade(setup: Path, champion: str) -> None:
    print("Upgrading")
    outdated = PYTHON.parent / "Lib" / "site-packages" / "tournament" / "outdated.py"
    outdated.touch()
    before = saved_files()
    run(setup, "/S")
    require(saved_files() == before, "Upgrading changed the tournaments.")
    require(not outdated.exists(), "Upgrading left a module of the old version.")
    require_champion(champion)


def uninstall() -> None:
    print("Uninstalling")
    before = saved_files()
    run(PROGRAM / "uninstall.exe", "/S")  # It starts a copy of itself, and returns at once.
    wait_until(lambda: not PROGRAM.exists(), f"Uninstalling left {PROGRAM}.")
    wait_until(lambda: not shortcuts(), "Uninstalling left the Start-menu entry.")
    require(saved_files() == before, "Uninstalling changed the tournaments.")


def main(setup: Path) -> None:
    for folder in (PROGRAM, DATA):
        require(not folder.exists(), f"{folder} exists. Use an account that never had the program.")
    os.environ.pop("DREIDEL_DB", None)
    install(setup)
    with tempfile.TemporaryDirectory(prefix="ערב חנוכה ") as name:
        folder = Path(name)
        champion = play(folder)
        print_and_export(folder)
        back_up(folder, champion)
    serve()
    upgrade(setup, champion)
    uninstall()
    print("The installer works.")


if __name__ == "__main__":
    for stream in (sys.stdout, sys.stderr):
        assert isinstance(stream, io.TextIOWrapper)
        stream.reconfigure(encoding="utf-8", line_buffering=True)
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve())
