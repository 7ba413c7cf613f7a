"""Random keys, clicks, pastes and resizes. DREIDEL_MONKEYS=50 makes it run long."""

import os
import socket
import tempfile
from random import Random

import pytest

from screens.dialogs.file_pickers import OpenPicker, SavePicker
from screens.shell.commands import every_command
from tests.robot import driving
from tests.screens import scenes
from tournament.__main__ import make_display
from tournament.service import practice

MONKEYS = int(os.environ.get("DREIDEL_MONKEYS", "0"))
STEPS = 150 if MONKEYS else 40
STAGES = (
    scenes.with_a_table_in,
    lambda _: None,
    scenes.finished,
    practice.fill,
    scenes.in_the_final,
)
KEYS = [
    *("enter", "tab", "down", "escape") * 4,
    *("up", "left", "right", "pageup", "pagedown", "home", "end", "shift+tab"),
    *("space", "backspace", "delete", "ctrl+n", "ctrl+o", "ctrl+p", "ctrl+y", "ctrl+z"),
    *(f"f{number}" for number in range(1, 10)),
]
TYPED = [
    "\n\n",
    "1\n",
    "12\n",
    "0\n0\n",
    "-5\n",
    "²\n",
    "ghsn",
    "a",
    "e",
    "l",
    "mi\n",
    "[/b]\n",
    "שרה 2\n",
]
PASTED = [
    "",
    "file://[Dreidel] list.csv",
    "Ari Gold\nTova Katz",
    "Name,Grade\n王小明,3",
    "\0",
    "x" * 300,
]
SIZES = [(80, 24), (80, 24), (120, 40), (100, 31), (200, 60), (30, 24), (36, 24), (80, 5), (1, 1)]


@pytest.fixture(autouse=True)
def _fenced_in(tmp_path, monkeypatch):
    """Whatever is pressed, only `tmp_path` is written, and only loopback is served."""

    def on_loopback(*args, **options):
        return make_display(*args, **options | {"lan": False})

    def any_free_port(*_):
        return socket.create_server(("127.0.0.1", 0))

    def within_tmp_path(picker, result=None):
        allowed = result and result.resolve().is_relative_to(tmp_path.resolve())
        return super(type(picker), picker).dismiss(result if allowed else None)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr("screens.dialogs.files._existing", lambda _: tmp_path)
    monkeypatch.setattr("tests.robot.make_display", on_loopback)
    monkeypatch.setattr("tournament.web.server._listen", any_free_port)
    for picker in (OpenPicker, SavePicker):
        monkeypatch.setattr(picker, "dismiss", within_tmp_path)


async def click_somewhere(robot, chance):
    """On a word, since most of a screen is blank."""
    marks = [(x, y) for y, row in enumerate(robot.rows) for x, c in enumerate(row) if c.isalnum()]
    x, y = chance.choice(marks or [(0, 0)])
    await robot.click_at(x, y, times=chance.choice((1, 1, 2)))


async def choose_a_command(robot, chance):
    if robot.app.screen is robot.app.frame:
        commands = sorted((c for c in every_command() if c.title != "Quit"), key=lambda c: c.title)
        robot.app.launch(chance.choice(commands).flow)
    await robot.settle()


@pytest.mark.parametrize("seed", range(MONKEYS or 3))
async def test_random_use_raises_no_error(file, now, seed, monkeypatch):
    chance = Random(seed)
    STAGES[seed % len(STAGES)](file)
    async with driving(file) as robot:  # which fails if anything is in the error log
        acts = {
            lambda: robot.press(chance.choice(KEYS)): 10,
            lambda: robot.type(chance.choice(TYPED)): 3,
            lambda: click_somewhere(robot, chance): 4,
            lambda: choose_a_command(robot, chance): 2,
            lambda: robot.paste(chance.choice(PASTED)): 1,
            lambda: robot.resize(*chance.choice(SIZES)): 1,
        }
        with monkeypatch.context() as patch:  # Quit may be among what is pressed.
            patch.setattr(robot.app, "exit", lambda *_, **__: None)
            for act in chance.choices(list(acts), list(acts.values()), k=STEPS):
                await act()
                now.advance(seconds=chance.randrange(20))
                assert robot.app.is_running
