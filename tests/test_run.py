"""run.py: what it installs for each Python, and what it says when it cannot."""

import re
import subprocess
import sys
import tomllib

import pytest
from packaging.markers import Marker

import run


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """What setting up runs, with each one's environment. Nothing is installed."""
    ran = []

    def pretend(command, env, **_):
        ran.append((" ".join(command), env))
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(subprocess, "run", pretend)
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path)
    return ran


def set_up_on(build, commands, monkeypatch):
    monkeypatch.setattr("sysconfig.get_platform", lambda: build)
    commands.clear()
    run.set_up(for_tests=False)
    return [(command, env) for command, env in commands if " uv sync " in command]


@pytest.mark.parametrize(
    ("build", "option"),
    [
        ("win-amd64", "--extra pdf"),
        ("macosx-11.0-arm64", "--extra pdf"),
        ("win-arm64", "--no-install-package typst"),
        ("win32", "--no-install-package typst"),
    ],
)
def test_typst_goes_by_the_python_and_not_the_machine(build, option, commands, monkeypatch):
    [(command, environment)] = set_up_on(build, commands, monkeypatch)
    assert option in command
    assert environment["UV_LINK_MODE"] == "copy"


def test_changing_to_an_x64_python_sets_up_again_once(commands, monkeypatch):
    assert set_up_on("win-arm64", commands, monkeypatch)
    assert set_up_on("win-amd64", commands, monkeypatch)
    assert not set_up_on("win-amd64", commands, monkeypatch)


@pytest.mark.parametrize(
    ("system", "machine", "wheel"),
    [
        ("win32", "AMD64", "win_amd64"),
        ("win32", "ARM64", "win_arm64"),
        ("darwin", "arm64", "macosx.*(arm64|universal2)"),
        ("darwin", "x86_64", "macosx.*(x86_64|universal2)"),
    ],
)
def test_the_lock_has_a_wheel_of_all_that_the_app_needs(system, machine, wheel):
    packages = tomllib.loads((run.ROOT / "uv.lock").read_text("utf-8"))["package"]
    laptop = {"sys_platform": system, "platform_machine": machine}

    def needed_by(package):
        for need in package.get("dependencies", []):
            if "marker" not in need or Marker(need["marker"]).evaluate(laptop):
                [found] = (
                    p
                    for p in packages
                    if p["name"] == need["name"] and need.get("version") in (None, p["version"])
                )
                yield found
                yield from needed_by(found)

    [app] = (package for package in packages if package["name"] == "dreidel-tournament")
    fits = re.compile(rf"(none-any|(cp313-cp313|abi3|none)-{wheel})\.whl$")
    has_wheel = {
        package["name"]: any(fits.search(file["url"]) for file in package.get("wheels", []))
        for package in needed_by(app)
    }
    assert "python-bidi" in has_wheel
    assert [name for name, found in has_wheel.items() if not found] == []


@pytest.mark.parametrize(
    ("complaint", "advice"),
    [
        ("error: Failed to download `x`\n cause: Failed to fetch\n cause: dns error", "internet"),
        ("after connection broken by 'NewConnectionError'\nNo matching distribution", "internet"),
        ("cause: Failed to fetch\n cause: invalid peer certificate: UnknownIssuer", "not trusted"),
        ("error: Failed to build `python-calamine==0.11.0`", "no ready-made build"),
        ("Failed to download\n cause: No space left on device (os error 28)", "disk is full"),
        ("failed to remove file: Access is denied. (os error 5)", "cannot be written"),
        ("/usr/bin/python3: No module named pip", "has no pip"),
        ("something new", "The reason is above"),
    ],
)
def test_a_failed_set_up_shows_the_complaint_and_names_its_cause(complaint, advice, monkeypatch):
    fails = f"import sys; sys.exit({complaint!r})"
    monkeypatch.setattr(run, "set_up", lambda **_: run.step(sys.executable, "-c", fails))
    with pytest.raises(SystemExit, match=advice) as stopped:
        run.main([])
    assert complaint in str(stopped.value)
