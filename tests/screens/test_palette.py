import subprocess
import sys
from pathlib import Path

import screens


def test_every_command_is_in_the_palette_before_any_page_is_opened():
    folder = Path(screens.__file__).parent
    declared = sum(path.read_text("utf-8").count("@command(") for path in folder.rglob("*.py"))
    # In a new process, since other tests have loaded every page into this one.
    count = "from screens.shell import app, commands; print(len(commands.COMMANDS))"
    listed = subprocess.check_output([sys.executable, "-c", count], cwd=folder.parent)
    assert int(listed) == declared
