"""A Python for Windows with the app in it.

It is a real Python, not a frozen program, as printing and the workbook reader start it again.
"""

import shutil
from pathlib import Path

from windows.tools import BuildError, run

PYTHON = "3.11"  # Wine 8, which the build is checked on, cannot run 3.12.

# By conda package, the files that we take from it. Windows 10 has the rest of the C runtime.
TAKEN = {
    "python": ["python.exe", "python3*.dll", "DLLs", "Lib"],
    "vc14_runtime": ["vcruntime140.dll", "vcruntime140_1.dll"],
    "bzip2": ["Library/bin/libbz2.dll"],
    "libexpat": ["Library/bin/libexpat.dll"],
    "libffi": ["Library/bin/ffi-*.dll"],
    "liblzma": ["Library/bin/liblzma.dll"],
    "libsqlite": ["Library/bin/sqlite3.dll"],
    "libzlib": ["zlib.dll"],
    "openssl": ["Library/bin/libssl*.dll", "Library/bin/libcrypto*.dll"],
}
_UNUSED = shutil.ignore_patterns(
    *("__pycache__", "site-packages", "test", "_test*", "_ctypes_test*", "xxlimited*"),
    *("tkinter", "_tkinter*", "idlelib", "turtle*", "ensurepip", "lib2to3", "venv"),
)


def fetch_python(conda: Path) -> None:
    packages = ["--override-channels", "--channel", "conda-forge", f"python={PYTHON}"]
    run("micromamba", "create", "-qy", "--prefix", conda, "--platform", "win-64", *packages)


def copy_python(conda: Path, python: Path) -> None:
    python.mkdir(parents=True)
    for package, patterns in TAKEN.items():
        for pattern in patterns:
            if not (found := list(conda.glob(pattern))):
                raise BuildError(f"{package} no longer has {pattern}. Correct windows/runtime.py.")
            for path in found:
                if path.is_dir():
                    shutil.copytree(path, python / path.name, ignore=_UNUSED)
                else:
                    shutil.copy(path, python)
    # With this file Python ignores the registry, PYTHONPATH and any other Python's packages.
    search_path = python / f"python{PYTHON.replace('.', '')}._pth"
    search_path.write_text("Lib\nDLLs\nLib/site-packages\n", encoding="ascii")


def install_app(libraries: Path, scratch: Path) -> None:
    """The project's wheel, and the locked version of each library."""
    locked = scratch / "locked.txt"
    run("uv", "export", "-qq", "--frozen", "--no-dev", "--no-emit-project", "-o", locked)
    run("uv", "build", "-q", "--wheel", "--out-dir", scratch)
    for_windows = ["--python-platform", "windows", "--python-version", PYTHON]
    wheels_only = ["--only-binary", ":all:", "--no-deps", "--link-mode", "copy"]
    wanted: list[str | Path] = ["-r", locked, *scratch.glob("*.whl")]
    run("uv", "pip", "install", "-q", *for_windows, *wheels_only, "--target", libraries, *wanted)
    shutil.rmtree(libraries / "bin")  # Scripts for the computer that builds.
    for record in libraries.glob("*.dist-info/direct_url.json"):
        record.unlink()


def compile_ahead(python: Path) -> None:
    """Unchecked, as unzipping changes the files' dates and a stick may be read-only.

    python-bidi is left as source, so that a change to it takes effect: its licence asks that.
    """
    same_version = ["run", "-q", "--no-project", "--python", PYTHON, "python"]
    options = ["-q", "-j0", "--invalidation-mode", "unchecked-hash", "-x", "site-packages/bidi/"]
    run("uv", *same_version, "-m", "compileall", *options, "-s", python, python / "Lib")
