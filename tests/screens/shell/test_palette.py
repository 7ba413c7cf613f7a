import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import screens
from screens.shell.commands import every_command
from tests import evening
from tests.robot import driving
from tournament.service.play import rounds


def test_every_command_is_in_the_palette_before_any_page_is_opened():
    folder = Path(screens.__file__).parent
    source = "".join(path.read_text("utf-8") for path in folder.rglob("*.py"))
    declared = re.findall(r'@command\(\s*"([^"]+)"', source)
    # In a new process, since other tests have loaded every page into this one.
    titles = "from screens.shell import app, commands\n"
    titles += "print([each.title for each in commands.every_command()])"
    printed = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-c", titles], cwd=folder.parent, encoding="utf-8"
    )
    assert "Undo" in declared
    assert set(declared) <= set(ast.literal_eval(printed))


@pytest.mark.parametrize("stage", ["no tournament", "empty", "playing", "finished"])
async def test_every_command_answers_at_every_stage(file, stage):
    if stage != "no tournament":
        evening.begin(file, 0 if stage == "empty" else 7)
    if stage == "playing":
        rounds.seat(file)
    elif stage == "finished":
        evening.play_out(file)
    left_out = ("Quit", "Try a practice event", "Hall display", "Print the standings")
    # These change what the rest would find.
    last = ("Undo", "Unseat the round", "Reopen the tournament", "Delete this tournament")
    commands = sorted(every_command(), key=lambda c: last.index(c.title) if c.title in last else -1)
    async with driving(file) as robot:
        for title, _, flow, _ in (command for command in commands if command.title not in left_out):
            robot.app.launch(flow)
            await robot.settle()
            while robot.app.screen is not robot.app.frame:
                await robot.press("escape")
            assert "Something unexpected" not in robot.screen, title
