"""Build the Windows installer, and the zip that runs from a stick."""

import argparse
import shutil
import sys
import tempfile
import tomllib
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from windows import licences, pictures, runtime
from windows.tools import HERE, ROOT, BuildError, require_all, run

NAME = "Dreidel Tournament"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
MOST_MEGABYTES = 60


def gather(program: Path, scratch: Path) -> None:
    """Make the folder that the installer installs."""
    _say("Gathering Python and the libraries")
    conda, python = scratch / "conda", program / "python"
    libraries = python / "Lib" / "site-packages"
    runtime.fetch_python(conda)
    runtime.copy_python(conda, python)
    runtime.install_app(libraries, scratch)
    licences.collect(program / "licences", conda, libraries)
    runtime.compile_ahead(python)
    copy_text(HERE / "files" / "dreidel.cmd", program)
    copy_text(HERE / "files" / "in a window.cmd", python)
    pictures.draw_icon(scratch / "dreidel.ico")
    make_exe("launcher.nsi", program / f"{NAME}.exe", scratch)


def make_installer(scratch: Path, *, quick: bool) -> Path:
    _say("Packing the installer" + ("" if quick else ", which takes a few minutes"))
    installer = scratch / f"dreidel-{VERSION}-windows-setup.exe"
    pictures.draw_side_picture(scratch / "side.bmp")
    make_exe("installer.nsi", installer, scratch, *(["QUICK"] if quick else []))
    if not quick:
        refuse_if_too_large(installer)
    return installer


def make_zip(program: Path, *, quick: bool) -> Path:
    """The program, and a folder whose being there keeps the tournaments on the stick."""
    _say("Packing the zip")
    archive = program.with_name(f"dreidel-{VERSION}-windows.zip")
    level = 1 if quick else 6
    with ZipFile(
        archive, "w", ZIP_DEFLATED, compresslevel=level, strict_timestamps=False
    ) as packed:
        for path in sorted(program.rglob("*")):
            packed.write(path, path.relative_to(program.parent))
        packed.write(HERE / "files" / "Read me.txt", f"{NAME}/Tournaments/Read me.txt")
    return archive


def deliver(made: Path, out: Path) -> Path:
    out.mkdir(parents=True, exist_ok=True)
    target = out / made.name
    if target.is_dir():
        if (target / "Tournaments").exists():
            raise BuildError(f"{target} holds tournaments. Move it, or choose another --out.")
        shutil.rmtree(target)
    return Path(shutil.move(made, target))


def copy_text(source: Path, folder: Path) -> None:
    """With Windows' line endings, without which cmd.exe misreads a script."""
    text = source.read_text(encoding="ascii")
    (folder / source.name).write_text(text, encoding="ascii", newline="\r\n")


def make_exe(script: str, exe: Path, scratch: Path, *switches: str) -> None:
    defines = [f"NAME={NAME}", f"VERSION={VERSION}", f"SCRATCH={scratch}", f"OUT={exe}", *switches]
    run("makensis", "-V2", "-WX", *(f"-D{define}" for define in defines), HERE / script)


def refuse_if_too_large(installer: Path) -> None:
    if (size := megabytes(installer)) > MOST_MEGABYTES:
        raise BuildError(
            f"The installer is {size:.1f} MB, and may be {MOST_MEGABYTES}. "
            "Leave out what the app does not use, in windows/runtime.py."
        )


def megabytes(path: Path) -> float:
    return path.stat().st_size / 1e6


def _say(step: str) -> None:
    print(f"{step}...", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python run.py windows", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="hardly compress: for trying it out")
    parser.add_argument("--folder-only", action="store_true", help="make no installer and no zip")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="FOLDER")
    options = parser.parse_args()
    try:
        require_all()
        with tempfile.TemporaryDirectory() as name:
            scratch, program = Path(name), Path(name, NAME)
            gather(program, scratch)
            if not options.folder_only:
                installer = make_installer(scratch, quick=options.quick)
                for made in (installer, make_zip(program, quick=options.quick)):
                    print(f"{megabytes(made):.1f} MB", deliver(made, options.out))
            print(deliver(program, options.out))
    except (BuildError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
