import ast
import re
import subprocess
import sys
from pathlib import Path

import screens


def test_every_command_is_in_the_palette_before_any_page_is_opened():
    folder = Path(screens.__file__).parent
    source = "".join(path.read_text("utf-8") for path in folder.rglob("*.py"))
    declared = re.findall(r'@command\(\s*"([^"]+)"', source)
    # In a new process, since other tests have loaded every page into this one.
    titles = "from screens.shell import app, commands as c; print([x.title for x in c.COMMANDS])"
    printed = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-c", titles], cwd=folder.parent, encoding="utf-8"
    )
    assert "Undo" in declared
    assert set(declared) <= set(ast.literal_eval(printed))
