"""The real app and its commands at school size: python -m tests.benchmarks.app"""

import shutil
import subprocess
import sys
import time
from compileall import compile_dir
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.benchmarks import files
from tests.benchmarks.terminal import Terminal
from tournament.service.play import clocks, rounds
from tournament.service.tournament_file import TournamentFile

# What any program on these libraries must load. The product has no use for SQLAlchemy's ORM.
BARE_COMMAND = "import sqlalchemy.dialects.sqlite, typer"
BARE_APP = """
import sqlalchemy.dialects.sqlite
from textual.app import App
from textual.widgets import Label
class Bare(App):
    def compose(self): yield Label("Ready")
Bare().run()
"""
ESC, F2, F3, F4, F5 = "\x1b[27u", "\x1bOQ", "\x1bOR", "\x1bOS", "\x1b[15~"
SCREENS = (F2, F3, F4, F5, "\x1b[17~", "\x1b[18~", "\x1b[19~", ESC)
CLEAR, UNDO = "\x15", "\x1a"
REPEATS, RUNS, CLOCK_SECONDS = 40, 15, 5
NOTICE_SECONDS = 0.5
"""Long enough for the app to notice what another program has written."""
AIMS = {
    "Start to first usable screen": "1.5× at 400",
    "A key in the search box": "100 and 150 ms",
    "A check-in": "75 and 120 ms",
    "Saving a table": "75 and 120 ms",
    "Undo": "75 and 120 ms",
    "Changing screen, slowest": "130 and 200 ms",
    "Peak memory": "150 MB at 400",
    "A running clock": "3% at 400",
    "`dreidel seat`": "3× at 400",
    "`dreidel result`": "3× at 400",
    "`dreidel standings`": "3× at 400",
}


def dreidel(path: Path, *arguments: object) -> list[str]:
    return [sys.executable, "-m", "tournament", "--db", str(path), *map(str, arguments)]


def seconds(command: list[str]) -> float:
    began = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - began


def against(ours: list[float], bare: list[float]) -> str:
    return f"{median(ours):.2f} s, {median(ours) / median(bare):.2f}× bare"


def usually(times: list[float]) -> str:
    return f"{quantiles(times, n=20, method='inclusive')[-1] * 1000:.0f} ms"


def starting(path: Path) -> dict[str, str]:
    ours, bare = [], []
    for _ in range(RUNS):
        for times, command, words in (
            (ours, dreidel(path), "(Enter)"),
            (bare, [sys.executable, "-c", BARE_APP], "Ready"),
        ):
            terminal = Terminal(command, words)
            times.append(terminal.start_seconds)
            terminal.close()
    return {"Start to first usable screen": against(ours, bare)}


def using(path: Path, field: int) -> dict[str, str]:
    file = TournamentFile(path)
    tables = file.event().general.latest.tables[:REPEATS]
    terminal = Terminal(dreidel(path), "(Enter)")
    terminal.settle()
    changes = [terminal.press(key) for key in SCREENS * 3]
    terminal.press(F5)
    saves = []
    for table in tables:
        terminal.press(f"{table.number}\r" + "10\r" * len(table.seats) + "0")
        saves.append(terminal.press("\r", "Done"))
    undos = [terminal.press(UNDO, "Undone") for _ in tables]

    # With no round in play, so that a check-in is not followed by the offer of a seat.
    rounds.unseat(file)
    terminal.settle(NOTICE_SECONDS)
    terminal.press(F2)
    keys, check_ins = [], []
    for name in files.this_years_names(field)[-REPEATS:]:
        keys += [terminal.press(letter) for letter in name[:3]]
        terminal.press(name[3:])
        check_ins.append(terminal.press("\r", "Done"))

    rounds.seat(file)
    terminal.settle(NOTICE_SECONDS)
    terminal.press(F4)
    clocks.start(file)
    terminal.settle(NOTICE_SECONDS)
    before, used = path.read_bytes(), terminal.processor_seconds()
    terminal.drain(CLOCK_SECONDS)
    load = (terminal.processor_seconds() - used) / CLOCK_SECONDS
    writes = "no writes" if path.read_bytes() == before else "WITH WRITES"
    found = {
        "A key in the search box": usually(keys),
        "A check-in": usually(check_ins),
        "Saving a table": usually(saves),
        "Undo": usually(undos),
        "Changing screen, slowest": f"{max(changes) * 1000:.0f} ms",
        "Peak memory": f"{terminal.peak_megabytes():.0f} MB",
        "A running clock": f"{load:.1%} of a core, {writes}",
    }
    terminal.close()
    file.close()
    return found


def commands(path: Path) -> dict[str, str]:
    times: dict[str, list[float]] = {"bare": [], "seat": [], "result": [], "standings": []}
    file = TournamentFile(path)
    for _ in range(RUNS):
        rounds.unseat(file)
        times["bare"].append(seconds([sys.executable, "-c", BARE_COMMAND]))
        times["seat"].append(seconds(dreidel(path, "seat")))
        table = file.event().general.latest.tables[0]
        times["result"].append(
            seconds(dreidel(path, "result", table.number, *[10] * len(table.seats)))
        )
        times["standings"].append(seconds(dreidel(path, "standings")))
        seconds(dreidel(path, "undo"))
    file.close()
    bare = times.pop("bare")
    return {f"`dreidel {name}`": against(ours, bare) for name, ours in times.items()}


def importing(path: Path, field: int) -> dict[str, str]:
    roster = path.with_suffix(".csv")
    rows = (f"{name},{index % 8 + 1}" for index, name in enumerate(files.this_years_names(field)))
    roster.write_text("\n".join(["Name,Grade", *rows]), encoding="utf-8")
    return {
        "`dreidel import` of the whole field": f"{seconds(dreidel(path, 'import', roster)):.2f} s"
    }


def measure(past: Path, field: int) -> dict[str, str]:
    imported = importing(shutil.copyfile(past, past.with_stem(f"import-{field}")), field)
    path = shutil.copyfile(past, past.with_stem(f"evening-{field}"))
    files.mid_evening(path, field)
    return starting(path) | using(path, field) | commands(path) | imported


if __name__ == "__main__":
    for package in ("tournament", "screens"):  # as an install does, and as the libraries are
        compile_dir(Path(__file__).parents[2] / package, quiet=1)
    fields = [int(field) for field in sys.argv[1:]] or [400, 4000]
    with TemporaryDirectory() as folder:
        files.past_years(past := Path(folder) / "past.db")
        results = [measure(past, field) for field in fields]
    print("| What |", " | ".join(f"{field:,} players" for field in fields), "| Aim |")
    print("|---" * (len(fields) + 2) + "|")
    for what in results[0]:
        cells = what, *(result[what] for result in results), AIMS.get(what, "")
        print("|", " | ".join(cells), "|")
