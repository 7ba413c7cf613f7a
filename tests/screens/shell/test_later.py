import ast
import builtins
import inspect
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import screens
from screens.shell.later import imported_when_called

ROOT = Path(screens.__file__).parents[1]


def test_a_module_is_not_imported_until_its_function_is_called(monkeypatch):
    import_module("screens.text")
    monkeypatch.setattr(screens, "text", sys.modules["screens.text"])
    monkeypatch.delitem(sys.modules, "screens.text")
    usual = builtins.__import__
    with imported_when_called():
        from screens.text import clipped

    assert builtins.__import__ is usual
    assert "screens.text" not in sys.modules
    assert clipped("Hanukkah", width=5) == "Hanu…"


def put_off_names():
    """Every use of something that is imported when called, as its dotted name."""
    for path in (ROOT / "screens").rglob("*.py"):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        blocks = [node for node in tree.body if isinstance(node, ast.With)]
        imports = [line for block in blocks for line in block.body]
        full = {name.name: f"{line.module}.{name.name}" for line in imports for name in line.names}
        yield from (name for name in full.values() if not inspect.ismodule(resolve_name(name)))
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute) and (module := full.get(ast.unparse(node.value))):
                yield f"{module}.{node.attr}"


def test_only_functions_are_put_off_since_a_constant_would_be_a_stand_in():
    names = set(put_off_names())
    assert "screens.clock.timing.start" in names
    assert [name for name in names if not inspect.isfunction(resolve_name(name))] == []


def test_the_start_imports_no_menu_and_so_no_flow():
    program = "import sys, screens.shell.launch, screens.home.page; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, cwd=ROOT, check=True)
    assert b"screens.home.notices" in run.stdout.split()
    assert b"screens.dialogs.menu" not in run.stdout.split()
