"""`dreidel --version`."""

import tomllib
from pathlib import Path


def test_the_version_is_the_projects_and_opens_nothing(shell):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    shell.path = Path("new.db")
    assert shell.run("--version") == f"Dreidel Tournament {project['project']['version']}\n"
    assert not shell.path.exists()
