import subprocess
import sys


def test_the_reader_is_not_loaded_until_a_list_is_read():
    script = "import sys, screens.shell.app, tournament.service.people.imports; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    slow = [f"tournament.roster.{name}" for name in ("reader", "sources", "columns", "people")]
    assert "tournament.roster.model" in loaded
    assert set(slow).isdisjoint(loaded)
