"""The parts of the Windows build that need no outside program. `.ci/windows` tries the whole."""

import json
from importlib.metadata import version
from zipfile import ZipFile

import pytest
from PIL import Image

from windows import build, licences, pictures, runtime
from windows.tools import BuildError

BIDI = version("python-bidi")


def put(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def collect(tmp_path, name, files):
    """The licences folder of a build with one wheel beside python-bidi."""
    libraries = put(tmp_path / "libraries", {"tournament/web/page/fonts/rubik-licence.txt": "OFL"})
    put(libraries / f"{name}-1.2.dist-info", {"METADATA": f"Name: {name}\nVersion: 1.2\n", **files})
    bidi = {"METADATA": f"Name: python-bidi\nVersion: {BIDI}\n", "COPYING.LESSER": "LGPL"}
    put(libraries / "python_bidi.dist-info", bidi)
    licences.collect(tmp_path / "licences", tmp_path / "conda", libraries)
    return tmp_path / "licences"


def test_a_wheels_licence_is_copied_and_listed_with_what_is_compiled_in(tmp_path):
    bill = {"components": [{"name": "axle", "version": "3", "licenses": [{"expression": "MIT"}]}]}
    files = {"licenses/COPYING": "Spin freely", "sboms/top.cyclonedx.json": json.dumps(bill)}
    folder = collect(tmp_path, "top", files)
    assert {path.name: path.read_text() for path in (folder / "top").iterdir()} == {
        "COPYING.txt": "Spin freely",
        "Compiled in.txt": "axle 3 | MIT\n",
    }
    index = (folder / "Read me.txt").read_text()
    assert "  top 1.2\n" in index
    assert f"bidi-{BIDI}.tar.gz" in index


def test_a_wheel_without_a_licence_stops_the_build(tmp_path):
    with pytest.raises(BuildError, match="top brings no licence"):
        collect(tmp_path, "top", {})


def test_a_licence_that_a_wheel_leaves_out_comes_from_the_notices(tmp_path):
    assert "MIT" in (collect(tmp_path, "pyluach", {}) / "pyluach" / "LICENSE.txt").read_text()


def test_a_file_that_python_no_longer_brings_stops_the_build(tmp_path):
    with pytest.raises(BuildError, match=r"no longer has python3\*\.dll"):
        runtime.copy_python(put(tmp_path / "conda", {"python.exe": ""}), tmp_path / "python")


def test_only_the_zip_has_a_folder_for_tournaments(tmp_path):
    program = put(tmp_path / build.NAME, {"dreidel.cmd": ""})
    with ZipFile(build.make_zip(program, quick=True)) as packed:
        assert packed.namelist() == [
            "Dreidel Tournament/dreidel.cmd",
            "Dreidel Tournament/Tournaments/Read me.txt",
        ]
    assert not (program / "Tournaments").exists()


def test_a_build_does_not_replace_an_unzipped_copy_with_tournaments(tmp_path):
    out = put(tmp_path / "out", {f"{build.NAME}/Tournaments/tournaments.db": "kept"})
    with pytest.raises(BuildError, match="holds tournaments"):
        build.deliver(put(tmp_path / build.NAME, {"dreidel.cmd": ""}), out)
    assert (out / build.NAME / "Tournaments/tournaments.db").read_text() == "kept"


def test_an_installer_over_the_limit_stops_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "MOST_MEGABYTES", 1)
    installer = tmp_path / "setup.exe"
    installer.write_bytes(bytes(1_000_000))
    build.refuse_if_too_large(installer)
    installer.write_bytes(bytes(1_100_000))
    with pytest.raises(BuildError, match=r"1\.1 MB"):
        build.refuse_if_too_large(installer)


def test_the_icon_is_a_gold_dreidel_on_a_rounded_tile(tmp_path):
    pictures.draw_icon(tmp_path / "dreidel.ico")
    with Image.open(tmp_path / "dreidel.ico") as icon:
        assert {(16, 16), (32, 32), (256, 256)} <= icon.info["sizes"]
        assert icon.getpixel((90, 100)) == (0xFF, 0xCD, 0x4D, 255)
        assert icon.getpixel((0, 0))[3] == 0
