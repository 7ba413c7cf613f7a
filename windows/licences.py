"""The licences of everything that the build carries, in one folder with an index."""

import json
import re
import shutil
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import PathDistribution
from pathlib import Path

from windows.runtime import TAKEN
from windows.tools import HERE, ROOT, BuildError

_NOTICES = HERE / "notices"
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
_OURS = "dreidel-tournament"


@dataclass(frozen=True)
class Part:
    name: str
    version: str
    texts: list[Path]
    inside: str = ""
    """The libraries that are compiled into it, one a line."""


def collect(folder: Path, conda: Path, libraries: Path) -> None:
    rubik = libraries / "tournament/web/page/fonts/rubik-licence.txt"
    parts = [
        *conda_parts(conda),
        *wheel_parts(libraries),
        Part("Rubik", "", [rubik]),
        Part("NSIS", "", []),
    ]
    for part in parts:
        write_part(part, folder / part.name)
    shutil.copytree(_NOTICES / "common", folder / "common")
    contents = sorted((f"  {p.name} {p.version}".rstrip() for p in parts), key=str.casefold)
    index = (_NOTICES / "index.txt").read_text(encoding="utf-8")
    (bidi,) = (part for part in parts if part.name == "python-bidi")
    index = index.format(contents="\n".join(contents), **_locked_source(bidi))
    (folder / "Read me.txt").write_text(index, encoding="utf-8", newline="\r\n")


def write_part(part: Part, folder: Path) -> None:
    """What its package leaves out is kept in `notices/`, under its name."""
    texts = [*part.texts, *(_NOTICES / part.name).glob("*")]
    if not texts:
        raise BuildError(f"{part.name} brings no licence. Put it in windows/notices/{part.name}/.")
    folder.mkdir(parents=True)
    for text in texts:
        opens_by_double_click = text.suffix.lower() in (".txt", ".rtf", ".docx")
        shutil.copy(text, folder / (text.name if opens_by_double_click else f"{text.name}.txt"))
    if part.inside:
        (folder / "Compiled in.txt").write_text(part.inside, encoding="utf-8", newline="\r\n")


def conda_parts(conda: Path) -> Iterator[Part]:
    for path in conda.glob("conda-meta/*.json"):
        record = json.loads(path.read_bytes())
        if record["name"] in TAKEN:
            texts = _files_in(Path(record["extracted_package_dir"], "info", "licenses"))
            yield Part(record["name"], record["version"], texts)


def wheel_parts(libraries: Path) -> Iterator[Part]:
    for info in libraries.glob("*.dist-info"):
        wheel = PathDistribution(info)
        if wheel.name != _OURS:
            texts = [p for p in _files_in(info) if _LICENCE_FILE.search(str(p.relative_to(info)))]
            yield Part(wheel.name, wheel.version, texts, "".join(_compiled_in(info)))


def _compiled_in(info: Path) -> Iterator[str]:
    """From the bill of materials that a wheel written in Rust carries."""
    for bill in info.glob("sboms/*.cyclonedx.json"):
        for library in json.loads(bill.read_bytes()).get("components", []):
            facts = [
                f"{library['name']} {library['version']}",
                *(licence.get("expression") for licence in library.get("licenses", [])),
                library.get("author"),
                *(r["url"] for r in library.get("externalReferences", []) if r["type"] == "vcs"),
            ]
            yield " | ".join(filter(None, facts)) + "\n"


def _locked_source(part: Part) -> dict[str, str]:
    packages = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))["package"]
    source = next(
        p["sdist"] for p in packages if (p["name"], p["version"]) == (part.name, part.version)
    )
    return {"url": source["url"], "hash": source["hash"]}


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())
